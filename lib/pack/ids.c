#include "pack/ids.h"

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
