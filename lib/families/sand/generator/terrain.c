#include "families/sand/generator/sketch.h"

enum {
    NARROWEST_BIN = 2,
    BINS_ACROSS = 5,
    CELLS_PER_LEDGE = 140,
    BREADTH_PER_SILO_COLUMN = 24,
};

static void paint_along(sand_sketch *sketch, cell_area area, char cell) {
    sand_board *board = &sketch->puzzle.board;
    const cell_area shown = area_shared(plan_turn(sketch->plan, area), sand_board_area(board));
    if (!area_is_empty(shown))
        sand_board_fill(board, shown, cell);
}

/* Each silo has a stretch of the top edge to itself. */
static void build_silos(sand_sketch *sketch, int32_t count, int32_t width, int32_t fewest_units,
                        rng *random) {
    const int32_t breadth = plan_breadth(sketch->plan);
    const int32_t bottom = plan_end_depth(sketch->plan) - 1;
    const int32_t stretch = breadth / count;
    const int32_t spare = stretch - width - 2;
    for (int32_t i = 0; i < count; i++) {
        const int32_t left = i * stretch + 1 + rng_between(random, spare / 4, spare - spare / 4);
        const int32_t units = rng_between(random, fewest_units, SAND_MOST_UNITS);
        paint_along(sketch, (cell_area){left - 1, 0, left + width, bottom}, CELL_WALL);
        paint_along(sketch, (cell_area){left, 0, left + width - 1, bottom},
                    sand_cell_of_units(units));
    }
}

/* Silos of all shapes and anywhere in their stretches, that each hold about as much as a plain one.
 */
static void build_odd_silos(sand_sketch *sketch, int32_t count, int32_t usual_width, rng *random) {
    const int32_t deepest = plan_end_depth(sketch->plan);
    const int32_t stretch = plan_breadth(sketch->plan) / count;
    for (int32_t i = 0; i < count; i++) {
        const int32_t width =
            rng_between(random, usual_width, MAX(MIN(2 * usual_width, stretch - 2), usual_width));
        const int32_t depth = rng_between(random, (2 * deepest + 2) / 3, deepest);
        const int32_t left = i * stretch + 1 + rng_between(random, 0, MAX(stretch - width - 2, 0));
        const int32_t plain_units =
            rng_between(random, SAND_MOST_UNITS - 2 * MIN(count, 2), SAND_MOST_UNITS);
        const int32_t units = plain_units * usual_width * deepest / (width * depth);
        paint_along(sketch, (cell_area){left - 1, 0, left + width, depth - 1}, CELL_WALL);
        paint_along(sketch, (cell_area){left, 0, left + width - 1, depth - 1},
                    sand_cell_of_units(MIN(units, SAND_MOST_UNITS)));
    }
}

/* Sand that fades needs bulk to get anywhere. Sand that never spreads meets a plank only in its own
 * column, so it comes as a thin, wide sheet. */
static void build_sources(sand_sketch *sketch, rng *random) {
    const sand_plan *plan = sketch->plan;
    const int32_t breadth = plan_breadth(plan);
    if (plan->flow.fades) {
        const int32_t count = rng_between(random, 1, 2);
        const int32_t width = rng_between(random, breadth / 4, breadth / 3) / count;
        build_silos(sketch, count, width, SAND_MOST_UNITS - 2, random);
    } else if (!plan->flow.spreads) {
        const int32_t margin = rng_between(random, 1, breadth / 6);
        const int32_t rows = rng_between(random, 1, MIN(plan_end_depth(plan), 2));
        paint_along(sketch, (cell_area){margin, 0, breadth - 1 - margin, rows - 1}, CELL_GRAIN);
    } else {
        /* More planks and cups need more streams to work on. */
        const int32_t needed = (int32_t)(plan->place + plan->cups + plan->slots / 8) / 4;
        const int32_t wanted = MAX(needed, 1) + rng_between(random, 0, sketch->is_plain ? 1 : 2);
        const int32_t most = plan->techniques.most == PLANK_ONLY_SLOT ? 1 : MAX(breadth / 6, 1);
        const int32_t count = MIN(wanted, most);
        const int32_t width = MAX(breadth / BREADTH_PER_SILO_COLUMN, 1);
        if (!sketch->is_plain)
            build_odd_silos(sketch, count, width, random);
        else
            build_silos(sketch, count, width, SAND_MOST_UNITS - 2 * MIN(count - 1, 2) - 1, random);
    }
}

/* How far the ground rises under the bin at each column. */
typedef struct ground {
    sand_terrain terrain;
    int32_t highest;
    int32_t lowest_column;
    bool lifts_next; /* of the bins among towers, which take turns */
} ground;

static ground draw_ground(const sand_plan *plan, sand_terrain terrain, rng *random) {
    ground shape = {.terrain = terrain};
    if (terrain != TERRAIN_TERRACES && terrain != TERRAIN_VALLEY && terrain != TERRAIN_TOWERS)
        return shape;
    const int32_t breadth = plan_breadth(plan);
    shape.highest = rng_between(random, plan_depth(plan) / 5, plan_depth(plan) / 3);
    shape.lifts_next = rng_percent(random, 50);
    if (terrain == TERRAIN_VALLEY)
        shape.lowest_column = rng_between(random, breadth / 3, breadth - breadth / 3);
    else if (shape.lifts_next)
        shape.lowest_column = breadth - 1;
    return shape;
}

