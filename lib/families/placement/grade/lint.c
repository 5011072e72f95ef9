/* A review of all the placements of a level, and the warnings that come of it. */
#include "families/placement/grade/grade.h"

#include <inttypes.h>

lvl_status review_start(placement_review *review, const placement *task, arena *memory) {
    *review = (placement_review){.task = task,
                                 .margin = NO_MARGIN,
                                 .goals = ARENA_ARRAY(memory, goal_review, task->goal_count)};
    if (!review->goals)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < task->goal_count; i++)
        review->goals[i].least = UINT64_MAX;
    return LVL_OK;
}

static void add_win(placement_review *review, const placement_choices *alike,
                    const uint64_t *amounts) {
    const unsigned planks = slot_set_size(&alike->filled);
    if (review->solutions == 0 || planks < slot_set_size(&review->winner)) {
        review->winner = alike->filled;
        review->least_solutions = 0;
        for (size_t i = 0; i < review->task->goal_count; i++)
            review->goals[i].when_won = amounts[i];
    }
    review->least_solutions += planks == slot_set_size(&review->winner);
    review->solutions =
        saturating_add(review->solutions, placement_count_subsets(slot_set_size(&alike->undecided),
                                                                  alike->planks_left));
}

void review_add(void *context, const placement_choices *alike, const uint64_t *amounts) {
    placement_review *review = context;
    const placement *task = review->task;
    const uint64_t miss = MIN(placement_miss(task, amounts), NO_MARGIN - 1);
    for (size_t i = 0; i < task->goal_count; i++) {
        goal_review *goal = &review->goals[i];
        goal->matters |= miss > 0 && goal_miss(&task->goals[i], amounts[i]) == miss;
        goal->least = MIN(goal->least, amounts[i]);
        goal->most = MAX(goal->most, amounts[i]);
    }
    if (miss == 0) {
        add_win(review, alike, amounts);
    } else if (miss < review->margin) {
        review->margin = miss;
        review->nearest = alike->filled;
        for (size_t i = 0; i < task->goal_count; i++)
            review->goals[i].when_nearest = amounts[i];
    }
}

static lvl_status find_margin(const placement_simulator *simulator, budget *work,
                              uint64_t *margin) {
    arena memory = {0};
    placement_review review;
    lvl_status status = review_start(&review, simulator->task, &memory);
    if (status == LVL_OK)
        status = placement_survey(simulator, review_add, &review, work, NULL);
    if (status == LVL_OK)
        *margin = review.margin;
    arena_free(&memory);
    return status;
}

lvl_status placement_describe(placement_opener *open, const void *puzzle, budget *work,
                              doc_writer *facts) {
    placement_simulator simulator;
    uint64_t margin = NO_MARGIN;
    clue_trail trail;
    lvl_status status = open(puzzle, work, &simulator);
    if (status == LVL_OK) {
        status = placement_follow_clues(&simulator, SIZE_MAX, work, &trail);
        if (status == LVL_OK) {
            doc_put_word(facts, "technique", plank_technique_names[trail.needed]);
            status = find_margin(&simulator, work, &margin);
        }
        placement_close(&simulator);
    }
    doc_put_optional(facts, "margin", margin != NO_MARGIN, margin);
    return status;
}

typedef struct linter {
    const placement_simulator *simulator;
    const placement *task;
    const lint_request *request;
    lvl_diagnostics *problems;
    buffer words;        /* of the next warning */
    slot_set named;      /* slots that have had a warning */
    bool has_named_goal; /* as one that cannot be met */
    arena memory;
} linter;

static void warn(linter *lint, position at, const char *code) {
    report_warning(lint->problems, at, code, "%s", buffer_string(&lint->words));
    buffer_clear(&lint->words);
}

static void warn_of_slot(linter *lint, unsigned slot) {
    slot_set_add(&lint->named, slot);
    warn(lint, lint->task->slots[slot].at, "idle-slot");
}

static void name_slot(linter *lint, unsigned slot) {
    buffer_format(&lint->words, "slot %u on ", slot + 1);
    placement_name_area(rock_path_bounds(&lint->task->slots[slot]), &lint->words);
}

static lvl_status find_room(const linter *lint, cell_area area, uint64_t *cells) {
    const placement_simulator *simulator = lint->simulator;
    *cells = (uint64_t)area_width(area) * (uint64_t)area_height(area);
    return simulator->room ? simulator->room(simulator->context, area, lint->request->work, cells)
                           : LVL_OK;
}

