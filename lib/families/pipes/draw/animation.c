/* A wave turns the pieces into place, and then the water spreads from the pumps. */
#include "base/numbers.h"
#include "families/pipes/draw/shapes.h"

#include <stdlib.h>

enum {
    /* Each turning piece is a group of its own, which a browser cannot do for thousands. */
    MOST_TURNING_CELLS = 24 * 24,
    MOST_WATER_STEPS = 120,

    /* Milliseconds. */
    FIRST_LOOK = 700,
    WAVE_TIME = 1200,
    TURN_TIME = 400,
    LONGEST_STEP = 110,
    LONGEST_FLOW = 5000,
};

static void draw_turning(const pipes_frame *frame, int32_t corner, panel *area) {
    const pipes_board *board = frame->board;
    int32_t cells[4] = {corner};
    const bool is_square = board->marks[corner] & PIPES_IN_SQUARE;
    if (is_square)
        pipes_square_cells(board, corner, cells);
    const pipes_cell_list list = {cells, is_square ? 4 : 1};

    const int32_t directions = (int32_t)pipes_side_count(board, 0);
    int32_t turns = pipes_turns_between(board, corner, board->pieces, frame->pieces);
    if (turns > directions / 2)
        turns -= directions;
    const int32_t diagonal = corner % board->width + corner / board->width;
    const uint32_t start =
        FIRST_LOOK + (uint32_t)(WAVE_TIME * diagonal / (board->width + board->height));
    const keyframe frames[] = {
        {.milliseconds = start, .degrees = -turns * 360 / directions},
        {.milliseconds = start + TURN_TIME},
    };
    panel_begin_group(area, &(motion){.frames = frames,
                                      .frame_count = COUNT_OF(frames),
                                      .pivot = pipes_pivot(board, corner),
                                      .hidden_when_still = true});
    pipes_draw_casings(frame, list, area);
    panel_end_group(area);
}

/* Returns the time at which all is in place. */
static uint32_t draw_turns(const pipes_frame *solved, panel *area) {
    const pipes_board *board = solved->board;
    const pipes_cell_list all = {NULL, pipes_cell_count(board)};
    if (all.count > MOST_TURNING_CELLS) {
        pipes_draw_casings(solved, all, area);
        return FIRST_LOOK;
    }
    const uint32_t end = FIRST_LOOK + WAVE_TIME + TURN_TIME;
    /* While they turn, the pieces are drawn apart. The joined pipes then take their place. */
    const keyframe frames[] = {{.milliseconds = end}, {.milliseconds = end + 200, .fade = 100}};
    pipes_frame apart = *solved;
    apart.never_joined = true;
    panel_begin_group(
        area,
        &(motion){.frames = frames, .frame_count = COUNT_OF(frames), .hidden_when_still = true});
    for (int32_t cell = 0; cell < all.count; cell++)
        if (pipes_corner_of(board, cell) == cell)
            draw_turning(&apart, cell, area);
    panel_end_group(area);
    panel_begin_appearing(area, end - 200);
    pipes_draw_casings(solved, all, area);
    panel_end_group(area);
    return end + 200;
}

/* By wet cell, the number of steps from the nearest pump, counting from 1. Returns the most. */
static int32_t measure_depths(const pipes_frame *frame, int32_t *depths) {
    const pipes_board *board = frame->board;
    int32_t deepest = 1;
    for (int32_t i = 0; i < frame->flow->wet_count; i++) {
        const int32_t cell = frame->flow->wet_cells[i];
        if (board->marks[cell] & PIPES_PUMP)
            depths[cell] = 1;
        deepest = depths[cell];
        for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
            const int32_t next = pipes_neighbour(board, cell, side);
            if (pipes_is_joined(frame, cell, side) && depths[next] == 0)
                depths[next] = depths[cell] + 1;
        }
    }
    return deepest;
}

static void draw_flowing(const pipes_frame *frame, int32_t *depths, uint32_t start, panel *area) {
    const pipes_flow *flow = frame->flow;
    const int32_t deepest = measure_depths(frame, depths);
    const int32_t steps = MIN(deepest, MOST_WATER_STEPS);
    const int32_t step_time = MIN(LONGEST_STEP, LONGEST_FLOW / steps);
    int32_t next = 0;
    for (int32_t step = 1; step <= steps; step++) {
        const int32_t first = next;
        while (next < flow->wet_count && depths[flow->wet_cells[next]] * steps <= deepest * step)
            next++;
        panel_begin_appearing(area, start + (uint32_t)(step * step_time));
        pipes_draw_water(frame, (pipes_cell_list){flow->wet_cells + first, next - first}, area);
        panel_end_group(area);
    }
}

panel *pipes_draw_animation(const pipes_frame *frame, picture *drawing) {
    int32_t *depths = calloc((size_t)pipes_cell_count(frame->board), sizeof *depths);
    if (!depths) {
        picture_fail(drawing);
        return NULL;
    }
    panel *area = pipes_draw_ground(frame, drawing);
    draw_flowing(frame, depths, draw_turns(frame, area), area);
    pipes_draw_fittings(frame, area);
    free(depths);
    return area;
}
