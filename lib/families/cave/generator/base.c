#include "families/cave/generator/plan.h"
#include "families/cave/rules/pour.h"

#include <inttypes.h>

enum {
    MOST_ROWS = 512, /* of a deeper base, only the top is built on */
    MOST_HOLLOWS = 1024,
    DEEPEST_HOLLOW = 10,
    WIDENING = 2,
    SMALLEST_HOLLOW = 2,
    MOST_GRAINS = 100000,
    COLUMNS_BESIDE_ROCK = 3,
};

/* A flood reaches every cell that sand could reach with any planks. */
typedef struct hollow_finder {
    const cave_pour *flood;
    uint64_t *held; /* cells in which water would stand */
    hollow *found;
    size_t count;
} hollow_finder;

static bool is_rock(const hollow_finder *finder, int32_t x, int32_t y) {
    return grid_has(&finder->flood->grid, finder->flood->solid, (point){x, y});
}

/* Joins the hollows right below a row of held cells, unless they are deep enough already. One that
 * opens into a much wider row is a hollow in its own right too. */
static void add_held_row(hollow_finder *finder, cell_area row, bool is_on_rock) {
    const cave_grid *grid = &finder->flood->grid;
    hollow grown = {row, plane_count_range(finder->flood->sand,
                                           grid_index(grid, (point){row.left, row.top}),
                                           grid_index(grid, (point){row.right, row.top}))};
    const cell_area below = area_from(row, (point){0, -1});
    bool has_bottom = is_on_rock;
    for (size_t i = is_on_rock ? 0 : finder->count; i-- > 0;) {
        const hollow part = finder->found[i];
        if (part.area.top != below.top || !areas_overlap(part.area, below) ||
            area_height(part.area) >= DEEPEST_HOLLOW)
            continue;
        grown = (hollow){area_around(grown.area, part.area), grown.room + part.room};
        if (area_width(row) <= area_width(part.area) + WIDENING)
            finder->found[i] = finder->found[--finder->count];
        has_bottom = true;
    }
    if (has_bottom && grown.room > 0 && finder->count < MOST_HOLLOWS)
        finder->found[finder->count++] = grown;
}

/* `row` is open, with rock at both ends. */
static void look_at_gap(hollow_finder *finder, cell_area row) {
    const cave_grid *grid = &finder->flood->grid;
    bool is_on_rock = true;
    for (point at = {row.left, row.top + 1}; at.x <= row.right; at.x++) {
        if (is_rock(finder, at.x, at.y))
            continue;
        if (!grid_has(grid, finder->held, at))
            return;
        is_on_rock = false;
    }
    plane_add_range(finder->held, grid_index(grid, (point){row.left, row.top}),
                    grid_index(grid, (point){row.right, row.top}));
    add_held_row(finder, row, is_on_rock);
}

static void find_hollows(hollow_finder *finder, cell_area bounds) {
    for (int32_t y = bounds.bottom - 1; y > bounds.top + 1; y--) {
        int32_t wall = INT32_MAX;
        for (int32_t x = bounds.left; x <= bounds.right; x++) {
            if (!is_rock(finder, x, y))
                continue;
            if (wall < x - 1)
                look_at_gap(finder, (cell_area){wall + 1, y, x - 1, y});
            wall = x;
        }
    }
}

static bool is_usable(const hollow *place, const placement *task) {
    for (size_t i = 0; i < task->goal_count; i++)
        if (!goal_is_everywhere(&task->goals[i]) && areas_overlap(task->goals[i].area, place->area))
            return false;
    return place->room >= SMALLEST_HOLLOW;
}

static lvl_status list_hollows(cave_base *base, const cave_pour *flood, arena *memory) {
    const size_t words = (size_t)flood->grid.row_words * (size_t)area_height(flood->grid.area);
    hollow_finder finder = {flood, ARENA_ARRAY(memory, uint64_t, words),
                            ARENA_ARRAY(memory, hollow, MOST_HOLLOWS), 0};
    if (!finder.held || !finder.found)
        return LVL_ERROR_MEMORY;
    find_hollows(&finder, base->bounds);
    for (size_t i = 0; i < finder.count; i++) {
        if (!is_usable(&finder.found[i], &base->level->task))
            continue;
        base->lowest_rim = MAX(base->lowest_rim, finder.found[i].area.top);
        finder.found[base->hollow_count++] = finder.found[i];
    }
    base->hollows = finder.found;
    return LVL_OK;
}

