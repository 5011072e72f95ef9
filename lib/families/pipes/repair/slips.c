#include "families/pipes/repair/repair.h"
#include "families/pipes/rules/judge.h"
#include "families/pipes/solver/deduction.h"

enum {
    UNITS_PER_CELL = 10,
    /* A scrambled board has about one loose arm in two, and a drawing far fewer. */
    ARMS_PER_LOOSE_ARM = 5,
};

/* Finding slips */

/* Takes a cell off the board, so that nothing more is concluded from it or about it. */
static void excuse(pipes_deduction *state, int32_t cell) {
    pipes_cell_state *own = &state->cells[cell];
    for (unsigned sides = own->undecided; sides != 0; sides &= sides - 1) {
        const pipes_side back = pipes_across(state->lattice, cell, lowest_bit(sides));
        state->cells[back.cell].undecided &= (uint8_t) ~(1U << back.direction);
    }
    own->undecided = 0;
    own->ring_step = 0;
    own->poses = PIPES_DRY;
}

static bool is_plain_end(const pipes_board *board, int32_t cell) {
    return bit_count(board->pieces[cell]) == 1 &&
           !(board->marks[cell] & (PIPES_PUMP | PIPES_IN_SQUARE));
}

/* Two ends that joined would be cut off from the water. */
static void part_from_other_ends(pipes_deduction *state, const pipes_board *board, int32_t end) {
    pipes_cell_state *own = &state->cells[end];
    for (unsigned side = 0; side < pipes_side_count(board, end); side++)
        if (is_plain_end(board, pipes_step(state->lattice, end, side)))
            own->poses &= pipes_poses_where(own->facings, side, false);
}

lvl_status pipes_find_slips(const fix_request *request, pipes_slips *slips) {
    const pipes_board *board = request->puzzle;
    *slips = (pipes_slips){0};
    if (pipes_has_spares(board->kind))
        return LVL_OK;
    pipes_lattice lattice;
    pipes_deduction state;
    TRY(pipes_lattice_init(&lattice, board, request->scratch));
    TRY(pipes_deduction_init(&state, &lattice, request->scratch));
    /* Without water, only a piece that fits no way is a contradiction. */
    pipes_board waterless = *board;
    waterless.kind = PIPES_LOOPS;
    (void)pipes_deduction_load(&state, &waterless);
    for (int32_t cell = 0; cell < lattice.cell_count; cell++) {
        if (board->marks[cell] & PIPES_IN_SQUARE)
            excuse(&state, cell);
        else if (board->kind == PIPES_NETWORK && is_plain_end(board, cell))
            part_from_other_ends(&state, board, cell);
    }
    for (int32_t cell; (cell = pipes_find_misfit(&state)) != PIPES_NO_CELL;) {
        slips->first = slips->count++ == 0 ? cell : slips->first;
        excuse(&state, cell);
        for (unsigned side = 0; side < pipes_side_count(board, cell); side++)
            excuse(&state, pipes_step(&lattice, cell, side));
    }
    return pipes_deduction_charge(&state, request->work);
}

/* Mending a drawing */

typedef struct drawing {
    const fix_request *request;
    const pipes_board *board;
    pipes_flow flow;
    uint8_t *pieces;
} drawing;

static unsigned shut_sides(const drawing *state, int32_t cell) {
    return pipes_rim_sides(&state->flow.lattice, cell) | pipes_walls_of(state->board, cell);
}

/* The sides on which the cell and its neighbour disagree. */
static unsigned mismatches(const drawing *state, const uint8_t *pieces, int32_t cell) {
    unsigned facing = 0;
    for (unsigned side = 0; side < pipes_side_count(state->board, cell); side++) {
        const pipes_side back = pipes_across(&state->flow.lattice, cell, side);
        facing |= (unsigned)pipes_opens(pieces[back.cell], back.direction) << side;
    }
    return pieces[cell] ^ (facing & ~shut_sides(state, cell));
}

/* The cell with more mismatches is taken for the slip. Between equals, the loose arm goes. */
static unsigned blame(const drawing *state, int32_t cell) {
    const uint8_t *drawn = state->board->pieces;
    if (pipes_is_protected(state->request, cell))
        return 0;
    return drawn[cell] == 0 ? 1 : 1 + bit_count(mismatches(state, drawn, cell));
}

