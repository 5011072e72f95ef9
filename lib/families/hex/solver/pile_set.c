#include "families/hex/solver/pile_set.h"

#include "base/hash.h"

#include <string.h>

enum {
    INDEX_BYTES_PER_ENTRY = 48,
};

hex_key hex_key_of(const hex_pile *pile, uint32_t tag) {
    /* Equal piles have equal rows only if they are trimmed. */
    INVARIANT(pile->rows == 0 || pile->row[pile->rows - 1][HEX_ANY] != 0);
    return (hex_key){pile, tag, hex_pile_hash(pile) + tag * HASH_GOLDEN_RATIO};
}

const hex_entry *hex_pile_set_find(const hex_pile_set *set, hex_key key) {
    size_t cursor = 0;
    for (const hex_entry *entry; (entry = table_next(&set->index, key.hash, &cursor));)
        if (entry->tag == key.tag && entry->rows == key.pile->rows &&
            memcmp(entry->row, key.pile->row, entry->rows * sizeof(hex_lanes)) == 0)
            return entry;
    return NULL;
}

hex_entry *hex_pile_set_put(hex_pile_set *set, hex_key key) {
    const hex_entry *known = hex_pile_set_find(set, key);
    if (known)
        return known->self;
    const size_t row_bytes = (size_t)key.pile->rows * sizeof(hex_lanes);
    hex_entry *entry = arena_alloc(&set->memory, 1, sizeof *entry + row_bytes);
    if (!entry || table_add(&set->index, key.hash, entry) != LVL_OK)
        return NULL;
    entry->self = entry;
    entry->tag = key.tag;
    entry->rows = (uint16_t)key.pile->rows;
    entry->counts = key.pile->counts;
    memcpy(entry->row, key.pile->row, row_bytes);
    *(set->last ? &set->last->next : &set->first) = entry;
    set->last = entry;
    set->bytes += sizeof *entry + row_bytes + INDEX_BYTES_PER_ENTRY;
    return entry;
}

void hex_entry_pile(const hex_entry *entry, hex_pile *pile) {
    pile->rows = entry->rows;
    pile->counts = entry->counts;
    memset(pile->row, 0, HEX_LOW_ROWS * sizeof(hex_lanes));
    memcpy(pile->row, entry->row, entry->rows * sizeof(hex_lanes));
    hex_pile_end_move(pile);
}

bool hex_pile_sets_equal(const hex_pile_set *a, const hex_pile_set *b) {
    if (a->index.size != b->index.size)
        return false;
    for (const hex_entry *entry = a->first; entry; entry = entry->next) {
        hex_pile pile;
        hex_entry_pile(entry, &pile);
        if (!hex_pile_set_find(b, hex_key_of(&pile, entry->tag)))
            return false;
    }
    return true;
}

void hex_pile_set_free(hex_pile_set *set) {
    table_free(&set->index);
    arena_free(&set->memory);
    *set = (hex_pile_set){0};
}
