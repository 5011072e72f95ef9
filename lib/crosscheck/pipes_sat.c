#include "crosscheck/pipes_sat.h"

#include "base/arena.h"
#include "base/numbers.h"
#include "base/status.h"
#include "crosscheck/pipes_facings.h"

#include <ccadical.h>
#include <string.h>

enum {
    SATISFIABLE = 10,
    UNSATISFIABLE = 20,

    COST_TO_ENCODE_A_CELL = 1000,
    COST_TO_READ_A_CELL = 60,
    /* CaDiCaL asks whether to stop after a fixed number of its own steps, never by the clock. */
    COST_BETWEEN_POLLS = 4000,

    UNREACHED = 0,
    PUMPED = 1, /* islands take the numbers after it */
};

/* Variables count from 1: the flows, and then one for each facing. */
typedef struct counter {
    const pipes_board *board;
    CCaDiCaL *sat;
    budget *work;
    int *first_facing; /* by cell: the variable of its first facing. The others follow. */

    /* The model, and the parts into which its water falls. An *end* is a side of a cell. */
    uint8_t *flows;      /* by cell: the sides that water crosses */
    pipes_piece *pieces; /* by cell */
    int32_t *regions;    /* by end: UNREACHED, PUMPED or its island */
    pipes_side *members; /* the ends of the newest region */
    size_t member_count;
    uint8_t *inlets; /* by cell of that region: the side by which it was entered, as a bit */
} counter;

static unsigned most_sides(const pipes_board *board) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    unsigned most = 0;
    for (unsigned tile = 0; tile < tiling->tile_count; tile++)
        most = MAX(most, tiling->tiles[tile].side_count);
    return most;
}

static int end_of(int32_t cell, unsigned side) {
    return cell * PIPES_MAX_DIRECTIONS + (int)side;
}

/* True if water crosses that side of the cell. Neighbours share it. 0 at a wall or the rim. */
static int flow_variable(const pipes_board *board, int32_t cell, unsigned side) {
    const int32_t next = pipes_reachable_neighbour(board, cell, side);
    if (next == PIPES_NO_CELL)
        return 0;
    const int32_t lower = MIN(cell, next);
    const int32_t first = lower * (int32_t)most_sides(board);
    return 1 + first + (int)(lower == cell ? side : pipes_back(board, cell, side));
}

static bool is_terminal(const pipes_board *board, int32_t cell) {
    return board->marks[cell] & (PIPES_PUMP | PIPES_DRAIN);
}

static bool needs_water(const pipes_board *board, int32_t cell) {
    return !pipes_has_spares(board->kind) || is_terminal(board, cell);
}

/* Clauses */

static void add_flows(counter *state, int32_t cell, unsigned sides) {
    for (unsigned side = 0; side < pipes_side_count(state->board, cell); side++)
        if (sides >> side & 1 && flow_variable(state->board, cell, side) != 0)
            ccadical_add(state->sat, flow_variable(state->board, cell, side));
}

/* If `facing` holds, and `flow` too unless it is 0, water crosses one of these sides. */
static void add_outflow(counter *state, int facing, int flow, int32_t cell, unsigned sides) {
    ccadical_add(state->sat, -facing);
    if (flow != 0)
        ccadical_add(state->sat, -flow);
    add_flows(state, cell, sides);
    ccadical_add(state->sat, 0);
}

/* What follows at one arm of a piece, if it faces so. */
static void add_arm(counter *state, int facing, pipes_side arm, uint8_t channel) {
    const pipes_board *board = state->board;
    const int flow = flow_variable(board, arm.cell, arm.direction);
    const unsigned others = channel & ~(1U << arm.direction);
    if (board->leaks) {
        /* A joint that leads nowhere is no part of a route. */
        if (flow != 0 && !is_terminal(board, arm.cell))
            add_outflow(state, facing, flow, arm.cell, others);
    } else if (needs_water(board, arm.cell)) {
        add_outflow(state, facing, 0, arm.cell, 1U << arm.direction);
    } else if (flow != 0 && board->kind == PIPES_INLET_OUTLET && pipes_arms_of(channel) != 2) {
        add_outflow(state, facing, flow, arm.cell, 0);
    } else if (flow != 0) {
        for (unsigned side = 0; side < PIPES_MAX_DIRECTIONS; side++)
            if (others >> side & 1)
                add_outflow(state, facing, flow, arm.cell, 1U << side);
    }
}

/* Water crosses a side only if the piece faces so that it has an arm there. */
static void add_side(counter *state, const pipes_facings *ways, size_t member, unsigned side) {
    const pipes_side arm = {ways->cells[member], (uint8_t)side};
    const int first = state->first_facing[arm.cell];
    const int flow = flow_variable(state->board, arm.cell, side);
    for (size_t way = 0; way < ways->count; way++) {
        const uint8_t channel = pipes_channel_with(ways->pieces[way][member], side);
        if (channel != 0)
            add_arm(state, first + (int)way, arm, channel);
    }
    if (flow == 0)
        return;
    ccadical_add(state->sat, -flow);
    for (size_t way = 0; way < ways->count; way++)
        if (pipes_channel_with(ways->pieces[way][member], side) != 0)
            ccadical_add(state->sat, first + (int)way);
    ccadical_add(state->sat, 0);
}