static lvl_status add_cup(cave_base *base, size_t index, const cave_pour *flood, budget *work,
                          lvl_diagnostics *problems) {
    const placement_goal *goals = base->level->task.goals;
    const cell_area area = area_shared(goals[index].area, flood->grid.area);
    uint64_t room;
    TRY(grid_count(&flood->grid, flood->sand, area, work, &room));
    room = MIN(room, MIN(goals[index].max, base->level->grains));
    if (room < goals[index].min) {
        const point corner = {goals[index].area.left, goals[index].area.top};
        const point at = goal_is_everywhere(&goals[index]) ? base->level->source : corner;
        return refuse_base(problems,
                           "goal %zu of the base, at (%d, %d), must hold %" PRIu64
                           ", but no planks can give it more sand than %" PRIu64,
                           index + 1, at.x, at.y, goals[index].min, room);
    }
    unsigned place = base->cup_count++;
    for (; place > 0 && goals[base->cups[place - 1]].area.bottom > goals[index].area.bottom;
         place--)
        base->cups[place] = base->cups[place - 1];
    base->cups[place] = index;
    base->lowest_rim = MAX(base->lowest_rim, goal_is_everywhere(&goals[index])
                                                 ? base->bounds.bottom
                                                 : MIN(area.top, base->bounds.bottom));
    return LVL_OK;
}

static cell_area find_bounds(const cave *level) {
    const int32_t bottom = MIN(level->lowest_row, level->source.y + MOST_ROWS - 1);
    const int32_t spread = bottom - level->source.y + COLUMNS_BESIDE_ROCK;
    cave open = *level;
    open.has_floor = false;
    const cell_area rock = area_grown(grid_of(&open).area, COLUMNS_BESIDE_ROCK);
    return (cell_area){MAX(rock.left, level->source.x - spread), level->source.y,
                       MIN(rock.right, level->source.x + spread), bottom};
}

static lvl_status pour_bare(cave_base *base, budget *work) {
    cave bare = *base->level;
    bare.has_floor = false;
    bare.grains = MOST_GRAINS;
    cave_pour pour;
    const lvl_status status = pour_all(&pour, &bare, &(slot_set){0}, work);
    base->resting = pour.resting;
    base->fills_up = pour.end != END_LOST;
    pour_free(&pour);
    return status;
}

static lvl_status study(cave_base *base, const cave_pour *flood, arena *memory, budget *work,
                        lvl_diagnostics *problems) {
    const cave *level = base->level;
    if (flood->resting == 0)
        return refuse_base(problems, "the source at (%d, %d) is in rock, so no sand can come out",
                           level->source.x, level->source.y);
    for (size_t i = 0; i < level->task.goal_count; i++)
        if (level->task.goals[i].min > 0)
            TRY(add_cup(base, i, flood, work, problems));
    TRY(pour_bare(base, work));
    return list_hollows(base, flood, memory);
}

lvl_status cave_study_base(const cave *level, arena *memory, const cave_base **base,
                           lvl_diagnostics *problems) {
    if (level->task.goal_count > MOST_BASE_GOALS)
        return refuse_base(problems, "a base may have %d goals, and this one has %zu",
                           MOST_BASE_GOALS, level->task.goal_count);
    cave_base *made = ARENA_NEW(memory, cave_base);
    if (!made)
        return LVL_ERROR_MEMORY;
    *made =
        (cave_base){.level = level, .bounds = find_bounds(level), .lowest_rim = level->source.y};
    *base = made;
    cave flooded = *level;
    flooded.has_floor = true;
    flooded.grains = CAVE_ENDLESS;
    budget work = budget_of(UINT64_MAX);
    cave_pour flood;
    lvl_status status = pour_all(&flood, &flooded, &(slot_set){0}, &work);
    if (status == LVL_OK)
        status = study(made, &flood, memory, &work, problems);
    pour_free(&flood);
    return status;
}