static int32_t next_lift(ground *shape, int32_t breadth, cell_area bin, rng *random) {
    if (shape->terrain == TERRAIN_TOWERS) {
        shape->lifts_next = !shape->lifts_next;
        return shape->lifts_next ? 0 : rng_between(random, shape->highest * 2 / 3, shape->highest);
    }
    const int32_t away = MAX(bin.left - shape->lowest_column, shape->lowest_column - bin.right);
    const int32_t furthest =
        MAX(shape->lowest_column, breadth - shape->lowest_column) - area_width(bin);
    return MIN(MAX(away, 0) * shape->highest / MAX(furthest, 1), shape->highest);
}

/* A wall at each side and a floor, as far as they are on the board. */
static void build_bin(sand_sketch *sketch, cell_area inside) {
    paint_along(sketch,
                (cell_area){inside.left - 1, inside.top, inside.right + 1, inside.bottom + 1},
                CELL_WALL);
    paint_along(sketch, inside, CELL_EMPTY);
    sketch->bins[sketch->bin_count++] = plan_turn(sketch->plan, inside);
}

static void build_bins(sand_sketch *sketch, sand_terrain terrain, rng *random) {
    const sand_plan *plan = sketch->plan;
    const int32_t breadth = plan_breadth(plan);
    const int32_t bottom = plan_depth(plan) - 1;
    const int32_t top = bottom - plan_end_depth(plan) + 1;
    const int32_t across = BINS_ACROSS + (sketch->is_plain ? 0 : rng_between(random, -1, 1));
    const int32_t wanted = MAX(across, (int32_t)(plan->cups + plan->dry) + 1);
    const int32_t usual = MAX((breadth + 1) / wanted - 1, NARROWEST_BIN);
    ground shape = draw_ground(plan, terrain, random);
    for (int32_t left = 0; left < breadth && sketch->bin_count < BIN_LIMIT;) {
        int32_t right = left + rng_between(random, MAX(usual - 1, NARROWEST_BIN), usual + 1) - 1;
        if (right + 1 + NARROWEST_BIN >= breadth)
            right = breadth - 1;
        const int32_t lift =
            next_lift(&shape, breadth, (cell_area){left, top, right, bottom}, random);
        paint_along(sketch, (cell_area){left - 1, bottom - lift + 1, right + 1, bottom}, CELL_WALL);
        /* A tower stands on two legs. */
        if (terrain == TERRAIN_TOWERS)
            paint_along(sketch, (cell_area){left, bottom - lift + 2, right, bottom}, CELL_EMPTY);
        build_bin(sketch, (cell_area){left, top - lift, right, bottom - lift});
        left = right + 2;
    }
}

/* A slope from each side wall, down toward the middle. */
static void build_funnel(sand_sketch *sketch, rng *random) {
    const cell_area zone = plan_slot_zone(sketch->plan);
    const int32_t longest = MIN(area_width(zone) / 4, area_height(zone) - 2);
    for (int side = 0; side < 2 && longest > 0; side++) {
        const int32_t length = rng_between(random, (2 * longest + 2) / 3, longest);
        const int32_t top = rng_between(random, zone.top, zone.bottom - length - 1);
        for (int32_t i = 0; i < length; i++) {
            const int32_t x = side == 0 ? i : zone.right - i;
            paint_along(sketch, (cell_area){x, top + i, x, top + i + 1}, CELL_WALL);
        }
    }
}

/* A bin on each side wall. */
static void build_shelves(sand_sketch *sketch, rng *random) {
    const cell_area zone = plan_slot_zone(sketch->plan);
    const int32_t depth = MAX(plan_end_depth(sketch->plan) * 2 / 3, 1);
    const int32_t highest = zone.top + area_height(zone) / 3;
    const int32_t lowest = zone.bottom - depth - 1;
    for (int side = 0; side < 2 && highest <= lowest && sketch->bin_count < BIN_LIMIT; side++) {
        const int32_t width = rng_between(random, area_width(zone) / 7, area_width(zone) / 5);
        const int32_t top = rng_between(random, highest, lowest);
        const int32_t left = side == 0 ? 0 : area_width(zone) - width;
        build_bin(sketch, (cell_area){left, top, left + width - 1, top + depth - 1});
    }
}

static void build_ledges(sand_sketch *sketch, rng *random) {
    const cell_area zone = plan_slot_zone(sketch->plan);
    const int32_t most = area_width(zone) * area_height(zone) / CELLS_PER_LEDGE;
    for (int32_t left = rng_between(random, most / 2, most + 1); most > 0 && left > 0; left--) {
        const int32_t length = rng_between(random, 2, MAX(area_width(zone) / 6, 2));
        const int32_t x = rng_between(random, 0, area_width(zone) - length);
        const int32_t y = rng_between(random, zone.top + 1, zone.bottom);
        const cell_area ledge = {x, y, x + length - 1, y};
        if (sand_board_is_clear(&sketch->puzzle.board,
                                plan_turn(sketch->plan, area_grown(ledge, 1))))
            paint_along(sketch, ledge, CELL_WALL);
    }
}

void terrain_build(sand_sketch *sketch, sand_terrain terrain, rng *random) {
    build_sources(sketch, random);
    build_bins(sketch, terrain, random);
    if (terrain == TERRAIN_FUNNEL)
        build_funnel(sketch, random);
    else if (terrain == TERRAIN_SHELVES)
        build_shelves(sketch, random);
    else if (terrain == TERRAIN_BINS)
        build_ledges(sketch, random);
}