static void add_exactly_one(CCaDiCaL *sat, int first, int count) {
    for (int i = first; i < first + count; i++)
        ccadical_add(sat, i);
    ccadical_add(sat, 0);
    for (int i = first; i < first + count; i++) {
        for (int j = first; j < i; j++) {
            ccadical_add(sat, -i);
            ccadical_add(sat, -j);
            ccadical_add(sat, 0);
        }
    }
}

/* A model of these clauses wins, but for islands: pipework that holds water with no pump. */
static void add_clauses(counter *state) {
    const pipes_board *board = state->board;
    int next_variable = 1 + pipes_cell_count(board) * (int)most_sides(board);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const pipes_facings ways = pipes_facings_at(board, cell);
        if (ways.cells[0] != cell)
            continue;
        add_exactly_one(state->sat, next_variable, (int)ways.count);
        for (size_t member = 0; member < ways.cell_count; member++) {
            state->first_facing[ways.cells[member]] = next_variable;
            for (unsigned side = 0; side < pipes_side_count(board, cell); side++)
                add_side(state, &ways, member, side);
        }
        next_variable += (int)ways.count;
        if (board->leaks && board->marks[cell] & PIPES_DRAIN) {
            add_flows(state, cell, UINT8_MAX);
            ccadical_add(state->sat, 0);
        }
    }
}

/* Models */

static int is_out_of_budget(void *work) {
    return budget_spend(work, COST_BETWEEN_POLLS) != LVL_OK;
}

/* Adding a clause discards the model, so it is copied first. A piece with one channel is taken to
 * have all its sides, since it passes water on however it faces. */
static void read_model(counter *state) {
    const pipes_board *board = state->board;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        state->flows[cell] = 0;
        for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
            const int flow = flow_variable(board, cell, side);
            state->regions[end_of(cell, side)] = UNREACHED;
            if (flow != 0 && ccadical_val(state->sat, flow) > 0)
                state->flows[cell] |= (uint8_t)(1U << side);
        }
        state->pieces[cell] = pipes_tile_sides(pipes_tile_of(board, cell));
        if (!pipes_is_split(pipes_piece_at(board, board->pieces, cell)))
            continue;
        const pipes_facings ways = pipes_facings_at(board, cell);
        for (size_t way = 0; way < ways.count; way++)
            if (ccadical_val(state->sat, state->first_facing[cell] + (int)way) > 0)
                state->pieces[cell] = ways.pieces[way][0];
    }
}

/* Adds every end of the channel that has this one. `inlet` is the bit of its side, or 0. */
static void join_region(counter *state, pipes_side end, unsigned inlet, int32_t region) {
    if (state->regions[end_of(end.cell, end.direction)] != UNREACHED)
        return;
    state->inlets[end.cell] = (uint8_t)inlet;
    const uint8_t channel = pipes_channel_with(state->pieces[end.cell], end.direction);
    for (unsigned side = 0; side < PIPES_MAX_DIRECTIONS; side++) {
        if (channel >> side & 1) {
            state->regions[end_of(end.cell, side)] = region;
            state->members[state->member_count++] = (pipes_side){end.cell, (uint8_t)side};
        }
    }
}

static pipes_side end_beyond(const pipes_board *board, pipes_side end) {
    return (pipes_side){pipes_neighbour(board, end.cell, end.direction),
                        (uint8_t)pipes_back(board, end.cell, end.direction)};
}

static bool is_crossed(const counter *state, pipes_side end) {
    return state->flows[end.cell] >> end.direction & 1;
}

static void spread_region(counter *state, int32_t region) {
    for (size_t i = 0; i < state->member_count; i++) {
        if (!is_crossed(state, state->members[i]))
            continue;
        const pipes_side next = end_beyond(state->board, state->members[i]);
        join_region(state, next, 1U << next.direction, region);
    }
}

/* The literals that say that a split piece has turned so as to lose the channel at that end. */
static void add_turns_away(counter *state, pipes_side end) {
    if (!pipes_is_split(state->pieces[end.cell]))
        return;
    const pipes_facings ways = pipes_facings_at(state->board, end.cell);
    for (size_t way = 0; way < ways.count; way++)
        if (pipes_channel_with(ways.pieces[way][0], end.direction) !=
            pipes_channel_with(state->pieces[end.cell], end.direction))
            ccadical_add(state->sat, state->first_facing[end.cell] + (int)way);
}

/* Water crosses the border of the newest region, unless one of its channels turns away. That holds
 * in every solution in which `thirsty` is wet, as long as the region has all of the pumps and not
 * that end, or that end and no pump. A drain is always wet, and so is any flow of a network. */
static void add_cut(counter *state, pipes_side thirsty) {
    const pipes_board *board = state->board;
    if (!pipes_has_spares(board->kind))
        ccadical_add(state->sat, -flow_variable(board, thirsty.cell, thirsty.direction));
    for (size_t i = 0; i < state->member_count; i++) {
        const pipes_side end = state->members[i];
        const int flow = flow_variable(board, end.cell, end.direction);
        const pipes_side next = end_beyond(board, end);
        if (flow != 0 && state->regions[end_of(next.cell, next.direction)] !=
                             state->regions[end_of(end.cell, end.direction)])
            ccadical_add(state->sat, flow);
        add_turns_away(state, end);
    }
    ccadical_add(state->sat, 0);
}

