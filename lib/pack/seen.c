#include "pack/seen.h"

#include "pack/shelf.h"

#include <string.h>

const lvl_level *ids_find(const table *seen, const char *id) {
    const uint64_t hash = id_hash(id);
    size_t cursor = 0;
    const lvl_level *level = table_next(seen, hash, &cursor);
    while (level && strcmp(level->id, id) != 0)
        level = table_next(seen, hash, &cursor);
    return level;
}

lvl_status ids_find_or_add(table *seen, const lvl_level *level, const lvl_level **earlier) {
    *earlier = ids_find(seen, level->id);
    return *earlier ? LVL_OK : table_add(seen, id_hash(level->id), level);
}

lvl_status duplicates_find(const table *seen, const lvl_level *level, uint64_t signature,
                           const lvl_level **earlier) {
    size_t cursor = 0;
    for (*earlier = table_next(seen, signature, &cursor); *earlier;
         *earlier = table_next(seen, signature, &cursor)) {
        bool same = false;
        if ((*earlier)->family == level->family)
            TRY(level->family->is_duplicate((*earlier)->puzzle, level->puzzle, &same));
        if (same)
            return LVL_OK;
    }
    return LVL_OK;
}

lvl_status duplicates_find_or_add(table *seen, const lvl_level *level, uint64_t signature,
                                  const lvl_level **earlier) {
    TRY(duplicates_find(seen, level, signature, earlier));
    return *earlier ? LVL_OK : table_add(seen, signature, level);
}
