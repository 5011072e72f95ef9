/* Random caves almost never have one solution. So a solution is planted, and the rest is added a
 * part at a time, each kept only if no other placement then comes within the margin of winning. */
#include "family/generator.h"
#include "families/cave/generator/parts.h"
#include "families/cave/grade/grade.h"

#include <stdlib.h>

enum {
    ATTEMPTS = 2000,
    MOST_SWAPS = 48,
    SWAPS_WITHOUT_GAIN = 12,
    SKETCHES_PER_NUMBERING = 40,
    SKETCHES_WITH_ENDLESS_GRAINS = 12,
    /* Where planks are to be hidden, the best of so many sound sketches is kept, effort allowing.
     */
    SKETCHES_COMPARED = 5,
    GRADES_THAT_DOUBLE_A_FAULT = 12,
    EFFORT_FOR_COMPARING = 2000000,
    /* A plan gives way once this many of its levels were refused, as duplicates or for their grade.
     */
    ATTEMPTS_AT_FIRST_PLAN = 150,
    ATTEMPTS_AT_LATER_PLANS = 8,
};

/* A plan also gives way after so many sketches, or so much effort. */
typedef struct patience {
    unsigned sketches;
    uint64_t effort;
} patience;

/* One candidate in the making. */
typedef struct cave_maker {
    candidate_request *request;
    const cave_plans *plans;
    cave_terrain mixed_terrain;
    slot_numbering numbering;
    bool limits_grains; /* of a base */
    cave_sketch sketch;
    cave_sketch kept; /* while a change is tried */
    arena memory;     /* of the sketch */
} cave_maker;

static lvl_status build(cave_sketch *sketch, const char **rejection) {
    const cave_plan *plan = sketch->plan;
    bool done;
    *rejection =
        plan->base
            ? "no planks led the sand from the base's source to its cups or hollows in only one way"
            : "no route needed all its planks";
    TRY(plant_route(sketch, &done));
    if (!done)
        return LVL_OK;
    *rejection = "the heap on the floor filled a cup that should need a plank";
    if (plan->has_floor)
        TRY(lay_floor(sketch, &done));
    if (!done)
        return LVL_OK;
    *rejection = "a dry place found no room";
    while (sketch->level.task.goal_count - sketch->first_dry_place < plan->dry_places && done)
        TRY(add_dry_place(sketch, &done));
    if (!done)
        return LVL_OK;
    if (!plan->base && plan->style.terrain == TERRAIN_BOX)
        TRY(add_ledges(sketch));
    sketch->first_decoy = sketch->level.task.slot_count;
    while (sketch->level.task.slot_count < plan->slots && done)
        TRY(add_decoy(sketch, &done));
    *rejection = plan->techniques.most == PLANK_LOOK_AHEAD
                     ? "a decoy found no room without giving a second solution"
                     : "a decoy found no room without giving a second solution or needing a harder "
                       "technique";
    return done ? sketch_check_technique(sketch, rejection) : LVL_OK;
}

static lvl_status sketch_once(cave_maker *maker, const cave_plan *plan, const char **rejection) {
    const cave_terrain terrain =
        plan->style.terrain == TERRAIN_MIXED ? maker->mixed_terrain : plan->style.terrain;
    arena_free(&maker->memory);
    TRY(sketch_start(&maker->sketch, plan, terrain, maker->request, &maker->memory));
    maker->sketch.numbering = &maker->numbering;
    if (maker->limits_grains)
        limit_grains(&maker->sketch);
    return build(&maker->sketch, rejection);
}

static lvl_status grade_sketch(const cave_maker *maker, unsigned *grade) {
    grading found = {0};
    TRY(cave_grade(&maker->sketch.level, (solution){0}, maker->plans->version, maker->sketch.work,
                   &found));
    *grade = found.grade;
    return LVL_OK;
}

