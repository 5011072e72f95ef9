#include "families/sand/generator/looks.h"

#include <stdlib.h>

/* The most by which two slots differ in each look. */
static const int32_t weights[LOOK_COUNT] = {
    [LOOK_NUMBER] = 400,       [LOOK_LENGTH] = 300,        [LOOK_TOUCHES_ROCK] = 100,
    [LOOK_TOUCHES_SLOT] = 100, [LOOK_IS_UNDER_SAND] = 250, [LOOK_OFF_CENTRE] = 100,
    [LOOK_IS_OVER_CUP] = 150,
};

static bool touches_slot(const placement *task, unsigned slot) {
    const cell_area around = area_grown(rock_path_bounds(&task->slots[slot]), 1);
    for (unsigned other = 0; other < task->slot_count; other++)
        if (other != slot &&
            !area_is_empty(area_shared(around, rock_path_bounds(&task->slots[other]))))
            return true;
    return false;
}

/* The cells in line with it, along the flow. */
static cell_area line_through(const sand_layout *layout, cell_area slot) {
    const sand_board *board = &layout->puzzle.board;
    return layout->plan->flow.sideways ? (cell_area){0, slot.top, board->width - 1, slot.bottom}
                                       : (cell_area){slot.left, 0, slot.right, board->height - 1};
}

static bool is_over_cup(const sand_layout *layout, unsigned slot, const goal_choice *choice) {
    const cell_area line = line_through(layout, rock_path_bounds(&layout->puzzle.task.slots[slot]));
    for (unsigned i = 0; i < choice->cups; i++)
        if (!area_is_empty(area_shared(line, choice->goals[i].area)))
            return true;
    return false;
}

static bool is_under_sand(const sand_layout *layout, cell_area slot) {
    const sand_board *board = &layout->puzzle.board;
    const cell_area line = line_through(layout, slot);
    for (int32_t y = line.top; y <= line.bottom; y++)
        for (int32_t x = line.left; x <= line.right; x++)
            if (sand_cell_units(*sand_board_cell(board, x, y)) > 0)
                return true;
    return false;
}

void looks_find(const sand_layout *layout, const slot_set *blind, slot_looks *looks) {
    const placement *task = &layout->puzzle.task;
    const sand_board *board = &layout->puzzle.board;
    const bool sideways = layout->plan->flow.sideways;
    const int32_t breadth = layout_breadth(layout->plan);
    looks->layout = layout;
    looks->blind = *blind;
    for (unsigned slot = 0; slot < task->slot_count; slot++) {
        const cell_area bounds = rock_path_bounds(&task->slots[slot]);
        const cell_area around = area_shared(area_grown(bounds, 1), sand_board_area(board));
        const int32_t ends = sideways ? bounds.top + bounds.bottom : bounds.left + bounds.right;
        const int32_t length = MAX(area_width(bounds), area_height(bounds));
        const int32_t percentages[LOOK_COUNT] = {
            [LOOK_NUMBER] = (int32_t)(100 * slot / task->slot_count),
            [LOOK_LENGTH] = 100 * length / layout_plank_length(layout->plan) / 2,
            [LOOK_TOUCHES_ROCK] = 100 * (sand_board_room(board, around) < area_size(around)),
            [LOOK_TOUCHES_SLOT] = 100 * touches_slot(task, slot),
            [LOOK_IS_UNDER_SAND] = 100 * is_under_sand(layout, bounds),
            [LOOK_OFF_CENTRE] = 100 * abs(ends + 1 - breadth) / breadth,
        };
        for (size_t kind = 0; kind < LOOK_COUNT; kind++)
            looks->of[slot][kind] = percentages[kind] * weights[kind] / 100;
    }
}

/* Numbers are compared in pairs, first with first. Of the other looks only the sums are. */
unsigned looks_distance(const slot_looks *looks, const goal_choice *choice) {
    const slot_set *planks = &choice->winner->planks;
    int32_t gaps[LOOK_COUNT] = {0};
    unsigned blind = slot_set_next(&looks->blind, 0);
    FOR_EACH_SLOT(slot, planks) {
        for (size_t kind = 0; kind < LOOK_COUNT; kind++) {
            const int32_t gap = looks->of[slot][kind] - looks->of[blind][kind];
            gaps[kind] += kind == LOOK_NUMBER ? abs(gap) : gap;
        }
        gaps[LOOK_IS_OVER_CUP] +=
            weights[LOOK_IS_OVER_CUP] *
            (is_over_cup(looks->layout, slot, choice) - is_over_cup(looks->layout, blind, choice));
        blind = slot_set_next(&looks->blind, blind + 1);
    }
    unsigned distance = 0;
    for (size_t kind = 0; kind < LOOK_COUNT; kind++)
        distance += (unsigned)abs(gaps[kind]);
    return distance / MAX(slot_set_size(planks), 1);
}
