/* The optional part of a family that is played: in a game, the page and the terminal. */
#ifndef FAMILY_GAME_H
#define FAMILY_GAME_H

#include "base/numbers.h"
#include "doc/steps.h"
#include "family/family.h"
#include "scene/scene.h"

#include <lvlkit/game.h>

/* Keys are characters, and these. */
enum {
    GAME_KEY_LEFT = 0x110000,
    GAME_KEY_RIGHT,
    GAME_KEY_UP,
    GAME_KEY_DOWN,
};

/* (0, 0) for a key that is no arrow. */
static inline point game_arrow(uint32_t key) {
    return (point){(key == GAME_KEY_RIGHT) - (key == GAME_KEY_LEFT),
                   (key == GAME_KEY_DOWN) - (key == GAME_KEY_UP)};
}

typedef enum game_effect {
    GAME_IGNORED,
    GAME_LOOKED,       /* the cursor or the like moved: nothing to undo */
    GAME_CHANGED,      /* a move */
    GAME_WANTS_RELOAD, /* read the level's files again, then call `reload` */
} game_effect;

typedef struct hint_request {
    const solution *answer; /* NULL if none is known */
    budget *work;
    /* The level's explanation, as far as a share of the budget goes. It is worked out once. */
    lvl_status (*reasoning)(void *context, const step_list **steps);
    void *context;
} hint_request;

/* A game in progress. Undoing and restarting are shared, and work on copies. */
struct game_rules {
    /* Its keys in the format "data", into an open map. `answer` wins, or is NULL with no goal. */
    void (*write_data)(const void *puzzle, const solution *answer, doc_writer *writer);

    /* The puzzle outlives the game. */
    lvl_status (*start)(const void *puzzle, uint64_t seed, void **game);
    lvl_status (*copy)(const void *game, void **twin);
    void (*destroy)(void *game);

    /* A move that it refuses, with report_bad_move, leaves the position as it was. */
    lvl_status (*move)(void *game, lvl_move move, game_effect *effect, lvl_diagnostics *problems);
    lvl_game_status (*status)(const void *game);
    /* Called only while the game is moving. Optional for one that never is. */
    lvl_status (*tick)(void *game, uint32_t ticks);
    /* Its state, as keys into an open map. */
    lvl_status (*describe)(const void *game, doc_writer *state);
    /* Adds one step to `advice` for a game that is not won, and moves the cursor there. `move`
     * starts as none. */
    lvl_status (*hint)(void *game, const hint_request *request, step_list *advice, lvl_move *move);

    /* A solution as moves from the start, and back. The second leaves winning to `judge`. */
    lvl_status (*list_moves)(const void *puzzle, solution answer, arena *memory, lvl_answer *moves);
    lvl_status (*take_moves)(const void *puzzle, lvl_answer moves, arena *memory, solution *answer,
                             lvl_diagnostics *problems);

    /* The rest is for the terminal. Help, verdicts, repairing and saving are shared, and keep these
     * keys for themselves: u U v V h ? e w ! : q n N and Escape. Enter arrives as '\n'. */
    const char *play_help; /* with two spaces between items: "arrows move  space turns" */

    /* The move that a key stands for while playing, or none. Optional. */
    lvl_move (*move_for_key)(const void *game, uint32_t key);
    /* Any other key. Like `move`, it may refuse. Optional. */
    lvl_status (*press)(void *game, uint32_t key, game_effect *effect, lvl_diagnostics *problems);
    /* Glyphs, with a focus, and the state in captions. */
    void (*draw)(const void *game, picture *drawing);

    /* What the terminal plays with no goal, or with a NULL puzzle for no level. Optional. It needs
     * only `describe` and the hooks that the terminal calls. */
    const game_rules *free_play;
    /* Carries on under the rules of a fresh reading of the level, instead of starting again.
     * Optional. */
    lvl_status (*reload)(void **game, const void *puzzle);
};

/* The message is for the player: return report_bad_move(problems, "this piece is locked"); */
#define report_bad_move(problems, ...)                                                             \
    report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-move", __VA_ARGS__)

#endif
