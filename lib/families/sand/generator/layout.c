#include "families/sand/generator/layout.h"

enum {
    BREADTH_PER_PLANK_CELL = 8,
    STEPS_PER_UNIT = 2, /* for a silo's mouth to clear */
    ROUND_STEPS = 10,
    COIN_SEEDS = 1000000,
};

cell_area layout_turn(const sand_plan *plan, cell_area area) {
    const int32_t last = layout_depth(plan) - 1;
    if (plan->flow.backward)
        area = (cell_area){area.left, last - area.bottom, area.right, last - area.top};
    return plan->flow.sideways ? (cell_area){area.top, area.left, area.bottom, area.right} : area;
}

char layout_cell(const sand_plan *plan, const sand_board *board, int32_t x, int32_t y) {
    const cell_area cell = layout_turn(plan, (cell_area){x, y, x, y});
    if (!area_holds(sand_board_area(board), (point){cell.left, cell.top}))
        return CELL_WALL;
    return *sand_board_cell(board, cell.left, cell.top);
}

cell_area layout_slot_zone(const sand_plan *plan) {
    if (plan->base)
        return (cell_area){0, 1, layout_breadth(plan) - 1, layout_depth(plan) - 2};
    return (cell_area){0, layout_end_depth(plan) + 1, layout_breadth(plan) - 1,
                       layout_depth(plan) - layout_end_depth(plan) - 2};
}

int32_t layout_plank_length(const sand_plan *plan) {
    return MAX(layout_breadth(plan) / BREADTH_PER_PLANK_CELL, 2);
}

uint32_t layout_steps_after(const sand_plan *plan, uint32_t emptying) {
    return ((emptying + 2 * (uint32_t)layout_depth(plan)) / ROUND_STEPS + 1) * ROUND_STEPS;
}

uint32_t layout_usual_steps(const sand_plan *plan) {
    return layout_steps_after(plan,
                              (uint32_t)layout_end_depth(plan) * SAND_MOST_UNITS * STEPS_PER_UNIT);
}

bool layout_meets_slot(const sand_layout *layout, cell_area area) {
    const placement *task = &layout->puzzle.task;
    for (unsigned slot = 0; slot < task->slot_count; slot++)
        if (!area_is_empty(area_shared(area, rock_path_bounds(&task->slots[slot]))))
            return true;
    return false;
}

lvl_status layout_start(const sand_plan *plan, rng *random, arena *memory, sand_layout *layout) {
    *layout = (sand_layout){.plan = plan, .puzzle = {.rules = plan->rules, .steps = plan->steps}};
    sand_puzzle *puzzle = &layout->puzzle;
    puzzle->task.place = plan->place;
    if (plan->base) {
        puzzle->board = plan->base->board;
        puzzle->seed = plan->base->seed;
        return LVL_OK;
    }
    if (sand_rules_toss(&plan->rules))
        puzzle->seed = rng_below(random, COIN_SEEDS);
    return sand_board_new(plan->width, plan->height, memory, &puzzle->board);
}
