/* Hints: first a plank that no solution has, then the one that the plainest clue singles out. A
 * hint says why in words that hold before its move, and points at the goal and the stream. */
#include "families/placement/game/state.h"
#include "families/placement/grade/technique.h"

enum {
    SOLUTIONS_WEIGHED = 256,
    MOST_CELLS_SHOWN = 1024,
};

#define NO_GOAL SIZE_MAX

/* What a plank does to the goal that it matters most for. */
typedef struct plank_effect {
    size_t goal; /* or NO_GOAL */
    bool adds_sand;
} plank_effect;

/* All but the move is left out if the budget runs out. */
typedef struct hint_plan {
    lvl_move_kind move;
    unsigned slot;
    const char *technique;
    const char *sentence; /* the whole reason, or NULL to make it of the next two */
    const char *reason;   /* what is said of the plank, before its effect; or NULL */
    plank_effect effect;
    const bool *stream; /* by cell of the window, or NULL */
    const bool *new_stream;
} hint_plan;

static unsigned count_planks_beyond(const slot_set *filled, const slot_set *wanted) {
    const slot_set spare = slot_set_without(filled, wanted);
    return slot_set_size(&spare);
}

/* A plank is no mistake if some other solution has it. */
static lvl_status prefer_nearer_solution(const placement_game *game, budget *work,
                                         slot_set *wanted) {
    arena memory = {0};
    const search_request request = {.wanted = SOLUTIONS_WEIGHED,
                                    .listed = SOLUTIONS_WEIGHED,
                                    .work = work,
                                    .jobs = 1,
                                    .memory = &memory};
    search_result found = {0};
    const lvl_status status = only_memory_fails(game->world->solve(game->puzzle, &request, &found));
    for (size_t i = 0; status == LVL_OK && i < found.solution_count; i++) {
        const slot_set other = placement_filled(game->puzzle, &found.solutions[i]);
        if (count_planks_beyond(&game->filled, &other) < count_planks_beyond(&game->filled, wanted))
            *wanted = other;
    }
    arena_free(&memory);
    return status;
}

/* Finding the reason */

/* The goal whose miss is smaller by the most in `better`. */
static size_t goal_most_helped(const placement *task, const placement_trial *better,
                               const placement_trial *worse) {
    size_t helped = NO_GOAL;
    uint64_t most = 0;
    for (size_t i = 0; i < task->goal_count && !better->failed && !worse->failed; i++) {
        const uint64_t miss = goal_miss(&task->goals[i], worse->amounts[i]);
        const uint64_t gain = miss - MIN(goal_miss(&task->goals[i], better->amounts[i]), miss);
        helped = gain > most ? i : helped;
        most = MAX(gain, most);
    }
    return helped;
}

static size_t highest_short_cup(const placement *task, const placement_trial *trial) {
    size_t cup = NO_GOAL;
    for (size_t i = 0; i < task->goal_count; i++)
        if (trial->amounts[i] < task->goals[i].min && !goal_is_everywhere(&task->goals[i]) &&
            (cup == NO_GOAL || task->goals[i].area.top < task->goals[cup].area.top))
            cup = i;
    return cup;
}

/* Pours `others` without the plank and with it. The first is then the player's `now`. */
static lvl_status compare_plank(const reasoner *player, slot_set others, unsigned slot,
                                const placement_trial **with) {
    slot_set plank = {0};
    slot_set_add(&plank, slot);
    slot_set_remove(&others, slot);
    TRY(reasoner_pour(player, others));
    plank_choice added;
    TRY(reasoner_try(player, &plank, &added));
    *with = added.trial;
    return LVL_OK;
}

static plank_effect effect_on(size_t goal, const placement_trial *with,
                              const placement_trial *without) {
    return (plank_effect){goal, goal != NO_GOAL && with->amounts[goal] > without->amounts[goal]};
}

static lvl_status explain_mistake(const reasoner *player, hint_plan *plan) {
    const placement *task = player->task;
    const placement_trial *with;
    TRY(compare_plank(player, player->now->filled, plan->slot, &with));
    plan->effect = effect_on(goal_most_helped(task, player->now, with), with, player->now);
    if (plan->effect.goal == NO_GOAL && goal_most_helped(task, with, player->now) != NO_GOAL)
        plan->reason = "seems to help, but leads to no solution";
    return LVL_OK;
}