/* Moves `end` on to a flow of a cell that needs water and is in no region yet. An island of spares
 * alone does no harm: it is dry, however it faces. */
static bool find_thirsty(const counter *state, pipes_side *end) {
    for (; end->cell < pipes_cell_count(state->board); end->cell++)
        for (end->direction = 0; end->direction < PIPES_MAX_DIRECTIONS; end->direction++)
            if (is_crossed(state, *end) && needs_water(state->board, end->cell) &&
                state->regions[end_of(end->cell, end->direction)] == UNREACHED)
                return true;
    return false;
}

/* Returns whether there was any island to cut. Among loops, no figure is an island. */
static bool cut_islands(counter *state) {
    state->member_count = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(state->board); cell++)
        if (state->board->marks[cell] & PIPES_PUMP || state->board->kind == PIPES_LOOPS)
            join_region(state, (pipes_side){cell, 0}, 0, PUMPED);
    spread_region(state, PUMPED);

    pipes_side thirsty = {0, 0};
    if (!find_thirsty(state, &thirsty))
        return false;
    add_cut(state, thirsty);
    for (int32_t island = PUMPED + 1; find_thirsty(state, &thirsty); island++) {
        state->member_count = 0;
        join_region(state, thirsty, 0, island);
        spread_region(state, island);
        add_cut(state, thirsty);
    }
    return true;
}

/* Keeps of the flows only those by which the water first came to each drain. */
static void trim_to_route(counter *state) {
    const pipes_board *board = state->board;
    memset(state->flows, 0, (size_t)pipes_cell_count(board));
    for (int32_t drain = 0; drain < pipes_cell_count(board); drain++) {
        int32_t cell = drain;
        while (board->marks[drain] & PIPES_DRAIN && state->inlets[cell] != 0) {
            state->flows[cell] = state->inlets[cell];
            cell = pipes_neighbour(board, cell, lowest_bit(state->inlets[cell]));
        }
    }
}

/* Some flow of this solution must stop, or some wet channel turn away. A model that keeps them all
 * is the same solution whatever its spares do, or with leaks, has the same route. */
static void block_solution(counter *state) {
    if (state->board->leaks)
        trim_to_route(state);
    for (size_t i = 0; i < state->member_count; i++) {
        const pipes_side end = state->members[i];
        if (is_crossed(state, end))
            ccadical_add(state->sat, -flow_variable(state->board, end.cell, end.direction));
        add_turns_away(state, end);
    }
    ccadical_add(state->sat, 0);
}

static lvl_status count_models(counter *state, uint64_t wanted, uint64_t *count) {
    const uint64_t cells = (uint64_t)pipes_cell_count(state->board);
    TRY(budget_spend(state->work, cells * COST_TO_ENCODE_A_CELL));
    add_clauses(state);

    while (*count < wanted) {
        const int answer = ccadical_solve(state->sat);
        if (answer != SATISFIABLE)
            return answer == UNSATISFIABLE ? LVL_OK : LVL_ERROR_BUDGET;
        TRY(budget_spend(state->work, cells * COST_TO_READ_A_CELL));
        read_model(state);
        if (!cut_islands(state)) {
            block_solution(state);
            ++*count;
        }
    }
    return LVL_OK;
}

lvl_status pipes_sat_count(const void *puzzle, uint64_t wanted, budget *work, uint64_t *count) {
    const pipes_board *board = puzzle;
    const size_t cells = (size_t)pipes_cell_count(board);
    *count = 0;
    if (cells > PIPES_SAT_MAX_CELLS)
        return LVL_ERROR_BUDGET;

    arena memory = {0};
    counter state = {.board = board, .work = work};
    state.first_facing = ARENA_ARRAY(&memory, int, cells);
    state.flows = ARENA_ARRAY(&memory, uint8_t, cells);
    state.pieces = ARENA_ARRAY(&memory, pipes_piece, cells);
    state.regions = ARENA_ARRAY(&memory, int32_t, cells * PIPES_MAX_DIRECTIONS);
    state.members = ARENA_ARRAY(&memory, pipes_side, cells * PIPES_MAX_DIRECTIONS);
    state.inlets = ARENA_ARRAY(&memory, uint8_t, cells);
    lvl_status status = LVL_ERROR_MEMORY;
    if (state.first_facing && state.flows && state.pieces && state.regions && state.members &&
        state.inlets) {
        state.sat = ccadical_init();
        ccadical_set_option(state.sat, "quiet", 1);
        /* Its guesses at an easy model would be made afresh after every cut. */
        ccadical_set_option(state.sat, "lucky", 0);
        ccadical_set_terminate(state.sat, work, is_out_of_budget);
        status = count_models(&state, wanted, count);
        ccadical_release(state.sat);
    }
    arena_free(&memory);
    return status;
}
