/* Laying out the screen: the board, scrolled to its cursor, and the words around it. */
#include "base/numbers.h"
#include "play/legend.h"
#include "scene/picture.h"

enum {
    HEADING_ROWS = 1,
    USUAL_LEGEND_ROWS = 11,
    SIDE_GAP = 3,
    NARROWEST_SIDE = 28,
    FEWEST_BOARD_ROWS = 5,
    /* Kept free even when empty, so that the board does not jump when a message comes. */
    NEWS_ROWS = 2,
    CURSOR_MARGIN = 4,
};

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

/* For a board that needs all the height there is. */
static void draw_side_by_side(lvl_player *player, const picture *drawing, box board, canvas *page) {
    const int32_t key_rows = legend_keys(player, &(canvas){0}, (point){0, 0}, page->columns);
    const int32_t rows = CLAMP(page->rows - HEADING_ROWS - key_rows, 0, board.height);
    draw_board(&player->view, drawing, board, page, HEADING_ROWS, rows);
    legend_keys(player, page, (point){0, HEADING_ROWS + rows}, page->columns);

    canvas side = *page;
    side.rows = HEADING_ROWS + rows;
    point at = {board.width + SIDE_GAP, HEADING_ROWS + 1};
    const int32_t room = page->columns - at.x;
    const int32_t news_rows = legend_news(player, &(canvas){0}, at, room);
    side.rows -= news_rows;
    at.y += canvas_captions(&side, at, room, drawing).height + 1;
    at.y = MAX(MIN(at.y, side.rows), HEADING_ROWS);
    legend_news(player, page, at, room);
}

/* A small window drops the keys first, and then the captions. */
static void draw_stacked(lvl_player *player, const picture *drawing, box board, canvas *page) {
    canvas measure = {0};
    const point origin = {0, 0};
    const int32_t room = page->columns;
    const int32_t caption_rows = canvas_captions(&measure, origin, room, drawing).height;
    const int32_t key_rows = legend_keys(player, &measure, origin, room);
    const int32_t news_rows = legend_news(player, &measure, origin, room);
    const int32_t kept_news_rows = MAX(news_rows, NEWS_ROWS);
    const int32_t fewest_rows = MIN(board.height, FEWEST_BOARD_ROWS);

    int32_t free_rows = page->rows - HEADING_ROWS - kept_news_rows;
    const bool shows_captions = free_rows - caption_rows >= fewest_rows;
    free_rows -= shows_captions ? caption_rows : 0;
    const bool shows_keys = free_rows - key_rows >= fewest_rows;
    free_rows -= shows_keys ? key_rows : 0;
    const int32_t padding = page->rows - board.height > USUAL_LEGEND_ROWS + 2 ? 1 : 0;
    const int32_t rows = CLAMP(free_rows - 2 * padding, 0, board.height);
    draw_board(&player->view, drawing, board, page, HEADING_ROWS + padding, rows);

    point at = {0, HEADING_ROWS + rows + 2 * padding};
    if (shows_captions)
        at.y += canvas_captions(page, at, room, drawing).height;
    legend_news(player, page, at, room);
    at.y += kept_news_rows;
    if (shows_keys)
        legend_keys(player, page, at, room);
}

/* The layout goes by the board alone, so that it does not change with each message. */
static void draw_game(lvl_player *player, const picture *drawing, canvas *page) {
    const box board = canvas_panels(&(canvas){0}, (point){0, 0}, page->columns, drawing);
    const bool is_tall = board.height + USUAL_LEGEND_ROWS > page->rows;
    const bool has_side = board.width + SIDE_GAP + NARROWEST_SIDE <= page->columns;
    legend_heading(player, page);
    if (is_tall && has_side && page->rows > USUAL_LEGEND_ROWS)
        draw_side_by_side(player, drawing, board, page);
    else
        draw_stacked(player, drawing, board, page);
}

static lvl_status draw_page(lvl_player *player, canvas *page) {
    if (player->shows_help) {
        legend_help(player, page);
        return LVL_OK;
    }
    const lvl_game *game = player_game(player);
    picture *drawing = picture_new(MEDIUM_GLYPHS);
    if (drawing)
        game->rules->draw(game->state, drawing);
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
