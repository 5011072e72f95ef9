#include "families/sand/rules/pour.h"

#include <inttypes.h>

enum {
    CELLS_STARTED_PER_UNIT = 4,

    /* Up to this cost a run is replayed cell by cell, as a check on the engine that the solver
     * uses. A longer one would take most of the time of verifying. */
    AFFORDABLE_REPLAY = 2000000,
};

lvl_status sand_pour_new(const sand_puzzle *puzzle, unsigned jobs, arena *memory, sand_pour *pour) {
    pour->puzzle = puzzle;
    TRY(sand_field_new(&puzzle->board, memory, &pour->field));
    return sand_engine_new(puzzle, (sand_engine_options){.jobs = jobs}, memory, &pour->engine);
}

static uint64_t start_cost(const sand_puzzle *puzzle, const slot_set *filled) {
    uint64_t cells = sand_board_size(&puzzle->board);
    FOR_EACH_SLOT(slot, filled) {
        const rock_path *plank = &puzzle->task.slots[slot];
        for (uint32_t i = 0; i < rock_path_runs(plank); i++)
            cells += area_size(rock_path_run(plank, i));
    }
    return cells / CELLS_STARTED_PER_UNIT;
}

lvl_status sand_pour_run(sand_pour *pour, const slot_set *filled, uint32_t steps, budget *work) {
    TRY(budget_spend(work, start_cost(pour->puzzle, filled)));
    sand_field_start(&pour->field, pour->puzzle, filled);
    return sand_engine_run(pour->engine, &pour->field, steps, work);
}

uint64_t sand_pour_cost(const sand_puzzle *puzzle) {
    return sand_board_size(&puzzle->board) +
           puzzle->steps * sand_engine_step_cost(&puzzle->board, &puzzle->rules);
}

lvl_status sand_check_divergence(const sand_field *field, lvl_diagnostics *problems) {
    if (!field->diverged)
        return LVL_OK;
    return report_error(problems, NOWHERE, "diverged",
                        "the run diverged at step %" PRIu64 ": a value passed 10^15; look for a "
                        "smoothing_factor that is too large, or rules that create sand",
                        field->step);
}

static lvl_status replay(const sand_puzzle *puzzle, const slot_set *filled, budget *work,
                         arena *memory, sand_field *field) {
    const size_t cells = sand_board_size(&puzzle->board);
    const uint64_t cost = cells + puzzle->steps * sand_step_cost(&puzzle->rules, cells);
    if (cost > AFFORDABLE_REPLAY) {
        sand_pour pour;
        TRY(sand_pour_new(puzzle, 1, memory, &pour));
        TRY(sand_pour_run(&pour, filled, puzzle->steps, work));
        *field = pour.field;
        return LVL_OK;
    }
    TRY(budget_spend(work, cost));
    TRY(sand_field_new(&puzzle->board, memory, field));
    int64_t *next = ARENA_ARRAY(memory, int64_t, cells);
    if (!next)
        return LVL_ERROR_MEMORY;
    sand_field_start(field, puzzle, filled);
    while (field->step < puzzle->steps && !field->diverged)
        sand_step(field, &puzzle->rules, puzzle->seed, next);
    return LVL_OK;
}

static lvl_status judge_planks(const sand_puzzle *puzzle, const slot_set *filled, budget *work,
                               arena *memory, bool *wins, buffer *fault) {
    sand_field field;
    TRY(replay(puzzle, filled, work, memory, &field));
    if (field.diverged) {
        if (fault)
            buffer_format(fault, "the run diverges at step %" PRIu64, field.step);
        return LVL_OK;
    }
    uint64_t *amounts = ARENA_ARRAY(memory, uint64_t, puzzle->task.goal_count);
    if (!amounts)
        return LVL_ERROR_MEMORY;
    TRY(sand_field_measure(&field, &puzzle->task, work, amounts));
    *wins = placement_is_met(&puzzle->task, amounts, fault);
    return LVL_OK;
}

lvl_status sand_judge(const void *puzzle, const solution *answer, budget *work, bool *wins,
                      buffer *fault) {
    const sand_puzzle *level = puzzle;
    *wins = false;
    if (!placement_allows(&level->task, answer, fault))
        return LVL_OK;
    const slot_set filled = placement_filled(&level->task, answer);
    arena memory = {0};
    const lvl_status status = judge_planks(level, &filled, work, &memory, wins, fault);
    arena_free(&memory);
    return status;
}
