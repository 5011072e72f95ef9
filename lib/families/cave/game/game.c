#include "families/placement/game/game.h"
#include "families/cave/draw/draw.h"
#include "families/cave/formats/formats.h"
#include "families/cave/grade/grade.h"
#include "families/cave/solver/solver.h"

#include <stdlib.h>

enum {
    WINDOW_MARGIN = 2,
    GRAINS_PER_SPEEDING_UP = 40, /* so that a large cave fills in seconds too */
};

static void end_pour(void *pour) {
    pour_free(pour);
    free(pour);
}

static lvl_status start_pour(const void *puzzle, const slot_set *filled, void **made) {
    cave_pour *pour = malloc(sizeof *pour);
    if (!pour)
        return LVL_ERROR_MEMORY;
    budget work = budget_of(0);
    const lvl_status status = pour_start(pour, puzzle, filled, &work);
    if (status == LVL_OK)
        *made = pour;
    else
        end_pour(pour);
    return status;
}

static lvl_status advance_pour(void *running, pour_state *state) {
    cave_pour *pour = running;
    budget work = budget_of(0);
    TRY(pour_some(pour, 1 + pour->resting / GRAINS_PER_SPEEDING_UP, &work));
    *state = pour->end == END_NOT_YET ? POUR_RUNNING : POUR_ENDED;
    return LVL_OK;
}

/* The way of the latest grain. That of a lost one stays, since it tells where a plank might go. */
static void paint_stream(const cave_pour *pour, snapshot *shot) {
    point at;
    for (int32_t y = pour->level->source.y + 1;
         pour->end != END_SPENT && y <= shot->window.bottom && pour_stream_at(pour, y, &at); y++)
        snapshot_paint(shot, area_between(at, at), SNAPSHOT_DUST);
}

static lvl_status show_pour(const void *pour, arena *memory, snapshot *shot) {
    budget work = budget_of(0);
    TRY(cave_snapshot(pour, cave_window(pour, WINDOW_MARGIN), memory, &work, shot));
    paint_stream(pour, shot);
    return LVL_OK;
}

static const placement_world world = {
    .start_pour = start_pour,
    .advance_pour = advance_pour,
    .show_pour = show_pour,
    .end_pour = end_pour,
    .solve = cave_solve,
    .open_simulator = cave_open_simulator,
};

static lvl_status start(const void *puzzle, uint64_t seed, void **game) {
    (void)seed;
    return placement_game_start(&world, puzzle, game);
}

const game_rules cave_game = {
    .write_data = cave_write_data,
    .start = start,
    PLACEMENT_GAME_HOOKS,
    .play_help = PLACEMENT_PLAY_HELP,
    .press = placement_game_press,
};
