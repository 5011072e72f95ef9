/* The generator's options, checked together, and what its version makes of them. */
#ifndef SAND_GENERATOR_PLAN_H
#define SAND_GENERATOR_PLAN_H

#include "families/sand/generator/flow.h"

enum {
    SAND_GENERATOR_OPTION_COUNT = 10,
    MOST_GOALS_OF_A_KIND = 8,
    MOST_GIVEN_GOALS = 16,
};

typedef enum sand_terrain {
    TERRAIN_MIXED, /* one of the named kinds for each level */
    TERRAIN_BINS,
    TERRAIN_TERRACES,
    TERRAIN_VALLEY,
    TERRAIN_TOWERS,
    TERRAIN_FUNNEL,
    TERRAIN_SHELVES,
    TERRAIN_COUNT,
} sand_terrain;

typedef struct sand_plan {
    uint32_t version;
    sand_rules rules;
    sand_flow flow;
    int32_t width;
    int32_t height;
    uint32_t steps;
    unsigned slots; /* in all */
    unsigned place;
    unsigned cups; /* to add to a base's */
    unsigned dry;
    sand_terrain terrain;

    /* Whether levels are to be free of flaws (goals.h), with slots that give nothing away. */
    bool is_fair;
    uint64_t margin;
    bool margin_is_demanded;
    unsigned strict_attempts; /* after these, a level with flaws will do */

    const sand_puzzle *base; /* or NULL */
    placement given;         /* its slots and goals; else all zero */
    bool has_given_cup;
    /* Nobody asked for these numbers, and a base may not bear the usual ones. */
    bool may_have_fewer_slots;
    bool may_have_fewer_planks;
    bool may_have_fewer_cups;
    bool may_have_fewer_dry;
    const cell_area *hollows; /* of the base */
    size_t hollow_count;
} sand_plan;

extern const option sand_generator_options[SAND_GENERATOR_OPTION_COUNT];

/* The hook `plan`. */
lvl_status sand_make_plan(const option_value *values, uint32_t version, uint64_t budget_units,
                          arena *memory, const void **plan, lvl_diagnostics *problems);

/* The plan for one attempt, which in turn asks less and less of a base. */
sand_plan sand_plan_for_attempt(const sand_plan *plan, uint32_t attempt);

#endif
