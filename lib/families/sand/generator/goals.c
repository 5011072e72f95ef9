#include "families/sand/generator/goals.h"

#include "base/invariant.h"
#include "families/sand/grade/grade.h"

#include <limits.h>

enum {
    WHOLE = 1 << 16, /* a share of a cup's amount */
    PREFER_BINS_PERCENT = 70,

    /* What makes a goal play well. */
    QUALITY_OF_MARGIN = 400,
    AMPLE_MARGIN = WHOLE / 2,
    QUALITY_OF_BINS = 500,
    QUALITY_OF_FULL_CUPS = 300,
    AMPLE_AMOUNT = 8,
    QUALITY_OF_EMPTY_CUPS = 200,
    QUALITY_OF_WET_START = 100,
    QUALITY_OF_NEEDED_DRY = 150,
    QUALITY_OF_BRIMFUL_CUP = -150,
    QUALITY_OF_STRAY_GRAINS = -700,
    FEWEST_GRAINS_THAT_TELL = 3,

    QUARTERS = 4,
    HALFWAY = 2,
};

static bool overlaps_chosen(const outcome_table *table, const goal_choice *choice, unsigned area) {
    for (unsigned i = 0; i < table->first_bin; i++)
        if (!area_equals(table->areas[i], AREA_EVERYWHERE) &&
            areas_overlap(table->areas[area], table->areas[i]))
            return true;
    for (unsigned i = 0; i < choice->count; i++)
        if (areas_overlap(table->areas[area], table->areas[choice->areas[i]]))
            return true;
    return false;
}

/* Adds an area that the winner so far wets, or one that it leaves dry though another placement does
 * not. */
static bool add_area(const outcome_table *table, bool wet, bool prefer_bins, rng *random,
                     goal_choice *choice) {
    unsigned fitting[AREA_LIMIT];
    unsigned count = 0;
    for (unsigned area = table->first_bin; area < table->area_count; area++) {
        if (area == table->first_open && prefer_bins && count > 0)
            break;
        if ((choice->winner->amounts[area] > 0) == wet && (table->ever_wet >> area & 1) &&
            !overlaps_chosen(table, choice, area))
            fitting[count++] = area;
    }
    if (count > 0)
        choice->areas[choice->count++] = fitting[rng_below(random, count)];
    return count > 0;
}

/* And meets the goals of the base. */
static bool keeps_dry(const goal_choice *choice, const outcome *row) {
    for (unsigned i = choice->cups; i < choice->count; i++)
        if (row->amounts[choice->areas[i]] > 0)
            return false;
    return !row->failed && !row->misses_given_goal;
}

/* The largest share by which one of the row's cups falls short of the winner's. */
static unsigned shortfall(const goal_choice *choice, const outcome *row) {
    unsigned largest = 0;
    for (unsigned i = 0; i < choice->cups; i++) {
        const unsigned won = choice->winner->amounts[choice->areas[i]];
        const unsigned amount = row->amounts[choice->areas[i]];
        if (amount < won)
            largest = MAX(largest, (won - amount) * WHOLE / won);
    }
    return largest;
}

/* Moves on to each placement that does at least as well in every cup, so that none is left that
 * does better. */
static void climb(const outcome_table *table, goal_choice *choice) {
    for (const outcome *row = table->rows; row < table->rows + table->row_count; row++)
        if (keeps_dry(choice, row) && shortfall(choice, row) == 0)
            choice->winner = row;
}

/* By how much the nearest rival misses; 0 if one ties. Leaving out the planks must cost a cup
 * something, dry or not. */
static unsigned find_margin(const outcome_table *table, const goal_choice *choice) {
    unsigned margin = table->rows[0].misses_given_goal ? WHOLE : shortfall(choice, &table->rows[0]);
    for (size_t i = 0; i < table->row_count && margin > 0; i++) {
        const outcome *row = &table->rows[i];
        if (row != choice->winner && keeps_dry(choice, row))
            margin = MIN(margin, shortfall(choice, row));
    }
    return margin;
}

/* Quotas go some quarters of the way to the nearest rival, so that the winner need not be exact. */
static void set_quotas(const outcome_table *table, unsigned margin, unsigned quarters,
                       goal_choice *choice) {
    for (unsigned i = 0; i < choice->count; i++) {
        const uint64_t amount = choice->winner->amounts[choice->areas[i]];
        choice->goals[i] =
            (placement_goal){.area = table->areas[choice->areas[i]],
                             .min = amount - amount * margin * quarters / (QUARTERS * WHOLE),
                             .max = i < choice->cups ? GOAL_UNBOUNDED : 0};
    }
}

