/* What a board shows a player, and how few turns win it. */
#include "base/numbers.h"
#include "families/pipes/grade/grade.h"
#include "families/pipes/rules/judge.h"
#include "families/pipes/solver/solver.h"

const char *const pipes_feature_names[] = {PIPES_FEATURE_NAMES, NULL};

lvl_status pipes_solve_without(const pipes_board *board, pipes_feature kind, budget *work,
                               arena *memory, search_result *found) {
    pipes_board *bare = pipes_blank_board(memory, board);
    if (!bare)
        return LVL_ERROR_MEMORY;
    pipes_copy_cells(bare, board);
    const uint8_t mark = kind == PIPES_TEACHES_WALLS ? PIPES_WALLED : PIPES_LOCKED;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        bare->marks[cell] &= (uint8_t)~mark;
    const search_request request = {
        .wanted = 2, .listed = 2, .work = work, .jobs = 1, .memory = memory};
    *found = (search_result){0};
    return pipes_solve(bare, &request, found);
}

static bool crosses_rim(const pipes_board *board, int32_t cell, unsigned side) {
    const pipes_spot next =
        pipes_spot_beyond(pipes_tiling_of(board), pipes_spot_of(board, cell), side);
    const int32_t column = pipes_address_on(board, next).x;
    return next.down < 0 || next.down >= board->height || column < 0 || column >= board->width;
}

static bool shows_feature(const pipes_board *board, solution answer, pipes_feature feature,
                          int32_t cell, uint8_t joints) {
    if (feature == PIPES_TEACHES_CHANNELS)
        return pipes_is_split(
            pipes_wet_part(board, pipes_piece_at(board, answer.bytes, cell), joints));
    for (unsigned sides = joints; sides != 0; sides &= sides - 1)
        if (crosses_rim(board, cell, lowest_bit(sides)))
            return true;
    return false;
}

static lvl_status check_feature(const pipes_board *board, solution answer, pipes_feature feature,
                                budget *work, arena *memory, buffer *fault) {
    if (feature == PIPES_TEACHES_WALLS || feature == PIPES_TEACHES_LOCKS) {
        const unsigned mark = feature == PIPES_TEACHES_WALLS ? PIPES_WALLED : PIPES_LOCKED;
        if (!(pipes_marks_in_use(board) & mark)) {
            buffer_text(fault, "it has none");
            return LVL_OK;
        }
        search_result found;
        TRY(pipes_solve_without(board, feature, work, memory, &found));
        if (found.count < 2)
            buffer_text(fault, "without them it still has one solution");
        return LVL_OK;
    }
    uint8_t *joints;
    TRY(pipes_find_route(board, answer.bytes, memory, &joints));
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        if (shows_feature(board, answer, feature, cell, joints[cell]))
            return LVL_OK;
    buffer_text(fault, feature == PIPES_TEACHES_WRAP
                           ? "no wet pipe of the solution crosses the rim"
                           : "the solution wets no two channels of one piece");
    return LVL_OK;
}

lvl_status pipes_check_feature(const void *puzzle, solution answer, size_t feature, budget *work,
                               buffer *fault) {
    arena scratch = {0};
    const lvl_status status =
        check_feature(puzzle, answer, (pipes_feature)feature, work, &scratch, fault);
    arena_free(&scratch);
    return status;
}

/* Par */

unsigned pipes_par_of_cell(const pipes_board *board, int32_t cell, const uint8_t *from,
                           const uint8_t *to, uint8_t joints) {
    if (board->marks[cell] & (PIPES_BIG | PIPES_BLOCK))
        return (unsigned)MIN(pipes_turns_between(board, cell, from, to),
                             pipes_turns_between(board, cell, to, from));
    if (joints == 0 || board->marks[cell] & PIPES_IN_SQUARE)
        return 0;
    const unsigned sides = pipes_side_count(board, cell);
    const pipes_piece start = pipes_piece_at(board, from, cell);
    const pipes_piece wanted = pipes_wet_part(board, pipes_piece_at(board, to, cell), joints);
    const unsigned turns = pipes_nearest_turns_to_hold(board, cell, start, wanted);
    return MIN(turns, sides - turns);
}

/* A spare cannot spoil a solution, so it is never turned. */
lvl_status pipes_par(const void *puzzle, solution answer, uint64_t *moves) {
    const pipes_board *board = puzzle;
    arena scratch = {0};
    uint8_t *joints;
    const lvl_status status = pipes_find_route(board, answer.bytes, &scratch, &joints);
    *moves = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(board) && status == LVL_OK; cell++)
        *moves += pipes_par_of_cell(board, cell, board->pieces, answer.bytes, joints[cell]);
    arena_free(&scratch);
    return status;
}
