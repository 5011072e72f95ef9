/* The game in a terminal: its keys and its picture. */
#include "families/placement/game/state.h"

#include <stdlib.h>

enum {
    SIDEWAYS_PENALTY = 3,
};

/* In half cells. */
static point middle_of(const rock_path *slot) {
    const cell_area bounds = rock_path_bounds(slot);
    return (point){bounds.left + bounds.right, bounds.top + bounds.bottom};
}

/* The nearest slot that lies that way, or `from` if there is none. */
static unsigned slot_toward(const placement *task, unsigned from, point way) {
    const point start = middle_of(&task->slots[from]);
    unsigned nearest = from;
    int32_t least = INT32_MAX;
    for (unsigned slot = 0; slot < task->slot_count; slot++) {
        const point end = middle_of(&task->slots[slot]);
        const int32_t ahead = (end.x - start.x) * way.x + (end.y - start.y) * way.y;
        const int32_t aside = abs((end.x - start.x) * way.y + (end.y - start.y) * way.x);
        if (ahead > 0 && ahead + SIDEWAYS_PENALTY * aside < least) {
            least = ahead + SIDEWAYS_PENALTY * aside;
            nearest = slot;
        }
    }
    return nearest;
}

lvl_move placement_move_for_key(const void *game, uint32_t key) {
    const placement_game *state = game;
    const placement *task = state->puzzle;
    if (key != ' ' || task->slot_count == 0)
        return (lvl_move){.kind = key == '\n' ? LVL_MOVE_POUR : LVL_MOVE_NONE};
    const bool is_filled = slot_set_has(&state->filled, state->chosen);
    return (lvl_move){.kind = is_filled ? LVL_MOVE_EMPTY : LVL_MOVE_FILL,
                      .place = (int32_t)state->chosen + 1};
}

static game_effect choose_slot(placement_game *game, uint32_t key) {
    const placement *task = game->puzzle;
    const point way = game_arrow(key);
    if (task->slot_count > 0 && key == '\t')
        game->chosen = (game->chosen + 1) % task->slot_count;
    else if (task->slot_count > 0 && (way.x != 0 || way.y != 0))
        game->chosen = slot_toward(task, game->chosen, way);
    else
        return GAME_IGNORED;
    return GAME_LOOKED;
}

lvl_status placement_game_press(void *game, uint32_t key, game_effect *effect,
                                lvl_diagnostics *problems) {
    (void)problems;
    *effect = choose_slot(game, key);
    return LVL_OK;
}

static void caption_state(const placement_game *game, picture *drawing) {
    const placement *task = game->puzzle;
    if (game->pour)
        picture_caption(drawing, "Pouring. Enter skips ahead.");
    else if (game->has_poured && game->ending == POUR_FAILED)
        picture_caption(drawing, "The pour cannot be finished.");
    else if (game->has_poured && task->has_goal && placement_game_status(game) != LVL_GAME_WON)
        picture_caption(drawing, "Not yet. Move the planks and pour again.");
    else if (game->has_poured)
        picture_caption(drawing, "The pour is over.");
    else if (task->slot_count > 0)
        picture_caption(drawing, "At slot %u.", game->chosen + 1);
    else
        picture_caption(drawing, "Enter pours.");
}

void placement_game_draw(const void *game, picture *drawing) {
    const placement_game *state = game;
    snapshot shot = state->shot;
    point focus = {shot.window.left + area_width(shot.window) / 2,
                   shot.window.top + area_height(shot.window) / 2};
    shot.focus = &focus;
    if (shot.task->slot_count > 0) {
        slot_set_add(&shot.marked, state->chosen);
        focus = shot.task->slots[state->chosen].points[0];
    }
    snapshot_draw(&shot, drawing);
    caption_state(state, drawing);
    snapshot_caption_setting(&shot, drawing);
    snapshot_caption(&shot, drawing);
}
