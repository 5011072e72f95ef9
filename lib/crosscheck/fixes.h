/* The plain counterpart of the repair search: every set of fixes, each judged by the second engine.
 * It is for small levels and few fixes. */
#ifndef CROSSCHECK_FIXES_H
#define CROSSCHECK_FIXES_H

#include "family/family.h"

/* A level being fixed. `intended` has no bytes if any solution will do. */
typedef struct plain_draft {
    const void *puzzle;
    solution intended;
} plain_draft;

/* Makes fix `number` to a copy of the draft, or sets its puzzle to NULL if that fix is not
 * allowed. Fixes are made in the order of their numbers. `kinds` has a bit for each kind that is
 * allowed, in the family's order. */
typedef lvl_status plain_fix_fn(plain_draft *draft, size_t number, unsigned kinds, arena *memory);

typedef struct plain_editor {
    size_t (*fix_count)(const void *puzzle);
    plain_fix_fn *fix;
    /* Whether an fixed puzzle is a level that can be handed to a player. */
    bool (*is_fit)(const void *puzzle, const void *original);
} plain_editor;

extern const plain_editor pipes_plain_editor;
extern const plain_editor cave_plain_editor;
extern const plain_editor sand_plain_editor;
extern const plain_editor hex_plain_editor;

/* Whether up to `most` fixes leave the level fit, with one solution, which is the intended. */
lvl_status plain_can_repair(const family *owner, const plain_editor *editor, plain_draft level,
                            unsigned kinds, size_t most, bool *can);

#endif
