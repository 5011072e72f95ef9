/* Groups of fixes, as a family hands them over. */
#ifndef REPAIR_GROUPS_H
#define REPAIR_GROUPS_H

#include "base/table.h"
#include "family/repair.h"

typedef struct fix_group {
    size_t end; /* in `fixes`; it starts where the one before ends */
    const char *reason;
} fix_group;

typedef struct fix_groups {
    fix_sink sink;
    level_fix *fixes;
    size_t fix_count;
    size_t fix_capacity;
    fix_group *items;
    size_t count;
    size_t capacity;
    arena reasons;
    lvl_status status; /* LVL_ERROR_MEMORY if anything was lost */
} fix_groups;

fix_groups fix_groups_new(void);
fix_list fix_group_at(const fix_groups *groups, size_t index);
void fix_groups_free(fix_groups *groups);

/* These two leave the cost aside. */
bool fix_equals(const level_fix *a, const level_fix *b);
uint64_t fix_hash(const level_fix *item);

/* In a table of fixes under their hashes. NULL if it is not there. */
const level_fix *fix_find(const table *fixes, const level_fix *item);

/* What repairs are compared by: first the number of fixes, and then the sum of their costs. */
#define PRICE_OF_AN_FIX (UINT64_C(1) << 40)
uint64_t fixes_price(fix_list fixes);

/* Both lists as one, in `memory`. */
lvl_status fixes_join(fix_list first, fix_list second, arena *memory, fix_list *joined);

/* All but the fix at `index`, in `memory`. */
lvl_status fixes_without(fix_list fixes, size_t index, arena *memory, fix_list *rest);

#endif
