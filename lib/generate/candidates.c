#include "generate/candidates.h"

#include "base/numbers.h"
#include "family/grade.h"
#include "run/grade.h"

#include <inttypes.h>
#include <string.h>

/* Tallies */

static size_t find_row(const tally *counts, const char *reason) {
    size_t index = 0;
    while (index < counts->size && strcmp(counts->rows[index].reason, reason) != 0)
        index++;
    return index;
}

void tally_add(tally *counts, const char *reason, uint64_t count) {
    size_t index = find_row(counts, reason);
    if (index == counts->size && counts->size >= TALLY_MOST_REASONS - 1) {
        reason = "other reasons";
        index = find_row(counts, reason);
    }
    if (index == counts->size)
        counts->rows[counts->size++] = (tally_row){reason, 0};

    const tally_row row = {reason, counts->rows[index].count + count};
    for (; index > 0 && counts->rows[index - 1].count < row.count; index--)
        counts->rows[index] = counts->rows[index - 1];
    counts->rows[index] = row;
}

void tally_merge(tally *counts, const tally *more) {
    for (size_t i = 0; i < more->size; i++)
        tally_add(counts, more->rows[i].reason, more->rows[i].count);
}

uint64_t tally_total(const tally *counts) {
    uint64_t total = 0;
    for (size_t i = 0; i < counts->size; i++)
        total += counts->rows[i].count;
    return total;
}

static void tally_describe(const tally *counts, buffer *out) {
    for (size_t i = 0; i < counts->size; i++)
        buffer_format(out, "%s%s (%" PRIu64 ")", i > 0 ? "; " : "", counts->rows[i].reason,
                      counts->rows[i].count);
}

/* Candidates */

const char duplicate_reason[] = "it duplicated an earlier level";
static const char missed_band_reason[] = "its grade missed the band";
static const char budget_reason[] = "the budget ran out";

enum {
    BUDGETS_FOR_A_LEVEL = 20,
    LEAST_BUDGET_THAT_COUNTS = 10000000,
    EFFORT_BEFORE_GIVING_UP = 50000000,
    ALIKE_REJECTIONS = 500,
    ALIKE_BAND_MISSES = 20,
    GRADES_WITHIN_REACH = 5,
};

/* One candidate on its way through the checks. The first rejection ends them. */
typedef struct trial {
    attempts *state;
    lvl_level *level;
    band grades;
    candidate made;
} trial;

void attempts_start(attempts *state, const batch *levels, uint32_t number, uint32_t attempt) {
    /* Field by field, since clearing the tally's rows would cost more than all the rest. */
    state->levels = levels;
    state->number = number;
    state->attempt = attempt;
    state->effort = 0;
    state->spent = 0;
    state->missed_grades = (band){0};
    state->band_misses = 0;
    state->has_given_up = false;
    state->concession = NULL;
    state->rejections.size = 0;
}

void attempts_reject(attempts *state, const char *reason) {
    tally_add(&state->rejections, reason, 1);
    state->attempt++;
}

static lvl_status make_candidate(trial *test, budget *work) {
    const attempts *state = test->state;
    const section *part = state->levels->part;
    const uint64_t level_seed = hash_combine(hash_mix(state->levels->seed), state->number);
    candidate_request request = {
        .plan = batch_step(state->levels, state->number)->plan,
        .random = {hash_combine(level_seed, state->attempt)},
        .attempt = state->attempt,
        .expect = part->expect,
        .lowest_grade = test->grades.low,
        .highest_grade = test->grades.high,
        .work = work,
        .memory = &test->level->memory,
    };
    TRY(part->family->generator->make(&request, &test->made));
    test->level->puzzle = test->made.puzzle;
    return LVL_OK;
}

static lvl_status check_with_rules(trial *test, budget *work) {
    const family *owner = test->level->family;
    bool wins = false;
    TRY(owner->judge(test->made.puzzle, NULL, work, &wins, NULL));
    if (wins) {
        test->made.rejection = "it was solved as it stood";
        return LVL_OK;
    }
    TRY(owner->judge(test->made.puzzle, &test->made.answer, work, &wins, NULL));
    if (!wins)
        test->made.rejection = "the rules refused its solution";
    return LVL_OK;
}

