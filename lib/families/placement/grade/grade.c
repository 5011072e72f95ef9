/* A player's game ends in one of three ways, and each has its band of grades: they win with no
 * dead end, they win after some, or they give up. The bands move with the number of planks, so that
 * a grade ranks a level among its own kind. */
#include "families/placement/grade/grade.h"
#include "families/placement/grade/player.h"

enum {
    WHOLE = 1000,
};

const grade_scale placement_first_scale = {
    .is_lucky = true,
    .ends = {{100, 100}, {86, 100}, {50, 98}, {25, 65}, {20, 55}, {10, 35}},
    .faint_lure = 900,
    .strong_lure = 2900,
    .little_left = 150,
    .much_left = 750,
    .lure_eighths = 1,
};

/* How far `value` is on the way from `low` to `high`, out of WHOLE. */
static unsigned share_between(uint64_t value, uint64_t low, uint64_t high) {
    return (unsigned)(WHOLE * (CLAMP(value, low, high) - low) / MAX(high - low, 1));
}

/* In sixteenths, and straight between powers of two. `value` is not 0. */
static unsigned logarithm(uint64_t value) {
    const unsigned whole = highest_bit(value);
    return 16 * whole + (unsigned)((value << 4 >> whole) & 15);
}

/* How much the planks tried give to think about: those that change a goal's sand, and above all
 * those that seem to help. */
static unsigned lure_share(const placement *task, const grade_scale *scale,
                           const play_record *record) {
    const uint64_t lure = (uint64_t)WHOLE * (record->changing + 2 * record->promising) *
                          placement_most_planks(task) / (record->rounds * task->slot_count);
    return share_between(lure, scale->faint_lure, scale->strong_lure);
}

static unsigned dead_end_share(const placement *task, unsigned dead_ends) {
    const unsigned planks = placement_most_planks(task);
    const uint64_t most_rounds = MIN(placement_count_subsets(task->slot_count, planks - 1),
                                     (uint64_t)ROUNDS_PER_PLANK * planks);
    return share_between(logarithm(dead_ends), 0, logarithm(most_rounds / 2 + 1));
}

/* From above `low` up to `high`. */
static unsigned grade_within(const grade_scale *scale, unsigned low, unsigned high, unsigned share,
                             unsigned lure) {
    const unsigned eighths = (8 - scale->lure_eighths) * share + scale->lure_eighths * lure;
    return MIN(low + 1 + (high - low) * eighths / (8 * WHOLE), high);
}

static unsigned grade_of(const placement *task, const grade_scale *scale,
                         const play_record *record) {
    if (record->rounds == 0)
        return 1;
    const band_ends ends = scale->ends[MIN(placement_most_planks(task), PLANKS_ON_A_SCALE) - 1];
    const unsigned lure = lure_share(task, scale, record);
    if (!record->won) {
        /* With few lures there was also little to go by. */
        const uint64_t left = WHOLE * record->least_shortfall / record->first_shortfall;
        return grade_within(scale, ends.roundabout, 100,
                            share_between(left, scale->little_left, scale->much_left),
                            WHOLE - lure);
    }
    const unsigned dead_ends = record->rounds - slot_set_size(&record->nearest);
    if (dead_ends == 0)
        return grade_within(scale, 0, ends.direct, lure, lure);
    return grade_within(scale, ends.direct, ends.roundabout, dead_end_share(task, dead_ends), lure);
}

lvl_status placement_grade(const placement_simulator *simulator, const grade_scale *scale,
                           budget *work, unsigned *grade) {
    play_record record;
    TRY(placement_play(simulator, scale->is_lucky, work, &record));
    *grade = grade_of(simulator->task, scale, &record);
    return LVL_OK;
}
