/* Finding levels by id, among levels that stay in memory. */
#ifndef PACK_IDS_H
#define PACK_IDS_H

#include "base/table.h"
#include "pack/level.h"

/* NULL if no level in `seen` has that id. */
const lvl_level *ids_find(const table *seen, const char *id);

/* If no level in `seen` has this one's id, `earlier` is NULL and the level joins the table. */
lvl_status ids_find_or_add(table *seen, const lvl_level *level, const lvl_level **earlier);

#endif
