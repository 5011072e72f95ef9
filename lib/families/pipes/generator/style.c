#include "families/pipes/generator/style.h"

enum {
    MIDDLE_LEAN = PIPES_MAX_LEAN / 2,
    CELLS_PER_TREE = 6,
    /* With less, mending would take away the very places that need them. */
    PATIENCE_FOR_LONG_LOOKS = 200,
    /* With fewer cells than this for each pump and drain, the pipes need the whole board. */
    CELLS_PER_TERMINAL = 5,
};

/* A number at the easiest lean, the middle one and the hardest. */
typedef uint8_t range[3];

typedef struct ranges {
    range winding;
    range crowding;
    range useless_spares;
    range patience;
} ranges;

/* Long runs make a network easy, and short twigs make it hard. Among spares the wet pipes are
 * harder to trace the longer and closer they run, and the more of the spares could carry water. */
static const ranges ranges_by_kind[] = {
    [PIPES_NETWORK] = {{90, 10, 40}, {100, 100, 100}, {0, 0, 0}, {0, 8, 16}},
    [PIPES_DRAINS] = {{50, 70, 90}, {15, 40, 70}, {20, 6, 0}, {2, 16, 24}},
    [PIPES_INLET_OUTLET] = {{95, 100, 100}, {40, 60, 90}, {60, 25, 2}, {2, 16, 24}},
    [PIPES_LOOPS] = {.patience = {0, 8, 16}},
};

/* Closed curves follow from the rim alone. Ends and forks are what a player must think about. */
static const range rings = {50, 48, 42};
static const range cuts = {4, 22, 60};
static const range gaps = {60, 35, 5};

static unsigned value_at(const range values, unsigned lean) {
    const unsigned half = lean > MIDDLE_LEAN;
    const unsigned along = lean - half * MIDDLE_LEAN;
    return (values[half] * (MIDDLE_LEAN - along) + values[half + 1] * along) / MIDDLE_LEAN;
}

unsigned pipes_usual_lean(const pipes_plan *plan, rng *random) {
    if (plan->blank.kind == PIPES_NETWORK)
        return MIDDLE_LEAN;
    /* The hardest loops are the least pretty. */
    return rng_below(random, (plan->blank.kind == PIPES_LOOPS ? MIDDLE_LEAN : PIPES_MAX_LEAN) + 1);
}

/* Each pump has a tree of its own if that can have a drain, and room to be rewired. In a network
 * each tree also saves a joint, which may be needed for a wall. */
static int32_t tree_count(const pipes_plan *plan) {
    const int32_t cells = plan->ground.cell_count;
    const int32_t trees = CLAMP(cells / CELLS_PER_TREE, plan->ground.part_count, plan->pumps);
    if (plan->blank.kind != PIPES_NETWORK)
        return MIN(trees, plan->drains);
    const int32_t for_walls = cells + plan->walls - pipes_edges_to_share(plan);
    return MAX(trees, for_walls);
}

/* Walls need edges that no curve crosses. */
static pipes_figures figures_of(const pipes_plan *plan, unsigned lean) {
    const bool is_walled = plan->walls > plan->ground.edge_count / 3;
    return (pipes_figures){.rings = is_walled ? 0 : value_at(rings, lean),
                           .cuts = is_walled ? 0 : value_at(cuts, lean),
                           .gaps =
                               plan->ground.is_outlined || plan->locks > plan->ground.cell_count / 2
                                   ? 0
                                   : value_at(gaps, lean)};
}

pipes_style pipes_style_of(const pipes_plan *plan, unsigned lean) {
    const ranges *own = &ranges_by_kind[plan->blank.kind];
    const int32_t cells = plan->ground.cell_count;
    const bool needs_whole_board =
        plan->blank.kind == PIPES_DRAINS &&
        (plan->ground.required || (plan->pumps + plan->drains) * CELLS_PER_TERMINAL > cells);
    return (pipes_style){
        .growth =
            {
                .trees = tree_count(plan),
                .winding = value_at(own->winding, lean),
                .crowding = needs_whole_board ? PIPES_ALWAYS : value_at(own->crowding, lean),
                .joins_blocks = plan->walls > cells / 2,
            },
        .figures = figures_of(plan, lean),
        .useless_spares = value_at(own->useless_spares, lean),
        .patience = plan->least >= PIPES_LONG_LOOK ? PATIENCE_FOR_LONG_LOOKS
                                                   : value_at(own->patience, lean),
    };
}
