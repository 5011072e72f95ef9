/* How hard a hex level is for a person, and how they would work it out. */
#ifndef HEX_GRADE_GRADE_H
#define HEX_GRADE_GRADE_H

#include "doc/steps.h"
#include "families/hex/puzzle.h"
#include "family/family.h"

/* What finding a winning line takes, in sixteenths of a doubling of the search. */
unsigned hex_line_effort(const hex_level *level, const hex_line *line);

/* The level's grade, if `line` is its only solution. */
unsigned hex_line_grade(const hex_level *level, const hex_line *line);

lvl_status hex_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                     unsigned *grade);
lvl_status hex_explain(const void *puzzle, budget *work, step_list *steps);
lvl_status hex_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems);

#endif
