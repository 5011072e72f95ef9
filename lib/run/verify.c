/* Passing or failing levels. */
#include "family/grade.h"
#include "pack/level_table.h"
#include "run/grade.h"
#include "run/run.h"
#include "run/search.h"

#include <inttypes.h>
#include <string.h>

/* Warnings about levels that are sound but careless. */

static lvl_status lint_grade(const lvl_level *level, const lint_request *request,
                             lvl_diagnostics *problems) {
    if (level->difficulty == 0 || !request->answer || !level->family->grade)
        return LVL_OK;
    unsigned grade;
    TRY(level_grade(level, *request->answer, request->work, &grade));
    if (grade != level->difficulty)
        report_warning(problems, lint_place(request, "difficulty"), "stale-grade",
                       "the stored difficulty is %u, and the level now grades %u; refreshing the "
                       "pack renews it" FLAGS("lvl-pack refresh"),
                       level->difficulty, grade);
    return LVL_OK;
}

/* A lint that was cut short must not pass for one that found nothing. */
static lvl_status warn_if_unfinished(job *task, lvl_status status) {
    if (status != LVL_ERROR_BUDGET)
        return status;
    report_warning(&task->problems, task->level->at, "not-linted",
                   "the budget ran out before every lint was tried; a larger one may finish "
                   "them" FLAGS("--budget"));
    return LVL_OK;
}

/* For a level with a goal that has been searched. Each lint has `budget_units` of its own. */
static lvl_status lint_level(job *task, const search_result *found, bool stored_solution_wins,
                             lvl_expectation expect, uint64_t budget_units) {
    const lvl_level *level = task->level;
    const solution *first = found->solution_count > 0 ? found->solutions : NULL;
    budget work = job_budget(task, budget_units);
    const lint_request request = {.verdict = task->verdict,
                                  .is_asked_for = true,
                                  .expect = expect,
                                  .found = found,
                                  .answer = stored_solution_wins ? level->answer : first,
                                  .node = level->node,
                                  .at = level->at,
                                  .work = &work,
                                  .jobs = task->threads};
    lvl_status status = lint_grade(level, &request, &task->problems);
    work = job_budget(task, budget_units);
    if (status == LVL_OK && level->family->lint)
        status = level->family->lint(level->puzzle, &request, &task->problems);
    return warn_if_unfinished(task, status);
}

/* Warns if an earlier file has the level's id, and else adds the level to `ids`. */
static lvl_status lint_id(job *task, level_table *ids) {
    const lvl_level *level = task->level;
    level_loan loan;
    TRY(level_table_add_id(ids, task->index, id_hash(level->id), &loan));
    const lvl_level *earlier = loan.level;
    if (earlier && earlier->file && level->file &&
        strcmp(lvl_level_file(earlier), lvl_level_file(level)) != 0)
        report_warning(&task->problems, level->at, "shared-id",
                       "another file has the id '" SPAN_FORMAT "' too (%s:%" PRIu32
                       "); give one of the levels a new id",
                       SPAN_QUOTED(span_of(level->id)), lvl_level_file(earlier), earlier->at.line);
    loan_end(&loan);
    return LVL_OK;
}

/* A verified level's line in the report. */

enum {
    VERDICT_COLUMN_WIDTH = 12,
};

/* `cross_checked` is NULL if no second opinion was asked for. */
static void verify_report_json(job *task, const bool *cross_checked) {
    doc_writer writer;
    report_begin_json(&writer, &task->report, task->level);
    doc_put_word(&writer, "verdict", lvl_verdict_name(task->verdict));
    doc_put_bool(&writer, "pass", task->status == LVL_OK);
    if (cross_checked)
        doc_put_bool(&writer, "cross_checked", *cross_checked);
    report_end_json(&writer, &task->problems);
}

static const char *outcome_word(const job *task) {
    if (task->status == LVL_OK)
        return task->options->colour ? "\033[32mpass\033[0m  " : "pass  ";
    return task->options->colour ? "\033[1;31mFAIL\033[0m  " : "FAIL  ";
}

