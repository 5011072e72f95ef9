/* Cups and dry places that exactly one row of a table meets. */
#ifndef SAND_GENERATOR_GOALS_H
#define SAND_GENERATOR_GOALS_H

#include "families/sand/generator/outcomes.h"

enum {
    MOST_GOALS = 2 * MOST_GOALS_OF_A_KIND + MOST_GIVEN_GOALS,
};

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

/* The layout's slots with these goals. It points into `choice`. */
placement goals_task(const sand_layout *layout, const goal_choice *choice);

/* What the family's own grade would give the level with these goals. */
lvl_status goals_grade(const outcome_table *table, const sand_layout *layout,
                       const goal_choice *choice, budget *work, unsigned *grade);

#endif
