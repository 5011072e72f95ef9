/* What a level needs, and what its repair comes to: the new puzzle, and words for each fix. */
#include "repair/repair.h"

#include "pack/legend.h"
#include "repair/groups.h"
#include "repair/search.h"
#include "run/search.h"

enum {
    ADVICE_SHARE = 60, /* the part of the budget for finding what other fixes could do */
    WORDS_SHARE = 10,
};

typedef struct repairer {
    const lvl_level *level;
    const fix_rules *rules;
    const repair_settings *settings;
    fix_request request;
    budget fresh; /* a copy of the whole budget, for each piece of work after the search */
    bool stands_solved;
    bool stored_answer_wins;
    bool is_designers_solution; /* the intended one is stored or stands on the board */
    solution standing;
    arena *memory;
    repair_result *result;
    lvl_diagnostics *problems;
} repairer;

int repair_kind_named(const family *owner, span name) {
    for (int kind = 0; owner->repair && owner->repair->kinds[kind]; kind++)
        if (span_is_word(name, owner->repair->kinds[kind]))
            return kind;
    return -1;
}

static unsigned default_kinds(const fix_rules *rules, const lvl_legend *legend) {
    return legend && rules->kinds_for_legend ? rules->kinds_for_legend(legend)
                                             : rules->default_kinds;
}

static unsigned allowed_kinds(const family *owner, const char *allow, const lvl_legend *legend) {
    unsigned kinds = 0;
    for (span rest = span_of(allow ? allow : ""), name; span_next_word(&rest, ",", &name);) {
        const int kind = repair_kind_named(owner, name);
        kinds |= kind >= 0 ? 1U << kind : 0;
    }
    return kinds != 0 ? kinds : default_kinds(owner->repair, legend);
}

static bool allows_word(const char *allow, const char *word) {
    for (span rest = span_of(allow ? allow : ""), name; span_next_word(&rest, ",", &name);)
        if (span_is_word(name, word))
            return true;
    return false;
}

/* A solution that the designer stored or drew gives way only if they say so: in that word, or by
 * asking for a kind of fix that is no default because it can hardly keep one. */
static bool may_give_way(const repairer *job, unsigned kinds) {
    return !job->is_designers_solution || allows_word(job->settings->allow, REPAIR_SOLUTION_WORD) ||
           (kinds & job->rules->overruling_kinds & ~default_kinds(job->rules, job->request.legend));
}

static size_t most_fixes(const repairer *job) {
    return job->settings->has_most_fixes ? job->settings->most_fixes : UINT32_MAX;
}

static lvl_status choose_intended(repairer *job, const search_result *found) {
    const lvl_level *level = job->level;
    budget work = budget_for_rules(&job->fresh);
    TRY(level->family->judge(level->puzzle, NULL, &work, &job->stands_solved, NULL));
    if (level->answer)
        TRY(level->family->judge(level->puzzle, level->answer, &work, &job->stored_answer_wins,
                                 NULL));
    bool standing_wins = false;
    if (job->rules->standing_answer)
        job->standing = job->rules->standing_answer(level->puzzle);
    if (job->stands_solved)
        TRY(level->family->judge(level->puzzle, &job->standing, &work, &standing_wins, NULL));
    if (job->stored_answer_wins)
        job->request.intended = level->answer;
    else if (standing_wins)
        job->request.intended = &job->standing;
    else if (found->solution_count > 0)
        job->request.intended = &found->solutions[0];
    job->is_designers_solution = job->stored_answer_wins || standing_wins;
    job->request.wished = job->request.intended;
    return LVL_OK;
}

/* Saying why there is no repair */

static void say_kinds(const fix_rules *rules, unsigned kinds, const char *separator, buffer *out) {
    for (unsigned rest = kinds; rest != 0; rest &= rest - 1)
        buffer_format(out, "%s%s", rest == kinds ? "" : separator, rules->kinds[lowest_bit(rest)]);
}

