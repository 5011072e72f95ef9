/* The fixes that rule a rival solution out: a lock on a piece that it turns another way, a wall on
 * a joint that only it makes, or the loss of a spare, a channel or a leaking arm that only it uses.
 * One solve shows the rivals of every region, and each region's are given apart. */
#include "families/pipes/repair/repair.h"
#include "families/pipes/rules/judge.h"
#include "families/pipes/solver/rings.h"
#include "families/pipes/solver/solver.h"

enum {
    ANSWERS_PER_REGION = 4,
    /* Each takes the whole board, so past this many it is cheaper to solve once more. */
    FLOODS_PER_SOLVE = 16,
    CELLS_NAMED = 3,
    CELLS_PER_UNIT = 2, /* of a flood */
    UNITS_PER_EDGE = 3,

    /* What the player is told: of a wall, one side; of a lock, which of its facings is right. */
    WALL_COST = 1,
    COST_PER_FACING = 2,
    SPARE_COST = 20,
};

typedef struct rivalry {
    const fix_request *request;
    const pipes_board *board;
    fix_sink *groups;
    const pipes_lattice *lattice; /* with channels unfolded; the arrays are by its nodes */
    pipes_flow flow;
    uint8_t *joints;  /* the intended solution, with 0 for a spare */
    uint8_t *flipped; /* the sides on which the rival differs; all 0 between rivals */
    int32_t *cells;   /* those with such a side */
    size_t cell_count;
    int32_t *patch; /* some of those */
    bool *is_patched;
    unsigned floods;
} rivalry;

static unsigned count_facings(const pipes_board *board, int32_t cell) {
    const pipes_piece given = pipes_piece_at(board, board->pieces, cell);
    unsigned facings = 1;
    for (pipes_piece piece = given; (piece = pipes_turn_piece(board, cell, piece)) != given;)
        facings++;
    return facings;
}

/* On these sides. */
static void add_walls(const rivalry *state, int32_t cell, unsigned sides) {
    const pipes_board *board = state->board;
    for (; sides != 0; sides &= sides - 1) {
        const unsigned side = lowest_bit(sides);
        const int32_t next = pipes_step(&state->flow.lattice, cell, side);
        const bool is_in_square = pipes_corner_of(board, cell) == pipes_corner_of(board, next);
        if (cell < next && !is_in_square && !pipes_is_protected(state->request, next))
            state->groups->add(
                state->groups,
                (level_fix){PIPES_FIX_WALL, .target = {cell, (int32_t)side}, .cost = WALL_COST});
    }
}

/* Cuts a piece down to what the intended solution uses of it. */
static void add_loss(const rivalry *state, int32_t cell, pipes_piece used, pipes_piece rival) {
    const pipes_board *board = state->board;
    const unsigned marks = board->marks[cell];
    const int turns = pipes_turns_to_hold(board, cell, used, rival);
    const bool serves_rival = marks & PIPES_LOCKED ? turns == 0 : turns >= 0;
    if (serves_rival || !pipes_has_spares(board->kind) || (used == 0 && marks & PIPES_PUMP))
        return;
    /* Water that cannot fork has no more use for an end than for blank ground. */
    if (used == 0 && !pipes_can_spell(state->request, cell, 0, 0) &&
        (board->leaks || board->kind == PIPES_INLET_OUTLET))
        used = 1;
    if (pipes_can_spell(state->request, cell, used, 0))
        state->groups->add(state->groups, pipes_fix_with(PIPES_FIX_PIECE, cell, used, SPARE_COST));
    else
        state->groups->is_partial = true;
}

static pipes_piece rival_piece(const rivalry *state, int32_t cell) {
    pipes_piece piece = 0;
    for (unsigned side = 0; side < pipes_side_count(state->board, cell); side++) {
        const int32_t node = pipes_node_at(state->lattice, cell, side);
        const uint8_t channel = state->joints[node] ^ state->flipped[node];
        if (!(channel & pipes_arms(piece)))
            piece = pipes_add_channel(piece, channel);
    }
    return piece;
}

static void add_fixes_at(const rivalry *state, int32_t cell) {
    const fix_request *request = state->request;
    const pipes_board *board = state->board;
    const pipes_piece rival = rival_piece(state, cell);
    const pipes_piece used = pipes_fold_piece(state->lattice, cell, state->joints);
    const pipes_piece intended = pipes_piece_at(board, request->intended->bytes, cell);
    if (rival == 0 || pipes_is_protected(request, cell))
        return;
    if (fix_is_allowed(request, PIPES_FIX_LOCK) &&
        pipes_turns_to_hold(board, cell, intended, rival) != 0 &&
        !(board->marks[cell] & PIPES_IN_SQUARE) &&
        pipes_can_spell(request, cell, intended, PIPES_LOCKED))
        state->groups->add(state->groups,
                           pipes_fix_with(PIPES_FIX_LOCK, cell, intended,
                                          COST_PER_FACING * count_facings(board, cell)));
    if (fix_is_allowed(request, PIPES_FIX_WALL) && !request->legend)
        add_walls(state, cell, pipes_arms(rival) & ~(unsigned)pipes_arms(used));
    if (fix_is_allowed(request, PIPES_FIX_PIECE))
        add_loss(state, cell, used, rival);
}

