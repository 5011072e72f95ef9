/* A sketch's queue played under one fall of the coins. */
#ifndef HEX_GENERATOR_REPLAY_H
#define HEX_GENERATOR_REPLAY_H

#include "base/arena.h"
#include "base/status.h"
#include "families/hex/generator/sketch.h"

typedef struct hex_replay {
    unsigned depth; /* triples used */
    hex_status status;
    hex_coins coins;
    uint64_t setup; /* a hash of the piles between the moves */
    hex_pile pile;
} hex_replay;

/* How a whole line ended. */
typedef struct hex_ending {
    uint64_t key;   /* a hash of all that went into it */
    uint64_t setup; /* as in hex_replay */
    uint64_t hash;  /* hex_replay_hash */
    uint16_t work_done;
    uint16_t distance; /* from the goal */
    uint8_t depth;
    uint8_t status;
    bool has_tossed;
} hex_ending;

/* What replays run on. */
typedef struct hex_replayer {
    const hex_plan *plan;
    unsigned links;      /* that the last move is to have: those of the goal, or more */
    uint64_t work_done;  /* in budget units */
    hex_ending *endings; /* the latest ones, by their keys: random changes often come up again */
} hex_replayer;

lvl_status hex_replayer_start(hex_replayer *replayer, const hex_plan *plan, arena *memory);

void hex_replay_start(hex_replay *game, const hex_sketch *sketch, uint64_t coin_bits);
void hex_replay_copy(hex_replay *to, const hex_replay *from);

/* Makes the line's moves from `game->depth` up to `end`, unless play ends first. */
void hex_replay_until(hex_replayer *replayer, hex_replay *game, const hex_sketch *sketch,
                      const hex_line *line, unsigned end);

/* Plays a line from the start, or recalls how it ended. */
hex_ending hex_replay_line(hex_replayer *replayer, const hex_sketch *sketch, const hex_line *line,
                           uint64_t coin_bits);

hex_ending hex_ending_of(const hex_replay *game);

/* A hash of every pile that the game went through. */
uint64_t hex_replay_hash(const hex_replay *game);

#endif