static unsigned kinds_of(fix_list fixes) {
    unsigned kinds = 0;
    for (size_t i = 0; i < fixes.count; i++)
        kinds |= 1U << fixes.items[i].kind;
    return kinds;
}

/* A brief search with other kinds, areas or limit. */
static lvl_status search_otherwise(const repairer *job, unsigned kinds, bool keeps_areas,
                                   size_t most, found_repair *found) {
    budget work = budget_beside(&job->fresh, job->fresh.left / ADVICE_SHARE);
    fix_request request = job->request;
    request.work = &work;
    request.kinds = kinds;
    request.area_count = keeps_areas ? request.area_count : 0;
    return search_repair(job->level->family, &request, most, may_give_way(job, kinds), found);
}

/* Where the family has kinds that may overrule a solution, those are the ones that can make one. */
static unsigned able_kinds(const repairer *job) {
    const fix_rules *rules = job->rules;
    if (job->request.intended)
        return rules->changing_kinds | rules->narrowing_kinds;
    return rules->overruling_kinds != 0 ? rules->overruling_kinds : rules->changing_kinds;
}

/* Writes the cure, and its flag to `flags`. */
static lvl_status advise(const repairer *job, bool is_proved, buffer *words, buffer *flags) {
    const fix_rules *rules = job->rules;
    const unsigned allowed = job->request.kinds;
    const unsigned able = able_kinds(job);
    found_repair found = {0};
    if (job->settings->has_most_fixes)
        TRY(search_otherwise(job, allowed, true, UINT32_MAX, &found));
    if (found.is_found) {
        const size_t count = found.changes.count + found.narrowed.fixes.count;
        buffer_format(words, "; %zu would do", count);
        buffer_format(flags, "--max-edits %zu", count);
        return LVL_OK;
    }
    if (job->request.area_count > 0)
        TRY(search_otherwise(job, allowed, false, most_fixes(job), &found));
    if (found.is_found) {
        buffer_text(words, "; an edit in a protected area would do");
        buffer_text(flags, "--protect");
        return LVL_OK;
    }
    if (able & ~allowed)
        TRY(search_otherwise(job, able | allowed, true, most_fixes(job), &found));
    const unsigned used = kinds_of(found.changes) | kinds_of(found.narrowed.fixes);
    const bool is_held = (allowed & rules->overruling_kinds) && !may_give_way(job, allowed);
    const unsigned more = (found.is_found ? used : able) & ~allowed;
    if (more != 0 && (found.is_found || (!found.is_proved && !is_held))) {
        buffer_text(words, "; allowing ");
        say_kinds(rules, more, " and ", words);
        buffer_text(words, found.is_found ? " would do" : " may help");
        buffer_text(flags, "--allow ");
        say_kinds(rules, more | (found.is_found ? used : allowed & able), ",", flags);
    } else if (is_held) {
        buffer_text(words, "; allowing another solution may help");
        buffer_text(flags, "--allow ");
        say_kinds(rules, allowed, ",", flags);
        buffer_text(flags, "," REPAIR_SOLUTION_WORD);
    } else if (!is_proved) {
        buffer_text(words, "; a larger budget may find one");
        buffer_text(flags, "--budget");
    }
    return LVL_OK;
}

