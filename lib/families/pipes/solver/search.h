/* The search for the solutions of one region, and its parts, each of which has a file. */
#ifndef PIPES_SOLVER_SEARCH_H
#define PIPES_SOLVER_SEARCH_H

#include "base/arena.h"
#include "base/status.h"
#include "families/pipes/solver/regions.h"
#include "families/pipes/solver/solver.h"
#include "families/pipes/solver/trail.h"

/* Which edge a search chooses next: the one most involved in recent contradictions, or failing
 * that, the first on the board. */

typedef struct pipes_agenda {
    uint64_t *urgency; /* by edge */
    int32_t *places;   /* by edge: its index in the heap, which counts from 1, or 0 */
    int32_t *heap;
    int32_t size;
    int32_t edge_count;
    uint64_t increment;
} pipes_agenda;

/* Starts empty. */
lvl_status pipes_agenda_init(pipes_agenda *agenda, int32_t edge_count, arena *memory);

/* Does nothing if the edge is there already. */
void pipes_agenda_add(pipes_agenda *agenda, int32_t edge);
/* The agenda is not empty. */
int32_t pipes_agenda_take(pipes_agenda *agenda);

void pipes_agenda_promote(pipes_agenda *agenda, int32_t edge);
/* Makes later promotions count for more than earlier ones. Returns the steps that took. */
uint64_t pipes_agenda_age(pipes_agenda *agenda);

/* The search's rule for pieces: every unit keeps a row that matches its edges. */

enum {
    PIPES_MAX_CAUSES = PIPES_DRY_POSE + 1, /* each rules out a row */
};

typedef struct pipes_units {
    const pipes_problem *problem;
    pipes_poses *rows;        /* by unit: those that still match */
    pipes_poses *rows_before; /* by end: its unit's, before the edge was applied */
} pipes_units;

lvl_status pipes_units_init(pipes_units *units, const pipes_problem *problem, arena *memory);

/* Establishes what follows from a new fact, and puts the edges of cells that it wets on the agenda.
 * If a unit has no row left, returns false with the facts to blame. */
bool pipes_units_apply(pipes_units *units, pipes_trail *trail, pipes_fact fact,
                       pipes_agenda *agenda, pipes_fact_list *blamed);
/* In the reverse order of applying. */
void pipes_units_retract(pipes_units *units, pipes_fact fact);

/* Whether a cell beside the edge is sure to be wet. */
bool pipes_units_need(const pipes_units *units, int32_t edge);

/* A few earlier facts from which the unit established `fact`. */
void pipes_units_explain(const pipes_units *units, const pipes_trail *trail, pipes_fact fact,
                         pipes_fact_list *causes);

/* The search's rule for water: whatever is wet must be connected to the source. */

/* Nodes joined by open edges form a pool. */
typedef struct pipes_pool {
    int32_t parent;     /* itself at the head */
    int32_t size;       /* at the head */
    int32_t loose_arms; /* at the head */
} pipes_pool;

typedef struct pipes_water {
    const pipes_problem *problem;
    pipes_pool *pools;  /* by node */
    int32_t *absorbed;  /* by open edge: the head that it put under another, or that it looped */
    uint64_t *visits;   /* by node: the latest flood to reach it */
    uint64_t flood;     /* how many there have been */
    int32_t *flooded;   /* nodes, in the order reached */
    int32_t *came_from; /* by node: the end by which the flood left the node before */
} pipes_water;

lvl_status pipes_water_init(pipes_water *water, const pipes_problem *problem, arena *memory);

/* The head of the node's pool. */
static inline int32_t pipes_pool_of(const pipes_water *water, int32_t node) {
    while (water->pools[node].parent != node)
        node = water->pools[node].parent;
    return node;
}

/* Takes in a fact, once the units have drawn all their conclusions. If that seals a pool off or
 * closes a forbidden loop, returns false with the facts to blame. */
bool pipes_water_apply(pipes_water *water, pipes_trail *trail, pipes_fact fact,
                       pipes_fact_list *blamed);
/* In the reverse order of applying. */
void pipes_water_retract(pipes_water *water, pipes_fact fact);

/* Whether water can still reach all that is wet. It looks at the whole region. */
bool pipes_water_reaches(pipes_water *water, pipes_trail *trail, pipes_fact_list *blamed);

/* The search's rule for boards that leak: every joint must serve a drain. */

typedef struct pipes_route_step {
    int32_t end;          /* by which a flood enters a node */
    int32_t first_choice; /* the first edge on the way there that is not set, or PIPES_NO_EDGE */
} pipes_route_step;

/* How many of each are known to need no further joint. Retracting a fact clears it. */
typedef struct pipes_route_progress {
    int32_t facts;
    int32_t units;
    int32_t nodes;
} pipes_route_progress;

typedef struct pipes_routes {
    const pipes_units *units;
    const pipes_water *water;
    pipes_route_progress passed;
    uint64_t flood;        /* how many there have been */
    uint64_t *end_visits;  /* the latest flood to leave by each end */
    uint64_t *node_visits; /* and to reach each node */
    pipes_route_step *steps;
} pipes_routes;

lvl_status pipes_routes_init(pipes_routes *routes, const pipes_units *units,
                             const pipes_water *water, arena *memory);

/* The edge to open next, or PIPES_NO_EDGE if the open edges are a route. If some pipe cannot go on,
 * returns false with the facts to blame. */
bool pipes_routes_choose(pipes_routes *routes, pipes_trail *trail, int32_t *edge,
                         pipes_fact_list *blamed);

/* As pipes_water_reaches, but it heeds which sides each piece can join. */
bool pipes_routes_reach(pipes_routes *routes, pipes_trail *trail, pipes_fact_list *blamed);

