/* Slots that are not in the solution. Each is put where the sand goes under some placement, and
 * kept only if the sketch stays sound.
 *
 * If planks looked any different from decoys, a player would learn to pick them by that. So each
 * decoy is chosen to look as the planks do, in the ways that the decoys so far do not. */
#include "families/cave/generator/parts.h"

#include <stdlib.h>

enum {
    TOP_ROWS = 4,
    COLUMNS_PER_CLASS = 3,
    FAR_CELLS = 6,
    LOOK_CLASSES = 64,

    SPOTS_COMPARED = 40,
    SPOTS_TRIED = 8, /* the best of those */
    ROUNDS_OF_SPOTS = 10,
    UNITS_PER_SCORE = 30,
};

typedef enum look {
    LOOK_ROWS,
    LOOK_ORDER, /* the planks that come before it in the numbering */
    LOOK_TOP,
    LOOK_LENGTH,
    LOOK_UPRIGHT,
    LOOK_ROCK,
    LOOK_COLUMNS,
    LOOK_UNDER_SOURCE,
    LOOK_CUP,
    LOOK_DRY_PLACE,
    LOOK_COUNT,
} look;

/* For each look and each class of it, the decoys that are still wanted, in fractions of one. */
typedef struct look_needs {
    const cave_sketch *sketch;
    int32_t wanted[LOOK_COUNT][LOOK_CLASSES];
} look_needs;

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
    classes[LOOK_LENGTH] = area_length(run);
    classes[LOOK_UPRIGHT] = area_height(run) > 1;
    classes[LOOK_ROCK] = rock_contact(sketch, run);
    classes[LOOK_COLUMNS] = 2 * (abs(off_centre) / (2 * COLUMNS_PER_CLASS)) + (off_centre < 0);
    classes[LOOK_UNDER_SOURCE] = run.left <= spout.x && spout.x <= run.right;
    classes[LOOK_CUP] = distance_to_goal(sketch, run, false);
    classes[LOOK_DRY_PLACE] = distance_to_goal(sketch, run, true);
    for (look each = 0; each < LOOK_COUNT; each++)
        classes[each] = MIN(classes[each], LOOK_CLASSES - 1);
}

static void looks_find_needs(const cave_sketch *sketch, look_needs *needs) {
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

/* The higher, the better a decoy at `run` would hide the planks. */
static int32_t looks_score(const look_needs *needs, cell_area run) {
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

typedef struct scored_spot {
    spot place;
    int32_t score;
} scored_spot;

static lvl_status try_spot(cave_sketch *sketch, const spot *place, bool *added) {
    if (place->found)
        TRY(sketch_admits_slot(sketch, place->run, added));
    if (*added)
        sketch->witnesses[sketch_add_slot(sketch, place->run)] = place->planks;
    return LVL_OK;
}

/* Best first. Those that are not found come last. */
static lvl_status rank_spots(cave_sketch *sketch, const look_needs *needs, unsigned attempt,
                             scored_spot ranked[SPOTS_COMPARED]) {
    for (size_t i = 0; i < SPOTS_COMPARED; i++) {
        scored_spot next = {.score = INT32_MIN};
        TRY(find_spot(sketch, attempt, sketch_draw_upright(sketch), &next.place));
        TRY(budget_surcharge(sketch->work, UNITS_PER_SCORE + sketch->level.rock_count));
        if (next.place.found)
            next.score = looks_score(needs, next.place.run);
        size_t rank = i;
        for (; rank > 0 && ranked[rank - 1].score < next.score; rank--)
            ranked[rank] = ranked[rank - 1];
        ranked[rank] = next;
    }
    return LVL_OK;
}

static lvl_status add_look_alike(cave_sketch *sketch, bool *added) {
    look_needs needs;
    looks_find_needs(sketch, &needs);
    for (unsigned round = 1; round <= ROUNDS_OF_SPOTS && !*added; round++) {
        scored_spot ranked[SPOTS_COMPARED];
        TRY(rank_spots(sketch, &needs, (round - 1) * SPOTS_COMPARED, ranked));
        for (size_t i = 0; i < MIN(round * SPOTS_TRIED, SPOTS_COMPARED) && !*added; i++)
            TRY(try_spot(sketch, &ranked[i].place, added));
    }
    return LVL_OK;
}

lvl_status add_decoy(cave_sketch *sketch, bool *added) {
    *added = false;
    if (sketch->plan->style.hides_planks)
        return add_look_alike(sketch, added);
    for (unsigned attempt = 0; attempt < WAYS_PER_PART && !*added; attempt++) {
        spot place;
        TRY(find_spot(sketch, attempt, sketch_draw_upright(sketch), &place));
        TRY(try_spot(sketch, &place, added));
    }
    return LVL_OK;
}

static bool is_witness(const cave_sketch *sketch, unsigned slot) {
    for (unsigned other = sketch->first_decoy; other < sketch->level.task.slot_count; other++)
        if (slot_set_has(&sketch->witnesses[other], slot))
            return true;
    return false;
}

/* Witnesses never run in a circle, so some decoy is none. The last slot takes its number. */
void remove_decoy(cave_sketch *sketch) {
    const unsigned first = sketch->first_decoy;
    const unsigned last = sketch->level.task.slot_count - 1;
    unsigned slot = first + rng_below(sketch->random, last - first + 1);
    while (is_witness(sketch, slot))
        slot = slot < last ? slot + 1 : first;
    sketch->slot_ends[slot][0] = sketch->slot_ends[last][0];
    sketch->slot_ends[slot][1] = sketch->slot_ends[last][1];
    sketch->witnesses[slot] = sketch->witnesses[last];
    sketch->level.task.slot_count--;
    for (unsigned other = first; other < last; other++) {
        if (slot_set_has(&sketch->witnesses[other], last)) {
            slot_set_remove(&sketch->witnesses[other], last);
            slot_set_add(&sketch->witnesses[other], slot);
        }
    }
}
