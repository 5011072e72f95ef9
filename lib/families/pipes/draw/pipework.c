/* Pipes and what is fitted to them. Each layer is one path, however many pieces it has. */
#include "base/numbers.h"
#include "families/pipes/draw/shapes.h"

#include <stdlib.h>

enum {
    HALF = PIPES_CELL_UNITS / 2,
    CASING_WIDTH = 14,
    HEX_CASING_WIDTH = 11,
    CASING_THICKNESS = 3,
    BULB_RADIUS = 4,
    WALL_WIDTH = 7,
    TERMINAL_RADIUS = 13,
    HEX_EAST = 0,
    HEX_WEST = 3,

    /* Lengths along an arm, from the cell's centre. */
    BEND_REACH = 12,
    WRAPPED_REACH = HALF + 4,
};

static int32_t casing_width(const pipes_board *board) {
    return board->grid == PIPES_HEX ? HEX_CASING_WIDTH : CASING_WIDTH;
}

static point along_arm(const pipes_board *board, int32_t cell, unsigned side, int32_t reach) {
    static const point square_ways[] = {{0, -24}, {24, 0}, {0, 24}, {-24, 0}};
    static const point hex_ways[] = {{24, 0}, {12, -21}, {-12, -21}, {-24, 0}, {-12, 21}, {12, 21}};
    const point way = board->grid == PIPES_HEX ? hex_ways[side] : square_ways[side];
    const point centre = pipes_cell_centre(board, cell);
    return (point){centre.x + way.x * reach / HALF, centre.y + way.y * reach / HALF};
}

static bool crosses_seam(const pipes_board *board, int32_t cell, unsigned side) {
    const point here = pipes_cell_centre(board, cell);
    const point there = pipes_cell_centre(board, pipes_neighbour(board, cell, side));
    return abs(here.x - there.x) > PIPES_CELL_UNITS || abs(here.y - there.y) > PIPES_CELL_UNITS;
}

/* An arm with no partner stops short, so that its round cap stays on its own tile. */
static point arm_tip(const pipes_frame *frame, int32_t cell, unsigned side) {
    const pipes_board *board = frame->board;
    if (!pipes_is_joined(frame, cell, side))
        return along_arm(board, cell, side, HALF - casing_width(board) / 2);
    if (!crosses_seam(board, cell, side))
        return along_arm(board, cell, side, HALF);
    /* Each hex row stops half a cell short of the frame at one end. */
    const unsigned short_end = cell / board->width % 2 == 0 ? HEX_EAST : HEX_WEST;
    const bool stops_short = board->grid == PIPES_HEX && side == short_end;
    return along_arm(board, cell, side, WRAPPED_REACH + (stops_short ? HALF : 0));
}

static void trace_piece(const pipes_frame *frame, int32_t cell, panel *area) {
    const pipes_board *board = frame->board;
    const point centre = pipes_cell_centre(board, cell);
    const uint8_t piece = frame->pieces[cell];
    if (bit_count(piece) == 2) {
        const unsigned first = lowest_bit(piece);
        const unsigned last = highest_bit(piece);
        path_move(area, arm_tip(frame, cell, first));
        if (last != pipes_back(board, cell, first)) {
            path_line(area, along_arm(board, cell, first, BEND_REACH));
            path_curve(area, centre, along_arm(board, cell, last, BEND_REACH));
        }
        path_line(area, arm_tip(frame, cell, last));
        return;
    }
    for (unsigned arms = piece; arms; arms &= arms - 1) {
        path_move(area, centre);
        path_line(area, arm_tip(frame, cell, lowest_bit(arms)));
    }
    if (bit_count(piece) == 1 && board->marks[cell] & PIPES_DRAIN)
        path_box(area, pipes_box_around(centre, BULB_RADIUS));
    else if (bit_count(piece) == 1)
        path_circle(area, centre, BULB_RADIUS);
}

static void stroke_pieces(const pipes_frame *frame, pipes_cell_list list, ink colour, int32_t width,
                          panel *area) {
    panel_path(area, (paint){.stroke = colour, .stroke_width = width});
    for (int32_t i = 0; i < list.count; i++)
        trace_piece(frame, list.cells ? list.cells[i] : i, area);
}

