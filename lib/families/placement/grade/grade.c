/* A model of a player. They pour, try one more plank in each slot that the sand comes near, and go
 * on from whichever placement so far came nearest to the goal. */
#include "families/placement/grade/grade.h"

#include "base/table.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHORTFALL_OF_ONE_GOAL = 1000,
    ROUNDS_PER_PLANK = 12, /* then the player gives up */

    UNITS_PER_TRY = 10,

    WHOLE = 1000,

    /* In seconds: to read the level, to choose what to build on, to try a plank, and to weigh what
     * it changed. Each slot takes one to read. */
    EFFORT_TO_START = 3,
    EFFORT_OF_GOAL = 2,
    EFFORT_OF_ROUND = 3,
    EFFORT_OF_TRY = 2,
    EFFORT_OF_CHANGE = 2,
};

typedef struct play_record {
    bool won;
    slot_set nearest; /* the win, or else the nearest miss */
    uint64_t first_shortfall;
    uint64_t least_shortfall;
    unsigned rounds;    /* placements that were built on; at least one for each plank of the win */
    unsigned tries;     /* planks tried in those rounds */
    unsigned promising; /* tries that came nearer than what they built on */
    unsigned changing;  /* tries that moved any sand into or out of a goal */
} play_record;

typedef struct attempt {
    placement_trial trial;
    uint64_t shortfall;
    uint64_t name; /* from where its planks lie, so that ties fall alike in duplicates */
    unsigned planks;
} attempt;

typedef struct model_player {
    const placement_simulator *simulator;
    bool is_lucky;
    uint64_t slot_names[SLOT_LIMIT];
    placement_trial *batch;
    const attempt **open; /* those that have a plank to spare and have not been built on */
    size_t open_count;
    size_t open_capacity;
    const attempt *nearest;
    table tried;
    arena memory;
} model_player;

static uint64_t goal_shortfall(const placement_goal *goal, uint64_t amount) {
    if (goal_holds(goal, amount))
        return 0;
    /* A miss of any size weighs half. The rest grows with the miss. */
    const uint64_t half = SHORTFALL_OF_ONE_GOAL / 2;
    const uint64_t miss = amount < goal->min ? goal->min - amount : amount - goal->max;
    const uint64_t scale = amount < goal->min ? goal->min : saturating_add(amount, 4);
    return half + MIN(saturating_multiply(half, miss) / scale, half);
}

/* How far a trial is from winning. 0 only if it wins. */
static uint64_t shortfall_of(const placement *task, const placement_trial *trial) {
    if (trial->failed)
        return SHORTFALL_OF_ONE_GOAL * (task->goal_count + 1);
    uint64_t sum = 0;
    for (size_t i = 0; i < task->goal_count; i++)
        sum += goal_shortfall(&task->goals[i], trial->amounts[i]);
    return sum;
}

static bool is_nearer(const attempt *a, const attempt *b) {
    if (a->shortfall != b->shortfall)
        return a->shortfall < b->shortfall;
    if (a->trial.wide_by != b->trial.wide_by)
        return a->trial.wide_by < b->trial.wide_by;
    return a->planks != b->planks ? a->planks < b->planks : a->name < b->name;
}

static uint64_t name_of(const model_player *player, const slot_set *filled) {
    uint64_t name = 0;
    FOR_EACH_SLOT(slot, filled)
        name += player->slot_names[slot];
    return name;
}

static bool was_tried(const model_player *player, const slot_set *filled) {
    const uint64_t name = name_of(player, filled);
    size_t cursor = 0;
    for (const attempt *known; (known = table_next(&player->tried, name, &cursor));)
        if (slot_set_equals(&known->trial.filled, filled))
            return true;
    return false;
}

static lvl_status remember(model_player *player, const placement_trial *trial) {
    const placement *task = player->simulator->task;
    attempt *kept = ARENA_NEW(&player->memory, attempt);
    uint64_t *amounts =
        arena_copy(&player->memory, trial->amounts, task->goal_count, sizeof *amounts);
    const attempt **open =
        array_grow(player->open, &player->open_capacity, player->open_count + 1, sizeof(attempt *));
    if (open)
        player->open = open;
    if (!kept || !amounts || !open)
        return LVL_ERROR_MEMORY;
    *kept = (attempt){*trial, shortfall_of(task, trial), name_of(player, &trial->filled),
                      slot_set_size(&trial->filled)};
    kept->trial.amounts = amounts;
    if (kept->planks < placement_most_planks(task))
        open[player->open_count++] = kept;
    if (!player->nearest || is_nearer(kept, player->nearest))
        player->nearest = kept;
    return table_add(&player->tried, kept->name, kept);
}

static bool look_alike(const attempt *a, const attempt *b) {
    return a->shortfall == b->shortfall && a->trial.wide_by == b->trial.wide_by &&
           a->planks == b->planks;
}

