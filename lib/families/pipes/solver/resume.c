#include "families/pipes/solver/resume.h"

#include "base/numbers.h"

#include <string.h>

enum {
    UNKNOWN_HEAD = -1,
    CELLS_PER_STEP = 4,
};

static pipes_cell_state state_of(unsigned piece, unsigned undecided) {
    pipes_facings facings = 0;
    uint8_t turned = (uint8_t)piece;
    for (unsigned turn = 0; turn < PIPES_STRIP_SIDES; turn++) {
        const bool fits = ((turned ^ piece) & ~undecided) == 0;
        facings |= pipes_facing(turn, turned) * fits;
        turned = pipes_turn(PIPES_SQUARE, turned);
    }
    return (pipes_cell_state){
        .facings = facings,
        .parent = -1,
        .loose_arms = (int32_t)bit_count(piece & undecided),
        .undecided = (uint8_t)undecided,
    };
}

static void load_pending_cells(pipes_deduction *state, const pipes_strip *strip,
                               const uint8_t *pieces) {
    for (uint64_t cells = pipes_pending_cells(strip); cells != 0; cells &= cells - 1) {
        const unsigned bit = lowest_bit(cells);
        const int32_t cell = strip->first_cell + (int32_t)bit;
        unsigned undecided = 0;
        for (unsigned side = 0; side < PIPES_STRIP_SIDES; side++)
            undecided |= (unsigned)(~strip->decided[side] >> bit & 1) << side;
        state->cells[cell] = state_of(pieces[cell], undecided);
        state->pending[state->pending_count++] = cell;
    }
}

/* A group is a part of the solution's tree, so its head can be the cell that is furthest upstream:
 * one whose inflow is undecided, or a pump. */
static int32_t find_head(const pipes_lattice *lattice, const uint8_t *inflow, int32_t *heads,
                         int32_t start) {
    int32_t top = start;
    while (heads[top] == UNKNOWN_HEAD && inflow[top] != UINT8_MAX)
        top = pipes_step(lattice, top, inflow[top]);
    const int32_t head = heads[top] == UNKNOWN_HEAD ? top : heads[top];
    for (int32_t cell = start; cell != top; cell = pipes_step(lattice, cell, inflow[cell]))
        heads[cell] = head;
    return head;
}

void pipes_deduction_resume(pipes_deduction *state, const pipes_glance *glance,
                            const pipes_board *board, const uint8_t *inflow, int32_t *heads) {
    const size_t cells = (size_t)state->lattice->cell_count;
    const uint8_t *root = memchr(inflow, UINT8_MAX, cells);
    state->pump = (int32_t)(root - inflow);
    state->cells[state->pump] = state_of(board->pieces[state->pump], 0);
    state->is_forest = true;
    state->queue_head = state->queue_tail = 0;
    state->pending_count = 0;
    state->steps += cells / CELLS_PER_STEP;
    for (int32_t i = 0; i < glance->strip_count; i++)
        load_pending_cells(state, &glance->strips[i], board->pieces);
    state->cells[state->pump].loose_arms += PIPES_PUMP_ARMS;

    memset(heads, UNKNOWN_HEAD, cells * sizeof *heads);
    for (size_t i = 0; i < state->pending_count; i++) {
        const int32_t cell = state->pending[i];
        if (inflow[cell] != UINT8_MAX && state->cells[cell].undecided >> inflow[cell] & 1)
            heads[cell] = cell;
    }
    for (size_t i = 0; i < state->pending_count; i++) {
        const int32_t cell = state->pending[i];
        const int32_t top = find_head(state->lattice, inflow, heads, cell);
        const int32_t head = inflow[top] == UINT8_MAX ? state->pump : top;
        if (head == cell)
            continue;
        state->cells[head].parent--;
        state->cells[head].loose_arms += state->cells[cell].loose_arms;
        state->cells[cell].parent = head;
    }
}
