#include "families/sand/rules/judge.h"

#include "families/sand/rules/automaton/pour.h"
#include "families/sand/rules/automaton/step.h"

#include <inttypes.h>

enum {
    /* Up to this cost a run is replayed cell by cell, as a check on the engine that the solver
     * uses. A longer one would take most of the time of verifying. */
    AFFORDABLE_REPLAY = 2000000,
};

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
