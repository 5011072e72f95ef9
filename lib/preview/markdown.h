/* Just enough Markdown to tell code from prose, and to write a picture into it. */
#ifndef PREVIEW_MARKDOWN_H
#define PREVIEW_MARKDOWN_H

#include "base/buffer.h"

/* Where a reading of a document stands. Starts as {0}. */
typedef struct markdown_scan {
    size_t list_indent; /* of the text of the list item that the line is in */
    char fence_mark;    /* 0 outside a fenced block */
    size_t fence_length;
    size_t fence_quotes; /* the depth of block quotes around the fence */
} markdown_scan;

/* Takes the document's next line, and tells whether it is code, fenced or indented. */
bool markdown_is_code(markdown_scan *scan, span line);

/* The indentation and quote marks that the line starts with. */
span markdown_prefix(span line);

/* A fenced block that nothing in `text` can close, with `prefix` before each line. */
void markdown_write_fenced(span text, span prefix, buffer *out);

/* An image on a line of its own. Both texts may hold anything. */
void markdown_write_image(span description, span path, span prefix, buffer *out);

#endif
