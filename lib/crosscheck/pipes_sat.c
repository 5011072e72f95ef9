#include "crosscheck/pipes_sat.h"

#include "base/arena.h"
#include "base/numbers.h"
#include "base/status.h"
#include "crosscheck/pipes_facings.h"

#include <ccadical.h>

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

/* Variables count from 1: a wet one for each cell, then the flows, then one for each facing. */
typedef struct encoder {
    const pipes_board *board;
    CCaDiCaL *sat;
    int next_variable;
} encoder;

static int most_sides(const pipes_board *board) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    unsigned most = 0;
    for (unsigned tile = 0; tile < tiling->tile_count; tile++)
        most = MAX(most, tiling->tiles[tile].side_count);
    return (int)most;
}

/* True if the cell holds water. */
static int wet_variable(int32_t cell) {
    return 1 + cell;
}

/* True if water crosses that side of the cell. Neighbours share it. 0 at a wall or the rim. */
static int flow_variable(const pipes_board *board, int32_t cell, unsigned direction) {
    const int32_t next = pipes_reachable_neighbour(board, cell, direction);
    if (next == PIPES_NO_CELL)
        return 0;
    const int first = 1 + pipes_cell_count(board);
    if (cell < next)
        return first + cell * most_sides(board) + (int)direction;
    return first + next * most_sides(board) + (int)pipes_back(board, cell, direction);
}

static bool needs_water(const pipes_board *board, int32_t cell) {
    return !pipes_has_spares(board->kind) || board->marks[cell] & (PIPES_PUMP | PIPES_DRAIN);
}

static bool may_be_wet(const pipes_board *board, int32_t cell, uint8_t piece) {
    for (unsigned side = 0; side < pipes_side_count(board, cell); side++)
        if (piece >> side & 1 && flow_variable(board, cell, side) == 0)
            return false;
    if (board->kind != PIPES_INLET_OUTLET)
        return true;
    /* With no branch, the water runs along one path, whose two ends are the pump and the drain. */
    return pipes_arms_of(piece) == (needs_water(board, cell) ? 1 : 2);
}

static bool may_face(const pipes_board *board, const pipes_facings *ways, size_t way) {
    for (size_t i = 0; i < ways->cell_count; i++)
        if (!may_be_wet(board, ways->cells[i], ways->pieces[way][i]))
            return false;
    return true;
}

/* What one turning part may do: variable `first + i` is true if water fills `arms[i]`. */
typedef struct choices {
    const uint8_t *arms[PIPES_MAX_DIRECTIONS + 1];
    size_t count;
    int first;
} choices;

static choices list_choices(encoder *out, const pipes_facings *ways) {
    static const uint8_t dry[PIPES_SQUARE_CELLS] = {0};
    choices list = {.first = out->next_variable};
    for (size_t way = 0; way < ways->count; way++)
        if (may_face(out->board, ways, way))
            list.arms[list.count++] = ways->pieces[way];
    if (!needs_water(out->board, ways->cells[0]))
        list.arms[list.count++] = dry;
    out->next_variable += (int)list.count;
    return list;
}

/* `literal` holds exactly when one of the choices in the bit set `supporters` is made. */
static void add_equivalence(encoder *out, int literal, const choices *list, unsigned supporters) {
    ccadical_add(out->sat, -literal);
    for (size_t i = 0; i < list->count; i++)
        if (supporters >> i & 1)
            ccadical_add(out->sat, list->first + (int)i);
    ccadical_add(out->sat, 0);

    for (size_t i = 0; i < list->count; i++) {
        if (supporters >> i & 1) {
            ccadical_add(out->sat, -(list->first + (int)i));
            ccadical_add(out->sat, literal);
            ccadical_add(out->sat, 0);
        }
    }
}

/* Makes `variable` true exactly when water fills one of `sides` of the part's cell `member`. */
static void define(encoder *out, int variable, const choices *list, size_t member, unsigned sides) {
    unsigned filling = 0;
    for (size_t i = 0; i < list->count; i++)
        if (list->arms[i][member] & sides)
            filling |= 1U << i;
    add_equivalence(out, variable, list, filling);
    add_equivalence(out, -variable, list, ~filling);
}

/* Some choice holds, since the wet variable needs one either way. Two that differ cannot both
 * hold, since they disagree about a flow. */
static void add_part(encoder *out, const pipes_facings *ways) {
    const choices list = list_choices(out, ways);
    for (size_t member = 0; member < ways->cell_count; member++) {
        const int32_t cell = ways->cells[member];
        define(out, wet_variable(cell), &list, member, UINT8_MAX);
        for (unsigned side = 0; side < pipes_side_count(out->board, cell); side++) {
            const int flow = flow_variable(out->board, cell, side);
            if (flow != 0)
                define(out, flow, &list, member, 1U << side);
        }
    }
}

