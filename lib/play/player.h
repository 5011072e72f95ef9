/* What a player holds, and the steps that its files share. */
#ifndef PLAY_PLAYER_H
#define PLAY_PLAYER_H

#include "play/game.h"

#include <lvlkit/play.h>
#include <lvlkit/verify.h>

/* One level of the walk. */
typedef struct stage {
    const lvl_level *stored;  /* as its file has it; in free play it has no puzzle */
    const lvl_level *current; /* with the edits that have been taken up */
    bool won;
} stage;

/* What became of the level after its latest edit. */
typedef struct draft_review {
    lvl_level *level; /* invalid if the edits break the family's rules */
    lvl_verdict verdict;
    buffer words;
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

    game_mode mode;
    lvl_game *playing;
    lvl_game *editing; /* it lasts while the edits are tried out */
    draft_review draft;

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

static inline lvl_game *player_game(const lvl_player *player) {
    return player->mode == GAME_EDITING ? player->editing : player->playing;
}

/* Replaces the message. The arguments may be users' text. */
void player_say(lvl_player *player, ink colour, const char *format, ...) PRINTF_LIKE(3, 4);

/* Says `lead`, then the first error of `problems`, or failing that what `status` means. */
void player_say_failure(lvl_player *player, const char *lead, lvl_status status,
                        const lvl_diagnostics *problems);

/* The user's budget if there is one, else `units`. */
budget player_budget(const lvl_player *player, uint64_t units);

/* Replaces the game of that mode by a fresh one. After a failure the old one stays. */
lvl_status player_start_game(lvl_player *player, const lvl_level *level, game_mode mode);

/* Editing */

lvl_status editing_enter(lvl_player *player);
lvl_status editing_leave(lvl_player *player);

/* Brings the draft and its verdict up to date with the game. */
lvl_status editing_review(lvl_player *player);

/* Makes the draft the stage's level. If it is invalid, says so and returns LVL_ERROR_INVALID. */
lvl_status editing_take_up(lvl_player *player);

/* Makes the draft unique by the fewest edits, as one step to undo. */
lvl_status editing_repair(lvl_player *player);

lvl_status editing_save(lvl_player *player);
bool editing_is_unsaved(const lvl_player *player, size_t stage_index);
void editing_free(lvl_player *player);

#endif
