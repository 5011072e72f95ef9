#include "families/cave/generator/plan.h"

enum {
    HALF_OF_OPENING = 2, /* in the ceiling, around the source */
    CLEAR_ROWS = 3,      /* below that opening */
    OPEN_COLUMNS = 12,   /* that the walls leave, about */
    CELLS_PER_BOULDER = 260,
    CELLS_PER_BOWL = 380,
    CELLS_PER_PILLAR = 130,
    MOST_ISLANDS = 48,
};

const char *const cave_terrain_names[] = {"ragged", "hollows", "shafts", "overhangs",
                                          "box",    "mixed",   NULL};

typedef struct canvas {
    cell_area bounds;
    bool *is_rock;
    int32_t thickest; /* of a wall */
    rng *random;
} canvas;

typedef enum wall_side {
    WALL_LEFT,
    WALL_RIGHT,
    WALL_COUNT,
} wall_side;

static void fill(const canvas *ground, cell_area area, bool is_rock) {
    area = area_shared(area, ground->bounds);
    for (int32_t y = area.top; y <= area.bottom; y++)
        for (int32_t x = area.left; x <= area.right; x++)
            ground->is_rock[y * area_width(ground->bounds) + x] = is_rock;
}

static bool is_open(const canvas *ground, cell_area area) {
    area = area_shared(area, ground->bounds);
    for (int32_t y = area.top; y <= area.bottom; y++)
        for (int32_t x = area.left; x <= area.right; x++)
            if (ground->is_rock[y * area_width(ground->bounds) + x])
                return false;
    return true;
}

/* Columns count from the wall inward. */
static void fill_by_wall(const canvas *ground, wall_side side, cell_area area) {
    const int32_t last = ground->bounds.right;
    const cell_area mirrored = {last - area.right, area.top, last - area.left, area.bottom};
    fill(ground, side == WALL_LEFT ? area : mirrored, true);
}

static void fill_wall_row(const canvas *ground, wall_side side, int32_t y, int32_t thickness) {
    fill_by_wall(ground, side, (cell_area){0, y, thickness - 1, y});
}

static int32_t between(const canvas *ground, int32_t low, int32_t high) {
    return rng_between(ground->random, low, MAX(low, high));
}

static int32_t count_islands(const canvas *ground, int32_t cells_each) {
    const int32_t cells = area_width(ground->bounds) * area_height(ground->bounds);
    return MIN((cells + between(ground, 0, cells_each - 1)) / cells_each, MOST_ISLANDS);
}

/* A place of that size with air all round it, or an empty one. */
static cell_area find_island(const canvas *ground, int32_t width, int32_t height) {
    for (unsigned tries = 0; tries < 8; tries++) {
        const int32_t x = between(ground, 2, ground->bounds.right - width - 1);
        const int32_t y = between(ground, CLEAR_ROWS + 1, ground->bounds.bottom - height + 1);
        const cell_area place = {x, y, x + width - 1, y + height - 1};
        if (is_open(ground, area_grown(place, 2)))
            return place;
    }
    return AREA_NOWHERE;
}

/* Rough walls that wander together, with spikes on the ceiling and loose boulders. */
static void draw_ragged(const canvas *ground) {
    const int32_t most = ground->thickest;
    int32_t lean = between(ground, 0, most);
    int32_t heading = 1;
    for (int32_t y = 0; y <= ground->bounds.bottom; y++) {
        if (lean + heading < 0 || lean + heading > most || rng_percent(ground->random, 12))
            heading = -heading;
        lean += rng_percent(ground->random, 60) ? heading : 0;
        fill_wall_row(ground, WALL_LEFT, y, lean + between(ground, 0, MIN(most, 2)));
        fill_wall_row(ground, WALL_RIGHT, y, most - lean + between(ground, 0, MIN(most, 2)));
    }
    for (int32_t x = 1; x < ground->bounds.right; x += between(ground, 1, 3))
        fill(ground, (cell_area){x, 0, x, between(ground, 0, ground->bounds.bottom / 7)}, true);
    for (int32_t i = count_islands(ground, CELLS_PER_BOULDER); i > 0; i--) {
        const cell_area place = find_island(ground, between(ground, 2, 3), 2);
        fill(ground, place, true);
        const int32_t chipped = rng_percent(ground->random, 50) ? place.left : place.right;
        fill(ground, area_shared(place, (cell_area){chipped, place.top, chipped, place.top}),
             false);
    }
}

/* A round chamber in the wall, whose floor turns up at its edge into a pocket. */
static void draw_chamber(const canvas *ground, wall_side side, int32_t top, int32_t rows) {
    const int32_t neck = between(ground, ground->thickest, ground->thickest + 2);
    const int32_t back = between(ground, 1, MIN(2, neck));
    for (int32_t row = 0; row <= rows; row++) {
        const int32_t off = (2 * row - rows) * (2 * row - rows);
        fill_wall_row(ground, side, top + row,
                      back + (neck - back) * off * off / (rows * rows * rows * rows));
    }
    if (neck > back + 2)
        fill_by_wall(
            ground, side,
            (cell_area){neck - 1, top + rows - between(ground, 1, 2), neck - 1, top + rows});
}

