/* Counting rejected candidates by their reason. */
#ifndef GENERATE_TALLY_H
#define GENERATE_TALLY_H

#include "base/buffer.h"

enum {
    TALLY_MOST_REASONS = 32,
};

typedef struct tally_row {
    const char *reason;
    uint64_t count;
} tally_row;

/* Empty while `size` is 0. Rows stay in order of falling count. */
typedef struct tally {
    size_t size;
    tally_row rows[TALLY_MOST_REASONS];
} tally;

/* `reason` is a string literal. */
void tally_add(tally *counts, const char *reason, uint64_t count);
void tally_merge(tally *counts, const tally *more);
uint64_t tally_total(const tally *counts);

/* "a second solution remained (12); it was solved as it stood (1)" */
void tally_describe(const tally *counts, buffer *out);

#endif
