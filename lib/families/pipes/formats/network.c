#include "families/pipes/formats/shared.h"

#include "base/numbers.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct arm_count {
    int32_t pieces;
    int32_t arms;
} arm_count;

static arm_count count_arms(const pipes_board *board) {
    const int32_t cells = pipes_cell_count(board);
    arm_count count = {0, 0};
    for (int32_t cell = 0; cell < cells; cell++) {
        count.pieces += board->pieces[cell] != 0;
        count.arms += (int32_t)bit_count(board->pieces[cell]);
    }
    return count;
}

bool pipes_has_arms_of_a_tree(const pipes_board *board) {
    const arm_count count = count_arms(board);
    return count.arms == 2 * (count.pieces - 1);
}

static void warn_unless_tree(const pipes_network_game *game, const pipes_board *board, position at,
                             lvl_diagnostics *problems) {
    if (game->has_cycles || pipes_has_arms_of_a_tree(board))
        return;
    const arm_count count = count_arms(board);
    report_warning(problems, at, "not-a-tree",
                   "the %" PRId32 " pieces have %" PRId32 " arms, not the %" PRId32
                   " of a tree, so %s may judge this board differently",
                   count.pieces, count.arms, 2 * (count.pieces - 1), game->name);
}

static int32_t middle_cell(const pipes_board *board) {
    return pipes_cell_at(board, (pipes_address){board->width / 2, board->height / 2, 0});
}

static bool can_bear_pump(const pipes_board *board, int32_t cell) {
    return board->pieces[cell] != 0 && !pipes_is_split(pipes_piece_at(board, board->pieces, cell));
}

lvl_status pipes_add_pump(pipes_board *board, position at, lvl_diagnostics *problems) {
    int32_t pump = middle_cell(board);
    if (!can_bear_pump(board, pump))
        for (pump = 0; pump < pipes_cell_count(board) && !can_bear_pump(board, pump);)
            pump++;
    if (pump == pipes_cell_count(board))
        return report_error(problems, at, "pipes-ends", "the board has no piece to put a pump on");
    /* A network's drain is no rule, and cannot share a cell with the pump. */
    board->marks[pump] = (uint8_t)((board->marks[pump] & ~PIPES_DRAIN) | PIPES_PUMP);
    return LVL_OK;
}

lvl_status pipes_import_network(const pipes_network_game *game, pipes_board *board, position at,
                                lvl_diagnostics *problems) {
    TRY(pipes_add_pump(board, at, problems));
    warn_unless_tree(game, board, at, problems);
    return LVL_OK;
}

static lvl_status report_losses(const pipes_network_game *game, const char *const *losses,
                                size_t count, position at, lvl_diagnostics *problems) {
    buffer words = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_separator(&words, i, count, "and");
        buffer_text(&words, losses[i]);
    }
    report(problems, LVL_SEVERITY_ERROR, at, "rules-lost",
           "the format of %s would lose the level's %s; write yaml or json", game->name,
           buffer_string(&words));
    const lvl_status status = words.failed ? LVL_ERROR_MEMORY : LVL_ERROR_INVALID;
    buffer_free(&words);
    return status;
}

lvl_status pipes_check_exportable(const pipes_network_game *game, const pipes_board *board,
                                  position at, lvl_diagnostics *problems) {
    const unsigned marks = pipes_marks_in_use(board);
    char grid[32];
    snprintf(grid, sizeof grid, "%s grid", pipes_grid_names[board->grid]);
    const struct {
        bool is_lost;
        const char *name;
    } rules[] = {
        {board->grid != PIPES_SQUARE && !game->has_other_grids, grid},
        {board->kind == PIPES_DRAINS, "kind (drains)"},
        {board->kind == PIPES_INLET_OUTLET, "kind (inlet-outlet)"},
        {board->kind == PIPES_LOOPS && !game->has_loops, "kind (loops)"},
        {board->leaks, "leaks"},
        {pipes_uses_channels(board), "separate channels"},
        {board->wrap && game->lacks_wrap, "wrap"},
        {pipes_count_marked(board, PIPES_PUMP) > 1, "several pumps"},
        {marks & PIPES_LOCKED, "locked pieces"},
        {marks & PIPES_WALLED && !game->has_walls, "walls"},
        {marks & PIPES_BIG, "big pieces"},
        {marks & PIPES_BLOCK, "blocks"},
    };
    const char *losses[COUNT_OF(rules)];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].is_lost)
            losses[count++] = rules[i].name;
    if (count > 0)
        return report_losses(game, losses, count, at, problems);
    if (game->has_central_source && board->pieces[middle_cell(board)] == 0)
        report_warning(problems, at, "blank-source",
                       "%s puts its source at " PIPES_CELL_FORMAT
                       ", which is blank ground, so the player will see no water",
                       game->name, PIPES_CELL_PLACE(board, middle_cell(board)));
    warn_unless_tree(game, board, at, problems);
    return LVL_OK;
}
