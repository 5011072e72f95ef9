/* The route is built from the top, a leg at a time: some planks, perhaps a ledge, and then a cup.
 * Each part is put where the sand now falls, so the physics lays out the level. */
#include "families/cave/generator/parts.h"
#include "families/cave/solver/solver.h"

enum {
    GRAINS_FOR_FULL_SIZE = 14, /* for each plank and cup */
    NARROWEST_FOR_FULL_SIZE = 15,
    NARROWEST_BOWL = 4,
    GRAINS_PER_SPARE_GRAIN = 8,

    TRIES_PER_LEG = 24,
    TRIES_PER_LEG_IN_BASE = 240,
    NEAR_LEG_PERCENT = 75,
    ROWS_OF_NEAR_LEG = 20,
    TRIES_PER_RUN = 4,
    TRIES_PER_AIMED_RUN = 10,
    AIMED_LEG_PERCENT = 70,
    LEDGE_PERCENT = 40,
    SPARE_ROWS_FOR_LEDGE = 5,
    ROUND_GRAINS = 5,
    LEAST_GRAINS_PERCENT = 15,
    MOST_GRAINS_PERCENT = 75,
};

/* The inside's columns and rows. It may take `spare_rows`, and would do well to leave `needed` of
 * them. */
static point cup_draw_size(cave_sketch *sketch, int32_t spare_rows, int32_t needed) {
    const cave_plan *plan = sketch->plan;
    const int32_t heap = plan_heap_rows(plan);
    const bool may_be_small =
        plan->grains < (uint64_t)GRAINS_FOR_FULL_SIZE * (plan->planks + plan->cups) ||
        plan->width < NARROWEST_FOR_FULL_SIZE;
    const int32_t narrowest = MAX(may_be_small ? 2 : 3, 2 * heap - 2);
    const int32_t width = rng_between(sketch->random, narrowest,
                                      narrowest + 1 + (plan->style.varies_parts && !may_be_small));
    const int32_t deepest = MAX(MIN(2 + (spare_rows > needed), heap + spare_rows), heap);
    const int32_t shallowest = may_be_small ? heap : CLAMP(2, heap, deepest);
    return (point){width, rng_between(sketch->random, shallowest, deepest)};
}

/* A few grains less than the answer gives, so that no level hangs on its last grain. */
static uint64_t quota_below(const cave_sketch *sketch, uint64_t amount, uint64_t least) {
    if (!sketch->plan->style.varies_parts)
        return amount;
    return MAX(amount - 1 - amount / GRAINS_PER_SPARE_GRAIN, least);
}

/* Some get one high side, or a rounded bottom. Returns the cells left inside. */
static uint64_t add_rock(cave_sketch *sketch, cell_area inside, cell_area rim) {
    const bool varies = sketch->plan->style.varies_parts;
    point corners[] = {
        {rim.left, rim.top}, {rim.left, rim.bottom}, {rim.right, rim.bottom}, {rim.right, rim.top}};
    uint64_t room = (uint64_t)area_width(inside) * (uint64_t)area_height(inside);
    if (varies && rng_percent(sketch->random, 35)) {
        point *raised = &corners[rng_percent(sketch->random, 50) ? 0 : COUNT_OF(corners) - 1];
        const point above = {raised->x, raised->y - 1};
        raised->y -= sketch_is_clear(sketch, area_between(above, above), USUAL_AIR);
    }
    if (!varies || area_width(inside) < NARROWEST_BOWL || room < sketch->plan->style.margin + 6 ||
        rng_percent(sketch->random, 40)) {
        sketch_add_rock(sketch, corners, COUNT_OF(corners));
        return room;
    }
    const int32_t y = inside.bottom;
    sketch_add_rock(sketch, (point[]){corners[0], {rim.left, y}, {inside.left, y}}, 3);
    sketch_add_ledge(sketch, (cell_area){inside.left, rim.bottom, inside.right, rim.bottom});
    sketch_add_rock(sketch, (point[]){{inside.right, y}, {rim.right, y}, corners[3]}, 3);
    return room - 2;
}

