#include "families/placement/solver/search.h"

#include "base/invariant.h"

#include <stdlib.h>
#include <string.h>

enum {
    UNITS_PER_LISTED_SOLUTION = 200, /* dear, so that the budget bounds memory too */
    UNITS_PER_WIN = 30,
    UNITS_PER_FREE_PLANK = 4,
    UNITS_PER_VISIT = 2,
};

uint64_t placement_count_subsets(unsigned slots, unsigned planks) {
    uint64_t total = 1;
    uint64_t ways = 1;
    for (unsigned size = 1; size <= MIN(planks, slots) && total < UINT64_MAX; size++) {
        /* ways * (slots - size + 1) / size, divided first so that only the result can overflow. */
        const uint64_t common = common_divisor(ways, size);
        ways = saturating_multiply(ways / common, (slots - size + 1) / (size / common));
        total = saturating_add(total, ways);
    }
    return total;
}

void subset_walk_start(subset_walk *walk, const slot_set *slots, unsigned planks) {
    *walk = (subset_walk){0};
    FOR_EACH_SLOT(slot, slots)
        walk->members[walk->member_count++] = (uint8_t)slot;
    walk->largest = MIN(planks, walk->member_count);
}

/* Moves the last plank that can move, and closes the later ones up behind it. */
static void advance(subset_walk *walk) {
    unsigned fixed = walk->size;
    while (fixed > 0 && walk->chosen[fixed - 1] == walk->member_count - walk->size + fixed - 1)
        fixed--;
    if (fixed > 0) {
        walk->chosen[fixed - 1]++;
    } else if (walk->size < walk->largest) {
        walk->size++;
        walk->chosen[fixed++] = 0;
    } else {
        walk->finished = true;
        return;
    }
    for (unsigned i = fixed; i < walk->size; i++)
        walk->chosen[i] = (uint8_t)(walk->chosen[i - 1] + 1);
}

bool subset_walk_next(subset_walk *walk, slot_set *filled) {
    if (walk->finished)
        return false;
    for (unsigned i = 0; i < walk->size; i++)
        slot_set_add(filled, walk->members[walk->chosen[i]]);
    advance(walk);
    return true;
}

placement_trial *placement_trials_new(const placement *task, size_t count, arena *memory) {
    placement_trial *trials = ARENA_ARRAY(memory, placement_trial, count);
    uint64_t *amounts = ARENA_ARRAY(memory, uint64_t, count * task->goal_count);
    if (!trials || !amounts)
        return NULL;
    for (size_t i = 0; i < count; i++)
        trials[i].amounts = amounts + i * task->goal_count;
    return trials;
}

lvl_status placement_simulate(const placement_simulator *simulator, placement_trial *trials,
                              size_t count, budget *work) {
    for (size_t i = 0; i < count; i++) {
        memset(trials[i].amounts, 0, simulator->task->goal_count * sizeof *trials[i].amounts);
        trials[i].failed = false;
        trials[i].wide_by = 0;
        trials[i].idle = (slot_set){0};
    }
    for (size_t done = 0; done < count; done += simulator->batch_size) {
        const size_t size = MIN(simulator->batch_size, count - done);
        TRY(budget_spend(work, size));
        TRY(simulator->run(simulator->context, trials + done, size, work));
    }
    return LVL_OK;
}

/* The winning classes so far, or for a survey, who is to hear of every class. */
typedef struct tally {
    const search_request *request;
    placement_visit *visit;
    void *context;
    slot_set unreached;
    uint64_t count;
    solution *listed;
    size_t listed_count;
    size_t capacity;
} tally;

static bool has_enough(const tally *wins) {
    return wins->count >= wins->request->wanted;
}

static lvl_status list_solution(tally *wins, const slot_set *filled) {
    TRY(budget_spend(wins->request->work, UNITS_PER_LISTED_SOLUTION));
    solution *grown =
        array_grow(wins->listed, &wins->capacity, wins->listed_count + 1, sizeof *grown);
    if (!grown)
        return LVL_ERROR_MEMORY;
    wins->listed = grown;
    TRY(placement_answer(filled, wins->request->memory, &grown[wins->listed_count]));
    wins->listed_count++;
    return LVL_OK;
}

/* The undecided slots are free: any of them may get the planks that are left. */
static lvl_status add_class(tally *wins, const placement_choices *won) {
    const uint64_t size = placement_count_subsets(slot_set_size(&won->undecided), won->planks_left);
    const uint64_t total = MIN(saturating_add(wins->count, size), wins->request->wanted);
    subset_walk walk;
    subset_walk_start(&walk, &won->undecided, won->planks_left);
    for (; wins->count < total && wins->listed_count < wins->request->listed; wins->count++) {
        slot_set filled = won->filled;
        subset_walk_next(&walk, &filled);
        TRY(list_solution(wins, &filled));
    }
    wins->count = total;
    return LVL_OK;
}

static lvl_status settle_class(tally *wins, const placement_choices *alike, bool has_won,
                               const uint64_t *amounts) {
    /* A class that wins is counted, and a visitor looks at every goal. */
    TRY(budget_surcharge(wins->request->work,
                         (has_won ? UNITS_PER_WIN + UNITS_PER_FREE_PLANK * alike->planks_left : 0) +
                             (wins->visit ? UNITS_PER_VISIT : 0)));
    if (!wins->visit)
        return has_won ? add_class(wins, alike) : LVL_OK;
    wins->visit(wins->context, alike, amounts);
    return LVL_OK;
}

