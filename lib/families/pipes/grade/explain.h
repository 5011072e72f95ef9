/* The model player's steps, in words and as data. */
#ifndef PIPES_GRADE_EXPLAIN_H
#define PIPES_GRADE_EXPLAIN_H

#include "family.h"

/* A hook of family.h. */
lvl_status pipes_explain(const void *puzzle, budget *work, step_list *steps);

#endif
