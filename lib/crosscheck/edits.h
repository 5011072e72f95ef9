/* The plain counterpart of the repair search: every set of edits, each judged by the second engine.
 * It is for small levels and few edits. */
#ifndef CROSSCHECK_EDITS_H
#define CROSSCHECK_EDITS_H

#include "family/family.h"

/* A level being edited. `intended` has no bytes if any solution will do. */
typedef struct plain_draft {
    const void *puzzle;
    solution intended;
} plain_draft;

/* Makes edit `number` to a copy of the draft, or sets its puzzle to NULL if that edit is not
 * allowed. Edits are made in the order of their numbers. `kinds` has a bit for each kind that is
 * allowed, in the family's order. */
typedef lvl_status plain_edit_fn(plain_draft *draft, size_t number, unsigned kinds, arena *memory);

typedef struct plain_editor {
    size_t (*edit_count)(const void *puzzle);
    plain_edit_fn *edit;
    /* Whether an edited puzzle is a level that can be handed to a player. */
    bool (*is_fit)(const void *puzzle, const void *original);
} plain_editor;

extern const plain_editor pipes_plain_editor;
extern const plain_editor cave_plain_editor;
extern const plain_editor sand_plain_editor;
extern const plain_editor hex_plain_editor;

/* Whether up to `most` edits leave the level fit, with one solution, which is the intended. */
lvl_status plain_can_repair(const family *owner, const plain_editor *editor, plain_draft level,
                            unsigned kinds, size_t most, bool *can);

#endif
