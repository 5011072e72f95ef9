/* Setting out what a board's pieces and marks allow, before anything is deduced. */
#include "families/pipes/solver/deduction.h"

#include "base/numbers.h"

enum {
    PIECE_COUNT = 1 << PIPES_MAX_DIRECTIONS,
    /* More than the changes that visiting one cell can make. */
    TRIAL_MARGIN = 32,
};

typedef struct piece_table {
    pipes_facings turns[PIECE_COUNT];
    uint8_t arms[PIECE_COUNT];
} piece_table;

lvl_status pipes_deduction_init(pipes_deduction *state, const pipes_lattice *lattice,
                                arena *memory) {
    const size_t count = (size_t)lattice->cell_count;
    const uint32_t ring_size = 2U << highest_bit(count);
    *state = (pipes_deduction){.lattice = lattice, .queue_mask = ring_size - 1};
    state->cells = ARENA_ARRAY(memory, pipes_cell_state, count);
    state->queue = ARENA_ARRAY(memory, int32_t, ring_size);
    state->pending = ARENA_ARRAY(memory, int32_t, count);
    return state->cells && state->queue && state->pending ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status pipes_deduction_allow_trials(pipes_deduction *state, arena *memory) {
    if (!state->changes)
        state->changes = ARENA_ARRAY(memory, pipes_change, PIPES_MAX_TRIAL_CHANGES + TRIAL_MARGIN);
    return state->changes ? LVL_OK : LVL_ERROR_MEMORY;
}

unsigned pipes_most_loose_arms(const pipes_cell_state *cell) {
    unsigned most = 0;
    for (pipes_facings rest = cell->facings; rest != 0; rest >>= 8) {
        const unsigned arms = bit_count(rest & cell->undecided);
        most = MAX(most, arms);
    }
    return most;
}

static void fill_piece_table(piece_table *table, pipes_grid grid) {
    const unsigned directions = pipes_direction_count(grid);
    for (unsigned piece = 0; piece < 1U << directions; piece++) {
        pipes_facings turns = 0;
        uint8_t turned = (uint8_t)piece;
        for (unsigned turn = 0; turn < directions; turn++) {
            turns |= pipes_facing(turn, turned);
            turned = pipes_turn(grid, turned);
        }
        table->turns[piece] = turns;
        table->arms[piece] = (uint8_t)bit_count(piece);
    }
}

static pipes_facings facings_of(const pipes_board *board, const piece_table *table, int32_t cell) {
    const unsigned piece = board->pieces[cell];
    const unsigned marks = board->marks[cell];
    const pipes_facings wet = marks & PIPES_LOCKED ? pipes_facing(0, piece) : table->turns[piece];
    if (board->kind == PIPES_NETWORK || marks & (PIPES_PUMP | PIPES_DRAIN))
        return wet;
    /* Water that cannot branch runs from the inlet to the outlet through two-armed pieces. */
    const bool can_be_wet = board->kind == PIPES_DRAINS || table->arms[piece] == 2;
    return (can_be_wet ? wet : 0) | pipes_facing(PIPES_DRY_SLOT, 0);
}

static void close_sides(pipes_cell_state *cell, unsigned sides) {
    cell->undecided &= (uint8_t)~sides;
    for (; sides != 0; sides &= sides - 1)
        cell->facings = pipes_facings_where(cell->facings, lowest_bit(sides), false);
}

static void load_square(pipes_deduction *state, const pipes_board *board, int32_t corner) {
    int32_t cells[PIPES_SQUARE_CELLS];
    pipes_square_cells(board, corner, cells);
    for (unsigned i = 0; i < PIPES_SQUARE_CELLS; i++) {
        state->cells[cells[i]].facings = 0;
        state->cells[cells[i]].square_step = (uint8_t)(1 + (PIPES_EAST + i) % PIPES_SQUARE_CELLS);
    }
    for (unsigned i = 0; i < PIPES_SQUARE_CELLS; i++) {
        uint8_t piece = board->pieces[cells[i]];
        for (unsigned turn = 0; turn < PIPES_SQUARE_CELLS; turn++) {
            state->cells[cells[(i + turn) % PIPES_SQUARE_CELLS]].facings |=
                pipes_facing(turn, piece);
            piece = pipes_turn(PIPES_SQUARE, piece);
        }
    }
    for (unsigned i = 0; i < PIPES_SQUARE_CELLS; i++) {
        pipes_cell_state *cell = &state->cells[cells[i]];
        cell->loose_arms = (int32_t)pipes_most_loose_arms(cell);
    }
}

static void load_wall(pipes_deduction *state, int32_t cell, unsigned side) {
    const pipes_lattice *lattice = state->lattice;
    close_sides(&state->cells[cell], 1U << side);
    close_sides(&state->cells[pipes_step(lattice, cell, side)], 1U << lattice->opposite[side]);
}

static void load_pump(pipes_deduction *state, int32_t cell) {
    if (state->pump == PIPES_NO_CELL) {
        state->pump = cell;
        state->cells[cell].loose_arms += PIPES_PUMP_ARMS;
        return;
    }
    state->cells[state->pump].parent--;
    state->cells[cell].parent = state->pump;
}

/* Returns the number of pumps. A square's corner comes before its other cells, so its facings are
 * set out before any side of theirs is closed. */
static int64_t load_marks(pipes_deduction *state, const pipes_board *board) {
    const unsigned notable =
        PIPES_PUMP | PIPES_BIG | PIPES_BLOCK | PIPES_WALL_EAST | PIPES_WALL_SOUTH;
    const int32_t count = state->lattice->cell_count;
    int64_t pumps = 0;
    unsigned seen = 0;
    for (int32_t cell = 0; cell < count; cell++) {
        const unsigned marks = board->marks[cell] & notable;
        const unsigned rim = pipes_rim_sides(state->lattice, cell);
        if ((marks | rim) == 0)
            continue;
        seen |= marks;
        if (marks & (PIPES_BIG | PIPES_BLOCK))
            load_square(state, board, cell);
        if (marks & PIPES_PUMP) {
            load_pump(state, cell);
            pumps++;
        }
        close_sides(&state->cells[cell], rim);
    }
    for (int32_t cell = 0; seen & (PIPES_WALL_EAST | PIPES_WALL_SOUTH) && cell < count; cell++) {
        if (board->marks[cell] & PIPES_WALL_EAST)
            load_wall(state, cell, PIPES_EAST);
        if (board->marks[cell] & PIPES_WALL_SOUTH)
            load_wall(state, cell, PIPES_SOUTH);
    }
    return pumps;
}

bool pipes_deduction_load(pipes_deduction *state, const pipes_board *board) {
    piece_table table;
    fill_piece_table(&table, board->grid);
    const int32_t count = state->lattice->cell_count;
    const uint8_t all_sides = (uint8_t)state->lattice->all_sides;
    int64_t arms = 0;
    int64_t pieces = 0;
    for (int32_t cell = 0; cell < count; cell++) {
        const uint8_t own_arms = table.arms[board->pieces[cell]];
        state->cells[cell] = (pipes_cell_state){
            .facings = facings_of(board, &table, cell),
            .parent = -1,
            .loose_arms = own_arms,
            .undecided = all_sides,
            .queued = true,
        };
        state->queue[cell] = cell;
        state->pending[cell] = cell;
        arms += own_arms;
        pieces += own_arms > 0;
    }
    state->queue_head = 0;
    state->queue_tail = (uint32_t)count;
    state->pending_count = (size_t)count;
    state->steps += (uint64_t)count;
    state->pump = PIPES_NO_CELL;
    const int64_t pumps = load_marks(state, board);

    if (board->kind != PIPES_NETWORK) {
        state->is_forest = board->kind == PIPES_INLET_OUTLET;
        return true;
    }
    /* Every arm of a network is joined to another. Reaching each piece that is no pump takes one
     * joint, and only the joints beyond those can close loops. */
    const int64_t spare_arms = arms - 2 * (pieces - pumps);
    state->is_forest = spare_arms == 0;
    return spare_arms >= 0 && spare_arms % 2 == 0;
}
