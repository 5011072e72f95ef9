/* A solution told as a player would reach it, a plank at a time, and why the others fail. */
#include "families/placement/grade/grade.h"

#include <inttypes.h>

enum {
    MOST_NAMED_MISSES = 3,
    MOST_CELLS_OF_A_STEP = 256,
};

typedef struct narrator {
    reasoner player;
    const placement *task;
    const placement_trial *now;
    step_list *steps;
    buffer *out;
} narrator;

static uint64_t miss_of(const narrator *story, const placement_trial *trial) {
    return placement_trial_miss(story->task, trial);
}

static void add_cells(const narrator *story, cell_area area, unsigned *room) {
    for (point at = {.y = area.top}; at.y <= area.bottom && *room > 0; at.y++)
        for (at.x = area.left; at.x <= area.right && *room > 0; at.x++, --*room)
            step_add_place(story->steps, at.x, at.y);
}

static void add_slot(const narrator *story, unsigned slot) {
    const rock_path *path = &story->task->slots[slot];
    unsigned room = MOST_CELLS_OF_A_STEP;
    for (uint32_t i = 0; i < rock_path_runs(path); i++)
        add_cells(story, rock_path_run(path, i), &room);
    step_add_number(story->steps, "slot", slot + 1);
}

static void add_slots(const narrator *story, const slot_set *slots) {
    FOR_EACH_SLOT(slot, slots)
        step_add_item(story->steps, "slots", slot + 1);
}

/* Ends a line with what the trial gets wrong, naming up to `most` goals. */
static void tell_outcome(const narrator *story, const placement_trial *trial, size_t most) {
    const placement *task = story->task;
    size_t misses = 0;
    for (size_t i = 0; i < task->goal_count && !trial->failed; i++) {
        if (goal_holds(&task->goals[i], trial->amounts[i]) || ++misses > most)
            continue;
        buffer_text(story->out, misses > 1 ? "; " : "");
        placement_name_miss(&task->goals[i], trial->amounts[i], story->out);
        step_add_item(story->steps, "missed", (int64_t)i + 1);
    }
    if (misses > most && most > 1)
        buffer_format(story->out, "; and %zu more", misses - most);
    if (misses == 0)
        buffer_text(story->out,
                    trial->failed ? "the pour cannot be finished" : "every goal is met");
    buffer_text(story->out, ".\n");
}

static void tell_reach(const narrator *story, const slot_set *reached) {
    if (slot_set_size(&story->now->idle) == 0 || slot_set_size(reached) < 2 ||
        placement_trial_wins(story->task, story->now))
        return;
    step_begin(story->steps, "reach");
    add_slots(story, reached);
    buffer_text(story->out, "The sand reaches only ");
    placement_name_slots(reached, story->out);
    buffer_text(story->out, ", so one of those needs a plank.\n");
}

static lvl_status tell_plank(const narrator *story, unsigned slot, plank_technique technique) {
    static const char *const reasons[] = {
        [PLANK_ONLY_SLOT] = "the only empty one that the sand reaches",
        [PLANK_HELPS_MOST] = "where a plank helps most",
        [PLANK_AIM] = "where a plank brings the stream nearest to a cup that is short",
        [PLANK_LOOK_AHEAD] = "though one pour does not show it to be the best",
    };
    const placement_simulator *simulator = story->player.simulator;
    slot_set filled = story->now->filled;
    slot_set_add(&filled, slot);
    TRY(reasoner_pour(&story->player, filled));
    step_begin(story->steps, plank_technique_names[technique]);
    add_slot(story, slot);
    buffer_format(story->out, "Fill slot %u, %s. ", slot + 1, reasons[technique]);
    if (simulator->tell_route)
        TRY(simulator->tell_route(simulator->context, &filled, slot, story->player.work,
                                  story->steps));
    buffer_text(story->out, "Now ");
    tell_outcome(story, story->now, MOST_NAMED_MISSES);
    return LVL_OK;
}

/* From the pour with no planks on. */
static lvl_status tell_planks(const narrator *story, slot_set to_come) {
    while (slot_set_size(&to_come) > 0) {
        const slot_set reached = reasoner_reach(&story->player);
        plank_choice next;
        TRY(reasoner_choose(&story->player, &to_come, &next));
        tell_reach(story, &reached);
        TRY(tell_plank(story, next.slot, next.technique));
        slot_set_remove(&to_come, next.slot);
    }
    return LVL_OK;
}

/* What goes wrong without the plank in `slot`, and with the best other place for it. */
static lvl_status tell_need(const narrator *story, const slot_set *answer, unsigned slot) {
    const slot_set all = slot_set_first(story->task->slot_count);
    const slot_set others = slot_set_without(&all, answer);
    slot_set rest = *answer;
    slot_set_remove(&rest, slot);
    TRY(reasoner_pour(&story->player, rest));
    step_begin(story->steps, "needed");
    add_slot(story, slot);
    buffer_format(story->out, "Slot %u is needed: without it, ", slot + 1);
    tell_outcome(story, story->now, 1);
    plank_choice best;
    TRY(reasoner_try(&story->player, &others, &best));
    if (best.trial && miss_of(story, best.trial) < miss_of(story, story->now)) {
        step_begin(story->steps, "near-miss");
        add_slot(story, best.slot);
        buffer_format(story->out, "Slot %u comes nearest in its place, but then ", best.slot + 1);
        tell_outcome(story, best.trial, 1);
    }
    return LVL_OK;
}

