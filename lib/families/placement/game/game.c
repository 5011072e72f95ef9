/* A game's life, its pours, and its picture. */
#include "families/placement/game/state.h"

#include <stdlib.h>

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

lvl_status placement_game_reset(placement_game *game) {
    const lvl_status status = begin_pour(game);
    stop_pour(game);
    game->shot.amounts = NULL;
    return status;
}

lvl_status placement_game_advance(placement_game *game, unsigned ticks) {
    if (!game->pour)
        return begin_pour(game);
    game->ending = POUR_RUNNING;
    for (; ticks > 0 && game->ending == POUR_RUNNING; ticks--)
        TRY(game->world->advance_pour(game->pour, &game->ending));
    TRY(show_pour(game));
    game->has_poured = game->ending != POUR_RUNNING;
    if (game->has_poured)
        stop_pour(game);
    return LVL_OK;
}

/* In edit mode the game takes a copy of the puzzle for its own. */
static lvl_status adopt_puzzle(placement_game *game) {
    if (game->mode != GAME_EDITING)
        return LVL_OK;
    void *twin;
    TRY(game->world->copy_puzzle(game->puzzle, &game->puzzle_memory, &twin));
    game->puzzle = twin;
    game->edited = twin;
    return LVL_OK;
}

static lvl_status copy_snapshot(placement_game *game, const snapshot *shot) {
    const size_t cells = (size_t)area_width(shot->window) * (size_t)area_height(shot->window);
    game->shot.task = task_of(game);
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
    made->puzzle_memory = made->snapshot_memory = (arena){0};
    made->pour = NULL;
    lvl_status status = adopt_puzzle(made);
    if (status == LVL_OK)
        status =
            made->has_poured ? copy_snapshot(made, &original->shot) : placement_game_reset(made);
    if (status == LVL_OK)
        *twin = made;
    else
        placement_game_destroy(made);
    return status;
}

lvl_status placement_game_start(const placement_world *world, const void *puzzle, game_mode mode,
                                void **game) {
    const placement_game fresh = {.world = world, .mode = mode, .puzzle = puzzle};
    TRY(placement_game_copy(&fresh, game));
    placement_game *made = *game;
    const cell_area window = made->shot.window;
    made->cursor =
        (point){window.left + area_width(window) / 2, window.top + area_height(window) / 2};
    return LVL_OK;
}

void placement_game_destroy(void *game) {
    placement_game *state = game;
    if (!state)
        return;
    stop_pour(state);
    arena_free(&state->snapshot_memory);
    arena_free(&state->puzzle_memory);
    free(state);
}

bool placement_game_is_moving(const void *game) {
    const placement_game *state = game;
    return state->pour != NULL;
}

lvl_status placement_game_tick(void *game) {
    return placement_game_is_moving(game) ? placement_game_advance(game, 1) : LVL_OK;
}

/* A pour that misses is no loss, since the planks can be moved and poured on again. */
game_standing placement_game_standing(const void *game) {
    const placement_game *state = game;
    const bool won = state->mode == GAME_PLAYING && state->has_poured &&
                     state->ending == POUR_ENDED && task_of(state)->has_goal &&
                     placement_is_met(task_of(state), state->shot.amounts, NULL);
    return won ? GAME_WON : GAME_OPEN;
}

static void caption_state(const placement_game *game, picture *drawing) {
    if (game->notice)
        picture_caption(drawing, "%s", game->notice);
    else if (game->pour)
        picture_caption(drawing, "Pouring. Enter skips ahead.");
    else if (game->has_poured && game->ending == POUR_FAILED)
        picture_caption(drawing, "The pour cannot be finished.");
    else if (game->mode == GAME_EDITING)
        picture_caption(drawing, "At (%d, %d).", game->cursor.x, game->cursor.y);
    else if (game->has_poured && task_of(game)->has_goal &&
             placement_game_standing(game) != GAME_WON)
        picture_caption(drawing, "Not yet. Move the planks and pour again.");
    else if (game->has_poured)
        picture_caption(drawing, "The pour is over.");
    else if (task_of(game)->slot_count > 0)
        picture_caption(drawing, "At slot %u.", game->chosen + 1);
    else
        picture_caption(drawing, "Enter pours.");
}

void placement_game_draw(const void *game, picture *drawing) {
    const placement_game *state = game;
    snapshot shot = state->shot;
    point focus = state->cursor;
    shot.focus = &focus;
    if (state->mode == GAME_EDITING) {
        shot.cursor = placement_edit_selection(state);
    } else if (shot.task->slot_count > 0) {
        slot_set_add(&shot.marked, state->chosen);
        focus = shot.task->slots[state->chosen].points[0];
    }
    snapshot_draw(&shot, drawing);
    caption_state(state, drawing);
    snapshot_caption(&shot, drawing);
}

lvl_status placement_game_edited(const void *game, level_draft *draft) {
    const placement_game *state = game;
    const placement *task = task_of(state);
    if (task->slot_count > 0 && !task->has_goal)
        return report_error(draft->problems, NOWHERE, "forgotten-key",
                            "the level has slots but no goal; add a cup or a dry place");
    if (state->world->check_puzzle)
        TRY(state->world->check_puzzle(state->puzzle, draft->problems));
    void *twin;
    TRY(state->world->copy_puzzle(state->puzzle, draft->memory, &twin));
    draft->puzzle = twin;
    return LVL_OK;
}
