/* How hard a board is for a person, and why. These are hooks of family.h. */
#ifndef PIPES_GRADE_GRADE_H
#define PIPES_GRADE_GRADE_H

#include "families/pipes/puzzle.h"
#include "family.h"

/* The work that a person's reasoning takes. It compares only among boards of one size and kind,
 * where it rises with the grade in finer steps. */
lvl_status pipes_effort(const pipes_board *board, budget *work, uint32_t *effort);

/* That effort on the scale of grades. It never looks at `answer`, nor at how the pieces are
 * scrambled. */
lvl_status pipes_grade(const pipes_board *board, solution answer, budget *work, unsigned *grade);

lvl_status pipes_explain(const pipes_board *board, budget *work, buffer *steps);

#endif
