#include "families/sand/generator/scene.h"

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
    return MAX(scene_depth(plan) / DEPTH_PER_SILO_ROW, 1);
}

static int32_t bin_depth(const sand_plan *plan) {
    return MAX(scene_depth(plan) / DEPTH_PER_BIN_ROW, 1);
}

cell_area scene_turn(const sand_plan *plan, cell_area area) {
    const int32_t last = scene_depth(plan) - 1;
    if (plan->habits.backward)
        area = (cell_area){area.left, last - area.bottom, area.right, last - area.top};
    return plan->habits.sideways ? (cell_area){area.top, area.left, area.bottom, area.right} : area;
}

cell_area scene_slot_zone(const sand_plan *plan) {
    return (cell_area){0, silo_depth(plan) + 1, scene_breadth(plan) - 1,
                       scene_depth(plan) - bin_depth(plan) - 2};
}

uint32_t scene_usual_steps(const sand_plan *plan) {
    const int32_t emptying = silo_depth(plan) * SAND_MOST_UNITS * STEPS_PER_UNIT;
    return (uint32_t)((emptying + 2 * scene_depth(plan)) / ROUND_STEPS + 1) * ROUND_STEPS;
}

bool scene_is_clear(const sand_scene *scene, cell_area area) {
    const sand_board *board = &scene->puzzle.board;
    if (area.left < 0 || area.top < 0 || area.right >= board->width || area.bottom >= board->height)
        return false;
    for (int32_t y = area.top; y <= area.bottom; y++)
        for (int32_t x = area.left; x <= area.right; x++)
            if (*sand_board_cell(board, x, y) != CELL_EMPTY)
                return false;
    return true;
}

bool scene_meets_slot(const sand_scene *scene, cell_area area) {
    const placement *task = &scene->puzzle.task;
    for (unsigned slot = 0; slot < task->slot_count; slot++)
        if (!area_is_empty(area_shared(area, rock_path_bounds(&task->slots[slot]))))
            return true;
    return false;
}

static void paint_along(sand_scene *scene, cell_area area, char cell) {
    sand_board_fill(&scene->puzzle.board, scene_turn(scene->plan, area), cell);
}

/* Each silo has a stretch of the top edge to itself. */
static void build_silos(sand_scene *scene, int32_t count, int32_t width, int32_t fewest_units,
                        rng *random) {
    const int32_t breadth = scene_breadth(scene->plan);
    const int32_t bottom = silo_depth(scene->plan) - 1;
    const int32_t stretch = breadth / count;
    const int32_t spare = stretch - width - 2;
    for (int32_t i = 0; i < count; i++) {
        const int32_t left = i * stretch + 1 + rng_between(random, spare / 4, spare - spare / 4);
        const int32_t units = rng_between(random, fewest_units, SAND_MOST_UNITS);
        paint_along(scene, (cell_area){left - 1, 0, left + width, bottom}, CELL_WALL);
        paint_along(scene, (cell_area){left, 0, left + width - 1, bottom},
                    sand_cell_of_units(units));
    }
}

/* Sand that fades needs bulk to get anywhere. Sand that never spreads meets a plank only in its own
 * column, so it comes as a thin, wide sheet. */
static void build_sources(sand_scene *scene, rng *random) {
    const sand_plan *plan = scene->plan;
    const int32_t breadth = scene_breadth(plan);
    if (plan->habits.fades) {
        const int32_t count = rng_between(random, 1, 2);
        const int32_t width = rng_between(random, breadth / 4, breadth / 3) / count;
        build_silos(scene, count, width, SAND_MOST_UNITS - 2, random);
    } else if (!plan->habits.spreads) {
        const int32_t margin = rng_between(random, 1, breadth / 6);
        const int32_t rows = rng_between(random, 1, MIN(silo_depth(plan), 2));
        paint_along(scene, (cell_area){margin, 0, breadth - 1 - margin, rows - 1}, CELL_GRAIN);
    } else {
        /* More planks and cups need more streams to work on. */
        const int32_t needed = (int32_t)(plan->place + plan->cups + plan->slots / 8) / 4;
        const int32_t wanted = MAX(needed, 1) + rng_between(random, 0, 1);
        const int32_t count = MIN(wanted, MAX(breadth / 6, 1));
        const int32_t width = MAX(breadth / BREADTH_PER_SILO_COLUMN, 1);
        build_silos(scene, count, width, SAND_MOST_UNITS - 2 * MIN(count - 1, 2) - 1, random);
    }
}

static void build_bins(sand_scene *scene, rng *random) {
    const sand_plan *plan = scene->plan;
    const int32_t breadth = scene_breadth(plan);
    const int32_t bottom = scene_depth(plan) - 1;
    const int32_t top = bottom - bin_depth(plan) + 1;
    const int32_t wanted = MAX(BINS_ACROSS, (int32_t)(plan->cups + plan->dry) + 1);
    const int32_t usual = MAX((breadth + 1) / wanted - 1, NARROWEST_BIN);
    for (int32_t left = 0; left < breadth && scene->bin_count < BIN_LIMIT;) {
        int32_t right = left + rng_between(random, MAX(usual - 1, NARROWEST_BIN), usual + 1) - 1;
        if (right + 1 + NARROWEST_BIN >= breadth)
            right = breadth - 1;
        else
            paint_along(scene, (cell_area){right + 1, top, right + 1, bottom}, CELL_WALL);
        scene->bins[scene->bin_count++] = scene_turn(plan, (cell_area){left, top, right, bottom});
        left = right + 2;
    }
}

static void build_ledges(sand_scene *scene, rng *random) {
    const cell_area zone = scene_slot_zone(scene->plan);
    const int32_t most = area_width(zone) * area_height(zone) / CELLS_PER_LEDGE;
    for (int32_t left = rng_between(random, most / 2, most + 1); most > 0 && left > 0; left--) {
        const int32_t length = rng_between(random, 2, MAX(area_width(zone) / 6, 2));
        const int32_t x = rng_between(random, 0, area_width(zone) - length);
        const int32_t y = rng_between(random, zone.top + 1, zone.bottom);
        const cell_area ledge = {x, y, x + length - 1, y};
        if (scene_is_clear(scene, scene_turn(scene->plan, area_grown(ledge, 1))))
            paint_along(scene, ledge, CELL_WALL);
    }
}

lvl_status scene_build(const sand_plan *plan, rng *random, arena *memory, sand_scene *scene) {
    *scene = (sand_scene){.plan = plan, .puzzle = {.rules = plan->rules, .steps = plan->steps}};
    scene->puzzle.task.place = plan->place;
    if (sand_rules_toss(&plan->rules))
        scene->puzzle.seed = rng_below(random, COIN_SEEDS);
    TRY(sand_board_new(plan->width, plan->height, memory, &scene->puzzle.board));
    build_sources(scene, random);
    build_bins(scene, random);
    build_ledges(scene, random);
    return LVL_OK;
}
