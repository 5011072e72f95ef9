/* A move as a person sees it: where the three balls come to rest, and how much that builds. What
 * happens after a clearing is out of sight. */
#ifndef HEX_GRADE_CHOICES_H
#define HEX_GRADE_CHOICES_H

#include "families/hex/puzzle.h"

/* One input, with every coin falling left. Hashes serve here, since nothing is proved. */
typedef struct hex_choice {
    uint64_t landed;   /* a hash of the pile before anything clears */
    uint64_t finished; /* and of the pile and status after the move */
    unsigned score;    /* the squares of the sizes of the groups that count for the goal */
    unsigned rolls;    /* of the triple's own balls */
    unsigned links;
    unsigned rolls_between_links;
} hex_choice;

typedef struct hex_choices {
    hex_choice inputs[HEX_MAX_INPUTS];
    unsigned count;
    unsigned best_looking;
} hex_choices;

/* `board` is at rest. */
void hex_weigh_choices(const hex_level *level, const hex_board *board, unsigned depth,
                       hex_choices *choices);

bool hex_lands_like_an_earlier(const hex_choices *choices, unsigned input);

/* How many different landings look better than `score`, and how many look as good. */
void hex_rank_score(const hex_choices *choices, unsigned score, unsigned *better,
                    unsigned *as_good);

#endif
