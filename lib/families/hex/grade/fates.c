#include "families/hex/grade/fates.h"

typedef struct tracker {
    hex_fates *fates;
    hex_fate *at[HEX_MAX_ROWS][HEX_MAX_WIDTH];
} tracker;

static hex_fate **ball_at(tracker *state, hex_cell cell) {
    return &state->at[cell.row][cell.column / 2];
}

static void add_ball(tracker *state, hex_cell cell, uint8_t colour, unsigned move) {
    hex_fate *ball = &state->fates->balls[state->fates->count++];
    *ball = (hex_fate){colour, cell, .arrives = move};
    *ball_at(state, cell) = ball;
}

static void follow_event(tracker *state, const hex_cascade *play, const hex_event *event,
                         unsigned move) {
    if (event->kind != HEX_EVENT_CLEAR) {
        state->fates->has_tie |= event->kind == HEX_EVENT_TIE;
        hex_fate *ball = *ball_at(state, event->ball);
        *ball_at(state, hex_roll_target(event)) = ball;
        if (play->links == 0)
            ball->first_rest = hex_roll_target(event);
        return;
    }
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&play->board, &cell);) {
        if (hex_set_has(&event->clearing.cells, cell)) {
            (*ball_at(state, cell))->clears = move;
            (*ball_at(state, cell))->clears_with = play->links + 1U;
        }
    }
}

void hex_follow_balls(const hex_level *level, const hex_line *line, hex_fates *fates) {
    tracker state = {.fates = fates};
    hex_cascade play = {.board = level->board};
    fates->count = 0;
    fates->has_tie = false;
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&play.board, &cell);)
        add_ball(&state, cell, hex_ball_at(&play.board, cell), 0);
    for (unsigned depth = 0; depth < line->length; depth++) {
        const hex_footprint landing = hex_landing(&play.board, line->moves[depth]);
        for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
            add_ball(&state, landing.cells[i], level->queue[depth].colours[i], depth + 1);
        play = hex_drop(&play.board, level->queue[depth], line->moves[depth]);
        for (hex_event event; (event = hex_next_event(level, &play.board)).kind != HEX_EVENT_REST;
             hex_apply(&play, &event))
            follow_event(&state, &play, &event, depth + 1);
    }
}
