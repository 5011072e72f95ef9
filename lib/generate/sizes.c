#include "generate/sizes.h"

#include "base/numbers.h"
#include "doc/read.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define RANGE_MARK ".."

enum {
    MOST_SIZES = 1000,
};

bool sizes_are_several(const option *row, const doc_node *node) {
    return row->kind == OPTION_SIZE &&
           (doc_is_scalar(node) ? strstr(node->text, RANGE_MARK) != NULL : node->kind == DOC_LIST);
}

static lvl_status make_room(size_steps *sizes, size_t count, position at, arena *memory,
                            lvl_diagnostics *problems) {
    if (count == 0 || count > MOST_SIZES)
        return report_error(problems, at, count == 0 ? "bad-value" : "limit",
                            "a section climbs through 1 to %d sizes, not %zu", MOST_SIZES, count);
    sizes->count = (uint32_t)count;
    sizes->items = ARENA_ARRAY(memory, option_value, count);
    return sizes->items ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status read_end(const option *row, const doc_node *range, span text, arena *memory,
                           option_value *size, lvl_diagnostics *problems) {
    const doc_node end = {.kind = DOC_QUOTED,
                          .at = range->at,
                          .size = (uint32_t)text.size,
                          .text = arena_string(memory, text.data, text.size)};
    return end.text ? option_read(row, &end, "", memory, size, problems) : LVL_ERROR_MEMORY;
}

/* The side that changes more does so by one at each step. */
static lvl_status read_range(size_steps *sizes, const doc_node *node, arena *memory,
                             lvl_diagnostics *problems) {
    const char *mark = strstr(node->text, RANGE_MARK);
    option_value first;
    option_value last;
    TRY(read_end(sizes->row, node, (span){node->text, (size_t)(mark - node->text)}, memory, &first,
                 problems));
    TRY(read_end(sizes->row, node, span_of(mark + strlen(RANGE_MARK)), memory, &last, problems));
    const int32_t steps = MAX(abs(last.x - first.x), abs(last.y - first.y));
    TRY(make_room(sizes, (size_t)steps + 1, node->at, memory, problems));
    for (int32_t i = 0; i <= steps; i++)
        sizes->items[i] = (option_value){.given = true,
                                         .x = first.x + (last.x - first.x) * i / MAX(steps, 1),
                                         .y = first.y + (last.y - first.y) * i / MAX(steps, 1)};
    return LVL_OK;
}

lvl_status sizes_read(size_steps *sizes, const option *row, const doc_node *node, arena *memory,
                      lvl_diagnostics *problems) {
    sizes->row = row;
    if (doc_is_scalar(node))
        return read_range(sizes, node, memory, problems);
    TRY(make_room(sizes, node->size, node->at, memory, problems));
    for (size_t i = 0; i < node->size; i++)
        TRY(option_read(row, &node->items[i], "", memory, &sizes->items[i], problems));
    return LVL_OK;
}

void sizes_write(const size_steps *sizes, doc_writer *writer) {
    if (sizes->count == 0)
        return;
    doc_write_key(writer, sizes->row->info.name);
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = 0; i < sizes->count; i++) {
        char text[sizeof "-2147483648x-2147483648"];
        snprintf(text, sizeof text, "%" PRId32 "x%" PRId32, sizes->items[i].x, sizes->items[i].y);
        doc_write_text(writer, span_of(text));
    }
    doc_end(writer);
}

uint32_t sizes_step(const size_steps *sizes, uint32_t number, uint32_t count) {
    if (count >= sizes->count || count == 1)
        return (uint32_t)((uint64_t)(number - 1) * sizes->count / count);
    return (number - 1) * (sizes->count - 1) / (count - 1);
}
