/* One region as a problem of its own: each edge, an undecided side, is to be opened or closed.
 *
 * A unit is a cell or a square. Its edges must match one of its rows, the facings that it has left.
 * A node is a group of cells. One that needs water, or has an open edge, must be connected to the
 * source, the node that stands for every group watered from outside the region. */
#ifndef PIPES_SOLVER_PROBLEM_H
#define PIPES_SOLVER_PROBLEM_H

#include "families/pipes/solver/regions.h"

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
    pipes_slots open_rows; /* the unit's rows in which the edge is open */
} pipes_end;

typedef struct pipes_unit {
    int32_t first_end;
    pipes_slots rows;
    pipes_slots dry_rows; /* those that leave a single cell dry */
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
} pipes_problem;

/* What a member has become. An array of them, by member, starts zeroed and serves all regions. */
typedef struct pipes_member_role {
    int32_t unit;          /* plus 1 */
    int32_t node_of_group; /* at a group's first member, if the group is not fed */
} pipes_member_role;

lvl_status pipes_problem_init(pipes_problem *problem, const pipes_regions *regions, int32_t region,
                              pipes_member_role *roles, arena *memory);

#endif