static lvl_status settle_trial(tally *wins, const placement *task, const placement_trial *trial) {
    for (unsigned i = 0; i < SLOT_SET_WORDS; i++)
        wins->unreached.words[i] &= trial->idle.words[i] | trial->filled.words[i];
    if (trial->failed)
        return LVL_OK;
    return settle_class(wins, &(placement_choices){.filled = trial->filled},
                        placement_is_met(task, trial->amounts, NULL), trial->amounts);
}

static int compare_solutions(const void *first, const void *second) {
    const solution *a = first;
    const solution *b = second;
    if (a->size != b->size)
        return a->size < b->size ? -1 : 1;
    return memcmp(a->bytes, b->bytes, a->size);
}

static lvl_status hand_over(tally *wins, lvl_status status, search_result *result) {
    solution *listed =
        arena_copy(wins->request->memory, wins->listed, wins->listed_count, sizeof *listed);
    free(wins->listed);
    if (!listed)
        return LVL_ERROR_MEMORY;
    qsort(listed, wins->listed_count, sizeof *listed, compare_solutions);
    *result = (search_result){wins->count, listed, wins->listed_count};
    return status;
}

size_t placement_next_trials(subset_walk *walk, placement_trial *trials, size_t most) {
    size_t count = 0;
    for (; count < most && !walk->finished; count++) {
        trials[count].filled = (slot_set){0};
        subset_walk_next(walk, &trials[count].filled);
    }
    return count;
}

static lvl_status search_batches(const placement_simulator *simulator, placement_trial *trials,
                                 tally *wins) {
    const placement *task = simulator->task;
    const slot_set slots = slot_set_first(task->slot_count);
    subset_walk walk;
    subset_walk_start(&walk, &slots, task->place);
    while (!walk.finished && !has_enough(wins)) {
        const size_t count = placement_next_trials(&walk, trials, simulator->batch_size);
        TRY(placement_simulate(simulator, trials, count, wins->request->work));
        for (size_t i = 0; i < count; i++)
            TRY(settle_trial(wins, task, &trials[i]));
    }
    return LVL_OK;
}

static lvl_status search_whole(const placement_simulator *simulator, tally *wins) {
    arena scratch = {0};
    placement_trial *trials =
        placement_trials_new(simulator->task, simulator->batch_size, &scratch);
    const lvl_status status = trials ? search_batches(simulator, trials, wins) : LVL_ERROR_MEMORY;
    arena_free(&scratch);
    return status;
}

lvl_status placement_search_whole(const placement_simulator *simulator,
                                  const search_request *request, search_result *result) {
    tally wins = {.request = request};
    return hand_over(&wins, search_whole(simulator, &wins), result);
}

/* Depth first. At a slot it tries a plank, comes back, and runs on with the slot empty, so only
 * planks need a place on the stack. Every placement agrees with exactly one branch. */
static lvl_status search_branches(const placement_stepper *stepper, tally *wins) {
    struct {
        slot_set undecided;
        unsigned slot;
    } planks[SLOT_LIMIT];
    unsigned depth = 0;
    placement_choices choices = {.undecided = slot_set_first(stepper->task->slot_count),
                                 .planks_left = placement_most_planks(stepper->task),
                                 .watched = wins->unreached};
    for (;;) {
        placement_event event;
        unsigned slot;
        TRY(stepper->advance(stepper->context, &choices, wins->request->work, &event, &slot));
        if (event == PLACEMENT_MEETS_SLOT) {
            slot_set_remove(&choices.watched, slot);
            if (choices.planks_left == 0)
                continue;
            INVARIANT(slot_set_has(&choices.undecided, slot));
            slot_set_remove(&choices.undecided, slot);
            planks[depth].undecided = choices.undecided;
            planks[depth++].slot = slot;
            slot_set_add(&choices.filled, slot);
            choices.planks_left--;
            stepper->mark(stepper->context);
            continue;
        }
        INVARIANT(depth + choices.planks_left == placement_most_planks(stepper->task));
        wins->unreached = choices.watched;
        TRY(settle_class(wins, &choices, event == PLACEMENT_WINS, stepper->amounts));
        if (depth == 0 || has_enough(wins))
            return LVL_OK;
        depth--;
        stepper->take_back(stepper->context);
        choices.undecided = planks[depth].undecided;
        slot_set_remove(&choices.filled, planks[depth].slot);
        choices.planks_left++;
    }
}

lvl_status placement_search_lazily(const placement_stepper *stepper, const search_request *request,
                                   search_result *result) {
    tally wins = {.request = request};
    return hand_over(&wins, search_branches(stepper, &wins), result);
}

lvl_status placement_survey(const placement_simulator *simulator, placement_visit *visit,
                            void *context, budget *work, slot_set *unreached) {
    const search_request endless = {.wanted = UINT64_MAX, .work = work};
    tally all = {.request = &endless, .visit = visit, .context = context};
    if (unreached)
        all.unreached = slot_set_first(simulator->task->slot_count);
    TRY(simulator->stepper ? search_branches(simulator->stepper, &all)
                           : search_whole(simulator, &all));
    if (unreached)
        *unreached = all.unreached;
    return LVL_OK;
}
