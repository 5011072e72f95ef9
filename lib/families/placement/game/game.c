/* A game's life, its moves and its pours. */
#include "families/placement/game/state.h"

#include <stdlib.h>

enum {
    TICKS_SKIPPED = 1500,
};

static const placement *task_of(const placement_game *game) {
    return game->puzzle;
}

static void stop_pour(placement_game *game) {
    if (game->pour)
        game->world->end_pour(game->pour);
    game->pour = NULL;
}

/* The old snapshot stays if the new one cannot be made. */
static lvl_status show_pour(placement_game *game) {
    arena memory = {0};
    snapshot shot;
    const lvl_status status = game->world->show_pour(game->pour, &memory, &shot);
    arena_free(status == LVL_OK ? &game->snapshot_memory : &memory);
    if (status == LVL_OK) {
        game->shot = shot;
        game->snapshot_memory = memory;
    }
    return status;
}

static lvl_status begin_pour(placement_game *game) {
    stop_pour(game);
    game->has_poured = false;
    void *pour;
    TRY(game->world->start_pour(game->puzzle, &game->filled, &pour));
    game->pour = pour;
    return show_pour(game);
}

/* Stops any pour, and shows the level before one. */
static lvl_status reset(placement_game *game) {
    const lvl_status status = begin_pour(game);
    stop_pour(game);
    game->shot.amounts = NULL;
    return status;
}

static lvl_status advance(placement_game *game, uint32_t ticks) {
    game->ending = POUR_RUNNING;
    for (; ticks > 0 && game->ending == POUR_RUNNING; ticks--)
        TRY(game->world->advance_pour(game->pour, &game->ending));
    TRY(show_pour(game));
    game->has_poured = game->ending != POUR_RUNNING;
    if (game->has_poured)
        stop_pour(game);
    return LVL_OK;
}

static lvl_status copy_snapshot(placement_game *game, const snapshot *shot) {
    const size_t cells = (size_t)area_width(shot->window) * (size_t)area_height(shot->window);
    game->shot.task = task_of(game);
    game->shot.trail = NULL;
    game->shot.marked_goal = 0;
    game->shot.cells = arena_copy(&game->snapshot_memory, shot->cells, cells, 1);
    game->shot.amounts = arena_copy(&game->snapshot_memory, shot->amounts,
                                    task_of(game)->goal_count, sizeof *shot->amounts);
    return game->shot.cells && game->shot.amounts ? LVL_OK : LVL_ERROR_MEMORY;
}

/* A pour that is running is not copied: the twin stands before it. */
lvl_status placement_game_copy(const void *game, void **twin) {
    const placement_game *original = game;
    placement_game *made = malloc(sizeof *made);
    if (!made)
        return LVL_ERROR_MEMORY;
    *made = *original;
    made->snapshot_memory = (arena){0};
    made->pour = NULL;
    const lvl_status status = made->has_poured ? copy_snapshot(made, &original->shot) : reset(made);
    if (status == LVL_OK)
        *twin = made;
    else
        placement_game_destroy(made);
    return status;
}

lvl_status placement_game_start(const placement_world *world, const void *puzzle, void **game) {
    return placement_game_copy(&(placement_game){.world = world, .puzzle = puzzle}, game);
}

void placement_game_destroy(void *game) {
    placement_game *state = game;
    if (!state)
        return;
    stop_pour(state);
    arena_free(&state->snapshot_memory);
    free(state);
}

lvl_status placement_game_tick(void *game, uint32_t ticks) {
    return advance(game, ticks);
}

static lvl_status fill_or_empty(const placement *task, lvl_move move, slot_set *filled,
                                lvl_diagnostics *problems) {
    if (move.kind != LVL_MOVE_FILL && move.kind != LVL_MOVE_EMPTY)
        return report_bad_move(problems, "this level is played by filling slots and pouring");
    if (move.place < 1 || move.place > (int32_t)task->slot_count)
        return report_bad_move(problems, "there is no slot %d; the level has %u", move.place,
                               task->slot_count);
    const unsigned slot = (unsigned)move.place - 1;
    const bool fills = move.kind == LVL_MOVE_FILL;
    if (slot_set_has(filled, slot) == fills)
        return report_bad_move(problems, "slot %d is %s already", move.place,
                               fills ? "filled" : "empty");
    if (fills && slot_set_size(filled) >= task->place)
        return report_bad_move(problems, "no plank is left; empty another slot first");
    (fills ? slot_set_add : slot_set_remove)(filled, slot);
    return LVL_OK;
}

lvl_status placement_game_move(void *game, lvl_move move, game_effect *effect,
                               lvl_diagnostics *problems) {
    placement_game *state = game;
    *effect = GAME_LOOKED;
    if (move.kind == LVL_MOVE_POUR)
        return state->pour ? advance(state, TICKS_SKIPPED) : begin_pour(state);
    TRY(fill_or_empty(task_of(state), move, &state->filled, problems));
    *effect = GAME_CHANGED;
    return reset(state);
}

