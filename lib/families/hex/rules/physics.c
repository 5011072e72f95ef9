#include "families/hex/rules/physics.h"

#include "base/status.h"

/* Dropping and rolling */

hex_footprint hex_footprint_at(hex_move move, int row) {
    static const hex_cell offsets[HEX_TURNS][HEX_TRIPLE_SIZE] = {
        {{1, 0}, {0, -1}, {0, 1}}, {{1, 1}, {1, -1}, {0, 0}}, {{0, 1}, {1, 0}, {0, -1}},
        {{0, 0}, {1, 1}, {1, -1}}, {{0, -1}, {0, 1}, {1, 0}}, {{1, -1}, {0, 0}, {1, 1}},
    };
    hex_footprint footprint;
    for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
        footprint.cells[i] = hex_offset((hex_cell){row, move.column}, offsets[move.turn][i]);
    return footprint;
}

static bool holds_ball(const hex_board *board, hex_cell cell) {
    return hex_ball_at(board, cell) != HEX_EMPTY;
}

static bool is_free(const hex_board *board, hex_cell cell) {
    return hex_exists(board, cell) && !holds_ball(board, cell);
}

static bool touches_pile(const hex_board *board, hex_footprint footprint) {
    for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
        for (int aside = -1; aside <= 1; aside++)
            if (holds_ball(board, hex_offset(footprint.cells[i], (hex_cell){-1, aside})))
                return true;
    return false;
}

hex_footprint hex_landing(const hex_board *board, hex_move move) {
    int row = board->height;
    while (row > 0 && !touches_pile(board, hex_footprint_at(move, row)))
        row--;
    const bool stands_on_two = move.turn % 2 == 0;
    const int lowest_column = stands_on_two ? move.column - 1 : move.column;
    if ((lowest_column + row) % 2 != 0)
        move.column = (uint8_t)(move.column + (lowest_column >= board->width - 1 ? -1 : 1));
    return hex_footprint_at(move, row);
}

hex_cascade hex_drop(const hex_board *board, hex_triple triple, hex_move move) {
    const hex_footprint landing = hex_landing(board, move);
    hex_cascade cascade = {.board = *board};
    for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
        hex_put(&cascade.board, landing.cells[i], triple.colours[i]);
    return cascade;
}

static bool can_roll(const hex_board *board, hex_cell ball, hex_event *event) {
    const bool free_left = is_free(board, hex_offset(ball, (hex_cell){-1, -1}));
    const bool free_right = is_free(board, hex_offset(ball, (hex_cell){-1, 1}));
    if (!free_left && !free_right)
        return false;
    const bool ball_left = holds_ball(board, hex_offset(ball, (hex_cell){0, -2}));
    const bool ball_right = holds_ball(board, hex_offset(ball, (hex_cell){0, 2}));
    event->kind = HEX_EVENT_ROLL;
    event->ball = ball;
    if (free_left != free_right) {
        event->side = free_left ? HEX_LEFT : HEX_RIGHT;
        return free_left ? !ball_left : !ball_right;
    }
    if (ball_left == ball_right)
        event->kind = HEX_EVENT_TIE;
    event->side = ball_left && !ball_right ? HEX_RIGHT : HEX_LEFT;
    return true;
}

bool hex_find_roll(const hex_board *board, hex_event *event) {
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);)
        if (can_roll(board, cell, event))
            return true;
    return false;
}

/* Groups and shapes */

typedef struct figure {
    hex_shape shape;
    hex_cell offsets[HEX_SHAPE_SIZE];
} figure;

static const figure figures[] = {
    {HEX_HEXAGON, {{0, 0}, {0, 2}, {1, -1}, {1, 3}, {2, 0}, {2, 2}}},
    {HEX_PYRAMID, {{0, 0}, {0, 2}, {0, 4}, {1, 1}, {1, 3}, {2, 2}}},
    {HEX_INVERTED_PYRAMID, {{0, 0}, {1, -1}, {1, 1}, {2, -2}, {2, 0}, {2, 2}}},
    {HEX_STRAIGHT, {{0, 0}, {0, 2}, {0, 4}, {0, 6}, {0, 8}, {0, 10}}},
    {HEX_STRAIGHT, {{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}, {5, 5}}},
    {HEX_STRAIGHT, {{0, 0}, {1, -1}, {2, -2}, {3, -3}, {4, -4}, {5, -5}}},
};

static bool figure_starts_at(const hex_board *board, const figure *outline, hex_cell start) {
    for (int i = 1; i < HEX_SHAPE_SIZE; i++)
        if (hex_ball_at(board, hex_offset(start, outline->offsets[i])) != hex_ball_at(board, start))
            return false;
    return true;
}

