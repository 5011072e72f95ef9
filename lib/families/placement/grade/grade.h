/* How a person solves a placement puzzle: pour, watch where the sand goes, and try a plank there.
 * The grade and the explanation need only a family's simulator. */
#ifndef PLACEMENT_GRADE_GRADE_H
#define PLACEMENT_GRADE_GRADE_H

#include "families/placement/solver/search.h"

/* From 1 to 100, for a solvable level. The order of the slots and goals plays no part. It costs
 * some tens of trials for each slot and plank. */
lvl_status placement_grade(const placement_simulator *simulator, budget *work, unsigned *grade);

/* One step a line. `found` is from the family's own search, with two solutions wanted and listed.
 */
lvl_status placement_explain(const placement_simulator *simulator, const search_result *found,
                             budget *work, step_list *steps);

#endif
