/* The model player of plank puzzles, playing sand. */
#ifndef SAND_GRADE_GRADE_H
#define SAND_GRADE_GRADE_H

#include "families/placement/grade/grade.h"

/* How a generator version grades. */
typedef struct sand_grading {
    grade_scale scale;
    bool sees_reach; /* the player tries only the slots that the sand comes near */
} sand_grading;

sand_grading sand_grading_of(uint32_t version, const placement *task);

/* The hooks of these names. */
lvl_status sand_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                      unsigned *grade);
lvl_status sand_describe_grade(const void *puzzle, solution answer, budget *work,
                               doc_writer *facts);
lvl_status sand_explain(const void *puzzle, budget *work, step_list *steps);
lvl_status sand_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems);

#endif
