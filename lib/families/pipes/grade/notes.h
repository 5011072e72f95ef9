/* What a careful player knows about a board: the ways that each piece may still face, and which
 * pieces are joined for sure.
 *
 * Knowledge spreads in rounds, and a round uses only what was known when it began. So nothing
 * depends on the order of the cells, and a mirrored or shifted board takes the very same rounds.
 * Channels are unfolded, so a cell of the notes may be a port. */
#ifndef PIPES_GRADE_NOTES_H
#define PIPES_GRADE_NOTES_H

#include "base/arena.h"
#include "base/budget.h"
#include "base/status.h"
#include "families/pipes/solver/rings.h"

#include <stdbool.h>
#include <stdint.h>

/* Which cells are worth another look.
 *
 * Trying a technique at a cell reads a few notes. Until one of those changes, trying it again finds
 * nothing new. So the cell watches them and sleeps, which keeps the player's work in proportion to
 * the board however often it gets stuck. Waking a cell needlessly changes no result. */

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

/* It starts off, with every cell awake, since most boards are solved before watching would pay. */
lvl_status pipes_watch_switch_on(pipes_watch *watch, arena *memory);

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

/* The notes */

typedef enum pipes_flaw_kind {
    PIPES_NO_FLAW,
    PIPES_FLAW_NO_FIT,
    PIPES_FLAW_ISLAND,       /* pipes closed off from every pump */
    PIPES_FLAW_SEALED_PUMPS, /* every pump closed off from something that needs water */
    PIPES_FLAW_LOOP,
    PIPES_FLAW_JOINED_PUMPS,
    PIPES_FLAW_POCKET, /* with leaks, a joint that leads to no drain */
} pipes_flaw_kind;

typedef struct pipes_flaw {
    pipes_flaw_kind kind;
    int32_t cell; /* of the board, so never a port */
} pipes_flaw;

/* Pieces that are joined for sure. */
typedef struct pipes_cluster {
    int32_t loose_arms; /* at most this many arms have yet to find a partner */
    int32_t pumps;
    int32_t thirst; /* its cells that need water */
} pipes_cluster;

typedef struct pipes_note {
    pipes_facings facings;
    pipes_cluster cluster; /* at the cluster's root only */
    int32_t parent;
    pipes_poses poses; /* those that are still possible */
    uint8_t rank;
    uint8_t most_arms;
    uint8_t unknown_sides; /* those on which the two neighbours have yet to agree */
    uint8_t open_sides;    /* those that are known to be */
    uint8_t told_sides;    /* known sides that this cell decided */
    uint8_t slack : 2;     /* 1 + the joints that it needs, if its piece is slack; else 0 */
    bool is_in_ring : 1;
} pipes_note;

/* What a cell passes on in a round. */
typedef struct pipes_news {
    int32_t cell;
    uint8_t sides;
    uint8_t open_sides;
} pipes_news;

typedef struct pipes_saved_note {
    int32_t cell;
    pipes_note note;
} pipes_saved_note;

typedef struct pipes_notes {
    const pipes_board *board;
    pipes_board nodes;
    pipes_lattice lattice;
    pipes_note *cells;
    pipes_cluster whole; /* all of the board */
    /* No loop can close: the arms are too few, or with leaks, a route has no use for one. */
    bool is_forest;
    pipes_flaw flaw; /* the first one met */

    pipes_cell_queue changed; /* the cells whose facings have narrowed since the last round */
    pipes_news *news;
    pipes_watch watch; /* every lasting change touches it */

    /* While supposing, what to restore afterward. */
    bool supposing;
    pipes_saved_note *saved;
    size_t saved_count;
    size_t saved_capacity;
    bool out_of_memory;
} pipes_notes;

/* Knows what the rim, the walls, the locks and the blanks tell at first sight. Call
 * pipes_notes_free in every case. */
lvl_status pipes_notes_start(pipes_notes *notes, const pipes_board *board, arena *memory);
void pipes_notes_free(pipes_notes *notes);

static inline unsigned pipes_note_may_open(const pipes_note *note) {
    return pipes_sides_maybe_open(note->facings, note->poses);
}

/* The sides on which the facings that are left disagree. */
static inline unsigned pipes_note_doubts(const pipes_note *note) {
    if (note->slack != 0 && pipes_has_arms_over(note->facings, note->poses, note->slack - 1U))
        return pipes_note_may_open(note) & ~(unsigned)note->open_sides;
    return pipes_note_may_open(note) & pipes_sides_maybe_closed(note->facings, note->poses);
}

/* In a ring or with slack, several poses can give the same sides. */
static inline bool pipes_note_is_settled(const pipes_note *note) {
    return note->is_in_ring || note->slack != 0 ? pipes_note_doubts(note) == 0
                                                : (note->poses & (note->poses - 1)) == 0;
}

/* Narrows a cell, and so its ring, to the facings in these poses. */
void pipes_keep_poses(pipes_notes *notes, int32_t cell, pipes_poses kept);

/* On a board that leaks: settles which of these sides the route uses. */
void pipes_choose_sides(pipes_notes *notes, int32_t cell, unsigned sides, unsigned open);

/* One round: each changed cell tells its neighbours of the sides that it is now sure of. */
lvl_status pipes_spread(pipes_notes *notes, budget *work);

int32_t pipes_cluster_root(pipes_notes *notes, int32_t cell);

/* What is wrong with a cluster, if anything. */
pipes_flaw_kind pipes_cluster_flaw(const pipes_notes *notes, pipes_cluster cluster);

/* Between these two, with no cell changed before, nothing that is noted lasts. `watcher` then
 * watches every note that the outcome rested on. */
void pipes_begin_supposing(pipes_notes *notes);
lvl_status pipes_end_supposing(pipes_notes *notes, int32_t watcher);

/* By cell, on a board that leaks (narrows.c). */
typedef struct pipes_narrow {
    int32_t order;  /* in which the search reached it */
    int32_t lowest; /* the least order that anything beyond it touches */
    uint8_t entry;
    uint8_t untried; /* sides */
    bool has_drain;  /* it, or a cell beyond it */
    uint8_t useless; /* sides that lead into a pocket with no drain */
    uint8_t needed;  /* sides that are the only way to some drain */
    int32_t first;   /* the cell beside a pump through which the search came to it */
} pipes_narrow;

/* No cell has changed since the last round. A drain that is out of reach is noted as a flaw. */
void pipes_find_narrows(pipes_notes *notes, pipes_narrow *cells);

/* For a generator that changes the board under the player's eyes. The cell is in no square and
 * must be wet, and its new piece agrees with all that is known of its sides. */

/* The sides of `piece` that would follow by fitting, were only the sides `given` known. */
unsigned pipes_sides_that_follow(const pipes_notes *notes, int32_t cell, uint8_t piece,
                                 unsigned given);
/* Takes in that the board has another piece there. */
void pipes_note_again(pipes_notes *notes, int32_t cell);

#endif