static lvl_status explain_plank(const reasoner *player, const slot_set *wanted, hint_plan *plan) {
    static const char *const reasons[] = {
        [PLANK_HELPS_MOST] = "helps most",
        [PLANK_AIM] = "helps",
        [PLANK_LOOK_AHEAD] = "pays off with planks still to come",
    };
    const placement *task = player->task;
    const slot_set filled = player->now->filled;
    const slot_set missing = slot_set_without(wanted, &filled);
    plank_choice next;
    TRY(reasoner_choose(player, &missing, &next));
    const placement_trial *with = next.trial;
    if (!with)
        TRY(compare_plank(player, *wanted, next.slot, &with));
    plan->slot = next.slot;
    plan->effect = effect_on(goal_most_helped(task, with, player->now), with, player->now);
    const size_t cup = highest_short_cup(task, with);
    if (next.technique == PLANK_ONLY_SLOT) {
        plan->sentence = "Only one empty slot lies in the stream.";
    } else if (next.technique == PLANK_AIM && cup != NO_GOAL) {
        plan->sentence = "A plank here brings the stream nearest to the marked cup.";
        plan->effect.goal = cup;
    }
    /* A last plank that nothing singles out is one of several that win. */
    if (next.technique == PLANK_LOOK_AHEAD && slot_set_size(&missing) == 1) {
        plan->reason = "wins";
        return LVL_OK;
    }
    plan->technique = plank_technique_names[next.technique];
    plan->reason = reasons[next.technique];
    return LVL_OK;
}

static lvl_status trace_stream(const reasoner *player, const slot_set *filled, cell_area window,
                               arena *memory, const bool **stream) {
    const placement_simulator *simulator = player->simulator;
    bool *marks = ARENA_ARRAY(memory, bool, (size_t)area_size(window));
    if (!marks)
        return LVL_ERROR_MEMORY;
    TRY(simulator->mark_stream(simulator->context, filled, window, player->work, marks));
    *stream = marks;
    return LVL_OK;
}

static lvl_status reason_with(const placement_simulator *simulator, const placement_game *game,
                              const slot_set *wanted, budget *work, arena *memory,
                              hint_plan *plan) {
    reasoner player;
    TRY(reasoner_start(&player, simulator, game->filled, work, memory));
    if (placement_trial_wins(player.task, player.now)) {
        plan->move = LVL_MOVE_POUR;
        return LVL_OK;
    }
    const bool fills = plan->move == LVL_MOVE_FILL;
    TRY(fills ? explain_plank(&player, wanted, plan) : explain_mistake(&player, plan));
    slot_set after = game->filled;
    (fills ? slot_set_add : slot_set_remove)(&after, plan->slot);
    TRY(trace_stream(&player, &game->filled, game->shot.window, memory, &plan->stream));
    return trace_stream(&player, &after, game->shot.window, memory, &plan->new_stream);
}

static lvl_status find_reason(const placement_game *game, const slot_set *wanted, budget *work,
                              arena *memory, hint_plan *plan) {
    placement_simulator simulator;
    TRY(game->world->open_simulator(game->puzzle, work, &simulator));
    const lvl_status status = reason_with(&simulator, game, wanted, work, memory, plan);
    placement_close(&simulator);
    return status;
}

/* Telling it */

static void say_effect(const snapshot *shot, plank_effect effect, buffer *words) {
    const placement_goal *goal = &shot->task->goals[effect.goal];
    const char *amount = effect.adds_sand ? "more" : "less";
    if (goal_is_everywhere(goal))
        buffer_format(words, ": it leaves %s %s in the level", amount, shot->setting.material);
    else
        buffer_format(words, ": it sends %s %s to the marked %s", amount, shot->setting.material,
                      goal_noun(goal));
}

static void say_hint(const snapshot *shot, const hint_plan *plan, buffer *words) {
    const unsigned slot = plan->slot + 1;
    const bool fills = plan->move == LVL_MOVE_FILL;
    if (plan->sentence) {
        buffer_format(words, "%s ", plan->sentence);
    } else if (plan->reason) {
        buffer_format(words, "%s %s", fills ? "A plank here" : "This plank", plan->reason);
        if (plan->effect.goal != NO_GOAL)
            say_effect(shot, plan->effect, words);
        buffer_text(words, ". ");
    }
    buffer_format(words, "%s slot %u.", fills ? "Fill" : "Empty", slot);
}