/* What a search has learnt: sets of facts that no solution holds all at once. */

typedef struct pipes_nogoods {
    int32_t *words; /* the nogoods, one after another */
    size_t size;
    size_t capacity;
    size_t size_limit;      /* past this, some are forgotten */
    int32_t *first_watcher; /* by fact */
    int32_t edge_count;
    uint64_t clearings; /* the times that some were forgotten */
} pipes_nogoods;

/* A `size_limit` of 0 stands for one that suits the number of edges. */
lvl_status pipes_nogoods_init(pipes_nogoods *nogoods, int32_t edge_count, size_t size_limit,
                              arena *memory);
void pipes_nogoods_free(pipes_nogoods *nogoods);

/* Keeps a nogood and establishes the contrary of its first fact, which is not set. The others hold,
 * and the second is the deepest of them. `spread` is the number of depths among them. */
lvl_status pipes_nogoods_add(pipes_nogoods *nogoods, pipes_trail *trail,
                             const pipes_fact_list *learnt, int32_t spread);

/* Establishes what follows from a new fact. If it completes a nogood, returns false with that. */
bool pipes_nogoods_apply(pipes_nogoods *nogoods, pipes_trail *trail, pipes_fact fact,
                         pipes_fact_list *blamed);

/* The facts from which a nogood established `fact`. Valid until the nogoods next change. */
pipes_fact_list pipes_nogoods_explain(pipes_nogoods *nogoods, const pipes_trail *trail,
                                      pipes_fact fact);

/* The search's rule for counting: every unit opens as many edges as it has loose arms. */

typedef struct pipes_visit pipes_visit;

/* A stack that holds no unit twice. */
typedef struct pipes_unit_stack {
    int32_t *units;
    bool *holds; /* by unit */
    int32_t size;
} pipes_unit_stack;

/* A choice of edges that gives no unit more than its loose arms. */
typedef struct pipes_pairing {
    const pipes_problem *problem;
    bool *is_matched;         /* by edge */
    int8_t *lack;             /* by unit: its loose arms, less its matched edges */
    pipes_unit_stack wanting; /* every unit that lacks an edge is among them */
    pipes_unit_stack changed; /* those that have had an edge flipped */

    pipes_visit *visits; /* by unit */
    uint64_t search;     /* how many there have been */
    int32_t *queue;      /* twice a unit, plus its role */
    int32_t queue_size;
} pipes_pairing;

/* Starts as {0}, which is out of use. */
typedef struct pipes_matching {
    pipes_pairing pairing;
    bool is_in_use;
    int32_t applied; /* facts of the trail that it has taken in */
} pipes_matching;

/* Sets up the pairing, if the rule suits the problem. */
lvl_status pipes_matching_start(pipes_matching *matching, const pipes_problem *problem,
                                arena *memory);

/* Takes in the trail's new facts, once the units have drawn all their conclusions, and mends one
 * unit. If that cannot be done, returns false with the facts to blame. Nothing need be retracted,
 * but `applied` must not run ahead of the trail. */
bool pipes_matching_mend(pipes_matching *matching, pipes_trail *trail, pipes_fact_list *blamed);

/* Whether there is nothing left to mend. */
static inline bool pipes_matching_is_current(const pipes_matching *matching,
                                             const pipes_trail *trail) {
    return !matching->is_in_use ||
           (matching->applied == trail->size && matching->pairing.wanting.size == 0);
}

/* An edge to choose next, of a unit whose matched edges are not the shape of its piece; or
 * PIPES_NO_EDGE. Choosing only there leaves all other pieces free to make way. */
int32_t pipes_matching_misfit(pipes_matching *matching, pipes_trail *trail);

/* The search itself */

typedef struct pipes_choice {
    int32_t position;   /* on the trail */
    bool is_second_way; /* every solution with the edge the other way has been found */
} pipes_choice;

typedef struct pipes_search {
    const pipes_problem *problem;
    const pipes_search_limits *limits;
    arena *memory;
    pipes_trail trail;
    pipes_units units;
    pipes_water water;
    pipes_routes routes; /* if the board leaks */
    pipes_matching matching;
    pipes_nogoods nogoods;
    pipes_agenda agenda;
    int32_t applied; /* facts of the trail that the units and nogoods have taken in */
    int32_t watered; /* and that the water has */

    pipes_choice *choices; /* by depth, from 1 */
    /* Choices down to this depth record which solutions have been found, so they are taken back
     * only in order, and only once nothing remains below them. */
    int32_t floor;
    bool *was_closed; /* by edge, when it was last set: it is chosen that way again */
    bool at_solution;

    pipes_fact_list blamed; /* for the latest contradiction */
    pipes_fact_list learnt;
    pipes_fact_list causes;
    bool *is_marked;     /* by edge, while learning */
    bool *depth_is_seen; /* by depth, while learning */

    uint64_t steps_to_flood; /* until reachability is next checked */
    uint64_t contradictions; /* since the last restart */
    uint64_t restarts;
    uint64_t turn_steps; /* of the next turn with or without the matching; 0 before the first */
    uint64_t steps_to_switch; /* left of this turn */
} pipes_search;

/* Call pipes_search_free whatever this returns. */
lvl_status pipes_search_init(pipes_search *search, const pipes_problem *problem,
                             const pipes_search_limits *limits, arena *memory);
void pipes_search_free(pipes_search *search);

/* Goes on to a solution not found before. It may not be called again once `found` is false. */
lvl_status pipes_search_next(pipes_search *search, budget *work, bool *found);

/* In the solution just found. */
static inline bool pipes_search_is_open(const pipes_search *search, int32_t edge) {
    return search->trail.holds[pipes_fact_that(edge, true)];
}

#endif
