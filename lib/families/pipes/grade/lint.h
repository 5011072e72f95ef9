/* Why a board has no solution, where that is plain. These are hooks of family.h. */
#ifndef PIPES_GRADE_LINT_H
#define PIPES_GRADE_LINT_H

#include "family/family.h"

lvl_status pipes_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems);

#endif