static lvl_status add_rival(const rivalry *state, const int32_t *cells, size_t count) {
    buffer reason = {0};
    buffer_text(&reason, "a second solution differs at ");
    const size_t named = count > CELLS_NAMED + 1 ? CELLS_NAMED : count;
    for (size_t i = 0; i < count; i++) {
        add_fixes_at(state, cells[i]);
        if (i >= named)
            continue;
        buffer_separator(&reason, i, named + (named < count), "and");
        buffer_format(&reason, PIPES_CELL_FORMAT, PIPES_CELL_PLACE(state->board, cells[i]));
    }
    if (named < count)
        buffer_format(&reason, " and %zu more cells", count - named);
    state->groups->end_group(state->groups, buffer_string(&reason));
    const lvl_status status = buffer_status(&reason);
    buffer_free(&reason);
    return status;
}

static void join_patch(rivalry *state, int32_t cell, size_t *size) {
    if (state->flipped[cell] != 0 && !state->is_patched[cell]) {
        state->is_patched[cell] = true;
        state->patch[(*size)++] = cell;
    }
}

/* The cells that cannot take the rival's facing unless `start` does. Returns their number. */
static size_t gather_patch(rivalry *state, int32_t start) {
    size_t size = 0;
    join_patch(state, start, &size);
    for (size_t next = 0; next < size; next++) {
        const int32_t cell = state->patch[next];
        for (unsigned sides = state->flipped[cell]; sides != 0; sides &= sides - 1)
            join_patch(state, pipes_step(&state->flow.lattice, cell, lowest_bit(sides)), &size);
        if (!(state->board->marks[cell] & PIPES_IN_SQUARE))
            continue;
        int32_t square[PIPES_SQUARE_CELLS];
        pipes_square_cells(state->board, pipes_corner_of(state->board, cell), square);
        for (int i = 0; i < PIPES_SQUARE_CELLS; i++)
            join_patch(state, square[i], &size);
    }
    return size;
}

static void flip_patch(rivalry *state, size_t size) {
    for (size_t i = 0; i < size; i++)
        state->joints[state->patch[i]] ^= state->flipped[state->patch[i]];
}

/* Its arms all meet, so only the water's reach is in question. */
static lvl_status patch_wins(rivalry *state, size_t size, bool *wins) {
    *wins = state->board->kind == PIPES_LOOPS;
    if (*wins || state->floods++ >= FLOODS_PER_SOLVE)
        return LVL_OK;
    const int32_t wet = state->flow.wet_count;
    flip_patch(state, size);
    pipes_flood(state->board, state->joints, &state->flow);
    flip_patch(state, size);
    *wins = state->flow.wet_count == wet;
    state->flow.wet_count = wet;
    return budget_spend(state->request->work, (uint64_t)wet / CELLS_PER_UNIT);
}

/* Puts the cells of the flipped nodes in `patch`, each once. Returns their number. */
static size_t list_cells(rivalry *state) {
    size_t count = 0;
    for (size_t i = 0; i < state->cell_count; i++) {
        const int32_t cell = pipes_cell_of_node(state->lattice, state->cells[i]);
        if (!state->is_patched[cell])
            state->patch[count++] = cell;
        state->is_patched[cell] = true;
    }
    return count;
}

/* A rival may differ in several places that are each a rival alone, and those say more. */
static lvl_status add_patches(rivalry *state) {
    if (state->board->has_channels)
        return add_rival(state, state->patch, list_cells(state));
    bool has_added = false;
    for (size_t i = 0; i < state->cell_count && !pipes_has_spares(state->board->kind); i++) {
        const size_t size = gather_patch(state, state->cells[i]);
        bool wins = false;
        if (size > 0 && size < state->cell_count)
            TRY(patch_wins(state, size, &wins));
        if (wins)
            TRY(add_rival(state, state->patch, size));
        has_added = has_added || wins;
    }
    return has_added ? LVL_OK : add_rival(state, state->cells, state->cell_count);
}

static void flip(rivalry *state, pipes_side side) {
    if (state->flipped[side.cell] == 0)
        state->cells[state->cell_count++] = side.cell;
    state->flipped[side.cell] |= (uint8_t)(1U << side.direction);
}

