/* What a careful player knows about a board: the ways that each piece may still face, and which
 * pieces are joined for sure.
 *
 * Knowledge spreads in rounds, and a round uses only what was known when it began. So nothing
 * depends on the order of the cells, and a mirrored or shifted board takes the very same rounds. */
#ifndef PIPES_GRADE_NOTES_H
#define PIPES_GRADE_NOTES_H

#include "base/budget.h"
#include "families/pipes/grade/facings.h"
#include "families/pipes/rules/lattice.h"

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
    uint8_t rank;
    uint8_t most_arms;
    uint8_t known_sides; /* those on which both neighbours agree */
    uint8_t open_sides;  /* those of them that are open */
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

    /* The cells whose facings have narrowed since the last round. */
    int32_t *changed;
    int32_t changed_count;
    bool *is_changed;
    pipes_news *news;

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

static inline bool pipes_is_settled(pipes_facings facings) {
    return !(pipes_sides_maybe_open(facings) & pipes_sides_maybe_closed(facings));
}

static inline uint8_t pipes_piece_in_slot(pipes_facings facings, unsigned slot) {
    return facings >> (8 * slot) & PIPES_FACING_SIDES;
}

static inline pipes_facings pipes_slot_mask(unsigned slot) {
    return (pipes_facings)UINT8_MAX << (8 * slot);
}

/* Narrows a cell, and so its square, to the facings within `mask`. */
void pipes_keep_facings(pipes_notes *notes, int32_t cell, pipes_facings mask);

/* One round: each changed cell tells its neighbours of the sides that it is now sure of. */
lvl_status pipes_spread(pipes_notes *notes, budget *work);

int32_t pipes_cluster_root(pipes_notes *notes, int32_t cell);

/* What is wrong with a cluster, if anything. */
pipes_flaw_kind pipes_cluster_flaw(const pipes_notes *notes, pipes_cluster cluster);

/* Between these two, with no cell changed before, nothing that is noted lasts. */
void pipes_begin_supposing(pipes_notes *notes);
void pipes_end_supposing(pipes_notes *notes);

#endif
