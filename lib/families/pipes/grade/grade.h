/* How hard a board is for a person, and why. These are hooks of family.h. */
#ifndef PIPES_GRADE_GRADE_H
#define PIPES_GRADE_GRADE_H

#include "families/pipes/puzzle.h"
#include "family.h"

/* The work that a person's reasoning takes. It compares only among boards of one size and kind,
 * where it rises with the grade in finer steps. */
lvl_status pipes_effort(const pipes_board *board, budget *work, uint32_t *effort);

/* From 1 to 100: where `effort` stands among boards of this one's size, grid, kind and wrap. */
unsigned pipes_grade_of_effort(const pipes_board *board, uint32_t effort);

/* Both of the above. It never looks at `answer`, nor at how the pieces are scrambled. */
lvl_status pipes_grade(const pipes_board *board, solution answer, budget *work, unsigned *grade);

lvl_status pipes_explain(const pipes_board *board, budget *work, buffer *steps);

#endif
