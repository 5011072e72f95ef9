#include "families/cave/generator/parts.h"

enum {
    CELLS_PER_LEDGE = 220,
    TRIES_PER_LEDGE = 8,
    RIVALS_PER_DRY_PLACE = 250,
    RIVAL_DECOY_PERCENT = 85,
    LONGEST_REACH =
        5, /* of a ledge or a dry place, each way from its middle, beyond a heap's least */
};

/* Whether the planks that each dry place was put there for still wet it. Where dry places must
 * matter, those planks also meet every other goal. */
static lvl_status dry_places_tempt(cave_sketch *sketch, bool *tempt) {
    const placement *task = &sketch->level.task;
    for (size_t i = sketch->first_dry_place; i < task->goal_count && *tempt; i++) {
        uint64_t amounts[MOST_GOALS];
        TRY(sketch_find_amounts(sketch, &sketch->wetting[i], amounts));
        *tempt = amounts[i] > 0 && (!sketch->plan->style.dry_places_matter ||
                                    placement_miss(task, amounts) == amounts[i]);
    }
    return LVL_OK;
}

/* Goes back to `before` if the rock added since has spoilt anything. */
static lvl_status keep_if_sound(cave_sketch *sketch, const cave *before, bool *kept) {
    TRY(sketch_is_sound(sketch, kept));
    TRY(dry_places_tempt(sketch, kept));
    if (!*kept)
        sketch->level = *before;
    return LVL_OK;
}

/* On a new ledge, wherever a careless player would send the sand. */
static lvl_status try_any_ledge(cave_sketch *sketch, unsigned attempt, bool *added) {
    const cave before = sketch->level;
    spot place;
    TRY(find_spot(sketch, attempt, false, &place));
    const cell_area top = area_from(place.run, (point){0, 1});
    if (!place.found || !sketch_has_room(sketch, top, USUAL_AIR))
        return LVL_OK;
    sketch->wetting[before.task.goal_count] = place.planks;
    sketch_add_ledge(sketch, place.run);
    sketch_add_goal(sketch, top, 0, 0);
    return keep_if_sound(sketch, &before, added);
}

/* A dry place matters if a *rival*, a placement that fills the cups, wets it. So a rival is made
 * first: it leaves out a plank of the answer, takes another way, and comes back to the answer's. */

static unsigned random_member(const slot_set *slots, rng *random) {
    unsigned slot = slot_set_next(slots, 0);
    for (uint32_t skipped = rng_below(random, slot_set_size(slots)); skipped > 0; skipped--)
        slot = slot_set_next(slots, slot + 1);
    return slot;
}

/* Swaps a plank of the rival for one in a new slot, or for none. `row` is where it leaves the way.
 */
static lvl_status stray(cave_sketch *sketch, slot_set *rival, int32_t *row) {
    const unsigned dropped = random_member(rival, sketch->random);
    slot_set_remove(rival, dropped);
    *row = rock_path_bounds(&sketch->slots[dropped]).top;
    if (sketch->level.task.slot_count == sketch->plan->slots ||
        !rng_percent(sketch->random, RIVAL_DECOY_PERCENT))
        return LVL_OK;
    const int32_t reach = MAX(sketch->plan->height / 5, 3);
    point stream;
    TRY(sketch_find_stream(sketch, rival, *row + rng_between(sketch->random, -reach, reach),
                           &stream));
    const bool is_upright = sketch_draw_upright(sketch);
    const cell_area run = sketch_random_run(sketch, stream, is_upright);
    if (sketch_has_room(sketch, run, USUAL_AIR)) {
        slot_set_add(rival, sketch_add_slot(sketch, run));
        *row = MAX(*row, run.bottom);
    }
    return LVL_OK;
}

