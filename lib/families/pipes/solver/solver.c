/* Deduce what can be deduced, search each region of the rest, and multiply. */
#include "families/pipes/solver/solver.h"
#include "families/pipes/rules/judge.h"

#include "base/numbers.h"
#include "families/pipes/solver/deduction.h"
#include "families/pipes/solver/search.h"
#include "families/pipes/solver/trials.h"

#include <string.h>

enum {
    /* With fewer pending cells than this, searching at once is quicker than looking ahead. */
    LOOK_AHEAD_CELLS = 256,
    /* And with fewer than this, it is quicker than counting. */
    COUNTING_CELLS = 24,
    UNITS_PER_REGION = 60,
    UNITS_PER_MEMBER = 12,
};

static const pipes_search_limits usual = {
    .first_restart = 128, .before_matching = 32, .first_turn = 500, .longest_jump = 64};

typedef struct solver {
    const pipes_board *board;
    const search_request *request;
    const pipes_search_limits *limits;
    pipes_search_tally *tally;
    arena scratch;
    pipes_board nodes;
    pipes_lattice lattice;
    pipes_deduction state;
    pipes_solved_region *regions;
    bool is_by_region; /* each region is searched for all that is wanted, and keeps its edges */
} solver;

static pipes_region_answer *copy_answer(const pipes_search *search, arena *memory) {
    const pipes_problem *problem = search->problem;
    size_t open = 0;
    for (int32_t edge = 0; edge < problem->edge_count; edge++)
        open += pipes_search_is_open(search, edge);
    pipes_region_answer *answer = ARENA_NEW(memory, pipes_region_answer);
    pipes_side *sides = ARENA_ARRAY(memory, pipes_side, open);
    if (!answer || !sides)
        return NULL;
    answer->sides = sides;
    for (int32_t edge = 0; edge < problem->edge_count; edge++) {
        if (pipes_search_is_open(search, edge))
            sides[answer->side_count++] = problem->sides[edge];
    }
    return answer;
}

static lvl_status count_answers(solver *solving, pipes_search *search, uint64_t wanted,
                                uint64_t *count) {
    pipes_solved_region *region = ARENA_NEW(&solving->scratch, pipes_solved_region);
    if (!region)
        return LVL_ERROR_MEMORY;
    region->next = solving->regions;
    solving->regions = region;
    if (solving->is_by_region) {
        region->edge_count = (size_t)search->problem->edge_count;
        region->edges = arena_copy(&solving->scratch, search->problem->sides, region->edge_count,
                                   sizeof(pipes_side));
        if (!region->edges)
            return LVL_ERROR_MEMORY;
    }
    pipes_region_answer **last = &region->first;
    while (*count < wanted) {
        bool found;
        TRY(pipes_search_next(search, solving->request->work, &found));
        if (!found)
            break;
        if (*count < solving->request->listed) {
            TRY(budget_surcharge(solving->request->work,
                                 (uint64_t)search->problem->edge_count / 2));
            *last = copy_answer(search, &solving->scratch);
            if (!*last)
                return LVL_ERROR_MEMORY;
            last = &(*last)->next;
            region->current = region->first;
        }
        ++*count;
    }
    return LVL_OK;
}

static lvl_status solve_region(solver *solving, const pipes_regions *regions, int32_t region,
                               pipes_member_role *roles, uint64_t wanted, uint64_t *count) {
    arena memory = {0};
    pipes_problem problem;
    pipes_search search = {0};
    lvl_status status = pipes_problem_init(&problem, regions, region, roles, &memory);
    if (status == LVL_OK)
        status = pipes_search_init(&search, &problem, solving->limits, &memory);
    if (status == LVL_OK)
        status = count_answers(solving, &search, wanted, count);
    solving->tally->restarts += search.restarts;
    solving->tally->clearings += search.nogoods.clearings;
    solving->tally->matchings += search.matching.pairing.problem != NULL;
    pipes_search_free(&search);
    arena_free(&memory);
    return status;
}

/* `count` is set only once every region has a solution. */
static lvl_status solve_regions(solver *solving, const pipes_regions *regions, uint64_t *count) {
    const int32_t members = (int32_t)solving->state.pending_count;
    pipes_member_role *roles = ARENA_ARRAY(&solving->scratch, pipes_member_role, (size_t)members);
    if (!roles)
        return LVL_ERROR_MEMORY;
    const uint64_t wanted = solving->request->wanted;
    uint64_t product = 1;
    lvl_status status = LVL_OK;
    for (int32_t member = 0; member < members && product > 0; member++) {
        if (regions->members[member].region != member)
            continue;
        TRY(status);
        TRY(budget_surcharge(solving->request->work, UNITS_PER_REGION));
        uint64_t found = 0;
        const uint64_t needed = solving->is_by_region ? wanted : (wanted - 1) / product + 1;
        status = solve_region(solving, regions, member, roles, needed, &found);
        product = saturating_multiply(product, found);
    }
    *count = MIN(product, wanted);
    return status;
}

