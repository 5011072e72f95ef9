/* A model player, who always uses the easiest technique that gets anywhere, and uses it on the
 * whole board at once. The grade and the explanation both watch this player. */
#ifndef PIPES_GRADE_PLAYER_H
#define PIPES_GRADE_PLAYER_H

#include "families/pipes/grade/notes.h"

/* From the easiest. */
typedef enum pipes_technique {
    PIPES_FIT,        /* a piece must agree with what is known of its neighbours */
    PIPES_DEAD_END,   /* a facing would close pipes off, or close a loop that cannot be */
    PIPES_LOOK_AHEAD, /* a facing leads to such a flaw within a few rounds of fitting */
    PIPES_LONG_LOOK,  /* or within many */
    PIPES_WIDE_LOOK,  /* the same, for every piece that may yet turn out to be a spare */
    PIPES_GUESS,
    PIPES_TECHNIQUE_COUNT,
} pipes_technique;

/* A facing that cannot be. */
typedef struct pipes_refutation {
    int32_t cell;
    uint8_t slot;
    uint8_t piece;
    uint8_t rounds; /* of fitting, until the flaw shows */
    pipes_flaw flaw;
} pipes_refutation;

typedef struct pipes_player {
    pipes_notes notes;
    budget *work;
    arena memory;

    /* What the last step did. */
    pipes_technique technique;
    int32_t *settled; /* the cells left with one facing; a spare's is the piece 0 */
    int32_t settled_count;
    pipes_refutation *refuted;
    size_t refuted_count;
    size_t refuted_capacity;

    /* The cells that must hold water and are not settled, among others that once were so. */
    int32_t *pending;
    int32_t pending_count;
    int32_t open_count; /* without those others */
    uint8_t *progress;  /* by cell */
} pipes_player;

/* The first sight of the board is the first step. Call pipes_player_free in every case. */
lvl_status pipes_player_start(pipes_player *player, const pipes_board *board, budget *work);
void pipes_player_free(pipes_player *player);

/* Whether the board is solved, with any other pieces spare, or a flaw shows that it cannot be. */
bool pipes_player_is_done(const pipes_player *player);

/* One round of one technique. If that is PIPES_GUESS, nothing has changed. */
lvl_status pipes_player_step(pipes_player *player);

/* A step that takes it on trust that `cell` ends up as `piece`. */
void pipes_player_guess(pipes_player *player, int32_t cell, uint8_t piece);

#endif
