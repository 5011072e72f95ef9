/* Tabs and no-break spaces around things, which libyaml refuses or takes for content. It is given
 * a copy with plain spaces in their place, and scalars then get their own back. */
#ifndef DOC_PARSE_SPACES_H
#define DOC_PARSE_SPACES_H

#include "doc/node.h"

/* Leaves `blanked` empty if the text has none. Every character keeps its line and column. A tab
 * that indents a block stays, since its width is anyone's guess. */
lvl_status spaces_blank(const source *text, buffer *blanked);

/* The nth space of a scalar that was read from the copy is the nth of `typed`, its stretch of the
 * file, where the indentation of its lines does not count. */
lvl_status spaces_restore(span typed, arena *memory, doc_node *scalar);

#endif