/* Returns the set of colours that form a shape. */
static unsigned find_shapes(const hex_board *board, unsigned allowed, unsigned *formed) {
    unsigned colours = 0;
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);) {
        for (size_t i = 0; i < COUNT_OF(figures); i++) {
            const unsigned shape = hex_shape_bit(figures[i].shape);
            if ((allowed & shape) && figure_starts_at(board, &figures[i], cell)) {
                *formed |= shape;
                colours |= hex_colour_bit(hex_ball_at(board, cell));
            }
        }
    }
    return colours;
}

unsigned hex_find_group(const hex_board *board, hex_cell start, hex_cell_set *seen,
                        hex_cell group[HEX_MAX_CELLS]) {
    const uint8_t colour = hex_ball_at(board, start);
    unsigned size = 0;
    group[size++] = start;
    hex_set_add(seen, start);
    for (unsigned next = 0; next < size; next++) {
        for (int i = 0; i < HEX_NEIGHBOURS; i++) {
            const hex_cell neighbour = hex_offset(group[next], hex_neighbour_offsets[i]);
            if (hex_ball_at(board, neighbour) == colour && !hex_set_has(seen, neighbour)) {
                hex_set_add(seen, neighbour);
                group[size++] = neighbour;
            }
        }
    }
    return size;
}

bool hex_find_clearing(const hex_board *board, hex_rules rules, hex_clearing *clearing) {
    *clearing = (hex_clearing){0};
    const unsigned shaped_colours = find_shapes(board, rules.shapes, &clearing->shapes);
    hex_cell_set seen = {0};
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);) {
        if (hex_set_has(&seen, cell))
            continue;
        hex_cell group[HEX_MAX_CELLS];
        const unsigned size = hex_find_group(board, cell, &seen, group);
        const unsigned colour = hex_colour_bit(hex_ball_at(board, cell));
        if (size < rules.connect && !(shaped_colours & colour))
            continue;
        clearing->colours |= colour;
        for (unsigned i = 0; i < size; i++)
            hex_set_add(&clearing->cells, group[i]);
    }
    return clearing->colours != 0;
}

/* A move, event by event */

hex_event hex_next_event(const hex_level *level, const hex_board *board) {
    hex_event event = {0};
    if (!hex_find_roll(board, &event)) {
        const bool clears = hex_find_clearing(board, level->rules, &event.clearing);
        event.kind = clears ? HEX_EVENT_CLEAR : HEX_EVENT_REST;
    } else if (event.kind == HEX_EVENT_TIE && level->ties != HEX_TIES_RANDOM) {
        event.kind = HEX_EVENT_ROLL;
        event.side = level->ties == HEX_TIES_LEFT ? HEX_LEFT : HEX_RIGHT;
    }
    return event;
}

hex_cell hex_roll_target(const hex_event *event) {
    return hex_offset(event->ball, (hex_cell){-1, event->side == HEX_LEFT ? -1 : 1});
}

void hex_apply(hex_cascade *cascade, const hex_event *event) {
    hex_board *board = &cascade->board;
    if (event->kind == HEX_EVENT_ROLL || event->kind == HEX_EVENT_TIE) {
        hex_put(board, hex_roll_target(event), hex_ball_at(board, event->ball));
        hex_put(board, event->ball, HEX_EMPTY);
    } else if (event->kind == HEX_EVENT_CLEAR) {
        for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);)
            if (hex_set_has(&event->clearing.cells, cell))
                hex_put(board, cell, HEX_EMPTY);
        cascade->links++;
        cascade->shapes |= (uint8_t)event->clearing.shapes;
    }
}

hex_event hex_settle(const hex_level *level, hex_cascade *cascade) {
    for (;;) {
        const hex_event event = hex_next_event(level, &cascade->board);
        if (event.kind == HEX_EVENT_CLEAR || event.kind == HEX_EVENT_REST)
            return event;
        hex_apply(cascade, &event);
    }
}

void hex_finish(const hex_level *level, hex_cascade *cascade) {
    for (hex_event event; (event = hex_settle(level, cascade)).kind == HEX_EVENT_CLEAR;)
        hex_apply(cascade, &event);
}

hex_status hex_judge_move(const hex_level *level, const hex_cascade *finished) {
    if (hex_pile_rows(&finished->board) > finished->board.height)
        return HEX_LOST;
    const hex_goal *goal = &level->goal;
    const bool won = hex_has_goal(level) && finished->links >= goal->chain &&
                     (finished->shapes & goal->shape) == goal->shape &&
                     hex_count_balls(&finished->board, goal->clear) == 0;
    return won ? HEX_WON : HEX_PLAYING;
}