/* Builds a cup whose bottom `stream` would hit in the middle, so that it fills before it spills.
 * False if it has no room. */
static bool cup_build(cave_sketch *sketch, point size, point stream) {
    const int32_t left = stream.x - (size.x - 1 + rng_between(sketch->random, 0, 1)) / 2;
    const cell_area inside = {left, stream.y - size.y, left + size.x - 1, stream.y - 1};
    const cell_area rim = {inside.left - 1, inside.top, inside.right + 1, inside.bottom + 1};
    /* Among terrain, its sides may be part of other rock. */
    const cell_area mouth = {inside.left, inside.top - 1, inside.right, inside.bottom};
    const bool has_room =
        sketch->plan->style.varies_parts
            ? sketch_is_clear(sketch, rim, USUAL_AIR) && !sketch_meets_rock(sketch, mouth)
            : sketch_has_room(sketch, rim, USUAL_AIR);
    if (!has_room)
        return false;
    const uint64_t room = add_rock(sketch, inside, rim);
    sketch_add_goal(sketch, inside, quota_below(sketch, room, sketch->plan->style.margin),
                    GOAL_UNBOUNDED);
    return true;
}

/* A random hollow that the answer so far leaves more than half empty. */
static lvl_status cup_pick_hollow(cave_sketch *sketch, cell_area *area) {
    const cave_base *base = sketch->plan->base;
    cave_pour pour;
    uint32_t seen = 0;
    *area = base->hollows[0].area;
    lvl_status status = pour_all(&pour, &sketch->level, &sketch->answer, sketch->work);
    for (size_t i = 0; i < base->hollow_count && status == LVL_OK; i++) {
        const hollow *place = &base->hollows[i];
        uint64_t has;
        status = grid_count(&pour.grid, pour.sand, place->area, sketch->work, &has);
        if (2 * has < place->room && place->room >= sketch->plan->style.margin &&
            rng_below(sketch->random, ++seen) == 0)
            *area = place->area;
    }
    pour_free(&pour);
    return status;
}

static lvl_status choose_hollow(cave_sketch *sketch, const cave_pour *before,
                                const cave_pour *after, bool *found) {
    const cave_base *base = sketch->plan->base;
    placement_goal chosen = {0};
    uint32_t seen = 0;
    for (size_t i = 0; i < base->hollow_count; i++) {
        const hollow *place = &base->hollows[i];
        uint64_t had = 0;
        uint64_t has;
        if (before->level)
            TRY(grid_count(&before->grid, before->sand, place->area, sketch->work, &had));
        TRY(grid_count(&after->grid, after->sand, place->area, sketch->work, &has));
        const uint64_t least = had + sketch->plan->style.margin;
        if (has >= least && 4 * had <= 3 * has && 3 * has >= place->room &&
            sketch_is_clear(sketch, place->area, (point){0, 0}) &&
            rng_below(sketch->random, ++seen) == 0)
            chosen = (placement_goal){.area = place->area, .min = quota_below(sketch, has, least)};
    }
    *found = seen > 0;
    if (*found)
        sketch_add_goal(sketch, chosen.area, chosen.min, GOAL_UNBOUNDED);
    return LVL_OK;
}

/* Makes a cup of a hollow that the answer fills, and `earlier` planks, if given, do not. */
static lvl_status cup_find(cave_sketch *sketch, const slot_set *earlier, bool *found) {
    cave_pour before = {0};
    cave_pour after = {0};
    lvl_status status = earlier ? pour_all(&before, &sketch->level, earlier, sketch->work) : LVL_OK;
    if (status == LVL_OK)
        status = pour_all(&after, &sketch->level, &sketch->answer, sketch->work);
    if (status == LVL_OK)
        status = choose_hollow(sketch, &before, &after, found);
    pour_free(&before);
    pour_free(&after);
    return status;
}

/* How far the route has come. */
typedef struct route {
    int32_t row;        /* the lowest that is built on */
    int32_t spare_rows; /* beyond the fewest that the parts to come need */
    unsigned parts_left;
    unsigned cups_done;
    int32_t drift;    /* -1 or 1 to send the sand only left or right, or 0 */
    cell_area target; /* the cup or hollow that the leg aims at, or an empty area */
    bool finds_cup;   /* among a base's hollows, and builds none */
    slot_set earlier; /* the answer before its latest plank */
} route;

