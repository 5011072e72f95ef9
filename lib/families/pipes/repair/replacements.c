/* Replacing pieces, for a board that has no solution or cannot keep its intended one. */
#include "families/pipes/repair/repair.h"
#include "families/pipes/rules/judge.h"
#include "families/pipes/solver/rings.h"
#include "families/pipes/solver/solver.h"

enum {
    ANSWERS_PER_REGION = 8,
    EDGES_TO_SUGGEST_AT = 8,
    SLIP_REACH = 2, /* how far from where it shows a wrong piece is looked for */
    BLANK_COST = 4, /* on top of one for each arm that comes or goes */
};

#define UNSOLVABLE_FAULTS (UINT64_C(1) << 32)

static bool faces_as_given(const pipes_board *board, int32_t cell) {
    return board->marks[cell] & (PIPES_LOCKED | PIPES_IN_SQUARE);
}

static bool may_become(const fix_request *request, int32_t cell, pipes_piece piece) {
    const pipes_board *board = request->puzzle;
    const pipes_piece old = pipes_piece_at(board, board->pieces, cell);
    const bool is_end = board->marks[cell] & (PIPES_PUMP | PIPES_DRAIN);
    if (is_end && (piece == 0 || (board->kind == PIPES_INLET_OUTLET && bit_count(piece) > 1)))
        return false;
    if (pipes_is_split(piece) && (is_end || board->marks[cell] & PIPES_IN_SQUARE))
        return false;
    if (faces_as_given(board, cell)
            ? piece == old
            : pipes_least_facing(board, cell, piece) == pipes_least_facing(board, cell, old))
        return false;
    return !pipes_is_protected(request, cell) && pipes_can_spell(request, cell, piece, 0);
}

static level_fix replacement(const pipes_board *board, int32_t cell, pipes_piece piece) {
    const pipes_piece old = pipes_piece_at(board, board->pieces, cell);
    const unsigned sides = pipes_side_count(board, cell);
    unsigned arms = bit_count(pipes_arms(piece) ^ board->pieces[cell]);
    for (unsigned turns = 1; turns < sides && !faces_as_given(board, cell); turns++)
        arms = MIN(arms,
                   bit_count(pipes_rotate(pipes_arms(piece), turns, sides) ^ board->pieces[cell]));
    const unsigned extra =
        piece == 0 || old == 0 ? BLANK_COST : pipes_is_split(piece) || pipes_is_split(old);
    return pipes_fix_with(PIPES_FIX_PIECE, cell, piece, arms + extra);
}

typedef struct offer {
    const fix_request *request;
    fix_sink *sink;
    bool groups_each;
    bool is_last;
    bool has_odd_arms;
} offer;

static offer offer_of(const fix_request *request, fix_sink *sink) {
    const pipes_board *board = request->puzzle;
    unsigned arms = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        arms += bit_count(board->pieces[cell]);
    return (offer){request, sink, .has_odd_arms = arms % 2 != 0};
}

/* Without spares every arm meets another, so the last fix must leave an even number. */
static void offer_piece(const offer *list, int32_t cell, pipes_piece piece) {
    const pipes_board *board = list->request->puzzle;
    const bool stays_odd =
        bit_count(pipes_arms(piece) ^ board->pieces[cell]) % 2 != list->has_odd_arms;
    if ((list->is_last && stays_odd && !pipes_has_spares(board->kind)) ||
        (!faces_as_given(board, cell) && piece != pipes_least_facing(board, cell, piece)) ||
        !may_become(list->request, cell, piece))
        return;
    list->sink->add(list->sink, replacement(board, cell, piece));
    if (list->groups_each)
        list->sink->end_group(list->sink, NULL);
}

/* Each with one channel, and on a board with channels, each crossover and double bend. */
static void offer_pieces(const offer *list, int32_t cell) {
    const pipes_board *board = list->request->puzzle;
    const unsigned most = pipes_tile_sides(pipes_tile_of(board, cell));
    for (unsigned first = 0; first <= most; first++) {
        offer_piece(list, cell, first);
        for (unsigned second = first + 1;
             board->has_channels && bit_count(first) == 2 && second <= most; second++)
            if (bit_count(second) == 2 && !(first & second))
                offer_piece(list, cell, second << 8 | first);
    }
}

static lvl_status offer_everywhere(const offer *list) {
    const pipes_board *board = list->request->puzzle;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        TRY(budget_spend(list->request->work, (uint64_t)2 << pipes_side_count(board, cell)));
        offer_pieces(list, cell);
    }
    return LVL_OK;
}

/* A solution that stays uses none of the new pieces, and to lose a spare is a narrowing. */
lvl_status pipes_list_replacements(const fix_request *request, size_t fixes_left, fix_sink *group) {
    if (request->intended)
        return LVL_OK;
    offer list = offer_of(request, group);
    list.is_last = fixes_left == 1;
    return offer_everywhere(&list);
}

/* Suggestions */

/* It recurses `reach` times. The search passes over what is suggested twice. */
static void offer_around(const offer *list, int32_t cell, unsigned reach) {
    const pipes_board *board = list->request->puzzle;
    offer_pieces(list, cell);
    for (unsigned side = 0; reach > 0 && side < pipes_side_count(board, cell); side++)
        if (pipes_neighbour(board, cell, side) != PIPES_NO_CELL)
            offer_around(list, pipes_neighbour(board, cell, side), reach - 1);
}

static void offer_drawing(const offer *list, const uint8_t *pieces) {
    const pipes_board *board = list->request->puzzle;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        if (may_become(list->request, cell, pieces[cell]))
            list->sink->add(list->sink, replacement(board, cell, pieces[cell]));
    list->sink->end_group(list->sink, NULL);
}

