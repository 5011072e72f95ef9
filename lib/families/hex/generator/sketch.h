/* A level in the making: a pile, a queue, and the line that is meant to win it. */
#ifndef HEX_GENERATOR_SKETCH_H
#define HEX_GENERATOR_SKETCH_H

#include "base/random.h"
#include "families/hex/solver/pile.h"

enum {
    HEX_MAX_GENERATED_MOVES = 4,
    HEX_MOST_PRELUDES = 32,
};

typedef struct hex_repair hex_repair;

/* What is asked for. */
typedef struct hex_plan {
    hex_level level; /* its size, rules, ties, goal and the length of its queue */
    unsigned colours;
    unsigned fewest_balls; /* in the pile */
    unsigned most_balls;
    unsigned planted_links; /* of the last move, when the line is first made to win */
    bool has_scarce_goal;   /* the one colour to clear has hardly more balls than a group takes */
    uint32_t version;
    /* Or NULL. With one, `colours` and the numbers of balls play no part. */
    const hex_repair *repair;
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

/* Version 1, which repairs use too, lets the pile have holes and coins fall in the line. */
static inline bool hex_is_loose(const hex_plan *plan) {
    return plan->version == 1;
}

static inline bool hex_shuns_coins(const hex_plan *plan) {
    return !hex_is_loose(plan) && plan->level.ties == HEX_TIES_RANDOM;
}

static inline void hex_line_prepend(hex_line *line, hex_move move) {
    memmove(line->moves + 1, line->moves, line->length++ * sizeof move);
    line->moves[0] = move;
}

/* One of a set of colours, which is not empty. */
uint8_t hex_colour_among(unsigned colours, rng *random);

uint8_t hex_sketch_colour(const hex_sketch *sketch, hex_ball_place place);

/* The repair's start, or a pile from random drops, with a random queue and line. False if its
 * colours kept clearing. */
bool hex_sketch_start(hex_sketch *sketch, const hex_plan *plan, rng *random);

/* One small random change. False if that spoils the sketch for the plan. */
bool hex_sketch_change(hex_sketch *sketch, const hex_plan *plan, rng *random);

/* Lists the ways to take a drop back: sketches whose new first move puts three of this pile's top
 * balls where they are now. `plan` is for the longer queue. Returns their number. */
unsigned hex_sketch_preludes(const hex_sketch *sketch, const hex_plan *plan, rng *random,
                             hex_sketch preludes[HEX_MOST_PRELUDES]);

hex_level hex_sketch_level(const hex_sketch *sketch, const hex_plan *plan);

#endif
