/* A model player, who always uses the easiest technique that gets anywhere, and uses it on the
 * whole board at once. The grade, the explanation and the generator all watch this player. */
#ifndef PIPES_GRADE_PLAYER_H
#define PIPES_GRADE_PLAYER_H

#include "families/pipes/grade/notes.h"

/* From the easiest. */
typedef enum pipes_technique {
    PIPES_FIT,        /* a piece must agree with what is known of its own sides */
    PIPES_DEAD_END,   /* a facing would close pipes off, or close a loop that cannot be */
    PIPES_LOOK_AHEAD, /* a facing leads to a flaw within a few rounds of fitting */
    PIPES_LONG_LOOK,  /* or within many, perhaps of a piece that may turn out to be a spare */
    PIPES_GUESS,
    PIPES_TECHNIQUE_COUNT,
} pipes_technique;

/* As options and reports spell them. NULL-terminated. */
extern const char *const pipes_technique_names[PIPES_TECHNIQUE_COUNT + 1];

/* What can be supposed of a cell. */
typedef enum pipes_claim {
    PIPES_FACES, /* it has that pose */
    PIPES_JOINS, /* with leaks: the route crosses that side */
    PIPES_PARTS, /* or does not */
} pipes_claim;

/* A claim that cannot hold. */
typedef struct pipes_refutation {
    int32_t cell;
    pipes_claim claim;
    uint8_t option; /* the pose or the side */
    uint8_t piece;  /* the sides of that pose, or that side */
    uint8_t rounds; /* of fitting, until the flaw shows */
    pipes_flaw flaw;
} pipes_refutation;

/* The step of the hardest technique that had the fewest ways forward, for what was left to do. */
typedef struct pipes_crux {
    uint32_t tightness; /* open cells for each facing that it ruled out */
    int32_t cell;       /* of the board, with one of those facings */
} pipes_crux;

/* Sums over all steps so far. The clock runs faster through harder techniques. */
typedef struct pipes_record {
    pipes_technique hardest;
    pipes_crux crux;
    uint64_t clock;
    uint64_t settling_times;
    uint64_t settled; /* cells, blank ones included */
    uint64_t placed;  /* on a board with spares, the pieces that hold water */
} pipes_record;

typedef struct pipes_player {
    pipes_notes notes;
    budget *work;
    arena memory;
    pipes_technique most; /* the hardest technique that the player knows */
    pipes_record record;

    /* What the last step did. */
    pipes_technique technique;
    bool looked_at_spares;
    pipes_refutation *refuted;
    size_t refuted_count;
    size_t refuted_capacity;

    /* The cells that must hold water and are not settled, oldest first, among others that once
     * were so. */
    int32_t *pending;
    int32_t pending_count;
    int32_t pending_start;
    int32_t open_count; /* without those others */
    uint8_t *progress;  /* by cell */

    /* A cell that wakes is tried for dead ends, and then waits for each harder look in turn. */
    uint64_t cells_swept;
    pipes_cell_queue for_look_ahead;
    pipes_cell_queue for_long_look;
    pipes_cell_queue for_look_at_spares;
    pipes_narrow *narrows; /* on a board that leaks */
} pipes_player;

/* The first sight of the board is the first step. Call pipes_player_free in every case. */
lvl_status pipes_player_start(pipes_player *player, const pipes_board *board, pipes_technique most,
                              budget *work);
void pipes_player_free(pipes_player *player);

/* Whether the board is solved, with any other pieces spare, or a flaw shows that it cannot be. */
bool pipes_player_is_done(const pipes_player *player);

/* One round of one technique. If that is PIPES_GUESS, the player is stuck, and nothing changed. */
lvl_status pipes_player_step(pipes_player *player);

/* Steps until the player is done or stuck. */
lvl_status pipes_player_play(pipes_player *player);

/* Whether the cell must hold water, and has more than one facing left. */
bool pipes_player_is_unsure_of(const pipes_player *player, int32_t cell);

/* The one that has been so the longest, which may be a port. The player is stuck. */
int32_t pipes_player_stuck_cell(pipes_player *player);

/* A step that takes it on trust that water crosses just these sides of `cell`. */
void pipes_player_guess(pipes_player *player, int32_t cell, uint8_t joints);

/* Takes in what has been written into the notes from outside. */
void pipes_player_take_stock(pipes_player *player);

#endif
