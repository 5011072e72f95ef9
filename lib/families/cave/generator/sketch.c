#include "families/cave/generator/sketch.h"

#include "base/invariant.h"
#include "families/cave/grade/grade.h"
#include "families/cave/solver/solver.h"

#include <string.h>

enum {
    UPRIGHT_PERCENT = 30,
    LONGEST_UPRIGHT = 4,

    CELLS_PER_WAY = 6,
};

static lvl_status start_on_terrain(cave_sketch *sketch, cave_terrain terrain, arena *memory) {
    const cave_plan *plan = sketch->plan;
    const cell_area whole = {0, 0, plan->width - 1, plan->height - 1};
    const int32_t x =
        whole.right / 2 + rng_between(sketch->random, -whole.right / 8, whole.right / 8);
    sketch->level = (cave){.source = {x, 0}, .lowest_row = whole.bottom};
    sketch->bounds = (cell_area){1, 2, whole.right - 1, whole.bottom};
    rock_path *rocks;
    TRY(cave_draw_terrain(terrain, whole, x, sketch->random, memory, &rocks,
                          &sketch->level.rock_count));
    sketch->level.rocks = rocks;
    return budget_surcharge(sketch->work, terrain == TERRAIN_BOX
                                              ? 0
                                              : (uint64_t)plan->width * (uint64_t)plan->height / 2);
}

static void start_on_base(cave_sketch *sketch) {
    const cave_plan *plan = sketch->plan;
    cave *level = &sketch->level;
    *level = *plan->base->level;
    const point spout = level->source;
    const int32_t half = plan->may_add_rock ? plan->width / 2 : 0;
    sketch->bounds =
        area_around(plan->base->bounds, (cell_area){spout.x - half, spout.y, spout.x + half,
                                                    spout.y + plan->height - 1});
    sketch->bounds = area_shared(sketch->bounds, area_grown((cell_area){0}, COORDINATE_LIMIT - 1));
    sketch->bounds.top += 2;
    level->lowest_row = MAX(level->lowest_row, sketch->bounds.bottom);
    for (unsigned slot = 0; slot < level->task.slot_count; slot++)
        sketch->slots[slot] = level->task.slots[slot];
    for (size_t i = 0; i < level->task.goal_count; i++) {
        sketch->goals[i] = level->task.goals[i];
        sketch->goals[i].min = 0;
    }
}

lvl_status sketch_start(cave_sketch *sketch, const cave_plan *plan, cave_terrain terrain,
                        candidate_request *request, arena *memory) {
    cave *level = &sketch->level;
    sketch->plan = plan;
    sketch->random = &request->random;
    sketch->work = request->work;
    sketch->may_have_rivals = request->expect == LVL_EXPECT_SOLVABLE && plan->style.margin == 1;
    sketch->answer = (slot_set){0};
    if (plan->base)
        start_on_base(sketch);
    else
        TRY(start_on_terrain(sketch, terrain, memory));
    sketch->last_rim = sketch->bounds.top + 1;
    sketch->first_rock = level->rock_count;
    sketch->rocks = ARENA_ARRAY(memory, rock_path, level->rock_count + MOST_ADDED_ROCKS);
    if (!sketch->rocks)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < level->rock_count; i++)
        sketch->rocks[i] = level->rocks[i];
    level->rocks = sketch->rocks;
    level->task.slots = sketch->slots;
    level->task.goals = sketch->goals;
    level->task.has_goal = true;
    level->task.place = plan->planks;
    /* The route is planted with no floor, where the stream of the last grain shows the way. */
    level->has_floor = false;
    level->grains = plan->grains;
    return LVL_OK;
}

void sketch_add_rock(cave_sketch *sketch, const point *corners, uint32_t count) {
    const size_t index = sketch->level.rock_count++;
    INVARIANT(index - sketch->first_rock < MOST_ADDED_ROCKS && count <= MOST_CORNERS);
    point *kept = sketch->rock_corners[index - sketch->first_rock];
    memcpy(kept, corners, count * sizeof *corners);
    sketch->rocks[index] = (rock_path){.points = kept, .count = count};
}

void sketch_add_ledge(cave_sketch *sketch, cell_area run) {
    sketch_add_rock(sketch, (point[]){{run.left, run.top}, {run.right, run.bottom}}, 2);
}

unsigned sketch_add_slot(cave_sketch *sketch, cell_area run) {
    const unsigned slot = sketch->level.task.slot_count++;
    INVARIANT(slot < sketch->plan->slots);
    sketch->slot_ends[slot][0] = (point){run.left, run.top};
    sketch->slot_ends[slot][1] = (point){run.right, run.bottom};
    sketch->slots[slot] = (rock_path){.points = sketch->slot_ends[slot], .count = 2};
    sketch->witnesses[slot] = (slot_set){0};
    return slot;
}

