/* Why a board has no solution, where that is plain. These are hooks of family.h. */
#ifndef PIPES_GRADE_LINT_H
#define PIPES_GRADE_LINT_H

#include "family.h"

lvl_status pipes_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems);

lvl_status pipes_doubt_reading(const void *puzzle, position at, budget *work,
                               lvl_diagnostics *problems);

#endif
