/* Finding earlier levels by id or by how they play, among levels that may be shelved. It holds only
 * hashes and indexes, and borrows a level when its hash matches. A table serves one kind of search.
 */
#ifndef PACK_LEVEL_TABLE_H
#define PACK_LEVEL_TABLE_H

#include "pack/shelf.h"

typedef struct level_table {
    level_lender *lend;
    const void *context;
    struct level_entry *entries;
    size_t capacity;
} level_table;

/* For up to `count` levels. Call level_table_free in every case. */
lvl_status level_table_init(level_table *seen, level_lender *lend, const void *context,
                            size_t count);
void level_table_free(level_table *seen);

/* In these two, if the loan gets no earlier level, level `index` joins the table. */
lvl_status level_table_add_id(level_table *seen, size_t index, uint32_t hash, level_loan *earlier);
lvl_status level_table_add_puzzle(level_table *seen, size_t index, const lvl_level *level,
                                  uint64_t signature, level_loan *earlier);

/* Sets `index` if the loan gets a level. Many threads may do this at once. */
lvl_status level_table_find_id(const level_table *seen, const char *id, size_t *index,
                               level_loan *found);

#endif
