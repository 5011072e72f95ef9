#include "families/cave/generator/sketch.h"

#include "families/cave/solver/solver.h"

enum {
    HALF_OF_OPENING = 2, /* in the ceiling, around the source */
};

void sketch_start(cave_sketch *sketch, candidate_request *request) {
    const cave_plan *plan = request->plan;
    sketch->plan = plan;
    sketch->random = &request->random;
    sketch->work = request->work;
    sketch->may_have_rivals = request->expect == LVL_EXPECT_SOLVABLE;
    const int32_t right = plan->width - 1;
    const int32_t bottom = plan->height - 1;
    const int32_t x = right / 2 + rng_between(sketch->random, -right / 8, right / 8);
    sketch->level = (cave){
        .task = {.slots = sketch->slots, .goals = sketch->goals, .has_goal = true},
        .rocks = sketch->rocks,
        .source = {x, 0},
        .grains = CAVE_ENDLESS,
        .lowest_row = bottom,
    };
    sketch_add_rock(sketch, (point[]){{x - HALF_OF_OPENING, 0}, {0, 0}, {0, bottom}}, 3);
    sketch_add_rock(sketch, (point[]){{x + HALF_OF_OPENING, 0}, {right, 0}, {right, bottom}}, 3);
}

void sketch_add_rock(cave_sketch *sketch, const point *corners, uint32_t count) {
    const size_t index = sketch->level.rock_count++;
    for (uint32_t i = 0; i < count; i++)
        sketch->rock_corners[index][i] = corners[i];
    sketch->rocks[index] = (rock_path){.points = sketch->rock_corners[index], .count = count};
}

void sketch_add_ledge(cave_sketch *sketch, cell_area run) {
    sketch_add_rock(sketch, (point[]){{run.left, run.top}, {run.right, run.top}}, 2);
}

void sketch_add_slot(cave_sketch *sketch, cell_area run) {
    const unsigned slot = sketch->level.task.slot_count++;
    sketch->slot_ends[slot][0] = (point){run.left, run.top};
    sketch->slot_ends[slot][1] = (point){run.right, run.top};
    sketch->slots[slot] = (rock_path){.points = sketch->slot_ends[slot], .count = 2};
    sketch->witnesses[slot] = (slot_set){0};
}

void sketch_add_goal(cave_sketch *sketch, cell_area area, uint64_t min, uint64_t max) {
    sketch->goals[sketch->level.task.goal_count++] = (placement_goal){area, min, max, NOWHERE};
}

static bool overlap(cell_area a, cell_area b) {
    return !area_is_empty(area_shared(a, b));
}

bool sketch_has_room(const cave_sketch *sketch, cell_area area, point air) {
    const cave *level = &sketch->level;
    const cell_area around = {area.left - air.x, area.top - air.y, area.right + air.x,
                              area.bottom + air.y};
    if (area.left < 1 || area.right > sketch->plan->width - 2 || area.top < 2 ||
        area.bottom > level->lowest_row)
        return false;
    for (unsigned slot = 0; slot < level->task.slot_count; slot++)
        if (overlap(around, rock_path_run(&sketch->slots[slot], 0)))
            return false;
    for (size_t i = 0; i < level->task.goal_count; i++)
        if (overlap(around, sketch->goals[i].area))
            return false;
    for (size_t i = 0; i < level->rock_count; i++)
        for (uint32_t j = 0; j < rock_path_runs(&sketch->rocks[i]); j++)
            if (overlap(around, rock_path_run(&sketch->rocks[i], j)))
                return false;
    return true;
}

cell_area sketch_random_run(cave_sketch *sketch, point cell) {
    const int32_t length =
        rng_between(sketch->random, sketch->plan->shortest_run, sketch->plan->longest_run);
    const int32_t left = cell.x - rng_between(sketch->random, 0, length - 1);
    return (cell_area){left, cell.y, left + length - 1, cell.y};
}

static lvl_status count_solutions(const cave *level, uint64_t wanted, budget *work,
                                  uint64_t *count) {
    arena scratch = {0};
    const search_request request = {.wanted = wanted, .work = work, .jobs = 1, .memory = &scratch};
    search_result found = {0};
    const lvl_status status = cave_solve(level, &request, &found);
    arena_free(&scratch);
    *count = found.count;
    return status;
}

/* With no decoys yet, the planted solution is all the slots, and any other has fewer planks. */
lvl_status sketch_is_sound(cave_sketch *sketch, bool *sound) {
    cave level = sketch->level;
    uint8_t every_slot[SLOT_LIMIT];
    for (unsigned slot = 0; slot < level.task.slot_count; slot++)
        every_slot[slot] = (uint8_t)slot;
    level.task.place = level.task.slot_count;
    TRY(cave_judge(&level, &(solution){every_slot, level.task.slot_count}, sketch->work, sound,
                   NULL));
    uint64_t count = 0;
    if (*sound)
        TRY(count_solutions(&level, 2, sketch->work, &count));
    *sound = count == 1;
    return LVL_OK;
}

/* Any new solution has a plank in the new slot. So it is enough to search with rock there and a
 * plank less, which is many times cheaper. */
lvl_status sketch_admits_slot(cave_sketch *sketch, cell_area run, bool *admits) {
    const unsigned saved_planks = sketch->may_have_rivals ? 2 : 1;
    *admits = true;
    if (sketch->plan->planks < saved_planks)
        return LVL_OK;
    sketch_add_ledge(sketch, run);
    cave with_rock = sketch->level;
    sketch->level.rock_count--;
    with_rock.task.place = sketch->plan->planks - saved_planks;
    uint64_t count;
    TRY(count_solutions(&with_rock, 1, sketch->work, &count));
    *admits = count == 0;
    return LVL_OK;
}