static bool fills_cups(const goal_choice *choice, const outcome *row) {
    for (unsigned i = 0; i < choice->cups; i++)
        if (row->amounts[choice->areas[i]] < choice->goals[i].min)
            return false;
    return true;
}

static bool needs_dry_places(const outcome_table *table, const goal_choice *choice) {
    for (const outcome *row = table->rows; row < table->rows + table->row_count; row++)
        if (row != choice->winner && fills_cups(choice, row))
            return true;
    return false;
}

static int32_t quality_of(const outcome_table *table, const goal_choice *choice, unsigned margin) {
    const outcome *start = &table->rows[0];
    const bool has_dry = choice->count > choice->cups;
    unsigned bins = 0;
    unsigned empty_cups = 0;
    unsigned least = AMPLE_AMOUNT;
    for (unsigned i = 0; i < choice->count; i++)
        bins += choice->areas[i] < table->first_open;
    for (unsigned i = 0; i < choice->cups; i++) {
        empty_cups += start->amounts[choice->areas[i]] < choice->goals[i].min;
        least = MIN(least, (unsigned)choice->goals[i].min);
    }
    return (int32_t)(1 + QUALITY_OF_MARGIN * MIN(margin, AMPLE_MARGIN) / AMPLE_MARGIN +
                     QUALITY_OF_BINS * bins / MAX(choice->count, 1) +
                     QUALITY_OF_FULL_CUPS * least / AMPLE_AMOUNT +
                     QUALITY_OF_EMPTY_CUPS * empty_cups / MAX(choice->cups, 1) +
                     (has_dry && keeps_dry(choice, start) ? 0U : QUALITY_OF_WET_START) +
                     (!has_dry || needs_dry_places(table, choice) ? QUALITY_OF_NEEDED_DRY : 0U));
}

static placement task_of(const sand_plan *plan, const goal_choice *choice) {
    return (placement){.slot_count = plan->slots,
                       .place = plan->place,
                       .goals = choice->goals,
                       .goal_count = choice->count + plan->given.goal_count,
                       .has_goal = true};
}

static void read_amounts(const goal_choice *choice, size_t count, const outcome *row,
                         uint64_t *amounts) {
    for (size_t i = 0; i < count; i++)
        amounts[i] = row->amounts[choice->areas[i]];
}

static unsigned find_flaws(const outcome_table *table, const sand_plan *plan,
                           const goal_choice *choice) {
    const placement task = task_of(plan, choice);
    goal_review goals[MOST_GOALS] = {0};
    placement_review review = {.task = &task, .margin = NO_MARGIN, .goals = goals};
    for (const outcome *row = table->rows; row < table->rows + table->row_count; row++) {
        uint64_t amounts[MOST_GOALS];
        read_amounts(choice, task.goal_count, row, amounts);
        if (!row->failed)
            review_add(&review, &(placement_choices){.filled = row->planks}, amounts);
    }
    INVARIANT(review.solutions == 1 && slot_set_equals(&review.winner, &choice->winner->planks));
    unsigned flaws = review.margin < plan->margin ? FLAW_THIN_MARGIN : 0;
    for (size_t i = 0; i < task.goal_count; i++) {
        if (goal_is_dry(&choice->goals[i]) && !goals[i].matters)
            flaws |= FLAW_IDLE_DRY_PLACE;
        if (i < choice->cups && choice->goals[i].min == 1 && plan->margin > 1)
            flaws |= FLAW_SINGLE_GRAIN;
        if (choice->areas[i] >= table->first_open && (plan->flow.spreads || i >= choice->cups))
            flaws |= FLAW_FLOATING_GOAL;
    }
    return flaws;
}

