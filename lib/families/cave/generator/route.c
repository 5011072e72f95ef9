/* The route is built from the top, a leg at a time: some planks, perhaps a ledge, and then a cup.
 * Each part is put where the sand now falls, so the physics lays out the level. */
#include "families/cave/generator/route.h"

enum {
    TRIES_PER_LEG = 24,
    TRIES_PER_RUN = 4,
    LEDGE_PERCENT = 40,
    SPARE_ROWS_FOR_LEDGE = 5,
    GRAINS_FOR_FULL_SIZE = 14, /* for each plank and cup */
    ROUND_GRAINS = 5,
};

/* How far the route has come. */
typedef struct route {
    int32_t row;        /* the lowest that is built on */
    int32_t spare_rows; /* beyond the fewest that the parts to come need */
    unsigned parts_left;
    int32_t drift; /* -1 or 1 to send the sand only left or right, or 0 */
} route;

static lvl_status pour_planted(cave_sketch *sketch, cave_pour *pour) {
    const slot_set every_slot = slot_set_first(sketch->level.task.slot_count);
    return pour_all(pour, &sketch->level, &every_slot, sketch->work);
}

/* Takes `rows` and a fair share of the spare ones, and finds the stream in the last of them. */
static lvl_status descend(cave_sketch *sketch, route *way, int32_t rows, point *stream) {
    const int32_t share = way->spare_rows / (int32_t)MAX(way->parts_left, 1);
    const int32_t drawn = rng_between(sketch->random, share / 2, share + share / 2 + 1);
    const int32_t spare = way->parts_left > 1 ? MIN(drawn, way->spare_rows) : way->spare_rows;
    way->row += rows + spare;
    way->spare_rows -= spare;
    way->parts_left--;
    cave_pour pour;
    const lvl_status status = pour_planted(sketch, &pour);
    if (status == LVL_OK && !pour_stream_at(&pour, way->row, stream))
        *stream = (point){0, 0}; /* in the wall, where nothing has room */
    pour_free(&pour);
    return status;
}

/* Sand spills off the nearer end of a run, so the run is mirrored if that is the wrong one. */
static cell_area turned(cell_area run, point stream, int32_t drift) {
    const int32_t to_left = stream.x - run.left;
    const int32_t to_right = run.right - stream.x;
    if ((to_left - to_right) * drift >= 0)
        return run;
    return (cell_area){stream.x - to_right, run.top, stream.x + to_left, run.bottom};
}

static lvl_status add_deflector(cave_sketch *sketch, route *way, bool is_plank, bool *fits) {
    point stream;
    TRY(descend(sketch, way, ROWS_OF_PLANK, &stream));
    cell_area run = AREA_NOWHERE;
    *fits = false;
    for (unsigned i = 0; i < TRIES_PER_RUN && !*fits; i++) {
        run = turned(sketch_random_run(sketch, stream), stream, way->drift);
        *fits = sketch_has_room(sketch, run, USUAL_AIR);
    }
    if (*fits && is_plank)
        sketch_add_slot(sketch, run);
    else if (*fits)
        sketch_add_ledge(sketch, run);
    return LVL_OK;
}

static bool is_short_of_grains(const cave_plan *plan) {
    return plan->grains < (uint64_t)GRAINS_FOR_FULL_SIZE * (plan->planks + plan->cups);
}

