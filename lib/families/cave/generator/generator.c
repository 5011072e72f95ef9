/* Random caves almost never have one solution. So a solution is planted, and the rest is added a
 * part at a time, each kept only if it lets in no other. */
#include "families/cave/generator/generator.h"

#include "families/cave/generator/decoys.h"
#include "families/cave/generator/route.h"
#include "families/cave/grade/grade.h"

#include <stdlib.h>

enum {
    ATTEMPTS = 2000,
    MOST_SWAPS = 48,
    SWAPS_WITHOUT_GAIN = 12,
};

static lvl_status build(cave_sketch *sketch, const char **rejection) {
    const cave_plan *plan = sketch->plan;
    bool done;
    *rejection = "no route needed all its planks";
    TRY(plant_route(sketch, &done));
    if (!done)
        return LVL_OK;
    *rejection = "the heap on the floor filled a cup that should need a plank";
    if (plan->has_floor)
        TRY(lay_floor(sketch, &done));
    if (!done)
        return LVL_OK;
    *rejection = "a dry place found no room";
    for (unsigned i = 0; i < plan->dry_places && done; i++)
        TRY(add_dry_place(sketch, &done));
    if (!done)
        return LVL_OK;
    TRY(add_ledges(sketch));
    while (sketch->level.task.slot_count < plan->slots && done)
        TRY(add_decoy(sketch, &done));
    *rejection = done ? NULL : "a decoy found no room without giving a second solution";
    return LVL_OK;
}

/* Swaps one decoy at a time for another, and undoes each swap that leads away from the band. */
static lvl_status steer(cave_sketch *sketch, cave_sketch *kept, const candidate_request *request,
                        unsigned *grade) {
    TRY(cave_grade(&sketch->level, (solution){0}, 1, sketch->work, grade));
    const unsigned most = sketch->plan->slots > sketch->plan->planks ? MOST_SWAPS : 0;
    for (unsigned swaps = 0, idle = 0; swaps < most && idle < SWAPS_WITHOUT_GAIN; swaps++, idle++) {
        const unsigned distance = band_miss(request, *grade);
        if (distance == 0)
            break;
        *kept = *sketch;
        remove_decoy(sketch);
        bool added;
        unsigned new_grade = 0;
        TRY(add_decoy(sketch, &added));
        if (added)
            TRY(cave_grade(&sketch->level, (solution){0}, 1, sketch->work, &new_grade));
        if (!added || band_miss(request, new_grade) > distance) {
            *sketch = *kept;
            continue;
        }
        idle = band_miss(request, new_grade) < distance ? 0 : idle;
        *grade = new_grade;
    }
    return LVL_OK;
}

/* Slots are numbered by where they lie, so that the numbers give nothing away. */
static lvl_status hand_over(cave_sketch *sketch, arena *memory, candidate *made) {
    const unsigned count = sketch->level.task.slot_count;
    rock_paths_sort(sketch->slots, count);
    slot_set answer = {0};
    for (unsigned slot = 0; slot < count; slot++)
        for (unsigned plank = 0; plank < sketch->plan->planks; plank++)
            if (sketch->slots[slot].points == sketch->slot_ends[plank])
                slot_set_add(&answer, slot);
    made->puzzle = cave_copy(&sketch->level, memory);
    return made->puzzle ? placement_answer(&answer, memory, &made->answer) : LVL_ERROR_MEMORY;
}

static lvl_status make_on(cave_sketch *sketch, cave_sketch *spare, candidate_request *request,
                          candidate *made) {
    sketch_start(sketch, request);
    TRY(build(sketch, &made->rejection));
    if (made->rejection)
        return LVL_OK;
    if (request->highest_grade > 0)
        TRY(steer(sketch, spare, request, &made->grade));
    return hand_over(sketch, request->memory, made);
}

static lvl_status make(candidate_request *request, candidate *made) {
    cave_sketch *sketches = malloc(2 * sizeof *sketches);
    const lvl_status status =
        sketches ? make_on(&sketches[0], &sketches[1], request, made) : LVL_ERROR_MEMORY;
    free(sketches);
    return status;
}

const generator cave_generator = {
    .version = 1,
    .unpinned_versions = {1, 1},
    .options = {cave_generator_options, CAVE_OPTION_COUNT},
    .attempts = ATTEMPTS,
    .plan = cave_make_plan,
    .make = make,
};