/* The search that verifying will run, so that no level comes out that would be unknown there. */
static lvl_status check_with_solver(trial *test, budget *work) {
    if (test->made.proved_unique)
        return LVL_OK;
    arena scratch = {0};
    const search_request request = {.wanted = 2, .work = work, .jobs = 1, .memory = &scratch};
    search_result found = {0};
    const lvl_status status = test->level->family->solve(test->made.puzzle, &request, &found);
    arena_free(&scratch);
    TRY(status);
    if (found.count == 0)
        test->made.rejection = "the solver found no solution";
    else if (found.count > 1 && test->level->expect == LVL_EXPECT_UNIQUE)
        test->made.rejection = "it had a second solution";
    return LVL_OK;
}

static void check_band(trial *test) {
    const unsigned grade = test->made.grade;
    if (!band_is_set(test->grades) || band_holds(test->grades, grade))
        return;
    band *missed = &test->state->missed_grades;
    missed->low = band_is_set(*missed) ? MIN(missed->low, grade) : grade;
    missed->high = MAX(missed->high, grade);
    test->state->band_misses++;
    test->made.rejection = missed_band_reason;
}

static lvl_status check_known_grade(trial *test, budget *work) {
    (void)work;
    if (test->made.grade > 0)
        check_band(test);
    return LVL_OK;
}

static lvl_status find_grade(trial *test, budget *work) {
    candidate *made = &test->made;
    if (made->grade > 0 || !test->state->levels->graded)
        return LVL_OK;
    grading found = {0};
    const lvl_status status = test->level->family->grade->rank(
        made->puzzle, made->answer, test->state->levels->version, work, &found);
    if (status == LVL_ERROR_BUDGET && !band_is_set(test->grades))
        return LVL_OK;
    TRY(status);
    made->grade = found.grade;
    check_band(test);
    return LVL_OK;
}

static lvl_status check_lesson(trial *test, budget *work) {
    if (!test->level->teaches)
        return LVL_OK;
    buffer fault = {0};
    const lvl_status status = level_check_lesson(test->level, test->made.answer, work, &fault);
    if (fault.size > 0)
        test->made.rejection = "it did not teach its lesson";
    buffer_free(&fault);
    return status;
}

/* Each step has the whole budget, as it has in the tool that will repeat it. */
static lvl_status run_trial(trial *test) {
    static lvl_status (*const steps[])(trial *, budget *) = {make_candidate,   check_known_grade,
                                                             check_with_rules, check_with_solver,
                                                             check_lesson,     find_grade};
    attempts *state = test->state;
    for (size_t i = 0; i < COUNT_OF(steps) && !test->made.rejection; i++) {
        budget whole = budget_cancellable(state->levels->budget_units, state->levels->cancel);
        /* Which candidates a tight budget rejects is a part of a first version's bytes. */
        whole.waives_surcharges = state->levels->version == 1;
        budget work = whole;
        const lvl_status status = steps[i](test, &work);
        state->effort = saturating_add(state->effort, budget_effort_since(&whole, &work));
        state->spent = saturating_add(state->spent, whole.left - work.left);
        if (status == LVL_ERROR_BUDGET)
            test->made.rejection = budget_reason;
        else
            TRY(status);
    }
    return LVL_OK;
}

