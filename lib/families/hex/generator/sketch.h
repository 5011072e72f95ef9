/* A level in the making: a pile, a queue, and the line that is meant to win it. */
#ifndef HEX_GENERATOR_SKETCH_H
#define HEX_GENERATOR_SKETCH_H

#include "base/random.h"
#include "families/hex/solver/pile.h"

enum {
    HEX_MAX_GENERATED_MOVES = 4,
};

typedef struct hex_repair hex_repair;

/* What is asked for. */
typedef struct hex_plan {
    hex_level level; /* its size, rules, ties, goal and the length of its queue */
    unsigned colours;
    unsigned fewest_balls; /* in the pile */
    unsigned most_balls;
    unsigned planted_links; /* of the last move, when the line is first made to win */
    const hex_repair
        *repair; /* or NULL. With one, `colours` and the numbers of balls play no part. */
} hex_plan;

typedef struct hex_sketch {
    hex_triple queue[HEX_MAX_GENERATED_MOVES];
    hex_line line;
    hex_pile pile; /* at rest, with nothing to clear */
} hex_sketch;

/* A ball of the pile or of the queue. */
typedef struct hex_ball_place {
    bool is_queued;
    hex_spot spot; /* in the queue, the triple and the place in it */
} hex_ball_place;

/* A level to stay near, which need only become unique. Some of its balls may change colour. */
struct hex_repair {
    hex_sketch start;
    hex_ball_place free_balls[HEX_MAX_CELLS + HEX_MAX_GENERATED_MOVES * HEX_TRIPLE_SIZE];
    unsigned free_count; /* not 0 */
    unsigned colours;    /* the set to choose from */
    bool keeps_line;
};

/* One of a set of colours, which is not empty. */
uint8_t hex_colour_among(unsigned colours, rng *random);

uint8_t hex_sketch_colour(const hex_sketch *sketch, hex_ball_place place);

/* The repair's start, or a pile from random drops, with a random queue and line. False if its
 * colours kept clearing. */
bool hex_sketch_start(hex_sketch *sketch, const hex_plan *plan, rng *random);

/* One small random change. False if that spoils the sketch for the plan. */
bool hex_sketch_change(hex_sketch *sketch, const hex_plan *plan, rng *random);

hex_level hex_sketch_level(const hex_sketch *sketch, const hex_plan *plan);

#endif
