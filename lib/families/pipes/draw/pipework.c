/* Pipes and what is fitted to them. Each layer is one path, however many pieces it has. */
#include "families/pipes/draw/shapes.h"

enum {
    WALL_WIDTH = 12,
    LARGEST_TERMINAL = 26, /* a pump's radius; the other measures of fittings go with this one */
};

static const double terminal_to_room = 0.56;

/* `beyond` is in coordinates, from the middle of the side. */
static point along_arm(const pipes_placed_cell *placed, unsigned side, double beyond) {
    return pipes_toward(placed, pipes_side_middle(placed->tile, side), 1 + beyond / placed->room);
}

typedef struct arm_ends {
    unsigned joined;
    unsigned at_seam;
} arm_ends;

/* An arm with no partner stops short, so that its round cap stays on its own tile. */
static double arm_overhang(const pipes_placed_cell *placed, arm_ends ends, unsigned side) {
    const double cap = placed->page->pipe_width / 2.0;
    if (!(ends.joined >> side & 1))
        return -cap - 1;
    return ends.at_seam >> side & 1 ? PIPES_SEAM_REACH - cap / 2 : 0;
}

/* Loops are all about their figures, so their bends sweep from tip to tip. */
static void trace_bend(const pipes_placed_cell *placed, arm_ends ends, unsigned first,
                       unsigned last) {
    const pipes_page *page = placed->page;
    const double straight =
        page->frame->board->kind == PIPES_LOOPS ? page->pipe_width / 2.0 + 1 : placed->room / 2;
    path_move(page->area, along_arm(placed, first, arm_overhang(placed, ends, first)));
    if (2 * (last - first) != placed->tile->side_count) {
        path_line(page->area, along_arm(placed, first, -straight));
        path_curve(page->area, pipes_middle(placed), along_arm(placed, last, -straight));
    }
    path_line(page->area, along_arm(placed, last, arm_overhang(placed, ends, last)));
}

static void trace_piece(const pipes_page *page, int32_t cell) {
    const pipes_board *board = page->frame->board;
    const uint8_t piece = page->frame->pieces[cell];
    const pipes_placed_cell placed = pipes_place_cell(page, cell);
    const arm_ends ends = {pipes_joined_sides(page->frame, cell), pipes_seam_sides(board, cell)};
    if (bit_count(piece) == 2) {
        trace_bend(&placed, ends, lowest_bit(piece), highest_bit(piece));
        return;
    }
    const point centre = pipes_middle(&placed);
    for (unsigned arms = piece; arms; arms &= arms - 1) {
        const unsigned side = lowest_bit(arms);
        path_move(page->area, centre);
        path_line(page->area, along_arm(&placed, side, arm_overhang(&placed, ends, side)));
    }
    const int32_t bulb = page->pipe_width * 2 / 7;
    if (bit_count(piece) == 1 && board->marks[cell] & PIPES_DRAIN)
        path_box(page->area, pipes_box_around(centre, bulb));
    else if (bit_count(piece) == 1)
        path_circle(page->area, centre, bulb);
}

static void stroke_pieces(const pipes_page *page, pipes_cell_list list, ink colour, int32_t width) {
    panel_path(page->area, (paint){.stroke = colour, .stroke_width = width});
    for (int32_t i = 0; i < list.count; i++) {
        const int32_t cell = list.cells ? list.cells[i] : i;
        if (page->frame->pieces[cell] &&
            (colour != INK_WATER || pipes_looks_wet(page->frame, cell)))
            trace_piece(page, cell);
    }
}

void pipes_draw_casings(const pipes_page *page, pipes_cell_list list) {
    stroke_pieces(page, list, INK_PIPE, page->pipe_width);
    stroke_pieces(page, list, INK_GRID, page->pipe_width * 4 / 7);
}

void pipes_draw_water(const pipes_page *page, pipes_cell_list list) {
    stroke_pieces(page, list, INK_WATER, page->pipe_width);
}

