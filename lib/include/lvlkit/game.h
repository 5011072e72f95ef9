/* Playing from code. One interface serves every family; docs/games.md describes its data. */
#ifndef LVLKIT_GAME_H
#define LVLKIT_GAME_H

#include <lvlkit/data.h>
#include <lvlkit/verify.h>

typedef struct lvl_game_options {
    /* For each search. 0 is LVL_DEFAULT_BUDGET, but keeps a hint within a few seconds. */
    uint64_t budget;
    uint64_t seed; /* for games of chance */
    lvl_cancel_fn *should_cancel;
    void *context;
} lvl_game_options;

/* The level as the format "data" holds it, with its solution, solved for if need be. An invalid or
 * unsolvable level is LVL_ERROR_INVALID. */
LVL_API lvl_status lvl_level_data(lvl_data **data, const lvl_level *level,
                                  const lvl_game_options *options, lvl_diagnostics *problems);

/* Moves */

typedef enum lvl_move_kind {
    LVL_MOVE_NONE,
    LVL_MOVE_UNDO,    /* takes back the latest move that changed the position */
    LVL_MOVE_RESTART, /* which can be undone too */

    /* Pipes. `place` is a cell's number, from 0. */
    LVL_MOVE_TURN, /* by `turn` steps clockwise, or anticlockwise if that is negative */
    LVL_MOVE_MARK, /* the piece is settled: it turns no more until it is unmarked */
    LVL_MOVE_UNMARK,

    /* Cave and sand. `place` is a slot's number, from 1. */
    LVL_MOVE_FILL,
    LVL_MOVE_EMPTY,
    LVL_MOVE_POUR, /* while the sand runs, it skips ahead */

    /* Hex. `place` is a column, and `turn` is from 0 to 5. */
    LVL_MOVE_AIM, /* only shows where the triple would land */
    LVL_MOVE_DROP,

    /* Pipes: the player's notes on an edge. `place` is either of its cells, and `turn` that side.
     */
    LVL_MOVE_MARK_JOINED,
    LVL_MOVE_MARK_APART,
    LVL_MOVE_UNMARK_EDGE,

    /* Every family. */
    LVL_MOVE_CHECKPOINT, /* remembers the position, until the next; undoing and restarting keep it
                          */
    LVL_MOVE_RETURN,     /* to the checkpoint, which can be undone */
} lvl_move_kind;

typedef struct lvl_move {
    lvl_move_kind kind;
    int32_t place;
    int32_t turn;
} lvl_move;

/* As in data: "turn", "fill" and so on. NULL past the last kind. */
LVL_API const char *lvl_move_name(lvl_move_kind kind);

/* Solving and judging */

/* Turns, fills or drops, from the start of a level. */
typedef struct lvl_answer {
    const lvl_move *moves;
    size_t move_count;
} lvl_answer;

/* Later releases may add fields at the end. */
typedef struct lvl_solutions {
    lvl_verdict verdict;
    const lvl_answer *answers;
    size_t answer_count;
} lvl_solutions;

/* Lists up to `limit` solutions. Whatever that is, the verdict comes from looking for two. An
 * invalid level and a spent budget are verdicts, and no failure. */
LVL_API lvl_status lvl_solve(lvl_solutions **solutions, const lvl_level *level, size_t limit,
                             const lvl_game_options *options, lvl_diagnostics *problems);
LVL_API void lvl_solutions_free(lvl_solutions *solutions);

/* LVL_OK if the answer wins by the rules that verify the level, however any coins fall. If not, it
 * is LVL_ERROR_INVALID, and `problems` says where it goes wrong. */
LVL_API lvl_status lvl_judge(const lvl_level *level, const lvl_answer *answer,
                             const lvl_game_options *options, lvl_diagnostics *problems);

/* A game in progress */

/* How long one tick of an animation should last. */
#define LVL_TICK_MILLISECONDS 40

typedef struct lvl_game lvl_game;

typedef enum lvl_game_status {
    LVL_GAME_WAITING, /* for a move */
    LVL_GAME_MOVING,  /* it wants ticks; a move need not wait for them */
    LVL_GAME_WON,
    LVL_GAME_LOST, /* only undoing or restarting leads on */
} lvl_game_status;

/* The level outlives the game. */
LVL_API lvl_status lvl_game_new(lvl_game **game, const lvl_level *level,
                                const lvl_game_options *options, lvl_diagnostics *problems);
LVL_API void lvl_game_free(lvl_game *game);

/* A move that the rules refuse is LVL_ERROR_USAGE, with the reason in words for the player. After
 * any failure the game is as it was. */
LVL_API lvl_status lvl_game_move(lvl_game *game, const lvl_move *move, lvl_diagnostics *problems);

/* Runs the animation on by up to `ticks`. UINT32_MAX skips to its end. */
LVL_API lvl_status lvl_game_tick(lvl_game *game, uint32_t ticks);

LVL_API lvl_game_status lvl_game_status_of(const lvl_game *game);

/* All that has changed since the level's own data, at this tick. */
LVL_API lvl_status lvl_game_state(lvl_data **state, const lvl_game *game);

/* The next step from the present position, and the move that takes it, which is LVL_MOVE_NONE if
 * there is none. If the player has gone wrong, the step's technique is "mistake" and the move mends
 * it. `step` may be NULL. */
LVL_API lvl_status lvl_game_hint(lvl_data **step, lvl_move *move, lvl_game *game);

#endif
