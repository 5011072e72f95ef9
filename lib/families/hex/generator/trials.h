/* Quick trials of a sketch under a few falls of the coins. They prove nothing, but stand in for the
 * solver while the sketch is being changed. */
#ifndef HEX_GENERATOR_TRIALS_H
#define HEX_GENERATOR_TRIALS_H

#include "families/hex/generator/sketch.h"
#include "families/hex/solver/memo.h"
#include "families/hex/solver/pile.h"

/* How far a finished move is from the goal: roughly, how many balls are missing or out of place.
 * It is 0 only if the goal is met, with a chain of at least `links`. */
unsigned hex_goal_distance(const hex_level *level, unsigned links, const hex_pile *pile);

/* What replays run on. */
typedef struct hex_replayer {
    const hex_plan *plan;
    unsigned links;     /* that the last move is to have: those of the goal, or more */
    uint64_t work_done; /* in budget units */
    hex_memo *memo;
} hex_replayer;

/* The sketch's own line */

enum {
    HEX_MOST_FALLS = 12,
};

/* All left, all right, and the latest falls that beat a sketch. */
typedef struct hex_falls {
    uint64_t coins[HEX_MOST_FALLS];
    unsigned added;
} hex_falls;

hex_falls hex_first_falls(const hex_plan *plan);

/* 0 if, under each fall, the line wins with its last move and no coin falls where the plan
 * forbids that. It may stop counting once it has passed `most`. */
unsigned hex_line_faults(hex_replayer *replayer, const hex_falls *falls, const hex_sketch *sketch,
                         unsigned most);

/* 0 if leaving out any one set-up move would put the goal clearly further off. */
unsigned hex_idle_faults(hex_replayer *replayer, const hex_sketch *sketch);

/* Looks for a fall that beats the line, and returns whether it added one. */
bool hex_learn_fall(hex_replayer *replayer, hex_falls *falls, const hex_sketch *sketch,
                    unsigned tries, rng *random);

/* Other lines that seem to win a sketch. Two falls of the coins and some hashes decide that, which
 * is enough to steer by; the solver has the last word. */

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
