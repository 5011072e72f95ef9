/* Places where the sand goes under some placement, and where a slot or ledge would have room. */
#ifndef CAVE_GENERATOR_SPOTS_H
#define CAVE_GENERATOR_SPOTS_H

#include "families/cave/generator/sketch.h"

/* The longer that a part finds no room, the less is asked of its place. */
enum {
    WAYS_WITH_AIR = 80,
    WAYS_THAT_TEMPT = 140,
    WAYS_AT_FULL_LENGTH = 200,
    WAYS_APART = 300,
    WAYS_PER_PART = 600,
};

/* A cell of the stream under some planks, and a run through it that has room. */
typedef struct spot {
    slot_set planks;
    cell_area run;
    bool found;
} spot;

/* `attempt` counts the ways that have been tried for this part. */
lvl_status find_spot(cave_sketch *sketch, unsigned attempt, bool is_upright, spot *place);

#endif
