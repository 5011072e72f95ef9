/* Tabs and no-break spaces around things, which libyaml refuses or takes for content. It is given
 * a copy with plain spaces in their place, and scalars then get their own back. */
#ifndef DOC_PARSE_SPACES_H
#define DOC_PARSE_SPACES_H

#include "doc/node.h"

/* Whether the text is laid out as JSON is, so that indentation means nothing. */
bool opens_with_bracket(const source *text);

/* Leaves `blanked` empty if the text has none. Every character keeps its line and column. A tab
 * that indents a block stays, since its width is anyone's guess. */
lvl_status spaces_blank(const source *text, buffer *blanked);

/* Gives a scalar that was read from the copy the text that `typed`, its stretch of the file, has.
 */
lvl_status spaces_restore(span typed, arena *memory, doc_node *scalar);

#endif
