/* A cave while it is being made. */
#ifndef CAVE_GENERATOR_SKETCH_H
#define CAVE_GENERATOR_SKETCH_H

#include "families/cave/generator/plan.h"
#include "families/cave/rules/pour.h"
#include "family/generator.h"

enum {
    MOST_LEDGES = 64,
    MOST_CORNERS = 4,
    ROCKS_PER_CUP = 3,
    /* The last is lent to a trial. */
    MOST_ADDED_ROCKS = ROCKS_PER_CUP * MOST_CUPS + MOST_DRY_PLACES + MOST_LEDGES + 1,
    MOST_GOALS = MOST_BASE_GOALS + MOST_CUPS + MOST_DRY_PLACES,
};

#define USUAL_AIR ((point){1, 1})

/* How many decoys come before each plank, in the order of their numbers, and after the last. */
typedef struct slot_numbering {
    uint8_t decoys_in_gap[SLOT_LIMIT + 1];
} slot_numbering;

/* `level` points into the arrays, so a sketch stays where it is. Putting back an earlier `level`
 * takes away all that was added since. Slots and goals are in the order in which they came: the
 * base's, the route's, the dry places', and then plain decoys. */
typedef struct cave_sketch {
    cave level;
    slot_set answer;
    const cave_plan *plan;
    const slot_numbering *numbering; /* to aim for, if the plan hides its planks */
    rng *random;
    budget *work;
    bool may_have_rivals; /* other solutions may stay, if they need as many planks */
    cell_area bounds;     /* of all that is added */
    int32_t last_rim;     /* the top of the lowest cup */
    size_t first_rock;    /* that was added */
    size_t first_dry_place;
    unsigned first_decoy;
    rock_path *rocks;
    point rock_corners[MOST_ADDED_ROCKS][MOST_CORNERS];
    rock_path slots[SLOT_LIMIT];
    point slot_ends[SLOT_LIMIT][2];
    slot_set witnesses[SLOT_LIMIT]; /* for each decoy, planks under which sand reaches it */
    placement_goal goals[MOST_GOALS];
    slot_set wetting[MOST_GOALS]; /* for each dry place, planks that wet it */
} cave_sketch;

/* Just the terrain or the base, whose cups ask for nothing yet. The rock lives in `memory`. */
lvl_status sketch_start(cave_sketch *sketch, const cave_plan *plan, cave_terrain terrain,
                        candidate_request *request, arena *memory);

void sketch_add_rock(cave_sketch *sketch, const point *corners, uint32_t count);
void sketch_add_ledge(cave_sketch *sketch, cell_area run);
/* Returns its number. */
unsigned sketch_add_slot(cave_sketch *sketch, cell_area run);
void sketch_add_goal(cave_sketch *sketch, cell_area area, uint64_t min, uint64_t max);

bool sketch_meets_rock(const cave_sketch *sketch, cell_area area);

/* Whether `area` is in bounds, with `air` between it and all slots and goals. */
bool sketch_is_clear(const cave_sketch *sketch, cell_area area, point air);

/* The same, and clear of rock too, though some styles let it touch that. */
bool sketch_has_room(const cave_sketch *sketch, cell_area area, point air);

/* A run of a random length, through `cell`. Planks, decoys and ledges are all drawn alike, so that
 * their looks give nothing away. */
cell_area sketch_random_run(cave_sketch *sketch, point cell, bool is_upright);

/* Whether the next slot is to stand upright. */
bool sketch_draw_upright(cave_sketch *sketch);

/* Where the stream crosses `row` under `planks`; out of bounds if it does not. */
lvl_status sketch_find_stream(const cave_sketch *sketch, const slot_set *planks, int32_t row,
                              point *stream);

/* The sand that `planks` leave in each goal. */
lvl_status sketch_find_amounts(const cave_sketch *sketch, const slot_set *planks,
                               uint64_t amounts[MOST_GOALS]);

/* Why a finished sketch is outside the plan's techniques, or NULL. */
lvl_status sketch_check_technique(const cave_sketch *sketch, const char **rejection);

/* Whether the answer wins, needs no harder technique than the plan allows, and every other
 * placement of as many planks misses by the margin. */
lvl_status sketch_is_sound(cave_sketch *sketch, bool *sound);

/* A placement other than the answer that wins, or loses by less than the margin. */
lvl_status sketch_find_rival(cave_sketch *sketch, slot_set *rival, bool *found);

/* Whether a sound sketch would stay so with a slot at `run`. */
lvl_status sketch_admits_slot(cave_sketch *sketch, cell_area run, bool *admits);

/* Places where the sand goes under some placement, and where a slot or ledge would have room. */

/* The longer that a part finds no room, the less is asked of its place. */
enum {
    WAYS_WITH_AIR = 80,
    WAYS_THAT_TEMPT = 140,
    WAYS_AT_FULL_LENGTH = 200,
    WAYS_APART = 300,
    WAYS_PER_PART = 600,
};

/* A cell of the stream under some planks, and a run through it that has room. */
typedef struct spot {
    slot_set planks;
    cell_area run;
    bool found;
} spot;

/* `attempt` counts the ways that have been tried for this part. */
lvl_status find_spot(cave_sketch *sketch, unsigned attempt, bool is_upright, spot *place);

#endif
