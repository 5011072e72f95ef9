/* What differs between two versions of a level, key by key. */
#ifndef CURATE_CHANGES_H
#define CURATE_CHANGES_H

#include "pack/level.h"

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

/* Whether a player could tell the two apart. Titles, stored solutions and the like do not count. */
lvl_status changes_affect_play(const lvl_level *before, const lvl_level *after, budget *work,
                               bool *affects);

/* Indented lines that start with "-" and "+". Of a list, only the items that differ are shown, and
 * of a long line only the stretch around its first difference. */
void change_describe(const key_change *change, buffer *out);

#endif
