/* The generator's options, checked together, and what its version makes of them. */
#ifndef SAND_GENERATOR_PLAN_H
#define SAND_GENERATOR_PLAN_H

#include "families/placement/grade/technique.h"
#include "families/sand/puzzle.h"

enum {
    SAND_GENERATOR_OPTION_COUNT = 10 + PLANK_TECHNIQUE_OPTION_COUNT,
    MOST_GOALS_OF_A_KIND = 8,
    MOST_GIVEN_GOALS = 16,
    DEPTH_PER_END_ROW = 6,
};

typedef struct sand_flow {
    bool diverges;
    bool moves;    /* some cell that was empty comes to count as sand */
    bool spreads;  /* across the flow too */
    bool fades;    /* single units thin out until they no longer count */
    bool sideways; /* the flow is to the right, and not down */
    bool backward; /* it is up, or to the left */
} sand_flow;

lvl_status sand_find_flow(const sand_rules *rules, sand_flow *flow);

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
    technique_range techniques;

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

/* Boards are laid out *along the flow*, as if sand fell, and then turned (flow.c). */

/* The size of the board along the flow. */
static inline int32_t plan_breadth(const sand_plan *plan) {
    return plan->flow.sideways ? plan->height : plan->width;
}

static inline int32_t plan_depth(const sand_plan *plan) {
    return plan->flow.sideways ? plan->width : plan->height;
}

/* How deep the silos are, and the bins. */
static inline int32_t plan_end_depth(const sand_plan *plan) {
    return MAX(plan_depth(plan) / DEPTH_PER_END_ROW, 1);
}

/* From along the flow to the board. */
cell_area plan_turn(const sand_plan *plan, cell_area area);

/* The cell that is there along the flow. Beyond the board all is wall. */
char plan_cell(const sand_plan *plan, const sand_board *board, int32_t x, int32_t y);

/* The rows between the silos and the bins, along the flow. */
cell_area plan_slot_zone(const sand_plan *plan);

/* Most planks are from this long to twice that. */
int32_t plan_plank_length(const sand_plan *plan);

/* Enough for the sand to come down once its sources have emptied, and the same for silos. */
uint32_t plan_steps_after(const sand_plan *plan, uint32_t emptying);
uint32_t plan_usual_steps(const sand_plan *plan);

/* Studies a designer's board once for all its levels (base.c). The plan has its base, rules and
 * flow, and gets the hollows, and the steps if it has none. What no level can come of is
 * LVL_ERROR_INFEASIBLE, with the place and the reason. */
lvl_status base_study(sand_plan *plan, arena *memory, lvl_diagnostics *problems);

#endif