/* A ledge under the rival's stream that spills it back beside the answer's. */
static lvl_status lead_back(cave_sketch *sketch, const slot_set *rival, int32_t row) {
    const int32_t heap = plan_heap_rows(sketch->plan);
    const int32_t y = row + heap + rng_between(sketch->random, 2, 6);
    point astray;
    point home;
    TRY(sketch_find_stream(sketch, rival, y, &astray));
    TRY(sketch_find_stream(sketch, &sketch->answer, y, &home));
    const int32_t side = home.x < astray.x ? -1 : 1;
    const int32_t gap = (home.x - astray.x) * side - 1;
    const int32_t near = MIN(gap - rng_between(sketch->random, 0, 1), heap + LONGEST_REACH - 2);
    const int32_t far = near + (side > 0) + rng_between(sketch->random, 0, 1);
    const cell_area run =
        area_between((point){astray.x + side * near, y}, (point){astray.x - side * far, y});
    /* Like a cup, it may run into other rock. */
    const cell_area with_heap = {run.left, y - heap, run.right, y};
    if (near >= heap - 1 && astray.y == y && sketch_is_clear(sketch, with_heap, USUAL_AIR))
        sketch_add_ledge(sketch, run);
    return LVL_OK;
}

typedef struct two_pours {
    cave_pour answer;
    cave_pour rival;
} two_pours;

static bool is_rock(const two_pours *pours, point cell) {
    const cave_pour *pour = &pours->answer;
    return grid_has(&pour->grid, pour->solid, cell) && !grid_has(&pour->grid, pour->sand, cell);
}

/* Not even the answer's stream may cross a dry place, since it would seem to wet it. */
static bool stays_dry(const two_pours *pours, cell_area row) {
    for (point at = {row.left, row.top}; at.x <= row.right; at.x++)
        if (is_rock(pours, at) || pour_has_passed(&pours->answer, at))
            return false;
    return true;
}

static bool is_dry_ground(const two_pours *pours, point cell) {
    return is_rock(pours, (point){cell.x, cell.y + 1}) &&
           stays_dry(pours, area_between(cell, cell));
}

/* A random cell on rock where only the rival leaves sand. */
static bool pick_wet_ground(const two_pours *pours, rng *random, point *chosen) {
    const cave_grid *grid = &pours->rival.grid;
    uint32_t seen = 0;
    for (uint32_t word = 0; word < grid->row_words * grid_last_row(grid); word++) {
        for (uint64_t bits = pours->rival.sand[word] & ~pours->answer.sand[word]; bits;
             bits &= bits - 1) {
            const point cell =
                grid_cell(grid, word * WORD_BITS + lowest_bit(bits), word / grid->row_words);
            if (is_dry_ground(pours, cell) && rng_below(random, ++seen) == 0)
                *chosen = cell;
        }
    }
    return seen > 0;
}

/* The stretch of rock around `cell`, and the air above it as high as a heap. */
static cell_area ground_around(const two_pours *pours, point cell, int32_t heap) {
    cell_area area = area_between(cell, cell);
    const int32_t reach = heap + LONGEST_REACH;
    while (cell.x - area.left < reach && is_dry_ground(pours, (point){area.left - 1, cell.y}))
        area.left--;
    while (area.right - cell.x < reach && is_dry_ground(pours, (point){area.right + 1, cell.y}))
        area.right++;
    while (area_height(area) < heap &&
           stays_dry(pours, (cell_area){area.left, area.top - 1, area.right, area.top - 1}))
        area.top--;
    return area;
}

static lvl_status find_wet_area(cave_sketch *sketch, const slot_set *rival, cell_area *area,
                                bool *found) {
    two_pours pours = {0};
    point cell = {0};
    uint64_t amount = 0;
    lvl_status status = pour_all(&pours.answer, &sketch->level, &sketch->answer, sketch->work);
    if (status == LVL_OK)
        status = pour_all(&pours.rival, &sketch->level, rival, sketch->work);
    if (status == LVL_OK && pick_wet_ground(&pours, sketch->random, &cell)) {
        *area = ground_around(&pours, cell, plan_heap_rows(sketch->plan));
        status = grid_count(&pours.rival.grid, pours.rival.sand, *area, sketch->work, &amount);
    }
    pour_free(&pours.answer);
    pour_free(&pours.rival);
    *found =
        amount >= sketch->plan->style.margin &&
        sketch_is_clear(sketch, area_around(*area, area_from(*area, (point){0, -1})), USUAL_AIR);
    return status;
}