/* A wall on the seam of a board that wraps shows at both rims. */
static void draw_walls(const pipes_page *page) {
    const pipes_board *board = page->frame->board;
    panel_path(page->area, (paint){.stroke = INK_ROCK, .stroke_width = WALL_WIDTH});
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        if (!pipes_walls_of(board, cell))
            continue;
        const pipes_placed_cell placed = pipes_place_cell(page, cell);
        const unsigned own =
            pipes_own_sides(&page->frame->flow->lattice, cell) | pipes_seam_sides(board, cell);
        for (unsigned rest = pipes_walls_of(board, cell) & own; rest; rest &= rest - 1)
            pipes_trace_side(&placed, lowest_bit(rest));
    }
}

static void draw_lock(point at, panel *area) {
    panel_circle(area, (point){at.x, at.y - 4}, 6, (paint){.stroke = INK_TEXT, .stroke_width = 4});
    panel_box(area, (box){at.x - 10, at.y - 4, 20, 16}, 4, (paint){.fill = INK_TEXT});
}

/* A disc with a drop on it. */
static void draw_pump(point at, int32_t radius, panel *area) {
    const int32_t drop = radius * 5 / 13;
    panel_circle(area, at, radius, (paint){.fill = INK_SOURCE});
    panel_circle(area, (point){at.x, at.y + drop * 2 / 5}, drop, (paint){.fill = INK_ON_SOLID});
    panel_path(area, (paint){.fill = INK_ON_SOLID});
    path_move(area, (point){at.x - drop * 4 / 5, at.y - drop / 5});
    path_line(area, (point){at.x, at.y - drop * 8 / 5});
    path_line(area, (point){at.x + drop * 4 / 5, at.y - drop / 5});
    path_close(area);
}

/* A square rim, through which the pipe and its water show. */
static void draw_drain(point at, int32_t radius, panel *area) {
    const int32_t rim = radius * 5 / 13;
    panel_box(area, pipes_box_around(at, 2 * rim), rim,
              (paint){.stroke = INK_GOAL, .stroke_width = rim});
}

static void draw_cell_fittings(const pipes_page *page, int32_t cell) {
    const uint8_t marks = page->frame->board->marks[cell];
    const pipes_placed_cell placed = pipes_place_cell(page, cell);
    const int32_t radius = MIN((int32_t)(placed.room * terminal_to_room), LARGEST_TERMINAL);
    if (marks & PIPES_PUMP)
        draw_pump(pipes_middle(&placed), radius, page->area);
    if (marks & PIPES_DRAIN)
        draw_drain(pipes_middle(&placed), radius, page->area);
    if (marks & PIPES_LOCKED)
        draw_lock(pipes_in_corner(&placed, (pipes_point){0.25, -1}), page->area);
    const int32_t drop = page->pipe_width * 2 / 7;
    for (unsigned leaks = pipes_shown_leaks(page->frame, cell); leaks; leaks &= leaks - 1)
        panel_circle(page->area, along_arm(&placed, lowest_bit(leaks), 2 - drop), drop,
                     (paint){.fill = INK_LOSS, .stroke = INK_TILE, .stroke_width = 2});
}

void pipes_draw_fittings(const pipes_page *page) {
    const pipes_board *board = page->frame->board;
    if (pipes_marks_in_use(board) & PIPES_WALLED)
        draw_walls(page);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        if (board->marks[cell] || pipes_shown_leaks(page->frame, cell))
            draw_cell_fittings(page, cell);
}

panel *pipes_draw_shapes(const pipes_frame *frame, picture *drawing) {
    const pipes_flow *flow = frame->flow;
    const int32_t cells = pipes_cell_count(frame->board);
    const pipes_page page = pipes_add_page(frame, drawing);
    pipes_draw_ground(&page);
    bool is_all_wet = true;
    for (int32_t cell = 0; is_all_wet && cell < cells; cell++)
        is_all_wet = frame->pieces[cell] == 0 || pipes_looks_wet(frame, cell);
    if (!is_all_wet)
        pipes_draw_casings(&page, (pipes_cell_list){NULL, cells});
    pipes_draw_water(&page, (pipes_cell_list){flow->wet_cells, flow->wet_count});
    pipes_draw_fittings(&page);
    return page.area;
}
