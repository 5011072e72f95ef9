#include "doc/parse/builder.h"

#include "doc/deferred.h"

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

static bool opens_deferred_list(tree_builder *tree, const doc_node *node) {
    return tree->deferred && tree->depth == 1 && builder_parent(tree)->kind == DOC_MAP &&
           node->kind == DOC_LIST &&
           doc_is_keyword(doc_span(builder_last(tree) - 1), tree->deferred->key);
}

void builder_defer(tree_builder *tree) {
    tree->deferred_depth = tree->deferred ? tree->depth : 0;
}

lvl_status builder_open(tree_builder *tree, const doc_node *list_or_map, size_t offset) {
    TRY(builder_check_depth(tree, 1, list_or_map->at));
    TRY(builder_add(tree, list_or_map));
    if (tree->depth > 0 && tree->depth == tree->deferred_depth && list_or_map->kind == DOC_MAP) {
        tree->item = (deferred_item){.start = (uint32_t)offset, .column = list_or_map->at.column};
        tree->lasting_memory = tree->memory;
        tree->memory = &tree->item_memory;
    }
    const bool defers = opens_deferred_list(tree, list_or_map);
    tree->open[tree->depth++] = tree->count - 1;
    if (defers)
        builder_defer(tree);
    return LVL_OK;
}

lvl_status builder_end_value(tree_builder *tree, size_t offset) {
    if (tree->depth < tree->deferred_depth)
        tree->deferred_depth = 0;
    if (tree->depth == 0 || tree->depth != tree->deferred_depth)
        return LVL_OK;
    deferred_list *list = tree->deferred;
    deferred_item *items = array_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return LVL_ERROR_MEMORY;
    list->items = items;
    deferred_item item = {.start = (uint32_t)(builder_last(tree) - builder_parent(tree) - 1)};
    const uint32_t mark = list->mark(builder_last(tree), list->context);
    if (tree->lasting_memory) {
        item = tree->item;
        item.size = (uint32_t)offset - item.start;
        tree->count--;
        arena_free(&tree->item_memory);
        tree->memory = tree->lasting_memory;
        tree->lasting_memory = NULL;
    }
    item.number = (uint32_t)list->count;
    item.mark = mark;
    items[list->count++] = item;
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
    arena_free(&tree->item_memory);
    *tree = (tree_builder){0};
}

void deferred_list_free(deferred_list *list) {
    if (!list)
        return;
    free(list->items);
    anchors_free(&list->anchors);
    *list = (deferred_list){.key = list->key, .mark = list->mark, .context = list->context};
}
