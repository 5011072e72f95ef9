/* Making a tree the short way: by writing it, and reading that. */
#ifndef GENERATE_TREE_H
#define GENERATE_TREE_H

#include "doc/node.h"

/* Takes over `text`, whatever the result. The nodes live in `memory`. */
lvl_status tree_from_text(buffer *text, arena *memory, const doc_node **root,
                          lvl_diagnostics *problems);

#endif
