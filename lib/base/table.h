/* Pointers filed under a hash. Many may share one: the caller compares the items themselves. */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include "base/status.h"

typedef struct table_slot table_slot;

/* Starts as {0}. */
typedef struct table {
    table_slot *slots;
    size_t capacity;
    size_t size;
} table;

/* `item` is not NULL. */
lvl_status table_add(table *items, uint64_t hash, const void *item);

/* The items under `hash`, one a call, then NULL. `cursor` starts at 0. */
const void *table_next(const table *items, uint64_t hash, size_t *cursor);

void table_free(table *items);

#endif
