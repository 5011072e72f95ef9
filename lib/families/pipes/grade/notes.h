/* What a careful player knows about a board: the ways that each piece may still face, and which
 * pieces are joined for sure.
 *
 * Knowledge spreads in rounds, and a round uses only what was known when it began. So nothing
 * depends on the order of the cells, and a mirrored or shifted board takes the very same rounds. */
#ifndef PIPES_GRADE_NOTES_H
#define PIPES_GRADE_NOTES_H

#include "base/budget.h"
#include "families/pipes/grade/watch.h"
#include "families/pipes/rules/lattice.h"
#include "families/pipes/solver/facings.h"

typedef enum pipes_flaw_kind {
    PIPES_NO_FLAW,
    PIPES_FLAW_NO_FIT,
    PIPES_FLAW_ISLAND,       /* pipes closed off from every pump */
    PIPES_FLAW_SEALED_PUMPS, /* every pump closed off from something that needs water */
    PIPES_FLAW_LOOP,
    PIPES_FLAW_JOINED_PUMPS,
} pipes_flaw_kind;

typedef struct pipes_flaw {
    pipes_flaw_kind kind;
    int32_t cell;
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
    pipes_slots slots; /* those that are still possible */
    uint8_t rank;
    uint8_t most_arms;
    uint8_t unknown_sides; /* those on which the two neighbours have yet to agree */
    uint8_t open_sides;    /* of the others */
    uint8_t told_sides;    /* those of the others that this cell decided */
    bool is_in_square;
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
    pipes_lattice lattice;
    pipes_note *cells;
    pipes_cluster whole; /* all of the board */
    /* The arms are just enough for one tree to each pump, with none over for a loop. */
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
    return pipes_sides_maybe_open(note->facings, note->slots);
}

/* The sides on which the facings that are left disagree. */
static inline unsigned pipes_note_doubts(const pipes_note *note) {
    return pipes_note_may_open(note) & pipes_sides_maybe_closed(note->facings, note->slots);
}

/* Only in a square can several slots hold the same piece. */
static inline bool pipes_note_is_settled(const pipes_note *note) {
    return note->is_in_square ? pipes_note_doubts(note) == 0
                              : (note->slots & (note->slots - 1)) == 0;
}

/* Narrows a cell, and so its square, to the facings in these slots. */
void pipes_keep_slots(pipes_notes *notes, int32_t cell, pipes_slots kept);

/* One round: each changed cell tells its neighbours of the sides that it is now sure of. */
lvl_status pipes_spread(pipes_notes *notes, budget *work);

int32_t pipes_cluster_root(pipes_notes *notes, int32_t cell);

/* What is wrong with a cluster, if anything. */
pipes_flaw_kind pipes_cluster_flaw(const pipes_notes *notes, pipes_cluster cluster);

/* Between these two, with no cell changed before, nothing that is noted lasts. `watcher` then
 * watches every note that the outcome rested on. */
void pipes_begin_supposing(pipes_notes *notes);
lvl_status pipes_end_supposing(pipes_notes *notes, int32_t watcher);

/* For a generator that changes the board under the player's eyes. The cell is in no square and
 * must be wet, and its new piece agrees with all that is known of its sides. */

/* The sides of `piece` that would follow by fitting, were only the sides `given` known. */
unsigned pipes_sides_that_follow(const pipes_notes *notes, int32_t cell, uint8_t piece,
                                 unsigned given);
/* Takes in that the board has another piece there. */
void pipes_note_again(pipes_notes *notes, int32_t cell);

#endif
