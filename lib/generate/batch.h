/* A section made ready for one run: with its seed, and its generator's plan. */
#ifndef GENERATE_BATCH_H
#define GENERATE_BATCH_H

#include "generate/recipe.h"

/* What the levels of one step of a section share. */
typedef struct planned_step {
    const void *plan;
    const char *lesson;      /* or NULL */
    const doc_node *options; /* for their origins */
} planned_step;

typedef struct batch {
    const section *part;
    uint32_t version; /* of the generator */
    uint64_t seed;
    uint64_t budget_units;
    canceller *cancel;
    bool graded;
    planned_step *steps;
} batch;

/* It comes from the section's name and never its position, so that editing a recipe leaves its
 * other sections alone. A section without a name takes the run's seed as it is. */
uint64_t batch_seed(const section *part, uint64_t run_seed);

/* Options that plainly cannot be met are LVL_ERROR_INFEASIBLE, reported at the section. What
 * origins point to goes into `lasting`. */
lvl_status batch_plan(batch *levels, arena *memory, arena *lasting, lvl_diagnostics *problems);

static inline const planned_step *batch_step(const batch *levels, uint32_t number) {
    return &levels->steps[section_step(levels->part, number)];
}

/* The grades that one candidate of a level may have. */
band batch_band(const batch *levels, uint32_t number, uint32_t attempt);

void batch_append_id(const batch *levels, uint32_t number, buffer *out);

/* NULL if memory ran out. */
const char *batch_id(const batch *levels, uint32_t number, arena *memory);

/* A level's `origin`: which candidate it was, of which generator, seed and options. */
typedef struct origin {
    uint32_t version;
    uint64_t seed;
    uint32_t number;  /* from 1 */
    uint32_t attempt; /* from 0 */
} origin;

lvl_status origin_attach(lvl_level *level, const batch *levels, uint32_t number, uint32_t attempt);

/* An origin that is missing, malformed or from a version that this lvlkit lacks is
 * LVL_ERROR_INVALID. */
lvl_status origin_read(const lvl_level *level, origin *found, lvl_diagnostics *problems);

#endif
