/* Other lines that seem to win a sketch. Two falls of the coins and some hashes decide that, which
 * is enough to steer by; the solver has the last word. */
#ifndef HEX_GENERATOR_RIVALS_H
#define HEX_GENERATOR_RIVALS_H

#include "families/hex/generator/replay.h"

enum {
    HEX_MOST_RIVALS = 64,
    HEX_INPUTS_PER_MOVE = 8, /* no move may be made by more than one input in this many */
};

typedef enum hex_rival_kind {
    HEX_RIVAL_SURE,     /* it wins whether the coins fall left or right */
    HEX_RIVAL_WRITTEN,  /* it wins if they fall left, and otherwise goes on differently */
    HEX_RIVAL_TOO_MANY, /* it makes the sketch's own moves, which have too many inputs */
} hex_rival_kind;

typedef struct hex_rival {
    hex_line line;
    hex_rival_kind kind;
} hex_rival;

/* When full, it forgets the oldest. Starts as {0}. */
typedef struct hex_rivals {
    unsigned added;
    hex_rival items[HEX_MOST_RIVALS];
} hex_rivals;

static inline unsigned hex_rivals_kept(const hex_rivals *rivals) {
    return rivals->added < HEX_MOST_RIVALS ? rivals->added : HEX_MOST_RIVALS;
}

bool hex_rival_lives(hex_replayer *replayer, const hex_sketch *sketch, const hex_rival *rival);

/* Adds a solution that the solver found. False if it cannot be told from the sketch's own. */
bool hex_learn_rival(hex_replayer *replayer, const hex_sketch *sketch, const hex_line *line,
                     hex_rivals *known);

/* Lists those of `known` that still win, and the winning lines that differ from the sketch's in one
 * move. It may stop once there are more than `most`. */
void hex_find_rivals(hex_replayer *replayer, const hex_sketch *sketch, const hex_rivals *known,
                     unsigned most, hex_rivals *living);

#endif