static lvl_status refuse(const repairer *job, const found_repair *failed) {
    if (!job->problems)
        return LVL_ERROR_INVALID; /* advice takes further searches */
    buffer words = {0};
    buffer flags = {0};
    if (job->result->verdict == LVL_VERDICT_UNSOLVABLE)
        buffer_text(&words, "the level has no solution");
    else if (failed->narrowed.obstacle)
        buffer_text(&words, failed->narrowed.obstacle);
    else
        buffer_text(&words, job->stands_solved ? "the level is solved as it stands"
                                               : "the level has more than one solution");
    buffer_text(&words, failed->is_proved ? ", and there is no repair by "
                                          : ", and no repair was found by ");
    say_kinds(job->rules, job->request.kinds, " or ", &words);
    if (job->settings->has_most_fixes)
        buffer_format(&words, " with at most %zu edit%s", most_fixes(job),
                      most_fixes(job) == 1 ? "" : "s");
    lvl_status status = advise(job, failed->is_proved, &words, &flags);
    if (status == LVL_OK)
        status = report_error(job->problems, job->level->at, "not-repaired", "%s" FLAGS("%s"),
                              buffer_string(&words), buffer_string(&flags));
    if (words.failed || flags.failed)
        status = LVL_ERROR_MEMORY;
    buffer_free(&words);
    buffer_free(&flags);
    return status;
}

/* Making the repair */

static lvl_status apply_all(const repairer *job, fix_list changes, fix_list narrowings,
                            arena *memory, const void **changed, const void **fixed,
                            bool *is_valid) {
    TRY(job->rules->apply(job->level->puzzle, changes, memory, changed, is_valid));
    *fixed = *changed;
    return *is_valid ? job->rules->apply(*changed, narrowings, memory, fixed, is_valid) : LVL_OK;
}

static lvl_status say_what_fails(const repairer *job, const found_repair *found, size_t left_out,
                                 budget *work, arena *scratch, buffer *words) {
    const family *owner = job->level->family;
    fix_list rest;
    const void *changed;
    const void *fixed;
    bool is_valid;
    TRY(fixes_without(found->changes, left_out, scratch, &rest));
    TRY(apply_all(job, rest, found->narrowed.fixes, scratch, &changed, &fixed, &is_valid));
    if (!is_valid) {
        buffer_text(words, rest.count > 0 ? "; without it, the other edits spoil the level"
                                          : "; without it, the level is solved as it stands");
        return LVL_OK;
    }
    const search_request request = {
        .wanted = 2, .listed = 2, .work = work, .jobs = 1, .memory = scratch};
    search_result solved = {0};
    TRY(owner->solve(fixed, &request, &solved));
    if (solved.solution_count == 2) {
        buffer_text(words, "; without it, two solutions differ ");
        owner->describe_difference(fixed, solved.solutions[0], solved.solutions[1], words);
    } else {
        static const char *const fates[] = {"the level has no solution",
                                            "the solution is another one",
                                            "the level has a second solution"};
        buffer_format(words, "; without it, %s", fates[solved.count]);
    }
    return LVL_OK;
}

static lvl_status tell_fix(const repairer *job, const found_repair *found, size_t index,
                           budget *work, told_fix *told) {
    buffer words = {0};
    arena scratch = {0};
    lvl_status status = LVL_OK;
    job->rules->say(told->puzzle, told->made, &words);
    if (index < found->changes.count) {
        status = say_what_fails(job, found, index, work, &scratch, &words);
    } else {
        const char *reason = found->narrowed.reasons[index - found->changes.count];
        if (reason)
            buffer_format(&words, "; without it, %s", reason);
    }
    told->words = arena_string(job->memory, buffer_string(&words), words.size);
    if (!told->words || words.failed)
        status = LVL_ERROR_MEMORY;
    arena_free(&scratch);
    buffer_free(&words);
    return status == LVL_ERROR_BUDGET ? LVL_OK : status;
}

static lvl_status tell_fixes(const repairer *job, const found_repair *found, const void *changed,
                             repair_result *result) {
    const size_t changes = found->changes.count;
    result->fix_count = changes + found->narrowed.fixes.count;
    told_fix *fixes = ARENA_ARRAY(job->memory, told_fix, result->fix_count);
    if (!fixes)
        return LVL_ERROR_MEMORY;
    result->fixes = fixes;
    budget work = budget_beside(&job->fresh, job->fresh.left / WORDS_SHARE);
    for (size_t i = 0; i < result->fix_count; i++) {
        fixes[i].made =
            i < changes ? found->changes.items[i] : found->narrowed.fixes.items[i - changes];
        fixes[i].puzzle = i < changes ? job->level->puzzle : changed;
        TRY(tell_fix(job, found, i, &work, &fixes[i]));
    }
    return LVL_OK;
}