static lvl_status add_answer(rivalry *state, const pipes_solved_region *region,
                             const pipes_region_answer *answer) {
    TRY(budget_spend(state->request->work, (uint64_t)region->edge_count * UNITS_PER_EDGE));
    size_t opened = 0;
    state->cell_count = 0;
    for (size_t i = 0; i < region->edge_count; i++) {
        const pipes_side edge = region->edges[i];
        const bool is_open = opened < answer->side_count &&
                             answer->sides[opened].cell == edge.cell &&
                             answer->sides[opened].direction == edge.direction;
        opened += is_open;
        if (is_open != pipes_opens(state->joints[edge.cell], edge.direction)) {
            flip(state, edge);
            flip(state, pipes_across(state->lattice, edge.cell, edge.direction));
        }
    }
    if (state->cell_count > 0)
        TRY(add_patches(state));
    for (size_t i = 0; i < state->cell_count; i++) {
        state->flipped[state->cells[i]] = 0;
        state->is_patched[pipes_cell_of_node(state->lattice, state->cells[i])] = false;
    }
    return LVL_OK;
}

static lvl_status start_rivalry(rivalry *state) {
    const fix_request *request = state->request;
    const size_t cells = (size_t)state->lattice->cell_count;
    state->flipped = ARENA_ARRAY(request->scratch, uint8_t, cells);
    state->is_patched = ARENA_ARRAY(request->scratch, bool, cells);
    state->cells = ARENA_ARRAY(request->scratch, int32_t, cells);
    state->patch = ARENA_ARRAY(request->scratch, int32_t, cells);
    if (!state->flipped || !state->is_patched || !state->cells || !state->patch)
        return LVL_ERROR_MEMORY;
    TRY(pipes_find_flow(state->board, request->intended->bytes, request->scratch, &state->flow));
    TRY(pipes_unfold_solution(state->board, state->lattice, request->intended->bytes,
                              request->scratch, &state->joints));
    return budget_spend(request->work, cells);
}

static lvl_status add_regions(rivalry *state, const pipes_solved_region *region) {
    for (; region; region = region->next) {
        if (!region->first->next)
            continue;
        if (!state->joints)
            TRY(start_rivalry(state));
        for (const pipes_region_answer *answer = region->first; answer; answer = answer->next)
            TRY(add_answer(state, region, answer));
    }
    return LVL_OK;
}

lvl_status pipes_find_rivals(const fix_request *request, fix_list made, fix_sink *groups) {
    const pipes_board *fixed = pipes_fixed(request->puzzle, made, request->scratch);
    if (!fixed)
        return LVL_ERROR_MEMORY;
    pipes_regional_result found;
    rivalry state = {request, request->puzzle, groups, .lattice = &found.lattice};
    lvl_status status = pipes_solve_by_region(fixed, ANSWERS_PER_REGION, request->work, &found);
    if (status == LVL_OK)
        status = add_regions(&state, found.regions);
    arena_free(&found.memory);
    return status;
}

static lvl_status is_unique(const pipes_board *board, budget *work, bool *unique) {
    search_result found = {0};
    TRY(pipes_solve(board, &(search_request){.wanted = 2, .work = work}, &found));
    *unique = found.count == 1;
    return LVL_OK;
}

/* A gap shows the player where no water goes, so a lost spare gives way to the first other piece
 * that lets no rival back in. */
static lvl_status refill(const fix_request *request, pipes_board *board, level_fix *removal) {
    const int32_t cell = removal->target[0];
    const pipes_board *original = request->puzzle;
    const pipes_piece old = pipes_piece_at(original, original->pieces, cell);
    const unsigned most = pipes_tile_sides(pipes_tile_of(board, cell));
    const unsigned arms = board->kind == PIPES_INLET_OUTLET ? 2 : PIPES_MAX_DIRECTIONS;
    for (unsigned piece = most - 1; piece > 0 && removal->values[0] == 0; piece--) {
        if (piece != pipes_least_facing(board, cell, (uint8_t)piece) ||
            piece == pipes_least_facing(board, cell, old) || bit_count(piece) > arms ||
            !pipes_can_spell(request, cell, piece, 0))
            continue;
        bool unique;
        board->pieces[cell] = (uint8_t)piece;
        TRY(is_unique(board, request->work, &unique));
        removal->values[0] = unique ? (int32_t)piece : 0;
    }
    board->pieces[cell] = (uint8_t)removal->values[0];
    return LVL_OK;
}

lvl_status pipes_soften(const fix_request *request, level_fix *made, size_t count) {
    pipes_board *board = pipes_fixed(request->puzzle, (fix_list){made, count}, request->scratch);
    if (!board)
        return LVL_ERROR_MEMORY;
    for (level_fix *item = made; item < made + count; item++)
        if (item->kind == PIPES_FIX_PIECE && pipes_piece_of_fix(*item) == 0)
            TRY(refill(request, board, item));
    return LVL_OK;
}
