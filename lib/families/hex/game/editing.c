#include "families/hex/game/editing.h"

#include "base/numbers.h"
#include "families/hex/draw/draw.h"

#include <string.h>

static bool is_on_board(const hex_game *game) {
    return game->queue_cursor < 0;
}

static int last_queue_ball(const hex_game *game) {
    return (int)game->level.queue_length * HEX_TRIPLE_SIZE - 1;
}

static game_effect move_cursor(hex_game *game, int right, int up) {
    const hex_board *board = &game->level.board;
    if (!is_on_board(game)) {
        game->queue_cursor =
            CLAMP(game->queue_cursor + right - up * HEX_TRIPLE_SIZE, 0, last_queue_ball(game));
        return GAME_LOOKED;
    }
    const int row = CLAMP(game->cursor.row + up, 0, board->height - 1);
    const int index = CLAMP(game->cursor.column / 2 + right, 0, hex_row_size(board, row) - 1);
    game->cursor = hex_cell_in_row(row, index);
    return GAME_LOOKED;
}

static game_effect paint_ball(hex_game *game, uint8_t colour) {
    const int ball = game->queue_cursor;
    if (is_on_board(game))
        hex_put(&game->level.board, game->cursor, colour);
    else if (colour != HEX_EMPTY)
        game->level.queue[ball / HEX_TRIPLE_SIZE].colours[ball % HEX_TRIPLE_SIZE] = colour;
    else
        return GAME_IGNORED;
    return GAME_CHANGED;
}

static game_effect add_triple(hex_game *game) {
    hex_level *level = &game->level;
    if (level->queue_length == HEX_MAX_QUEUE)
        return GAME_IGNORED;
    game->queue_cursor = last_queue_ball(game) + 1;
    level->queue[level->queue_length++] = (hex_triple){{1, 1, 1}};
    return GAME_CHANGED;
}

static game_effect remove_triple(hex_game *game) {
    if (game->level.queue_length == 0)
        return GAME_IGNORED;
    game->level.queue_length--;
    game->queue_cursor = MIN(game->queue_cursor, last_queue_ball(game));
    return GAME_CHANGED;
}

/* Steps through the simple goals that the level's colours and rules allow. */
static game_effect next_goal(hex_level *level) {
    hex_goal goals[HEX_COLOURS + HEX_SHAPES + 3] = {
        {.clear = HEX_ALL_COLOURS}, {.chain = 2}, {.chain = 3}};
    size_t count = 3;
    for (unsigned rest = hex_level_colours(level); rest != 0; rest &= rest - 1)
        goals[count++].clear = rest & -rest;
    for (unsigned rest = level->rules.shapes; rest != 0; rest &= rest - 1)
        goals[count++].shape = rest & -rest;
    size_t next = 0;
    for (size_t i = 0; i < count; i++)
        if (memcmp(&goals[i], &level->goal, sizeof level->goal) == 0)
            next = (i + 1) % count;
    level->goal = goals[next];
    return GAME_CHANGED;
}

static game_effect settle(hex_level *level) {
    hex_cascade play = {.board = level->board};
    hex_finish(level, &play);
    level->board = play.board;
    return GAME_CHANGED;
}

game_effect hex_edit_press(hex_game *game, uint32_t key) {
    uint8_t colour;
    switch (key) {
    case GAME_KEY_LEFT:
        return move_cursor(game, -1, 0);
    case GAME_KEY_RIGHT:
        return move_cursor(game, 1, 0);
    case GAME_KEY_UP:
        return move_cursor(game, 0, 1);
    case GAME_KEY_DOWN:
        return move_cursor(game, 0, -1);
    case '\t':
        game->queue_cursor = is_on_board(game) && game->level.queue_length > 0 ? 0 : -1;
        return GAME_LOOKED;
    case ' ':
        return paint_ball(game, HEX_EMPTY);
    case '+':
        return add_triple(game);
    case '-':
        return remove_triple(game);
    case 'o':
        return next_goal(&game->level);
    case 's':
        return settle(&game->level);
    case 't':
        game->level.ties = (game->level.ties + 1) % (HEX_TIES_RIGHT + 1);
        return GAME_CHANGED;
    default:
        return hex_colour_of(key, &colour) ? paint_ball(game, colour) : GAME_IGNORED;
    }
}

void hex_edit_draw(const hex_game *game, picture *drawing) {
    const hex_level *level = &game->level;
    hex_frame frame = {
        .board = level->board, .rows = level->board.height, .marking = HEX_MARK_CURSOR};
    if (is_on_board(game))
        hex_set_add(&frame.marked, game->cursor);
    panel_label(hex_frame_glyphs(drawing, &frame), "pile");
    const hex_queue_view queue = {level->queue, level->queue_length, 1, frame.rows,
                                  .cursor = game->queue_cursor};
    panel_label(hex_queue_glyphs(drawing, &queue), "queue");
    hex_caption_goal(drawing, level);
}