lvl_status placement_list_moves(const void *puzzle, solution answer, arena *memory,
                                lvl_answer *moves) {
    (void)puzzle;
    lvl_move *fills = ARENA_ARRAY(memory, lvl_move, answer.size);
    if (!fills)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < answer.size; i++)
        fills[i] = (lvl_move){.kind = LVL_MOVE_FILL, .place = answer.bytes[i] + 1};
    *moves = (lvl_answer){fills, answer.size};
    return LVL_OK;
}

lvl_status placement_take_moves(const void *puzzle, lvl_answer moves, arena *memory,
                                solution *answer, lvl_diagnostics *problems) {
    slot_set filled = {0};
    for (size_t i = 0; i < moves.move_count; i++)
        if (moves.moves[i].kind != LVL_MOVE_POUR)
            TRY(fill_or_empty(puzzle, moves.moves[i], &filled, problems));
    return placement_answer(&filled, memory, answer);
}

/* A pour that misses is no loss, since the planks can be moved and poured on again. */
lvl_game_status placement_game_status(const void *game) {
    const placement_game *state = game;
    if (state->pour)
        return LVL_GAME_MOVING;
    const bool won = state->has_poured && state->ending == POUR_ENDED && task_of(state)->has_goal &&
                     placement_is_met(task_of(state), state->shot.amounts, NULL);
    return won ? LVL_GAME_WON : LVL_GAME_WAITING;
}

static const char *pour_name(const placement_game *game) {
    if (!game->has_poured)
        return game->pour ? "running" : "waiting";
    return game->ending == POUR_FAILED ? "failed" : "ended";
}

static void put_goals(const snapshot *shot, doc_writer *state) {
    doc_write_key(state, "goals");
    doc_begin_list(state, DOC_INLINE);
    for (size_t i = 0; shot->amounts && i < shot->task->goal_count; i++) {
        doc_begin_map(state, DOC_INLINE);
        doc_put_unsigned(state, "count", shot->amounts[i]);
        doc_put_bool(state, "met", goal_holds(&shot->task->goals[i], shot->amounts[i]));
        doc_end(state);
    }
    doc_end(state);
}

static void put_silos(const snapshot *shot, doc_writer *state) {
    doc_write_key(state, "silos");
    doc_begin_list(state, DOC_INLINE);
    for (point at = {.y = shot->window.top}; at.y <= shot->window.bottom; at.y++) {
        for (at.x = shot->window.left; at.x <= shot->window.right; at.x++) {
            if (!is_digit(*snapshot_cell(shot, at)))
                continue;
            doc_begin_map(state, DOC_INLINE);
            doc_put_integer(state, "x", at.x);
            doc_put_integer(state, "y", at.y);
            doc_put_integer(state, "amount", *snapshot_cell(shot, at) - '0');
            doc_end(state);
        }
    }
    doc_end(state);
}

static void put_setting(const snapshot *shot, doc_writer *state) {
    const snapshot_setting *setting = &shot->setting;
    buffer words = {0};
    snapshot_name_task(shot, &words);
    doc_put_text(state, "task", buffer_view(&words));
    doc_put_word(state, "material", shot->setting.material);
    doc_put_optional(state, "grains_left", setting->grains != SNAPSHOT_ENDLESS,
                     setting->grains_left);
    doc_put_bool(state, "floor", setting->has_floor);
    put_silos(shot, state);
    state->out->failed |= words.failed;
    buffer_free(&words);
}

void placement_put_state(const snapshot *shot, const char *pour, doc_writer *state) {
    doc_put_word(state, "pour", pour);
    doc_write_key(state, "filled");
    doc_begin_list(state, DOC_INLINE);
    FOR_EACH_SLOT(slot, &shot->filled)
        doc_write_unsigned(state, slot + 1);
    doc_end(state);
    put_goals(shot, state);
    put_setting(shot, state);
    doc_write_key(state, "window");
    placement_write_area(shot->window, state);
    doc_write_key(state, "rows");
    doc_begin_list(state, DOC_INLINE);
    for (point at = {shot->window.left, shot->window.top}; at.y <= shot->window.bottom; at.y++)
        doc_write_text(state, (span){snapshot_cell(shot, at), (size_t)area_width(shot->window)});
    doc_end(state);
}

lvl_status placement_game_describe(const void *game, doc_writer *state) {
    placement_put_state(placement_game_snapshot(game), pour_name(game), state);
    return LVL_OK;
}

const snapshot *placement_game_snapshot(const void *game) {
    return &((const placement_game *)game)->shot;
}

lvl_status placement_game_show(void *game, const solution *answer, bool pours) {
    placement_game *state = game;
    state->filled = placement_filled(task_of(state), answer);
    lvl_status status = pours ? begin_pour(state) : reset(state);
    if (status == LVL_OK && pours)
        status = advance(state, TICKS_SKIPPED);
    if (status != LVL_OK)
        placement_game_destroy(game);
    return status;
}
