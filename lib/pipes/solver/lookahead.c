#include "pipes/solver/lookahead.h"

#include "base/numbers.h"

enum {
    TRIAL_CHANGES = 128,
    /* Another round is made only if the last one decided one pending cell in this many. */
    ROUND_YIELD = 32,
};

static bool fails(pipes_deduction *state, int32_t cell, unsigned side, bool open) {
    pipes_begin_trial(state, TRIAL_CHANGES);
    const bool consistent = pipes_assume(state, cell, side, open);
    pipes_end_trial(state);
    return !consistent;
}

static bool try_sides(pipes_deduction *state, int32_t cell) {
    for (unsigned side = 0; side < state->lattice->directions; side++) {
        if (!(state->cells[cell].undecided >> side & 1))
            continue;
        if (fails(state, cell, side, true) && !pipes_assume(state, cell, side, false))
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
                *consistent = try_sides(state, state->pending[i]);
            TRY(pipes_deduction_charge(state, work));
        }
        *consistent = *consistent && pipes_deduce(state);
    } while (*consistent && (before - state->pending_count) * ROUND_YIELD > before);
    return LVL_OK;
}
