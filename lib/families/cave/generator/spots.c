#include "families/cave/generator/spots.h"

enum {
    CELLS_PER_WAY = 6,
};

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
                              bool is_upright, spot *place) {
    /* What lies below the rim of the last cup tempts nobody. */
    const int32_t last_row =
        attempt < WAYS_THAT_TEMPT ? sketch->last_rim - 1 : sketch->bounds.bottom;
    const point air = sketch->plan->style.hides_planks
                          ? USUAL_AIR
                          : (point){attempt < WAYS_APART, attempt < WAYS_WITH_AIR};
    for (unsigned i = 0; i < CELLS_PER_WAY && !place->found; i++) {
        point stream;
        const int32_t row = rng_between(sketch->random, sketch->bounds.top, last_row);
        if (!pour_stream_at(pour, row, &stream))
            continue;
        place->run = sketch_random_run(sketch, stream, is_upright);
        if (attempt >= WAYS_AT_FULL_LENGTH)
            place->run = area_shared(place->run, area_grown(area_between(stream, stream), 1));
        place->found = sketch_has_room(sketch, place->run, air);
    }
}

/* Places planks as a careless player would, each in the stream below the last. */
lvl_status find_spot(cave_sketch *sketch, unsigned attempt, bool is_upright, spot *place) {
    const bool is_crowded = attempt >= WAYS_THAT_TEMPT;
    unsigned planks_left = rng_below(sketch->random, sketch->plan->planks + is_crowded);
    *place = (spot){0};
    for (int32_t row = sketch->level.source.y;; planks_left--) {
        cave_pour pour;
        unsigned slot = SLOT_LIMIT;
        const lvl_status status = pour_all(&pour, &sketch->level, &place->planks, sketch->work);
        if (status == LVL_OK && planks_left > 0)
            slot = slot_in_stream(sketch, &pour, row);
        if (status == LVL_OK && slot == SLOT_LIMIT)
            look_along_stream(sketch, &pour, attempt, is_upright, place);
        pour_free(&pour);
        if (slot == SLOT_LIMIT)
            return status;
        slot_set_add(&place->planks, slot);
        row = rock_path_run(&sketch->slots[slot], 0).top;
    }
}