static lvl_status check_buried(linter *lint, unsigned slot) {
    const rock_path *path = &lint->task->slots[slot];
    for (uint32_t i = 0; i < rock_path_runs(path); i++) {
        uint64_t cells;
        TRY(find_room(lint, rock_path_run(path, i), &cells));
        if (cells > 0)
            return LVL_OK;
    }
    name_slot(lint, slot);
    buffer_text(&lint->words, " is buried in rock; remove it, or move it into the open");
    warn_of_slot(lint, slot);
    return LVL_OK;
}

static lvl_status check_repeated(linter *lint, const uint64_t *signatures, unsigned slot) {
    const rock_shape shape = {.paths = &lint->task->slots[slot], .count = 1};
    for (unsigned other = 0; other < slot && !slot_set_has(&lint->named, slot); other++) {
        bool same = false;
        if (signatures[other] == signatures[slot])
            TRY(rock_shape_equals(
                shape, (rock_shape){.paths = &lint->task->slots[other], .count = 1}, &same));
        if (!same)
            continue;
        name_slot(lint, slot);
        buffer_format(&lint->words, " repeats slot %u; remove one of them", other + 1);
        warn_of_slot(lint, slot);
    }
    return LVL_OK;
}

static lvl_status check_slots(linter *lint) {
    uint64_t signatures[SLOT_LIMIT];
    TRY(placement_slot_signatures(lint->task, (point){0, 0}, signatures));
    for (unsigned slot = 0; slot < lint->task->slot_count; slot++) {
        TRY(check_buried(lint, slot));
        TRY(check_repeated(lint, signatures, slot));
    }
    return LVL_OK;
}

/* "the cup (1, 2) must hold at least 6, but WHY 4; CURE". */
static void warn_of_quota(linter *lint, const placement_goal *goal, const char *why,
                          uint64_t amount, const char *cure) {
    placement_name_goal(goal, &lint->words);
    buffer_text(&lint->words, " must hold ");
    placement_name_quota(goal, &lint->words);
    buffer_format(&lint->words, ", but %s %" PRIu64 "; %s", why, amount, cure);
    warn(lint, goal->at, "impossible-goal");
    lint->has_named_goal = true;
}

static lvl_status check_quotas(linter *lint) {
    for (size_t i = 0; i < lint->task->goal_count; i++) {
        const placement_goal *goal = &lint->task->goals[i];
        uint64_t cells = UINT64_MAX;
        if (goal->min > 0)
            TRY(find_room(lint, goal->area, &cells));
        if (goal->min > goal->max)
            warn_of_quota(lint, goal, "its 'min' is above its 'max' of", goal->max, "swap them");
        else if (goal->min > cells)
            warn_of_quota(lint, goal, "it has room for only", cells,
                          "lower its 'min', or widen its area");
    }
    return LVL_OK;
}

static size_t first_missed_goal(const placement_review *review) {
    size_t i = 0;
    while (goal_holds(&review->task->goals[i], review->goals[i].when_nearest))
        i++;
    return i;
}

/* "with slots 2 and 5, the cup (1, 2) gets 5 cells of sand but must hold at least 6". */
static void name_nearest(linter *lint, const placement_review *review, size_t missed) {
    buffer_text(&lint->words, "with ");
    placement_name_slots(&review->nearest, &lint->words);
    buffer_text(&lint->words, ", ");
    placement_name_miss(&lint->task->goals[missed], review->goals[missed].when_nearest,
                        &lint->words);
}

/* Some placement has been run to its end, and none wins. */
static void tell_why_unsolvable(linter *lint, const placement_review *review) {
    for (size_t i = 0; i < lint->task->goal_count; i++) {
        const placement_goal *goal = &lint->task->goals[i];
        if (review->goals[i].most < goal->min)
            warn_of_quota(lint, goal, "no placement gives it more than", review->goals[i].most,
                          "lower its 'min', or add a slot that leads sand to it");
        else if (review->goals[i].least > goal->max)
            warn_of_quota(lint, goal, "every placement gives it at least", review->goals[i].least,
                          "move it, or add a slot that turns sand away from it");
    }
    if (lint->has_named_goal)
        return;
    const size_t missed = first_missed_goal(review);
    buffer_text(&lint->words, "no placement meets all the goals at once; at best, ");
    name_nearest(lint, review, missed);
    buffer_text(&lint->words, "; ease a goal, or raise 'place'");
    warn(lint, lint->task->goals[missed].at, "impossible-goal");
}

