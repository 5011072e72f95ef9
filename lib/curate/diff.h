/* What the comparison of two packs shares with its Markdown page. */
#ifndef CURATE_DIFF_H
#define CURATE_DIFF_H

#include "run/file_names.h"
#include "run/run.h"

#include <lvlkit/edit.h>

/* changes.c: what differs between two versions of a level, key by key */

typedef struct key_change {
    const char *key;
    const doc_node *before; /* NULL if the key was added */
    const doc_node *after;  /* NULL if it was removed */
} key_change;

typedef struct level_changes {
    key_change *items;
    size_t count;
} level_changes;

/* Compares the levels as a writer would put them, so how their files spell them does not count. */
lvl_status changes_find(const lvl_level *before, const lvl_level *after, arena *memory,
                        level_changes *changes);

void changes_drop(level_changes *changes, const char *key);

/* Indented lines that start with "-" and "+". Of a list, only the items that differ are shown, and
 * of a long line only the stretch around its first difference. */
void change_describe(const key_change *change, buffer *out);

/* diff.c: what became of one id */

typedef enum fate {
    FATE_CHANGED,
    FATE_ADDED,
    FATE_REMOVED,
    FATE_SAME,
    FATE_COUNT,
} fate;

/* A level on one side. */
typedef struct standing {
    const lvl_level *level; /* NULL if that side has none */
    bool is_decided;
    lvl_verdict verdict;
    unsigned grade; /* as worked out now, or else as stored; 0 for none */
} standing;

typedef struct difference {
    fate kind;
    /* Of a changed level. The first follows from the second. */
    bool has_new_fingerprint;
    bool plays_differently;
    level_changes changes;
    standing before;
    standing after;
} difference;

/* diff_page.c: the page for the reviewer of a pull request */

/* A part of the page. Its size is bounded, so that the page fits into a comment. */
typedef struct page_part {
    buffer text;
    size_t left_out;
} page_part;

/* Starts as {0}. */
typedef struct diff_page {
    const lvl_survey_options *options;
    file_names names;
    page_part rows;
    page_part changed;
    page_part added;
} diff_page;

/* `levels` are those that may get a picture. */
lvl_status diff_page_start(diff_page *page, const lvl_pack *levels,
                           const lvl_survey_options *options);
lvl_status diff_page_add(diff_page *page, job *task, const difference *found);

/* Replaces the diff's summary, whose last line has the counts, with the whole page. */
void diff_page_finish(diff_page *page, buffer *summary);

void diff_page_free(diff_page *page);

#endif