/* A model of these clauses is a solution, but for islands: closed pipework with no pump. */
static void add_clauses(const pipes_board *board, CCaDiCaL *sat) {
    const int32_t cells = pipes_cell_count(board);
    encoder out = {board, sat, .next_variable = 1 + cells + cells * most_sides(board)};
    for (int32_t cell = 0; cell < cells; cell++) {
        const pipes_facings ways = pipes_facings_at(board, cell);
        if (ways.cells[0] == cell)
            add_part(&out, &ways);
    }
}

typedef struct counter {
    const pipes_board *board;
    CCaDiCaL *sat;
    budget *work;
    uint8_t *flows;   /* by cell: the sides that water crosses in the model */
    int32_t *regions; /* by cell: UNREACHED, PUMPED or its island */
    int32_t *members; /* the cells of the newest region */
    size_t member_count;
} counter;

static int is_out_of_budget(void *work) {
    return budget_spend(work, COST_BETWEEN_POLLS) != LVL_OK;
}

/* Adding a clause discards the model, so it is copied first. */
static void read_model(counter *state) {
    const pipes_board *board = state->board;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        state->regions[cell] = UNREACHED;
        state->flows[cell] = 0;
        for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
            const int flow = flow_variable(board, cell, side);
            if (flow != 0 && ccadical_val(state->sat, flow) > 0)
                state->flows[cell] |= (uint8_t)(1U << side);
        }
    }
}

static void join_region(counter *state, int32_t cell, int32_t region) {
    if (state->regions[cell] != UNREACHED)
        return;
    state->regions[cell] = region;
    state->members[state->member_count++] = cell;
}

static void spread_region(counter *state, int32_t region) {
    for (size_t i = 0; i < state->member_count; i++) {
        const int32_t cell = state->members[i];
        for (unsigned side = 0; side < pipes_side_count(state->board, cell); side++)
            if (state->flows[cell] >> side & 1)
                join_region(state, pipes_neighbour(state->board, cell, side), region);
    }
}

/* If `thirsty` is wet, water crosses the border of the newest region. That holds in every solution,
 * as long as the region has all of the pumps and not the cell, or the cell and no pump. */
static void add_cut(counter *state, int32_t thirsty) {
    const pipes_board *board = state->board;
    ccadical_add(state->sat, -wet_variable(thirsty));
    for (size_t i = 0; i < state->member_count; i++) {
        const int32_t cell = state->members[i];
        for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
            const int32_t next = pipes_reachable_neighbour(board, cell, side);
            if (next != PIPES_NO_CELL && state->regions[next] != state->regions[cell])
                ccadical_add(state->sat, flow_variable(board, cell, side));
        }
    }
    ccadical_add(state->sat, 0);
}

/* The first cell from `from` on that needs water and is in no region yet, or PIPES_NO_CELL. An
 * island of spares alone does no harm: it is dry, however it faces. */
static int32_t next_thirsty_cell(const counter *state, int32_t from) {
    for (int32_t cell = from; cell < pipes_cell_count(state->board); cell++)
        if (state->regions[cell] == UNREACHED && state->flows[cell] != 0 &&
            needs_water(state->board, cell))
            return cell;
    return PIPES_NO_CELL;
}

/* Returns whether there was any island to cut. Among loops, no figure is an island. */
static bool cut_islands(counter *state) {
    state->member_count = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(state->board); cell++)
        if (state->board->marks[cell] & PIPES_PUMP || state->board->kind == PIPES_LOOPS)
            join_region(state, cell, PUMPED);
    spread_region(state, PUMPED);

    int32_t thirsty = next_thirsty_cell(state, 0);
    if (thirsty == PIPES_NO_CELL)
        return false;
    add_cut(state, thirsty);
    for (int32_t island = PUMPED + 1; thirsty != PIPES_NO_CELL; island++) {
        state->member_count = 0;
        join_region(state, thirsty, island);
        spread_region(state, island);
        add_cut(state, thirsty);
        thirsty = next_thirsty_cell(state, thirsty);
    }
    return true;
}

/* Some flow of this solution must stop. Turning keeps the number of arms, so a model with all of
 * these flows has no other at these cells: it is the same solution, whatever its spares do. */
static void block_solution(counter *state) {
    const pipes_board *board = state->board;
    for (size_t i = 0; i < state->member_count; i++) {
        const int32_t cell = state->members[i];
        for (unsigned side = 0; side < pipes_side_count(board, cell); side++)
            if (state->flows[cell] >> side & 1 && cell < pipes_neighbour(board, cell, side))
                ccadical_add(state->sat, -flow_variable(board, cell, side));
    }
    ccadical_add(state->sat, 0);
}

static lvl_status count_models(counter *state, uint64_t wanted, uint64_t *count) {
    const uint64_t cells = (uint64_t)pipes_cell_count(state->board);
    TRY(budget_spend(state->work, cells * COST_TO_ENCODE_A_CELL));
    add_clauses(state->board, state->sat);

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
    state.flows = ARENA_ARRAY(&memory, uint8_t, cells);
    state.regions = ARENA_ARRAY(&memory, int32_t, cells);
    state.members = ARENA_ARRAY(&memory, int32_t, cells);
    lvl_status status = LVL_ERROR_MEMORY;
    if (state.flows && state.regions && state.members) {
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