static void check_spare_planks(linter *lint, const placement_review *review) {
    const unsigned needed = slot_set_size(&review->winner);
    if (review->solutions == 1 || review->least_solutions > 1 || needed == 0)
        return;
    buffer_text(&lint->words, "filling ");
    placement_name_slots(&review->winner, &lint->words);
    buffer_format(&lint->words,
                  " wins with a plank to spare, and every other solution takes more; lower 'place' "
                  "to %u, and the level is unique",
                  needed);
    warn(lint, lint_place(lint->request, "place"), "spare-plank");
}

static void check_dry_places(linter *lint, const placement_review *review) {
    for (size_t i = 0; i < lint->task->goal_count; i++) {
        const placement_goal *goal = &lint->task->goals[i];
        if (!goal_is_dry(goal) || review->goals[i].matters)
            continue;
        placement_name_goal(goal, &lint->words);
        buffer_format(&lint->words,
                      " does not matter: %s; remove it, or move it to where a placement that meets "
                      "the other goals leaves sand",
                      review->goals[i].most == 0
                          ? "no placement leaves sand there"
                          : "every placement that wets it misses another goal too");
        warn(lint, goal->at, "idle-goal");
    }
}

static void check_margin(linter *lint, const placement_review *review) {
    if (review->margin != 1)
        return;
    const size_t missed = first_missed_goal(review);
    const placement_goal *goal = &lint->task->goals[missed];
    const goal_review *sand = &review->goals[missed];
    const slot_set wrong = slot_set_without(&review->nearest, &review->winner);
    buffer_text(&lint->words, "a wrong placement loses by one cell of sand: ");
    name_nearest(lint, review, missed);
    if (sand->when_nearest < goal->min && sand->when_won > goal->min)
        buffer_format(&lint->words, "; raise its 'min', to %" PRIu64 " at most", sand->when_won);
    else if (sand->when_nearest > goal->max && sand->when_won < goal->max)
        buffer_format(&lint->words, "; lower its 'max', to %" PRIu64 " at least", sand->when_won);
    else if (slot_set_size(&wrong) > 0)
        buffer_format(&lint->words, "; move or remove slot %u", slot_set_next(&wrong, 0) + 1);
    else
        buffer_text(&lint->words, "; widen its area, so that the planks make more difference");
    warn(lint, goal->at, "thin-margin");
}

static void check_reach(linter *lint, const slot_set *unreached) {
    const slot_set unnamed = slot_set_without(unreached, &lint->named);
    FOR_EACH_SLOT(slot, &unnamed) {
        buffer_text(&lint->words, "no placement lets sand reach ");
        name_slot(lint, slot);
        buffer_text(&lint->words, "; remove it, or move it into the sand's way");
        warn_of_slot(lint, slot);
    }
}

static lvl_status run_lints(linter *lint) {
    TRY(check_slots(lint));
    TRY(check_quotas(lint));
    if (lint->has_named_goal)
        return LVL_OK;
    placement_review review;
    slot_set unreached;
    TRY(review_start(&review, lint->task, &lint->memory));
    TRY(placement_survey(lint->simulator, review_add, &review, lint->request->work, &unreached));
    check_reach(lint, &unreached);
    if (review.solutions == 0) {
        if (review.margin != NO_MARGIN)
            tell_why_unsolvable(lint, &review);
        return LVL_OK;
    }
    if (lint->request->expect == LVL_EXPECT_UNIQUE)
        check_spare_planks(lint, &review);
    check_dry_places(lint, &review);
    check_margin(lint, &review);
    return LVL_OK;
}

lvl_status placement_lint(const placement_simulator *simulator, const lint_request *request,
                          lvl_diagnostics *problems) {
    linter lint = {
        .simulator = simulator, .task = simulator->task, .request = request, .problems = problems};
    lvl_status status = run_lints(&lint);
    if (status == LVL_OK)
        status = buffer_status(&lint.words);
    buffer_free(&lint.words);
    arena_free(&lint.memory);
    return status;
}
