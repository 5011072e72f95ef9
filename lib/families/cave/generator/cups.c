#include "families/cave/generator/cups.h"

enum {
    GRAINS_FOR_FULL_SIZE = 14, /* for each plank and cup */
    NARROWEST_FOR_FULL_SIZE = 15,
    NARROWEST_BOWL = 4,
    GRAINS_PER_SPARE_GRAIN = 8,
};

point cup_draw_size(cave_sketch *sketch, int32_t spare_rows, int32_t needed) {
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

bool cup_build(cave_sketch *sketch, point size, point stream) {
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

lvl_status cup_pick_hollow(cave_sketch *sketch, cell_area *area) {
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

lvl_status cup_find(cave_sketch *sketch, const slot_set *earlier, bool *found) {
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
