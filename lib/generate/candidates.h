/* Drawing candidates for one level until one is acceptable. A candidate depends on the options, the
 * seed, the level's number and the attempt, and on no other level. */
#ifndef GENERATE_CANDIDATES_H
#define GENERATE_CANDIDATES_H

#include "family/generator.h"
#include "generate/batch.h"

#include <stdatomic.h>

enum {
    TALLY_MOST_REASONS = 32,
};

typedef struct tally_row {
    const char *reason;
    uint64_t count;
} tally_row;

/* Counts by reason. Empty while `size` is 0. Rows stay in order of falling count. */
typedef struct tally {
    size_t size;
    tally_row rows[TALLY_MOST_REASONS];
} tally;

/* `reason` is a string literal. */
void tally_add(tally *counts, const char *reason, uint64_t count);
void tally_merge(tally *counts, const tally *more);
uint64_t tally_total(const tally *counts);

typedef struct attempts {
    const batch *levels;
    uint32_t number;
    uint32_t attempt;   /* the next to try, from 0; after a success, the one that made the level */
    uint64_t effort;    /* see budget.h */
    uint64_t spent;     /* with the surcharges */
    band missed_grades; /* the range of those that fell outside the band */
    uint32_t band_misses;
    bool has_given_up;      /* the generator has called a candidate hopeless */
    const char *concession; /* of the level that was made, or NULL */
    tally rejections;
} attempts;

void attempts_start(attempts *state, const batch *levels, uint32_t number, uint32_t attempt);

/* Turns down the present attempt. */
void attempts_reject(attempts *state, const char *reason);

/* Judges the present attempt: `made` is a new level without id or origin, or NULL after a
 * rejection. */
lvl_status attempts_try_one(attempts *state, lvl_level **made);

/* The next acceptable candidate. `made` is NULL if the level's attempts or its budget ran out, or
 * if `stopped` was set meanwhile. */
lvl_status attempts_find(attempts *state, const atomic_bool *stopped, lvl_level **made);

/* Says why attempts_find gave up, and returns LVL_ERROR_INFEASIBLE. */
lvl_status attempts_report_failure(const attempts *state, lvl_diagnostics *problems);

extern const char duplicate_reason[];

#endif
