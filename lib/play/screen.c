/* The screen: the board, scrolled to its cursor, and the words around it. Functions that take `at`
 * and `room` draw there, wrapped, and return the rows that they used. */
#include "base/numbers.h"
#include "families/families.h"
#include "play/player.h"
#include "scene/canvas.h"
#include "scene/picture.h"

#include <string.h>

/* Between the items of a list of keys. */
#define KEY_SEPARATOR "  "

enum {
    GAP = sizeof KEY_SEPARATOR - 1,
    HEADING_ROWS = 1,
    USUAL_TEXT_ROWS = 11,
    SIDE_GAP = 3,
    NARROWEST_SIDE = 28,
    FEWEST_BOARD_ROWS = 5,
    /* Kept free even when empty, so that the board does not jump when a message comes. */
    NEWS_ROWS = 2,
    CURSOR_MARGIN = 4,
};

static const char help_text[] =
    "u      undo\n"
    "U      restart\n"
    "v V    set a checkpoint, and return to it\n"
    "h      hint\n"
    "n N    next and previous level\n"
    "e      switch between playing and editing\n"
    "!      repair the level, while editing\n"
    "R      redo an edit\n"
    ":      while editing, type a setting such as size 9x9, or new FAMILY\n"
    "w      save the edits\n"
    "q      quit\n"
    "Page Up, Page Down, Home and End scroll a large board.";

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
    if (player->is_editing)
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
    if (place->current->difficulty > 0 && !player->is_editing) {
        buffer_clear(&text);
        buffer_format(&text, "grade %u", place->current->difficulty);
        write_item(page, column, buffer_string(&text), INK_MUTED);
    }
    buffer_free(&text);
}

static const char *player_keys(const lvl_player *player) {
    if (player->is_editing)
        return "u undo  R redo  U restart  ! repair  : command  e play  w save  ? help  q quit";
    if (!player_stage(player)->current->puzzle)
        return "u undo  U restart  h hint  ? help  q quit";
    return player->stage_count > 1
               ? "u undo  U restart  h hint  n next  N previous  e edit  ? help  q quit"
               : "u undo  U restart  h hint  e edit  ? help  q quit";
}

/* The verdict while editing, else how the game has ended. */
static span outcome(const lvl_player *player, ink *colour) {
    if (player->is_editing) {
        const lvl_verdict verdict = player->draft.result.verdict;
        const bool passes = verdict == LVL_VERDICT_UNIQUE || verdict == LVL_VERDICT_NO_GOAL;
        *colour = passes ? INK_GAIN : INK_LOSS;
        return buffer_view(&player->draft.words);
    }
    const lvl_game_status standing =
        player->playing ? lvl_game_status_of(player->playing) : LVL_GAME_WAITING;
    *colour = standing == LVL_GAME_WON ? INK_GAIN : INK_LOSS;
    if (standing == LVL_GAME_WON && player->stage_index + 1 < player->stage_count)
        return span_of("You won! Press n for the next level.");
    if (standing == LVL_GAME_WON)
        return span_of("You won!");
    return span_of(standing == LVL_GAME_LOST ? "You lost. Press u to undo, or U to restart." : "");
}

static int32_t draw_news(const lvl_player *player, canvas *page, point at, int32_t room) {
    ink colour;
    const span ending = outcome(player, &colour);
    const int32_t rows = canvas_text(page, at, room, ending, colour).height;
    const span message = buffer_view(&player->message);
    at.y += rows;
    return rows + canvas_text(page, at, room, message, player->message_ink).height;
}

/* Wraps between items, so that a key stays with its meaning. */
static int32_t write_keys(canvas *page, point at, int32_t room, const char *keys, ink colour) {
    point pen = at;
    while (*keys) {
        const char *end = strstr(keys, KEY_SEPARATOR);
        const span item = {keys, end ? (size_t)(end - keys) : strlen(keys)};
        if (pen.x > at.x && pen.x - at.x + (int32_t)item.size > room)
            pen = (point){at.x, pen.y + 1};
        const box covered = canvas_text(page, pen, room, item, colour);
        pen.x += covered.width + GAP;
        pen.y += covered.height > 1 ? covered.height - 1 : 0;
        keys += item.size + strspn(keys + item.size, " ");
    }
    return pen.y - at.y + 1;
}

static const char *play_help(const lvl_player *player) {
    const family *owner = player_stage(player)->current->family;
    return (player->playing ? player->playing->rules : owner->game)->play_help;
}

static const char *edit_help(const lvl_player *player) {
    const editor_rules *rules = family_editor(player_stage(player)->current->family);
    return rules ? rules->help : "";
}