/* Tight quotas widen the margin, and loose ones let the dry places decide. */
static void set_fair_quotas(const outcome_table *table, const sand_plan *plan, unsigned margin,
                            goal_choice *choice) {
    static const unsigned slacks[] = {HALFWAY, 1, 3, 0};
    unsigned best = HALFWAY;
    choice->flaws = UINT_MAX;
    for (size_t i = 0; i < COUNT_OF(slacks) && choice->flaws > 0; i++) {
        set_quotas(table, margin, slacks[i], choice);
        const unsigned flaws = find_flaws(table, plan, choice);
        best = flaws < choice->flaws ? slacks[i] : best;
        choice->flaws = MIN(flaws, choice->flaws);
    }
    set_quotas(table, margin, best, choice);
    for (unsigned i = 0; i < choice->cups; i++) {
        if (choice->goals[i].min == area_size(choice->goals[i].area))
            choice->quality += QUALITY_OF_BRIMFUL_CUP;
        if (choice->goals[i].min < FEWEST_GRAINS_THAT_TELL)
            choice->quality += QUALITY_OF_STRAY_GRAINS;
    }
}

static bool choose_areas(const outcome_table *table, const sand_plan *plan, rng *random,
                         goal_choice *choice) {
    choice->cups = plan->cups;
    choice->count = 0;
    const bool prefer_bins = rng_percent(random, PREFER_BINS_PERCENT);
    while (choice->count < plan->cups + plan->dry)
        if (!add_area(table, choice->count < choice->cups, prefer_bins, random, choice))
            return false;
    for (unsigned i = 0; i < plan->given.goal_count; i++) {
        choice->areas[choice->count + i] = i;
        choice->goals[choice->count + i] = plan->given.goals[i];
    }
    return true;
}

bool goals_draw(const outcome_table *table, const sand_plan *plan, rng *random,
                goal_choice *choice) {
    choice->winner = table->contenders[rng_below(random, table->contender_count)];
    if (!choose_areas(table, plan, random, choice))
        return false;
    /* The climb ends on the last of equals, which has the most planks. If it has too few, it is no
     * answer; if an equal has fewer, there is no margin. */
    climb(table, choice);
    const unsigned margin = find_margin(table, choice);
    if (margin == 0 || choice->winner->failed ||
        slot_set_size(&choice->winner->planks) < plan->place)
        return false;
    set_quotas(table, margin, HALFWAY, choice);
    choice->quality = quality_of(table, choice, margin);
    choice->flaws = 0;
    if (plan->is_fair)
        set_fair_quotas(table, plan, margin, choice);
    return true;
}

placement goals_task(const sand_sketch *sketch, const goal_choice *choice) {
    placement task = task_of(sketch->plan, choice);
    task.slots = sketch->puzzle.task.slots;
    return task;
}

typedef struct lookup {
    const outcome_table *table;
    const goal_choice *choice;
    size_t goal_count;
    bool sees_reach;
} lookup;

static lvl_status look_up(void *context, placement_trial *trials, size_t count, budget *work) {
    const lookup *known = context;
    for (placement_trial *trial = trials; trial < trials + count; trial++) {
        const outcome *row = outcomes_find(known->table, &trial->filled);
        trial->failed = row->failed;
        if (known->sees_reach)
            trial->idle = row->idle;
        read_amounts(known->choice, known->goal_count, row, trial->amounts);
    }
    return budget_spend(work, count * known->goal_count);
}

static placement_simulator simulator_of(const placement *task, lookup *known) {
    return (placement_simulator){
        .task = task, .context = known, .batch_size = SLOT_LIMIT, .run = look_up};
}

lvl_status goals_grade(const outcome_table *table, const sand_sketch *sketch,
                       const goal_choice *choice, budget *work, unsigned *grade) {
    const placement task = goals_task(sketch, choice);
    const sand_grading way = sand_grading_of(sketch->plan->version, &task);
    lookup known = {table, choice, task.goal_count, way.sees_reach};
    const placement_simulator simulator = simulator_of(&task, &known);
    grading found;
    TRY(placement_grade(&simulator, &way.scale, work, &found));
    *grade = found.grade;
    return LVL_OK;
}

lvl_status goals_check_technique(const outcome_table *table, const sand_sketch *sketch,
                                 const goal_choice *choice, budget *work, const char **rejection) {
    const sand_plan *plan = sketch->plan;
    *rejection = NULL;
    if (technique_range_is_open(plan->techniques))
        return LVL_OK;
    const placement task = goals_task(sketch, choice);
    lookup known = {table, choice, task.goal_count, sand_rules_act_only_on_sand(&plan->rules)};
    const placement_simulator simulator = simulator_of(&task, &known);
    return technique_range_refuses(plan->techniques, &simulator, work, rejection);
}
