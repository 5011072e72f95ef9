/* Writing a preview in the form that shows at its marker's place. */
#ifndef PREVIEW_MARKDOWN_H
#define PREVIEW_MARKDOWN_H

#include "preview/scan.h"

/* As a block that nothing in `text` can close. */
void markdown_write_text(span text, const marker_line *opening, buffer *out);

/* Both texts may hold anything. */
void markdown_write_image(span description, span path, const marker_line *opening, buffer *out);

#endif