void sketch_add_goal(cave_sketch *sketch, cell_area area, uint64_t min, uint64_t max) {
    sketch->goals[sketch->level.task.goal_count++] = (placement_goal){area, min, max, NOWHERE};
}

bool sketch_meets_rock(const cave_sketch *sketch, cell_area area) {
    return rock_paths_meet(sketch->rocks, sketch->level.rock_count, area);
}

static cell_area with_air(cell_area area, point air) {
    return (cell_area){area.left - air.x, area.top - air.y, area.right + air.x,
                       area.bottom + air.y};
}

bool sketch_is_clear(const cave_sketch *sketch, cell_area area, point air) {
    const placement *task = &sketch->level.task;
    const cell_area around = with_air(area, air);
    if (!area_equals(area_shared(area, sketch->bounds), area) ||
        rock_paths_meet(sketch->slots, task->slot_count, around))
        return false;
    for (size_t i = 0; i < task->goal_count; i++)
        if (!goal_is_everywhere(&task->goals[i]) && areas_overlap(around, task->goals[i].area))
            return false;
    return true;
}

bool sketch_has_room(const cave_sketch *sketch, cell_area area, point air) {
    return sketch_is_clear(sketch, area, air) &&
           !sketch_meets_rock(sketch,
                              sketch->plan->style.varies_parts ? area : with_air(area, air));
}

cell_area sketch_random_run(cave_sketch *sketch, point cell, bool is_upright) {
    const cave_plan *plan = sketch->plan;
    const int32_t length =
        is_upright ? rng_between(sketch->random, 2, MIN(plan->longest_run, LONGEST_UPRIGHT))
                   : rng_between(sketch->random, plan->shortest_run, plan->longest_run);
    const int32_t before = rng_between(sketch->random, 0, length - 1);
    const int32_t after = length - 1 - before;
    return is_upright ? (cell_area){cell.x, cell.y - before, cell.x, cell.y + after}
                      : (cell_area){cell.x - before, cell.y, cell.x + after, cell.y};
}

bool sketch_draw_upright(cave_sketch *sketch) {
    return sketch->plan->style.varies_parts && rng_percent(sketch->random, UPRIGHT_PERCENT);
}

lvl_status sketch_find_stream(const cave_sketch *sketch, const slot_set *planks, int32_t row,
                              point *stream) {
    cave_pour pour;
    const lvl_status status = pour_all(&pour, &sketch->level, planks, sketch->work);
    if (status != LVL_OK || !pour_stream_at(&pour, row, stream))
        *stream = (point){sketch->bounds.left - 1, sketch->level.source.y};
    pour_free(&pour);
    return status;
}

lvl_status sketch_find_amounts(const cave_sketch *sketch, const slot_set *planks,
                               uint64_t amounts[MOST_GOALS]) {
    cave_pour pour;
    lvl_status status = pour_all(&pour, &sketch->level, planks, sketch->work);
    for (size_t i = 0; i < sketch->level.task.goal_count && status == LVL_OK; i++)
        status =
            grid_count(&pour.grid, pour.sand, sketch->goals[i].area, sketch->work, &amounts[i]);
    pour_free(&pour);
    return status;
}

/* Up to two placements of `level` that win, or lose by less than the margin. */
static lvl_status find_close(const cave_sketch *sketch, const cave *level, size_t wanted,
                             slot_set close[2], uint64_t *count) {
    arena scratch = {0};
    const search_request request = {wanted, close ? wanted : 0, sketch->work, 1, &scratch};
    search_result found = {0};
    const lvl_status status = cave_search(level, sketch->plan->style.margin - 1, &request, &found);
    for (size_t i = 0; close && i < found.solution_count; i++)
        close[i] = placement_filled(&level->task, &found.solutions[i]);
    arena_free(&scratch);
    *count = found.count;
    return status;
}

lvl_status sketch_find_rival(cave_sketch *sketch, slot_set *rival, bool *found) {
    slot_set close[2] = {0};
    uint64_t count;
    TRY(find_close(sketch, &sketch->level, COUNT_OF(close), close, &count));
    *found = count > 1;
    *rival = close[slot_set_equals(&close[0], &sketch->answer)];
    return LVL_OK;
}

static lvl_status check_technique(const cave *level, technique_range range, budget *work,
                                  const char **rejection) {
    *rejection = NULL;
    if (technique_range_is_open(range))
        return LVL_OK;
    placement_simulator simulator;
    TRY(cave_open_simulator(level, work, &simulator));
    const lvl_status status = technique_range_refuses(range, &simulator, work, rejection);
    placement_close(&simulator);
    return status;
}

lvl_status sketch_check_technique(const cave_sketch *sketch, const char **rejection) {
    return check_technique(&sketch->level, sketch->plan->techniques, sketch->work, rejection);
}

