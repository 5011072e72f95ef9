/* The optional part of a family that makes levels. The family needs its `grade` part too. */
#ifndef FAMILY_GENERATOR_H
#define FAMILY_GENERATOR_H

#include "base/numbers.h"
#include "base/random.h"
#include "family/family.h"

typedef struct candidate_request {
    const void *plan;
    rng random;       /* the only source of chance */
    uint32_t attempt; /* from 0, so that defaults can give way after many */
    lvl_expectation expect;
    /* The band of grades to steer toward, or 0 and 0. The loop rejects what misses it. */
    unsigned lowest_grade;
    unsigned highest_grade;
    budget *work;
    arena *memory; /* for the candidate, which keeps it: scratch work goes elsewhere */
} candidate_request;

/* By how many grades `grade` misses the band that is asked for; 0 if none is. */
static inline unsigned band_miss(const candidate_request *request, unsigned grade) {
    if (request->highest_grade == 0)
        return 0;
    return MAX(grade, request->lowest_grade) - MIN(grade, request->highest_grade);
}

/* Starts zeroed. */
typedef struct candidate {
    const char *rejection; /* a literal such as "a second solution remained"; then nothing else */
    const void *puzzle;
    solution answer;
    /* The solver has run to its end on this very puzzle, however scrambled, and found one
     * solution. Otherwise the loop runs it. */
    bool proved_unique;
    unsigned grade;   /* what `grade` would give, if steering has already found it; else 0 */
    bool is_hopeless; /* with a rejection: so much was tried that no later candidate will do better
                       */
    /* A literal that says which default gave way, such as "its margin is below 3"; or NULL. */
    const char *concession;
} candidate;

enum {
    RECIPE_FORMATS = 3,
};

struct generator {
    /* The newest. Any change to the levels or grades that a seed gives raises it, and every
     * version from 1 on goes on giving its bytes. */
    uint32_t version;
    /* What a recipe without pins gets, by its format: the newest when that format appeared. */
    uint32_t unpinned_versions[RECIPE_FORMATS];
    option_table options;
    /* Candidates to try for one level before the request counts as impossible. */
    uint32_t attempts;

    /* Checks the options together, once for a run. What plainly cannot be met, or be proved within
     * `budget_units`, is LVL_ERROR_INFEASIBLE with the reason. The plan outlives the candidates. */
    lvl_status (*plan)(const option_value *values, uint32_t version, uint64_t budget_units,
                       arena *memory, const void **plan, lvl_diagnostics *problems);
    lvl_status (*make)(candidate_request *request, candidate *made);

    /* A hash of what makes a level of this plan more than another with other decoys, or 0. No two
     * levels of a run share one. Optional. */
    uint64_t (*essence)(const void *plan, const void *puzzle, solution answer);
};

#endif
