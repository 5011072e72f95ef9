/* The two parsers behind doc_parse. Each reports at most one error. */
#ifndef DOC_PARSE_PARSERS_H
#define DOC_PARSE_PARSERS_H

#include "doc/deferred.h"

/* `list` may be NULL. parse_json sets `has_comments` even if it fails. */
lvl_status parse_json(const source *text, deferred_list *list, arena *memory, document *parsed,
                      lvl_diagnostics *problems);
lvl_status parse_yaml(const source *text, deferred_list *list, arena *memory, document *parsed,
                      lvl_diagnostics *problems);

/* As doc_parse_item. */
lvl_status parse_json_item(const source *text, const deferred_item *item, arena *memory,
                           const doc_node **node);
lvl_status parse_yaml_item(const source *text, const anchor_set *anchors, const deferred_item *item,
                           arena *memory, const doc_node **node);

#endif