/* The lower the better: how much the planks stand out, and how far the grade is from the band. */
static lvl_status rate_sketch(const cave_maker *maker, uint64_t *fault) {
    unsigned grade = 0;
    if (maker->request->highest_grade > 0)
        TRY(grade_sketch(maker, &grade));
    *fault = looks_imbalance(&maker->sketch) *
             (GRADES_THAT_DOUBLE_A_FAULT + band_miss(maker->request, grade));
    return LVL_OK;
}

/* Some numberings fit no route, and in some bases endless grains fill every hollow unaided. */
static void change_aims(cave_maker *maker, const cave_plan *plan, unsigned failures) {
    if (plan->style.hides_planks && failures % SKETCHES_PER_NUMBERING == 0)
        looks_draw_numbering(plan, &maker->request->random, &maker->numbering);
    maker->limits_grains =
        plan->base && plan->grains == CAVE_ENDLESS &&
        (plan->base->fills_up || (failures >= SKETCHES_WITH_ENDLESS_GRAINS && failures % 2 == 0));
}

/* A sketch cannot be moved, so the best is made again from its random numbers. */
static lvl_status try_plan(cave_maker *maker, const cave_plan *plan, patience limit,
                           const char **rejection) {
    candidate_request *request = maker->request;
    const budget before = *request->work;
    const unsigned wanted = plan->style.hides_planks ? SKETCHES_COMPARED : 1;
    uint64_t least = UINT64_MAX;
    rng best = request->random;
    bool is_best_at_hand = false;
    *rejection = "the budget left no room for a sketch";
    for (unsigned made = 0, sound = 0; made < limit.sketches && sound < wanted &&
                                       budget_effort_since(&before, request->work) < limit.effort;
         made++) {
        if (sound == 0)
            change_aims(maker, plan, made);
        const rng start = request->random;
        TRY(sketch_once(maker, plan, rejection));
        is_best_at_hand = false;
        if (*rejection)
            continue;
        sound++;
        limit.effort = MIN(EFFORT_FOR_COMPARING, before.left / 4);
        uint64_t fault = 0;
        if (wanted > 1)
            TRY(rate_sketch(maker, &fault));
        is_best_at_hand = fault < least;
        best = is_best_at_hand ? start : best;
        least = MIN(least, fault);
    }
    if (least == UINT64_MAX || is_best_at_hand)
        return LVL_OK;
    request->random = best;
    return sketch_once(maker, plan, rejection);
}

/* The last plan is version 1's, and gets as many sketches as that had attempts. */
static patience patience_for(const cave_plans *plans, size_t index) {
    if (plans->version == 1)
        return (patience){1, UINT64_MAX};
    if (plans->items[0].base)
        return index == 0 ? (patience){1000, 200000000} : (patience){200, 30000000};
    if (index + 1 == plans->count)
        return (patience){ATTEMPTS, UINT64_MAX};
    return index == 0 ? (patience){400, 200000000} : (patience){40, 80000000};
}

static lvl_status try_plans(cave_maker *maker, const char **rejection) {
    const cave_plans *plans = maker->plans;
    const uint32_t attempt = maker->request->attempt;
    const size_t skipped = attempt < ATTEMPTS_AT_FIRST_PLAN
                               ? 0
                               : 1 + (attempt - ATTEMPTS_AT_FIRST_PLAN) / ATTEMPTS_AT_LATER_PLANS;
    size_t i = MIN(skipped, plans->count - 1);
    do {
        TRY(try_plan(maker, &plans->items[i], patience_for(plans, i), rejection));
    } while (*rejection && ++i < plans->count);
    return LVL_OK;
}

