#include "repair/groups.h"

#include "base/hash.h"

#include <stdlib.h>

static void add(fix_sink *sink, level_fix item) {
    fix_groups *groups = (fix_groups *)sink;
    level_fix *fixes =
        array_grow(groups->fixes, &groups->fix_capacity, groups->fix_count + 1, sizeof item);
    if (!fixes) {
        groups->status = LVL_ERROR_MEMORY;
        return;
    }
    groups->fixes = fixes;
    fixes[groups->fix_count++] = item;
}

static void end_group(fix_sink *sink, const char *reason) {
    fix_groups *groups = (fix_groups *)sink;
    const char *kept = reason ? arena_string(&groups->reasons, reason, strlen(reason)) : "";
    fix_group *items =
        kept ? array_grow(groups->items, &groups->capacity, groups->count + 1, sizeof *items)
             : NULL;
    if (!items) {
        groups->status = LVL_ERROR_MEMORY;
        return;
    }
    groups->items = items;
    items[groups->count++] = (fix_group){groups->fix_count, kept};
}

fix_groups fix_groups_new(void) {
    return (fix_groups){.sink = {.add = add, .end_group = end_group}};
}

fix_list fix_group_at(const fix_groups *groups, size_t index) {
    const size_t start = index > 0 ? groups->items[index - 1].end : 0;
    const size_t count = groups->items[index].end - start;
    return (fix_list){count > 0 ? &groups->fixes[start] : NULL, count};
}

void fix_groups_free(fix_groups *groups) {
    free(groups->fixes);
    free(groups->items);
    arena_free(&groups->reasons);
}

bool fix_equals(const level_fix *a, const level_fix *b) {
    return memcmp(a, b, offsetof(level_fix, cost)) == 0;
}

uint64_t fix_hash(const level_fix *item) {
    return hash_bytes(0, item, offsetof(level_fix, cost));
}

const level_fix *fix_find(const table *fixes, const level_fix *item) {
    const uint64_t hash = fix_hash(item);
    size_t cursor = 0;
    const level_fix *found = table_next(fixes, hash, &cursor);
    while (found && !fix_equals(found, item))
        found = table_next(fixes, hash, &cursor);
    return found;
}

uint64_t fixes_price(fix_list fixes) {
    uint64_t price = 0;
    for (size_t i = 0; i < fixes.count; i++)
        price += PRICE_OF_AN_FIX + fixes.items[i].cost;
    return price;
}

lvl_status fixes_join(fix_list first, fix_list second, arena *memory, fix_list *joined) {
    const size_t count = first.count + second.count;
    level_fix *items = ARENA_ARRAY(memory, level_fix, count);
    if (!items)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        items[i] = i < first.count ? first.items[i] : second.items[i - first.count];
    *joined = (fix_list){items, count};
    return LVL_OK;
}

lvl_status fixes_without(fix_list fixes, size_t index, arena *memory, fix_list *rest) {
    const fix_list after = {fixes.items + index + 1, fixes.count - index - 1};
    return fixes_join((fix_list){fixes.items, index}, after, memory, rest);
}