void pipes_draw_casings(const pipes_frame *frame, pipes_cell_list list, panel *area) {
    stroke_pieces(frame, list, INK_PIPE, casing_width(frame->board), area);
    stroke_pieces(frame, list, INK_GRID, casing_width(frame->board) - 2 * CASING_THICKNESS, area);
}

void pipes_draw_water(const pipes_frame *frame, pipes_cell_list list, panel *area) {
    stroke_pieces(frame, list, INK_WATER, casing_width(frame->board), area);
}

/* A wall on the seam of a board that wraps shows at both rims. */
static void draw_walls(const pipes_board *board, panel *area) {
    panel_path(area, (paint){.stroke = INK_ROCK, .stroke_width = WALL_WIDTH});
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        for (unsigned side = 0; side < 4; side++) {
            if (pipes_neighbour(board, cell, side) == pipes_reachable_neighbour(board, cell, side))
                continue;
            if ((side == PIPES_NORTH || side == PIPES_WEST) && !crosses_seam(board, cell, side))
                continue;
            const point middle = along_arm(board, cell, side, HALF);
            const point reach = side % 2 == 0 ? (point){HALF - 2, 0} : (point){0, HALF - 2};
            path_move(area, (point){middle.x - reach.x, middle.y - reach.y});
            path_line(area, (point){middle.x + reach.x, middle.y + reach.y});
        }
    }
}

/* A padlock, in a corner that no arm passes through. */
static void draw_lock(const pipes_board *board, point centre, panel *area) {
    const point at = board->grid == PIPES_HEX ? (point){centre.x, centre.y - 18}
                                              : (point){centre.x + 15, centre.y - 14};
    panel_circle(area, (point){at.x, at.y - 2}, 3, (paint){.stroke = INK_TEXT, .stroke_width = 2});
    panel_box(area, (box){at.x - 5, at.y - 2, 10, 8}, 2, (paint){.fill = INK_TEXT});
}

/* A disc with a drop on it. */
static void draw_pump(point at, panel *area) {
    panel_circle(area, at, TERMINAL_RADIUS, (paint){.fill = INK_SOURCE});
    panel_circle(area, (point){at.x, at.y + 2}, 5, (paint){.fill = INK_ON_SOLID});
    panel_path(area, (paint){.fill = INK_ON_SOLID});
    path_move(area, (point){at.x - 4, at.y - 1});
    path_line(area, (point){at.x, at.y - 8});
    path_line(area, (point){at.x + 4, at.y - 1});
    path_close(area);
}

/* A square rim, through which the pipe and its water show. */
static void draw_drain(point at, panel *area) {
    panel_box(area, pipes_box_around(at, TERMINAL_RADIUS - 3), 5,
              (paint){.stroke = INK_GOAL, .stroke_width = 5});
}

static void draw_leaks(const pipes_frame *frame, int32_t cell, panel *area) {
    for (unsigned leaks = frame->flow->water[cell] & PIPES_LEAKS; leaks; leaks &= leaks - 1)
        panel_circle(area, along_arm(frame->board, cell, lowest_bit(leaks), HALF - 3), 4,
                     (paint){.fill = INK_LOSS, .stroke = INK_TILE, .stroke_width = 1});
}

void pipes_draw_fittings(const pipes_frame *frame, panel *area) {
    const pipes_board *board = frame->board;
    if (pipes_marks_in_use(board) & PIPES_WALLED)
        draw_walls(board, area);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const point centre = pipes_cell_centre(board, cell);
        if (board->marks[cell] & PIPES_PUMP)
            draw_pump(centre, area);
        if (board->marks[cell] & PIPES_DRAIN)
            draw_drain(centre, area);
        if (board->marks[cell] & PIPES_LOCKED)
            draw_lock(board, centre, area);
        draw_leaks(frame, cell, area);
    }
}

panel *pipes_draw_shapes(const pipes_frame *frame, picture *drawing) {
    const pipes_flow *flow = frame->flow;
    const int32_t cells = pipes_cell_count(frame->board);
    panel *area = pipes_draw_ground(frame, drawing);
    if (flow->wet_count < cells)
        pipes_draw_casings(frame, (pipes_cell_list){NULL, cells}, area);
    pipes_draw_water(frame, (pipes_cell_list){flow->wet_cells, flow->wet_count}, area);
    pipes_draw_fittings(frame, area);
    return area;
}
