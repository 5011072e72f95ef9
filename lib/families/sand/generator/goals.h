/* Cups and dry places that exactly one row of a table meets. */
#ifndef SAND_GENERATOR_GOALS_H
#define SAND_GENERATOR_GOALS_H

#include "families/sand/generator/outcomes.h"

enum {
    MOST_GOALS = 2 * MOST_GOALS_OF_A_KIND,
};

typedef struct goal_choice {
    unsigned areas[MOST_GOALS]; /* in the table: the cups, and then the dry places */
    placement_goal goals[MOST_GOALS];
    unsigned cups;
    unsigned count;
    const outcome *winner; /* it uses every plank */
    unsigned quality;      /* how well it would play; above 0 */
} goal_choice;

/* One random try. False if it led to no goal with a single winner. */
bool goals_draw(const outcome_table *table, const sand_plan *plan, rng *random,
                goal_choice *choice);

/* What the family's own grade would give the level with these goals. */
lvl_status goals_grade(const outcome_table *table, const placement *task, const goal_choice *choice,
                       budget *work, unsigned *grade);

#endif
