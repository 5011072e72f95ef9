#include "curate/sort.h"

#include <stdlib.h>
#include <string.h>

static const char *const field_names[] = {[SORT_BY_FAMILY] = "family",
                                          [SORT_BY_SIZE] = "size",
                                          [SORT_BY_DIFFICULTY] = "difficulty",
                                          [SORT_BY_EFFORT] = "effort",
                                          [SORT_BY_ID] = "id",
                                          [SORT_BY_TITLE] = "title",
                                          NULL};

static lvl_status add_key(sort_order *order, span word, lvl_diagnostics *problems) {
    sort_key key = {.falling = span_starts_with(word, "-")};
    const span name = span_slice(word, key.falling ? 1 : 0, word.size);
    while (key.field < SORT_FIELD_COUNT && !span_is_word(name, field_names[key.field]))
        key.field++;
    if (key.field == SORT_FIELD_COUNT)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-value",
                              "cannot sort by '" SPAN_FORMAT "'; the keys are family, size, "
                              "difficulty, effort, id and title",
                              SPAN_QUOTED(name));
    if (sort_order_uses(order, key.field))
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-value",
                              "the sort key %s is given twice", field_names[key.field]);
    order->keys[order->count++] = key;
    return LVL_OK;
}

lvl_status sort_order_parse(const char *text, sort_order *order, lvl_diagnostics *problems) {
    order->count = 0;
    span rest = span_of(text);
    for (span word; span_next_word(&rest, ",", &word);)
        TRY(add_key(order, word, problems));
    return order->count > 0 ? LVL_OK : add_key(order, span_of(text), problems);
}

bool sort_order_uses(const sort_order *order, sort_field field) {
    for (size_t i = 0; i < order->count; i++)
        if (order->keys[i].field == field)
            return true;
    return false;
}

sort_item sort_item_of(const sort_order *order, lvl_level *level, size_t index) {
    sort_item item = {
        .order = order, .level = level, .index = index, .graded.grade = level->difficulty};
    if (level->puzzle && level->family->measure)
        level->family->measure(level->puzzle, &item.width, &item.height);
    return item;
}

static int compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

/* Takes a run of digits off the front of `text`, and returns it without its leading zeros. */
static span take_number(const char **text) {
    *text += strspn(*text, "0");
    const span digits = {*text, strspn(*text, "0123456789")};
    *text += digits.size;
    return digits;
}

/* As people count: "level-9" comes before "level-10". */
static int compare_names(const char *a, const char *b) {
    int order = 0;
    while (order == 0 && (*a || *b)) {
        if (is_digit(*a) && is_digit(*b)) {
            const span first = take_number(&a);
            const span second = take_number(&b);
            order = first.size == second.size ? memcmp(first.data, second.data, first.size)
                                              : compare_numbers(first.size, second.size);
        } else {
            order = compare_numbers((unsigned char)to_lower(*a++), (unsigned char)to_lower(*b++));
        }
    }
    return (order > 0) - (order < 0);
}

static int compare_sizes(const sort_item *a, const sort_item *b) {
    const int by_area =
        compare_numbers((uint64_t)a->width * a->height, (uint64_t)b->width * b->height);
    return by_area != 0 ? by_area : compare_numbers(a->width, b->width);
}

static const char *or_empty(const char *text) {
    return text ? text : "";
}

static int compare_field(const sort_item *a, const sort_item *b, sort_field field) {
    switch (field) {
    case SORT_BY_FAMILY:
        return compare_names(or_empty(lvl_level_family(a->level)),
                             or_empty(lvl_level_family(b->level)));
    case SORT_BY_SIZE:
        return compare_sizes(a, b);
    case SORT_BY_DIFFICULTY:
        return compare_numbers(a->graded.grade, b->graded.grade);
    case SORT_BY_EFFORT:
        return compare_numbers(a->graded.effort, b->graded.effort);
    case SORT_BY_ID:
        return compare_names(a->level->id, b->level->id);
    default:
        return compare_names(or_empty(a->level->title), or_empty(b->level->title));
    }
}

static bool lacks(const sort_item *item, sort_field field) {
    return (field == SORT_BY_DIFFICULTY && item->graded.grade == 0) ||
           (field == SORT_BY_EFFORT && item->graded.effort == 0);
}

static int compare_items(const void *first, const void *second) {
    const sort_item *a = first;
    const sort_item *b = second;
    for (size_t i = 0; i < a->order->count; i++) {
        const sort_key key = a->order->keys[i];
        if (lacks(a, key.field) != lacks(b, key.field))
            return lacks(a, key.field) ? 1 : -1;
        const int order = compare_field(a, b, key.field);
        if (order != 0)
            return key.falling ? -order : order;
    }
    return compare_numbers(a->index, b->index);
}

void sort_items(sort_item *items, size_t count) {
    qsort(items, count, sizeof *items, compare_items);
}