static lvl_status count_solutions(solver *solving, uint64_t *count) {
    pipes_deduction *state = &solving->state;
    budget *work = solving->request->work;
    TRY(pipes_unfold(solving->board, &solving->scratch, &solving->nodes, &solving->lattice));
    TRY(pipes_deduction_init(state, &solving->lattice, &solving->scratch));
    bool consistent = pipes_deduction_load(state, &solving->nodes) && pipes_deduce(state);
    if (consistent && pipes_has_spares(solving->board->kind) && state->pending_count > 0) {
        TRY(pipes_deduction_allow_trials(state, &solving->scratch));
        TRY(pipes_follow_water(state, &solving->nodes, work, &consistent));
    }
    if (consistent && state->pending_count >= LOOK_AHEAD_CELLS) {
        TRY(pipes_deduction_allow_trials(state, &solving->scratch));
        TRY(pipes_look_ahead(state, work, &consistent));
    }
    bool miscounts = false;
    if (consistent && state->pending_count >= COUNTING_CELLS)
        TRY(pipes_find_failed_count(state, &solving->nodes, NULL, &miscounts));
    TRY(pipes_deduction_charge(state, work));
    if (!consistent || miscounts)
        return LVL_OK;
    TRY(budget_surcharge(work, UNITS_PER_MEMBER * (uint64_t)state->pending_count));
    pipes_regions regions;
    TRY(pipes_find_regions(&regions, state, &solving->scratch));
    return regions.has_stranded_piece ? LVL_OK : solve_regions(solving, &regions, count);
}

/* By node, the open sides of the regions' current answers. */
static void combine(const solver *solving, uint8_t *pieces) {
    const pipes_lattice *lattice = &solving->lattice;
    for (int32_t cell = 0; cell < lattice->cell_count; cell++)
        pieces[cell] = (uint8_t)pipes_open_sides(&solving->state.cells[cell]);
    for (const pipes_solved_region *region = solving->regions; region; region = region->next) {
        for (size_t i = 0; i < region->current->side_count; i++) {
            const pipes_side side = region->current->sides[i];
            const pipes_side back = pipes_across(lattice, side.cell, side.direction);
            pieces[side.cell] |= (uint8_t)(1U << side.direction);
            pieces[back.cell] |= (uint8_t)(1U << back.direction);
        }
    }
}

/* Turns each piece no further, either way, than it takes to make its joints. A board that leaks may
 * hold several routes, so its par could not be told from facings that are further off. */
static void face_pieces(const solver *solving, const uint8_t *joints, uint8_t *pieces) {
    const pipes_board *board = solving->board;
    const int32_t cells = pipes_cell_count(board);
    memcpy(pieces, joints, (size_t)cells);
    if (!pipes_has_spares(board->kind) && !board->has_channels)
        return;
    for (int32_t cell = 0; cell < cells; cell++) {
        if (!board->leaks && !pipes_place_of(&solving->lattice, cell)->is_port) {
            pieces[cell] = joints[cell] != 0 || !pipes_has_spares(board->kind)
                               ? joints[cell]
                               : board->pieces[cell];
            continue;
        }
        const pipes_piece wet = pipes_fold_piece(&solving->lattice, cell, joints);
        const pipes_piece piece = pipes_piece_at(board, board->pieces, cell);
        const unsigned turns = pipes_nearest_turns_to_hold(board, cell, piece, wet);
        pipes_put_piece(board, pieces, cell,
                        pipes_rotate_piece(piece, turns, pipes_side_count(board, cell)));
    }
}

/* Like an odometer, with a region for each wheel. */
static void next_combination(pipes_solved_region *region) {
    for (; region && !region->current->next; region = region->next)
        region->current = region->first;
    if (region)
        region->current = region->current->next;
}

static lvl_status list_solutions(solver *solving, search_result *result) {
    const size_t count = (size_t)MIN(result->count, solving->request->listed);
    const size_t size = pipes_pieces_size(solving->board);
    uint8_t *joints = ARENA_ARRAY(&solving->scratch, uint8_t, (size_t)solving->lattice.cell_count);
    solution *solutions = ARENA_ARRAY(solving->request->memory, solution, count);
    if (!joints || !solutions)
        return LVL_ERROR_MEMORY;
    result->solutions = solutions;
    while (result->solution_count < count) {
        uint8_t *pieces = ARENA_ARRAY(solving->request->memory, uint8_t, size);
        if (!pieces)
            return LVL_ERROR_MEMORY;
        combine(solving, joints);
        face_pieces(solving, joints, pieces);
        next_combination(solving->regions);
        solutions[result->solution_count++] = (solution){pieces, size};
    }
    return LVL_OK;
}

lvl_status pipes_solve_within(const pipes_board *board, const search_request *request,
                              const pipes_search_limits *limits, pipes_search_tally *tally,
                              search_result *result) {
    solver solving = {.board = board, .request = request, .limits = limits, .tally = tally};
    lvl_status status = count_solutions(&solving, &result->count);
    if (status != LVL_ERROR_MEMORY && result->count > 0 && request->listed > 0 &&
        list_solutions(&solving, result) != LVL_OK)
        status = LVL_ERROR_MEMORY;
    arena_free(&solving.scratch);
    return status;
}

lvl_status pipes_solve(const pipes_board *board, const search_request *request,
                       search_result *result) {
    return pipes_solve_within(board, request, &usual, &(pipes_search_tally){0}, result);
}

lvl_status pipes_solve_by_region(const pipes_board *board, size_t per_region, budget *work,
                                 pipes_regional_result *result) {
    const search_request request = {.wanted = per_region, .listed = per_region, .work = work};
    solver solving = {.board = board,
                      .request = &request,
                      .limits = &usual,
                      .tally = &(pipes_search_tally){0},
                      .is_by_region = true};
    uint64_t count = 0;
    const lvl_status status = count_solutions(&solving, &count);
    *result = (pipes_regional_result){count > 0, solving.lattice, solving.regions, solving.scratch};
    return status;
}