static lvl_status keep_results(const trial *test) {
    lvl_level *level = test->level;
    level->difficulty = test->state->levels->graded ? test->made.grade : 0;
    test->state->concession = test->made.concession;
    level->answer = arena_copy(&level->memory, &test->made.answer, 1, sizeof test->made.answer);
    return level->answer ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status attempts_try_one(attempts *state, lvl_level **made) {
    *made = NULL;
    const section *part = state->levels->part;
    lvl_level *level = level_new();
    if (!level)
        return LVL_ERROR_MEMORY;
    level->family = part->family;
    level->teaches = batch_step(state->levels, state->number)->lesson;
    level->expect = part->expect;
    level->states_expect = part->expect != LVL_EXPECT_UNIQUE;

    trial test = {.state = state,
                  .level = level,
                  .grades = batch_band(state->levels, state->number, state->attempt)};
    lvl_status status = run_trial(&test);
    state->has_given_up = test.made.is_hopeless;
    if (status == LVL_OK && test.made.rejection)
        attempts_reject(state, test.made.rejection);
    else if (status == LVL_OK)
        status = keep_results(&test);

    if (status == LVL_OK && !test.made.rejection)
        *made = level;
    else
        level_free(level);
    return status;
}

/* A small budget asks for levels that are quick to prove, so a level may take several of them. */
static bool is_out_of_budget(const attempts *state) {
    const uint64_t units = state->levels->budget_units;
    return state->effort >= MAX(units, LVL_DEFAULT_BUDGET) ||
           state->spent / BUDGETS_FOR_A_LEVEL >= MAX(units, LEAST_BUDGET_THAT_COUNTS);
}

/* Whether more candidates would only fail as these did. Cheap ones are simply tried to the end. A
 * first version never stops early, since it keeps every level that it ever made. */
static bool is_hopeless(const attempts *state) {
    const section *part = state->levels->part;
    if (state->has_given_up)
        return true;
    if (state->levels->version == 1 || part->ramp || state->effort < EFFORT_BEFORE_GIVING_UP)
        return false;
    if (!band_is_set(state->missed_grades))
        return state->rejections.size == 1 && state->attempt >= ALIKE_REJECTIONS &&
               state->effort >= 10 * (uint64_t)EFFORT_BEFORE_GIVING_UP;
    const band missed = state->missed_grades;
    const unsigned reach = 2 * (missed.high - missed.low) + GRADES_WITHIN_REACH;
    const bool is_far =
        missed.high + reach < part->grades.low || part->grades.high + reach < missed.low;
    return is_far && state->band_misses >= ALIKE_BAND_MISSES;
}

lvl_status attempts_find(attempts *state, const atomic_bool *stopped, lvl_level **made) {
    const uint32_t most = state->levels->part->family->generator->attempts;
    *made = NULL;
    while (!*made && state->attempt < most && !is_out_of_budget(state) && !is_hopeless(state) &&
           !atomic_load(stopped))
        TRY(attempts_try_one(state, made));
    return LVL_OK;
}

/* Returns the flag that spells the cure, or "". */
static const char *append_cure(const attempts *state, buffer *out) {
    const char *commonest = state->rejections.size > 0 ? state->rejections.rows[0].reason : NULL;
    if (commonest == duplicate_reason)
        buffer_text(out, "these options have too few different levels, so ask for fewer or larger "
                         "ones");
    else if (band_is_set(state->missed_grades))
        buffer_format(out, "the grades that missed ran from %u to %u, so try a wider band",
                      state->missed_grades.low, state->missed_grades.high);
    else if (commonest == budget_reason || is_out_of_budget(state)) {
        buffer_text(out, "try a larger budget, or easier options");
        return "--budget";
    } else
        buffer_text(out, "try other options");
    return "";
}

lvl_status attempts_report_failure(const attempts *state, lvl_diagnostics *problems) {
    buffer message = {0};
    buffer_text(&message, "cannot make ");
    batch_append_id(state->levels, state->number, &message);
    buffer_format(&message,
                  ": all %" PRIu64 " candidates were rejected: ", tally_total(&state->rejections));
    tally_describe(&state->rejections, &message);
    buffer_text(&message, "; ");
    const char *flags = append_cure(state, &message);
    report(problems, LVL_SEVERITY_ERROR, state->levels->part->at, "infeasible", "%s" FLAGS("%s"),
           buffer_string(&message), flags);
    const lvl_status status = buffer_status(&message);
    buffer_free(&message);
    return status == LVL_OK ? LVL_ERROR_INFEASIBLE : status;
}
