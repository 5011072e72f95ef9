/* Filling a run's entries: drawing on many threads, and settling in order. See production.h. */
#include "base/numbers.h"
#include "generate/production.h"
#include "os/parallel.h"
#include "pack/level_table.h"
#include "run/duplicates.h"

#include <stdlib.h>

/* How far the other threads may run ahead of a slow level. */
enum {
    WAITING_LEVELS_PER_THREAD = 256,
};

/* What drawing leaves for settling. */
typedef struct pending {
    attempts state;
    uint64_t signature;
    uint64_t essence; /* or 0 */
} pending;

typedef struct filling {
    production *run;
    entry_settled_fn *on_settled;
    void *context;
    pending *waiting;
    size_t window;
    atomic_bool stopped;
    table essences;
    level_table puzzles; /* of the entries that are settled */
} filling;

/* Leaves the entry empty if no candidate will do. */
static lvl_status fill_entry(filling *shared, entry *place, pending *work) {
    if (!place->level)
        TRY(attempts_find(&work->state, &shared->stopped, &place->level));
    if (!place->level)
        return LVL_OK;
    place->attempt = work->state.attempt;
    TRY(production_label(shared->run, place));
    const generator *maker = place->level->family->generator;
    work->essence = maker->essence
                        ? maker->essence(batch_step(work->state.levels, place->number)->plan,
                                         place->level->puzzle, *place->level->answer)
                        : 0;
    return place->level->family->signature(place->level->puzzle, &work->signature);
}

static lvl_status fill_first_time(void *context, size_t index) {
    filling *shared = context;
    entry *place = &shared->run->entries[index];
    pending *work = &shared->waiting[index % shared->window];
    attempts_start(&work->state, &shared->run->batches[place->section_index], place->number,
                   place->attempt);
    if (place->text) {
        level_loan given;
        TRY(entry_lend(shared->run, index, &given));
        place->level = given.level;
        place->text = NULL;
    }
    return fill_entry(shared, place, work);
}

static lvl_status claim_if_new(filling *shared, const entry *place, const pending *work,
                               bool *is_new) {
    production *run = shared->run;
    size_t cursor = 0;
    *is_new = false;
    if (work->essence && table_next(&shared->essences, work->essence, &cursor))
        return LVL_OK;
    const lvl_level *old;
    TRY(duplicates_find(&run->old.puzzles, place->level, work->signature, &old));
    if (old)
        return LVL_OK;
    level_loan earlier;
    TRY(level_table_add_puzzle(&shared->puzzles, (size_t)(place - run->entries), place->level,
                               work->signature, &earlier));
    *is_new = !earlier.level;
    loan_end(&earlier);
    return *is_new && work->essence ? table_add(&shared->essences, work->essence, place) : LVL_OK;
}

static lvl_status replace_duplicates(filling *shared, entry *place, pending *work) {
    while (place->level) {
        bool is_new;
        TRY(claim_if_new(shared, place, work, &is_new));
        if (is_new)
            return LVL_OK;
        level_free(place->level);
        place->level = NULL;
        place->is_given = false;
        attempts_reject(&work->state, duplicate_reason);
        TRY(fill_entry(shared, place, work));
    }
    return attempts_report_failure(&work->state, shared->run->problems);
}

static lvl_status report_progress(const production *run, size_t done) {
    const lvl_run_options *how = &run->how;
    const bool go_on = !how->on_progress || how->on_progress(done, run->entry_count, how->context);
    return go_on ? LVL_OK : LVL_ERROR_CANCELLED;
}

static lvl_status settle_entry(filling *shared, size_t index) {
    production *run = shared->run;
    pending *work = &shared->waiting[index % shared->window];
    TRY(replace_duplicates(shared, &run->entries[index], work));
    tally_merge(&run->rejections, &work->state.rejections);
    if (work->state.concession)
        tally_add(&run->concessions, work->state.concession, 1);
    entry *place = &run->entries[index];
    if (!place->is_given && shared->on_settled)
        TRY(shared->on_settled(run, index, shared->context));
    TRY(entry_shelve_if_crowded(run, place));
    return place->is_given ? LVL_OK : report_progress(run, index + 1);
}

static lvl_status settle(void *context, size_t index) {
    filling *shared = context;
    const lvl_status status = settle_entry(shared, index);
    if (status != LVL_OK)
        atomic_store(&shared->stopped, true);
    return status;
}

lvl_status production_fill(production *run, entry_settled_fn *on_settled, void *context) {
    size_t given = 0;
    while (given < run->entry_count && run->entries[given].is_given)
        given++;
    TRY(report_progress(run, given));

    const unsigned threads = parallel_jobs(run->how.jobs);
    filling shared = {.run = run, .on_settled = on_settled, .context = context};
    shared.window =
        threads == 1 ? 1 : MIN(run->entry_count + 1, (size_t)threads * WAITING_LEVELS_PER_THREAD);
    shared.waiting = calloc(shared.window, sizeof *shared.waiting);
    lvl_status status = level_table_init(&shared.puzzles, entry_lend, run, run->entry_count);
    if (!shared.waiting)
        status = LVL_ERROR_MEMORY;
    run->resident_bytes = 0;
    if (status == LVL_OK)
        status = parallel_ordered(run->entry_count, threads, shared.window, fill_first_time, settle,
                                  &shared);
    level_table_free(&shared.puzzles);
    table_free(&shared.essences);
    free(shared.waiting);
    return status;
}
