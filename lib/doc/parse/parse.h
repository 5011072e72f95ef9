/* doc_parse, for a text whose huge list is deferred. */
#ifndef DOC_PARSE_PARSE_H
#define DOC_PARSE_PARSE_H

#include "doc/deferred.h"

/* doc_parse. `list` starts with its first three fields, and the caller frees it in every case. */
lvl_status doc_parse_deferring(const source *text, deferred_list *list, arena *memory,
                               document *parsed, lvl_diagnostics *problems);

/* An item that did not stay in the tree. Many threads may do this at once. */
lvl_status doc_parse_item(const source *text, const deferred_list *list, const deferred_item *item,
                          arena *memory, const doc_node **node);

#endif
