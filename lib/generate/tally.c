#include "generate/tally.h"

#include <inttypes.h>
#include <string.h>

static size_t find_row(const tally *counts, const char *reason) {
    size_t index = 0;
    while (index < counts->size && strcmp(counts->rows[index].reason, reason) != 0)
        index++;
    return index;
}

void tally_add(tally *counts, const char *reason, uint64_t count) {
    size_t index = find_row(counts, reason);
    if (index == counts->size && counts->size >= TALLY_MOST_REASONS - 1) {
        reason = "other reasons";
        index = find_row(counts, reason);
    }
    if (index == counts->size)
        counts->rows[counts->size++] = (tally_row){reason, 0};

    const tally_row row = {reason, counts->rows[index].count + count};
    for (; index > 0 && counts->rows[index - 1].count < row.count; index--)
        counts->rows[index] = counts->rows[index - 1];
    counts->rows[index] = row;
}

void tally_merge(tally *counts, const tally *more) {
    for (size_t i = 0; i < more->size; i++)
        tally_add(counts, more->rows[i].reason, more->rows[i].count);
}

uint64_t tally_total(const tally *counts) {
    uint64_t total = 0;
    for (size_t i = 0; i < counts->size; i++)
        total += counts->rows[i].count;
    return total;
}

void tally_describe(const tally *counts, buffer *out) {
    for (size_t i = 0; i < counts->size; i++)
        buffer_format(out, "%s%s (%" PRIu64 ")", i > 0 ? "; " : "", counts->rows[i].reason,
                      counts->rows[i].count);
}
