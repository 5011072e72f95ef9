/* Merging, deduping, sorting and refreshing: one pass over the levels, and then their new order. */
#include "curate/merge.h"
#include "curate/sort.h"
#include "generate/shard.h"
#include "pack/seen.h"
#include "pack/shelf.h"
#include "run/grade.h"
#include "run/run.h"
#include "run/search.h"

#include <lvlkit/edit.h>

#include <inttypes.h>
#include <stdlib.h>

/* Refreshing one level */

static lvl_status stored_solution_wins(const job *task, uint64_t budget_units, bool *wins) {
    const lvl_level *level = task->level;
    *wins = false;
    if (!level->answer)
        return LVL_OK;
    const budget given = job_budget(task, budget_units);
    budget work = budget_for_rules(&given);
    const lvl_status status = level->family->judge(level->puzzle, level->answer, &work, wins, NULL);
    if (status != LVL_ERROR_BUDGET)
        return status;
    *wins = false;
    return LVL_OK;
}

static lvl_status store_solution(lvl_level *level, solution found) {
    solution *copy = ARENA_NEW(&level->memory, solution);
    const uint8_t *bytes = arena_copy(&level->memory, found.bytes, found.size, 1);
    if (!copy || !bytes)
        return LVL_ERROR_MEMORY;
    *copy = (solution){bytes, found.size};
    level->answer = copy;
    return LVL_OK;
}

static void warn_unless_unique(job *task) {
    const lvl_level *level = task->level;
    if (level->expect != LVL_EXPECT_UNIQUE)
        return;
    if (task->verdict == LVL_VERDICT_MULTIPLE)
        report_warning(
            &task->problems, level->at, "multiple-solutions",
            "the level has more than one solution; verifying it shows where they differ" FLAGS(
                "lvl-verify"));
    if (task->verdict == LVL_VERDICT_UNKNOWN)
        report_warning(&task->problems, level->at, "out-of-budget",
                       "the budget ran out before the solution was proved to be the only one");
}

static lvl_status update(job *task, lvl_level *level, const search_result *found,
                         uint64_t budget_units) {
    if (task->verdict == LVL_VERDICT_UNSOLVABLE) {
        level->answer = NULL;
        level->difficulty = 0;
        return report_unsolvable(level, &task->problems);
    }
    /* Of several solutions, the designer's stays. */
    bool keeps_own;
    TRY(stored_solution_wins(task, budget_units, &keeps_own));
    if (!keeps_own && found->solution_count == 0)
        return report_spent_budget(level, "looking for a solution", &task->problems);
    if (!keeps_own)
        TRY(store_solution(level, found->solutions[0]));
    warn_unless_unique(task);
    return job_grade(task, *level->answer, budget_units, &level->difficulty);
}

/* A level that is unsolvable fails, and loses its solution and grade. One that the budget leaves
 * without a solution fails, and stays as it is. */
static lvl_status refresh_level(job *task, lvl_level *level, uint64_t budget_units, bool *changed) {
    budget work = job_budget(task, budget_units);
    const search_request request = {
        .wanted = 2, .listed = 1, .work = &work, .jobs = task->threads, .memory = &task->memory};
    finding result;
    lvl_status status = level_search(level, &request, &result, &task->problems);
    task->verdict = result.verdict;

    const solution *old_answer = level->answer;
    const unsigned old_grade = level->difficulty;
    if (status == LVL_OK && task->verdict != LVL_VERDICT_NO_GOAL)
        status = update(task, level, &result.found, budget_units);
    *changed = level->answer != old_answer || level->difficulty != old_grade;
    return job_fail(task, status);
}

/* Stores only what is missing, or a solution in place of one that does not win. */
static lvl_status complete_level(job *task, lvl_level *level, uint64_t budget_units, bool grades) {
    budget work = job_budget(task, budget_units);
    const solution *answer;
    const lvl_status status =
        level_find_answer(level, &work, &task->memory, &answer, &task->problems);
    if (status != LVL_OK || !answer)
        return job_fail(task, status);
    TRY(store_solution(level, *answer));
    if (level->difficulty > 0 || !grades)
        return LVL_OK;
    return job_fail(task, job_grade(task, *answer, budget_units, &level->difficulty));
}

/* Publishing */

/* A shorter seed can be found by trying, and may be in an id by chance. */
enum {
    FEWEST_SECRET_DIGITS = 6,
};

/* A seed gives away every level that it will make. In the id, which has it by default, the start of
 * the fingerprint takes its place. cmd/web/play/address.ts knows both forms. */