static unsigned given_slots(const cave_plan *plan) {
    return plan->base ? plan->base->level->task.slot_count : 0;
}

/* The base's cup that the present leg leads to, or NULL. */
static const size_t *given_cup(const cave_plan *plan, const route *way) {
    return plan->base && way->cups_done < plan->base->cup_count ? &plan->base->cups[way->cups_done]
                                                                : NULL;
}

/* The rows above a plank are in proportion to the decoys that are to come between it and the one
 * before. Other parts take few. */
static int32_t rows_for_decoys(cave_sketch *sketch, const route *way, bool is_plank) {
    const unsigned gap = slot_set_size(&sketch->answer);
    if (!is_plank)
        return rng_between(sketch->random, 0, 1);
    int32_t decoys_left = 0;
    for (unsigned i = gap; i <= sketch->plan->planks; i++)
        decoys_left += sketch->numbering->decoys_in_gap[i];
    const int32_t share =
        way->spare_rows * sketch->numbering->decoys_in_gap[gap] / MAX(decoys_left, 1);
    return share > 0 ? rng_between(sketch->random, share, share + share / 2 + 1)
                     : rng_percent(sketch->random, 12);
}

static int32_t draw_spare_rows(cave_sketch *sketch, const route *way, bool is_plank) {
    const int32_t share = way->spare_rows / (int32_t)MAX(way->parts_left, 1);
    int32_t drawn;
    if (sketch->plan->base)
        drawn = rng_between(sketch->random, 0, 2 * share);
    else if (sketch->plan->style.hides_planks)
        drawn = rows_for_decoys(sketch, way, is_plank);
    else
        drawn = rng_between(sketch->random, share / 2, share + share / 2 + 1);
    return way->parts_left > 1 ? MIN(drawn, way->spare_rows) : way->spare_rows;
}

/* Takes `rows` and a share of the spare ones, and finds the stream in the last of them. */
static lvl_status descend(cave_sketch *sketch, route *way, int32_t rows, bool is_plank,
                          point *stream) {
    const int32_t spare = draw_spare_rows(sketch, way, is_plank);
    way->row += rows + spare;
    way->spare_rows -= spare;
    way->parts_left--;
    return sketch_find_stream(sketch, &sketch->answer, way->row, stream);
}

/* Sand spills off the nearer end of a run, so the run is mirrored if that is the wrong one. */
static cell_area turned(cell_area run, point stream, int32_t drift) {
    const int32_t to_left = stream.x - run.left;
    const int32_t to_right = run.right - stream.x;
    if ((to_left - to_right) * drift >= 0)
        return run;
    return (cell_area){stream.x - to_right, run.top, stream.x + to_left, run.bottom};
}

static void add_plank(cave_sketch *sketch, route *way, unsigned slot) {
    way->earlier = sketch->answer;
    slot_set_add(&sketch->answer, slot);
}

static int32_t columns_off_target(cell_area run, point stream, cell_area target) {
    const int32_t spill =
        stream.x - run.left <= run.right - stream.x ? run.left - 1 : run.right + 1;
    return MAX(target.left - spill, 0) + MAX(spill - target.right, 0);
}

/* The first run that has room, or with a target, the one that spills nearest to it. */
static cell_area choose_run(cave_sketch *sketch, const route *way, point stream, bool is_upright) {
    const bool aims = !area_is_empty(way->target);
    cell_area best = AREA_NOWHERE;
    for (unsigned i = 0;
         i < (aims ? TRIES_PER_AIMED_RUN : TRIES_PER_RUN) && (aims || area_is_empty(best)); i++) {
        const cell_area run =
            turned(sketch_random_run(sketch, stream, is_upright), stream, aims ? 0 : way->drift);
        if ((area_is_empty(best) || columns_off_target(run, stream, way->target) <
                                        columns_off_target(best, stream, way->target)) &&
            sketch_has_room(sketch, run, USUAL_AIR))
            best = run;
    }
    return best;
}

