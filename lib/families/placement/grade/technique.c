#include "families/placement/grade/technique.h"

const char *const plank_technique_names[] = {"only-slot", "helps-most", "aim", "look-ahead", NULL};

lvl_status reasoner_start(reasoner *player, const placement_simulator *simulator, slot_set filled,
                          budget *work, arena *memory) {
    const placement *task = simulator->task;
    placement_trial *trials = placement_trials_new(task, task->slot_count + 1, memory);
    if (!trials)
        return LVL_ERROR_MEMORY;
    *player = (reasoner){simulator, task, trials, trials + 1, work};
    return reasoner_pour(player, filled);
}

lvl_status reasoner_pour(const reasoner *player, slot_set filled) {
    player->now->filled = filled;
    return placement_simulate(player->simulator, player->now, 1, player->work);
}

slot_set reasoner_reach(const reasoner *player) {
    const slot_set all = slot_set_first(player->task->slot_count);
    const slot_set empty = slot_set_without(&all, &player->now->filled);
    return slot_set_without(&empty, &player->now->idle);
}

/* What sets the better trial apart from another. */
static plank_technique tell_apart(const placement *task, const placement_trial *better,
                                  const placement_trial *other) {
    const uint64_t miss = placement_trial_miss(task, better);
    const uint64_t other_miss = placement_trial_miss(task, other);
    if (miss != other_miss)
        return miss < other_miss ? PLANK_HELPS_MOST : PLANK_LOOK_AHEAD;
    return better->wide_by < other->wide_by ? PLANK_AIM : PLANK_LOOK_AHEAD;
}

lvl_status reasoner_try(const reasoner *player, const slot_set *slots, plank_choice *best) {
    placement_trial *end = player->tries;
    FOR_EACH_SLOT(slot, slots) {
        end->filled = player->now->filled;
        slot_set_add(&end++->filled, slot);
    }
    TRY(placement_simulate(player->simulator, player->tries, (size_t)(end - player->tries),
                           player->work));
    *best = (plank_choice){.technique = PLANK_LOOK_AHEAD};
    const placement_trial *trial = player->tries;
    FOR_EACH_SLOT(slot, slots) {
        if (!best->trial || tell_apart(player->task, trial, best->trial) != PLANK_LOOK_AHEAD)
            *best = (plank_choice){tell_apart(player->task, trial, player->now), slot, trial};
        trial++;
    }
    for (trial = player->tries; trial < end; trial++)
        if (trial != best->trial)
            best->technique = MAX(best->technique, tell_apart(player->task, best->trial, trial));
    return LVL_OK;
}

static lvl_status find_clue(const reasoner *player, plank_choice *next) {
    const slot_set reached = reasoner_reach(player);
    TRY(reasoner_try(player, &reached, next));
    if (slot_set_size(&reached) == 1)
        next->technique = PLANK_ONLY_SLOT;
    return LVL_OK;
}

/* The highest that the sand reaches, or else the highest. */
static unsigned highest_plank(const reasoner *player, const slot_set *planks) {
    unsigned best = SLOT_LIMIT;
    int64_t best_rank = INT64_MAX;
    FOR_EACH_SLOT(slot, planks) {
        const int64_t rank = rock_path_bounds(&player->task->slots[slot]).top +
                             (slot_set_has(&player->now->idle, slot) ? (int64_t)INT32_MAX : 0);
        if (rank < best_rank) {
            best = slot;
            best_rank = rank;
        }
    }
    return best;
}

lvl_status reasoner_choose(const reasoner *player, const slot_set *to_come, plank_choice *next) {
    *next = (plank_choice){.technique = PLANK_LOOK_AHEAD};
    if (!placement_trial_wins(player->task, player->now))
        TRY(find_clue(player, next));
    if (next->technique == PLANK_LOOK_AHEAD || !slot_set_has(to_come, next->slot))
        *next = (plank_choice){PLANK_LOOK_AHEAD, highest_plank(player, to_come), NULL};
    return LVL_OK;
}

