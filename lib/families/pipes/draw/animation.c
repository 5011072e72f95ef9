/* A wave turns the pieces into place, and then the water spreads from the pumps. */
#include "families/pipes/draw/shapes.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* Each turning piece is a group of its own, which a browser cannot do for thousands. */
    MOST_TURNING_CELLS = 24 * 24,
    MOST_WATER_STEPS = 120,
    INVISIBLE = 100,

    /* Milliseconds. */
    FIRST_LOOK = 700,
    WAVE_TIME = 1200,
    TURN_TIME = 400,
    JOINING_TIME = 200,
    LONGEST_STEP = 110,
    LONGEST_FLOW = 5000,
};

/* The wet cells in the order in which they fill, and by cell the step at which it does, from 1. */
typedef struct filling {
    int32_t *order;
    int32_t *depths;
    int32_t count;
} filling;

static bool is_regular(const pipes_tile *tile) {
    const double tolerance = 0.01;
    return fabs(pipes_length_of(tile->sides[0].corner) - pipes_length_of(tile->sides[1].corner)) <
           tolerance;
}

static void draw_moving(const pipes_page *page, pipes_cell_list list, keyframe from, keyframe to) {
    const keyframe frames[] = {from, to};
    panel_begin_group(page->area, &(motion){.frames = frames,
                                            .frame_count = COUNT_OF(frames),
                                            .pivot = pipes_pivot(page, list.cells[0]),
                                            .hidden_when_still = true});
    pipes_draw_casings(page, list);
    panel_end_group(page->area);
}

/* A rhombus does not turn onto itself, so its piece fades from one facing into the other. */
static void draw_fading(const pipes_page *page, pipes_cell_list list, uint32_t start) {
    pipes_frame unturned = *page->frame;
    unturned.pieces = unturned.board->pieces;
    pipes_page earlier = *page;
    earlier.frame = &unturned;
    const uint32_t end = start + TURN_TIME;
    draw_moving(&earlier, list, (keyframe){.milliseconds = start},
                (keyframe){.milliseconds = end, .fade = INVISIBLE});
    draw_moving(page, list, (keyframe){.milliseconds = start, .fade = INVISIBLE},
                (keyframe){.milliseconds = end});
}

static void draw_turning(const pipes_page *page, int32_t corner) {
    const pipes_board *board = page->frame->board;
    int32_t cells[PIPES_SQUARE_CELLS] = {corner};
    const bool is_square = board->marks[corner] & PIPES_IN_SQUARE;
    if (is_square)
        pipes_square_cells(board, corner, cells);
    const pipes_cell_list list = {cells, is_square ? PIPES_SQUARE_CELLS : 1};

    const int32_t sides = (int32_t)pipes_side_count(board, corner);
    int32_t turns = pipes_turns_between(board, corner, board->pieces, page->frame->pieces);
    if (turns > sides / 2)
        turns -= sides;
    const pipes_address at = pipes_address_of(board, corner);
    const uint32_t start =
        FIRST_LOOK + (uint32_t)(WAVE_TIME * (at.x + at.y) / (board->width + board->height));
    if (turns != 0 && !is_regular(pipes_tile_of(board, corner)))
        draw_fading(page, list, start);
    else
        draw_moving(page, list, (keyframe){.milliseconds = start, .degrees = -turns * 360 / sides},
                    (keyframe){.milliseconds = start + TURN_TIME});
}

/* Returns the time at which all is in place. */
static uint32_t draw_turns(const pipes_page *solved) {
    const pipes_board *board = solved->frame->board;
    const pipes_cell_list all = {NULL, pipes_cell_count(board)};
    int32_t pieces = 0;
    for (int32_t cell = 0; cell < all.count; cell++)
        pieces += board->pieces[cell] != 0;
    if (pieces > MOST_TURNING_CELLS) {
        pipes_draw_casings(solved, all);
        return FIRST_LOOK;
    }
    /* While they turn, the pieces are drawn apart. The joined pipes then take their place. */
    const uint32_t end = FIRST_LOOK + WAVE_TIME + TURN_TIME;
    const keyframe frames[] = {{.milliseconds = end},
                               {.milliseconds = end + JOINING_TIME, .fade = INVISIBLE}};
    pipes_frame loose = *solved->frame;
    loose.never_joined = true;
    pipes_page apart = *solved;
    apart.frame = &loose;
    panel_begin_group(
        solved->area,
        &(motion){.frames = frames, .frame_count = COUNT_OF(frames), .hidden_when_still = true});
    for (int32_t cell = 0; cell < all.count; cell++)
        if (pipes_is_drawn(&loose, cell) && pipes_corner_of(board, cell) == cell)
            draw_turning(&apart, cell);
    panel_end_group(solved->area);
    panel_begin_appearing(solved->area, end - JOINING_TIME);
    pipes_draw_casings(solved, all);
    panel_end_group(solved->area);
    return end + JOINING_TIME;
}

static void fill(filling *water, int32_t cell, int32_t depth) {
    if (water->depths[cell] == 0) {
        water->depths[cell] = depth;
        water->order[water->count++] = cell;
    }
}

/* From all pumps at once. Loops have none, and fill one figure after another. */
static void trace_filling(const pipes_frame *frame, filling *water) {
    const pipes_flow *flow = frame->flow;
    for (int32_t i = 0; i < flow->wet_count; i++)
        if (frame->board->marks[flow->wet_cells[i]] & PIPES_PUMP)
            fill(water, flow->wet_cells[i], 1);
    int32_t depth = 0;
    for (int32_t done = 0, spare = 0; done < flow->wet_count; done++) {
        while (done == water->count)
            fill(water, flow->wet_cells[spare++], depth + 1);
        const int32_t cell = water->order[done];
        depth = water->depths[cell];
        for (unsigned rest = pipes_joined_sides(frame, cell); rest; rest &= rest - 1)
            fill(water, pipes_step(&flow->lattice, cell, lowest_bit(rest)), depth + 1);
    }
}

static void draw_flowing(const pipes_page *page, const filling *water, uint32_t start) {
    const int64_t deepest = water->count > 0 ? water->depths[water->order[water->count - 1]] : 1;
    const int64_t steps = MIN(deepest, MOST_WATER_STEPS);
    const int64_t step_time = MIN(LONGEST_STEP, LONGEST_FLOW / steps);
    int32_t next = 0;
    for (int64_t step = 1; step <= steps; step++) {
        const int32_t first = next;
        while (next < water->count && water->depths[water->order[next]] * steps <= deepest * step)
            next++;
        panel_begin_appearing(page->area, start + (uint32_t)(step * step_time));
        pipes_draw_water(page, (pipes_cell_list){water->order + first, next - first});
        panel_end_group(page->area);
    }
}

panel *pipes_draw_animation(const pipes_frame *frame, picture *drawing) {
    const size_t cells = (size_t)pipes_cell_count(frame->board);
    int32_t *numbers = calloc(2 * cells, sizeof *numbers);
    if (!numbers) {
        picture_fail(drawing);
        return NULL;
    }
    filling water = {numbers, numbers + cells, 0};
    trace_filling(frame, &water);
    const pipes_page page = pipes_add_page(frame, drawing);
    pipes_draw_ground(&page);
    draw_flowing(&page, &water, draw_turns(&page));
    pipes_draw_fittings(&page);
    free(numbers);
    return page.area;
}
