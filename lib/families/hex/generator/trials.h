/* Quick trials of a sketch's own line, under a few falls of the coins. They prove nothing, but
 * stand in for the solver while the sketch is being changed. */
#ifndef HEX_GENERATOR_TRIALS_H
#define HEX_GENERATOR_TRIALS_H

#include "families/hex/generator/replay.h"

enum {
    HEX_MOST_FALLS = 12,
};

/* All left, all right, and the latest falls that beat a sketch. */
typedef struct hex_falls {
    uint64_t coins[HEX_MOST_FALLS];
    unsigned added;
} hex_falls;

hex_falls hex_first_falls(const hex_level *level);

/* 0 if, under each fall, the line wins with its last move and no other move's result hangs on a
 * coin. It may stop counting once it has passed `most`. */
unsigned hex_line_faults(hex_replayer *replayer, const hex_falls *falls, const hex_sketch *sketch,
                         unsigned most);

/* 0 if leaving out any one set-up move would put the goal clearly further off. */
unsigned hex_idle_faults(hex_replayer *replayer, const hex_sketch *sketch);

/* Looks for a fall that beats the line, and returns whether it added one. */
bool hex_learn_fall(hex_replayer *replayer, hex_falls *falls, const hex_sketch *sketch,
                    unsigned tries, rng *random);

#endif
