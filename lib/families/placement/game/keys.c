/* Playing: choosing slots, filling them, and hints. */
#include "families/placement/game/state.h"

#include <stdlib.h>

enum {
    TICKS_SKIPPED = 1500,
    SIDEWAYS_PENALTY = 3,
};

point placement_arrow(uint32_t key) {
    return (point){(key == GAME_KEY_RIGHT) - (key == GAME_KEY_LEFT),
                   (key == GAME_KEY_DOWN) - (key == GAME_KEY_UP)};
}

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

static lvl_status toggle_plank(placement_game *game, game_effect *effect) {
    const placement *task = game->puzzle;
    if (slot_set_has(&game->filled, game->chosen)) {
        slot_set_remove(&game->filled, game->chosen);
    } else if (slot_set_size(&game->filled) < task->place) {
        slot_set_add(&game->filled, game->chosen);
    } else {
        game->notice = "No plank is left. Empty another slot first.";
        return LVL_OK;
    }
    *effect = GAME_CHANGED;
    return placement_game_reset(game);
}

static lvl_status play(placement_game *game, uint32_t key, game_effect *effect) {
    const placement *task = game->puzzle;
    const point way = placement_arrow(key);
    if (task->slot_count > 0 && key == ' ')
        return toggle_plank(game, effect);
    if (task->slot_count > 0 && key == '\t')
        game->chosen = (game->chosen + 1) % task->slot_count;
    else if (task->slot_count > 0 && (way.x != 0 || way.y != 0))
        game->chosen = slot_toward(task, game->chosen, way);
    else
        *effect = GAME_IGNORED;
    return LVL_OK;
}

lvl_status placement_game_press(void *game, uint32_t key, game_effect *effect) {
    placement_game *state = game;
    state->notice = NULL;
    *effect = GAME_LOOKED;
    if (key == '\n')
        return placement_game_advance(state, TICKS_SKIPPED);
    return state->mode == GAME_EDITING ? placement_edit(state, key, effect)
                                       : play(state, key, effect);
}

lvl_status placement_game_hint(void *game, const solution *answer, budget *work, buffer *words) {
    (void)work;
    placement_game *state = game;
    if (!answer) {
        buffer_text(words, "No solution is known.");
        return buffer_status(words);
    }
    const slot_set wanted = placement_filled(state->puzzle, answer);
    const slot_set wrong = slot_set_differing(&wanted, &state->filled);
    /* Planks come out before others go in, so that there is always one to spare. */
    unsigned next = slot_set_next(&wrong, 0);
    FOR_EACH_SLOT(slot, &wrong)
    if (slot_set_has(&state->filled, slot))
        next = slot;
    if (next == SLOT_LIMIT) {
        buffer_text(words, "The planks are right. Enter pours.");
    } else {
        state->chosen = next;
        buffer_format(words, "%s slot %u.", slot_set_has(&wanted, next) ? "Fill" : "Empty",
                      next + 1);
    }
    return buffer_status(words);
}
