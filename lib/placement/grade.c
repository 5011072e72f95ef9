/* The grade weighs two things in a player's story: the dead ends that they went down, and how many
 * of the planks that they tried gave them something to think about. Both are shares of what a level
 * with that many slots and planks could ask, so a grade ranks a level among its own kind. */
#include "placement/reasoning.h"
#include "placement/tinkering.h"

enum {
    WHOLE = 1000,
    GIVING_UP = 800, /* of the whole for dead ends; the rest is by how far off the player stayed */
    DEAD_END_WEIGHT = 700,
};

/* In sixteenths, and straight between powers of two. `value` is not 0. */
static unsigned logarithm(uint64_t value) {
    const unsigned whole = highest_bit(value);
    return 16 * whole + (unsigned)((value << 4 >> whole) & 15);
}

static unsigned dead_end_share(const placement *task, const tinkering *story) {
    if (!story->won)
        return GIVING_UP +
               (unsigned)((WHOLE - GIVING_UP) * story->least_shortfall / story->first_shortfall);
    const unsigned planks = placement_most_planks(task);
    const unsigned dead_ends = story->rounds - slot_set_size(&story->nearest);
    const uint64_t most_rounds = MIN(placement_count_subsets(task->slot_count, planks - 1),
                                     (uint64_t)ROUNDS_PER_PLANK * planks);
    return GIVING_UP * logarithm(dead_ends + 1) / MAX(logarithm(most_rounds), 1);
}

static unsigned distraction_share(const placement *task, const tinkering *story) {
    const unsigned planks = story->won ? slot_set_size(&story->nearest) : 0;
    const unsigned seen = story->tries + story->changing + 2 * story->promising;
    const unsigned needed = MIN(4 * planks, seen);
    return MIN(WHOLE * (seen - needed) / (2 * story->rounds * task->slot_count), WHOLE);
}

lvl_status placement_grade(const placement_simulator *simulator, budget *work, unsigned *grade) {
    tinkering story;
    TRY(placement_tinker(simulator, work, &story));
    *grade = 1;
    if (story.rounds == 0)
        return LVL_OK;
    const placement *task = simulator->task;
    /* With one plank there are no dead ends to go down. */
    const unsigned weight = placement_most_planks(task) > 1 ? DEAD_END_WEIGHT : 0;
    const unsigned share =
        weight * dead_end_share(task, &story) + (WHOLE - weight) * distraction_share(task, &story);
    *grade += 99 * share / (WHOLE * WHOLE);
    return LVL_OK;
}
