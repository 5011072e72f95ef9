#include "families/sand/game/playground.h"

#include "families/placement/game/game.h"
#include "families/sand/draw/draw.h"
#include "families/sand/rules/pour.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    KEY_RUN = '\n',
    KEY_STEP = 's',
    KEY_PEN = ' ',
    KEY_CLEAR = 'c',
};

typedef struct playground {
    arena memory;
    sand_puzzle puzzle;
    sand_pour pour;
    point cursor;
    char brush;       /* the cell that was last drawn */
    bool pen_is_down; /* moving draws */
    bool is_running;
} playground;

static void destroy(void *game) {
    playground *ground = game;
    if (ground)
        arena_free(&ground->memory);
    free(ground);
}

static lvl_status set_up(playground *ground, const sand_puzzle *puzzle, uint64_t seed) {
    sand_puzzle *own = &ground->puzzle;
    if (puzzle) {
        TRY(sand_puzzle_copy(puzzle, &ground->memory, own));
    } else {
        own->seed = seed;
        TRY(sand_board_new(SAND_BLANK_WIDTH, SAND_BLANK_HEIGHT, &ground->memory, &own->board));
        TRY(sand_rules_shipped(0, &ground->memory, &own->rules));
    }
    TRY(sand_pour_new(own, 1, &ground->memory, &ground->pour));
    sand_field_start(&ground->pour.field, own, &(slot_set){0});
    ground->cursor = (point){own->board.width / 2, 0};
    ground->brush = CELL_GRAIN;
    return LVL_OK;
}

static lvl_status start(const void *puzzle, uint64_t seed, void **made) {
    playground *ground = calloc(1, sizeof *ground);
    const lvl_status status = ground ? set_up(ground, puzzle, seed) : LVL_ERROR_MEMORY;
    if (status == LVL_OK)
        *made = ground;
    else
        destroy(ground);
    return status;
}

/* The same board, as it is now, under the rules of `puzzle`. */
static lvl_status copy_with_rules(const playground *ground, const sand_puzzle *puzzle,
                                  void **twin) {
    sand_puzzle blend = ground->puzzle;
    blend.rules = puzzle->rules;
    TRY(start(&blend, 0, twin));
    playground *made = *twin;
    sand_field_assign(&made->pour.field, &ground->pour.field);
    made->cursor = ground->cursor;
    made->brush = ground->brush;
    made->pen_is_down = ground->pen_is_down;
    made->is_running = ground->is_running;
    return LVL_OK;
}

static lvl_status copy(const void *game, void **twin) {
    const playground *ground = game;
    return copy_with_rules(ground, &ground->puzzle, twin);
}

static lvl_status reload(void **game, const void *puzzle) {
    void *twin;
    TRY(copy_with_rules(*game, puzzle, &twin));
    destroy(*game);
    *game = twin;
    return LVL_OK;
}

static lvl_game_status status_of(const void *game) {
    const playground *ground = game;
    return ground->is_running && !ground->pour.field.diverged ? LVL_GAME_MOVING : LVL_GAME_WAITING;
}

void sand_playground_paint(void *game, point at, char cell) {
    playground *ground = game;
    sand_field *field = &ground->pour.field;
    if (area_holds(sand_board_area(&ground->puzzle.board), at))
        sand_field_put(field, sand_field_index(field, at.x, at.y), cell);
}

static void paint_cursor(playground *ground) {
    sand_playground_paint(ground, ground->cursor, ground->brush);
}

/* A pen that is down keeps drawing, and so pours. */
static lvl_status step(playground *ground) {
    budget work = budget_of(0);
    TRY(sand_engine_run(ground->pour.engine, &ground->pour.field, ground->pour.field.step + 1,
                        &work));
    if (ground->pen_is_down)
        paint_cursor(ground);
    return LVL_OK;
}

static void clear_sand(sand_field *field) {
    for (size_t i = 0; i < sand_field_size(field); i++)
        field->values[i] = 0;
    field->diverged = false;
}

