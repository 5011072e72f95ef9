/* The model player's steps, in words and as data. */
#ifndef PIPES_GRADE_EXPLAIN_H
#define PIPES_GRADE_EXPLAIN_H

#include "doc/steps.h"
#include "families/pipes/grade/notes.h"
#include "family/family.h"

/* Such as "a loop closes at (3, 4)". */
void pipes_say_flaw(const pipes_board *board, pipes_flaw flaw, buffer *out);

/* A hook of family.h. */
lvl_status pipes_explain(const void *puzzle, budget *work, step_list *steps);

#endif
