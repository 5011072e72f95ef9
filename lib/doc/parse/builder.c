#include "doc/parse/builder.h"

#include <stdlib.h>

static bool expects_key(tree_builder *tree) {
    return tree->depth > 0 && builder_parent(tree)->kind == DOC_MAP &&
           (tree->count - tree->open[tree->depth - 1]) % 2 == 1;
}

lvl_status builder_add(tree_builder *tree, const doc_node *node) {
    if (!doc_is_scalar(node) && expects_key(tree))
        return report_error(tree->problems, node->at, "syntax",
                            "a key must be text, not a list or mapping");
    doc_node *nodes = array_grow(tree->nodes, &tree->capacity, tree->count + 1, sizeof *nodes);
    if (!nodes)
        return LVL_ERROR_MEMORY;
    tree->nodes = nodes;
    nodes[tree->count++] = *node;
    return LVL_OK;
}

lvl_status builder_check_depth(const tree_builder *tree, size_t levels, position at) {
    if (tree->depth + levels <= DOC_NESTING_LIMIT)
        return LVL_OK;
    return report_error(tree->problems, at, "limit", "this is past the limit on nesting, %d levels",
                        DOC_NESTING_LIMIT);
}

lvl_status builder_open(tree_builder *tree, const doc_node *list_or_map) {
    TRY(builder_check_depth(tree, 1, list_or_map->at));
    TRY(builder_add(tree, list_or_map));
    tree->open[tree->depth++] = tree->count - 1;
    return LVL_OK;
}

lvl_status builder_close(tree_builder *tree) {
    const size_t index = tree->open[--tree->depth];
    const size_t children = tree->count - index - 1;
    doc_node *node = &tree->nodes[index];
    node->items = arena_copy(tree->memory, node + 1, children, sizeof *node);
    node->size = (uint32_t)(node->kind == DOC_MAP ? children / 2 : children);
    tree->count = index + 1;
    return node->items ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status builder_finish(tree_builder *tree, const doc_node **root) {
    *root = arena_copy(tree->memory, tree->nodes, 1, sizeof(doc_node));
    return *root ? LVL_OK : LVL_ERROR_MEMORY;
}

void builder_free(tree_builder *tree) {
    free(tree->nodes);
    *tree = (tree_builder){0};
}
