/* The game of a placement puzzle: fill slots, pour, and watch. */
#ifndef PLACEMENT_GAME_GAME_H
#define PLACEMENT_GAME_GAME_H

#include "families/placement/draw/views.h"
#include "families/placement/solver/search.h"
#include "family/game.h"

#define PLACEMENT_PLAY_HELP "arrows pick a slot  space fills or empties it  Enter pours"

typedef enum pour_state {
    POUR_RUNNING,
    POUR_ENDED,
    POUR_FAILED, /* it could not be finished, so it does not win */
} pour_state;

/* What the game needs of a family. */
typedef struct placement_world {
    /* A pour that has not begun. The puzzle outlives it. After a failure there is none. */
    lvl_status (*start_pour)(const void *puzzle, const slot_set *filled, void **pour);
    /* A twenty-fifth of a second's worth. */
    lvl_status (*advance_pour)(void *pour, pour_state *state);
    /* Makes the snapshot as it is now, with amounts. */
    lvl_status (*show_pour)(const void *pour, arena *memory, snapshot *shot);
    void (*end_pour)(void *pour);

    /* For hints. */
    placement_solver *solve;
    placement_opener *open_simulator;
} placement_world;

/* For the family's `start` hook to call. `world` is static. */
lvl_status placement_game_start(const placement_world *world, const void *puzzle, void **game);

lvl_status placement_game_copy(const void *game, void **twin);
void placement_game_destroy(void *game);
lvl_status placement_game_move(void *game, lvl_move move, game_effect *effect,
                               lvl_diagnostics *problems);
lvl_game_status placement_game_status(const void *game);
lvl_status placement_game_tick(void *game, uint32_t ticks);
lvl_status placement_game_describe(const void *game, doc_writer *state);
lvl_status placement_game_hint(void *game, const hint_request *request, step_list *advice,
                               lvl_move *move);
lvl_status placement_list_moves(const void *puzzle, solution answer, arena *memory,
                                lvl_answer *moves);
lvl_status placement_take_moves(const void *puzzle, lvl_answer moves, arena *memory,
                                solution *answer, lvl_diagnostics *problems);
lvl_move placement_move_for_key(const void *game, uint32_t key);
lvl_status placement_game_press(void *game, uint32_t key, game_effect *effect,
                                lvl_diagnostics *problems);
void placement_game_draw(const void *game, picture *drawing);

/* For the editor: fills the slots of `answer` (or NULL) in a game that has just started, however
 * many they are, and perhaps pours to the end. After a failure the game is destroyed. */
lvl_status placement_game_show(void *game, const solution *answer, bool pours);
const snapshot *placement_game_snapshot(const void *game);

/* A game's state, into an open map. `pour` is "waiting", "running", "ended" or "failed". */
void placement_put_state(const snapshot *shot, const char *pour, doc_writer *state);

/* For a family's game_rules: the hooks above, but for `press`. */
#define PLACEMENT_GAME_HOOKS                                                                       \
    .copy = placement_game_copy, .destroy = placement_game_destroy, .move = placement_game_move,   \
    .status = placement_game_status, .tick = placement_game_tick,                                  \
    .describe = placement_game_describe, .hint = placement_game_hint,                              \
    .list_moves = placement_list_moves, .take_moves = placement_take_moves,                        \
    .move_for_key = placement_move_for_key, .draw = placement_game_draw

#endif
