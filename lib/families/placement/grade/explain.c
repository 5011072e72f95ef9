/* A solution told as a player would reach it, a plank at a time, and why the others fail. */
#include "families/placement/grade/grade.h"
#include "families/placement/grade/player.h"

#include <inttypes.h>

enum {
    MOST_NAMED_MISSES = 3,
};

typedef struct narrator {
    const placement_simulator *simulator;
    const placement *task;
    placement_trial *trials; /* one for each slot, and one more */
    budget *work;
    buffer *out;
} narrator;

static lvl_status try_out(const narrator *story, slot_set filled) {
    story->trials[0].filled = filled;
    return placement_simulate(story->simulator, story->trials, 1, story->work);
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
    }
    if (misses > most && most > 1)
        buffer_format(story->out, "; and %zu more", misses - most);
    if (misses == 0)
        buffer_text(story->out,
                    trial->failed ? "the pour cannot be finished" : "every goal is met");
    buffer_text(story->out, ".\n");
}

/* The highest of the planks to come that the sand reaches, or else the highest. */
static unsigned next_plank(const narrator *story, const slot_set *to_come, const slot_set *idle) {
    unsigned best = SLOT_LIMIT;
    int64_t best_rank = INT64_MAX;
    FOR_EACH_SLOT(slot, to_come) {
        const int64_t rank = rock_path_bounds(&story->task->slots[slot]).top +
                             (slot_set_has(idle, slot) ? (int64_t)INT32_MAX : 0);
        if (rank < best_rank) {
            best = slot;
            best_rank = rank;
        }
    }
    return best;
}

static void tell_reach(const narrator *story, const placement_trial *trial) {
    if (slot_set_size(&trial->idle) == 0)
        return;
    const slot_set all = slot_set_first(story->task->slot_count);
    const slot_set empty = slot_set_differing(&all, &trial->filled);
    const slot_set reached = slot_set_differing(&empty, &trial->idle);
    if (slot_set_size(&reached) == 0)
        return;
    buffer_text(story->out, "The sand reaches only ");
    placement_name_slots(&reached, story->out);
    buffer_text(story->out,
                slot_set_size(&reached) > 1 ? ", so one of those needs a plank.\n" : ".\n");
}

/* The first trial holds the pour with no planks. */
static lvl_status tell_planks(const narrator *story, slot_set to_come) {
    const placement_trial *trial = story->trials;
    while (slot_set_size(&to_come) > 0) {
        if (!placement_trial_wins(story->task, trial))
            tell_reach(story, trial);
        const unsigned slot = next_plank(story, &to_come, &trial->idle);
        slot_set filled = trial->filled;
        slot_set_add(&filled, slot);
        slot_set_remove(&to_come, slot);
        TRY(try_out(story, filled));
        buffer_format(story->out, "Fill slot %u. Now ", slot + 1);
        tell_outcome(story, trial, MOST_NAMED_MISSES);
    }
    return LVL_OK;
}

/* What goes wrong without the plank in `slot`, and with the best other place for it. */
static lvl_status tell_need(const narrator *story, const slot_set *answer, unsigned slot) {
    unsigned moved_to[SLOT_LIMIT + 1];
    size_t count = 1;
    story->trials[0].filled = *answer;
    slot_set_remove(&story->trials[0].filled, slot);
    for (unsigned other = 0; other < story->task->slot_count; other++) {
        if (slot_set_has(answer, other))
            continue;
        moved_to[count] = other;
        story->trials[count].filled = story->trials[0].filled;
        slot_set_add(&story->trials[count++].filled, other);
    }
    TRY(placement_simulate(story->simulator, story->trials, count, story->work));
    buffer_format(story->out, "Slot %u is needed: without it, ", slot + 1);
    tell_outcome(story, &story->trials[0], 1);
    size_t best = 0;
    for (size_t i = 1; i < count; i++)
        if (placement_shortfall(story->task, &story->trials[i]) <
            placement_shortfall(story->task, &story->trials[best]))
            best = i;
    if (best > 0) {
        buffer_format(story->out, "Slot %u comes nearest in its place, but then ",
                      moved_to[best] + 1);
        tell_outcome(story, &story->trials[best], 1);
    }
    return LVL_OK;
}

static void tell_search(const narrator *story, const char *finding) {
    const uint64_t ways = placement_count_subsets(story->task->slot_count, story->task->place);
    if (ways == 1)
        buffer_text(story->out, "There is no plank to place.\n");
    else
        buffer_format(story->out, "A full search of the %s%" PRIu64 " placements finds %s.\n",
                      ways == UINT64_MAX ? "more than " : "", ways, finding);
}

static lvl_status tell_only_solution(const narrator *story, const slot_set *answer) {
    FOR_EACH_SLOT(slot, answer)
    TRY(tell_need(story, answer, slot));
    play_record play;
    TRY(placement_play(story->simulator, story->work, &play));
    if (play.won && play.rounds > 0 && play.rounds == slot_set_size(answer))
        buffer_text(story->out, "No guess is needed: each time, keep the plank that helps most.\n");
    else if (play.rounds > 0)
        buffer_text(story->out, "Keeping the plank that helps most leads astray here, so look "
                                "ahead: some planks help only together.\n");
    tell_search(story, "no other that wins");
    return LVL_OK;
}

static lvl_status tell_no_solution(const narrator *story) {
    play_record play;
    TRY(placement_play(story->simulator, story->work, &play));
    if (slot_set_size(&play.nearest) > 0) {
        TRY(try_out(story, play.nearest));
        buffer_text(story->out, "Filling ");
        placement_name_slots(&play.nearest, story->out);
        buffer_text(story->out, " comes nearer, but ");
        tell_outcome(story, story->trials, MOST_NAMED_MISSES);
    }
    tell_search(story, "none that wins");
    return LVL_OK;
}

static lvl_status tell(const narrator *story, const search_result *found) {
    TRY(try_out(story, (slot_set){0}));
    buffer_text(story->out, "With no planks, ");
    tell_outcome(story, story->trials, MOST_NAMED_MISSES);
    if (found->solution_count == 0)
        return tell_no_solution(story);
    const slot_set answer = placement_filled(story->task, &found->solutions[0]);
    TRY(tell_planks(story, answer));
    if (found->solution_count == 1)
        return tell_only_solution(story, &answer);
    buffer_text(story->out, "A second placement wins too. The two differ ");
    placement_describe_difference(story->task, found->solutions[0], found->solutions[1],
                                  story->out);
    buffer_text(story->out, ".\n");
    return LVL_OK;
}

lvl_status placement_explain(const placement_simulator *simulator, const search_result *found,
                             budget *work, step_list *steps) {
    step_begin(steps, "reasoning");
    arena memory = {0};
    const placement *task = simulator->task;
    const narrator story = {simulator, task,
                            placement_trials_new(task, task->slot_count + 1, &memory), work,
                            &steps->text};
    const lvl_status status = story.trials ? tell(&story, found) : LVL_ERROR_MEMORY;
    arena_free(&memory);
    return status == LVL_OK ? steps_status(steps) : status;
}
