/* What shows of a slot at a glance must not tell whether it is in the solution. Left alone, the
 * solutions would favour long slots high in the stream. So a candidate first draws slots blindly,
 * and then prefers the solution that looks most like those. */
#ifndef SAND_GENERATOR_LOOKS_H
#define SAND_GENERATOR_LOOKS_H

#include "families/sand/generator/goals.h"

typedef enum look_kind {
    LOOK_NUMBER,
    LOOK_LENGTH,
    LOOK_TOUCHES_ROCK,
    LOOK_TOUCHES_SLOT,
    LOOK_IS_UNDER_SAND,
    LOOK_OFF_CENTRE,
    LOOK_IS_OVER_CUP, /* this one depends on the goal */
    LOOK_COUNT,
} look_kind;

typedef struct slot_looks {
    const sand_layout *layout;
    int32_t of[SLOT_LIMIT][LOOK_COUNT]; /* each weighed, so that they can be added up */
    slot_set blind;
} slot_looks;

void looks_find(const sand_layout *layout, const slot_set *blind, slot_looks *looks);

/* How unlike the blind slots the winner's look, on average for one. They are as many. */
unsigned looks_distance(const slot_looks *looks, const goal_choice *choice);

#endif
