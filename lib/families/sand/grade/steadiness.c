#include "families/sand/grade/grade.h"
#include "families/sand/solver/solver.h"

#include <inttypes.h>

enum {
    LONGER_BY = 3,
    MOST_LOSSES = 5,
    TRIALS_COMPARED_AT_ONCE = 512,
    UNITS_TO_SET_UP = 300,
};

static lvl_status run_trials(const sand_puzzle *puzzle, unsigned jobs, placement_trial *trials,
                             size_t count, budget *work) {
    TRY(budget_spend(work, UNITS_TO_SET_UP +
                               puzzle->rules.count * (uint64_t)stencil_area(&puzzle->rules)));
    placement_simulator simulator;
    TRY(sand_simulator_open(puzzle, (sand_simulator_options){.jobs = jobs}, &simulator));
    const lvl_status status = placement_simulate(&simulator, trials, count, work);
    placement_close(&simulator);
    return status;
}

typedef struct comparison {
    const sand_puzzle *puzzle;
    const slot_set *only_solution;
    unsigned jobs;
    placement_trial *trials;
    size_t count;
} comparison;

static lvl_status compare_batch(const comparison *batch, budget *work, steps_trial *found) {
    const placement *task = &batch->puzzle->task;
    bool wins[TRIALS_COMPARED_AT_ONCE];
    if (!batch->only_solution)
        TRY(run_trials(batch->puzzle, batch->jobs, batch->trials, batch->count, work));
    for (size_t i = 0; i < batch->count; i++)
        wins[i] = batch->only_solution
                      ? slot_set_equals(&batch->trials[i].filled, batch->only_solution)
                      : placement_trial_wins(task, &batch->trials[i]);

    const uint32_t lengths[] = {batch->puzzle->steps + 1, batch->puzzle->steps * LONGER_BY};
    sand_puzzle longer = *batch->puzzle;
    for (size_t k = 0; k < COUNT_OF(lengths) && !found->differs; k++) {
        longer.steps = lengths[k];
        TRY(run_trials(&longer, batch->jobs, batch->trials, batch->count, work));
        for (size_t i = 0; i < batch->count && !found->differs; i++)
            if (placement_trial_wins(task, &batch->trials[i]) != wins[i])
                *found = (steps_trial){true, longer.steps, batch->trials[i].filled, !wins[i]};
    }
    return LVL_OK;
}

static lvl_status compare_all(comparison *batch, budget *work, steps_trial *found) {
    /* The likeliest to differ goes first. */
    if (batch->only_solution) {
        batch->trials[0].filled = *batch->only_solution;
        batch->count = 1;
        TRY(compare_batch(batch, work, found));
    }
    const slot_set slots = slot_set_first(batch->puzzle->task.slot_count);
    subset_walk walk;
    subset_walk_start(&walk, &slots, batch->puzzle->task.place);
    while (!walk.finished && !found->differs) {
        batch->count = placement_next_trials(&walk, batch->trials, TRIALS_COMPARED_AT_ONCE);
        TRY(compare_batch(batch, work, found));
    }
    return LVL_OK;
}

lvl_status sand_try_more_steps(const sand_puzzle *puzzle, const slot_set *only_solution,
                               unsigned jobs, budget *work, steps_trial *found) {
    *found = (steps_trial){0};
    arena memory = {0};
    comparison batch = {puzzle, only_solution, jobs,
                        placement_trials_new(&puzzle->task, TRIALS_COMPARED_AT_ONCE, &memory), 0};
    const lvl_status status = batch.trials ? compare_all(&batch, work, found) : LVL_ERROR_MEMORY;
    arena_free(&memory);
    return status;
}

static lvl_status count_losses(const sand_puzzle *puzzle, placement_trial *trial, budget *work,
                               seed_trial *found) {
    sand_puzzle other = *puzzle;
    for (unsigned i = 0; i < SEEDS_TRIED; i++) {
        other.seed++;
        TRY(run_trials(&other, 1, trial, 1, work));
        if (!placement_trial_wins(&puzzle->task, trial) && found->losses++ == 0)
            found->losing_seed = other.seed;
    }
    found->is_lucky = found->losses > MOST_LOSSES;
    return LVL_OK;
}

