#include "play/history.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    CELLS_REMEMBERED = 1 << 25,
    FEWEST_STATES = 16,
    MOST_STATES = 10000,
};

/* Each state is a whole game, so a large board gets fewer. */
static size_t states_to_keep(const lvl_level *level) {
    uint32_t width = 0;
    uint32_t height = 0;
    if (level->puzzle)
        level->family->measure(level->puzzle, &width, &height);
    const uint64_t states = CELLS_REMEMBERED / MAX((uint64_t)width * height, 1);
    return (size_t)CLAMP(states, FEWEST_STATES, MOST_STATES);
}

static lvl_status make_room(history *past) {
    void **earlier = array_grow(past->earlier, &past->capacity, past->count + 1, sizeof *earlier);
    if (!earlier)
        return LVL_ERROR_MEMORY;
    past->earlier = earlier;
    return LVL_OK;
}

static void remember(history *past, void *state) {
    if (past->count >= past->most) {
        past->rules->destroy(past->earlier[0]);
        past->count--;
        memmove(past->earlier, past->earlier + 1, past->count * sizeof *past->earlier);
    }
    past->earlier[past->count++] = state;
}

lvl_status history_start(history *past, const lvl_level *level, game_mode mode, uint64_t seed) {
    past->rules = level->family->game;
    past->most = states_to_keep(level);
    void *fresh;
    TRY(make_room(past));
    TRY(past->rules->start(level->puzzle, mode, seed, &fresh));
    if (past->game)
        remember(past, past->game);
    past->game = fresh;
    return LVL_OK;
}

void history_free(history *past) {
    for (size_t i = 0; i < past->count; i++)
        past->rules->destroy(past->earlier[i]);
    if (past->game)
        past->rules->destroy(past->game);
    free(past->earlier);
    *past = (history){0};
}

lvl_status history_press(history *past, uint32_t key, game_effect *effect) {
    void *before;
    TRY(make_room(past));
    TRY(past->rules->copy(past->game, &before));
    const lvl_status status = past->rules->press(past->game, key, effect);
    if (status != LVL_OK) {
        past->rules->destroy(past->game);
        past->game = before;
    } else if (*effect == GAME_CHANGED) {
        remember(past, before);
    } else {
        past->rules->destroy(before);
    }
    return status;
}

bool history_undo(history *past) {
    if (past->count == 0)
        return false;
    past->rules->destroy(past->game);
    past->game = past->earlier[--past->count];
    return true;
}
