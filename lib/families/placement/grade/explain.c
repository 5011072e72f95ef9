/* A solution told as a player would reach it, a plank at a time, and why the others fail. The
 * player sees only where the sand runs and how much each goal gets. Each step says whether that was
 * enough to pick its plank. */
#include "families/placement/grade/grade.h"

#include <inttypes.h>

enum {
    MOST_NAMED_MISSES = 3,
    MOST_CELLS_OF_A_STEP = 256,
};

/* What singles out the next plank, from the plainest on. */
typedef enum clue {
    CLUE_ONLY_SLOT,
    CLUE_HELPS_MOST,
    CLUE_AIM,
    CLUE_NONE,
} clue;

typedef struct narrator {
    const placement_simulator *simulator;
    const placement *task;
    placement_trial *now;   /* with the planks so far */
    placement_trial *tries; /* one for each slot */
    budget *work;
    step_list *steps;
    buffer *out;
} narrator;

static lvl_status pour_with(const narrator *story, slot_set filled) {
    story->now->filled = filled;
    return placement_simulate(story->simulator, story->now, 1, story->work);
}

/* One more plank in each of `slots`. The tries are in the order of the slots. */
static lvl_status try_each(const narrator *story, const slot_set *slots) {
    size_t count = 0;
    FOR_EACH_SLOT(slot, slots) {
        story->tries[count].filled = story->now->filled;
        slot_set_add(&story->tries[count++].filled, slot);
    }
    return placement_simulate(story->simulator, story->tries, count, story->work);
}

static unsigned slot_tried(const narrator *story, const placement_trial *trial) {
    const slot_set added = slot_set_without(&trial->filled, &story->now->filled);
    return slot_set_next(&added, 0);
}