static lvl_status add_deflector(cave_sketch *sketch, route *way, bool is_plank, bool *fits) {
    point stream;
    TRY(descend(sketch, way, ROWS_OF_PLANK, is_plank, &stream));
    const bool is_upright = is_plank && sketch_draw_upright(sketch);
    const cell_area run = choose_run(sketch, way, stream, is_upright);
    *fits = !area_is_empty(run);
    if (*fits && is_plank)
        add_plank(sketch, way, sketch_add_slot(sketch, run));
    else if (*fits)
        sketch_add_ledge(sketch, run);
    return LVL_OK;
}

static bool is_reached(const cave_pour *pour, const rock_path *path) {
    for (uint32_t i = 0; i < rock_path_runs(path); i++) {
        const cell_area run = area_shared(rock_path_run(path, i), pour->grid.area);
        for (point at = {.y = run.top}; at.y <= run.bottom; at.y++)
            for (at.x = run.left; at.x <= run.right; at.x++)
                if (pour_has_passed(pour, at))
                    return true;
    }
    return false;
}

/* Fills one of the base's slots that the sand now reaches. */
static lvl_status fill_given_slot(cave_sketch *sketch, route *way, bool *fits) {
    cave_pour pour;
    const lvl_status status = pour_all(&pour, &sketch->level, &sketch->answer, sketch->work);
    unsigned chosen = 0;
    uint32_t seen = 0;
    for (unsigned slot = 0; slot < given_slots(sketch->plan) && status == LVL_OK; slot++)
        if (!slot_set_has(&sketch->answer, slot) && is_reached(&pour, &sketch->slots[slot]) &&
            rng_below(sketch->random, ++seen) == 0)
            chosen = slot;
    pour_free(&pour);
    *fits = seen > 0;
    way->parts_left--;
    if (*fits)
        add_plank(sketch, way, chosen);
    return status;
}

static lvl_status add_part(cave_sketch *sketch, route *way, bool is_plank, bool *fits) {
    const cave_plan *plan = sketch->plan;
    const bool is_full = sketch->level.task.slot_count == plan->slots;
    if (is_plank && given_slots(plan) > 0 &&
        (is_full || rng_below(sketch->random, plan->slots) < given_slots(plan)))
        return fill_given_slot(sketch, way, fits);
    return add_deflector(sketch, way, is_plank, fits);
}

static lvl_status build_cup(cave_sketch *sketch, route *way, bool *fits) {
    const point size = cup_draw_size(sketch, way->spare_rows, 2 * (int32_t)way->parts_left);
    way->spare_rows -= size.y - plan_heap_rows(sketch->plan);
    point stream;
    TRY(descend(sketch, way, ROWS_OF_CUP + size.y - 1, false, &stream));
    *fits = cup_build(sketch, size, stream);
    return LVL_OK;
}

static lvl_status add_cup(cave_sketch *sketch, route *way, bool has_planks, bool *fits) {
    const cave_plan *plan = sketch->plan;
    const size_t *given = given_cup(plan, way);
    if (!given)
        return way->finds_cup ? cup_find(sketch, has_planks ? &way->earlier : NULL, fits)
                              : build_cup(sketch, way, fits);
    sketch->goals[*given].min = plan->base->level->task.goals[*given].min;
    return LVL_OK;
}

/* In a base, each leg has rows of its own: those above a cup that it has, above a hollow that sand
 * does not yet fill, or above any place for a new cup. */
