/* Putting a tree together from nodes in the order of the text, for both parsers. */
#ifndef DOC_PARSE_BUILDER_H
#define DOC_PARSE_BUILDER_H

#include "doc/deferred.h"

/* Starts as {memory, problems, deferred}. */
typedef struct tree_builder {
    arena *memory;
    lvl_diagnostics *problems;
    deferred_list *deferred; /* or NULL */
    /* Each open list or map, followed by its finished children. */
    doc_node *nodes;
    size_t count;
    size_t capacity;
    size_t open[DOC_NESTING_LIMIT]; /* indexes into `nodes` */
    size_t depth;

    size_t deferred_depth; /* of the deferred list's items while it is open, else 0 */
    deferred_item item;    /* the one that is open */
    arena item_memory;
    arena *lasting_memory; /* what `memory` is outside that item; NULL while none is open */
} tree_builder;

/* A finished node, whose text or items are in the builder's memory. */
lvl_status builder_add(tree_builder *tree, const doc_node *node);

/* Refuses a node at `at` that holds `levels` levels of lists and maps, if that is too deep. */
lvl_status builder_check_depth(const tree_builder *tree, size_t levels, position at);

/* `offset` is where it starts in the text. */
lvl_status builder_open(tree_builder *tree, const doc_node *list_or_map, size_t offset);
lvl_status builder_close(tree_builder *tree);

/* Defers the items that the innermost open list gets from now on. */
void builder_defer(tree_builder *tree);

/* After each value is whole, with the offset of its end. It may then be gone. */
lvl_status builder_end_value(tree_builder *tree, size_t offset);

/* The node that was last added or closed. */
static inline doc_node *builder_last(tree_builder *tree) {
    return &tree->nodes[tree->count - 1];
}

/* The innermost open list or map. */
static inline doc_node *builder_parent(tree_builder *tree) {
    return &tree->nodes[tree->open[tree->depth - 1]];
}

/* Moves the one finished node to the builder's memory. */
lvl_status builder_finish(tree_builder *tree, const doc_node **root);

void builder_free(tree_builder *tree);

/* The two parsers behind doc_parse. Each reports at most one error. */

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
