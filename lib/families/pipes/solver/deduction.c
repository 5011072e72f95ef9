#include "families/pipes/solver/deduction.h"

#include "base/invariant.h"
#include "base/numbers.h"

enum {
    UNITS_PER_STEP = 2,
    /* Another sweep is made only if the last one decided one pending cell in this many, which
     * keeps the sweeps' total cost in proportion to the board. */
    SWEEP_YIELD = 64,
    PIECE_COUNT = 2 << PIPES_MAX_DIRECTIONS,
    /* More than the changes that visiting one cell can make. */
    TRIAL_MARGIN = 48,
};

/* By a piece with a 1 above its last side. */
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
    for (unsigned rest = cell->poses & ~cell->dry_poses; rest != 0; rest &= rest - 1) {
        const unsigned arms =
            bit_count(pipes_gather_bit(cell->facings, lowest_bit(rest)) & cell->undecided);
        most = MAX(most, arms);
    }
    return most;
}

static void fill_piece_table(piece_table *table, const pipes_tiling *tiling) {
    unsigned filled = 0;
    for (unsigned tile = 0; tile < tiling->tile_count; tile++) {
        const unsigned sides = tiling->tiles[tile].side_count;
        const unsigned blank = 1U << sides;
        if (filled & blank)
            continue;
        filled |= blank;
        table->turns[blank] = 0;
        table->arms[blank] = 0;
        for (unsigned arm = 0; arm < sides; arm++) {
            pipes_facings turns = 0;
            for (unsigned turn = 0; turn < sides; turn++)
                turns |= pipes_facing(turn, pipes_rotate(1U << arm, turn, sides));
            for (unsigned rest = blank; rest < blank + (1U << arm); rest++) {
                table->turns[rest | 1U << arm] = table->turns[rest] | turns;
                table->arms[rest | 1U << arm] = table->arms[rest] + 1;
            }
        }
    }
}

static pipes_poses first_poses(pipes_kind kind, unsigned marks, unsigned arms, unsigned all_turns) {
    const pipes_poses wet = (pipes_poses)(marks & PIPES_LOCKED ? 1 : all_turns);
    if (!pipes_has_spares(kind) || marks & (PIPES_PUMP | PIPES_DRAIN))
        return wet;
    /* Water that cannot branch runs from the inlet to the outlet through two-armed pieces. */
    return (kind == PIPES_DRAINS || arms == 2 ? wet : 0) | PIPES_DRY;
}

static void close_sides(pipes_cell_state *cell, unsigned sides) {
    cell->undecided &= (uint8_t)~sides;
    if (cell->slack != 0) {
        cell->poses &= pipes_shut(&cell->facings, sides, cell->slack - 1U);
        return;
    }
    for (; sides != 0; sides &= sides - 1)
        cell->poses &= pipes_poses_where(cell->facings, lowest_bit(sides), false);
}

static void load_ring(pipes_deduction *state, const pipes_board *board, int32_t first) {
    const pipes_ring ring = pipes_ring_at(board, state->lattice, first);
    for (unsigned i = 0; i < ring.size; i++) {
        pipes_cell_state *cell = &state->cells[ring.cells[i]];
        cell->facings = ring.facings[i];
        cell->poses = ring.poses[i];
        cell->ring_step = (uint8_t)(1 + (i + 1) % ring.size);
        cell->dry_poses = (pipes_poses)~pipes_wet_poses(cell->facings);
        cell->loose_arms = (int32_t)pipes_most_loose_arms(cell);
    }
}

