/* Suido's code: "3x2d:iaI100". */
#ifndef PIPES_FORMATS_CODE_H
#define PIPES_FORMATS_CODE_H

#include "families/pipes/puzzle.h"
#include "family/family.h"

/* `text` without the spaces, quotes and trailing comma of a copy from source code. */
text_line pipes_unquote(text_line text);

/* Whether it starts as a code does, however faulty the rest is. */
bool pipes_looks_like_code(span text);

/* Reads a valid board. With `force_wrap` it wraps whatever its flags say. */
lvl_status pipes_read_code(text_line code, bool force_wrap, arena *memory, pipes_board **board,
                           lvl_diagnostics *problems);

/* The code of a square board, facing as `pieces`. */
void pipes_write_code(const pipes_board *board, const uint8_t *pieces, buffer *out);

/* Refuses a board that has no code, and warns of one that Suido cannot read. */
lvl_status pipes_check_codable(const pipes_board *board, position at, lvl_diagnostics *problems);

#endif
