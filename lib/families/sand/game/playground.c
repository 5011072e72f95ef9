#include "families/sand/game/playground.h"

#include "families/placement/game/game.h"
#include "families/sand/draw/field.h"
#include "families/sand/rules/automaton/pour.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    KEY_RUN = '\n',
    KEY_STEP = 's',
    KEY_PEN = ' ',
    KEY_CLEAR = 'c',
};

struct playground {
    arena memory;
    sand_puzzle puzzle;
    sand_pour pour;
    point cursor;
    char brush;       /* the cell that was last drawn */
    bool pen_is_down; /* moving draws */
    bool is_running;
};

void playground_free(playground *ground) {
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

lvl_status playground_new(const sand_puzzle *puzzle, uint64_t seed, playground **made) {
    playground *ground = calloc(1, sizeof *ground);
    const lvl_status status = ground ? set_up(ground, puzzle, seed) : LVL_ERROR_MEMORY;
    if (status == LVL_OK)
        *made = ground;
    else
        playground_free(ground);
    return status;
}

lvl_status playground_with_rules(const playground *ground, const sand_puzzle *puzzle,
                                 playground **twin) {
    sand_puzzle blend = ground->puzzle;
    blend.rules = puzzle->rules;
    playground *made;
    TRY(playground_new(&blend, 0, &made));
    sand_field_assign(&made->pour.field, &ground->pour.field);
    made->cursor = ground->cursor;
    made->brush = ground->brush;
    made->pen_is_down = ground->pen_is_down;
    made->is_running = ground->is_running;
    *twin = made;
    return LVL_OK;
}

lvl_status playground_copy(const playground *ground, playground **twin) {
    return playground_with_rules(ground, &ground->puzzle, twin);
}

bool playground_is_running(const playground *ground) {
    return ground->is_running && !ground->pour.field.diverged;
}

static void paint_cursor(playground *ground) {
    sand_field *field = &ground->pour.field;
    sand_field_put(field, sand_field_index(field, ground->cursor.x, ground->cursor.y),
                   ground->brush);
}

/* A pen that is down keeps drawing, and so pours. */
lvl_status playground_step(playground *ground) {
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

lvl_status playground_press(playground *ground, uint32_t key, game_effect *effect) {
    const point way = placement_arrow(key);
    const cell_area board = sand_board_area(&ground->puzzle.board);
    *effect = GAME_CHANGED;
    if (key == KEY_STEP) {
        ground->is_running = false;
        return playground_step(ground);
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
        *effect = GAME_IGNORED;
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

void playground_draw(const playground *ground, picture *drawing) {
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
