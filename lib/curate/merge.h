/* Making one pack of several files: new ids for those that are taken, one title and one meta. */
#ifndef CURATE_MERGE_H
#define CURATE_MERGE_H

#include "base/table.h"
#include "pack/level.h"

/* Starts as {0}. */
typedef struct renumbering {
    table stems; /* the highest number in use after each */
    arena memory;
} renumbering;

/* Notes the ids in use. Call renumbering_free whatever the result. */
lvl_status renumbering_start(renumbering *numbers, const lvl_pack *pack);
void renumbering_free(renumbering *numbers);

/* The next id of its series that no level has: "basics-017" for "basics-001" if the series ends at
 * 16, and "intro-2" for "intro". */
lvl_status renumber_level(renumbering *numbers, lvl_level *level);

/* The title is `title`, or else the first file's, with a warning for each other one. Metas that are
 * mappings and agree on the keys that they share become one mapping. Others become a list. */
lvl_status top_keys_join(lvl_pack *pack, const char *title, lvl_diagnostics *problems);

#endif