/* A level that failed for its two solutions also shows where they differ. */
static lvl_status verify_report_text(job *task, const search_result *found) {
    buffer *out = &task->report;
    const char *verdict = lvl_verdict_name(task->verdict);
    buffer_text(out, outcome_word(task));
    buffer_text(out, verdict);
    buffer_repeat(out, ' ', VERDICT_COLUMN_WIDTH - strlen(verdict));
    buffer_printable(out, span_of(task->level->id));
    const char *format = report_foreign_format(task->level);
    if (format) {
        buffer_text(out, "  (read as ");
        buffer_text(out, format);
        buffer_char(out, ')');
    }
    buffer_char(out, '\n');
    if (task->status == LVL_OK || found->solution_count < 2)
        return LVL_OK;
    budget work = budget_of(0);
    const view_request view = {.kind = VIEW_DIFFERENCE,
                               .answer = &found->solutions[0],
                               .rival = &found->solutions[1],
                               .crop_to_difference = true,
                               .work = &work};
    return job_draw(task, &view, out);
}

typedef struct verifier {
    lvl_verify_options options;
    level_table seen;
    level_table seen_included; /* apart, since a recipe's pack has copies of them */
    level_table ids;
} verifier;

typedef struct evidence {
    uint64_t signature;
    finding result;
    bool stored_solution_wins;
    bool cross_checked;
} evidence;

static lvl_status replay_stored_solution(job *task, budget *work, evidence *known) {
    const lvl_level *level = task->level;
    buffer fault = {0};
    lvl_status status = level->family->judge(level->puzzle, level->answer, work,
                                             &known->stored_solution_wins, &fault);
    if (status == LVL_ERROR_BUDGET)
        report_spent_budget(level, "replaying the stored solution", &task->problems);
    if (status == LVL_OK)
        status = buffer_status(&fault);
    if (status == LVL_OK && !known->stored_solution_wins)
        status = report_error(&task->problems, level->answer_at, "bad-solution",
                              "the stored solution does not win: %s", buffer_string(&fault));
    known->stored_solution_wins = status == LVL_OK;
    buffer_free(&fault);
    return job_fail(task, status);
}

static lvl_status warn_if_already_solved(job *task, budget *work) {
    const lvl_level *level = task->level;
    bool solved = false;
    const lvl_status status = level->family->judge(level->puzzle, NULL, work, &solved, NULL);
    if (status == LVL_OK && solved)
        report_warning(&task->problems, level->at, "already-solved",
                       "the level is solved as it stands");
    return only_memory_fails(status);
}

static lvl_status report_two_solutions(job *task, const search_result *found) {
    const lvl_level *level = task->level;
    buffer words = {0};
    if (found->solution_count >= 2) {
        buffer_text(&words, ": two differ ");
        level->family->describe_difference(level->puzzle, found->solutions[0], found->solutions[1],
                                           &words);
    } else {
        buffer_text(&words, ": they part where chance takes another line of play");
    }
    report(&task->problems, LVL_SEVERITY_ERROR, level->at, "multiple-solutions",
           "the level has more than one solution%s", buffer_string(&words));
    const lvl_status status = words.failed ? LVL_ERROR_MEMORY : LVL_ERROR_INVALID;
    buffer_free(&words);
    return status;
}

static bool has_solution_in_hand(const evidence *known) {
    return known->stored_solution_wins || known->result.found.solution_count > 0;
}

