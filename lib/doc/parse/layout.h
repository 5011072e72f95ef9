/* Following libyaml through the file, for what its events leave out: comments, how a scalar was
 * laid out, and positions in which only "\n" ends a line. */
#ifndef DOC_PARSE_LAYOUT_H
#define DOC_PARSE_LAYOUT_H

#include "doc/node.h"

/* Starts as {text}. It only moves forward. */
typedef struct layout_cursor {
    const source *text;
    size_t offset;
    size_t characters; /* before it, which is how libyaml counts */
    uint32_t lines;    /* that have ended before it */
    size_t line_start; /* in characters */
} layout_cursor;

/* A cursor at the byte `offset`, which is in `column` and counts as character number `offset`. */
layout_cursor layout_start_at(const source *text, size_t offset, uint32_t column);

/* Moves to character number `index`, and returns the text that it passed. */
span layout_advance(layout_cursor *cursor, size_t index);

position layout_position(const layout_cursor *cursor);

/* Whether `gap`, which holds no scalar, has a comment that could be a row of the same board as the
 * first line of `scalar`. */
bool layout_has_row_comment(span gap, const doc_node *scalar);

/* Whether a bare scalar holds a whole block comment, or a line comment up to the end of its line.
 * `typed` is its stretch of the file. */
bool layout_has_javascript_comment(span typed);

/* Sets block_indent and is_folded. `typed` is the scalar's stretch of the file. */
void layout_describe(span typed, bool has_header, doc_node *scalar);

#endif