/* The nearest open attempt, of those that look like `model` if that is given. NULL if none is. */
static const attempt *take_open(model_player *player, const attempt *model) {
    const attempt **best = NULL;
    for (size_t i = 0; i < player->open_count; i++) {
        const attempt **each = &player->open[i];
        if ((!model || look_alike(*each, model)) && (!best || is_nearer(*each, *best)))
            best = each;
    }
    if (!best)
        return NULL;
    const attempt *taken = *best;
    *best = player->open[--player->open_count];
    return taken;
}

static lvl_status play_round(model_player *player, const attempt *base, budget *work,
                             play_record *record) {
    const placement *task = player->simulator->task;
    TRY(budget_spend(work, 1 + (player->open_count + 1) / 4));
    size_t count = 0;
    for (unsigned slot = 0; slot < task->slot_count; slot++) {
        if (slot_set_has(&base->trial.filled, slot) || slot_set_has(&base->trial.idle, slot))
            continue;
        player->batch[count].filled = base->trial.filled;
        slot_set_add(&player->batch[count].filled, slot);
        count += !was_tried(player, &player->batch[count].filled);
    }
    TRY(placement_simulate(player->simulator, player->batch, count, work));
    TRY(budget_surcharge(work, player->open_count / 2 +
                                   count * (UNITS_PER_TRY + base->planks + task->goal_count)));
    record->rounds++;
    for (size_t i = 0; i < count; i++) {
        const placement_trial *trial = &player->batch[i];
        record->tries++;
        const uint64_t shortfall = shortfall_of(task, trial);
        record->promising += shortfall < base->shortfall ||
                             (shortfall == base->shortfall && trial->wide_by < base->trial.wide_by);
        record->changing += memcmp(trial->amounts, base->trial.amounts,
                                   task->goal_count * sizeof *trial->amounts) != 0;
        TRY(remember(player, trial));
    }
    return LVL_OK;
}

static lvl_status play_out(model_player *player, budget *work, play_record *record) {
    const placement *task = player->simulator->task;
    const cell_area slots = placement_slot_bounds(task);
    TRY(placement_slot_signatures(task, (point){slots.left, slots.top}, player->slot_names));
    player->batch = placement_trials_new(task, task->slot_count + 1, &player->memory);
    if (!player->batch)
        return LVL_ERROR_MEMORY;
    TRY(placement_simulate(player->simulator, player->batch, 1, work));
    TRY(remember(player, player->batch));
    record->first_shortfall = player->nearest->shortfall;
    const unsigned patience = ROUNDS_PER_PLANK * placement_most_planks(task);
    while (player->nearest->shortfall > 0 && player->open_count > 0 && record->rounds < patience) {
        const attempt *base = take_open(player, NULL);
        for (; base && record->rounds < patience;
             base = player->is_lucky ? NULL : take_open(player, base))
            TRY(play_round(player, base, work, record));
    }
    record->nearest = player->nearest->trial.filled;
    record->least_shortfall = player->nearest->shortfall;
    record->won = record->least_shortfall == 0;
    return LVL_OK;
}

/* A lucky player builds on just one of the placements that look equally good. The order of the
 * slots and goals plays no part, and nor does a shift. */
static lvl_status placement_play(const placement_simulator *simulator, bool is_lucky, budget *work,
                                 play_record *record) {
    model_player player = {.simulator = simulator, .is_lucky = is_lucky};
    *record = (play_record){0};
    const lvl_status status = play_out(&player, work, record);
    free(player.open);
    table_free(&player.tried);
    arena_free(&player.memory);
    return status;
}

/* A player's game ends in one of three ways, and each has its band of grades: they win with no
 * dead end, they win after some, or they give up. The bands move with the number of planks, so that
 * a grade ranks a level among its own kind. */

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

static uint64_t effort_of(const placement *task, const play_record *record) {
    const uint64_t effort = EFFORT_TO_START + task->slot_count + EFFORT_OF_GOAL * task->goal_count +
                            (uint64_t)EFFORT_OF_ROUND * record->rounds +
                            (uint64_t)EFFORT_OF_TRY * record->tries +
                            (uint64_t)EFFORT_OF_CHANGE * record->changing;
    /* A player who gives up has up to as much again to do, by how far off the goal stayed. */
    return record->won ? effort
                       : effort + effort * record->least_shortfall / record->first_shortfall;
}

lvl_status placement_grade(const placement_simulator *simulator, const grade_scale *scale,
                           budget *work, grading *found) {
    play_record record;
    TRY(placement_play(simulator, scale->is_lucky, work, &record));
    *found = (grading){.grade = grade_of(simulator->task, scale, &record),
                       .effort = effort_of(simulator->task, &record)};
    return LVL_OK;
}