static lvl_status meet_expectation(job *task, lvl_expectation expect, const evidence *known) {
    const lvl_level *level = task->level;
    if (task->verdict == LVL_VERDICT_UNSOLVABLE && known->stored_solution_wins) {
        task->verdict = LVL_VERDICT_UNKNOWN;
        return report_failure(LVL_ERROR_INTERNAL, &task->problems, level->at, "internal-error",
                              "the solver missed the stored solution; this is a bug in lvlkit");
    }
    if (task->verdict == LVL_VERDICT_UNSOLVABLE)
        return report_unsolvable(level, &task->problems);
    if (expect == LVL_EXPECT_SOLVABLE && has_solution_in_hand(known))
        return LVL_OK;
    if (task->verdict == LVL_VERDICT_MULTIPLE)
        return report_two_solutions(task, &known->result.found);
    if (task->verdict == LVL_VERDICT_UNKNOWN)
        return report_spent_budget(level, "searching", &task->problems);
    return LVL_OK;
}

static lvl_status ask_second_opinion(job *task, const lvl_verify_options *options,
                                     evidence *known) {
    const lvl_level *level = task->level;
    const lvl_verdict theirs = options->second_opinion(level, budget_of(options->budget).left);
    const bool denies_a_solution = theirs == LVL_VERDICT_UNSOLVABLE && has_solution_in_hand(known);
    known->cross_checked = theirs != LVL_VERDICT_UNKNOWN && task->verdict != LVL_VERDICT_UNKNOWN;
    if (denies_a_solution || (known->cross_checked && theirs != task->verdict))
        return report_error(&task->problems, level->at, "cross-check-failed",
                            "the engines disagree: the solver says %s, the second engine %s",
                            lvl_verdict_name(task->verdict), lvl_verdict_name(theirs));
    if (!known->cross_checked)
        report_warning(&task->problems, level->at, "not-cross-checked",
                       "the level was not cross-checked, since %s did not finish within the budget",
                       theirs == LVL_VERDICT_UNKNOWN ? "the second engine" : "the solver");
    return LVL_OK;
}

const char *const *lvl_technique_names(void) {
    static const char *const names[] = {
        "any",   "fit",       "dead-end",   "look-ahead", "long-look-ahead",
        "guess", "only-slot", "helps-most", "aim",        NULL};
    return names;
}

/* Its place among a family's techniques, or `otherwise` if the family lacks it. */
static size_t rank_technique(const char *const *own, lvl_technique technique, size_t otherwise) {
    for (size_t i = 0; own[i]; i++)
        if (strcmp(own[i], lvl_technique_names()[technique]) == 0)
            return i;
    return otherwise;
}

static lvl_status check_technique(job *task, const lvl_verify_options *options) {
    const lvl_level *level = task->level;
    const grade_rules *rules = level->family->grade;
    if (!rules || !rules->techniques)
        return LVL_OK;
    const char *const *names = rules->techniques;
    const size_t least = rank_technique(names, options->min_technique, 0);
    const size_t most = rank_technique(names, options->max_technique, SIZE_MAX);
    if (least == 0 && (most == SIZE_MAX || !names[most + 1]))
        return LVL_OK;
    budget work = job_budget(task, options->budget);
    buffer stuck = {0};
    size_t needed = 0;
    lvl_status status = rules->find_technique(level->puzzle, most, &work, &needed, &stuck);
    if (status == LVL_ERROR_BUDGET)
        report_spent_budget(level, "finding the technique", &task->problems);
    if (status == LVL_OK && needed > most)
        status = report_error(
            &task->problems, level->at, "too-hard",
            "the level is too hard: it needs %s, and with no more than %s a player is stuck %s",
            names[needed], names[most], buffer_string(&stuck));
    if (status == LVL_OK && needed < least)
        status = report_error(&task->problems, level->at, "too-easy",
                              "the level is too easy: it needs no more than %s, and should need %s",
                              names[needed], names[least]);
    buffer_free(&stuck);
    return status;
}

static lvl_status report_not_taught(job *task, const char *reason) {
    const lvl_level *level = task->level;
    const doc_node *key = doc_find(level->node, "teaches");
    return report_error(&task->problems, key ? key->at : level->at, "not-taught",
                        "the level does not teach %s: %s", level->teaches, reason);
}

