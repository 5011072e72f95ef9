#include "families/cave/generator/looks.h"

#include <stdlib.h>

enum {
    TOP_ROWS = 4,
    COLUMNS_PER_CLASS = 3,
    FAR_CELLS = 6,
};

/* How much each look counts. */
static const int32_t weights[LOOK_COUNT] = {
    [LOOK_ROWS] = 1,    [LOOK_ORDER] = 8,     [LOOK_TOP] = 2,     [LOOK_LENGTH] = 3,
    [LOOK_UPRIGHT] = 4, [LOOK_ROCK] = 2,      [LOOK_COLUMNS] = 1, [LOOK_UNDER_SOURCE] = 2,
    [LOOK_CUP] = 2,     [LOOK_DRY_PLACE] = 1,
};

/* 0 if clear of rock, 1 if only a corner touches, and 2 if a side does. */
static int32_t rock_contact(const cave_sketch *sketch, cell_area run) {
    if (!sketch_meets_rock(sketch, area_grown(run, 1)))
        return 0;
    return 1 + (sketch_meets_rock(sketch,
                                  (cell_area){run.left - 1, run.top, run.right + 1, run.bottom}) ||
                sketch_meets_rock(sketch,
                                  (cell_area){run.left, run.top - 1, run.right, run.bottom + 1}));
}

/* How far the nearest such goal is, up to a limit. */
static int32_t distance_to_goal(const cave_sketch *sketch, cell_area run, bool is_dry) {
    int32_t least = FAR_CELLS;
    for (size_t i = 0; i < sketch->level.task.goal_count; i++) {
        const cell_area area = sketch->goals[i].area;
        const int32_t across = MAX(area.left - run.right, run.left - area.right);
        const int32_t down = MAX(area.top - run.bottom, run.top - area.bottom);
        if (goal_is_dry(&sketch->goals[i]) == is_dry)
            least = CLAMP(MAX(across, down), 0, least);
    }
    return least;
}

static int32_t planks_before(const cave_sketch *sketch, cell_area run) {
    int32_t count = 0;
    FOR_EACH_SLOT(slot, &sketch->answer) {
        const point first = sketch->slots[slot].points[0];
        count += first.y != run.top ? first.y < run.top : first.x < run.left;
    }
    return count;
}

static void classify(const cave_sketch *sketch, cell_area run, int32_t classes[LOOK_COUNT]) {
    const point spout = sketch->level.source;
    const int32_t row = MAX(run.top - sketch->bounds.top, 0);
    const int32_t band =
        MAX((sketch->last_rim - sketch->bounds.top) / (int32_t)sketch->plan->planks, 2);
    const int32_t off_centre = run.left + run.right - 2 * spout.x; /* in half cells */
    classes[LOOK_ROWS] = row / band;
    classes[LOOK_ORDER] = planks_before(sketch, run);
    classes[LOOK_TOP] = row < TOP_ROWS;
    classes[LOOK_LENGTH] = MAX(area_width(run), area_height(run));
    classes[LOOK_UPRIGHT] = area_height(run) > 1;
    classes[LOOK_ROCK] = rock_contact(sketch, run);
    classes[LOOK_COLUMNS] = 2 * (abs(off_centre) / (2 * COLUMNS_PER_CLASS)) + (off_centre < 0);
    classes[LOOK_UNDER_SOURCE] = run.left <= spout.x && spout.x <= run.right;
    classes[LOOK_CUP] = distance_to_goal(sketch, run, false);
    classes[LOOK_DRY_PLACE] = distance_to_goal(sketch, run, true);
    for (look each = 0; each < LOOK_COUNT; each++)
        classes[each] = MIN(classes[each], LOOK_CLASSES - 1);
}

void looks_find_needs(const cave_sketch *sketch, look_needs *needs) {
    const int32_t planks = (int32_t)sketch->plan->planks;
    const int32_t decoys = (int32_t)sketch->plan->slots - planks;
    *needs = (look_needs){.sketch = sketch};
    for (unsigned slot = 0; slot < sketch->level.task.slot_count; slot++) {
        int32_t classes[LOOK_COUNT];
        classify(sketch, rock_path_bounds(&sketch->slots[slot]), classes);
        const bool is_plank = slot_set_has(&sketch->answer, slot);
        for (look each = 0; each < LOOK_COUNT; each++)
            if (each != LOOK_ORDER || !is_plank)
                needs->wanted[each][classes[each]] += is_plank ? decoys : -planks;
    }
    for (int32_t gap = 0; gap <= MIN(planks, LOOK_CLASSES - 1); gap++)
        needs->wanted[LOOK_ORDER][gap] += planks * sketch->numbering->decoys_in_gap[gap];
}

int32_t looks_score(const look_needs *needs, cell_area run) {
    int32_t classes[LOOK_COUNT];
    classify(needs->sketch, run, classes);
    int32_t score = 0;
    for (look each = 0; each < LOOK_COUNT; each++)
        score += weights[each] * needs->wanted[each][classes[each]];
    return score;
}

uint64_t looks_imbalance(const cave_sketch *sketch) {
    look_needs needs;
    looks_find_needs(sketch, &needs);
    uint64_t sum = 0;
    for (look each = 0; each < LOOK_COUNT; each++)
        for (size_t i = 0; i < LOOK_CLASSES; i++)
            sum +=
                (uint64_t)(weights[each] * (int64_t)needs.wanted[each][i] * needs.wanted[each][i]);
    return sum;
}

void looks_draw_numbering(const cave_plan *plan, rng *random, slot_numbering *numbering) {
    unsigned gap = 0;
    *numbering = (slot_numbering){0};
    for (unsigned left = plan->slots; left > 0; left--) {
        if (rng_below(random, left) < plan->planks - gap)
            gap++;
        else
            numbering->decoys_in_gap[gap]++;
    }
}
