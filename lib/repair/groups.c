#include "repair/groups.h"

#include "base/hash.h"

#include <stdlib.h>

static void add(edit_sink *sink, level_edit item) {
    edit_groups *groups = (edit_groups *)sink;
    level_edit *edits =
        array_grow(groups->edits, &groups->edit_capacity, groups->edit_count + 1, sizeof item);
    if (!edits) {
        groups->status = LVL_ERROR_MEMORY;
        return;
    }
    groups->edits = edits;
    edits[groups->edit_count++] = item;
}

static void end_group(edit_sink *sink, const char *reason) {
    edit_groups *groups = (edit_groups *)sink;
    const char *kept = reason ? arena_string(&groups->reasons, reason, strlen(reason)) : "";
    edit_group *items =
        kept ? array_grow(groups->items, &groups->capacity, groups->count + 1, sizeof *items)
             : NULL;
    if (!items) {
        groups->status = LVL_ERROR_MEMORY;
        return;
    }
    groups->items = items;
    items[groups->count++] = (edit_group){groups->edit_count, kept};
}

edit_groups edit_groups_new(void) {
    return (edit_groups){.sink = {.add = add, .end_group = end_group}};
}

edit_list edit_group_at(const edit_groups *groups, size_t index) {
    const size_t start = index > 0 ? groups->items[index - 1].end : 0;
    const size_t count = groups->items[index].end - start;
    return (edit_list){count > 0 ? &groups->edits[start] : NULL, count};
}

void edit_groups_free(edit_groups *groups) {
    free(groups->edits);
    free(groups->items);
    arena_free(&groups->reasons);
}

bool edit_equals(const level_edit *a, const level_edit *b) {
    return memcmp(a, b, offsetof(level_edit, cost)) == 0;
}

uint64_t edit_hash(const level_edit *item) {
    return hash_bytes(0, item, offsetof(level_edit, cost));
}

const level_edit *edit_find(const table *edits, const level_edit *item) {
    const uint64_t hash = edit_hash(item);
    size_t cursor = 0;
    const level_edit *found = table_next(edits, hash, &cursor);
    while (found && !edit_equals(found, item))
        found = table_next(edits, hash, &cursor);
    return found;
}

uint64_t edits_price(edit_list edits) {
    uint64_t price = 0;
    for (size_t i = 0; i < edits.count; i++)
        price += PRICE_OF_AN_EDIT + edits.items[i].cost;
    return price;
}

lvl_status edits_join(edit_list first, edit_list second, arena *memory, edit_list *joined) {
    const size_t count = first.count + second.count;
    level_edit *items = ARENA_ARRAY(memory, level_edit, count);
    if (!items)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        items[i] = i < first.count ? first.items[i] : second.items[i - first.count];
    *joined = (edit_list){items, count};
    return LVL_OK;
}

lvl_status edits_without(edit_list edits, size_t index, arena *memory, edit_list *rest) {
    const edit_list after = {edits.items + index + 1, edits.count - index - 1};
    return edits_join((edit_list){edits.items, index}, after, memory, rest);
}
