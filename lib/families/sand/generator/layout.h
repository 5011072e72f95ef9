/* A candidate's board: silos of sand upstream, a few ledges, and a row of bins downstream.
 *
 * It is laid out *along the flow*, as if sand fell, and turned onto the board by layout_turn. */
#ifndef SAND_GENERATOR_LAYOUT_H
#define SAND_GENERATOR_LAYOUT_H

#include "families/sand/generator/plan.h"

enum {
    BIN_LIMIT = 32,
};

typedef struct sand_layout {
    const sand_plan *plan;
    sand_puzzle puzzle;
    cell_area bins[BIN_LIMIT]; /* their insides, on the board */
    unsigned bin_count;
} sand_layout;

/* The size of the board along the flow. */
static inline int32_t layout_breadth(const sand_plan *plan) {
    return plan->flow.sideways ? plan->height : plan->width;
}

static inline int32_t layout_depth(const sand_plan *plan) {
    return plan->flow.sideways ? plan->width : plan->height;
}

/* From along the flow to the board. */
cell_area layout_turn(const sand_plan *plan, cell_area area);

/* The rows between the silos and the bins, along the flow. */
cell_area layout_slot_zone(const sand_plan *plan);

/* Enough for the silos to empty and the sand to come down. */
uint32_t layout_usual_steps(const sand_plan *plan);

/* With no slots and no goal yet. It shares the plan's rules. */
lvl_status layout_build(const sand_plan *plan, rng *random, arena *memory, sand_layout *layout);

/* Whether `area` lies on the board and holds neither wall nor sand. */
bool layout_is_clear(const sand_layout *layout, cell_area area);

/* Whether `area`, on the board, meets any slot. */
bool layout_meets_slot(const sand_layout *layout, cell_area area);

#endif
