/* What the model player sees of a cave: where the stream runs, and what each goal gets. */
#ifndef CAVE_GRADE_GRADE_H
#define CAVE_GRADE_GRADE_H

#include "families/cave/puzzle.h"
#include "families/placement/grade/grade.h"

placement_opener cave_open_simulator;

lvl_status cave_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                      grading *found);
lvl_status cave_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems);

#endif
