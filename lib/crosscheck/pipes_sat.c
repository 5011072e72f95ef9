#include "crosscheck/pipes_sat.h"

#include "base/arena.h"
#include "base/status.h"
#include "crosscheck/pipes_clauses.h"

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
        for (unsigned side = 0; side < pipes_direction_count(board->grid); side++) {
            const int flow = pipes_flow_variable(board, cell, side);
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
        for (unsigned side = 0; side < pipes_direction_count(state->board->grid); side++)
            if (state->flows[cell] >> side & 1)
                join_region(state, pipes_neighbour(state->board, cell, side), region);
    }
}

/* If `thirsty` is wet, water crosses the border of the newest region. That holds in every solution,
 * as long as the region has all of the pumps and not the cell, or the cell and no pump. */
static void add_cut(counter *state, int32_t thirsty) {
    const pipes_board *board = state->board;
    ccadical_add(state->sat, -pipes_wet_variable(thirsty));
    for (size_t i = 0; i < state->member_count; i++) {
        const int32_t cell = state->members[i];
        for (unsigned side = 0; side < pipes_direction_count(board->grid); side++) {
            const int32_t next = pipes_reachable_neighbour(board, cell, side);
            if (next != PIPES_NO_CELL && state->regions[next] != state->regions[cell])
                ccadical_add(state->sat, pipes_flow_variable(board, cell, side));
        }
    }
    ccadical_add(state->sat, 0);
}

/* The first cell from `from` on that needs water and is in no region yet, or PIPES_NO_CELL. An
 * island of spares alone does no harm: it is dry, however it faces. */
static int32_t next_thirsty_cell(const counter *state, int32_t from) {
    for (int32_t cell = from; cell < pipes_cell_count(state->board); cell++)
        if (state->regions[cell] == UNREACHED && state->flows[cell] != 0 &&
            pipes_needs_water(state->board, cell))
            return cell;
    return PIPES_NO_CELL;
}

/* Returns whether there was any island to cut. */
static bool cut_islands(counter *state) {
    state->member_count = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(state->board); cell++)
        if (state->board->marks[cell] & PIPES_PUMP)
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
        for (unsigned side = 0; side < pipes_direction_count(board->grid); side++)
            if (state->flows[cell] >> side & 1 && cell < pipes_neighbour(board, cell, side))
                ccadical_add(state->sat, -pipes_flow_variable(board, cell, side));
    }
    ccadical_add(state->sat, 0);
}

static lvl_status count_models(counter *state, uint64_t wanted, uint64_t *count) {
    const uint64_t cells = (uint64_t)pipes_cell_count(state->board);
    TRY(budget_spend(state->work, cells * COST_TO_ENCODE_A_CELL));
    pipes_add_clauses(state->board, state->sat);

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
