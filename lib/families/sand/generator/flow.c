/* Which way a rule set moves sand, found by watching a test pour, and a board's geometry along that
 * flow. */
#include "families/sand/generator/plan.h"
#include "families/sand/rules/pour.h"

#include <stdlib.h>

enum {
    BOX_SIDE = 21,
    MIDDLE = BOX_SIDE / 2,
    CLUMP_CELLS = 9,
    TEST_STEPS = 60,

    BREADTH_PER_PLANK_CELL = 8,
    STEPS_PER_UNIT = 2, /* for a silo's mouth to clear */
    ROUND_STEPS = 10,
};

typedef struct test_pour {
    cell_area extent; /* of all cells that ever counted as sand */
    point drift;      /* their offsets from the middle, summed over all steps */
    uint64_t left;    /* sand cells at the end */
    bool diverged;
} test_pour;

static const cell_area clump = {MIDDLE - 1, MIDDLE - 1, MIDDLE + 1, MIDDLE + 1};

static void note_sand(const sand_field *field, test_pour *seen) {
    for (point at = {0, 0}; at.y < BOX_SIDE; at.y++) {
        for (at.x = 0; at.x < BOX_SIDE; at.x++) {
            if (!sand_value_counts(field->values[sand_field_index(field, at.x, at.y)]))
                continue;
            seen->extent = area_around(seen->extent, area_between(at, at));
            seen->drift.x += at.x - MIDDLE;
            seen->drift.y += at.y - MIDDLE;
        }
    }
}

/* Lets go of a clump of `cell`s in the middle of an empty box. */
static lvl_status watch_clump(const sand_rules *rules, char cell, arena *memory, test_pour *seen) {
    sand_puzzle test = {.rules = *rules};
    TRY(sand_board_new(BOX_SIDE, BOX_SIDE, memory, &test.board));
    sand_board_fill(&test.board, clump, cell);
    sand_pour pour;
    budget work = budget_of(0);
    TRY(sand_pour_new(&test, 1, memory, &pour));
    TRY(sand_pour_run(&pour, &(slot_set){0}, 0, &work));
    *seen = (test_pour){.extent = clump};
    for (uint32_t step = 1; step <= TEST_STEPS; step++) {
        TRY(sand_engine_run(pour.engine, &pour.field, step, &work));
        note_sand(&pour.field, seen);
    }
    seen->left = sand_field_count(&pour.field, AREA_EVERYWHERE);
    seen->diverged = pour.field.diverged;
    return LVL_OK;
}

static sand_flow flow_from(const test_pour *light, const test_pour *heavy) {
    const bool grew_wider = area_width(heavy->extent) > area_width(clump);
    const bool grew_taller = area_height(heavy->extent) > area_height(clump);
    const bool sideways = abs(heavy->drift.x) > abs(heavy->drift.y);
    return (sand_flow){
        .diverges = light->diverged || heavy->diverged,
        .moves = grew_wider || grew_taller,
        .spreads = grew_wider && grew_taller,
        .fades = 2 * light->left < CLUMP_CELLS,
        .sideways = sideways,
        .backward = (sideways ? heavy->drift.x : heavy->drift.y) < 0,
    };
}

lvl_status sand_find_flow(const sand_rules *rules, sand_flow *flow) {
    arena memory = {0};
    test_pour light;
    test_pour heavy;
    lvl_status status = watch_clump(rules, CELL_GRAIN, &memory, &light);
    if (status == LVL_OK)
        status = watch_clump(rules, sand_cell_of_units(SAND_MOST_UNITS), &memory, &heavy);
    if (status == LVL_OK)
        *flow = flow_from(&light, &heavy);
    arena_free(&memory);
    return status;
}

cell_area plan_turn(const sand_plan *plan, cell_area area) {
    const int32_t last = plan_depth(plan) - 1;
    if (plan->flow.backward)
        area = (cell_area){area.left, last - area.bottom, area.right, last - area.top};
    return plan->flow.sideways ? (cell_area){area.top, area.left, area.bottom, area.right} : area;
}

char plan_cell(const sand_plan *plan, const sand_board *board, int32_t x, int32_t y) {
    const cell_area cell = plan_turn(plan, (cell_area){x, y, x, y});
    if (!area_holds(sand_board_area(board), (point){cell.left, cell.top}))
        return CELL_WALL;
    return *sand_board_cell(board, cell.left, cell.top);
}

cell_area plan_slot_zone(const sand_plan *plan) {
    if (plan->base)
        return (cell_area){0, 1, plan_breadth(plan) - 1, plan_depth(plan) - 2};
    return (cell_area){0, plan_end_depth(plan) + 1, plan_breadth(plan) - 1,
                       plan_depth(plan) - plan_end_depth(plan) - 2};
}

int32_t plan_plank_length(const sand_plan *plan) {
    return MAX(plan_breadth(plan) / BREADTH_PER_PLANK_CELL, 2);
}

uint32_t plan_steps_after(const sand_plan *plan, uint32_t emptying) {
    return ((emptying + 2 * (uint32_t)plan_depth(plan)) / ROUND_STEPS + 1) * ROUND_STEPS;
}

uint32_t plan_usual_steps(const sand_plan *plan) {
    return plan_steps_after(plan,
                            (uint32_t)plan_end_depth(plan) * SAND_MOST_UNITS * STEPS_PER_UNIT);
}