/* Parts to come can only make a level harder, so an unfinished one is held to the cap alone. */
static lvl_status is_easy_enough(const cave_sketch *sketch, const cave *level, bool *is_easy) {
    const char *rejection;
    TRY(check_technique(level, (technique_range){.most = sketch->plan->techniques.most},
                        sketch->work, &rejection));
    *is_easy = !rejection;
    return LVL_OK;
}

lvl_status sketch_is_sound(cave_sketch *sketch, bool *sound) {
    cave level = sketch->level;
    level.task.place = slot_set_size(&sketch->answer);
    uint64_t amounts[MOST_GOALS];
    TRY(sketch_find_amounts(sketch, &sketch->answer, amounts));
    *sound = placement_is_met(&level.task, amounts, NULL);
    if (*sound)
        TRY(is_easy_enough(sketch, &level, sound));
    uint64_t count = 0;
    if (*sound)
        TRY(find_close(sketch, &level, 2, NULL, &count));
    *sound = count == 1;
    return LVL_OK;
}

/* Any new solution has a plank in the new slot. So it is enough to search with rock there and a
 * plank less, which is many times cheaper. */
lvl_status sketch_admits_slot(cave_sketch *sketch, cell_area run, bool *admits) {
    const unsigned saved_planks = sketch->may_have_rivals ? 2 : 1;
    sketch_add_slot(sketch, run);
    const lvl_status status = is_easy_enough(sketch, &sketch->level, admits);
    sketch->level.task.slot_count--;
    TRY(status);
    if (!*admits || sketch->plan->planks < saved_planks)
        return LVL_OK;
    sketch_add_ledge(sketch, run);
    cave with_rock = sketch->level;
    sketch->level.rock_count--;
    with_rock.task.place = sketch->plan->planks - saved_planks;
    uint64_t count;
    TRY(find_close(sketch, &with_rock, 1, NULL, &count));
    *admits = count == 0;
    return LVL_OK;
}

/* A random slot below `row` that the stream runs through, or SLOT_LIMIT. */
static unsigned slot_in_stream(cave_sketch *sketch, const cave_pour *pour, int32_t row) {
    unsigned chosen = SLOT_LIMIT;
    uint32_t seen = 0;
    for (unsigned slot = 0; slot < sketch->level.task.slot_count; slot++) {
        const cell_area run = rock_path_run(&sketch->slots[slot], 0);
        point stream;
        if (run.top > row && pour_stream_at(pour, run.top, &stream) && area_holds(run, stream) &&
            rng_below(sketch->random, ++seen) == 0)
            chosen = slot;
    }
    return chosen;
}

static void look_along_stream(cave_sketch *sketch, const cave_pour *pour, unsigned attempt,
                              bool is_upright, spot *place) {
    /* What lies below the rim of the last cup tempts nobody. */
    const int32_t last_row =
        attempt < WAYS_THAT_TEMPT ? sketch->last_rim - 1 : sketch->bounds.bottom;
    const point air = sketch->plan->style.hides_planks
                          ? USUAL_AIR
                          : (point){attempt < WAYS_APART, attempt < WAYS_WITH_AIR};
    for (unsigned i = 0; i < CELLS_PER_WAY && !place->found; i++) {
        point stream;
        const int32_t row = rng_between(sketch->random, sketch->bounds.top, last_row);
        if (!pour_stream_at(pour, row, &stream))
            continue;
        place->run = sketch_random_run(sketch, stream, is_upright);
        if (attempt >= WAYS_AT_FULL_LENGTH)
            place->run = area_shared(place->run, area_grown(area_between(stream, stream), 1));
        place->found = sketch_has_room(sketch, place->run, air);
    }
}

/* Places planks as a careless player would, each in the stream below the last. Under only-slot,
 * sand may reach a decoy only once the whole answer is placed. */
lvl_status find_spot(cave_sketch *sketch, unsigned attempt, bool is_upright, spot *place) {
    const bool is_crowded = attempt >= WAYS_THAT_TEMPT;
    unsigned planks_left = rng_below(sketch->random, sketch->plan->planks + is_crowded);
    *place = (spot){0};
    if (sketch->plan->techniques.most == PLANK_ONLY_SLOT) {
        place->planks = sketch->answer;
        planks_left = 0;
        attempt = MAX(attempt, WAYS_THAT_TEMPT);
    }
    for (int32_t row = sketch->level.source.y;; planks_left--) {
        cave_pour pour;
        unsigned slot = SLOT_LIMIT;
        const lvl_status status = pour_all(&pour, &sketch->level, &place->planks, sketch->work);
        if (status == LVL_OK && planks_left > 0)
            slot = slot_in_stream(sketch, &pour, row);
        if (status == LVL_OK && slot == SLOT_LIMIT)
            look_along_stream(sketch, &pour, attempt, is_upright, place);
        pour_free(&pour);
        if (slot == SLOT_LIMIT)
            return status;
        slot_set_add(&place->planks, slot);
        row = rock_path_run(&sketch->slots[slot], 0).top;
    }
}