static lvl_status follow_clues(const reasoner *player, size_t most, clue_trail *trail) {
    placement_trial *now = player->now;
    while (trail->needed < PLANK_LOOK_AHEAD && !placement_trial_wins(player->task, now)) {
        plank_choice next = {.technique = PLANK_LOOK_AHEAD};
        if (slot_set_size(&now->filled) < player->task->place)
            TRY(find_clue(player, &next));
        trail->needed = MAX(trail->needed, next.technique);
        if (next.technique == PLANK_LOOK_AHEAD || !next.trial)
            break;
        uint64_t *amounts =
            memcpy(now->amounts, next.trial->amounts, player->task->goal_count * sizeof *amounts);
        *now = *next.trial;
        now->amounts = amounts;
        trail->planks = now->filled;
        if (trail->needed <= most)
            trail->easy_planks = now->filled;
    }
    return LVL_OK;
}

lvl_status placement_follow_clues(const placement_simulator *simulator, size_t most, budget *work,
                                  clue_trail *trail) {
    *trail = (clue_trail){.needed = PLANK_ONLY_SLOT};
    arena memory = {0};
    reasoner player;
    lvl_status status = reasoner_start(&player, simulator, (slot_set){0}, work, &memory);
    if (status == LVL_OK)
        status = follow_clues(&player, most, trail);
    arena_free(&memory);
    return status;
}

lvl_status placement_find_technique(placement_opener *open, const void *puzzle, size_t most,
                                    budget *work, size_t *needed, buffer *stuck) {
    placement_simulator simulator;
    TRY(open(puzzle, work, &simulator));
    clue_trail trail;
    const lvl_status status = placement_follow_clues(&simulator, most, work, &trail);
    placement_close(&simulator);
    TRY(status);
    *needed = trail.needed;
    if (!stuck || *needed <= most)
        return LVL_OK;
    buffer_text(stuck, slot_set_size(&trail.easy_planks) > 0 ? "after filling " : "with ");
    placement_name_slots(&trail.easy_planks, stuck);
    return buffer_status(stuck);
}

technique_range technique_range_of(const option_value *values) {
    const option_value *least = &values[0];
    const option_value *most = &values[1];
    const option_value *taught = &values[2];
    technique_range range = {(plank_technique)least->number,
                             most->given ? (plank_technique)most->number : PLANK_LOOK_AHEAD};
    if (taught->given) {
        range.least = MAX(range.least, (plank_technique)taught->number);
        range.most = MIN(range.most, (plank_technique)taught->number);
    }
    return range;
}

lvl_status technique_range_check(technique_range range, unsigned slots, unsigned planks,
                                 lvl_diagnostics *problems) {
    const char *least = plank_technique_names[range.least];
    if (range.least > range.most)
        return report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "infeasible",
                              "no level needs %s and nothing harder than %s" FLAGS(
                                  "--min-technique, --max-technique, --teaches"),
                              least, plank_technique_names[range.most]);
    if (range.least > PLANK_HELPS_MOST && planks < 2)
        return report_failure(
            LVL_ERROR_INFEASIBLE, problems, NOWHERE, "infeasible",
            "a lone plank that wins always helps most, so %s takes at least 2 planks" FLAGS(
                "--place"),
            least);
    if (range.least > PLANK_ONLY_SLOT && slots < 2)
        return report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "infeasible",
                              "%s takes at least 2 slots to choose from" FLAGS("--slots"), least);
    return LVL_OK;
}

lvl_status technique_range_refuses(technique_range range, const placement_simulator *simulator,
                                   budget *work, const char **rejection) {
    clue_trail trail;
    TRY(placement_follow_clues(simulator, range.most, work, &trail));
    *rejection = NULL;
    if (trail.needed > range.most)
        *rejection = "it needed a harder technique than is allowed";
    else if (trail.needed < range.least)
        *rejection = "it needed only an easier technique than is asked for";
    return LVL_OK;
}
