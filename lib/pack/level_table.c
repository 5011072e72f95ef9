#include "pack/level_table.h"
#include "base/hash.h"

#include <stdlib.h>

typedef struct level_entry {
    uint32_t hash;
    uint32_t number; /* the index plus 1, or 0 for none */
} level_entry;

typedef lvl_status level_test(const lvl_level *level, const void *wanted, bool *matches);

lvl_status level_table_init(level_table *seen, level_lender *lend, const void *context,
                            size_t count) {
    const size_t capacity = count + count / 2 + 1;
    *seen = (level_table){lend, context, calloc(capacity, sizeof(level_entry)), capacity};
    return seen->entries ? LVL_OK : LVL_ERROR_MEMORY;
}

void level_table_free(level_table *seen) {
    free(seen->entries);
    *seen = (level_table){0};
}

/* The first entry from `entry` on that is empty or has the hash. NULL starts at the hash's own. */
static level_entry *probe(const level_table *seen, uint32_t hash, level_entry *entry) {
    size_t at =
        entry ? (size_t)(entry - seen->entries) : (size_t)((uint64_t)hash * seen->capacity >> 32);
    for (;; at++) {
        at = at == seen->capacity ? 0 : at;
        if (seen->entries[at].number == 0 || seen->entries[at].hash == hash)
            return &seen->entries[at];
    }
}

/* Ends at the entry of a level that passes the test, or else at an empty one. */
static lvl_status search(const level_table *seen, uint32_t hash, level_test *test,
                         const void *wanted, level_entry **entry, level_loan *found) {
    *found = (level_loan){0};
    for (*entry = probe(seen, hash, NULL); (*entry)->number > 0;
         *entry = probe(seen, hash, *entry + 1)) {
        TRY(seen->lend(seen->context, (*entry)->number - 1, found));
        bool matches = false;
        const lvl_status status = test(found->level, wanted, &matches);
        if (status == LVL_OK && matches)
            break;
        loan_end(found);
        TRY(status);
    }
    return LVL_OK;
}

static lvl_status add_unless_found(level_table *seen, size_t index, uint32_t hash, level_test *test,
                                   const void *wanted, level_loan *earlier) {
    level_entry *entry;
    TRY(search(seen, hash, test, wanted, &entry, earlier));
    if (!earlier->level)
        *entry = (level_entry){hash, (uint32_t)index + 1};
    return LVL_OK;
}

static lvl_status has_id(const lvl_level *level, const void *id, bool *matches) {
    *matches = strcmp(level->id, id) == 0;
    return LVL_OK;
}

static lvl_status plays_like(const lvl_level *level, const void *wanted, bool *matches) {
    const lvl_level *other = wanted;
    return level->family == other->family
               ? level->family->is_duplicate(level->puzzle, other->puzzle, matches)
               : LVL_OK;
}

lvl_status level_table_add_id(level_table *seen, size_t index, uint32_t hash, level_loan *earlier) {
    /* The level itself is needed only if there is something to compare it with. */
    *earlier = (level_loan){0};
    level_loan own = {0};
    if (probe(seen, hash, NULL)->number > 0)
        TRY(seen->lend(seen->context, index, &own));
    const lvl_status status =
        add_unless_found(seen, index, hash, has_id, own.level ? own.level->id : "", earlier);
    loan_end(&own);
    return status;
}

lvl_status level_table_add_puzzle(level_table *seen, size_t index, const lvl_level *level,
                                  uint64_t signature, level_loan *earlier) {
    return add_unless_found(seen, index, (uint32_t)hash_mix(signature), plays_like, level, earlier);
}

lvl_status level_table_find_id(const level_table *seen, const char *id, size_t *index,
                               level_loan *found) {
    level_entry *entry;
    TRY(search(seen, id_hash(id), has_id, id, &entry, found));
    if (found->level)
        *index = entry->number - 1;
    return LVL_OK;
}
