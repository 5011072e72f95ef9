#include "families/sand/generator/layout.h"

enum {
    DEPTH_PER_SILO_ROW = 6,
    DEPTH_PER_BIN_ROW = 6,
    NARROWEST_BIN = 2,
    BINS_ACROSS = 5,
    CELLS_PER_LEDGE = 140,
    BREADTH_PER_SILO_COLUMN = 24,
    STEPS_PER_UNIT = 2, /* for a silo's mouth to clear */
    ROUND_STEPS = 10,
    COIN_SEEDS = 1000000,
};

static int32_t silo_depth(const sand_plan *plan) {
    return MAX(layout_depth(plan) / DEPTH_PER_SILO_ROW, 1);
}

static int32_t bin_depth(const sand_plan *plan) {
    return MAX(layout_depth(plan) / DEPTH_PER_BIN_ROW, 1);
}

cell_area layout_turn(const sand_plan *plan, cell_area area) {
    const int32_t last = layout_depth(plan) - 1;
    if (plan->flow.backward)
        area = (cell_area){area.left, last - area.bottom, area.right, last - area.top};
    return plan->flow.sideways ? (cell_area){area.top, area.left, area.bottom, area.right} : area;
}

cell_area layout_slot_zone(const sand_plan *plan) {
    return (cell_area){0, silo_depth(plan) + 1, layout_breadth(plan) - 1,
                       layout_depth(plan) - bin_depth(plan) - 2};
}

uint32_t layout_usual_steps(const sand_plan *plan) {
    const int32_t emptying = silo_depth(plan) * SAND_MOST_UNITS * STEPS_PER_UNIT;
    return (uint32_t)((emptying + 2 * layout_depth(plan)) / ROUND_STEPS + 1) * ROUND_STEPS;
}

bool layout_is_clear(const sand_layout *layout, cell_area area) {
    const sand_board *board = &layout->puzzle.board;
    if (area.left < 0 || area.top < 0 || area.right >= board->width || area.bottom >= board->height)
        return false;
    for (int32_t y = area.top; y <= area.bottom; y++)
        for (int32_t x = area.left; x <= area.right; x++)
            if (*sand_board_cell(board, x, y) != CELL_EMPTY)
                return false;
    return true;
}

bool layout_meets_slot(const sand_layout *layout, cell_area area) {
    const placement *task = &layout->puzzle.task;
    for (unsigned slot = 0; slot < task->slot_count; slot++)
        if (!area_is_empty(area_shared(area, rock_path_bounds(&task->slots[slot]))))
            return true;
    return false;
}

static void paint_along(sand_layout *layout, cell_area area, char cell) {
    sand_board_fill(&layout->puzzle.board, layout_turn(layout->plan, area), cell);
}

/* Each silo has a stretch of the top edge to itself. */
static void build_silos(sand_layout *layout, int32_t count, int32_t width, int32_t fewest_units,
                        rng *random) {
    const int32_t breadth = layout_breadth(layout->plan);
    const int32_t bottom = silo_depth(layout->plan) - 1;
    const int32_t stretch = breadth / count;
    const int32_t spare = stretch - width - 2;
    for (int32_t i = 0; i < count; i++) {
        const int32_t left = i * stretch + 1 + rng_between(random, spare / 4, spare - spare / 4);
        const int32_t units = rng_between(random, fewest_units, SAND_MOST_UNITS);
        paint_along(layout, (cell_area){left - 1, 0, left + width, bottom}, CELL_WALL);
        paint_along(layout, (cell_area){left, 0, left + width - 1, bottom},
                    sand_cell_of_units(units));
    }
}

/* Sand that fades needs bulk to get anywhere. Sand that never spreads meets a plank only in its own
 * column, so it comes as a thin, wide sheet. */
static void build_sources(sand_layout *layout, rng *random) {
    const sand_plan *plan = layout->plan;
    const int32_t breadth = layout_breadth(plan);
    if (plan->flow.fades) {
        const int32_t count = rng_between(random, 1, 2);
        const int32_t width = rng_between(random, breadth / 4, breadth / 3) / count;
        build_silos(layout, count, width, SAND_MOST_UNITS - 2, random);
    } else if (!plan->flow.spreads) {
        const int32_t margin = rng_between(random, 1, breadth / 6);
        const int32_t rows = rng_between(random, 1, MIN(silo_depth(plan), 2));
        paint_along(layout, (cell_area){margin, 0, breadth - 1 - margin, rows - 1}, CELL_GRAIN);
    } else {
        /* More planks and cups need more streams to work on. */
        const int32_t needed = (int32_t)(plan->place + plan->cups + plan->slots / 8) / 4;
        const int32_t wanted = MAX(needed, 1) + rng_between(random, 0, 1);
        const int32_t count = MIN(wanted, MAX(breadth / 6, 1));
        const int32_t width = MAX(breadth / BREADTH_PER_SILO_COLUMN, 1);
        build_silos(layout, count, width, SAND_MOST_UNITS - 2 * MIN(count - 1, 2) - 1, random);
    }
}

static void build_bins(sand_layout *layout, rng *random) {
    const sand_plan *plan = layout->plan;
    const int32_t breadth = layout_breadth(plan);
    const int32_t bottom = layout_depth(plan) - 1;
    const int32_t top = bottom - bin_depth(plan) + 1;
    const int32_t wanted = MAX(BINS_ACROSS, (int32_t)(plan->cups + plan->dry) + 1);
    const int32_t usual = MAX((breadth + 1) / wanted - 1, NARROWEST_BIN);
    for (int32_t left = 0; left < breadth && layout->bin_count < BIN_LIMIT;) {
        int32_t right = left + rng_between(random, MAX(usual - 1, NARROWEST_BIN), usual + 1) - 1;
        if (right + 1 + NARROWEST_BIN >= breadth)
            right = breadth - 1;
        else
            paint_along(layout, (cell_area){right + 1, top, right + 1, bottom}, CELL_WALL);
        layout->bins[layout->bin_count++] =
            layout_turn(plan, (cell_area){left, top, right, bottom});
        left = right + 2;
    }
}

static void build_ledges(sand_layout *layout, rng *random) {
    const cell_area zone = layout_slot_zone(layout->plan);
    const int32_t most = area_width(zone) * area_height(zone) / CELLS_PER_LEDGE;
    for (int32_t left = rng_between(random, most / 2, most + 1); most > 0 && left > 0; left--) {
        const int32_t length = rng_between(random, 2, MAX(area_width(zone) / 6, 2));
        const int32_t x = rng_between(random, 0, area_width(zone) - length);
        const int32_t y = rng_between(random, zone.top + 1, zone.bottom);
        const cell_area ledge = {x, y, x + length - 1, y};
        if (layout_is_clear(layout, layout_turn(layout->plan, area_grown(ledge, 1))))
            paint_along(layout, ledge, CELL_WALL);
    }
}

lvl_status layout_build(const sand_plan *plan, rng *random, arena *memory, sand_layout *layout) {
    *layout = (sand_layout){.plan = plan, .puzzle = {.rules = plan->rules, .steps = plan->steps}};
    layout->puzzle.task.place = plan->place;
    if (sand_rules_toss(&plan->rules))
        layout->puzzle.seed = rng_below(random, COIN_SEEDS);
    TRY(sand_board_new(plan->width, plan->height, memory, &layout->puzzle.board));
    build_sources(layout, random);
    build_bins(layout, random);
    build_ledges(layout, random);
    return LVL_OK;
}
