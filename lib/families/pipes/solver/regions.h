/* Splitting what deduction leaves undecided into regions that can be solved one by one.
 *
 * Take the groups as nodes and the undecided sides as edges. Water can enter a biconnected block of
 * that graph only through the one node that lies toward the pumps, so whether a block is watered
 * depends on no other block. A region is a set of blocks tied together by sharing cells or squares,
 * and the board's solutions are all the combinations of the regions' solutions. */
#ifndef PIPES_SOLVER_REGIONS_H
#define PIPES_SOLVER_REGIONS_H

#include "families/pipes/solver/deduction.h"

/* A member is a pending cell, named by its index in the deduction's `pending`. */
typedef struct pipes_member {
    int32_t region;         /* the first member of its region */
    int32_t next_in_region; /* ascending, then -1 */
    int32_t group;          /* the first member of its group */
    bool is_fed;            /* its group is watered from outside the region */
} pipes_member;

typedef struct pipes_regions {
    const pipes_deduction *state;
    pipes_member *members;
    int32_t *member_of;      /* by cell, for pending cells */
    bool has_stranded_piece; /* one that must be wet is out of reach; then the rest is unset */
} pipes_regions;

/* The deduction's `pending` must be up to date. */
lvl_status pipes_find_regions(pipes_regions *regions, const pipes_deduction *state, arena *memory);

#endif
