/* A level in the making: a pile, a queue, and the line that is meant to win it. */
#ifndef HEX_GENERATOR_SKETCH_H
#define HEX_GENERATOR_SKETCH_H

#include "base/random.h"
#include "families/hex/solver/settle.h"

enum {
    HEX_MAX_GENERATED_MOVES = 4,
};

/* What is asked for. */
typedef struct hex_plan {
    hex_level level; /* its size, rules, ties, goal and the length of its queue */
    unsigned colours;
    bool clears_one_colour; /* which one is drawn for each level */
    unsigned fewest_balls;  /* in the pile */
    unsigned most_balls;
    unsigned planted_links; /* of the last move, when the line is first made to win */
} hex_plan;

typedef struct hex_sketch {
    hex_triple queue[HEX_MAX_GENERATED_MOVES];
    hex_line line;
    hex_pile pile; /* at rest, with nothing to clear */
} hex_sketch;

/* A pile from random drops, with a random queue and line. False if its colours kept clearing. */
bool hex_sketch_start(hex_sketch *sketch, const hex_plan *plan, rng *random);

/* One small random change. False if that spoils the sketch for the plan. */
bool hex_sketch_change(hex_sketch *sketch, const hex_plan *plan, rng *random);

hex_level hex_sketch_level(const hex_sketch *sketch, const hex_plan *plan);

#endif
