#include "families/cave/generator/decoys.h"

enum {
    /* The longer that a part finds no room, the less is asked of its place. */
    WAYS_WITH_AIR = 80,
    WAYS_THAT_TEMPT = 140,
    WAYS_AT_FULL_LENGTH = 200,
    WAYS_APART = 300,
    WAYS_PER_PART = 600,
    CELLS_PER_WAY = 6,
    CELLS_PER_LEDGE = 220,
    TRIES_PER_LEDGE = 8,
};

/* A cell of the stream under some planks, and a run through it that has room. */
typedef struct spot {
    slot_set planks;
    cell_area run;
    bool found;
} spot;

/* A random slot below `row` that the stream runs through, or SLOT_LIMIT. */
static unsigned slot_in_stream(cave_sketch *sketch, const cave_pour *pour, int32_t row) {
    unsigned chosen = SLOT_LIMIT;
    uint32_t seen = 0;
    for (unsigned slot = 0; slot < sketch->level.task.slot_count; slot++) {
        const cell_area run = rock_path_run(&sketch->slots[slot], 0);
        point stream;
        if (run.top > row && pour_stream_at(pour, run.top, &stream) && area_holds(run, stream) &&
            rng_below(sketch->random, ++seen) == 0)
            chosen = slot;
    }
    return chosen;
}

static void look_along_stream(cave_sketch *sketch, const cave_pour *pour, unsigned attempt,
                              spot *place) {
    /* What lies below the rim of the last cup tempts nobody. */
    const int32_t last_row = attempt < WAYS_THAT_TEMPT
                                 ? sketch->goals[sketch->plan->cups - 1].area.top - 1
                                 : sketch->level.lowest_row;
    const point air = {attempt < WAYS_APART, attempt < WAYS_WITH_AIR};
    for (unsigned i = 0; i < CELLS_PER_WAY && !place->found; i++) {
        point stream;
        const int32_t row = rng_between(sketch->random, 2, last_row);
        if (!pour_stream_at(pour, row, &stream))
            continue;
        place->run = sketch_random_run(sketch, stream);
        if (attempt >= WAYS_AT_FULL_LENGTH)
            place->run = area_shared(place->run, area_grown(area_between(stream, stream), 1));
        place->found = sketch_has_room(sketch, place->run, air);
    }
}

/* Places planks as a careless player would, each in the stream below the last. */
static lvl_status find_spot(cave_sketch *sketch, unsigned attempt, spot *place) {
    const bool is_crowded = attempt >= WAYS_THAT_TEMPT;
    unsigned planks_left = rng_below(sketch->random, sketch->plan->planks + is_crowded);
    *place = (spot){0};
    for (int32_t row = 0;; planks_left--) {
        cave_pour pour;
        unsigned slot = SLOT_LIMIT;
        const lvl_status status = pour_all(&pour, &sketch->level, &place->planks, sketch->work);
        if (status == LVL_OK && planks_left > 0)
            slot = slot_in_stream(sketch, &pour, row);
        if (status == LVL_OK && slot == SLOT_LIMIT)
            look_along_stream(sketch, &pour, attempt, place);
        pour_free(&pour);
        if (slot == SLOT_LIMIT)
            return status;
        slot_set_add(&place->planks, slot);
        row = sketch->slot_ends[slot][0].y;
    }
}

/* Whether sand comes to rest in every dry place under the planks that it was put there for. */
static lvl_status dry_places_tempt(cave_sketch *sketch, bool *tempt) {
    arena scratch = {0};
    lvl_status status = LVL_OK;
    for (size_t i = sketch->plan->cups; i < sketch->level.task.goal_count && *tempt; i++) {
        cave_pour pour;
        const uint64_t *amounts;
        status = pour_all(&pour, &sketch->level, &sketch->wetting[i], sketch->work);
        if (status == LVL_OK)
            status = pour_amounts(&pour, &scratch, &amounts, sketch->work);
        *tempt = status == LVL_OK && amounts[i] > 0;
        pour_free(&pour);
    }
    arena_free(&scratch);
    return status;
}

/* Goes back to `before` if the rock added since has spoilt anything. */
static lvl_status keep_if_sound(cave_sketch *sketch, const cave *before, bool *kept) {
    TRY(sketch_is_sound(sketch, kept));
    TRY(dry_places_tempt(sketch, kept));
    if (!*kept)
        sketch->level = *before;
    return LVL_OK;
}

lvl_status add_dry_place(cave_sketch *sketch, bool *added) {
    const cave before = sketch->level;
    *added = false;
    for (unsigned attempt = 0; attempt < WAYS_APART && !*added; attempt++) {
        spot place;
        TRY(find_spot(sketch, attempt, &place));
        const cell_area top = area_from(place.run, (point){0, 1});
        if (!place.found || !sketch_has_room(sketch, top, USUAL_AIR))
            continue;
        sketch->wetting[before.task.goal_count] = place.planks;
        sketch_add_ledge(sketch, place.run);
        sketch_add_goal(sketch, top, 0, 0);
        TRY(keep_if_sound(sketch, &before, added));
    }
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
        const cell_area run = sketch_random_run(sketch, (point){x, y});
        if (!sketch_has_room(sketch, run, (point){1, 2}))
            continue;
        bool kept;
        sketch_add_ledge(sketch, run);
        TRY(keep_if_sound(sketch, &before, &kept));
        wanted -= kept;
    }
    return LVL_OK;
}

lvl_status add_decoy(cave_sketch *sketch, bool *added) {
    *added = false;
    for (unsigned attempt = 0; attempt < WAYS_PER_PART && !*added; attempt++) {
        spot place;
        TRY(find_spot(sketch, attempt, &place));
        if (place.found)
            TRY(sketch_admits_slot(sketch, place.run, added));
        if (*added) {
            sketch_add_slot(sketch, place.run);
            sketch->witnesses[sketch->level.task.slot_count - 1] = place.planks;
        }
    }
    return LVL_OK;
}

static bool is_witness(const cave_sketch *sketch, unsigned slot) {
    for (unsigned other = 0; other < sketch->level.task.slot_count; other++)
        if (slot_set_has(&sketch->witnesses[other], slot))
            return true;
    return false;
}

/* Witnesses never run in a circle, so some decoy is none. The last slot takes its number. */
void remove_decoy(cave_sketch *sketch) {
    const unsigned first = sketch->plan->planks;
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
