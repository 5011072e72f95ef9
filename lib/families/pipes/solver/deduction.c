#include "families/pipes/solver/deduction.h"

#include "base/invariant.h"
#include "base/numbers.h"

enum {
    UNITS_PER_STEP = 2,
    /* Another sweep is made only if the last one decided one pending cell in this many, which
     * keeps the sweeps' total cost in proportion to the board. */
    SWEEP_YIELD = 64,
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

static inline void remember(pipes_deduction *state, int32_t cell) {
    INVARIANT(state->change_count < PIPES_MAX_TRIAL_CHANGES + TRIAL_MARGIN);
    if (state->change_limit > 0)
        state->changes[state->change_count++] = (pipes_change){cell, state->cells[cell]};
}

/* Free of branches, which would be taken at random. */
static inline void set_facings(pipes_deduction *state, int32_t cell, pipes_facings facings) {
    pipes_cell_state *own = &state->cells[cell];
    const bool wakes = (facings != own->facings) & !own->queued;
    own->facings = facings;
    own->queued |= wakes;
    state->queue[state->queue_tail & state->queue_mask] = cell;
    state->queue_tail += wakes;
    INVARIANT(state->queue_tail - state->queue_head <= state->queue_mask);
}

static inline bool join(pipes_deduction *state, int32_t a, int32_t b) {
    pipes_cell_state *cells = state->cells;
    a = pipes_group_of(state, a);
    b = pipes_group_of(state, b);
    const int32_t larger = cells[a].parent <= cells[b].parent ? a : b;
    const int32_t smaller = a + b - larger;
    remember(state, larger);
    if (a != b) {
        remember(state, smaller);
        cells[larger].parent += cells[smaller].parent;
        cells[larger].loose_arms += cells[smaller].loose_arms;
        cells[smaller].parent = larger;
    } else if (state->is_forest) {
        return false;
    }
    cells[larger].loose_arms -= 2;
    return cells[larger].loose_arms > 0;
}

/* Tells the neighbours of the sides on which the cell's facings have come to agree. */
static inline bool decide_sides(pipes_deduction *state, int32_t cell) {
    const pipes_lattice *lattice = state->lattice;
    pipes_cell_state *own = &state->cells[cell];
    const unsigned open = pipes_sides_maybe_open(own->facings);
    unsigned agreed = own->undecided & ~(open & pipes_sides_maybe_closed(own->facings));
    own->undecided &= (uint8_t)~agreed;
    const int32_t *steps = lattice->steps[lattice->places[cell]];
    for (; agreed != 0; agreed &= agreed - 1) {
        const unsigned side = lowest_bit(agreed);
        const unsigned back = lattice->opposite[side];
        const bool is_open = open >> side & 1;
        const int32_t next = cell + steps[side];
        INVARIANT(pipes_opens(state->cells[next].undecided, back));
        remember(state, next);
        state->cells[next].undecided &= (uint8_t) ~(1U << back);
        set_facings(state, next, pipes_facings_where(state->cells[next].facings, back, is_open));
        if (is_open && !join(state, cell, next))
            return false;
    }
    return true;
}

/* Passing the turns that remain on to the next cell takes them all the way round the square. */
static void share_turns(pipes_deduction *state, int32_t cell) {
    const pipes_cell_state *own = &state->cells[cell];
    const int32_t next = pipes_step(state->lattice, cell, own->square_step - 1U);
    const uint64_t turns = pipes_facings_with(own->facings, PIPES_FACING_ALIVE_BIT);
    remember(state, next);
    set_facings(state, next, state->cells[next].facings & turns);
}

/* A mask of the whole bytes that have any of these sides open. */
static uint64_t facings_opening(pipes_facings facings, unsigned sides) {
    const uint64_t carries = (facings & PIPES_EACH_FACING * sides) + PIPES_EACH_FACING * INT8_MAX;
    return pipes_facings_with(carries, PIPES_FACING_ALIVE_BIT);
}

/* The cell's facings, less those that would close a forbidden loop or seal a group off. */
static pipes_facings connectable_facings(const pipes_deduction *state, int32_t cell) {
    const pipes_cell_state *own = &state->cells[cell];
    const int32_t own_group = pipes_group_of(state, cell);
    pipes_facings facings = own->facings;
    int32_t groups[PIPES_MAX_DIRECTIONS];
    unsigned dead_ends = 0;
    for (unsigned sides = own->undecided; sides != 0; sides &= sides - 1) {
        const unsigned side = lowest_bit(sides);
        groups[side] = pipes_group_of(state, pipes_step(state->lattice, cell, side));
        dead_ends |= (unsigned)(state->cells[groups[side]].loose_arms == 1) << side;
        if (!state->is_forest)
            continue;
        if (groups[side] == own_group)
            facings = pipes_facings_where(facings, side, false);
        for (unsigned earlier = own->undecided & ~sides; earlier != 0; earlier &= earlier - 1) {
            const unsigned other = lowest_bit(earlier);
            if (groups[other] == groups[side])
                facings &=
                    ~(pipes_facings_with(facings, side) & pipes_facings_with(facings, other));
        }
    }
    /* If the cell holds all the loose arms of its group, one must lead to more than a dead end.
     * Outside a square, every wet facing has the same number of them. */
    const uint64_t sealing = facings_opening(facings, dead_ends) &
                             ~facings_opening(facings, own->undecided & ~dead_ends);
    if (sealing == 0 || own->square_step != 0)
        return facings;
    const uint64_t sample = facings >> lowest_bit(sealing);
    const bool holds_all =
        state->cells[own_group].loose_arms == (int32_t)bit_count(sample & own->undecided);
    return holds_all ? facings & ~sealing : facings;
}

static inline bool visit(pipes_deduction *state, int32_t cell) {
    pipes_cell_state *own = &state->cells[cell];
    own->queued = false;
    if (own->facings == 0)
        return false;
    if (own->square_step != 0)
        share_turns(state, cell);
    if (!decide_sides(state, cell))
        return false;
    if (state->change_limit > 0 && own->undecided != 0) {
        state->steps += 2;
        set_facings(state, cell, connectable_facings(state, cell));
    }
    return true;
}

/* A queued cell has been remembered already, so a visit can change it freely. */
static bool propagate(pipes_deduction *state) {
    const uint32_t first = state->queue_head;
    const size_t last_change = state->change_limit - 1; /* outside a trial, SIZE_MAX */
    bool consistent = true;
    while (consistent && state->queue_head != state->queue_tail &&
           state->change_count <= last_change)
        consistent = visit(state, state->queue[state->queue_head++ & state->queue_mask]);
    state->steps += state->queue_head - first;
    while (state->queue_head != state->queue_tail)
        state->cells[state->queue[state->queue_head++ & state->queue_mask]].queued = false;
    return consistent;
}

bool pipes_restrict(pipes_deduction *state, int32_t cell, pipes_facings kept) {
    remember(state, cell);
    set_facings(state, cell, state->cells[cell].facings & kept);
    return propagate(state);
}

static void drop_decided_cells(pipes_deduction *state) {
    size_t kept = 0;
    for (size_t i = 0; i < state->pending_count; i++) {
        const int32_t cell = state->pending[i];
        state->pending[kept] = cell;
        kept += state->cells[cell].undecided != 0;
    }
    state->pending_count = kept;
}

static bool sweep(pipes_deduction *state) {
    state->steps += state->pending_count;
    for (size_t i = 0; i < state->pending_count; i++) {
        const int32_t cell = state->pending[i];
        if (state->cells[cell].undecided == 0)
            continue;
        const pipes_facings kept = connectable_facings(state, cell);
        if (kept != state->cells[cell].facings && !pipes_restrict(state, cell, kept))
            return false;
    }
    return true;
}

bool pipes_deduce(pipes_deduction *state) {
    if (!propagate(state))
        return false;
    drop_decided_cells(state);
    size_t before;
    do {
        before = state->pending_count;
        if (!sweep(state))
            return false;
        drop_decided_cells(state);
    } while ((before - state->pending_count) * SWEEP_YIELD > before);
    return true;
}

void pipes_begin_trial(pipes_deduction *state, size_t change_limit) {
    state->change_limit = change_limit;
}

void pipes_rewind_trial(pipes_deduction *state, size_t change_count) {
    while (state->change_count > change_count) {
        const pipes_change *change = &state->changes[--state->change_count];
        state->cells[change->cell] = change->before;
        state->cells[change->cell].queued = false;
    }
}

void pipes_end_trial(pipes_deduction *state) {
    pipes_rewind_trial(state, 0);
    state->change_limit = 0;
}

lvl_status pipes_deduction_charge(pipes_deduction *state, budget *work) {
    const uint64_t steps = state->steps;
    state->steps = 0;
    return budget_spend(work, steps * UNITS_PER_STEP);
}
