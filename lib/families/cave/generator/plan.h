/* The generator's options, and what follows from them. */
#ifndef CAVE_GENERATOR_PLAN_H
#define CAVE_GENERATOR_PLAN_H

#include "families/cave/puzzle.h"

enum {
    CAVE_OPTION_SIZE,
    CAVE_OPTION_SLOTS,
    CAVE_OPTION_PLACE,
    CAVE_OPTION_CUPS,
    CAVE_OPTION_DRY,
    CAVE_OPTION_FLOOR,
    CAVE_OPTION_GRAINS,
    CAVE_OPTION_COUNT,
};

enum {
    MOST_CUPS = 32,
    MOST_DRY_PLACES = 32,
    /* The fewest rows that each part of the sand's route takes, with the air above it. */
    ROWS_OF_CEILING = 1,
    ROWS_OF_PLANK = 2,
    ROWS_OF_CUP = 3,
};

typedef struct cave_plan {
    int32_t width;
    int32_t height;
    int32_t route_rows;   /* from the top; those below are left for the heap on the floor */
    int32_t shortest_run; /* of a slot or ledge */
    int32_t longest_run;
    unsigned slots;
    unsigned planks;
    unsigned cups;
    unsigned dry_places;
    bool has_floor;
    uint64_t grains; /* CAVE_ENDLESS if not given; with a floor, each level then has its own */
} cave_plan;

extern const option cave_generator_options[CAVE_OPTION_COUNT];

static inline int32_t plan_least_rows(const cave_plan *plan) {
    return (int32_t)(ROWS_OF_CEILING + ROWS_OF_PLANK * plan->planks + ROWS_OF_CUP * plan->cups);
}

/* The hook of that name. */
lvl_status cave_make_plan(const option_value *values, uint32_t version, uint64_t budget_units,
                          arena *memory, const void **plan, lvl_diagnostics *problems);

#endif
