/* What every placement leaves in each area that could become a goal (outcomes.c), and the cups and
 * dry places that exactly one placement meets (goals.c). */
#ifndef SAND_GENERATOR_GOALS_H
#define SAND_GENERATOR_GOALS_H

#include "families/sand/generator/sketch.h"

enum {
    AREA_LIMIT = 64,

    MOST_GOALS = 2 * MOST_GOALS_OF_A_KIND + MOST_GIVEN_GOALS,
};

typedef struct outcome {
    slot_set planks;
    slot_set idle;
    uint16_t amounts[AREA_LIMIT];
    bool failed;
    bool misses_given_goal;
} outcome;

typedef struct outcome_table {
    /* Those of the base's goals, the bins, and then open places where sand can end up. */
    cell_area areas[AREA_LIMIT];
    unsigned first_bin;
    unsigned first_open;
    unsigned area_count;
    uint64_t ever_wet; /* a bit for each area */

    unsigned slot_count;
    outcome *rows; /* fewest planks first, so the first has none */
    size_t row_count;
    const outcome **contenders; /* the rows that use every plank, and miss no goal of the base */
    uint32_t contender_count;
} outcome_table;

/* Chooses the areas. A base's hollows and the open places come of a few sample pours. */
lvl_status outcomes_choose_areas(outcome_table *table, const sand_sketch *sketch,
                                 bool with_open_places, sand_pour *pour, rng *random, budget *work);

lvl_status outcomes_fill(outcome_table *table, const sand_sketch *sketch, sand_pour *pour,
                         budget *work, arena *memory);

const outcome *outcomes_find(const outcome_table *table, const slot_set *planks);

/* What a fair level is free of, from the slightest on. */
typedef enum level_flaw {
    FLAW_SINGLE_GRAIN = 1 << 0,
    FLAW_FLOATING_GOAL = 1 << 1,
    FLAW_IDLE_DRY_PLACE = 1 << 2,
    FLAW_THIN_MARGIN = 1 << 3,
    FLAW_UNCHECKED = 1 << 4, /* for the next two, since the budget ran out */
    FLAW_UNSETTLED = 1 << 5,
    FLAW_LUCKY = 1 << 6,
} level_flaw;

typedef struct goal_choice {
    unsigned areas[MOST_GOALS]; /* in the table: the cups, the dry places, and then the base's */
    placement_goal goals[MOST_GOALS];
    unsigned cups;
    unsigned count;        /* without the base's */
    const outcome *winner; /* it uses every plank */
    unsigned flaws;        /* none are looked for unless the plan is fair */
    int32_t quality;       /* how well it would play */
} goal_choice;

/* One random try. False if it led to no goal with a single winner. */
bool goals_draw(const outcome_table *table, const sand_plan *plan, rng *random,
                goal_choice *choice);

/* The sketch's slots with these goals. It points into `choice`. */
placement goals_task(const sand_sketch *sketch, const goal_choice *choice);

/* What the family's own grade would give the level with these goals. */
lvl_status goals_grade(const outcome_table *table, const sand_sketch *sketch,
                       const goal_choice *choice, budget *work, unsigned *grade);

/* Why the level with these goals is outside the plan's techniques, or NULL. */
lvl_status goals_check_technique(const outcome_table *table, const sand_sketch *sketch,
                                 const goal_choice *choice, budget *work, const char **rejection);

#endif
