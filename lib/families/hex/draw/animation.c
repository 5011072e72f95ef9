/* A line of play as moving balls. The still frame is the start. */
#include "families/hex/draw/draw.h"

#include <stdlib.h>

enum {
    PAUSE_MS = 600,
    APPEAR_MS = 200,
    FALL_MS = 350,
    ROLL_MS = 90,
    CLEAR_MS = 450,
    INVISIBLE = 100,
};

typedef struct actor {
    uint8_t colour;
    bool is_dropped;
    hex_cell home; /* where it is drawn */
    hex_cell at;
    keyframe *frames;
    size_t frame_count;
    size_t capacity;
} actor;

typedef struct film {
    const hex_level *level;
    int rows;
    uint32_t now;
    hex_cascade play;
    actor cast[HEX_MAX_CELLS + HEX_MAX_QUEUE * HEX_TRIPLE_SIZE];
    size_t cast_size;
    actor *in_cell[HEX_MAX_ROWS][HEX_MAX_WIDTH];
} film;

static actor **occupant(film *reel, hex_cell cell) {
    return &reel->in_cell[cell.row][cell.column / 2];
}

static actor *add_actor(film *reel, hex_cell cell, uint8_t colour) {
    actor *ball = &reel->cast[reel->cast_size++];
    *ball = (actor){.colour = colour, .home = cell, .at = cell};
    return ball;
}

/* The ball is where it stands, `delay` from now. */
static lvl_status pose(const film *reel, actor *ball, uint32_t delay, uint8_t fade) {
    const uint32_t time = reel->now + delay;
    if (ball->frame_count > 0 && ball->frames[ball->frame_count - 1].milliseconds == time)
        return LVL_OK;
    keyframe *frames =
        array_grow(ball->frames, &ball->capacity, ball->frame_count + 1, sizeof *frames);
    if (!frames)
        return LVL_ERROR_MEMORY;
    const point from = hex_cell_centre(reel->rows, ball->home);
    const point to = hex_cell_centre(reel->rows, ball->at);
    ball->frames = frames;
    frames[ball->frame_count++] =
        (keyframe){.milliseconds = time, .shift = {to.x - from.x, to.y - from.y}, .fade = fade};
    return LVL_OK;
}

static lvl_status travel(film *reel, actor *ball, hex_cell to, uint32_t delay, uint32_t duration) {
    TRY(pose(reel, ball, delay, 0));
    ball->at = to;
    *occupant(reel, to) = ball;
    return pose(reel, ball, delay + duration, 0);
}

static lvl_status film_drop(film *reel, hex_triple triple, hex_move move) {
    const hex_footprint held = hex_footprint_at(move, reel->rows - HEX_SPARE_ROWS);
    const hex_footprint landing = hex_landing(&reel->play.board, move);
    for (int i = 0; i < HEX_TRIPLE_SIZE; i++) {
        actor *ball = add_actor(reel, held.cells[i], triple.colours[i]);
        ball->is_dropped = true;
        TRY(pose(reel, ball, 0, INVISIBLE));
        TRY(pose(reel, ball, APPEAR_MS, 0));
        TRY(travel(reel, ball, landing.cells[i], PAUSE_MS, FALL_MS));
    }
    reel->now += PAUSE_MS + FALL_MS;
    reel->play = hex_drop(&reel->play.board, triple, move);
    return LVL_OK;
}

static lvl_status film_clearing(film *reel, const hex_clearing *clearing) {
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&reel->play.board, &cell);) {
        if (hex_set_has(&clearing->cells, cell)) {
            TRY(pose(reel, *occupant(reel, cell), APPEAR_MS, 0));
            TRY(pose(reel, *occupant(reel, cell), APPEAR_MS + CLEAR_MS, INVISIBLE));
        }
    }
    reel->now += APPEAR_MS + CLEAR_MS;
    return LVL_OK;
}

static lvl_status film_cascade(film *reel) {
    for (;;) {
        const hex_event event = hex_next_event(reel->level, &reel->play.board);
        if (event.kind == HEX_EVENT_REST)
            return LVL_OK;
        if (event.kind == HEX_EVENT_CLEAR) {
            TRY(film_clearing(reel, &event.clearing));
        } else {
            TRY(travel(reel, *occupant(reel, event.ball), hex_roll_target(&event), 0, ROLL_MS));
            reel->now += ROLL_MS;
        }
        hex_apply(&reel->play, &event);
    }
}

static lvl_status film_line(film *reel, const hex_line *line) {
    const hex_board *board = &reel->level->board;
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);)
        *occupant(reel, cell) = add_actor(reel, cell, hex_ball_at(board, cell));
    TRY(film_cascade(reel));
    for (unsigned i = 0; i < line->length; i++) {
        TRY(film_drop(reel, reel->level->queue[i], line->moves[i]));
        TRY(film_cascade(reel));
    }
    return LVL_OK;
}

static void draw_cast(picture *drawing, const film *reel) {
    const hex_board *board = &reel->level->board;
    const hex_frame well = {.board = {.width = board->width, .height = board->height},
                            .rows = reel->rows};
    panel *area = hex_frame_shapes(drawing, &well);
    for (const actor *ball = reel->cast; ball < reel->cast + reel->cast_size; ball++) {
        const motion movement = {ball->frames, ball->frame_count,
                                 .hidden_when_still = ball->is_dropped};
        if (ball->frame_count > 0)
            panel_begin_group(area, &movement);
        hex_ball_shapes(area, hex_cell_centre(reel->rows, ball->home), ball->colour);
        if (ball->frame_count > 0)
            panel_end_group(area);
    }
    panel_label(area, "pile");
}

lvl_status hex_animate(picture *drawing, const hex_level *level, const hex_line *line, int rows) {
    film *reel = calloc(1, sizeof *reel);
    if (!reel)
        return LVL_ERROR_MEMORY;
    reel->level = level;
    reel->rows = rows;
    reel->now = PAUSE_MS;
    reel->play.board = level->board;
    const lvl_status status = film_line(reel, line);
    if (status == LVL_OK)
        draw_cast(drawing, reel);
    for (size_t i = 0; i < reel->cast_size; i++)
        free(reel->cast[i].frames);
    free(reel);
    return status;
}