static lvl_status suggest_for_unsolvable(offer *list) {
    const fix_request *request = list->request;
    const uint8_t *mended;
    TRY(pipes_mend_drawing(request, &mended));
    if (mended)
        offer_drawing(list, mended);
    pipes_slips slips;
    TRY(pipes_find_slips(request, &slips));
    if (slips.count > 0)
        offer_around(list, slips.first, SLIP_REACH);
    list->is_last = true;
    return slips.count == 0 && !mended ? offer_everywhere(list) : LVL_OK;
}

/* The solution to stay near: what the designer meant, with the new pieces as they were put in. */
static lvl_status find_model(const fix_request *request, const uint8_t **model) {
    const pipes_board *board = request->puzzle;
    const size_t size = pipes_pieces_size(board);
    uint8_t *pieces = arena_copy(request->scratch, board->pieces, size, 1);
    if (!pieces)
        return LVL_ERROR_MEMORY;
    for (int32_t cell = 0; request->wished && cell < pipes_cell_count(board); cell++) {
        const pipes_piece wished = pipes_piece_at(board, request->wished->bytes, cell);
        if (board->marks[cell] & PIPES_IN_SQUARE ||
            pipes_least_facing(board, cell, wished) ==
                pipes_least_facing(board, cell, pipes_piece_at(board, pieces, cell)))
            pipes_put_piece(board, pieces, cell, wished);
    }
    bool wins;
    TRY(pipes_judge(board, &(solution){pieces, size}, request->work, &wins, NULL));
    const search_request asked = {
        .wanted = 1, .listed = 1, .work = request->work, .memory = request->scratch};
    search_result found = {0};
    if (!wins)
        TRY(pipes_solve(board, &asked, &found));
    *model = wins ? pieces : found.solutions[0].bytes;
    return LVL_OK;
}

/* Making or breaking a joint of a solution leaves its arms matched, and spoils its rivals there. */
static void offer_joints(const offer *list, const uint8_t *model, int32_t cell) {
    const pipes_board *board = list->request->puzzle;
    for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
        const int32_t other = pipes_reachable_neighbour(board, cell, side);
        if (other == PIPES_NO_CELL || (board->marks[cell] | board->marks[other]) & PIPES_IN_SQUARE)
            continue;
        const uint8_t own = (uint8_t)(model[cell] ^ 1U << side);
        const uint8_t theirs = (uint8_t)(model[other] ^ 1U << pipes_back(board, cell, side));
        if (!may_become(list->request, cell, own) || !may_become(list->request, other, theirs))
            continue;
        list->sink->add(list->sink, replacement(board, cell, own));
        list->sink->add(list->sink, replacement(board, other, theirs));
        list->sink->end_group(list->sink, NULL);
    }
}

static bool has_side(const pipes_region_answer *answer, pipes_side side) {
    for (size_t i = 0; i < answer->side_count; i++)
        if (answer->sides[i].cell == side.cell && answer->sides[i].direction == side.direction)
            return true;
    return false;
}

static lvl_status suggest_for_region(offer *list, const pipes_lattice *lattice,
                                     const pipes_solved_region *region) {
    const pipes_region_answer *answer = region->first;
    const uint8_t *model;
    TRY(find_model(list->request, &model));
    list->is_last = true;
    size_t edges = 0;
    for (size_t i = 0; i < region->edge_count && edges < EDGES_TO_SUGGEST_AT; i++) {
        const pipes_side edge = region->edges[i];
        TRY(budget_spend(list->request->work, 1 + answer->side_count / 4));
        if (has_side(answer, edge) == has_side(answer->next, edge))
            continue;
        edges++;
        const int32_t ends[] = {edge.cell, pipes_step(lattice, edge.cell, edge.direction)};
        for (size_t end = 0; end < COUNT_OF(ends); end++) {
            offer_pieces(list, pipes_cell_of_node(lattice, ends[end]));
            offer_joints(list, model, pipes_cell_of_node(lattice, ends[end]));
        }
    }
    return LVL_OK;
}

lvl_status pipes_suggest_replacements(const fix_request *request, fix_sink *groups) {
    if (request->intended)
        return LVL_OK;
    offer list = offer_of(request, groups);
    list.groups_each = true;
    pipes_regional_result found;
    lvl_status status = pipes_solve_by_region(request->puzzle, 2, request->work, &found);
    const pipes_solved_region *region = found.is_solvable ? found.regions : NULL;
    while (status == LVL_OK && region && !region->first->next)
        region = region->next;
    if (status == LVL_OK && region)
        status = suggest_for_region(&list, &found.lattice, region);
    if (status == LVL_OK && !found.is_solvable)
        status = suggest_for_unsolvable(&list);
    arena_free(&found.memory);
    return status;
}

/* The regions' other solutions are added up and not multiplied, so that each region counts alike.
 */
lvl_status pipes_count_faults(const fix_request *request, uint64_t most, uint64_t *faults) {
    pipes_regional_result found;
    const lvl_status status =
        pipes_solve_by_region(request->puzzle, ANSWERS_PER_REGION, request->work, &found);
    *faults = 0;
    for (const pipes_solved_region *region = found.regions; region; region = region->next)
        for (const pipes_region_answer *answer = region->first; answer; answer = answer->next)
            *faults += answer->next != NULL;
    arena_free(&found.memory);
    if (status != LVL_OK || found.is_solvable)
        return status;
    pipes_slips slips = {0};
    if (most >= UNSOLVABLE_FAULTS)
        TRY(pipes_find_slips(request, &slips));
    *faults = UNSOLVABLE_FAULTS + slips.count;
    return LVL_OK;
}
