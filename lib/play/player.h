/* What a player holds, and the steps that its files share. */
#ifndef PLAY_PLAYER_H
#define PLAY_PLAYER_H

#include "play/editor.h"
#include "play/game.h"

#include <lvlkit/play.h>
#include <lvlkit/verify.h>

/* One level of the walk. */
typedef struct stage {
    const lvl_level *stored;  /* as its file has it; in free play it has no puzzle */
    const lvl_level *current; /* with the edits that have been taken up */
    /* For a new level, which `stored` has blank: one of the file that it will join, or NULL. */
    const lvl_level *beside;
    bool is_new;
    bool won;
} stage;

/* What became of the level after its latest edit. */
typedef struct draft_review {
    const family *owner;
    finding result;
    buffer words;
    void *shown; /* a game of the family, to draw */
    arena memory;
} draft_review;

typedef struct viewport {
    point corner; /* of the part of the board that is shown */
    point size;
    bool scrolled_by_hand; /* it then stops following the cursor, until the next move */
} viewport;

struct lvl_player {
    lvl_play_options options;
    stage *stages;
    size_t stage_count;
    size_t stage_index;

    lvl_game *playing; /* NULL for a new level until it is valid */
    bool is_editing;
    pack_editor *editor; /* of the stage's level alone; it lasts while the edits are tried out */
    edit_cursor cursor;
    draft_review draft;
    bool is_typing; /* a command, after ':' */
    buffer command;

    buffer message; /* printable; it lasts until the next key */
    ink message_ink;
    viewport view;
    bool shows_help;
    bool asked_to_quit;
    bool finished;

    /* Edited levels, and packs that were read again. Games point into them, so they stay. */
    lvl_pack *kept;
};

static inline stage *player_stage(const lvl_player *player) {
    return &player->stages[player->stage_index];
}

/* Replaces the message. The arguments may be users' text. */
void player_say(lvl_player *player, ink colour, const char *format, ...) PRINTF_LIKE(3, 4);

/* Says `lead`, then the first error of `problems`, or failing that what `status` means. */
void player_say_failure(lvl_player *player, const char *lead, lvl_status status,
                        const lvl_diagnostics *problems);

/* Says why, if a move or edit was refused, which is then no failure. Clears `problems`. */
lvl_status player_excuse_refusal(lvl_player *player, lvl_status status, lvl_diagnostics *problems);

/* Replaces the game by a fresh one. After a failure the old one stays. */
lvl_status player_start_game(lvl_player *player, const lvl_level *level);

/* Adds a blank level after the last, and edits it. */
lvl_status player_add_level(lvl_player *player, const family *owner, lvl_diagnostics *problems);

/* Editing (editing.c) */

lvl_status editing_enter(lvl_player *player);

/* Any key that the player does not keep for itself, and every key while a command is typed. */
lvl_status editing_press(lvl_player *player, uint32_t key);

/* Makes the draft the stage's level. If it is invalid, says so and returns LVL_ERROR_INVALID. */
lvl_status editing_take_up(lvl_player *player);

lvl_status editing_save(lvl_player *player);
bool editing_is_unsaved(const lvl_player *player, size_t stage_index);
void editing_free(lvl_player *player);

#endif