static void load_slack(pipes_deduction *state, const pipes_board *board) {
    for (int32_t cell = 0; cell < state->lattice->cell_count; cell++) {
        pipes_cell_state *own = &state->cells[cell];
        const int32_t needed = (int32_t)pipes_joints_needed(board->marks[cell]);
        if (own->loose_arms < needed)
            own->poses &= PIPES_DRY;
        own->slack = (uint8_t)(own->loose_arms > needed ? 1 + needed : 0);
    }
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

/* Returns the number of pumps. A ring's first cell comes before the others, so its facings are
 * set out before any side of theirs is closed. */
static int64_t load_marks(pipes_deduction *state, const pipes_board *board) {
    const unsigned notable = PIPES_PUMP | PIPES_BIG | PIPES_BLOCK | PIPES_WALLED;
    const unsigned everywhere = board->kind == PIPES_LOOPS ? PIPES_PUMP : 0;
    const int32_t count = state->lattice->cell_count;
    int64_t pumps = 0;
    for (int32_t cell = 0; cell < count; cell++) {
        const unsigned marks = (board->marks[cell] & notable) | everywhere;
        const unsigned rim = pipes_rim_sides(state->lattice, cell);
        if ((marks | rim) == 0)
            continue;
        if (marks & (PIPES_BIG | PIPES_BLOCK))
            load_ring(state, board, cell);
        if (marks & PIPES_PUMP) {
            load_pump(state, cell);
            pumps += board->pieces[cell] != 0;
        }
        close_sides(&state->cells[cell], rim | pipes_walls_of(board, cell));
    }
    return pumps;
}

bool pipes_deduction_load(pipes_deduction *state, const pipes_board *board) {
    piece_table table;
    fill_piece_table(&table, pipes_tiling_of(board));
    const pipes_lattice lattice = *state->lattice;
    const pipes_board given = *board; /* copies, which the stores below cannot be taken to change */
    int64_t arms = 0;
    int64_t pieces = 0;
    for (int32_t cell = 0; cell < lattice.cell_count; cell++) {
        const unsigned all_sides = pipes_all_sides(&lattice, cell);
        const unsigned entry = all_sides + 1 + given.pieces[cell];
        const uint8_t own_arms = table.arms[entry];
        state->cells[cell] = (pipes_cell_state){
            .facings = table.turns[entry],
            .poses = first_poses(given.kind, given.marks[cell], own_arms, all_sides),
            .dry_poses = own_arms > 0 ? PIPES_DRY : UINT16_MAX,
            .parent = -1,
            .loose_arms = own_arms,
            .undecided = (uint8_t)all_sides,
            .queued = true,
        };
        state->queue[cell] = cell;
        state->pending[cell] = cell;
        arms += own_arms;
        pieces += own_arms > 0;
    }
    state->queue_head = 0;
    state->queue_tail = (uint32_t)lattice.cell_count;
    state->pending_count = (size_t)lattice.cell_count;
    state->steps += (uint64_t)lattice.cell_count;
    state->pump = PIPES_NO_CELL;
    state->has_spares = pipes_has_spares(board->kind);
    state->leaks = board->leaks;
    if (board->leaks)
        load_slack(state, board);
    const int64_t pumps = load_marks(state, board);

    if (state->has_spares) {
        state->is_forest = board->kind == PIPES_INLET_OUTLET || board->leaks;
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
static inline void keep_poses(pipes_deduction *state, int32_t cell, pipes_poses kept) {
    pipes_cell_state *own = &state->cells[cell];
    const bool wakes = ((own->poses & ~kept) != 0) & !own->queued;
    own->poses &= kept;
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

static void hear_slack(pipes_deduction *state, int32_t cell, unsigned side, bool is_open) {
    pipes_cell_state *own = &state->cells[cell];
    own->poses &= is_open ? pipes_poses_where(own->facings, side, true)
                          : pipes_shut(&own->facings, 1U << side, own->slack - 1U);
    /* Even if it has lost no pose, it may now need all of its other arms. */
    if (!own->queued)
        state->queue[state->queue_tail++ & state->queue_mask] = cell;
    own->queued = true;
}

static inline void hear(pipes_deduction *state, int32_t cell, unsigned side, bool is_open) {
    pipes_cell_state *own = &state->cells[cell];
    INVARIANT(pipes_opens(own->undecided, side));
    remember(state, cell);
    own->undecided &= (uint8_t) ~(1U << side);
    if (own->slack == 0)
        keep_poses(state, cell, pipes_poses_where(own->facings, side, is_open));
    else
        hear_slack(state, cell, side, is_open);
}

/* Tells the neighbours of the sides on which the cell's facings have come to agree. */
static inline bool decide_sides(pipes_deduction *state, int32_t cell) {
    pipes_cell_state *own = &state->cells[cell];
    const unsigned open = pipes_sides_maybe_open(own->facings, own->poses);
    unsigned agreed = own->undecided & ~(open & pipes_sides_maybe_closed(own->facings, own->poses));
    if (agreed == 0)
        return true;
    if (own->slack != 0 && pipes_has_arms_over(own->facings, own->poses, own->slack - 1U))
        agreed &= ~open;
    own->undecided &= (uint8_t)~agreed;
    const pipes_place *place = pipes_place_of(state->lattice, cell);
    for (; agreed != 0; agreed &= agreed - 1) {
        const unsigned side = lowest_bit(agreed);
        const bool is_open = open >> side & 1;
        const int32_t next = cell + place->steps[side];
        hear(state, next, place->back[side], is_open);
        if (is_open && !join(state, cell, next))
            return false;
    }
    return true;
}

/* Passing the turns that remain on to the next cell takes them all the way round the ring. A port
 * that may be dry knows nothing of the turn, so they pass on beyond it. */
static void share_turns(pipes_deduction *state, int32_t cell) {
    const pipes_poses turns = state->cells[cell].poses;
    if (turns & PIPES_DRY)
        return;
    do {
        cell = pipes_next_in_ring(state, cell);
        remember(state, cell);
        keep_poses(state, cell, turns | PIPES_DRY);
    } while (state->cells[cell].poses & PIPES_DRY);
}

/* The cell's poses, less those that would close a forbidden loop or seal a group off. */
static pipes_poses connectable_poses(const pipes_deduction *state, int32_t cell) {
    const pipes_cell_state *own = &state->cells[cell];
    if (own->slack != 0)
        return own->poses;
    const int32_t *steps = pipes_place_of(state->lattice, cell)->steps;
    const int32_t own_group = pipes_group_of(state, cell);
    unsigned poses = own->poses;
    int32_t groups[PIPES_MAX_DIRECTIONS];
    unsigned to_dead_ends = 0;
    unsigned to_others = 0;
    for (unsigned sides = own->undecided; sides != 0; sides &= sides - 1) {
        const unsigned side = lowest_bit(sides);
        const unsigned opening = pipes_poses_where(own->facings, side, true);
        groups[side] = pipes_group_of(state, cell + steps[side]);
        const bool is_dead_end = state->cells[groups[side]].loose_arms == 1;
        to_dead_ends |= opening * is_dead_end;
        to_others |= opening * !is_dead_end;
        if (!state->is_forest)
            continue;
        if (groups[side] == own_group)
            poses &= ~opening;
        for (unsigned earlier = own->undecided & ~sides; earlier != 0; earlier &= earlier - 1) {
            const unsigned other = lowest_bit(earlier);
            if (groups[other] == groups[side])
                poses &= ~(opening & pipes_poses_where(own->facings, other, true));
        }
    }
    /* If the cell holds all the loose arms of its group, one must lead to more than a dead end.
     * Outside a ring, every wet facing has the same number of them. */
    const unsigned sealing = poses & to_dead_ends & ~to_others;
    if (sealing == 0 || own->ring_step != 0)
        return (pipes_poses)poses;
    const unsigned sample = pipes_gather_bit(own->facings, lowest_bit(sealing));
    const bool holds_all =
        state->cells[own_group].loose_arms == (int32_t)bit_count(sample & own->undecided);
    return (pipes_poses)(holds_all ? poses & ~sealing : poses);
}

static inline bool visit(pipes_deduction *state, int32_t cell) {
    pipes_cell_state *own = &state->cells[cell];
    own->queued = false;
    if (own->poses == 0)
        return false;
    if (own->ring_step != 0)
        share_turns(state, cell);
    if (!decide_sides(state, cell))
        return false;
    if (state->change_limit > 0 && own->undecided != 0) {
        state->steps += 2;
        keep_poses(state, cell, connectable_poses(state, cell));
    }
    return true;
}

/* A queued cell has been remembered already, so a visit can change it freely. */
int32_t pipes_find_misfit(pipes_deduction *state) {
    const uint32_t first = state->queue_head;
    const size_t last_change = state->change_limit - 1; /* outside a trial, SIZE_MAX */
    bool consistent = true;
    while (consistent && state->queue_head != state->queue_tail &&
           state->change_count <= last_change)
        consistent = visit(state, state->queue[state->queue_head++ & state->queue_mask]);
    state->steps += state->queue_head - first;
    return consistent ? PIPES_NO_CELL : state->queue[(state->queue_head - 1) & state->queue_mask];
}

static bool propagate(pipes_deduction *state) {
    const bool consistent = pipes_find_misfit(state) == PIPES_NO_CELL;
    while (state->queue_head != state->queue_tail)
        state->cells[state->queue[state->queue_head++ & state->queue_mask]].queued = false;
    return consistent;
}

bool pipes_restrict(pipes_deduction *state, int32_t cell, pipes_poses kept) {
    remember(state, cell);
    keep_poses(state, cell, kept);
    return propagate(state);
}

bool pipes_assume(pipes_deduction *state, int32_t cell, unsigned side, bool open) {
    if (state->cells[cell].slack == 0)
        return pipes_restrict(state, cell,
                              pipes_poses_where(state->cells[cell].facings, side, open));
    /* No choice of poses says which arms a slack piece uses. */
    const pipes_side back = pipes_across(state->lattice, cell, side);
    hear(state, cell, side, open);
    hear(state, back.cell, back.direction, open);
    const bool may_join = !open || join(state, cell, back.cell);
    return propagate(state) && may_join;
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
        const pipes_poses kept = connectable_poses(state, cell);
        if (kept != state->cells[cell].poses && !pipes_restrict(state, cell, kept))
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
