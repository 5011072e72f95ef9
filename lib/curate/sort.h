/* Putting levels in order by a list of keys. */
#ifndef CURATE_SORT_H
#define CURATE_SORT_H

#include "family/grade.h"
#include "pack/level.h"

typedef enum sort_field {
    SORT_BY_FAMILY,
    SORT_BY_SIZE,
    SORT_BY_DIFFICULTY,
    SORT_BY_EFFORT,
    SORT_BY_ID,
    SORT_BY_TITLE,
    SORT_FIELD_COUNT,
} sort_field;

typedef struct sort_key {
    sort_field field;
    bool falling;
} sort_key;

typedef struct sort_order {
    sort_key keys[SORT_FIELD_COUNT];
    size_t count;
} sort_order;

/* A level, with what it is sorted by. */
typedef struct sort_item {
    const sort_order *order; /* qsort passes no context */
    lvl_level *level;
    size_t index; /* settles ties */
    uint32_t width;
    uint32_t height;
    grading graded; /* 0, for none, comes last either way */
} sort_item;

/* "size,-difficulty". Anything else is LVL_ERROR_USAGE. */
lvl_status sort_order_parse(const char *text, sort_order *order, lvl_diagnostics *problems);
bool sort_order_uses(const sort_order *order, sort_field field);

/* With the level's stored grade. The size is 0x0 if the level or its family has none. */
sort_item sort_item_of(const sort_order *order, lvl_level *level, size_t index);

void sort_items(sort_item *items, size_t count);

#endif
