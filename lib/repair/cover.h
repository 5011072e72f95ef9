/* The cheapest edits among which is one of every group: a minimum hitting set. Groups that share no
 * edit, even through others, are covered apart. */
#ifndef REPAIR_COVER_H
#define REPAIR_COVER_H

#include "repair/groups.h"

typedef struct cover {
    edit_list edits;
    size_t fewest; /* no cover has fewer edits */
} cover;

/* Covers the groups from `first` on, none of which is empty. Each independent part may take
 * `units_per_part` to improve on a greedy choice. */
lvl_status cover_find(const edit_groups *groups, size_t first, uint64_t units_per_part,
                      budget *work, arena *memory, cover *found);

#endif
