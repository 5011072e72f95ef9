/* A level takes some ten times the memory of its text, so a large pack keeps its levels on shelves,
 * as text. Whoever works through such a pack borrows a few at a time. */
#ifndef PACK_SHELF_H
#define PACK_SHELF_H

#include "pack/level.h"

typedef struct level_loan {
    lvl_level *level; /* NULL for none */
    bool is_owned;
} level_loan;

/* Many threads may call it at once. After a failure the loan has no level. */
typedef lvl_status level_lender(const void *context, size_t index, level_loan *loan);

/* It serves a pack's levels from `first` up to the next shelf's, and counts them from 0. */
struct shelf {
    size_t first;
    level_lender *lend;
    const void *context;
    const deferred_item *items; /* whose marks are the hashes of the ids, or NULL */
    const shelf *previous;
};

/* A level_lender whose context is a pack. */
level_lender pack_lend;

/* Leaves the loan with no level. */
void loan_end(level_loan *loan);

/* Takes every level off its shelf for good, for work that needs them all at once. */
lvl_status pack_unshelve(const lvl_pack *pack);

/* Never 0. */
uint32_t id_hash(const char *id);
lvl_status pack_hash_id(const lvl_pack *pack, size_t index, uint32_t *hash);

/* How many levels have about `bytes` of text, from 1 to `most`; `most` if none is shelved. */
size_t pack_levels_in(const lvl_pack *pack, size_t bytes, size_t most);

/* Some of a pack's levels, as a pack that only lends them on. It has no top keys, and stays where
 * it is. */
typedef struct pack_view {
    lvl_pack pack;
    shelf lender;
    const lvl_pack *whole;
    uint32_t *indexes; /* by level, in the whole */
} pack_view;

/* Starts empty. Call pack_view_free in every case. */
lvl_status pack_view_init(pack_view *view, const lvl_pack *whole);
void pack_view_add(pack_view *view, size_t index);
void pack_view_free(pack_view *view);

#endif
