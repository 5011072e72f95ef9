/* The generator's options, and what follows from them and from a designer's base. */
#ifndef CAVE_GENERATOR_PLAN_H
#define CAVE_GENERATOR_PLAN_H

#include "base/random.h"
#include "families/cave/puzzle.h"
#include "families/placement/grade/technique.h"

enum {
    MOST_BASE_GOALS = 32,
};

typedef enum cave_terrain {
    TERRAIN_RAGGED,
    TERRAIN_HOLLOWS,
    TERRAIN_SHAFTS,
    TERRAIN_OVERHANGS,
    TERRAIN_BOX,
    TERRAIN_MIXED, /* one of those before the box, level by level */
} cave_terrain;

extern const char *const cave_terrain_names[];

/* The rock that a cave starts with (terrain.c): walls and a ceiling around `bounds`, which starts
 * at 0,0, with an opening over column `spout`. */
lvl_status cave_draw_terrain(cave_terrain kind, cell_area bounds, int32_t spout, rng *random,
                             arena *memory, rock_path **rocks, size_t *count);

#define refuse_base(problems, ...)                                                                 \
    report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "bad-base", __VA_ARGS__)

/* Open cells with rock below and on both sides, which could hold water. */
typedef struct hollow {
    cell_area area;
    uint64_t room;
} hollow;

typedef struct cave_base {
    const cave *level;
    cell_area bounds;      /* where slots may go: from the source's row down, around the rock */
    const hollow *hollows; /* those that sand can reach, and that no goal of the base overlaps */
    size_t hollow_count;
    size_t cups[MOST_BASE_GOALS]; /* its goals that need sand, from the top */
    unsigned cup_count;
    uint64_t resting;   /* grains, with no planks and no floor */
    bool fills_up;      /* they then block the source */
    int32_t lowest_rim; /* of its cups and hollows */
} cave_base;

/* Studies a base (base.c). One that no slots could complete is LVL_ERROR_INFEASIBLE, with the place
 * and the reason. */
lvl_status cave_study_base(const cave *level, arena *memory, const cave_base **base,
                           lvl_diagnostics *problems);

enum {
    CAVE_OPTION_SIZE,
    CAVE_OPTION_SLOTS,
    CAVE_OPTION_PLACE,
    CAVE_OPTION_CUPS,
    CAVE_OPTION_DRY,
    CAVE_OPTION_FLOOR,
    CAVE_OPTION_GRAINS,
    CAVE_OPTION_MARGIN,
    CAVE_OPTION_TERRAIN,
    CAVE_OPTION_BASE,
    CAVE_OPTION_ADD_ROCK,
    CAVE_OPTION_TECHNIQUES,
    CAVE_OPTION_COUNT = CAVE_OPTION_TECHNIQUES + PLANK_TECHNIQUE_OPTION_COUNT,
};

enum {
    MOST_CUPS = 32,
    MOST_DRY_PLACES = 32,
    /* The fewest rows that each part of the sand's route takes, with the air above it. */
    ROWS_OF_CEILING = 1,
    ROWS_OF_PLANK = 2,
    ROWS_OF_CUP = 3,
    MOST_PLANS = 7,
};

/* What a level owes beyond one solution. Version 1 is a margin of 1 in a box, and nothing else. */
typedef struct cave_style {
    unsigned margin;
    cave_terrain terrain;
    bool dry_places_matter;
    bool hides_planks; /* decoys imitate the planks, and no slot touches another */
    bool varies_parts; /* uneven rows, upright slots, slots on rock, and cups of many shapes */
} cave_style;

typedef struct cave_plan {
    cave_style style;
    const cave_base *base; /* or NULL */
    bool may_add_rock;
    int32_t width;
    int32_t height;
    int32_t route_rows;   /* from the top; those below are left for the heap on the floor */
    int32_t shortest_run; /* of a slot or ledge */
    int32_t longest_run;
    unsigned slots; /* with the base's */
    unsigned planks;
    unsigned cups;            /* with the base's */
    unsigned dry_places;      /* beside the base's */
    unsigned most_dry_places; /* if more are needed to rule out solutions among the base's slots */
    technique_range techniques;
    bool has_floor;
    uint64_t grains; /* CAVE_ENDLESS if not given; with a floor, each level then has its own */
} cave_plan;

/* The plan that was asked for, and then those that it gives way to, each asking for less. */
typedef struct cave_plans {
    uint32_t version;
    cave_plan items[MOST_PLANS];
    size_t count;
} cave_plans;

extern const option cave_generator_options[CAVE_OPTION_COUNT];

/* The height of the smallest heap that holds a margin's worth of grains. */
static inline int32_t plan_heap_rows(const cave_plan *plan) {
    int32_t rows = 1;
    while ((unsigned)(rows * rows) < plan->style.margin)
        rows++;
    return rows;
}

static inline int32_t plan_least_rows(const cave_plan *plan) {
    const int32_t cup_rows = plan->may_add_rock ? ROWS_OF_CUP + plan_heap_rows(plan) - 1 : 0;
    return ROWS_OF_CEILING + ROWS_OF_PLANK * (int32_t)plan->planks + cup_rows * (int32_t)plan->cups;
}

/* The generator's `plan`. It makes a cave_plans. */
lvl_status cave_make_plan(const option_value *values, uint32_t version, uint64_t budget_units,
                          arena *memory, const void **plan, lvl_diagnostics *problems);

#endif