static lvl_status choose_rows(cave_sketch *sketch, route *way, unsigned planks) {
    const cave_plan *plan = sketch->plan;
    const size_t *given = given_cup(plan, way);
    way->finds_cup = !given && plan->base->hollow_count > 0 &&
                     (!plan->may_add_rock || rng_percent(sketch->random, 50));
    int32_t needed = ROWS_OF_PLANK * (int32_t)planks;
    int32_t last;
    if (given) {
        way->target = sketch->goals[*given].area;
        last = MIN(way->target.bottom, sketch->bounds.bottom);
    } else if (way->finds_cup) {
        TRY(cup_pick_hollow(sketch, &way->target));
        last = way->target.top;
    } else {
        needed += ROWS_OF_CUP + plan_heap_rows(plan) - 1;
        last = rng_between(sketch->random, MIN(way->row + needed, sketch->bounds.bottom),
                           sketch->bounds.bottom);
    }
    /* Grains that run out may never get that far, unless a plank higher up saves some. */
    if (way->finds_cup && sketch->level.grains != CAVE_ENDLESS)
        last = rng_between(sketch->random, MIN(sketch->bounds.top, last), last);
    const int32_t room = MAX(last - sketch->level.source.y - needed, 0);
    const int32_t most =
        rng_percent(sketch->random, NEAR_LEG_PERCENT) ? MIN(room, ROWS_OF_NEAR_LEG) : room;
    way->spare_rows = rng_between(sketch->random, most / 2, most);
    way->row = MAX(last - needed - way->spare_rows, sketch->level.source.y);
    way->parts_left = planks + 1;
    if (!rng_percent(sketch->random, AIMED_LEG_PERCENT))
        way->target = AREA_NOWHERE;
    return LVL_OK;
}

/* Among slots that were given, only all the goals together may tell the answer from the rest. */
static lvl_status check_leg(cave_sketch *sketch, const route *way, bool *fits) {
    if (given_slots(sketch->plan) == 0)
        return sketch_is_sound(sketch, fits);
    uint64_t amounts[MOST_GOALS];
    TRY(sketch_find_amounts(sketch, &sketch->answer, amounts));
    *fits = placement_is_met(&sketch->level.task, amounts, NULL);
    return *fits && way->cups_done == sketch->plan->cups ? shut_out_rivals(sketch, fits) : LVL_OK;
}

static lvl_status try_leg(cave_sketch *sketch, route *way, unsigned planks, bool *fits) {
    const bool has_ledge = sketch->plan->may_add_rock && way->spare_rows >= SPARE_ROWS_FOR_LEDGE &&
                           rng_percent(sketch->random, LEDGE_PERCENT);
    const unsigned ledge_at = has_ledge ? rng_below(sketch->random, planks + 1) : UINT32_MAX;
    way->parts_left += has_ledge;
    way->spare_rows -= has_ledge ? ROWS_OF_PLANK : 0;
    *fits = true;
    for (unsigned i = 0; i < planks + has_ledge && *fits; i++)
        TRY(add_part(sketch, way, i != ledge_at, fits));
    if (*fits)
        TRY(add_cup(sketch, way, planks > 0, fits));
    way->cups_done++;
    return *fits ? check_leg(sketch, way, fits) : LVL_OK;
}

static lvl_status add_leg(cave_sketch *sketch, route *way, unsigned planks, bool *fits) {
    const cave before = sketch->level;
    const slot_set answer = sketch->answer;
    const route from = *way;
    *fits = false;
    for (unsigned i = 0; i < (sketch->plan->base ? TRIES_PER_LEG_IN_BASE : TRIES_PER_LEG) && !*fits;
         i++) {
        sketch->level = before;
        sketch->answer = answer;
        *way = from;
        /* Turns that cancel out let fewer planks do, and a long leg seldom escapes them by chance.
         */
        way->drift = i % TRIES_PER_LEG < TRIES_PER_LEG / 2 ? 0 : (int32_t)(i % 2) * 2 - 1;
        if (sketch->plan->base)
            TRY(choose_rows(sketch, way, planks));
        TRY(try_leg(sketch, way, planks, fits));
    }
    return LVL_OK;
}

