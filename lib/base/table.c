#include "base/table.h"

#include "base/hash.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 16,
};

struct table_slot {
    uint64_t hash;
    const void *item;
};

static table_slot *probe(const table *items, uint64_t hash, size_t step) {
    return &items->slots[(hash_mix(hash) + step) & (items->capacity - 1)];
}

static void place(table *items, table_slot slot) {
    size_t step = 0;
    while (probe(items, slot.hash, step)->item)
        step++;
    *probe(items, slot.hash, step) = slot;
    items->size++;
}

static lvl_status grow(table *items) {
    table grown = {.capacity = items->capacity > 0 ? items->capacity * 2 : FIRST_CAPACITY};
    grown.slots = calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < items->capacity; i++)
        if (items->slots[i].item)
            place(&grown, items->slots[i]);
    free(items->slots);
    *items = grown;
    return LVL_OK;
}

lvl_status table_add(table *items, uint64_t hash, const void *item) {
    if (items->size * 2 >= items->capacity)
        TRY(grow(items));
    place(items, (table_slot){hash, item});
    return LVL_OK;
}

const void *table_next(const table *items, uint64_t hash, size_t *cursor) {
    if (items->capacity == 0)
        return NULL;
    for (;;) {
        const table_slot *slot = probe(items, hash, (*cursor)++);
        if (!slot->item || slot->hash == hash)
            return slot->item;
    }
}

void table_free(table *items) {
    free(items->slots);
    *items = (table){0};
}