static lvl_status soften(const repairer *job, found_repair *found) {
    fix_list *narrowings = &found->narrowed.fixes;
    if (!job->rules->soften || narrowings->count == 0)
        return LVL_OK;
    budget work = budget_beside(&job->fresh, job->fresh.left / WORDS_SHARE);
    fix_request request = job->request;
    request.work = &work;
    request.intended = &found->answer;
    bool is_valid;
    TRY(job->rules->apply(request.puzzle, found->changes, request.scratch, &request.puzzle,
                          &is_valid));
    level_fix *softer =
        arena_copy(request.scratch, narrowings->items, narrowings->count, sizeof *softer);
    if (!softer)
        return LVL_ERROR_MEMORY;
    narrowings->items = softer;
    const lvl_status status = job->rules->soften(&request, softer, narrowings->count);
    return status == LVL_ERROR_BUDGET ? LVL_OK : status;
}

/* The search does not vouch for itself: the level is solved and judged afresh. */
static lvl_status confirm(const repairer *job, repair_result *result) {
    const lvl_level repaired = {
        .family = job->level->family, .puzzle = result->puzzle, .at = job->level->at};
    budget work = job->fresh;
    const search_request request = {
        .wanted = 2, .listed = 1, .work = &work, .jobs = 1, .memory = job->memory};
    finding after;
    TRY(level_search(&repaired, &request, &after, job->problems));
    if (after.verdict == LVL_VERDICT_UNKNOWN)
        return report_spent_budget(job->level, "checking the repair", job->problems);
    if (after.verdict != LVL_VERDICT_UNIQUE)
        return report_failure(LVL_ERROR_INTERNAL, job->problems, job->level->at, "internal-error",
                              "the repaired level is %s; this is a bug in lvlkit",
                              lvl_verdict_name(after.verdict));
    result->verdict = after.verdict;
    result->answer = &after.found.solutions[0];
    return LVL_OK;
}

static lvl_status scramble(const repairer *job, solution answer, fix_list changes,
                           repair_result *result) {
    const void *fixed = result->puzzle;
    if (job->rules->scramble)
        TRY(job->rules->scramble(fixed, answer, changes, job->stands_solved, job->request.legend,
                                 job->settings->seed, job->memory, &result->puzzle));
    result->is_scrambled = result->puzzle != fixed;
    if (result->puzzle)
        return LVL_OK;
    return report_error(
        job->problems, job->level->at, "not-repaired",
        "the level is solved however it is scrambled%s; give the player something to move",
        job->request.legend ? " in the facings that the legend has" : "");
}

/* The solver may spell the designer's solution another way, and then theirs stays. Narrowings can
 * change its encoding, but never the solution. */
static lvl_status keep_designers_solution(const repairer *job, const found_repair *found,
                                          repair_result *result) {
    const lvl_level *level = job->level;
    bool wins = true;
    budget work = budget_for_rules(&job->fresh);
    if (job->is_designers_solution && found->may_be_another)
        TRY(level->family->judge(result->puzzle, job->request.intended, &work, &wins, NULL));
    if (!wins)
        report_warning(job->problems, level->at, "solution-changed",
                       "no repair was found that keeps the level's solution, so it has another");
    else if (job->stored_answer_wins && found->narrowed.fixes.count == 0)
        result->answer = level->answer;
    return LVL_OK;
}

static lvl_status make_repair(const repairer *job, found_repair *found) {
    repair_result result = {.is_minimal = found->is_proved};
    const void *changed;
    bool is_valid;
    TRY(soften(job, found));
    TRY(apply_all(job, found->changes, found->narrowed.fixes, job->memory, &changed, &result.puzzle,
                  &is_valid));
    TRY(scramble(job, found->answer, found->changes, &result));
    TRY(confirm(job, &result));
    TRY(keep_designers_solution(job, found, &result));
    TRY(tell_fixes(job, found, changed, &result));
    *job->result = result;
    return LVL_OK;
}