lvl_status sand_try_other_seeds(const sand_puzzle *puzzle, const slot_set *planks, budget *work,
                                seed_trial *found) {
    *found = (seed_trial){0};
    if (!sand_rules_toss(&puzzle->rules))
        return LVL_OK;
    arena memory = {0};
    placement_trial *trial = placement_trials_new(&puzzle->task, 1, &memory);
    lvl_status status = LVL_ERROR_MEMORY;
    if (trial) {
        trial->filled = *planks;
        status = count_losses(puzzle, trial, work, found);
    }
    arena_free(&memory);
    return status;
}

/* Runs the planks in `other`, and says which goal they miss there. */
static lvl_status name_loss(const sand_puzzle *other, const slot_set *planks, budget *work,
                            buffer *words) {
    arena memory = {0};
    placement_trial *trial = placement_trials_new(&other->task, 1, &memory);
    lvl_status status = LVL_ERROR_MEMORY;
    if (trial) {
        trial->filled = *planks;
        status = run_trials(other, 1, trial, 1, work);
    }
    if (status == LVL_OK && trial->failed)
        buffer_text(words, "the run diverges");
    else if (status == LVL_OK)
        placement_is_met(&other->task, trial->amounts, words);
    arena_free(&memory);
    return status;
}

static lvl_status name_unsettled(const sand_puzzle *puzzle, const steps_trial *found, budget *work,
                                 buffer *words) {
    sand_puzzle losing = *puzzle;
    losing.steps = found->wins_later ? puzzle->steps : found->steps;
    buffer_text(words, "the sand has not settled: filling ");
    placement_name_slots(&found->planks, words);
    buffer_format(words, " wins at step %u but not at step %u, when ",
                  found->wins_later ? found->steps : puzzle->steps, losing.steps);
    TRY(name_loss(&losing, &found->planks, work, words));
    buffer_text(words, "; raise 'steps' until the sand rests, or move that quota clear of the "
                       "change");
    return buffer_status(words);
}

static lvl_status name_luck(const sand_puzzle *puzzle, const slot_set *planks,
                            const seed_trial *found, budget *work, buffer *words) {
    sand_puzzle losing = *puzzle;
    losing.seed = found->losing_seed;
    buffer_format(words,
                  "the solution loses under %u of the next %d seeds: with seed %" PRIu64 ", ",
                  found->losses, SEEDS_TRIED, found->losing_seed);
    TRY(name_loss(&losing, planks, work, words));
    buffer_text(words, "; loosen that goal, or steer the sand more firmly");
    return buffer_status(words);
}

static lvl_status lint_with(const sand_puzzle *puzzle, const lint_request *request, buffer *words,
                            lvl_diagnostics *problems) {
    const slot_set planks = placement_filled(&puzzle->task, request->answer);
    seed_trial seeds = {0};
    if (request->answer)
        TRY(sand_try_other_seeds(puzzle, &planks, request->work, &seeds));
    if (seeds.is_lucky) {
        TRY(name_luck(puzzle, &planks, &seeds, request->work, words));
        report_warning(problems, lint_place(request, "goal"), "lucky", "%s", buffer_string(words));
        buffer_clear(words);
    }
    steps_trial steps;
    TRY(sand_try_more_steps(puzzle, request->verdict == LVL_VERDICT_UNIQUE ? &planks : NULL,
                            request->jobs, request->work, &steps));
    if (steps.differs) {
        TRY(name_unsettled(puzzle, &steps, request->work, words));
        report_warning(problems, lint_place(request, "steps"), "unsettled", "%s",
                       buffer_string(words));
    }
    return LVL_OK;
}

lvl_status sand_lint_steadiness(const sand_puzzle *puzzle, const lint_request *request,
                                lvl_diagnostics *problems) {
    buffer words = {0};
    const lvl_status status = lint_with(puzzle, request, &words, problems);
    buffer_free(&words);
    return status;
}