static lvl_status try_rival(cave_sketch *sketch, bool *added) {
    const cave before = sketch->level;
    slot_set rival = sketch->answer;
    int32_t row;
    TRY(stray(sketch, &rival, &row));
    if (slot_set_size(&rival) > 1 && rng_percent(sketch->random, 25))
        TRY(stray(sketch, &rival, &row));
    if (sketch->plan->may_add_rock && rng_percent(sketch->random, 75))
        TRY(lead_back(sketch, &rival, row));
    uint64_t amounts[MOST_GOALS];
    cell_area area = AREA_NOWHERE;
    TRY(sketch_find_amounts(sketch, &rival, amounts));
    if (placement_is_met(&sketch->level.task, amounts, NULL))
        TRY(find_wet_area(sketch, &rival, &area, added));
    if (!*added) {
        sketch->level = before;
        return LVL_OK;
    }
    sketch->wetting[before.task.goal_count] = rival;
    sketch_add_goal(sketch, area, 0, 0);
    return keep_if_sound(sketch, &before, added);
}

lvl_status shut_out_rivals(cave_sketch *sketch, bool *sound) {
    const placement *task = &sketch->level.task;
    sketch->first_dry_place = task->goal_count;
    bool has_rival = true;
    for (unsigned i = 0; i < sketch->plan->most_dry_places && has_rival; i++) {
        slot_set *rival = &sketch->wetting[task->goal_count];
        cell_area area = AREA_NOWHERE;
        TRY(sketch_find_rival(sketch, rival, &has_rival));
        if (has_rival)
            TRY(find_wet_area(sketch, rival, &area, &has_rival));
        if (has_rival)
            sketch_add_goal(sketch, area, 0, 0);
    }
    TRY(sketch_is_sound(sketch, sound));
    return dry_places_tempt(sketch, sound);
}

lvl_status add_dry_place(cave_sketch *sketch, bool *added) {
    const cave_plan *plan = sketch->plan;
    const bool needs_rival = plan->style.dry_places_matter || !plan->may_add_rock;
    *added = false;
    for (unsigned i = 0; i < (needs_rival ? RIVALS_PER_DRY_PLACE : WAYS_APART) && !*added; i++)
        TRY(needs_rival ? try_rival(sketch, added) : try_any_ledge(sketch, i, added));
    return LVL_OK;
}

lvl_status add_ledges(cave_sketch *sketch) {
    const cave_plan *plan = sketch->plan;
    const int32_t cells = plan->width * plan->height;
    const bool is_crowded = cells < (int32_t)plan->slots * 16;
    int32_t wanted = is_crowded ? 0 : MIN(cells / CELLS_PER_LEDGE, MOST_LEDGES - MOST_CUPS);
    for (int32_t tries = wanted * TRIES_PER_LEDGE; tries > 0 && wanted > 0; tries--) {
        const cave before = sketch->level;
        const int32_t y = rng_between(sketch->random, plan->height / 4, plan->height - 1);
        const int32_t x = before.source.x + rng_between(sketch->random, -y, y);
        const cell_area run = sketch_random_run(sketch, (point){x, y}, false);
        if (!sketch_has_room(sketch, run, (point){1, 2}))
            continue;
        bool kept;
        sketch_add_ledge(sketch, run);
        TRY(keep_if_sound(sketch, &before, &kept));
        wanted -= kept;
    }
    return LVL_OK;
}
