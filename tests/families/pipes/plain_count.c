#include "families/pipes/plain_count.h"

#include "base/arena.h"
#include "base/status.h"
#include "crosscheck/pipes_facings.h"

enum {
    COST_OF_A_CELL = 2
};

typedef struct trial {
    pipes_facings ways;
    size_t tried;
} trial;

typedef struct attempt {
    const pipes_board *board;
    size_t cell_count;
    uint8_t *pieces;
    bool *placed;
    bool *wet;
    int32_t *wet_cells;
    trial *trials;
    size_t depth;
} attempt;

static bool is_goal_met(const attempt *state) {
    const pipes_board *board = state->board;
    for (size_t cell = 0; cell < state->cell_count; cell++) {
        if (!pipes_has_spares(board->kind) && state->pieces[cell] != 0 && !state->wet[cell])
            return false;
        if (board->marks[cell] & PIPES_DRAIN && !state->wet[cell])
            return false;
        if (board->kind == PIPES_INLET_OUTLET && state->wet[cell] &&
            pipes_arms_of(state->pieces[cell]) > 2)
            return false;
    }
    return true;
}

static size_t start_pumps(attempt *state) {
    size_t count = 0;
    for (size_t cell = 0; cell < state->cell_count; cell++) {
        state->wet[cell] =
            state->board->marks[cell] & PIPES_PUMP || state->board->kind == PIPES_LOOPS;
        if (state->wet[cell])
            state->wet_cells[count++] = (int32_t)cell;
    }
    return count;
}

/* Runs water through the placed pieces, and returns false if it leaks. `waiting` gets the first
 * cell that it reaches and that is not yet placed, or PIPES_NO_CELL. */
static bool pour(attempt *state, int32_t *waiting) {
    const pipes_board *board = state->board;
    size_t wet_count = start_pumps(state);
    *waiting = PIPES_NO_CELL;
    for (size_t i = 0; i < wet_count; i++) {
        const int32_t cell = state->wet_cells[i];
        if (!state->placed[cell]) {
            if (*waiting == PIPES_NO_CELL)
                *waiting = cell;
            continue;
        }
        for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
            if (!(state->pieces[cell] >> side & 1))
                continue;
            const int32_t next = pipes_reachable_neighbour(board, cell, side);
            if (next == PIPES_NO_CELL)
                return false;
            const bool opens_back = state->pieces[next] >> pipes_back(board, cell, side) & 1;
            if (state->placed[next] && !opens_back)
                return false;
            if (!state->wet[next]) {
                state->wet[next] = true;
                state->wet_cells[wet_count++] = next;
            }
        }
    }
    return true;
}

/* Moves the newest trial on to its next facing, taking back those that have none left. Returns
 * false when all have been tried. */
static bool try_next_facing(attempt *state) {
    for (; state->depth > 0; state->depth--) {
        trial *newest = &state->trials[state->depth - 1];
        const bool has_another = newest->tried < newest->ways.count;
        for (size_t i = 0; i < newest->ways.cell_count; i++) {
            const int32_t cell = newest->ways.cells[i];
            state->placed[cell] = has_another;
            state->pieces[cell] = (uint8_t)newest->ways.pieces[has_another ? newest->tried : 0][i];
        }
        newest->tried++;
        if (has_another)
            return true;
    }
    return false;
}

static lvl_status try_all(attempt *state, uint64_t wanted, budget *work, uint64_t *count) {
    do {
        TRY(budget_spend(work, state->cell_count * COST_OF_A_CELL));
        int32_t waiting;
        if (!pour(state, &waiting))
            continue;
        if (waiting != PIPES_NO_CELL)
            state->trials[state->depth++] = (trial){pipes_facings_at(state->board, waiting), 0};
        else if (is_goal_met(state))
            ++*count;
    } while (*count < wanted && try_next_facing(state));
    return LVL_OK;
}

lvl_status pipes_plain_count(const void *puzzle, uint64_t wanted, budget *work, uint64_t *count) {
    const pipes_board *board = puzzle;
    const size_t cells = (size_t)pipes_cell_count(board);
    arena memory = {0};
    attempt state = {.board = board, .cell_count = cells};
    state.pieces = arena_copy(&memory, board->pieces, cells, sizeof *board->pieces);
    state.placed = ARENA_ARRAY(&memory, bool, cells);
    state.wet = ARENA_ARRAY(&memory, bool, cells);
    state.wet_cells = ARENA_ARRAY(&memory, int32_t, cells);
    state.trials = ARENA_ARRAY(&memory, trial, cells);

    *count = 0;
    lvl_status status = LVL_ERROR_MEMORY;
    if (state.pieces && state.placed && state.wet && state.wet_cells && state.trials)
        status = try_all(&state, wanted, work, count);
    arena_free(&memory);
    return status;
}