static lvl_status add_legs(cave_sketch *sketch, bool *planted) {
    const cave_plan *plan = sketch->plan;
    /* A cup with no plank before it fills by itself, so each gets one while there are any. A base
     * may have no two cups that need planks, and there only the first new one is sure of its own.
     */
    const unsigned sure_planks = plan->base ? plan->base->cup_count == 0 : plan->cups;
    unsigned planks_of_leg[MOST_CUPS] = {0};
    for (unsigned i = 0; i < plan->planks; i++)
        planks_of_leg[i < sure_planks ? i : rng_below(sketch->random, plan->cups)]++;
    rng_shuffle(sketch->random, planks_of_leg + 1, plan->cups - 1, sizeof *planks_of_leg);

    route way = {.row = sketch->level.source.y + ROWS_OF_CEILING - 1,
                 .spare_rows = MAX(plan->route_rows - plan_least_rows(plan), 0),
                 .parts_left = plan->planks + plan->cups,
                 .target = AREA_NOWHERE};
    *planted = true;
    for (unsigned leg = 0; leg < plan->cups && *planted; leg++)
        TRY(add_leg(sketch, &way, planks_of_leg[leg], planted));
    return LVL_OK;
}

/* A base with all its cups may be a puzzle already, whose answer chance would seldom find. */
static lvl_status adopt_answer(cave_sketch *sketch, bool *adopted) {
    const cave_base *base = sketch->plan->base;
    cave whole = *base->level;
    whole.task.place = sketch->plan->planks;
    whole.has_floor = sketch->plan->has_floor;
    whole.grains = sketch->level.grains;
    arena scratch = {0};
    search_result found = {0};
    const lvl_status status =
        cave_solve(&whole, &(search_request){2, 1, sketch->work, 1, &scratch}, &found);
    *adopted = status == LVL_OK && found.count == 1 &&
               found.solutions[0].size == whole.task.place && !cave_is_flooded(&whole);
    if (*adopted) {
        sketch->answer = placement_filled(&whole.task, &found.solutions[0]);
        sketch->level.has_floor = whole.has_floor;
        for (size_t i = 0; i < whole.task.goal_count; i++)
            sketch->goals[i] = whole.task.goals[i];
    }
    arena_free(&scratch);
    return status;
}

/* A round number, with a few grains to spare. */
static lvl_status choose_grains(cave_sketch *sketch) {
    cave_pour pour;
    const lvl_status status = pour_all(&pour, &sketch->level, &sketch->answer, sketch->work);
    /* A wrong route needs some more, if it is to wet a dry place and still fill the cups. */
    const uint64_t rounds =
        sketch->plan->style.dry_places_matter ? 3 + sketch->plan->style.margin / ROUND_GRAINS : 2;
    sketch->level.grains = (pour.resting / ROUND_GRAINS + rounds) * ROUND_GRAINS;
    pour_free(&pour);
    return status;
}

void limit_grains(cave_sketch *sketch) {
    const uint64_t share =
        (uint64_t)rng_between(sketch->random, LEAST_GRAINS_PERCENT, MOST_GRAINS_PERCENT);
    sketch->level.grains =
        (sketch->plan->base->resting * share / 100 / ROUND_GRAINS + 1) * ROUND_GRAINS;
}

static void find_last_rim(cave_sketch *sketch) {
    for (size_t i = 0; i < sketch->level.task.goal_count; i++) {
        const placement_goal *goal = &sketch->goals[i];
        if (goal->min > 0)
            sketch->last_rim =
                MAX(sketch->last_rim,
                    goal_is_everywhere(goal) ? sketch->bounds.bottom : goal->area.top);
    }
}

lvl_status plant_route(cave_sketch *sketch, bool *planted) {
    const cave_plan *plan = sketch->plan;
    *planted = false;
    if (given_slots(plan) >= plan->planks && plan->base->cup_count == plan->cups)
        TRY(adopt_answer(sketch, planted));
    if (*planted)
        TRY(shut_out_rivals(sketch, planted));
    else
        TRY(add_legs(sketch, planted));
    if (given_slots(plan) == 0)
        sketch->first_dry_place = sketch->level.task.goal_count;
    find_last_rim(sketch);
    return LVL_OK;
}

lvl_status lay_floor(cave_sketch *sketch, bool *sound) {
    if (sketch->level.grains == CAVE_ENDLESS)
        TRY(choose_grains(sketch));
    sketch->level.has_floor = true;
    return sketch_is_sound(sketch, sound);
}
