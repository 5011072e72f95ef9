/* A candidate's board: a base, or else terrain between silos upstream and bins downstream.
 *
 * It is laid out *along the flow*, as if sand fell, and turned onto the board by layout_turn. */
#ifndef SAND_GENERATOR_LAYOUT_H
#define SAND_GENERATOR_LAYOUT_H

#include "base/random.h"
#include "families/sand/generator/plan.h"

enum {
    BIN_LIMIT = 32,
    DEPTH_PER_END_ROW = 6,
};

typedef struct sand_layout {
    const sand_plan *plan;
    /* Even silos and bins, and slots that pack closely, as the first version always has them. */
    bool is_plain;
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

/* How deep the silos are, and the bins. */
static inline int32_t layout_end_depth(const sand_plan *plan) {
    return MAX(layout_depth(plan) / DEPTH_PER_END_ROW, 1);
}

/* From along the flow to the board. */
cell_area layout_turn(const sand_plan *plan, cell_area area);

/* The cell that is there along the flow. Beyond the board all is wall. */
char layout_cell(const sand_plan *plan, const sand_board *board, int32_t x, int32_t y);

/* The rows between the silos and the bins, along the flow. */
cell_area layout_slot_zone(const sand_plan *plan);

/* Most planks are from this long to twice that. */
int32_t layout_plank_length(const sand_plan *plan);

/* Enough for the sand to come down once its sources have emptied, and the same for silos. */
uint32_t layout_steps_after(const sand_plan *plan, uint32_t emptying);
uint32_t layout_usual_steps(const sand_plan *plan);

/* With the base's board or an empty one, and no slots or goal. It shares what it has of the plan.
 */
lvl_status layout_start(const sand_plan *plan, rng *random, arena *memory, sand_layout *layout);

/* Whether `area`, on the board, meets any slot. */
bool layout_meets_slot(const sand_layout *layout, cell_area area);

#endif
