/* Splitting what deduction leaves undecided into regions that can be solved one by one.
 *
 * Take the groups as nodes and the undecided sides as edges. Water can enter a biconnected block of
 * that graph only through the one node that lies toward the pumps, so whether a block is watered
 * depends on no other block. A region is a set of blocks tied together by sharing cells or rings,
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

/* One region as a problem of its own: each edge, an undecided side, is to be opened or closed.
 *
 * A unit is a cell or a ring. Its edges must match one of its rows, the facings that it has left.
 * Among spares each port of a ring is a unit, and those that are wet must have a turn in common.
 * A node is a group of cells. One that needs water, or has an open edge, must be connected to the
 * source, the node that stands for every group watered from outside the region. */

enum {
    PIPES_NO_EDGE = -1,
    PIPES_NO_END = -1,
    PIPES_SOURCE_NODE = 0,
};

/* Edge e has the ends 2e and 2e + 1. */
typedef struct pipes_end {
    int32_t unit;
    int32_t node;
    int32_t next_of_unit;
    int32_t next_of_node;
    pipes_poses open_rows; /* the unit's rows in which the edge may be open */
    pipes_poses closed_rows;
} pipes_end;

typedef struct pipes_unit {
    int32_t first_end;
    int32_t next_port; /* of its ring, or itself */
    pipes_poses rows;
    pipes_poses dry_rows; /* those that leave a single cell dry */
    uint8_t slack;        /* 1 + the edges that it must open if it is wet and slack; else 0 */
} pipes_unit;

typedef struct pipes_node {
    int32_t first_end;
    int32_t loose_arms; /* no fewer than the ends that a solution opens */
    bool needs_water;
} pipes_node;

typedef struct pipes_problem {
    int32_t edge_count;
    int32_t unit_count;
    int32_t node_count;
    pipes_side *sides; /* by edge */
    pipes_end *ends;
    pipes_unit *units;
    pipes_node *nodes;
    bool is_forest;
    bool leaks;
} pipes_problem;

/* What a member has become. An array of them, by member, starts zeroed and serves all regions. */
typedef struct pipes_member_role {
    int32_t unit;          /* plus 1 */
    int32_t node_of_group; /* at a group's first member, if the group is not fed */
} pipes_member_role;

lvl_status pipes_problem_init(pipes_problem *problem, const pipes_regions *regions, int32_t region,
                              pipes_member_role *roles, arena *memory);

#endif