static lvl_status hide_seed(lvl_level *level) {
    const doc_node *seed = level->origin ? doc_find_text(level->origin, "seed") : NULL;
    const char *found =
        seed && seed->size >= FEWEST_SECRET_DIGITS ? strstr(level->id, seed->text) : NULL;
    if (!found)
        return LVL_OK;
    uint64_t fingerprint;
    TRY(level_fingerprint(level, &fingerprint));
    const size_t size = strlen(level->id) + 1;
    char *id = arena_alloc(&level->memory, size, 1);
    if (!id)
        return LVL_ERROR_MEMORY;
    snprintf(id, size, "%.*s%06" PRIx64 "%s", (int)(found - level->id), level->id,
             fingerprint >> 40, found + seed->size);
    level->id = id;
    return LVL_OK;
}

static lvl_status drop_private_keys(lvl_pack *pack, bool keeps_grades) {
    pack->meta = pack->schema = NULL;
    pack->modeline = (span){0};
    for (size_t i = 0; i < pack->size; i++) {
        lvl_level *level = pack->levels[i];
        if (level->puzzle)
            TRY(hide_seed(level));
        level->origin = level->meta = NULL;
        level->states_expect = false;
        level->teaches = NULL;
        if (!keeps_grades)
            level->difficulty = 0;
    }
    return LVL_OK;
}

/* The pass */

/* What became of one level. */
typedef struct outcome {
    uint64_t signature;
    const lvl_level *same_as; /* the earlier level for which it is dropped, or NULL */
    const char *old_id;       /* NULL unless it was renumbered */
    bool refreshed;
} outcome;

typedef struct curation {
    lvl_pack *pack;
    lvl_edit_options options;
    sort_order order;
    sort_item *items;  /* by level */
    outcome *outcomes; /* by level */
    table puzzles;
    table ids;
    renumbering numbers;
} curation;

static lvl_status work(job *task, void *context) {
    curation *shared = context;
    lvl_level *level = shared->pack->levels[task->index];
    outcome *result = &shared->outcomes[task->index];
    sort_item *item = &shared->items[task->index];
    *item = sort_item_of(&shared->order, level, task->index);
    if (!level->puzzle)
        return LVL_OK;
    if (shared->options.action == LVL_EDIT_DEDUPE)
        return level->family->signature(level->puzzle, &result->signature);
    if (shared->options.action == LVL_EDIT_REFRESH)
        return refresh_level(task, level, shared->options.budget, &result->refreshed);
    if (shared->options.action == LVL_EDIT_COMPLETE)
        return complete_level(task, level, shared->options.budget, true);
    if (shared->options.action == LVL_EDIT_PUBLISH && !level->family->game)
        return job_fail(task,
                        report_missing_part(level->family, "game", level->at, &task->problems));
    if (shared->options.action == LVL_EDIT_PUBLISH)
        return complete_level(task, level, shared->options.budget, shared->options.with_grades);
    const bool by_effort = sort_order_uses(&shared->order, SORT_BY_EFFORT);
    if (by_effort || sort_order_uses(&shared->order, SORT_BY_DIFFICULTY))
        return job_find_grading(task, shared->options.budget, by_effort, &item->graded);
    return LVL_OK;
}

static const char *own_notes(const lvl_level *level) {
    if (level->title && level->meta)
        return ", with its title and meta";
    if (level->title)
        return ", with its title";
    return level->meta ? ", with its meta" : "";
}

static lvl_status drop_if_duplicate(curation *shared, job *task, outcome *result) {
    const lvl_level *level = task->level;
    TRY(duplicates_find_or_add(&shared->puzzles, level, result->signature, &result->same_as));
    if (result->same_as)
        report_warning(&task->problems, level->at, "duplicate",
                       "'" SPAN_FORMAT "' plays the same as '" SPAN_FORMAT "', and is dropped%s",
                       SPAN_QUOTED(span_of(level->id)), SPAN_QUOTED(span_of(result->same_as->id)),
                       own_notes(level));
    return LVL_OK;
}

static lvl_status claim_id(curation *shared, job *task, outcome *result) {
    lvl_level *level = shared->pack->levels[task->index];
    const lvl_level *earlier;
    TRY(ids_find_or_add(&shared->ids, level, &earlier));
    if (!earlier)
        return LVL_OK;
    const span id = span_of(level->id);
    if (!shared->options.renumber)
        return report_error(&task->problems, level->at, "repeated-id",
                            "the id '" SPAN_FORMAT "' is taken (%s:%" PRIu32
                            "); renumbering gives new ones" FLAGS("--renumber"),
                            SPAN_QUOTED(id), earlier->file ? lvl_level_file(earlier) : "",
                            earlier->at.line);
    result->old_id = level->id;
    TRY(renumber_level(&shared->numbers, level));
    report_warning(&task->problems, level->at, "renumbered",
                   "the id '" SPAN_FORMAT "' is taken, so this level is now '" SPAN_FORMAT "'",
                   SPAN_QUOTED(id), SPAN_QUOTED(span_of(level->id)));
    return LVL_OK;
}