static uint64_t miss_of(const narrator *story, const placement_trial *trial) {
    return trial->failed ? UINT64_MAX : placement_miss(story->task, trial->amounts);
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

/* The try that leaves the least miss, and then passes the cups most narrowly; there is one. The
 * clue tells which of these sets it apart from the other tries, and from adding no plank. */
static const placement_trial *best_try(const narrator *story, size_t count, clue *sign) {
    const placement_trial *best = story->tries;
    uint64_t least = miss_of(story, best);
    for (const placement_trial *trial = best + 1; trial < story->tries + count; trial++) {
        const uint64_t miss = miss_of(story, trial);
        if (miss < least || (miss == least && trial->wide_by < best->wide_by)) {
            best = trial;
            least = miss;
        }
    }
    *sign = CLUE_HELPS_MOST;
    for (size_t i = 0; i <= count; i++) {
        const placement_trial *other = i < count ? &story->tries[i] : story->now;
        const uint64_t miss = miss_of(story, other);
        if (other != best && miss <= least)
            *sign =
                MAX(*sign, miss == least && other->wide_by > best->wide_by ? CLUE_AIM : CLUE_NONE);
    }
    return best;
}

/* The highest of the planks to come that the sand reaches, or else the highest. */
static unsigned highest_plank(const narrator *story, const slot_set *to_come) {
    unsigned best = SLOT_LIMIT;
    int64_t best_rank = INT64_MAX;
    FOR_EACH_SLOT(slot, to_come) {
        const int64_t rank = rock_path_bounds(&story->task->slots[slot]).top +
                             (slot_set_has(&story->now->idle, slot) ? (int64_t)INT32_MAX : 0);
        if (rank < best_rank) {
            best = slot;
            best_rank = rank;
        }
    }
    return best;
}

static lvl_status choose_plank(const narrator *story, const slot_set *reached,
                               const slot_set *to_come, unsigned *slot, clue *sign) {
    const unsigned count = slot_set_size(reached);
    *sign = CLUE_NONE;
    if (count > 0 && !placement_trial_wins(story->task, story->now)) {
        TRY(try_each(story, reached));
        *slot = slot_tried(story, best_try(story, count, sign));
        *sign = count == 1 ? CLUE_ONLY_SLOT : *sign;
    }
    if (*sign == CLUE_NONE || !slot_set_has(to_come, *slot)) {
        *sign = CLUE_NONE;
        *slot = highest_plank(story, to_come);
    }
    return LVL_OK;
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

static lvl_status tell_plank(const narrator *story, unsigned slot, clue sign) {
    static const struct {
        const char *technique;
        const char *reason;
    } clues[] = {
        [CLUE_ONLY_SLOT] = {"only-slot", ", the only empty one that the sand reaches"},
        [CLUE_HELPS_MOST] = {"helps-most", ", where a plank helps most"},
        [CLUE_AIM] = {"aim", ", where a plank brings the stream nearest to a cup that is short"},
        [CLUE_NONE] = {"look-ahead", ", though one pour does not show it to be the best"},
    };
    const placement_simulator *simulator = story->simulator;
    slot_set filled = story->now->filled;
    slot_set_add(&filled, slot);
    TRY(pour_with(story, filled));
    step_begin(story->steps, clues[sign].technique);
    step_settles(story->steps, (int32_t)slot);
    add_slot(story, slot);
    buffer_format(story->out, "Fill slot %u%s. ", slot + 1, clues[sign].reason);
    if (simulator->tell_route)
        TRY(simulator->tell_route(simulator->context, &filled, slot, story->work, story->steps));
    buffer_text(story->out, "Now ");
    tell_outcome(story, story->now, MOST_NAMED_MISSES);
    return LVL_OK;
}

/* From the pour with no planks on. `faintest` is the least plain of the clues. */
static lvl_status tell_planks(const narrator *story, slot_set to_come, clue *faintest) {
    const slot_set all = slot_set_first(story->task->slot_count);
    *faintest = CLUE_ONLY_SLOT;
    while (slot_set_size(&to_come) > 0) {
        const slot_set empty = slot_set_without(&all, &story->now->filled);
        const slot_set reached = slot_set_without(&empty, &story->now->idle);
        unsigned slot;
        clue sign;
        TRY(choose_plank(story, &reached, &to_come, &slot, &sign));
        tell_reach(story, &reached);
        TRY(tell_plank(story, slot, sign));
        slot_set_remove(&to_come, slot);
        *faintest = MAX(*faintest, sign);
    }
    return LVL_OK;
}

/* What goes wrong without the plank in `slot`, and with the best other place for it. */
static lvl_status tell_need(const narrator *story, const slot_set *answer, unsigned slot) {
    const slot_set all = slot_set_first(story->task->slot_count);
    const slot_set others = slot_set_without(&all, answer);
    slot_set rest = *answer;
    slot_set_remove(&rest, slot);
    TRY(pour_with(story, rest));
    step_begin(story->steps, "needed");
    add_slot(story, slot);
    buffer_format(story->out, "Slot %u is needed: without it, ", slot + 1);
    tell_outcome(story, story->now, 1);
    if (slot_set_size(&others) == 0)
        return LVL_OK;
    TRY(try_each(story, &others));
    clue sign;
    const placement_trial *best = best_try(story, slot_set_size(&others), &sign);
    if (miss_of(story, best) < miss_of(story, story->now)) {
        step_begin(story->steps, "near-miss");
        add_slot(story, slot_tried(story, best));
        buffer_format(story->out, "Slot %u comes nearest in its place, but then ",
                      slot_tried(story, best) + 1);
        tell_outcome(story, best, 1);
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

static lvl_status tell_only_solution(const narrator *story, const slot_set *answer, clue faintest) {
    static const char *const lessons[] = {
        [CLUE_ONLY_SLOT] = "No guess is needed: each time, the sand reaches only one slot.",
        [CLUE_HELPS_MOST] =
            "No guess is needed: each time there is a choice, keep the plank that helps most.",
        [CLUE_AIM] = "The counts of sand do not show the way here, so watch where each plank sends "
                     "the stream.",
        [CLUE_NONE] = "Trying one plank at a time does not show the way here, so look ahead: some "
                      "planks help only together.",
    };
    FOR_EACH_SLOT(slot, answer)
        TRY(tell_need(story, answer, slot));
    if (slot_set_size(answer) > 0) {
        step_begin(story->steps, "summary");
        buffer_format(story->out, "%s\n", lessons[faintest]);
    }
    tell_search(story, "no other that wins");
    return LVL_OK;
}

/* Adds the plank that helps most for as long as one does. */
static lvl_status tell_no_solution(const narrator *story) {
    const slot_set all = slot_set_first(story->task->slot_count);
    for (unsigned planks = 0; planks < placement_most_planks(story->task); planks++) {
        const slot_set empty = slot_set_without(&all, &story->now->filled);
        TRY(try_each(story, &empty));
        clue sign;
        const placement_trial *best = best_try(story, slot_set_size(&empty), &sign);
        if (miss_of(story, best) >= miss_of(story, story->now))
            break;
        TRY(pour_with(story, best->filled));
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

static lvl_status tell(const narrator *story, const search_result *found) {
    TRY(pour_with(story, (slot_set){0}));
    step_begin(story->steps, "pour");
    buffer_text(story->out, "With no planks, ");
    tell_outcome(story, story->now, MOST_NAMED_MISSES);
    if (found->solution_count == 0)
        return tell_no_solution(story);
    const slot_set answer = placement_filled(story->task, &found->solutions[0]);
    clue faintest;
    TRY(tell_planks(story, answer, &faintest));
    if (found->solution_count == 1)
        return tell_only_solution(story, &answer, faintest);
    const slot_set rival = placement_filled(story->task, &found->solutions[1]);
    step_begin(story->steps, "second-solution");
    add_slots(story, &rival);
    buffer_text(story->out, "A second placement wins too. The two differ ");
    placement_describe_difference(story->task, found->solutions[0], found->solutions[1],
                                  story->out);
    buffer_text(story->out, ".\n");
    return LVL_OK;
}

lvl_status placement_explain(const placement_simulator *simulator, const search_result *found,
                             budget *work, step_list *steps) {
    arena memory = {0};
    const placement *task = simulator->task;
    placement_trial *trials = placement_trials_new(task, task->slot_count + 1, &memory);
    if (!trials) {
        arena_free(&memory);
        return LVL_ERROR_MEMORY;
    }
    const narrator story = {simulator, task, trials, trials + 1, work, steps, &steps->text};
    const lvl_status status = tell(&story, found);
    arena_free(&memory);
    return status == LVL_OK ? steps_status(steps) : status;
}
