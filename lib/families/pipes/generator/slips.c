#include "families/pipes/generator/slips.h"

#include "families/pipes/generator/edits.h"
#include "families/pipes/rules/judge.h"

enum {
    UNITS_PER_CELL = 10,
    /* A scrambled board has about one loose arm in two, and a drawing far fewer. */
    ARMS_PER_LOOSE_ARM = 5,
};

/* Finding slips */

typedef struct fitting {
    const pipes_board *board;
    pipes_lattice lattice;
    uint8_t *open; /* by cell: the sides that are known to be */
    uint8_t *closed;
    bool *is_excused; /* a slip or next to one, so that nothing more is concluded from it */
    bool *is_waiting;
    int32_t *waiting; /* a ring, so that what follows from the rim is found before what follows from
                         a slip */
    size_t taken;
    size_t added;
} fitting;

static void wake(fitting *state, int32_t cell) {
    if (!state->is_waiting[cell])
        state->waiting[state->added++ % (size_t)state->lattice.cell_count] = cell;
    state->is_waiting[cell] = true;
}

static void tell_neighbours(fitting *state, int32_t cell, unsigned sides, uint8_t *known) {
    for (sides &= ~known[cell]; sides != 0; sides &= sides - 1) {
        const pipes_side back = pipes_across(&state->lattice, cell, lowest_bit(sides));
        known[cell] |= (uint8_t)(sides & -sides);
        known[back.cell] |= (uint8_t)(1U << back.direction);
        wake(state, back.cell);
    }
}

/* False if no facing fits. */
static bool fit(fitting *state, int32_t cell) {
    const pipes_board *board = state->board;
    const unsigned sides = pipes_side_count(board, cell);
    unsigned always = pipes_all_sides(&state->lattice, cell);
    unsigned ever = 0;
    bool fits = false;
    for (unsigned turns = 0; turns < (board->marks[cell] & PIPES_LOCKED ? 1 : sides); turns++) {
        const unsigned piece = pipes_rotate(board->pieces[cell], turns, sides);
        if (piece & state->closed[cell] || state->open[cell] & ~piece)
            continue;
        fits = true;
        always &= piece;
        ever |= piece;
    }
    if (fits) {
        tell_neighbours(state, cell, always, state->open);
        tell_neighbours(state, cell, pipes_all_sides(&state->lattice, cell) & ~ever, state->closed);
    }
    return fits;
}

/* Two ends that joined would be cut off from the water. */
static unsigned sides_shut_at_first(const fitting *state, int32_t cell) {
    const pipes_board *board = state->board;
    unsigned shut = pipes_rim_sides(&state->lattice, cell) | pipes_walls_of(board, cell);
    for (unsigned side = 0; board->kind == PIPES_NETWORK && side < pipes_side_count(board, cell);
         side++) {
        const int32_t other = pipes_step(&state->lattice, cell, side);
        const bool is_plain =
            !((board->marks[cell] | board->marks[other]) & (PIPES_PUMP | PIPES_IN_SQUARE));
        if (is_plain && bit_count(board->pieces[cell]) == 1 && bit_count(board->pieces[other]) == 1)
            shut |= 1U << side;
    }
    return shut;
}

lvl_status pipes_find_slips(const edit_request *request, pipes_slips *slips) {
    const pipes_board *board = request->puzzle;
    const size_t cells = (size_t)pipes_cell_count(board);
    arena *memory = request->scratch;
    *slips = (pipes_slips){0};
    if (pipes_has_spares(board->kind))
        return LVL_OK;
    fitting state = {board,
                     .open = ARENA_ARRAY(memory, uint8_t, cells),
                     .closed = ARENA_ARRAY(memory, uint8_t, cells),
                     .is_excused = ARENA_ARRAY(memory, bool, cells),
                     .is_waiting = ARENA_ARRAY(memory, bool, cells),
                     .waiting = ARENA_ARRAY(memory, int32_t, cells)};
    if (!state.open || !state.closed || !state.is_excused || !state.is_waiting || !state.waiting)
        return LVL_ERROR_MEMORY;
    TRY(pipes_lattice_init(&state.lattice, board, memory));
    for (int32_t cell = 0; cell < (int32_t)cells; cell++) {
        state.closed[cell] = (uint8_t)sides_shut_at_first(&state, cell);
        state.is_excused[cell] = board->marks[cell] & PIPES_IN_SQUARE;
        wake(&state, cell);
    }
    while (state.taken < state.added) {
        const int32_t cell = state.waiting[state.taken++ % cells];
        state.is_waiting[cell] = false;
        if (state.is_excused[cell] || fit(&state, cell))
            continue;
        slips->first = slips->count++ == 0 ? cell : slips->first;
        state.is_excused[cell] = true;
        for (unsigned side = 0; side < pipes_side_count(board, cell); side++)
            state.is_excused[pipes_step(&state.lattice, cell, side)] = true;
    }
    return budget_spend(request->work, (uint64_t)state.taken * UNITS_PER_CELL / 2);
}

/* Mending a drawing */

typedef struct drawing {
    const edit_request *request;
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

lvl_status pipes_mend_drawing(const edit_request *request, const uint8_t **mended) {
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
    if (pipes_has_spares(board->kind) || loose_arms * ARMS_PER_LOOSE_ARM > arms)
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
