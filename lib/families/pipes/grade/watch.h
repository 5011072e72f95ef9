/* Which cells are worth another look.
 *
 * Trying a technique at a cell reads a few notes. Until one of those changes, trying it again finds
 * nothing new. So the cell watches them and sleeps, which keeps the player's work in proportion to
 * the board however often it gets stuck. Waking a cell needlessly changes no result. */
#ifndef PIPES_GRADE_WATCH_H
#define PIPES_GRADE_WATCH_H

#include "base/arena.h"
#include "base/status.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    /* Cells with consecutive numbers are watched together, as a patch. */
    PIPES_PATCH_CELLS = 4,
};

/* Each cell is in it at most once. */
typedef struct pipes_cell_queue {
    int32_t *cells;
    int32_t count;
    bool *holds; /* by cell */
} pipes_cell_queue;

lvl_status pipes_queue_init(pipes_cell_queue *queue, int32_t cell_count, arena *memory);

/* Free of branches, which would be taken at random. */
static inline void pipes_queue_add_if(pipes_cell_queue *queue, int32_t cell, bool condition) {
    const int32_t count = queue->count;
    const bool held = queue->holds[cell];
    queue->cells[count] = cell;
    queue->count = count + (condition & !held);
    queue->holds[cell] = condition | held;
}

static inline void pipes_queue_add(pipes_cell_queue *queue, int32_t cell) {
    pipes_queue_add_if(queue, cell, true);
}

/* Makes it hold every cell, in order. */
void pipes_queue_fill(pipes_cell_queue *queue, int32_t cell_count);

static inline int32_t pipes_queue_take_last(pipes_cell_queue *queue) {
    const int32_t cell = queue->cells[--queue->count];
    queue->holds[cell] = false;
    return cell;
}

typedef struct pipes_watcher {
    int32_t cell;
    uint32_t next; /* of the same patch; like every link, an index plus 1, or 0 for none */
} pipes_watcher;

typedef struct pipes_watch {
    pipes_cell_queue awake;
    bool is_on; /* until then no cell watches, and none may sleep */
    int32_t cell_count;
    uint32_t *newest; /* by patch */
    pipes_watcher *watchers;
    size_t count;
    size_t capacity;
    bool has_overflowed; /* some cell could not be made to watch */
} pipes_watch;

/* It starts off, with every cell awake, since most boards are solved before watching would pay.
 * Call pipes_watch_free in every case. */
lvl_status pipes_watch_init(pipes_watch *watch, int32_t cell_count, arena *memory);
lvl_status pipes_watch_switch_on(pipes_watch *watch, arena *memory);
void pipes_watch_free(pipes_watch *watch);

/* It is on. */
lvl_status pipes_watch_add(pipes_watch *watch, int32_t watcher, int32_t watched);

/* Wakes whatever watches the cell. */
static inline void pipes_watch_touch(pipes_watch *watch, int32_t cell) {
    if (watch->count == 0)
        return;
    uint32_t *link = &watch->newest[(uint32_t)cell / PIPES_PATCH_CELLS];
    for (; *link != 0; *link = watch->watchers[*link - 1].next)
        pipes_queue_add(&watch->awake, watch->watchers[*link - 1].cell);
}

/* Makes `awake` complete. Memory is bounded, and past the bound all cells wake and start again. */
void pipes_watch_refresh(pipes_watch *watch);

#endif