static int32_t draw_keys(const lvl_player *player, canvas *page, point at, int32_t room) {
    const char *game_keys = player->is_editing ? edit_help(player) : play_help(player);
    const int32_t rows = write_keys(page, at, room, game_keys, INK_MUTED);
    at.y += rows;
    return rows + write_keys(page, at, room, player_keys(player), INK_MUTED);
}

static void draw_help(const lvl_player *player, canvas *page) {
    const struct {
        const char *text;
        ink colour;
    } parts[] = {
        {"Playing", INK_GOAL}, {play_help(player), INK_TEXT}, {"", INK_NONE},
        {"Editing", INK_GOAL}, {edit_help(player), INK_TEXT}, {"", INK_NONE},
        {"Always", INK_GOAL},
    };
    const int32_t room = page->columns;
    point at = {0, 0};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        at.y += write_keys(page, at, room, parts[i].text, parts[i].colour);
    at.y += canvas_text(page, at, room, span_of(help_text), INK_TEXT).height + 1;
    canvas_text(page, at, room, span_of("Press any key to go back."), INK_MUTED);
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

/* For a board that needs all the height there is. */
static void draw_side_by_side(lvl_player *player, const picture *drawing, box board, canvas *page) {
    const int32_t key_rows = draw_keys(player, &(canvas){0}, (point){0, 0}, page->columns);
    const int32_t rows = CLAMP(page->rows - HEADING_ROWS - key_rows, 0, board.height);
    draw_board(&player->view, drawing, board, page, HEADING_ROWS, rows);
    draw_keys(player, page, (point){0, HEADING_ROWS + rows}, page->columns);

    canvas side = *page;
    side.rows = HEADING_ROWS + rows;
    point at = {board.width + SIDE_GAP, HEADING_ROWS + 1};
    const int32_t room = page->columns - at.x;
    const int32_t news_rows = draw_news(player, &(canvas){0}, at, room);
    side.rows -= news_rows;
    at.y += canvas_captions(&side, at, room, drawing).height + 1;
    at.y = MAX(MIN(at.y, side.rows), HEADING_ROWS);
    draw_news(player, page, at, room);
}

/* A small window drops the keys first, and then the captions. */
static void draw_stacked(lvl_player *player, const picture *drawing, box board, canvas *page) {
    canvas measure = {0};
    const point origin = {0, 0};
    const int32_t room = page->columns;
    const int32_t caption_rows = canvas_captions(&measure, origin, room, drawing).height;
    const int32_t key_rows = draw_keys(player, &measure, origin, room);
    const int32_t news_rows = draw_news(player, &measure, origin, room);
    const int32_t kept_news_rows = MAX(news_rows, NEWS_ROWS);
    const int32_t fewest_rows = MIN(board.height, FEWEST_BOARD_ROWS);

    int32_t free_rows = page->rows - HEADING_ROWS - kept_news_rows;
    const bool shows_captions = free_rows - caption_rows >= fewest_rows;
    free_rows -= shows_captions ? caption_rows : 0;
    const bool shows_keys = free_rows - key_rows >= fewest_rows;
    free_rows -= shows_keys ? key_rows : 0;
    const int32_t padding = page->rows - board.height > USUAL_TEXT_ROWS + 2 ? 1 : 0;
    const int32_t rows = CLAMP(free_rows - 2 * padding, 0, board.height);
    draw_board(&player->view, drawing, board, page, HEADING_ROWS + padding, rows);

    point at = {0, HEADING_ROWS + rows + 2 * padding};
    if (shows_captions)
        at.y += canvas_captions(page, at, room, drawing).height;
    draw_news(player, page, at, room);
    at.y += kept_news_rows;
    if (shows_keys)
        draw_keys(player, page, at, room);
}

/* The layout goes by the board alone, so that it does not change with each message. */
static void draw_game(lvl_player *player, const picture *drawing, canvas *page) {
    const box board = canvas_panels(&(canvas){0}, (point){0, 0}, page->columns, drawing);
    const bool is_tall = board.height + USUAL_TEXT_ROWS > page->rows;
    const bool has_side = board.width + SIDE_GAP + NARROWEST_SIDE <= page->columns;
    draw_heading(player, page);
    if (is_tall && has_side && page->rows > USUAL_TEXT_ROWS)
        draw_side_by_side(player, drawing, board, page);
    else
        draw_stacked(player, drawing, board, page);
}

static lvl_status draw_page(lvl_player *player, canvas *page) {
    if (player->shows_help) {
        draw_help(player, page);
        return LVL_OK;
    }
    picture *drawing = picture_new(MEDIUM_GLYPHS);
    const draft_review *draft = &player->draft;
    if (drawing && player->is_editing && draft->shown)
        family_editor(draft->owner)->draw(draft->shown, &player->cursor, drawing);
    else if (drawing && !player->is_editing && player->playing)
        player->playing->rules->draw(player->playing->state, drawing);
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