/* For a level that has the solutions that it should. */
static lvl_status tidy(const repairer *job) {
    const solution *intended = job->request.intended;
    repair_result result = *job->result;
    result.is_minimal = true;
    if (intended && job->stands_solved)
        TRY(scramble(job, *intended, (fix_list){0}, &result));
    if (intended && (result.is_scrambled || (job->level->answer && !job->stored_answer_wins))) {
        const solution kept = {arena_copy(job->memory, intended->bytes, intended->size, 1),
                               intended->size};
        result.answer = arena_copy(job->memory, &kept, 1, sizeof kept);
        if (!kept.bytes || !result.answer)
            return LVL_ERROR_MEMORY;
    }
    *job->result = result;
    return LVL_OK;
}

static lvl_status mend(repairer *job) {
    const lvl_level *level = job->level;
    budget first_look = job->fresh;
    const search_request request = {
        .wanted = 2, .listed = 1, .work = &first_look, .jobs = 1, .memory = job->request.scratch};
    finding before;
    TRY(level_search(level, &request, &before, job->problems));
    job->result->verdict = before.verdict;
    job->result->is_minimal = before.verdict == LVL_VERDICT_NO_GOAL;
    if (before.verdict == LVL_VERDICT_NO_GOAL)
        return LVL_OK;
    const lvl_status status = choose_intended(job, &before.found);
    if (status == LVL_ERROR_BUDGET)
        return report_spent_budget(level, "replaying a solution", job->problems);
    TRY(status);
    const solution *intended = job->request.intended;
    const bool is_lax = level->expect == LVL_EXPECT_SOLVABLE && intended;
    if (level->answer && !job->stored_answer_wins)
        report_warning(job->problems, level->answer_at, "bad-solution",
                       "the stored solution does not win, so it is not kept");
    if (is_lax ||
        (before.verdict == LVL_VERDICT_UNIQUE && (!job->stands_solved || job->rules->scramble)))
        return tidy(job);
    if (before.verdict == LVL_VERDICT_UNKNOWN)
        return report_spent_budget(level, "searching", job->problems);
    if (intended && intended->size == 0)
        return report_error(
            job->problems, level->at, "not-repaired",
            "the level is solved as it stands, so its intended solution is to do nothing; store "
            "the one that is meant as its solution, or ask for more in its goal");
    found_repair found;
    TRY(search_repair(level->family, &job->request, most_fixes(job),
                      may_give_way(job, job->request.kinds), &found));
    return found.is_found ? make_repair(job, &found) : refuse(job, &found);
}

lvl_status repair_level(const lvl_level *level, const repair_settings *settings, budget *work,
                        arena *memory, repair_result *result, lvl_diagnostics *problems) {
    *result = (repair_result){.puzzle = level->puzzle};
    if (!level->family->repair)
        return report_missing_part(level->family, "repairs", level->at, problems);
    const lvl_legend *legend = settings->legend ? settings->legend : level_legend(level);
    legend = legend && legend->owner == level->family ? legend : NULL;
    arena scratch = {0};
    repairer job = {.level = level,
                    .rules = level->family->repair,
                    .settings = settings,
                    .request = {.context = level->family->repair->context,
                                .puzzle = level->puzzle,
                                .kinds = allowed_kinds(level->family, settings->allow, legend),
                                .legend = legend,
                                .areas = settings->areas,
                                .area_count = settings->area_count,
                                .work = work,
                                .scratch = &scratch},
                    .fresh = *work,
                    .memory = memory,
                    .result = result,
                    .problems = problems};
    const lvl_status status = mend(&job);
    arena_free(&scratch);
    return status;
}
