/* Work on whole packs: merging, tidying, summarising and comparing them. */
#ifndef LVLKIT_EDIT_H
#define LVLKIT_EDIT_H

#include <lvlkit/verify.h>

typedef enum lvl_edit_action {
    LVL_EDIT_MERGE,   /* also turns the shards of a run into that run's pack */
    LVL_EDIT_DEDUPE,  /* keeps the first of the levels that play the same */
    LVL_EDIT_SORT,    /* ties keep their order */
    LVL_EDIT_REFRESH, /* stores current solutions and grades */
} lvl_edit_action;

typedef struct lvl_edit_options {
    size_t size;
    lvl_edit_action action;
    uint64_t budget; /* for each level; 0 is LVL_DEFAULT_BUDGET */
    /* From family, size, difficulty, id and title, with commas between. A "-" before a key turns
     * its order round. NULL is "size,difficulty". */
    const char *sort_keys;
    bool renumber;     /* a level whose id is taken gets a new one, instead of failing */
    const char *title; /* for the pack; NULL keeps the first file's */
} lvl_edit_options;

/* Changes a pack, which may have been read from several files, into one that is ready to write.
 * Each level gets a result, in the order of reading, which says what was done to it. After a
 * failure the pack may only be freed. */
LVL_API lvl_status lvl_pack_edit(lvl_pack *pack, const lvl_edit_options *options,
                                 const lvl_run_options *run, lvl_diagnostics *problems);

typedef struct lvl_survey_options {
    size_t size;
    uint64_t budget;
    bool without_search; /* work out no verdict and no missing grade */
} lvl_survey_options;

/* Counts by family and size, and a histogram of the grades, as text for people. */
LVL_API lvl_status lvl_pack_stats(lvl_text *summary, const lvl_pack *pack,
                                  const lvl_survey_options *options, const lvl_run_options *run);

/* Compares levels by id. Each level of `after`, and then each that only `before` has, gets a result
 * that says what changed. `summary` is empty if the packs are the same. Otherwise it counts the
 * changes, and names those of the title, the meta and the order. */
LVL_API lvl_status lvl_pack_diff(lvl_text *summary, const lvl_pack *before, const lvl_pack *after,
                                 const lvl_survey_options *options, const lvl_run_options *run,
                                 lvl_diagnostics *problems);

#endif