static void tell_search(const narrator *story, const char *finding) {
    const uint64_t ways = placement_count_subsets(story->task->slot_count, story->task->place);
    step_begin(story->steps, "search");
    if (ways == 1)
        buffer_text(story->out, "There is no plank to place.\n");
    else
        buffer_format(story->out, "A full search of the %s%" PRIu64 " placements finds %s.\n",
                      ways == UINT64_MAX ? "more than " : "", ways, finding);
}

static lvl_status tell_only_solution(const narrator *story, const slot_set *answer,
                                     plank_technique hardest) {
    static const char *const lessons[] = {
        [PLANK_ONLY_SLOT] = "No guess is needed: each time, the sand reaches only one slot.",
        [PLANK_HELPS_MOST] =
            "No guess is needed: each time there is a choice, keep the plank that helps most.",
        [PLANK_AIM] =
            "The counts of sand do not show the way here, so watch where each plank sends "
            "the stream.",
        [PLANK_LOOK_AHEAD] =
            "Trying one plank at a time does not show the way here, so look ahead: some "
            "planks help only together.",
    };
    FOR_EACH_SLOT(slot, answer)
        TRY(tell_need(story, answer, slot));
    if (slot_set_size(answer) > 0) {
        step_begin(story->steps, "summary");
        buffer_format(story->out, "%s\n", lessons[hardest]);
    }
    tell_search(story, "no other that wins");
    return LVL_OK;
}

/* Adds the plank that helps most for as long as one does. */
static lvl_status tell_no_solution(const narrator *story) {
    const slot_set all = slot_set_first(story->task->slot_count);
    for (unsigned planks = 0; planks < placement_most_planks(story->task); planks++) {
        const slot_set empty = slot_set_without(&all, &story->now->filled);
        plank_choice best;
        TRY(reasoner_try(&story->player, &empty, &best));
        if (miss_of(story, best.trial) >= miss_of(story, story->now))
            break;
        TRY(reasoner_pour(&story->player, best.trial->filled));
    }
    if (slot_set_size(&story->now->filled) > 0) {
        step_begin(story->steps, "near-miss");
        add_slots(story, &story->now->filled);
        buffer_text(story->out, "Filling ");
        placement_name_slots(&story->now->filled, story->out);
        buffer_text(story->out, " comes nearer, but ");
        tell_outcome(story, story->now, MOST_NAMED_MISSES);
    }
    tell_search(story, "none that wins");
    return LVL_OK;
}

static lvl_status tell(const narrator *story, const search_result *found, arena *memory) {
    step_begin(story->steps, "pour");
    buffer_text(story->out, "With no planks, ");
    tell_outcome(story, story->now, MOST_NAMED_MISSES);
    if (found->solution_count == 0)
        return tell_no_solution(story);
    /* Of several solutions, the one that the clues lead to is told. */
    clue_trail trail;
    TRY(placement_follow_clues(story->player.simulator, SIZE_MAX, story->player.work, &trail));
    const slot_set first = placement_filled(story->task, &found->solutions[0]);
    const slot_set answer = trail.needed < PLANK_LOOK_AHEAD ? trail.planks : first;
    TRY(tell_planks(story, answer));
    if (found->solution_count == 1)
        return tell_only_solution(story, &answer, trail.needed);
    solution told;
    TRY(placement_answer(&answer, memory, &told));
    const solution other = found->solutions[slot_set_equals(&answer, &first)];
    const slot_set rival = placement_filled(story->task, &other);
    step_begin(story->steps, "second-solution");
    add_slots(story, &rival);
    buffer_text(story->out, "A second placement wins too. The two differ ");
    placement_describe_difference(story->task, told, other, story->out);
    buffer_text(story->out, ".\n");
    return LVL_OK;
}

lvl_status placement_explain(placement_opener *open, placement_solver *solve, const void *puzzle,
                             budget *work, step_list *steps) {
    placement_simulator simulator;
    TRY(open(puzzle, work, &simulator));
    arena memory = {0};
    const search_request request = {
        .wanted = 2, .listed = 2, .work = work, .jobs = 1, .memory = &memory};
    search_result found = {0};
    reasoner player;
    lvl_status status = solve(puzzle, &request, &found);
    if (status == LVL_OK)
        status = reasoner_start(&player, &simulator, (slot_set){0}, work, &memory);
    if (status == LVL_OK)
        status = tell(&(narrator){player, player.task, player.now, steps, &steps->text}, &found,
                      &memory);
    placement_close(&simulator);
    arena_free(&memory);
    return status == LVL_OK ? steps_status(steps) : status;
}