static void report_json(const curation *shared, job *task, const outcome *result) {
    const bool refreshing = shared->options.action == LVL_EDIT_REFRESH;
    doc_writer writer;
    report_begin_json(&writer, &task->report, task->level);
    if (refreshing || !task->level->puzzle)
        doc_put_word(&writer, "verdict", lvl_verdict_name(task->verdict));
    if (refreshing)
        doc_put_bool(&writer, "refreshed", result->refreshed);
    if (result->same_as)
        doc_put_text(&writer, "duplicate_of", span_of(result->same_as->id));
    if (result->old_id)
        doc_put_text(&writer, "old_id", span_of(result->old_id));
    report_end_json(&writer, &task->problems);
}

static lvl_status finish(job *task, void *context) {
    curation *shared = context;
    outcome *result = &shared->outcomes[task->index];
    if (task->level->puzzle && shared->options.action == LVL_EDIT_DEDUPE)
        TRY(drop_if_duplicate(shared, task, result));
    if (task->level->puzzle && !result->same_as)
        TRY(job_fail(task, claim_id(shared, task, result)));
    if (task->options->report == LVL_REPORT_JSON) {
        report_json(shared, task, result);
    } else if (task->options->report == LVL_REPORT_TEXT && result->refreshed) {
        buffer_text(&task->report, "refreshed ");
        buffer_printable(&task->report, span_of(task->level->id));
    }
    return LVL_OK;
}

static void rearrange(curation *shared) {
    lvl_pack *pack = shared->pack;
    const size_t count = pack->size;
    if (shared->order.count > 0)
        sort_items(shared->items, count);
    pack->size = 0;
    for (size_t i = 0; i < count; i++) {
        const sort_item *item = &shared->items[i];
        if (shared->outcomes[item->index].same_as)
            level_free(item->level);
        else
            pack->levels[pack->size++] = item->level;
    }
}

/* Invalid levels are left for the pass over the levels to report. */
static bool holds_shards_to_join(const lvl_pack *pack) {
    for (size_t i = 0; i < pack->size; i++)
        if (!pack->levels[i]->puzzle)
            return false;
    for (size_t i = 0; i < pack->file_count; i++)
        if (pack->files[i]->shard)
            return true;
    return false;
}

static lvl_status curate(curation *shared, const lvl_run_options *run, lvl_diagnostics *problems) {
    lvl_pack *pack = shared->pack;
    const lvl_edit_options *options = &shared->options;
    TRY(pack_unshelve(pack));
    if (options->action == LVL_EDIT_SORT)
        TRY(sort_order_parse(options->sort_keys ? options->sort_keys : "size,difficulty",
                             &shared->order, problems));
    if (options->action == LVL_EDIT_MERGE && holds_shards_to_join(pack))
        TRY(shards_join(pack, run, problems));
    if (options->action == LVL_EDIT_REFRESH)
        pack_forget_unreadable_solutions(pack);
    if (options->renumber)
        TRY(renumbering_start(&shared->numbers, pack));

    shared->items = calloc(pack->size + 1, sizeof *shared->items);
    shared->outcomes = calloc(pack->size + 1, sizeof *shared->outcomes);
    if (!shared->items || !shared->outcomes)
        return LVL_ERROR_MEMORY;
    TRY(run_levels(pack, run, work, finish, shared));
    rearrange(shared);
    pack->shard = NULL;
    TRY(top_keys_join(pack, options->title, problems));
    const bool publishes = options->action == LVL_EDIT_PUBLISH;
    return publishes ? drop_private_keys(pack, options->with_grades) : LVL_OK;
}

lvl_status lvl_pack_edit(lvl_pack *pack, const lvl_edit_options *options,
                         const lvl_run_options *run, lvl_diagnostics *problems) {
    curation shared = {.pack = pack};
    if (options)
        shared.options = *options;
    const lvl_status status = curate(&shared, run, problems);
    free(shared.items);
    free(shared.outcomes);
    table_free(&shared.puzzles);
    table_free(&shared.ids);
    renumbering_free(&shared.numbers);
    return status;
}