static lvl_status check_lesson(job *task, const lvl_verify_options *options,
                               const evidence *known) {
    const lvl_level *level = task->level;
    if (!level->teaches || !has_solution_in_hand(known))
        return LVL_OK;
    const solution *answer =
        known->stored_solution_wins ? level->answer : &known->result.found.solutions[0];
    budget work = job_budget(task, options->budget);
    buffer fault = {0};
    lvl_status status = level_check_lesson(level, *answer, &work, &fault);
    if (status == LVL_ERROR_BUDGET)
        report_spent_budget(level, "checking what the level teaches", &task->problems);
    if (status == LVL_OK && fault.size > 0)
        status = report_not_taught(task, buffer_string(&fault));
    buffer_free(&fault);
    return status;
}

static lvl_status examine(job *task, const lvl_verify_options *options, evidence *known) {
    const lvl_level *level = task->level;
    budget work = job_budget(task, options->budget);
    budget for_rules = budget_for_rules(&work);
    const search_request request = {
        .wanted = 2, .listed = 2, .work = &work, .jobs = task->threads, .memory = &task->memory};
    const lvl_status searched = level_search(level, &request, &known->result, &task->problems);
    task->verdict = known->result.verdict;
    if (task->verdict != LVL_VERDICT_UNSOLVABLE)
        TRY(level_warn(level, task->verdict, &work, &task->problems));
    if (task->verdict == LVL_VERDICT_NO_GOAL && level->teaches)
        return job_fail(task, report_not_taught(task, "it has no goal"));
    if (searched != LVL_OK || task->verdict == LVL_VERDICT_NO_GOAL)
        return job_fail(task, searched);

    if (level->answer)
        TRY(replay_stored_solution(task, &for_rules, known));
    if (task->verdict != LVL_VERDICT_UNSOLVABLE)
        TRY(warn_if_already_solved(task, &for_rules));
    const lvl_expectation expect = level->states_expect ? level->expect : options->expect;
    TRY(job_fail(task, meet_expectation(task, expect, known)));
    if (task->status == LVL_OK)
        TRY(job_fail(task, check_technique(task, options)));
    if (task->status == LVL_OK)
        TRY(job_fail(task, check_lesson(task, options, known)));
    if (options->lint)
        TRY(lint_level(task, &known->result.found, known->stored_solution_wins, expect,
                       options->budget));
    if (options->second_opinion)
        TRY(job_fail(task, ask_second_opinion(task, options, known)));
    return LVL_OK;
}

static void apply_strictness(job *task, const lvl_verify_options *options) {
    if (options->strict && diagnostics_count(&task->problems, LVL_SEVERITY_WARNING) > 0)
        job_fail(task,
                 report_error(&task->problems, task->level->at, "strict",
                              "the level has a warning, which fails it in a strict check" FLAGS(
                                  "--strict")));
}

lvl_status lvl_verify_level(lvl_verdict *verdict, const lvl_level *level,
                            const lvl_verify_options *options, const lvl_run_options *run,
                            lvl_diagnostics *problems) {
    lvl_verify_options settings = options ? *options : (lvl_verify_options){0};
    lvl_run_options how = run ? *run : (lvl_run_options){0};
    canceller cancel = {.ask = how.should_cancel, .context = how.context};
    job task = {.level = level,
                .options = &how,
                .cancel = &cancel,
                .threads = MAX(how.jobs, 1),
                .status = level->puzzle ? LVL_OK : LVL_ERROR_INVALID,
                .verdict = LVL_VERDICT_INVALID};
    lvl_level_diagnostics(level, &task.problems);
    evidence known = {0};
    lvl_status status = level->puzzle ? examine(&task, &settings, &known) : LVL_OK;
    apply_strictness(&task, &settings);
    level_annotate(level, &task.problems, 0);
    diagnostics_append(problems, &task.problems);
    if (task.problems.incomplete || diagnostics_status(problems) != LVL_OK)
        status = LVL_ERROR_MEMORY;
    if (status == LVL_ERROR_MEMORY)
        report(problems, LVL_SEVERITY_ERROR, NOWHERE, "out-of-memory", "memory ran out");
    lvl_diagnostics_clear(&task.problems);
    arena_free(&task.memory);
    *verdict = status == LVL_OK ? task.verdict : LVL_VERDICT_UNKNOWN;
    return status == LVL_OK ? task.status : status;
}

