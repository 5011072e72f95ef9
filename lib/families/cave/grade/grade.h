/* What the model player sees of a cave: where the stream runs, and what each goal gets. */
#ifndef CAVE_GRADE_GRADE_H
#define CAVE_GRADE_GRADE_H

#include "doc/steps.h"
#include "families/cave/puzzle.h"

/* The hooks of these names. */
lvl_status cave_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                      unsigned *grade);
lvl_status cave_explain(const void *puzzle, budget *work, step_list *steps);
lvl_status cave_describe_grade(const void *puzzle, solution answer, budget *work,
                               doc_writer *facts);
lvl_status cave_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems);

#endif
