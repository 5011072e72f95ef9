#include "families/sand/generator/goals.h"

#include "families/placement/grade/grade.h"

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
};

static bool overlaps_chosen(const outcome_table *table, const goal_choice *choice, unsigned area) {
    for (unsigned i = 0; i < choice->count; i++)
        if (!area_is_empty(area_shared(table->areas[area], table->areas[choice->areas[i]])))
            return true;
    return false;
}

/* Adds an area that the winner so far wets, or one that it leaves dry though another placement does
 * not. */
static bool add_area(const outcome_table *table, bool wet, bool prefer_bins, rng *random,
                     goal_choice *choice) {
    unsigned fitting[AREA_LIMIT];
    unsigned count = 0;
    for (unsigned area = 0; area < table->area_count; area++) {
        if (area == table->bin_count && prefer_bins && count > 0)
            break;
        if ((choice->winner->amounts[area] > 0) == wet && (table->ever_wet >> area & 1) &&
            !overlaps_chosen(table, choice, area))
            fitting[count++] = area;
    }
    if (count > 0)
        choice->areas[choice->count++] = fitting[rng_below(random, count)];
    return count > 0;
}

static bool keeps_dry(const goal_choice *choice, const outcome *row) {
    for (unsigned i = choice->cups; i < choice->count; i++)
        if (row->amounts[choice->areas[i]] > 0)
            return false;
    return !row->failed;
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
    unsigned margin = shortfall(choice, &table->rows[0]);
    for (size_t i = 0; i < table->row_count && margin > 0; i++) {
        const outcome *row = &table->rows[i];
        if (row != choice->winner && keeps_dry(choice, row))
            margin = MIN(margin, shortfall(choice, row));
    }
    return margin;
}

/* Quotas go halfway to the nearest rival, so that the winner need not be exact. */
static void set_quotas(const outcome_table *table, unsigned margin, goal_choice *choice) {
    for (unsigned i = 0; i < choice->count; i++) {
        const uint64_t amount = choice->winner->amounts[choice->areas[i]];
        choice->goals[i] = (placement_goal){.area = table->areas[choice->areas[i]],
                                            .min = amount - amount * margin / (2 * WHOLE),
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

static unsigned quality_of(const outcome_table *table, const goal_choice *choice, unsigned margin) {
    const outcome *start = &table->rows[0];
    const bool has_dry = choice->count > choice->cups;
    unsigned bins = 0;
    unsigned empty_cups = 0;
    unsigned least = AMPLE_AMOUNT;
    for (unsigned i = 0; i < choice->count; i++)
        bins += choice->areas[i] < table->bin_count;
    for (unsigned i = 0; i < choice->cups; i++) {
        empty_cups += start->amounts[choice->areas[i]] < choice->goals[i].min;
        least = MIN(least, (unsigned)choice->goals[i].min);
    }
    return 1 + QUALITY_OF_MARGIN * MIN(margin, AMPLE_MARGIN) / AMPLE_MARGIN +
           QUALITY_OF_BINS * bins / MAX(choice->count, 1) +
           QUALITY_OF_FULL_CUPS * least / AMPLE_AMOUNT +
           QUALITY_OF_EMPTY_CUPS * empty_cups / MAX(choice->cups, 1) +
           (has_dry && keeps_dry(choice, start) ? 0U : QUALITY_OF_WET_START) +
           (!has_dry || needs_dry_places(table, choice) ? QUALITY_OF_NEEDED_DRY : 0U);
}

bool goals_draw(const outcome_table *table, const sand_plan *plan, rng *random,
                goal_choice *choice) {
    const uint32_t full_rows = (uint32_t)(table->row_count - table->first_full_row);
    choice->winner = &table->rows[table->first_full_row + rng_below(random, full_rows)];
    choice->cups = plan->cups;
    choice->count = 0;
    const bool prefer_bins = rng_percent(random, PREFER_BINS_PERCENT);
    while (choice->count < plan->cups + plan->dry)
        if (!add_area(table, choice->count < plan->cups, prefer_bins, random, choice))
            return false;
    /* The climb ends on the last of equals, which has the most planks. If it has too few, it is no
     * answer; if an equal has fewer, there is no margin. */
    climb(table, choice);
    const unsigned margin = find_margin(table, choice);
    if (margin == 0 || slot_set_size(&choice->winner->planks) < plan->place)
        return false;
    set_quotas(table, margin, choice);
    choice->quality = quality_of(table, choice, margin);
    return true;
}

typedef struct lookup {
    const outcome_table *table;
    const goal_choice *choice;
} lookup;

static lvl_status look_up(void *context, placement_trial *trials, size_t count, budget *work) {
    const lookup *known = context;
    for (placement_trial *trial = trials; trial < trials + count; trial++) {
        const outcome *row = outcomes_find(known->table, &trial->filled);
        trial->failed = row->failed;
        for (unsigned i = 0; i < known->choice->count; i++)
            trial->amounts[i] = row->amounts[known->choice->areas[i]];
    }
    return budget_spend(work, count * known->choice->count);
}

lvl_status goals_grade(const outcome_table *table, const placement *task, const goal_choice *choice,
                       budget *work, unsigned *grade) {
    placement with_goals = *task;
    with_goals.goals = choice->goals;
    with_goals.goal_count = choice->count;
    with_goals.has_goal = true;
    lookup known = {table, choice};
    return placement_grade(
        &(placement_simulator){
            .task = &with_goals, .context = &known, .batch_size = SLOT_LIMIT, .run = look_up},
        &placement_first_scale, work, grade);
}