static void match_arms(drawing *state, int32_t cell) {
    unsigned loose = mismatches(state, state->pieces, cell) & state->pieces[cell];
    for (; loose != 0; loose &= loose - 1) {
        const unsigned bit = loose & -loose;
        const pipes_side back = pipes_across(&state->flow.lattice, cell, lowest_bit(loose));
        if (!(shut_sides(state, cell) & bit) && blame(state, back.cell) > blame(state, cell))
            state->pieces[back.cell] |= (uint8_t)(1U << back.direction);
        else
            state->pieces[cell] &= (uint8_t)~bit;
    }
}

/* How many more pieces would differ from the drawn ones if the cell got this arm. */
static int cost_of_arm(const drawing *state, pipes_side side) {
    const uint8_t drawn = state->board->pieces[side.cell];
    const uint8_t piece = state->pieces[side.cell];
    return ((piece | 1U << side.direction) != drawn) - (piece != drawn);
}

/* Joins a dry piece to the water as cheaply as can be. False if none can be joined. */
static bool join_dry_piece(drawing *state) {
    pipes_side best = {.cell = PIPES_NO_CELL};
    int least = 0;
    for (int32_t i = 0; i < state->flow.wet_count; i++) {
        const int32_t cell = state->flow.wet_cells[i];
        unsigned sides = pipes_all_sides(&state->flow.lattice, cell) & ~shut_sides(state, cell);
        for (; sides != 0; sides &= sides - 1) {
            const pipes_side side = {cell, (uint8_t)lowest_bit(sides)};
            const pipes_side back = pipes_across(&state->flow.lattice, cell, side.direction);
            if (state->flow.water[back.cell] || state->board->pieces[back.cell] == 0 ||
                pipes_is_protected(state->request, cell) ||
                pipes_is_protected(state->request, back.cell))
                continue;
            const int cost = cost_of_arm(state, side) + cost_of_arm(state, back);
            if (best.cell == PIPES_NO_CELL || cost < least) {
                best = side;
                least = cost;
            }
        }
    }
    if (best.cell == PIPES_NO_CELL)
        return false;
    const pipes_side back = pipes_across(&state->flow.lattice, best.cell, best.direction);
    state->pieces[best.cell] |= (uint8_t)(1U << best.direction);
    state->pieces[back.cell] |= (uint8_t)(1U << back.direction);
    return true;
}

lvl_status pipes_mend_drawing(const fix_request *request, const uint8_t **mended) {
    const pipes_board *board = request->puzzle;
    const int32_t cells = pipes_cell_count(board);
    drawing state = {request, board,
                     .pieces = arena_copy(request->scratch, board->pieces, (size_t)cells, 1)};
    *mended = NULL;
    if (!state.pieces)
        return LVL_ERROR_MEMORY;
    TRY(pipes_flow_start(&state.flow, board, request->scratch));
    TRY(budget_spend(request->work, (uint64_t)cells * UNITS_PER_CELL));
    size_t arms = 0;
    size_t loose_arms = 0;
    for (int32_t cell = 0; cell < cells; cell++) {
        arms += bit_count(board->pieces[cell]);
        loose_arms += bit_count(mismatches(&state, board->pieces, cell) & board->pieces[cell]);
    }
    if (pipes_has_spares(board->kind) || board->has_channels ||
        loose_arms * ARMS_PER_LOOSE_ARM > arms)
        return LVL_OK;
    for (int32_t cell = 0; cell < cells; cell++)
        match_arms(&state, cell);
    for (bool has_joined = board->kind == PIPES_NETWORK; has_joined;) {
        TRY(budget_spend(request->work, (uint64_t)cells * UNITS_PER_CELL / 2));
        pipes_flood(board, state.pieces, &state.flow);
        has_joined = join_dry_piece(&state);
    }
    /* What no joint can reach is an island, and goes. */
    for (int32_t cell = 0; board->kind == PIPES_NETWORK && cell < cells; cell++)
        state.pieces[cell] = state.flow.water[cell] ? state.pieces[cell] : 0;
    *mended = state.pieces;
    return LVL_OK;
}
