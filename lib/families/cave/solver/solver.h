/* The exact search over a cave's placements. Its two ways of pouring share a *site*: the rock,
 * where the slots are, and the sand in each goal so far. A plank is never painted. A cell is solid
 * if a filled slot covers it, and sand enters a cell only once every slot there is decided, so no
 * decision changes what went before. */
#ifndef CAVE_SOLVER_SOLVER_H
#define CAVE_SOLVER_SOLVER_H

#include "base/invariant.h"
#include "families/cave/rules/grid.h"
#include "families/placement/solver/search.h"

#include <string.h>

/* The cells of one slot in one row. */
typedef struct slot_span {
    cell_index first;
    cell_index last;
    unsigned slot;
} slot_span;

typedef struct cave_site {
    const cave *level;
    cave_grid grid;
    uint64_t *solid;
    uint64_t *slotted;
    slot_span *spans;
    size_t *row_starts; /* in `spans`, for each row and one more */
    cell_index *path;   /* the next grain's way so far, a cell a row; unused when pouring by rows */
    uint32_t path_size;
    uint64_t *amounts;
    uint64_t *marked_amounts; /* a copy for each mark */
    unsigned marks;
    bool prunes; /* a pour may stop once its verdict is certain, leaving `amounts` unfinished */
    /* A placement counts as winning while it misses by no more than this. Only grains heed it. */
    uint64_t slack;
    placement_stepper stepper;
    arena memory;
} cave_site;

void site_free(cave_site *site);

/* How many marks a stepper must have room for. */
static inline size_t site_most_marks(const cave_site *site) {
    return placement_most_planks(&site->level->task) + 1;
}

/* Keep and restore the amounts. Each returns the number of the mark. */
static inline unsigned site_mark(cave_site *site) {
    const size_t count = site->level->task.goal_count;
    INVARIANT(site->marks < site_most_marks(site));
    memcpy(site->marked_amounts + site->marks * count, site->amounts,
           count * sizeof *site->amounts);
    return site->marks++;
}

static inline unsigned site_take_back(cave_site *site) {
    const size_t count = site->level->task.goal_count;
    site->marks--;
    memcpy(site->amounts, site->marked_amounts + site->marks * count,
           count * sizeof *site->amounts);
    return site->marks;
}

/* These set the stepper. Grain by grain suits any cave. */
lvl_status site_pour_by_grains(cave_site *site);

/* Row by row suits a cave with a floor and endless grains. */
lvl_status site_pour_by_rows(cave_site *site);

/* A site with the stepper that suits the cave. Call site_free in every case. */
lvl_status cave_open_site(cave_site *site, const cave *level, budget *work);

/* The placements that miss by at most `slack`, which is 0 for a flooded cave. */
lvl_status cave_search(const cave *level, uint64_t slack, const search_request *request,
                       search_result *result);

lvl_status cave_solve(const void *puzzle, const search_request *request, search_result *result);

#endif
