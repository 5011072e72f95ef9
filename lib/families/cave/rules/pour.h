/* The rules: pouring sand into a cave with some planks in place. */
#ifndef CAVE_RULES_POUR_H
#define CAVE_RULES_POUR_H

#include "families/cave/rules/grid.h"

typedef enum pour_end {
    END_NOT_YET,
    END_BLOCKED,
    END_SPENT,
    END_LOST,
} pour_end;

typedef struct cave_pour {
    const cave *level;
    slot_set filled;
    cave_grid grid;
    uint64_t *solid; /* rock and planks, and while the pour goes on, sand too */
    uint64_t *sand;
    /* Each grain follows the one before until that one's last step, so the way down is kept: a
     * cell for each row from the source's. */
    cell_index *path;
    uint32_t path_size;
    uint64_t resting;
    pour_end end;
} cave_pour;

/* Call pour_free in every case. */
lvl_status pour_start(cave_pour *pour, const cave *level, const slot_set *filled, budget *work);
void pour_free(cave_pour *pour);

/* Pours until `grains` more are at rest, or the pour ends. */
lvl_status pour_some(cave_pour *pour, uint64_t grains, budget *work);

/* pour_start, and then the whole pour. */
lvl_status pour_all(cave_pour *pour, const cave *level, const slot_set *filled, budget *work);

/* Where the latest grain crossed row `y` on its way, if it did. */
bool pour_stream_at(const cave_pour *pour, int32_t y, point *cell);

/* Whether any grain has been in the cell: each such cell now holds sand, or is in the stream. */
bool pour_has_passed(const cave_pour *pour, point cell);

/* After pour_some has dropped a grain: where that one came to rest or left the cave, and its cell
 * in row `y`, which may be that one. */
point pour_latest_grain(const cave_pour *pour);
bool pour_grain_at(const cave_pour *pour, int32_t y, point *cell);

/* The sand in each goal's area. */
lvl_status pour_amounts(const cave_pour *pour, arena *memory, const uint64_t **amounts,
                        budget *work);

const char *pour_end_name(pour_end end);

lvl_status cave_judge(const void *puzzle, const solution *answer, budget *work, bool *wins,
                      buffer *fault);

#endif