static void draw_hollows(const canvas *ground) {
    for (wall_side side = 0; side < WALL_COUNT; side++) {
        for (int32_t top = 0, rows; top <= ground->bounds.bottom; top += rows + 1) {
            rows = between(ground, 6, 13);
            draw_chamber(ground, side, top, rows);
        }
    }
    for (int32_t i = count_islands(ground, CELLS_PER_BOWL); i > 0; i--) {
        const cell_area bowl = find_island(ground, between(ground, 4, 6), 3);
        if (area_is_empty(bowl))
            continue;
        fill(ground, (cell_area){bowl.left, bowl.top, bowl.right, bowl.top + 1}, true);
        fill(ground, (cell_area){bowl.left + 1, bowl.top, bowl.right - 1, bowl.top}, false);
        fill(ground, (cell_area){bowl.left + 1, bowl.bottom, bowl.right - 1, bowl.bottom}, true);
    }
}

/* Sheer walls, and pillars that part the cave into shafts. */
static void draw_shafts(const canvas *ground) {
    const int32_t bottom = ground->bounds.bottom;
    for (wall_side side = 0; side < WALL_COUNT; side++) {
        for (int32_t top = 0, rows; top <= bottom; top += rows) {
            rows = between(ground, 6, 16);
            const int32_t thickness = between(ground, 0, ground->thickest - 2);
            fill_by_wall(ground, side, (cell_area){0, top, thickness, top + rows - 1});
        }
    }
    for (int32_t i = count_islands(ground, CELLS_PER_PILLAR); i > 0; i--) {
        const int32_t width = between(ground, 1, 2);
        cell_area pillar =
            find_island(ground, width, between(ground, bottom / 6, MIN(bottom / 2, 20)));
        if (area_is_empty(pillar))
            continue;
        pillar.top = pillar.top <= CLEAR_ROWS + 3 ? 0 : pillar.top;
        pillar.bottom = pillar.bottom >= bottom - 3 ? bottom : pillar.bottom;
        fill(ground, pillar, true);
    }
}

/* Shelves that jut from each wall in turn, and thin out toward their tips. */
static void draw_overhangs(const canvas *ground) {
    const int32_t width = area_width(ground->bounds);
    wall_side side = (wall_side)between(ground, WALL_LEFT, WALL_RIGHT);
    for (int32_t y = between(ground, 2, 6); y < ground->bounds.bottom; y += between(ground, 4, 8)) {
        const int32_t longest = MIN(width * 45 / 100, (width - OPEN_COLUMNS) * 3 / 4);
        int32_t reach = between(ground, longest * 3 / 5, longest);
        if (rng_percent(ground->random, 40))
            fill_by_wall(ground, side,
                         (cell_area){reach - 1, y, reach - 1, y + between(ground, 1, 2)});
        for (int32_t row = y; reach > 1;
             row++, reach -= between(ground, 1 + reach / 6, 2 + reach / 3))
            fill_wall_row(ground, side, row, reach);
        side = side == WALL_LEFT ? WALL_RIGHT : WALL_LEFT;
    }
}

static lvl_status draw_box(cell_area bounds, int32_t spout, arena *memory, rock_path **rocks,
                           size_t *count) {
    const point walls[WALL_COUNT][3] = {
        {{spout - HALF_OF_OPENING, 0}, {0, 0}, {0, bounds.bottom}},
        {{spout + HALF_OF_OPENING, 0}, {bounds.right, 0}, {bounds.right, bounds.bottom}},
    };
    *count = WALL_COUNT;
    *rocks = ARENA_ARRAY(memory, rock_path, WALL_COUNT);
    if (!*rocks)
        return LVL_ERROR_MEMORY;
    for (wall_side side = 0; side < WALL_COUNT; side++)
        TRY(rock_path_copy(&(rock_path){.points = walls[side], .count = COUNT_OF(walls[side])},
                           memory, &(*rocks)[side]));
    return LVL_OK;
}

lvl_status cave_draw_terrain(cave_terrain kind, cell_area bounds, int32_t spout, rng *random,
                             arena *memory, rock_path **rocks, size_t *count) {
    static void (*const painters[])(const canvas *) = {
        [TERRAIN_RAGGED] = draw_ragged,
        [TERRAIN_HOLLOWS] = draw_hollows,
        [TERRAIN_SHAFTS] = draw_shafts,
        [TERRAIN_OVERHANGS] = draw_overhangs,
    };
    if (kind >= TERRAIN_BOX)
        return draw_box(bounds, spout, memory, rocks, count);
    const int32_t width = area_width(bounds);
    const canvas ground = {bounds,
                           ARENA_ARRAY(memory, bool, (size_t)width *(size_t)area_height(bounds)),
                           CLAMP((width - OPEN_COLUMNS + 3) / 3, 1, width / 4), random};
    if (!ground.is_rock)
        return LVL_ERROR_MEMORY;
    painters[kind](&ground);
    fill(&ground, (cell_area){0, 0, bounds.right, 0}, true);
    for (wall_side side = 0; side < WALL_COUNT; side++)
        fill_by_wall(&ground, side, (cell_area){0, 0, 0, bounds.bottom});
    const int32_t half = HALF_OF_OPENING - 1;
    fill(&ground, (cell_area){spout - half, 0, spout + half, 0}, false);
    fill(&ground, (cell_area){spout - half - 1, 1, spout + half + 1, CLEAR_ROWS}, false);
    return cave_trace_rock(ground.is_rock, bounds, memory, rocks, count);
}
