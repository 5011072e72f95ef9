/* A square board as rows of text, in one of three alphabets: `drawing`, `numbers`, `pipe-mania`. */
#ifndef PIPES_FORMATS_ROWS_H
#define PIPES_FORMATS_ROWS_H

#include "families/pipes/puzzle.h"
#include "family/family.h"

/* A drawing in which '?' is a free cell, from a list of its lines. The board has only pieces: no
 * pump, and blank ground in each free cell. */
lvl_status pipes_read_base(const doc_node *lines, arena *memory, pipes_board **drawn,
                           bool **is_free, lvl_diagnostics *problems);

#endif
