#include "play/legend.h"

#include <string.h>

/* Between the items of a list of keys. */
#define KEY_SEPARATOR "  "

enum {
    GAP = sizeof KEY_SEPARATOR - 1,
};

static const char help_text[] = "u      undo\n"
                                "U      restart\n"
                                "h      hint\n"
                                "n N    next and previous level\n"
                                "e      switch between playing and editing\n"
                                "!      repair the level, while editing\n"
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

void legend_heading(const lvl_player *player, canvas *page) {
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

static const char *player_keys(const lvl_player *player) {
    if (player->mode == GAME_EDITING)
        return "u undo  U restart  ! repair  e play  w save  ? help  q quit";
    if (!player_stage(player)->current->puzzle)
        return "u undo  U restart  h hint  ? help  q quit";
    return player->stage_count > 1
               ? "u undo  U restart  h hint  n next  N previous  e edit  ? help  q quit"
               : "u undo  U restart  h hint  e edit  ? help  q quit";
}

/* The verdict while editing, else how the game has ended. */
static span outcome(const lvl_player *player, ink *colour) {
    if (player->mode == GAME_EDITING) {
        const lvl_verdict verdict = player->draft.verdict;
        const bool passes = verdict == LVL_VERDICT_UNIQUE || verdict == LVL_VERDICT_NO_GOAL;
        *colour = passes ? INK_GAIN : INK_LOSS;
        return buffer_view(&player->draft.words);
    }
    const lvl_game_status standing = lvl_game_status_of(player->playing);
    *colour = standing == LVL_GAME_WON ? INK_GAIN : INK_LOSS;
    if (standing == LVL_GAME_WON && player->stage_index + 1 < player->stage_count)
        return span_of("You won! Press n for the next level.");
    if (standing == LVL_GAME_WON)
        return span_of("You won!");
    return span_of(standing == LVL_GAME_LOST ? "You lost. Press u to undo, or U to restart." : "");
}

int32_t legend_news(const lvl_player *player, canvas *page, point at, int32_t room) {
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

int32_t legend_keys(const lvl_player *player, canvas *page, point at, int32_t room) {
    const game_rules *rules = player_game(player)->rules;
    const char *game_keys = player->mode == GAME_EDITING ? rules->edit_help : rules->play_help;
    const int32_t rows = write_keys(page, at, room, game_keys, INK_MUTED);
    at.y += rows;
    return rows + write_keys(page, at, room, player_keys(player), INK_MUTED);
}

void legend_help(const lvl_player *player, canvas *page) {
    const game_rules *rules = player_stage(player)->current->family->game;
    const struct {
        const char *text;
        ink colour;
    } parts[] = {
        {"Playing", INK_GOAL},
        {player->playing->rules->play_help, INK_TEXT},
        {"", INK_NONE},
        {"Editing", INK_GOAL},
        {rules->edit_help, INK_TEXT},
        {"", INK_NONE},
        {"Always", INK_GOAL},
    };
    const int32_t room = page->columns;
    point at = {0, 0};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        at.y += write_keys(page, at, room, parts[i].text, parts[i].colour);
    at.y += canvas_text(page, at, room, span_of(help_text), INK_TEXT).height + 1;
    canvas_text(page, at, room, span_of("Press any key to go back."), INK_MUTED);
}
