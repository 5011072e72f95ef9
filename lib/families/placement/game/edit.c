/* Editing slots, goals and the number of planks. A slot or goal is drawn by pressing its key at one
 * end and again at the other. Lists are replaced and never changed, as a puzzle's are const. */
#include "families/placement/game/state.h"

#include <string.h>

enum {
    KEY_SLOT = 's',
    KEY_CUP = 'c',
    KEY_DRY = 'd',
    KEY_REMOVE = 'x',
};

cell_area placement_edit_selection(const placement_game *game) {
    return area_between(game->drawing ? game->anchor : game->cursor, game->cursor);
}

/* A copy of a list without item `dropped`, which may be `count` for none, and with room for one
 * more. */
static void *copy_list(placement_game *game, const void *items, size_t count, size_t item_size,
                       size_t dropped) {
    char *copy = arena_alloc(&game->puzzle_memory, count + 1, item_size);
    size_t kept = 0;
    for (size_t i = 0; copy && i < count; i++)
        if (i != dropped)
            memcpy(copy + kept++ * item_size, (const char *)items + i * item_size, item_size);
    return copy;
}

static lvl_status add_slot(placement_game *game, bool *changed) {
    placement *task = game->edited;
    if (game->anchor.x != game->cursor.x && game->anchor.y != game->cursor.y)
        game->notice = "A slot must be level or upright.";
    else if (task->slot_count == SLOT_LIMIT)
        game->notice = "The level has all the slots that it can.";
    if (game->notice)
        return LVL_OK;
    rock_path *slots =
        copy_list(game, task->slots, task->slot_count, sizeof *slots, task->slot_count);
    if (!slots)
        return LVL_ERROR_MEMORY;
    TRY(rock_path_between(game->anchor, game->cursor, &game->puzzle_memory,
                          &slots[task->slot_count]));
    task->slots = slots;
    task->slot_count++;
    task->place = MAX(task->place, 1);
    *changed = true;
    return LVL_OK;
}

static lvl_status add_goal(placement_game *game, bool is_dry, bool *changed) {
    placement *task = game->edited;
    if (task->goal_count == GOAL_LIMIT) {
        game->notice = "The level has all the goals that it can.";
        return LVL_OK;
    }
    placement_goal *goals =
        copy_list(game, task->goals, task->goal_count, sizeof *goals, task->goal_count);
    if (!goals)
        return LVL_ERROR_MEMORY;
    const cell_area area = area_between(game->anchor, game->cursor);
    goals[task->goal_count++] =
        is_dry ? (placement_goal){area, 0, 0, NOWHERE}
               : (placement_goal){area, (uint64_t)area_width(area), GOAL_UNBOUNDED, NOWHERE};
    task->goals = goals;
    task->has_goal = true;
    *changed = true;
    return LVL_OK;
}

static lvl_status draw_with(placement_game *game, uint32_t key, bool *changed) {
    if (game->drawing != key) {
        game->drawing = key;
        game->anchor = game->cursor;
        game->notice = "Move to the other end, and press the same key again.";
        return LVL_OK;
    }
    game->drawing = 0;
    return key == KEY_SLOT ? add_slot(game, changed) : add_goal(game, key == KEY_DRY, changed);
}

/* The last goal with an area of its own that holds the cursor, or the number of goals. */
static size_t goal_at_cursor(const placement_game *game) {
    const placement *task = game->edited;
    for (size_t i = task->goal_count; i-- > 0;)
        if (!goal_is_everywhere(&task->goals[i]) && area_holds(task->goals[i].area, game->cursor))
            return i;
    return task->goal_count;
}

static lvl_status remove_at_cursor(placement_game *game, bool *changed) {
    placement *task = game->edited;
    for (unsigned slot = task->slot_count; slot-- > 0;) {
        if (!rock_path_holds(&task->slots[slot], game->cursor))
            continue;
        const rock_path *slots =
            copy_list(game, task->slots, task->slot_count, sizeof *slots, slot);
        if (!slots)
            return LVL_ERROR_MEMORY;
        task->slots = slots;
        task->slot_count--;
        *changed = true;
        return LVL_OK;
    }
    const size_t index = goal_at_cursor(game);
    if (index == task->goal_count)
        return LVL_OK;
    const placement_goal *goals =
        copy_list(game, task->goals, task->goal_count, sizeof *goals, index);
    if (!goals)
        return LVL_ERROR_MEMORY;
    task->goals = goals;
    task->has_goal = --task->goal_count > 0;
    *changed = true;
    return LVL_OK;
}

/* A cup's quota is its least, and any other goal's is its most. */
static lvl_status change_quota(placement_game *game, bool raise, bool *changed) {
    placement *task = game->edited;
    const size_t index = goal_at_cursor(game);
    if (index == task->goal_count)
        return LVL_OK;
    placement_goal *goals =
        copy_list(game, task->goals, task->goal_count, sizeof *goals, task->goal_count);
    if (!goals)
        return LVL_ERROR_MEMORY;
    placement_goal *goal = &goals[index];
    uint64_t *quota = goal->min > 0 || goal->max == GOAL_UNBOUNDED ? &goal->min : &goal->max;
    *changed = raise ? *quota < UINT64_MAX : *quota > 0;
    if (*changed)
        *quota = raise ? *quota + 1 : *quota - 1;
    goal->max = MAX(goal->max, goal->min);
    task->goals = goals;
    return LVL_OK;
}

static lvl_status apply(placement_game *game, uint32_t key, bool *changed) {
    placement *task = game->edited;
    switch (key) {
    case KEY_SLOT:
    case KEY_CUP:
    case KEY_DRY:
        return draw_with(game, key, changed);
    case KEY_REMOVE:
        return remove_at_cursor(game, changed);
    case '+':
    case '-':
        return change_quota(game, key == '+', changed);
    case '[':
    case ']':
        *changed = key == ']' ? task->place < task->slot_count : task->place > 0;
        if (*changed)
            task->place = key == ']' ? task->place + 1 : task->place - 1;
        return LVL_OK;
    default:
        return game->world->edit_cell(task, game->cursor, key, &game->puzzle_memory, changed);
    }
}

static void keep_cursor_in_view(placement_game *game) {
    const cell_area window = game->shot.window;
    game->cursor = (point){CLAMP(game->cursor.x, window.left, window.right),
                           CLAMP(game->cursor.y, window.top, window.bottom)};
}

lvl_status placement_edit(placement_game *game, uint32_t key, game_effect *effect) {
    const point way = game_arrow(key);
    bool changed = false;
    if (way.x != 0 || way.y != 0) {
        game->cursor = (point){game->cursor.x + way.x, game->cursor.y + way.y};
    } else {
        /* The pour reads the puzzle, so it must end before the puzzle changes. */
        if (game->pour)
            TRY(placement_game_reset(game));
        TRY(apply(game, key, &changed));
    }
    if (changed) {
        *effect = GAME_CHANGED;
        if (game->world->refresh_puzzle)
            game->world->refresh_puzzle(game->edited);
        TRY(placement_game_reset(game));
    }
    keep_cursor_in_view(game);
    return LVL_OK;
}
