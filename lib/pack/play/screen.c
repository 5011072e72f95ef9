/* The screen: a heading, the board, its captions, a message and the keys. */
#include "base/numbers.h"
#include "pack/play/player.h"
#include "scene/canvas.h"
#include "scene/picture.h"

enum {
    GAP = 2,
    FEWEST_BOARD_ROWS = 5,
    /* Kept free even when empty, so that the board does not jump when a message comes. */
    MESSAGE_ROWS = 2,
    CURSOR_MARGIN = 4,
};

/* How much is written below the board. A small window gets less. */
typedef enum footer_detail {
    FOOTER_MESSAGE,
    FOOTER_CAPTIONS,
    FOOTER_KEYS,
} footer_detail;

static const char help_text[] = "u      undo\n"
                                "U      restart\n"
                                "h      hint\n"
                                "n N    next and previous level\n"
                                "e      switch between playing and editing\n"
                                "w      save the edits\n"
                                "q      quit\n"
                                "Page Up, Page Down, Home and End scroll a large board.";

/* Returns the row below the text. */
static int32_t write_lines(canvas *page, int32_t row, int32_t room, span text, ink colour) {
    return row + canvas_text(page, (point){0, row}, room, text, colour).height;
}

/* Returns the column for the next item. */
static int32_t write_item(canvas *page, int32_t column, const char *text, ink colour) {
    buffer safe = {0};
    buffer_printable(&safe, span_trim(span_of(text)));
    const box covered =
        canvas_text(page, (point){column, 0}, INT32_MAX, buffer_view(&safe), colour);
    buffer_free(&safe);
    return column + covered.width + GAP;
}

static void draw_heading(const lvl_player *player, canvas *page) {
    const stage *place = player_stage(player);
    buffer text = {0};
    int32_t column = 0;
    if (player->mode == GAME_EDITING)
        column = write_item(page, column, "EDITING", INK_HIGHLIGHT);
    if (editing_is_unsaved(player, player->stage_index))
        column = write_item(page, column, "unsaved", INK_LOSS);
    if (player->stage_count > 1) {
        buffer_format(&text, "%zu/%zu", player->stage_index + 1, player->stage_count);
        column = write_item(page, column, buffer_string(&text), place->won ? INK_GAIN : INK_MUTED);
    }
    column = write_item(page, column, place->current->id, INK_TEXT);
    if (place->current->title)
        column = write_item(page, column, place->current->title, INK_TEXT);
    if (place->current->difficulty > 0 && player->mode == GAME_PLAYING) {
        buffer_clear(&text);
        buffer_format(&text, "grade %u", place->current->difficulty);
        write_item(page, column, buffer_string(&text), INK_MUTED);
    }
    buffer_free(&text);
}

static span game_keys(const lvl_player *player) {
    const game_rules *rules = player_history(player)->rules;
    return span_of(player->mode == GAME_EDITING ? rules->edit_help : rules->play_help);
}

static span player_keys(const lvl_player *player) {
    if (player->mode == GAME_EDITING)
        return span_of("u undo  U restart  e play  w save  ? help  q quit");
    if (!player_stage(player)->current->puzzle)
        return span_of("u undo  U restart  h hint  ? help  q quit");
    return span_of(player->stage_count > 1
                       ? "u undo  U restart  h hint  n next  N previous  e edit  ? help  q quit"
                       : "u undo  U restart  h hint  e edit  ? help  q quit");
}

/* The verdict while editing, else how the game has ended. */
static span outcome(const lvl_player *player, ink *colour) {
    if (player->mode == GAME_EDITING) {
        const lvl_verdict verdict = player->draft.verdict;
        const bool passes = verdict == LVL_VERDICT_UNIQUE || verdict == LVL_VERDICT_NO_GOAL;
        *colour = passes ? INK_GAIN : INK_LOSS;
        return buffer_view(&player->draft.words);
    }
    const game_standing standing = player->playing.rules->standing(player->playing.game);
    *colour = standing == GAME_WON ? INK_GAIN : INK_LOSS;
    if (standing == GAME_WON && player->stage_index + 1 < player->stage_count)
        return span_of("You won! Press n for the next level.");
    if (standing == GAME_WON)
        return span_of("You won!");
    return span_of(standing == GAME_LOST ? "You lost. Press u to undo, or U to restart." : "");
}

/* Returns the row below it. */
static int32_t draw_footer(const lvl_player *player, const picture *drawing, footer_detail detail,
                           canvas *page, int32_t row, int32_t room) {
    if (detail >= FOOTER_CAPTIONS)
        row += canvas_captions(page, (point){0, row}, room, drawing).height;
    const int32_t first_message_row = row;
    ink colour;
    const span ending = outcome(player, &colour);
    row = write_lines(page, row, room, ending, colour);
    row = write_lines(page, row, room, buffer_view(&player->message), player->message_ink);
    if (detail < FOOTER_KEYS)
        return row;
    row = MAX(row, first_message_row + MESSAGE_ROWS);
    row = write_lines(page, row, room, game_keys(player), INK_MUTED);
    return write_lines(page, row, room, player_keys(player), INK_MUTED);
}

