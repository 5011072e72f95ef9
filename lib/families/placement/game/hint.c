/* Hints: first a plank that no solution has, then the next one that the explanation comes to. */
#include "families/placement/game/state.h"

enum {
    SOLUTIONS_WEIGHED = 256,
    MOST_CELLS_SHOWN = 1024,
};

static slot_set planks_beyond(const slot_set *filled, const slot_set *wanted) {
    slot_set spare = *filled;
    FOR_EACH_SLOT(slot, wanted)
        slot_set_remove(&spare, slot);
    return spare;
}

static unsigned count_planks_beyond(const slot_set *filled, const slot_set *wanted) {
    const slot_set spare = planks_beyond(filled, wanted);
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

static void begin_step_at(const placement_game *game, const char *technique, unsigned slot,
                          step_list *advice) {
    const placement *task = game->puzzle;
    step_begin(advice, technique);
    step_add_number(advice, "slot", slot + 1);
    size_t shown = 0;
    for (uint32_t i = 0; i < rock_path_runs(&task->slots[slot]); i++) {
        const cell_area run = area_shared(rock_path_run(&task->slots[slot], i), game->shot.window);
        for (int32_t y = run.top; y <= run.bottom; y++)
            for (int32_t x = run.left; x <= run.right && shown++ < MOST_CELLS_SHOWN; x++)
                step_add_place(advice, x, y);
    }
}

/* The explanation's own words hold only if the player has just the planks that it has so far. */
static unsigned advise_plank(const placement_game *game, const slot_set *missing,
                             const step_list *reasoning, step_list *advice) {
    slot_set told = {0};
    unsigned slot = slot_set_next(missing, 0);
    for (size_t i = 0; i < reasoning->count; i++) {
        if (reasoning->items[i].settles == STEP_NO_PART)
            continue;
        const unsigned settled = (unsigned)reasoning->items[i].settles;
        if (!slot_set_has(missing, settled)) {
            slot_set_add(&told, settled);
            continue;
        }
        slot = settled;
        if (!slot_set_equals(&told, &game->filled))
            break;
        step_begin_like(advice, reasoning, i);
        buffer_span(&advice->text, step_text(reasoning, i));
        return slot;
    }
    begin_step_at(game, "solution", slot, advice);
    buffer_format(&advice->text, "Fill slot %u.", slot + 1);
    return slot;
}

lvl_status placement_game_hint(void *game, const hint_request *request, step_list *advice,
                               lvl_move *move) {
    placement_game *state = game;
    if (!request->answer)
        return LVL_OK;
    slot_set wanted = placement_filled(state->puzzle, request->answer);
    if (count_planks_beyond(&state->filled, &wanted) > 0)
        TRY(prefer_nearer_solution(state, request->work, &wanted));
    const slot_set wrong = planks_beyond(&state->filled, &wanted);
    const slot_set missing = planks_beyond(&wanted, &state->filled);

    if (slot_set_size(&wrong) > 0) {
        state->chosen = slot_set_next(&wrong, 0);
        *move = (lvl_move){.kind = LVL_MOVE_EMPTY, .place = (int32_t)state->chosen + 1};
        begin_step_at(state, "mistake", state->chosen, advice);
        buffer_format(&advice->text, "Empty slot %d: that plank is a mistake.", move->place);
    } else if (slot_set_size(&missing) > 0) {
        const step_list *reasoning;
        TRY(request->reasoning(request->context, &reasoning));
        state->chosen = advise_plank(state, &missing, reasoning, advice);
        *move = (lvl_move){.kind = LVL_MOVE_FILL, .place = (int32_t)state->chosen + 1};
    } else {
        move->kind = LVL_MOVE_POUR;
        step_begin(advice, "pour");
        buffer_text(&advice->text, "The planks are right. Now pour.");
    }
    return LVL_OK;
}
