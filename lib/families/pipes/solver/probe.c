#include "families/pipes/solver/probe.h"

#include "base/numbers.h"

enum {
    MAX_DEPTH = 48,
};

/* A side that the search has opened, and will try closed. */
typedef struct choice {
    pipes_side side;
    size_t change_count;
    size_t cursor;
} choice;

static bool is_followed(const pipes_deduction *state, const uint8_t *joints,
                        const pipes_change *change) {
    const pipes_cell_state *cell = &state->cells[change->cell];
    if (cell->undecided == 0)
        return false;
    if (!joints)
        return pipes_is_wetted(state, change);
    return pipes_slots_holding(cell->facings, cell->slots, joints[change->cell]) == 0 &&
           pipes_must_be_wet(state, change->cell);
}

/* Moves `cursor` along the trial's changes to a cell with a side to choose. A cell that it has
 * passed comes up again if it changes again. */
static bool find_open_question(const pipes_deduction *state, const uint8_t *joints,
                               size_t *cursor) {
    while (*cursor < state->change_count && !is_followed(state, joints, &state->changes[*cursor]))
        ++*cursor;
    return *cursor < state->change_count;
}

bool pipes_probe_fails(pipes_deduction *state, pipes_probe probe) {
    choice choices[MAX_DEPTH];
    size_t depth = 0;
    size_t cursor = 0;
    bool consistent = pipes_assume(state, probe.side.cell, probe.side.direction, true);
    while (consistent || depth > 0) {
        if (!consistent) {
            const choice *last = &choices[--depth];
            pipes_rewind_trial(state, last->change_count);
            cursor = last->cursor;
            consistent = pipes_assume(state, last->side.cell, last->side.direction, false);
            continue;
        }
        if (probe.patience-- == 0 || depth == MAX_DEPTH || pipes_trial_is_spent(state) ||
            !find_open_question(state, probe.joints, &cursor))
            return false;
        const int32_t cell = state->changes[cursor].cell;
        const pipes_side side = {cell, (uint8_t)lowest_bit(state->cells[cell].undecided)};
        choices[depth++] = (choice){side, state->change_count, cursor};
        consistent = pipes_assume(state, side.cell, side.direction, true);
    }
    return true;
}
