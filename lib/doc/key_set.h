/* The keys of a map, compared exactly, for telling in linear time which ones repeat. */
#ifndef DOC_KEY_SET_H
#define DOC_KEY_SET_H

#include "base/hash.h"
#include "base/table.h"
#include "doc/node.h"

/* Adds `key`, unless the set holds an equal one, which is then `earlier`. */
static inline lvl_status key_set_add(table *keys, const doc_node *key, const doc_node **earlier) {
    const uint64_t hash = hash_bytes(0, key->text, key->size);
    size_t cursor = 0;
    while ((*earlier = table_next(keys, hash, &cursor)))
        if (span_equals(doc_span(*earlier), doc_span(key)))
            return LVL_OK;
    return table_add(keys, hash, key);
}

#endif
