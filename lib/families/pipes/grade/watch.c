#include "families/pipes/grade/watch.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_WATCHERS_PER_CELL = 32,
};

lvl_status pipes_queue_init(pipes_cell_queue *queue, int32_t cell_count, arena *memory) {
    *queue = (pipes_cell_queue){.cells = ARENA_ARRAY(memory, int32_t, (size_t)cell_count + 1),
                                .holds = ARENA_ARRAY(memory, bool, (size_t)cell_count)};
    return queue->cells && queue->holds ? LVL_OK : LVL_ERROR_MEMORY;
}

void pipes_queue_fill(pipes_cell_queue *queue, int32_t cell_count) {
    for (int32_t cell = 0; cell < cell_count; cell++)
        queue->cells[cell] = cell;
    memset(queue->holds, true, (size_t)cell_count);
    queue->count = cell_count;
}

static size_t patch_count(const pipes_watch *watch) {
    return (size_t)watch->cell_count / PIPES_PATCH_CELLS + 1;
}

lvl_status pipes_watch_init(pipes_watch *watch, int32_t cell_count, arena *memory) {
    *watch = (pipes_watch){.cell_count = cell_count};
    TRY(pipes_queue_init(&watch->awake, cell_count, memory));
    pipes_queue_fill(&watch->awake, cell_count);
    return LVL_OK;
}

lvl_status pipes_watch_switch_on(pipes_watch *watch, arena *memory) {
    if (watch->is_on)
        return LVL_OK;
    watch->is_on = true;
    watch->newest = ARENA_ARRAY(memory, uint32_t, patch_count(watch));
    return watch->newest ? LVL_OK : LVL_ERROR_MEMORY;
}

void pipes_watch_free(pipes_watch *watch) {
    free(watch->watchers);
}

lvl_status pipes_watch_add(pipes_watch *watch, int32_t watcher, int32_t watched) {
    uint32_t *newest = &watch->newest[(uint32_t)watched / PIPES_PATCH_CELLS];
    if (*newest != 0 && watch->watchers[*newest - 1].cell == watcher)
        return LVL_OK;
    if (watch->count == (size_t)watch->cell_count * MAX_WATCHERS_PER_CELL) {
        watch->has_overflowed = true;
        return LVL_OK;
    }
    if (watch->count == watch->capacity) {
        pipes_watcher *grown =
            array_grow(watch->watchers, &watch->capacity, watch->count + 1, sizeof *grown);
        if (!grown)
            return LVL_ERROR_MEMORY;
        watch->watchers = grown;
    }
    watch->watchers[watch->count++] = (pipes_watcher){watcher, *newest};
    *newest = (uint32_t)watch->count;
    return LVL_OK;
}

void pipes_watch_refresh(pipes_watch *watch) {
    if (!watch->has_overflowed)
        return;
    memset(watch->newest, 0, patch_count(watch) * sizeof *watch->newest);
    watch->count = 0;
    watch->has_overflowed = false;
    pipes_queue_fill(&watch->awake, watch->cell_count);
}
