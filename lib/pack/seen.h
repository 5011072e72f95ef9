/* Finding earlier levels by id or by how they play, among levels that stay in memory. */
#ifndef PACK_SEEN_H
#define PACK_SEEN_H

#include "base/table.h"
#include "pack/level.h"

/* NULL if no level in `seen` has that id. */
const lvl_level *ids_find(const table *seen, const char *id);

/* If no level in `seen` has this one's id, `earlier` is NULL and the level joins the table. */
lvl_status ids_find_or_add(table *seen, const lvl_level *level, const lvl_level **earlier);

/* Looks in `seen` for a duplicate of a valid level, given its family's signature of it. If there is
 * none, `earlier` is NULL and the level joins the table, which it must then outlive. */
lvl_status duplicates_find_or_add(table *seen, const lvl_level *level, uint64_t signature,
                                  const lvl_level **earlier);

/* Only looks. */
lvl_status duplicates_find(const table *seen, const lvl_level *level, uint64_t signature,
                           const lvl_level **earlier);

#endif