static void point_at_slot(const snapshot *shot, unsigned slot, step_list *advice) {
    const rock_path *path = &shot->task->slots[slot];
    step_add_number(advice, "slot", slot + 1);
    size_t shown = 0;
    for (uint32_t i = 0; i < rock_path_runs(path); i++) {
        const cell_area run = area_shared(rock_path_run(path, i), shot->window);
        for (int32_t y = run.top; y <= run.bottom; y++)
            for (int32_t x = run.left; x <= run.right && shown++ < MOST_CELLS_SHOWN; x++)
                step_add_place(advice, x, y);
    }
}

/* A broad stream is thinned out evenly. */
static void point_at_stream(cell_area window, const char *key, const bool *marks,
                            step_list *advice) {
    size_t count = 0;
    for (size_t i = 0; i < area_size(window); i++)
        count += marks[i];
    size_t seen = 0;
    for (point at = {.y = window.top}; at.y <= window.bottom; at.y++)
        for (at.x = window.left; at.x <= window.right; at.x++)
            if (*marks++ && seen++ % (count / MOST_CELLS_SHOWN + 1) == 0)
                step_add_pair(advice, key, at.x, at.y);
}

/* The terminal shows what it points at until the snapshot is next made. */
static lvl_status give_hint(placement_game *game, const hint_plan *plan, step_list *advice) {
    snapshot *shot = &game->shot;
    game->chosen = plan->slot;
    step_begin(advice, plan->technique);
    say_hint(shot, plan, &advice->text);
    point_at_slot(shot, plan->slot, advice);
    const size_t goal = plan->effect.goal;
    if (goal != NO_GOAL && !goal_is_everywhere(&shot->task->goals[goal])) {
        step_add_item(advice, "cups", (int64_t)goal);
        shot->marked_goal = goal + 1;
    }
    if (!plan->new_stream)
        return LVL_OK;
    point_at_stream(shot->window, "stream", plan->stream, advice);
    point_at_stream(shot->window, "new_stream", plan->new_stream, advice);
    if (!shot->trail)
        shot->trail = arena_copy(&game->snapshot_memory, plan->stream,
                                 (size_t)area_size(shot->window), sizeof *shot->trail);
    return shot->trail ? LVL_OK : LVL_ERROR_MEMORY;
}

static hint_plan plan_move(const slot_set *filled, const slot_set *wanted) {
    const slot_set wrong = slot_set_without(filled, wanted);
    const slot_set missing = slot_set_without(wanted, filled);
    hint_plan plan = {LVL_MOVE_POUR, .effect.goal = NO_GOAL};
    if (slot_set_size(&wrong) > 0) {
        plan.move = LVL_MOVE_EMPTY;
        plan.slot = slot_set_next(&wrong, 0);
        plan.technique = "mistake";
        plan.reason = "is a mistake";
    } else if (slot_set_size(&missing) > 0) {
        plan.move = LVL_MOVE_FILL;
        plan.slot = slot_set_next(&missing, 0);
        plan.technique = "solution";
    }
    return plan;
}

lvl_status placement_game_hint(void *game, const hint_request *request, step_list *advice,
                               lvl_move *move) {
    placement_game *state = game;
    if (!request->answer)
        return LVL_OK;
    slot_set wanted = placement_filled(state->puzzle, request->answer);
    if (count_planks_beyond(&state->filled, &wanted) > 0)
        TRY(prefer_nearer_solution(state, request->work, &wanted));
    hint_plan plan = plan_move(&state->filled, &wanted);
    arena memory = {0};
    lvl_status status = LVL_OK;
    if (plan.move != LVL_MOVE_POUR)
        status = only_memory_fails(find_reason(state, &wanted, request->work, &memory, &plan));
    move->kind = plan.move;
    if (plan.move == LVL_MOVE_POUR) {
        step_begin(advice, "pour");
        buffer_text(&advice->text, "The planks are right. Now pour.");
    } else if (status == LVL_OK) {
        move->place = (int32_t)plan.slot + 1;
        status = give_hint(state, &plan, advice);
    }
    arena_free(&memory);
    return status;
}