lvl_verdict lvl_verify(const lvl_level *level, const lvl_verify_options *options,
                       lvl_diagnostics *problems) {
    lvl_verdict verdict;
    lvl_verify_level(&verdict, level, options, NULL, problems);
    return verdict;
}

/* Levels of other shards get a signature too, so that the shards together warn of every duplicate
 * that one run would. */
static lvl_status work(job *task, void *context) {
    const lvl_verify_options *options = &((const verifier *)context)->options;
    evidence *known = ARENA_NEW(&task->memory, evidence);
    if (!known)
        return LVL_ERROR_MEMORY;
    task->notes = known;
    task->skipped =
        options->shard_count > 0 && task->index % options->shard_count + 1 != options->shard_index;
    if (!task->level->puzzle)
        return LVL_OK;
    TRY(task->level->family->signature(task->level->puzzle, &known->signature));
    return task->skipped ? LVL_OK : examine(task, options, known);
}

static lvl_status warn_if_duplicate(job *task, level_table *seen, uint64_t signature) {
    level_loan loan;
    TRY(level_table_add_puzzle(seen, task->index, task->level, signature, &loan));
    const lvl_level *earlier = loan.level;
    if (earlier && earlier->file)
        report_warning(&task->problems, task->level->at, "duplicate",
                       "the level plays the same as '" SPAN_FORMAT "' (%s:%" PRIu32 ")",
                       SPAN_QUOTED(span_of(earlier->id)), lvl_level_file(earlier),
                       earlier->at.line);
    else if (earlier)
        report_warning(&task->problems, task->level->at, "duplicate",
                       "the level plays the same as '" SPAN_FORMAT "'",
                       SPAN_QUOTED(span_of(earlier->id)));
    loan_end(&loan);
    return LVL_OK;
}

static lvl_status finish(job *task, void *context) {
    verifier *shared = context;
    const evidence *known = task->notes;
    const bool is_included = task->level->file && task->level->file->is_included;
    if (task->level->puzzle)
        TRY(warn_if_duplicate(task, is_included ? &shared->seen_included : &shared->seen,
                              known->signature));
    if (task->level->puzzle && shared->options.lint && !is_included)
        TRY(lint_id(task, &shared->ids));
    if (task->skipped)
        return LVL_OK;
    apply_strictness(task, &shared->options);
    if (task->options->report == LVL_REPORT_JSON)
        verify_report_json(task, shared->options.second_opinion ? &known->cross_checked : NULL);
    if (task->options->report == LVL_REPORT_TEXT)
        return verify_report_text(task, &known->result.found);
    return LVL_OK;
}

lvl_status lvl_verify_pack(const lvl_pack *pack, const lvl_verify_options *options,
                           const lvl_run_options *run) {
    verifier shared = {0};
    if (options)
        shared.options = *options;
    const uint32_t shards = shared.options.shard_count;
    if (shared.options.shard_index > shards || (shards > 0 && shared.options.shard_index == 0))
        return LVL_ERROR_USAGE;
    lvl_status status = level_table_init(&shared.seen, pack_lend, pack, pack->size);
    if (status == LVL_OK)
        status = level_table_init(&shared.seen_included, pack_lend, pack, pack->size);
    if (status == LVL_OK && shared.options.lint)
        status = level_table_init(&shared.ids, pack_lend, pack, pack->size);
    if (status == LVL_OK)
        status = run_borrowed_levels(pack, run, work, finish, &shared);
    level_table_free(&shared.seen);
    level_table_free(&shared.seen_included);
    level_table_free(&shared.ids);
    return status;
}