/* Where a window of `size` starts on a board of `whole`, having moved no more than it must. */
static int32_t follow(int32_t start, int32_t size, int32_t whole, const int32_t *focus) {
    const int32_t margin = MIN(CURSOR_MARGIN, (size - 1) / 2);
    if (focus)
        start = CLAMP(start, *focus + margin + 1 - size, *focus - margin);
    return CLAMP(start, 0, MAX(whole - size, 0));
}

static void draw_scroll_marks(const viewport *view, box board, canvas *page) {
    char marks[sizeof " more: <^v> "] = " more:      ";
    char *arrows = marks + sizeof " more:";
    arrows[0] = view->corner.x > 0 ? '<' : '.';
    arrows[1] = view->corner.y > 0 ? '^' : '.';
    arrows[2] = view->corner.y + view->size.y < board.height ? 'v' : '.';
    arrows[3] = view->corner.x + view->size.x < board.width ? '>' : '.';
    const span text = span_of(marks);
    canvas_text(page, (point){page->columns - (int32_t)text.size, 0}, INT32_MAX, text, INK_MUTED);
}

static void draw_board(viewport *view, const picture *drawing, box board, canvas *page,
                       int32_t first_row, int32_t rows) {
    const point focus = canvas_focus(page->columns, drawing);
    const bool follows = !view->scrolled_by_hand;
    view->size = (point){page->columns, rows};
    view->corner.x = follow(view->corner.x, view->size.x, board.width, follows ? &focus.x : NULL);
    view->corner.y = follow(view->corner.y, view->size.y, board.height, follows ? &focus.y : NULL);
    canvas window = *page;
    window.cells += (size_t)first_row * (size_t)page->columns;
    window.rows = rows;
    canvas_panels(&window, (point){-view->corner.x, -view->corner.y}, page->columns, drawing);
    if (board.width > view->size.x || board.height > view->size.y)
        draw_scroll_marks(view, board, page);
}

static void draw_game(lvl_player *player, const picture *drawing, canvas *page) {
    const int32_t room = page->columns;
    const box board = canvas_panels(&(canvas){0}, (point){0, 0}, room, drawing);
    footer_detail detail = FOOTER_KEYS;
    int32_t free_rows;
    for (;; detail--) {
        free_rows = page->rows - 1 - draw_footer(player, drawing, detail, &(canvas){0}, 0, room);
        if (detail == FOOTER_MESSAGE || free_rows >= MIN(board.height, FEWEST_BOARD_ROWS))
            break;
    }
    const int32_t padding = free_rows >= board.height + 2 * GAP ? 1 : 0;
    const int32_t board_rows = CLAMP(free_rows, 0, board.height);
    draw_heading(player, page);
    draw_board(&player->view, drawing, board, page, 1 + padding, board_rows);
    draw_footer(player, drawing, detail, page, 1 + board_rows + 2 * padding, room);
}

static void draw_help(const lvl_player *player, canvas *page) {
    const game_rules *rules = player_history(player)->rules;
    const int32_t room = page->columns;
    int32_t row = write_lines(page, 0, room, span_of("Playing"), INK_GOAL);
    row = write_lines(page, row, room, span_of(rules->play_help), INK_TEXT);
    row = write_lines(page, row + 1, room, span_of("Editing"), INK_GOAL);
    row = write_lines(page, row, room, span_of(rules->edit_help), INK_TEXT);
    row = write_lines(page, row + 1, room, span_of("Always"), INK_GOAL);
    row = write_lines(page, row, room, span_of(help_text), INK_TEXT);
    write_lines(page, row + 1, room, span_of("Press any key to go back."), INK_MUTED);
}

static lvl_status draw_page(lvl_player *player, canvas *page) {
    if (player->shows_help) {
        draw_help(player, page);
        return LVL_OK;
    }
    const history *past = player_history(player);
    picture *drawing = picture_new(MEDIUM_GLYPHS);
    if (drawing)
        past->rules->draw(past->game, drawing);
    const lvl_status status = picture_status(drawing);
    if (status == LVL_OK)
        draw_game(player, drawing, page);
    picture_free(drawing);
    return status;
}

static lvl_screen_cell screen_cell_of(canvas_cell cell, bool unicode) {
    lvl_screen_cell shown = {cell.character, cell.colour, cell.marked};
    if (cell.character == 0)
        shown.character = ' ';
    else if (cell.character == CANVAS_CONTINUED)
        shown.character = unicode ? 0 : ' ';
    else if (cell.character > '~' && !unicode)
        shown.character = '?';
    return shown;
}

lvl_status lvl_player_draw(lvl_player *player, lvl_screen_cell *cells, uint16_t columns,
                           uint16_t rows, bool unicode) {
    const size_t count = (size_t)columns * rows;
    canvas page;
    lvl_status status = canvas_init(&page, columns, rows, unicode);
    if (status == LVL_OK && count > 0)
        status = draw_page(player, &page);
    for (size_t i = 0; i < count && status == LVL_OK; i++)
        cells[i] = screen_cell_of(page.cells[i], unicode);
    canvas_free(&page);
    return status;
}
