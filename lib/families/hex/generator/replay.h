/* A sketch's queue played under one fall of the coins. */
#ifndef HEX_GENERATOR_REPLAY_H
#define HEX_GENERATOR_REPLAY_H

#include "families/hex/generator/sketch.h"
#include "families/hex/solver/memo.h"

typedef struct hex_replay {
    unsigned depth; /* triples used */
    hex_status status;
    hex_coins coins;
    uint64_t setup; /* a hash of the piles between the moves */
    hex_pile pile;
} hex_replay;

/* What replays run on. */
typedef struct hex_replayer {
    const hex_plan *plan;
    unsigned links;     /* that the last move is to have: those of the goal, or more */
    uint64_t work_done; /* in budget units */
    hex_memo *memo;
} hex_replayer;

void hex_replay_start(hex_replay *game, const hex_sketch *sketch, uint64_t coin_bits);
void hex_replay_copy(hex_replay *to, const hex_replay *from);

/* Makes the line's moves from `game->depth` up to `end`, unless play ends first. */
void hex_replay_until(hex_replayer *replayer, hex_replay *game, const hex_sketch *sketch,
                      const hex_line *line, unsigned end);

/* Plays a whole line from the start. */
void hex_replay_line(hex_replayer *replayer, hex_replay *game, const hex_sketch *sketch,
                     const hex_line *line, uint64_t coin_bits);

/* A hash of every pile that the game went through. */
uint64_t hex_replay_hash(const hex_replay *game);

#endif