/* The stream falls into its middle, so that it fills to the brim before it spills. */
static lvl_status add_cup(cave_sketch *sketch, route *way, bool *fits) {
    const bool may_be_small = is_short_of_grains(sketch->plan) || sketch->plan->width < 15;
    const int32_t width =
        may_be_small ? rng_between(sketch->random, 2, 3) : rng_between(sketch->random, 3, 4);
    const int32_t deepest =
        MIN(2 + (way->spare_rows > 2 * (int32_t)way->parts_left), 1 + way->spare_rows);
    const int32_t depth = rng_between(sketch->random, may_be_small ? 1 : MIN(2, deepest), deepest);
    way->spare_rows -= depth - 1;
    point stream;
    TRY(descend(sketch, way, ROWS_OF_CUP + depth - 1, &stream));
    const int32_t left = stream.x - (width - 1 + rng_between(sketch->random, 0, 1)) / 2;
    const cell_area inside = {left, stream.y - depth, left + width - 1, stream.y - 1};
    const cell_area rim = {inside.left - 1, inside.top, inside.right + 1, inside.bottom + 1};
    *fits = sketch_has_room(sketch, rim, USUAL_AIR);
    if (!*fits)
        return LVL_OK;
    sketch_add_rock(sketch,
                    (point[]){{rim.left, rim.top},
                              {rim.left, rim.bottom},
                              {rim.right, rim.bottom},
                              {rim.right, rim.top}},
                    MOST_CORNERS);
    sketch_add_goal(sketch, inside, (uint64_t)width * (uint64_t)depth, GOAL_UNBOUNDED);
    return LVL_OK;
}

static lvl_status try_leg(cave_sketch *sketch, route *way, unsigned planks, bool *fits) {
    const bool has_ledge =
        way->spare_rows >= SPARE_ROWS_FOR_LEDGE && rng_percent(sketch->random, LEDGE_PERCENT);
    const unsigned ledge_at = has_ledge ? rng_below(sketch->random, planks + 1) : UINT32_MAX;
    way->parts_left += has_ledge;
    way->spare_rows -= has_ledge ? ROWS_OF_PLANK : 0;
    *fits = true;
    for (unsigned i = 0; i < planks + has_ledge && *fits; i++)
        TRY(add_deflector(sketch, way, i != ledge_at, fits));
    if (*fits)
        TRY(add_cup(sketch, way, fits));
    return *fits ? sketch_is_sound(sketch, fits) : LVL_OK;
}

static lvl_status add_leg(cave_sketch *sketch, route *way, unsigned planks, bool *fits) {
    const cave before = sketch->level;
    const route from = *way;
    *fits = false;
    for (unsigned i = 0; i < TRIES_PER_LEG && !*fits; i++) {
        sketch->level = before;
        *way = from;
        /* Turns that cancel out let fewer planks do, and a long leg seldom escapes them by chance.
         */
        way->drift = i < TRIES_PER_LEG / 2 ? 0 : (int32_t)(i % 2) * 2 - 1;
        TRY(try_leg(sketch, way, planks, fits));
    }
    return LVL_OK;
}

/* A round number, with a few grains to spare. */
static lvl_status choose_grains(cave_sketch *sketch) {
    cave_pour pour;
    const lvl_status status = pour_planted(sketch, &pour);
    sketch->level.grains = (pour.resting / ROUND_GRAINS + 2) * ROUND_GRAINS;
    pour_free(&pour);
    return status;
}

lvl_status plant_route(cave_sketch *sketch, bool *planted) {
    const cave_plan *plan = sketch->plan;
    /* A cup with no plank before it fills by itself, so each gets one while there are any. */
    unsigned planks_of_leg[MOST_CUPS] = {0};
    for (unsigned i = 0; i < plan->planks; i++)
        planks_of_leg[i < plan->cups ? i : rng_below(sketch->random, plan->cups)]++;
    rng_shuffle(sketch->random, planks_of_leg + 1, plan->cups - 1, sizeof *planks_of_leg);

    route way = {.row = ROWS_OF_CEILING - 1,
                 .spare_rows = plan->route_rows - plan_least_rows(plan),
                 .parts_left = plan->planks + plan->cups};
    sketch->level.grains = plan->grains;
    *planted = true;
    for (unsigned leg = 0; leg < plan->cups && *planted; leg++)
        TRY(add_leg(sketch, &way, planks_of_leg[leg], planted));
    sketch->level.task.place = plan->planks;
    return LVL_OK;
}

lvl_status lay_floor(cave_sketch *sketch, bool *sound) {
    if (sketch->plan->grains == CAVE_ENDLESS)
        TRY(choose_grains(sketch));
    sketch->level.has_floor = true;
    return sketch_is_sound(sketch, sound);
}
