#include "run/duplicates.h"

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
