#include "families/pipes/solver/lookahead.h"

#include "base/numbers.h"
#include "families/pipes/solver/probe.h"

enum {
    SHORT_TRIAL = 128,
    /* Another round is made only if the last one decided one pending cell in this many. */
    ROUND_YIELD = 32,
};

static const unsigned patiences[] = {0, 4, 32, 256};

/* Returns false on a contradiction. */
static bool try_sides(pipes_deduction *state, int32_t cell, unsigned patience) {
    for (unsigned sides = state->cells[cell].undecided; sides != 0;
         sides &= (sides - 1) & state->cells[cell].undecided) {
        const pipes_side side = {cell, (uint8_t)lowest_bit(sides)};
        pipes_begin_trial(state, patience == 0 ? SHORT_TRIAL : PIPES_MAX_TRIAL_CHANGES);
        const bool fails = pipes_probe_fails(state, (pipes_probe){side, patience, NULL});
        pipes_end_trial(state);
        if (fails && !pipes_assume(state, cell, side.direction, false))
            return false;
    }
    return true;
}

lvl_status pipes_look_ahead(pipes_deduction *state, budget *work, bool *consistent) {
    size_t before;
    do {
        before = state->pending_count;
        for (size_t i = 0; *consistent && i < before; i++) {
            if (pipes_must_be_wet(state, state->pending[i]))
                *consistent = try_sides(state, state->pending[i], 0);
            TRY(pipes_deduction_charge(state, work));
        }
        *consistent = *consistent && pipes_deduce(state);
    } while (*consistent && (before - state->pending_count) * ROUND_YIELD > before);
    return LVL_OK;
}

typedef struct flow {
    int32_t *cells; /* in the order reached */
    size_t count;
    bool *is_reached; /* by cell */
} flow;

static void reach(flow *water, int32_t cell) {
    if (!water->is_reached[cell])
        water->cells[water->count++] = cell;
    water->is_reached[cell] = true;
}

static lvl_status follow(pipes_deduction *state, flow *water, budget *work, bool *consistent) {
    for (size_t i = 0; *consistent && i < water->count; i++) {
        const int32_t cell = water->cells[i];
        for (size_t try = 0; *consistent && try < COUNT_OF(patiences); try++)
            *consistent = try_sides(state, cell, patiences[try]);
        for (unsigned open = pipes_open_sides(&state->cells[cell]); open != 0; open &= open - 1)
            reach(water, pipes_step(state->lattice, cell, lowest_bit(open)));
        TRY(pipes_deduction_charge(state, work));
    }
    *consistent = *consistent && pipes_deduce(state);
    return LVL_OK;
}

lvl_status pipes_follow_water(pipes_deduction *state, const pipes_board *board, budget *work,
                              bool *consistent) {
    const int32_t cells = state->lattice->cell_count;
    arena scratch = {0};
    flow water = {
        .cells = ARENA_ARRAY(&scratch, int32_t, (size_t)cells),
        .is_reached = ARENA_ARRAY(&scratch, bool, (size_t)cells),
    };
    lvl_status status = LVL_ERROR_MEMORY;
    if (water.cells && water.is_reached) {
        for (int32_t cell = 0; cell < cells; cell++) {
            if (board->marks[cell] & PIPES_PUMP)
                reach(&water, cell);
        }
        status = follow(state, &water, work, consistent);
    }
    arena_free(&scratch);
    return status;
}
