/* Sand's part in the shared game of planks. */
#include "families/placement/game/game.h"
#include "families/sand/draw/draw.h"
#include "families/sand/formats/formats.h"
#include "families/sand/game/playground.h"
#include "families/sand/grade/grade.h"
#include "families/sand/rules/pour.h"
#include "families/sand/solver/solver.h"

#include <stdlib.h>

enum {
    LONGEST_POUR_TICKS = 250, /* a long run takes several steps a tick */
};

typedef struct live_pour {
    arena memory;
    sand_pour pour;
    slot_set filled;
} live_pour;

static void end_pour(void *pour) {
    live_pour *live = pour;
    arena_free(&live->memory);
    free(live);
}

static lvl_status start_pour(const void *puzzle, const slot_set *filled, void **pour) {
    live_pour *live = calloc(1, sizeof *live);
    if (!live)
        return LVL_ERROR_MEMORY;
    const lvl_status status = sand_pour_new(puzzle, 1, &live->memory, &live->pour);
    if (status != LVL_OK) {
        end_pour(live);
        return status;
    }
    live->filled = *filled;
    sand_field_start(&live->pour.field, puzzle, filled);
    *pour = live;
    return LVL_OK;
}

static lvl_status advance_pour(void *pour, pour_state *state) {
    live_pour *live = pour;
    sand_field *field = &live->pour.field;
    const uint32_t steps = live->pour.puzzle->steps;
    budget work = budget_of(0);
    TRY(sand_engine_run(live->pour.engine, field,
                        MIN(field->step + 1 + steps / LONGEST_POUR_TICKS, steps), &work));
    if (field->diverged)
        *state = POUR_FAILED;
    else
        *state = field->step < steps ? POUR_RUNNING : POUR_ENDED;
    return LVL_OK;
}

static lvl_status show_pour(const void *pour, arena *memory, snapshot *shot) {
    const live_pour *live = pour;
    budget work = budget_of(0);
    return sand_snapshot_new(live->pour.puzzle, &live->pour.field, &live->filled, &work, memory,
                             shot);
}

static const placement_world world = {
    .start_pour = start_pour,
    .advance_pour = advance_pour,
    .show_pour = show_pour,
    .end_pour = end_pour,
    .solve = sand_solve,
    .open_simulator = sand_open_simulator,
};

static lvl_status start(const void *puzzle, uint64_t seed, void **game) {
    (void)seed;
    return placement_game_start(&world, puzzle, game);
}

static lvl_status press(void *game, uint32_t key, game_effect *effect, lvl_diagnostics *problems) {
    if (key != SAND_KEY_RELOAD)
        return placement_game_press(game, key, effect, problems);
    *effect = GAME_WANTS_RELOAD;
    return LVL_OK;
}

const game_rules sand_game = {
    .write_data = sand_write_data,
    .start = start,
    PLACEMENT_GAME_HOOKS,
    .play_help = PLACEMENT_PLAY_HELP "  r reloads",
    .press = press,
    .free_play = &sand_playground,
};
