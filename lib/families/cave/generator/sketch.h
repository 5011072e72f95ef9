/* A cave while it is being made. Its first slots are the planted solution. */
#ifndef CAVE_GENERATOR_SKETCH_H
#define CAVE_GENERATOR_SKETCH_H

#include "families/cave/generator/plan.h"
#include "families/cave/rules/pour.h"

enum {
    MOST_LEDGES = 64,
    MOST_ROCKS =
        2 + MOST_CUPS + MOST_DRY_PLACES + MOST_LEDGES + 1, /* the last is lent to a trial */
    MOST_CORNERS = 4,
};

#define USUAL_AIR ((point){1, 1})

/* `level` points into the arrays, so a sketch stays where it is. Putting back an earlier `level`
 * takes away all that was added since. */
typedef struct cave_sketch {
    cave level;
    const cave_plan *plan;
    rng *random;
    budget *work;
    bool may_have_rivals; /* other solutions may stay, if they need as many planks */
    rock_path rocks[MOST_ROCKS];
    point rock_corners[MOST_ROCKS][MOST_CORNERS];
    rock_path slots[SLOT_LIMIT];
    point slot_ends[SLOT_LIMIT][2];
    slot_set witnesses[SLOT_LIMIT]; /* for each decoy, planks under which sand reaches it */
    placement_goal goals[MOST_CUPS + MOST_DRY_PLACES];
    slot_set wetting[MOST_CUPS + MOST_DRY_PLACES]; /* for each dry place, planks that wet it */
} cave_sketch;

/* Just the walls and the source. */
void sketch_start(cave_sketch *sketch, candidate_request *request);

void sketch_add_rock(cave_sketch *sketch, const point *corners, uint32_t count);
void sketch_add_ledge(cave_sketch *sketch, cell_area run);
void sketch_add_slot(cave_sketch *sketch, cell_area run);
void sketch_add_goal(cave_sketch *sketch, cell_area area, uint64_t min, uint64_t max);

/* Whether `area` is inside the walls, with `air` clear beside it and above and below it. */
bool sketch_has_room(const cave_sketch *sketch, cell_area area, point air);

/* A level run of a random length, through `cell`. Planks, decoys and ledges are all drawn alike, so
 * that their looks give nothing away. */
cell_area sketch_random_run(cave_sketch *sketch, point cell);

/* Before there are decoys: whether the planted solution wins, and needs every plank. */
lvl_status sketch_is_sound(cave_sketch *sketch, bool *sound);

/* Whether a sound sketch would stay so with a slot at `run`. */
lvl_status sketch_admits_slot(cave_sketch *sketch, cell_area run, bool *admits);

#endif
