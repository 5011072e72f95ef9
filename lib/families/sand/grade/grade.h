/* The model player of plank puzzles, playing sand. */
#ifndef SAND_GRADE_GRADE_H
#define SAND_GRADE_GRADE_H

#include "family.h"

/* The hooks of these names. */
lvl_status sand_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                      unsigned *grade);
lvl_status sand_explain(const void *puzzle, budget *work, step_list *steps);

#endif