/* Swaps one decoy at a time for another, and undoes each swap that leads away from the band. */
static lvl_status steer(cave_maker *maker, unsigned *grade) {
    const candidate_request *request = maker->request;
    cave_sketch *sketch = &maker->sketch;
    TRY(grade_sketch(maker, grade));
    const unsigned most = sketch->plan->slots > sketch->first_decoy ? MOST_SWAPS : 0;
    for (unsigned swaps = 0, idle = 0; swaps < most && idle < SWAPS_WITHOUT_GAIN; swaps++, idle++) {
        const unsigned distance = band_miss(request, *grade);
        if (distance == 0)
            break;
        maker->kept = *sketch;
        remove_decoy(sketch);
        bool added;
        unsigned new_grade = 0;
        TRY(add_decoy(sketch, &added));
        const char *rejection = NULL;
        if (added)
            TRY(sketch_check_technique(sketch, &rejection));
        if (added && !rejection)
            TRY(grade_sketch(maker, &new_grade));
        if (new_grade == 0 || band_miss(request, new_grade) > distance) {
            *sketch = maker->kept;
            continue;
        }
        idle = band_miss(request, new_grade) < distance ? 0 : idle;
        *grade = new_grade;
    }
    return LVL_OK;
}

/* The gravest way in which the plan that was met falls short of the one that was asked for. */
static const char *concession_of(const cave_plan *asked, const cave_plan *met) {
    if (met->style.margin < asked->style.margin)
        return "a wrong placement may miss by fewer than 3 grains";
    if (met->planks < asked->planks)
        return "there are fewer planks, and a dry place may be left out";
    if (met->dry_places < asked->dry_places)
        return "there is no dry place, since none would matter";
    if (met->dry_places > 0 && met->style.dry_places_matter != asked->style.dry_places_matter)
        return "a dry place may not matter";
    if (met->style.terrain != asked->style.terrain)
        return "the terrain is a plain box";
    if (met->style.hides_planks != asked->style.hides_planks)
        return "slots are crowded, so the decoys may not look like the planks";
    return NULL;
}

/* Slots are numbered by where they lie, so that the numbers give nothing away. */
static lvl_status hand_over(cave_sketch *sketch, arena *memory, candidate *made) {
    const unsigned count = sketch->level.task.slot_count;
    const point *planks[SLOT_LIMIT];
    unsigned plank_count = 0;
    FOR_EACH_SLOT(slot, &sketch->answer)
        planks[plank_count++] = sketch->slots[slot].points;
    rock_paths_sort(sketch->slots, count);
    slot_set answer = {0};
    for (unsigned slot = 0; slot < count; slot++)
        for (unsigned plank = 0; plank < plank_count; plank++)
            if (sketch->slots[slot].points == planks[plank])
                slot_set_add(&answer, slot);
    cave_find_lowest_row(&sketch->level);
    made->puzzle = cave_copy(&sketch->level, memory);
    return made->puzzle ? placement_answer(&answer, memory, &made->answer) : LVL_ERROR_MEMORY;
}

static lvl_status make_with(cave_maker *maker, candidate *made) {
    candidate_request *request = maker->request;
    if (maker->plans->items[0].style.terrain == TERRAIN_MIXED)
        maker->mixed_terrain = (cave_terrain)rng_below(&request->random, TERRAIN_BOX);
    TRY(try_plans(maker, &made->rejection));
    made->is_hopeless = made->rejection && maker->plans->version > 1 && request->attempt > 0;
    if (made->rejection)
        return LVL_OK;
    if (request->highest_grade > 0)
        TRY(steer(maker, &made->grade));
    made->concession = concession_of(maker->plans->items, maker->sketch.plan);
    return hand_over(&maker->sketch, request->memory, made);
}

static lvl_status make(candidate_request *request, candidate *made) {
    cave_maker *maker = calloc(1, sizeof *maker);
    if (!maker)
        return LVL_ERROR_MEMORY;
    maker->request = request;
    maker->plans = request->plan;
    const lvl_status status = make_with(maker, made);
    arena_free(&maker->memory);
    free(maker);
    return status;
}

/* Levels of one base differ in a plank of the solution, or in a cup. */
static uint64_t essence(const void *plan, const void *puzzle, solution answer) {
    const cave_plans *plans = plan;
    return plans->items[0].base ? placement_essence(puzzle, answer, false) : 0;
}

const generator cave_generator = {
    .version = 2,
    .unpinned_versions = {1, 2, 2},
    .options = {cave_generator_options, CAVE_OPTION_COUNT},
    .attempts = ATTEMPTS,
    .plan = cave_make_plan,
    .make = make,
    .essence = essence,
};
