#include "families/cave/generator/decoys.h"

#include "families/cave/generator/looks.h"
#include "families/cave/generator/spots.h"

enum {
    SPOTS_COMPARED = 40,
    SPOTS_TRIED = 8, /* the best of those */
    ROUNDS_OF_SPOTS = 10,
    UNITS_PER_SCORE = 30,
};

typedef struct scored_spot {
    spot place;
    int32_t score;
} scored_spot;

static lvl_status try_spot(cave_sketch *sketch, const spot *place, bool *added) {
    if (place->found)
        TRY(sketch_admits_slot(sketch, place->run, added));
    if (*added)
        sketch->witnesses[sketch_add_slot(sketch, place->run)] = place->planks;
    return LVL_OK;
}

/* Best first. Those that are not found come last. */
static lvl_status rank_spots(cave_sketch *sketch, const look_needs *needs, unsigned attempt,
                             scored_spot ranked[SPOTS_COMPARED]) {
    for (size_t i = 0; i < SPOTS_COMPARED; i++) {
        scored_spot next = {.score = INT32_MIN};
        TRY(find_spot(sketch, attempt, sketch_draw_upright(sketch), &next.place));
        TRY(budget_surcharge(sketch->work, UNITS_PER_SCORE + sketch->level.rock_count));
        if (next.place.found)
            next.score = looks_score(needs, next.place.run);
        size_t rank = i;
        for (; rank > 0 && ranked[rank - 1].score < next.score; rank--)
            ranked[rank] = ranked[rank - 1];
        ranked[rank] = next;
    }
    return LVL_OK;
}

static lvl_status add_look_alike(cave_sketch *sketch, bool *added) {
    look_needs needs;
    looks_find_needs(sketch, &needs);
    for (unsigned round = 1; round <= ROUNDS_OF_SPOTS && !*added; round++) {
        scored_spot ranked[SPOTS_COMPARED];
        TRY(rank_spots(sketch, &needs, (round - 1) * SPOTS_COMPARED, ranked));
        for (size_t i = 0; i < MIN(round * SPOTS_TRIED, SPOTS_COMPARED) && !*added; i++)
            TRY(try_spot(sketch, &ranked[i].place, added));
    }
    return LVL_OK;
}

lvl_status add_decoy(cave_sketch *sketch, bool *added) {
    *added = false;
    if (sketch->plan->style.hides_planks)
        return add_look_alike(sketch, added);
    for (unsigned attempt = 0; attempt < WAYS_PER_PART && !*added; attempt++) {
        spot place;
        TRY(find_spot(sketch, attempt, sketch_draw_upright(sketch), &place));
        TRY(try_spot(sketch, &place, added));
    }
    return LVL_OK;
}

static bool is_witness(const cave_sketch *sketch, unsigned slot) {
    for (unsigned other = sketch->first_decoy; other < sketch->level.task.slot_count; other++)
        if (slot_set_has(&sketch->witnesses[other], slot))
            return true;
    return false;
}

/* Witnesses never run in a circle, so some decoy is none. The last slot takes its number. */
void remove_decoy(cave_sketch *sketch) {
    const unsigned first = sketch->first_decoy;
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
