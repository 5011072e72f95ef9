/* Groups of edits, as a family hands them over. */
#ifndef REPAIR_GROUPS_H
#define REPAIR_GROUPS_H

#include "base/table.h"
#include "family/repair.h"

typedef struct edit_group {
    size_t end; /* in `edits`; it starts where the one before ends */
    const char *reason;
} edit_group;

typedef struct edit_groups {
    edit_sink sink;
    level_edit *edits;
    size_t edit_count;
    size_t edit_capacity;
    edit_group *items;
    size_t count;
    size_t capacity;
    arena reasons;
    lvl_status status; /* LVL_ERROR_MEMORY if anything was lost */
} edit_groups;

edit_groups edit_groups_new(void);
edit_list edit_group_at(const edit_groups *groups, size_t index);
void edit_groups_free(edit_groups *groups);

/* These two leave the cost aside. */
bool edit_equals(const level_edit *a, const level_edit *b);
uint64_t edit_hash(const level_edit *item);

/* In a table of edits under their hashes. NULL if it is not there. */
const level_edit *edit_find(const table *edits, const level_edit *item);

/* What repairs are compared by: first the number of edits, and then the sum of their costs. */
#define PRICE_OF_AN_EDIT (UINT64_C(1) << 40)
uint64_t edits_price(edit_list edits);

/* Both lists as one, in `memory`. */
lvl_status edits_join(edit_list first, edit_list second, arena *memory, edit_list *joined);

/* All but the edit at `index`, in `memory`. */
lvl_status edits_without(edit_list edits, size_t index, arena *memory, edit_list *rest);

#endif
