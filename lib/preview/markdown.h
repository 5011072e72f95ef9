/* Writing a preview in the form that shows at its marker's place. */
#ifndef PREVIEW_MARKDOWN_H
#define PREVIEW_MARKDOWN_H

#include "preview/scan.h"

/* As a block that nothing in `text` can close. */
void markdown_write_text(span text, const marker_line *opening, buffer *out);

/* Both texts may hold anything. */
void markdown_write_image(span description, span path, const marker_line *opening, buffer *out);

/* The parts of a page of lvlkit's own. Users' text in them stays text. */
void markdown_write_words(span text, buffer *out);
void markdown_write_block(span text, buffer *out);
void markdown_write_link_to_image(span description, span path, buffer *out);

#endif
