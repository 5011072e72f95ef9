#include "families/sand/rules/automaton/pour.h"

#include <inttypes.h>

enum {
    CELLS_STARTED_PER_UNIT = 4,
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
