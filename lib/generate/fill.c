/* Filling a run's entries: drawing on many threads, and settling in order. See production.h. */
#include "base/numbers.h"
#include "families/families.h"
#include "generate/production.h"
#include "os/parallel.h"
#include "pack/level_table.h"
#include "pack/seen.h"

#include <stdlib.h>

/* How far the other threads may run ahead of a slow level. */
enum {
    WAITING_LEVELS_PER_THREAD = 256,
};

static const char rejected_reason[] = "the recipe rejects it";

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

/* For entry `index`, which `place` is or is to replace. */
static lvl_status claim_if_new(filling *shared, size_t index, const entry *place,
                               const pending *work, bool *is_new) {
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
    TRY(level_table_add_puzzle(&shared->puzzles, index, place->level, work->signature, &earlier));
    *is_new = !earlier.level;
    loan_end(&earlier);
    return *is_new && work->essence ? table_add(&shared->essences, work->essence, run) : LVL_OK;
}

static lvl_status replace_duplicates(filling *shared, entry *place, pending *work) {
    while (place->level) {
        bool is_new;
        TRY(claim_if_new(shared, (size_t)(place - shared->run->entries), place, work, &is_new));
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

/* Rejected levels. They are drawn again only once all others are settled, and in a ramp each keeps
 * its place, so that no other level changes or moves. */

static unsigned grade_in(const entry *place) {
    return place->level ? place->level->difficulty : place->difficulty;
}

/* The grades that let a ramp climb through that entry. */
static band room_in_ramp(const production *run, const entry *place) {
    const entry *below = NULL;
    const entry *above = NULL;
    for (const entry *other = run->entries; other < run->entries + run->entry_count; other++) {
        if (other == place || !production_is_one_step(run, place, other))
            continue;
        if (entry_compare(other, place) < 0 && (!below || entry_compare(other, below) > 0))
            below = other;
        if (entry_compare(other, place) > 0 && (!above || entry_compare(other, above) < 0))
            above = other;
    }
    return (band){below ? grade_in(below) : 1, above ? grade_in(above) : HIGHEST_GRADE};
}

/* `reason` is NULL if the level in `fresh` may replace that of entry `index`. */
static lvl_status judge_replacement(filling *shared, size_t index, const entry *fresh,
                                    const pending *work, const char **reason) {
    const production *run = shared->run;
    const section *part = work->state.levels->part;
    bool is_rejected;
    TRY(recipe_rejects(run->recipe, part, fresh->level, &is_rejected));
    const bool is_patient = fresh->attempt < part->family->generator->attempts / 2;
    bool is_new;
    if (is_rejected) {
        *reason = rejected_reason;
    } else if (part->ramp && is_patient &&
               !band_holds(room_in_ramp(run, &run->entries[index]), fresh->level->difficulty)) {
        *reason = "its grade did not fit the place of a rejected level";
    } else {
        TRY(claim_if_new(shared, index, fresh, work, &is_new));
        *reason = is_new ? NULL : duplicate_reason;
    }
    return LVL_OK;
}

static lvl_status find_replacement(filling *shared, size_t index, entry *fresh, pending *work) {
    for (const char *reason = rejected_reason; reason;) {
        level_free(fresh->level);
        fresh->level = NULL;
        attempts_reject(&work->state, reason);
        TRY(fill_entry(shared, fresh, work));
        if (!fresh->level)
            return attempts_report_failure(&work->state, shared->run->problems);
        TRY(judge_replacement(shared, index, fresh, work, &reason));
    }
    return LVL_OK;
}

static lvl_status replace_if_rejected(filling *shared, size_t index) {
    production *run = shared->run;
    entry *place = &run->entries[index];
    const batch *levels = &run->batches[place->section_index];
    if (run->recipe->rejected.count + levels->part->rejected.count == 0)
        return LVL_OK;
    level_loan loan;
    bool is_rejected;
    TRY(entry_lend(run, index, &loan));
    lvl_status status = recipe_rejects(run->recipe, levels->part, loan.level, &is_rejected);
    loan_end(&loan);
    if (status != LVL_OK || !is_rejected)
        return status;

    pending *work = &shared->waiting[0];
    entry fresh = *place;
    fresh.level = NULL;
    fresh.text = NULL;
    attempts_start(&work->state, levels, place->number, place->attempt);
    status = find_replacement(shared, index, &fresh, work);
    tally_merge(&run->rejections, &work->state.rejections);
    level_free(status == LVL_OK ? place->level : fresh.level);
    if (status == LVL_OK)
        *place = fresh;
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
    /* A shard that will be merged leaves this to the merge, which sees the whole ramp. */
    doc_syntax syntax;
    const bool is_final =
        run->options.shard_count == 0 || !format_is_pack(run->options.format, &syntax);
    for (size_t i = 0; i < run->entry_count && is_final && status == LVL_OK; i++)
        status = replace_if_rejected(&shared, i);
    level_table_free(&shared.puzzles);
    table_free(&shared.essences);
    free(shared.waiting);
    return status;
}
