/* Finding levels that play the same, in time that grows with their number. */
#ifndef RUN_DUPLICATES_H
#define RUN_DUPLICATES_H

#include "base/table.h"
#include "pack/level.h"

/* Looks in `seen` for a duplicate of a valid level, given its family's signature of it. If there is
 * none, `earlier` is NULL and the level joins the table, which it must then outlive. */
lvl_status duplicates_find_or_add(table *seen, const lvl_level *level, uint64_t signature,
                                  const lvl_level **earlier);

/* Only looks. */
lvl_status duplicates_find(const table *seen, const lvl_level *level, uint64_t signature,
                           const lvl_level **earlier);

#endif
