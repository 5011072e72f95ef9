/* Work on whole packs: merging, tidying, summarising and comparing them. */
#ifndef LVLKIT_EDIT_H
#define LVLKIT_EDIT_H

#include <lvlkit/render.h>

typedef enum lvl_edit_action {
    LVL_EDIT_MERGE,    /* also turns the shards of a run into that run's pack */
    LVL_EDIT_DEDUPE,   /* keeps the first of the levels that play the same */
    LVL_EDIT_SORT,     /* ties keep their order */
    LVL_EDIT_REFRESH,  /* stores current solutions and grades */
    LVL_EDIT_COMPLETE, /* stores those that are missing, and proves nothing */
    /* For players: stores missing solutions, and takes out all that play does not need, such as
     * meta, origins, grades, and the seed in a generated id. */
    LVL_EDIT_PUBLISH,
} lvl_edit_action;

typedef struct lvl_edit_options {
    lvl_edit_action action;
    uint64_t budget; /* for each level; 0 is LVL_DEFAULT_BUDGET */
    /* From family, size, difficulty, effort, id and title, with commas between. A "-" before a key
     * turns its order round. NULL is "size,difficulty". */
    const char *sort_keys;
    bool renumber;     /* a level whose id is taken gets a new one, instead of failing */
    const char *title; /* for the pack; NULL keeps the first file's */
    bool with_grades;  /* publishing keeps grades, and stores those that are missing */
} lvl_edit_options;

/* Changes a pack, which may have been read from several files, into one that is ready to write.
 * Each level gets a result, in the order of reading, which says what was done to it. After a
 * failure the pack may only be freed. */
LVL_API lvl_status lvl_pack_edit(lvl_pack *pack, const lvl_edit_options *options,
                                 const lvl_run_options *run, lvl_diagnostics *problems);

typedef enum lvl_summary_format {
    LVL_SUMMARY_TEXT,
    LVL_SUMMARY_MARKDOWN, /* of a diff: a table, and each changed level before and after */
    LVL_SUMMARY_SVG,      /* of stats: the efforts in the pack's order */
} lvl_summary_format;

typedef struct lvl_survey_options {
    uint64_t budget;
    bool without_search; /* work out no verdict, effort or missing grade */

    lvl_summary_format format;
    /* For a diff: a level that is gone, or that plays differently, gets a failed result. */
    bool additions_only;
    /* For Markdown: link to SVG files in this folder, and do not draw as text. `write_picture` gets
     * each, with the run's context. */
    const char *picture_folder;
    lvl_write_fn *write_picture;
} lvl_survey_options;

/* Efforts by world, counts by family and size, and a histogram of the grades, as text for people.
 */
LVL_API lvl_status lvl_pack_stats(lvl_text *summary, const lvl_pack *pack,
                                  const lvl_survey_options *options, const lvl_run_options *run);

/* The same, and beside the grades what the play logs of lvl-web in these files say. */
LVL_API lvl_status lvl_pack_play_stats(lvl_text *summary, const lvl_pack *pack,
                                       const char *const *log_paths, size_t log_count,
                                       const lvl_survey_options *options,
                                       const lvl_run_options *run, lvl_diagnostics *problems);

/* Compares levels by id. Each level of `after`, and then each that only `before` has, gets a result
 * that says what changed. `summary` is empty if the packs are the same, as Markdown apart from
 * their origins. Otherwise it counts the changes, and names those of the title, the meta and the
 * order. */
LVL_API lvl_status lvl_pack_diff(lvl_text *summary, const lvl_pack *before, const lvl_pack *after,
                                 const lvl_survey_options *options, const lvl_run_options *run,
                                 lvl_diagnostics *problems);

#endif