static lvl_status tick(void *game, uint32_t ticks) {
    const playground *ground = game;
    for (; ticks > 0 && !ground->pour.field.diverged; ticks--)
        TRY(step(game));
    return LVL_OK;
}

static lvl_status hint(void *game, const hint_request *request, step_list *advice, lvl_move *move) {
    (void)game;
    (void)request;
    (void)move;
    step_begin(advice, "none");
    buffer_text(&advice->text,
                "There is no goal. Press space and then Enter to pour from the cursor.");
    return LVL_OK;
}

static lvl_status press(void *game, uint32_t key, game_effect *effect, lvl_diagnostics *problems) {
    (void)problems;
    playground *ground = game;
    const point way = game_arrow(key);
    const cell_area board = sand_board_area(&ground->puzzle.board);
    *effect = GAME_CHANGED;
    if (key == KEY_STEP) {
        ground->is_running = false;
        return step(ground);
    }
    if (key == KEY_CLEAR) {
        clear_sand(&ground->pour.field);
    } else if (key == KEY_RUN) {
        ground->is_running = !ground->is_running;
        *effect = ground->is_running ? GAME_CHANGED : GAME_LOOKED;
    } else if (sand_is_cell_key(key)) {
        ground->brush = (char)key;
        paint_cursor(ground);
    } else if (key == KEY_PEN || way.x != 0 || way.y != 0) {
        ground->pen_is_down ^= key == KEY_PEN;
        ground->cursor = (point){CLAMP(ground->cursor.x + way.x, 0, board.right),
                                 CLAMP(ground->cursor.y + way.y, 0, board.bottom)};
        if (ground->pen_is_down)
            paint_cursor(ground);
        else
            *effect = GAME_LOOKED;
    } else {
        *effect = key == SAND_KEY_RELOAD ? GAME_WANTS_RELOAD : GAME_IGNORED;
    }
    return LVL_OK;
}

static void caption(const playground *ground, picture *drawing) {
    const sand_field *field = &ground->pour.field;
    if (field->diverged)
        picture_caption(drawing, "Diverged at step %" PRIu64 ". Press c to clear the sand.",
                        field->step);
    else
        picture_caption(drawing, "Step %" PRIu64 ", %s. Sand cells: %" PRIu64 ". Pen '%c' is %s.",
                        field->step, ground->is_running ? "running" : "paused",
                        sand_field_count(field, AREA_EVERYWHERE), ground->brush,
                        ground->pen_is_down ? "down" : "up");
    picture_caption(drawing, "o 2-9 sand, # wall, . erases, s steps, c clears the sand");
}

static void draw(const void *game, picture *drawing) {
    const playground *ground = game;
    arena memory = {0};
    budget work = budget_of(0);
    snapshot shot;
    if (sand_snapshot_new(&ground->puzzle, &ground->pour.field, NULL, &work, &memory, &shot) ==
        LVL_OK) {
        shot.cursor = area_between(ground->cursor, ground->cursor);
        shot.focus = &ground->cursor;
        snapshot_draw(&shot, drawing);
        caption(ground, drawing);
    } else {
        picture_fail(drawing);
    }
    arena_free(&memory);
}

static lvl_status describe(const void *game, doc_writer *state) {
    const playground *ground = game;
    const sand_field *field = &ground->pour.field;
    arena memory = {0};
    budget work = budget_of(0);
    snapshot shot;
    const lvl_status status =
        sand_snapshot_new(&ground->puzzle, field, NULL, &work, &memory, &shot);
    if (status == LVL_OK)
        placement_put_state(&shot, field->diverged ? "failed" : "running", state);
    arena_free(&memory);
    return status;
}

const game_rules sand_playground = {
    .start = start,
    .copy = copy,
    .destroy = destroy,
    .status = status_of,
    .tick = tick,
    .describe = describe,
    .hint = hint,
    .play_help = "arrows move  space sets the pen  Enter runs  r reloads",
    .press = press,
    .draw = draw,
    .reload = reload,
};
