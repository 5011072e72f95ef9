/* Frames and queues for SVG. */
#include "base/numbers.h"
#include "families/hex/draw/draw.h"

enum {
    BALL = 100,     /* from one centre to the next */
    ROW_PITCH = 87, /* the height of a triangle of balls */
    RADIUS = 47,
    MARGIN = 40,
    RULER = 55,
    WALL = 12,
    WALL_GAP = 10,
    TEXT_HEIGHT = 38,
    TRIPLE_WIDTH = 270,
    TRIPLE_HEIGHT = 220,
};

static const panel_scale scale = {.cell_units = BALL, .cell_pixels = 28};

static int32_t frame_height(int rows) {
    return MARGIN + (rows - 1) * ROW_PITCH + BALL + MARGIN + RULER;
}

point hex_cell_centre(int rows, hex_cell cell) {
    return (point){MARGIN + (cell.column + 1) * BALL / 2,
                   MARGIN + BALL / 2 + (rows - 1 - cell.row) * ROW_PITCH};
}

static void trace(panel *area, point centre, const point *corners, size_t count) {
    for (size_t i = 0; i < count; i++)
        (i == 0 ? path_move : path_line)(area,
                                         (point){centre.x + corners[i].x, centre.y + corners[i].y});
    path_close(area);
}

/* Each colour has a mark of its own, for readers who cannot tell the colours apart. */
static void draw_mark(panel *area, point centre, unsigned colour, ink tint) {
    static const point square[] = {{-14, -14}, {14, -14}, {14, 14}, {-14, 14}};
    static const point triangle[] = {{0, -20}, {18, 12}, {-18, 12}};
    static const point diamond[] = {{0, -22}, {16, 0}, {0, 22}, {-16, 0}};
    static const point plus[] = {{-3, -20}, {3, -20}, {3, -3}, {20, -3}, {20, 3},   {3, 3},
                                 {3, 20},   {-3, 20}, {-3, 3}, {-20, 3}, {-20, -3}, {-3, -3}};
    static const point bar[] = {{-22, -4}, {22, -4}, {22, 4}, {-22, 4}};
    static const struct {
        const point *corners; /* NULL for a ring */
        size_t count;
    } marks[HEX_COLOURS] = {
        {NULL, 0},
        {square, COUNT_OF(square)},
        {triangle, COUNT_OF(triangle)},
        {diamond, COUNT_OF(diamond)},
        {plus, COUNT_OF(plus)},
        {bar, COUNT_OF(bar)},
    };
    if (!marks[colour - 1].corners) {
        panel_circle(area, centre, 16, (paint){.stroke = tint, .stroke_width = 10});
        return;
    }
    panel_path(area, (paint){.fill = tint, .stroke = tint, .stroke_width = 6});
    trace(area, centre, marks[colour - 1].corners, marks[colour - 1].count);
}

void hex_ball_shapes(panel *area, point centre, unsigned colour) {
    panel_circle(area, centre, RADIUS, (paint){.fill = hex_ink(colour)});
    draw_mark(area, centre, colour, INK_ON_SOLID);
}

static void draw_ghost(panel *area, point centre, unsigned colour) {
    panel_circle(area, centre, RADIUS - 4,
                 (paint){.fill = INK_TILE, .stroke = hex_ink(colour), .stroke_width = 7});
    draw_mark(area, centre, colour, hex_ink(colour));
}

static void draw_well(panel *area, const hex_frame *frame) {
    const hex_board *board = &frame->board;
    const int rows = MIN(frame->rows, board->height);
    panel_path(area, (paint){.fill = INK_GRID});
    for (int row = 0; row < rows; row++)
        for (int index = 0; index < hex_row_size(board, row); index++)
            path_circle(area, hex_cell_centre(frame->rows, hex_cell_in_row(row, index)), 7);

    const int32_t left = MARGIN - WALL_GAP;
    const int32_t right = MARGIN + board->width * BALL + WALL_GAP;
    const int32_t top = hex_cell_centre(frame->rows, (hex_cell){rows - 1, 0}).y - BALL / 2;
    const int32_t floor = hex_cell_centre(frame->rows, (hex_cell){0, 0}).y + BALL / 2 + WALL_GAP;
    if (rows == board->height) {
        panel_path(area, (paint){.stroke = INK_LOSS, .stroke_width = 5, .dashed = true});
        path_move(area, (point){left, top});
        path_line(area, (point){right, top});
    }
    panel_path(area, (paint){.stroke = INK_ROCK, .stroke_width = WALL});
    path_move(area, (point){left, top});
    path_line(area, (point){left, floor});
    path_line(area, (point){right, floor});
    path_line(area, (point){right, top});
    for (int column = 1; column < hex_last_column(board); column += 2) {
        const int32_t x = hex_cell_centre(frame->rows, (hex_cell){0, column}).x;
        panel_text(area, (point){x, floor + WALL + TEXT_HEIGHT - 6}, TEXT_HEIGHT, INK_MUTED, "%d",
                   column);
    }
}

static void draw_ring(panel *area, point centre, ink tint) {
    panel_circle(area, centre, RADIUS + 3, (paint){.stroke = tint, .stroke_width = 9});
}

static void draw_marked(panel *area, const hex_frame *frame) {
    const ink tint = frame->marking == HEX_MARK_CLEARING ? INK_TEXT : INK_HIGHLIGHT;
    for (int row = 0; row < frame->rows; row++) {
        for (int index = 0; index < hex_row_size(&frame->board, row); index++) {
            const hex_cell cell = hex_cell_in_row(row, index);
            if (hex_set_has(&frame->marked, cell))
                draw_ring(area, hex_cell_centre(frame->rows, cell), tint);
        }
    }
}

panel *hex_frame_shapes(picture *drawing, const hex_frame *frame) {
    const int rows = frame->rows;
    panel *area = picture_add_shape_panel(drawing, 2 * MARGIN + frame->board.width * BALL,
                                          frame_height(rows), scale);
    const point origin = hex_cell_centre(rows, (hex_cell){0, 0});
    panel_rulers(area, (ruler){0, hex_last_column(&frame->board) + 1, origin.x, BALL / 2},
                 (ruler){0, rows, origin.y, -ROW_PITCH});
    draw_well(area, frame);
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&frame->board, &cell);)
        hex_ball_shapes(area, hex_cell_centre(rows, cell), hex_ball_at(&frame->board, cell));
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&frame->ghosts, &cell);)
        draw_ghost(area, hex_cell_centre(rows, cell), hex_ball_at(&frame->ghosts, cell));
    for (int i = 0; frame->holds_triple && i < HEX_TRIPLE_SIZE; i++)
        hex_ball_shapes(area, hex_cell_centre(rows, frame->held.cells[i]),
                        frame->triple.colours[i]);
    draw_marked(area, frame);
    return area;
}

panel *hex_queue_shapes(picture *drawing, const hex_queue_view *queue) {
    const int count = (int)queue->count;
    const int32_t height = MAX(frame_height(queue->rows), MARGIN + 2 * TRIPLE_HEIGHT);
    const int per_column = (height - MARGIN) / TRIPLE_HEIGHT;
    const int columns = (count + per_column - 1) / per_column;
    panel *area = picture_add_shape_panel(drawing, MARGIN + columns * TRIPLE_WIDTH, height, scale);
    const hex_footprint footprint = hex_footprint_at((hex_move){.column = 1}, 0);
    for (int i = 0; i < count; i++) {
        const point corner = {i / per_column * TRIPLE_WIDTH + BALL / 5,
                              i % per_column * TRIPLE_HEIGHT};
        panel_text(area, (point){corner.x + MARGIN, corner.y + MARGIN + RADIUS}, TEXT_HEIGHT + 6,
                   INK_MUTED, "%u", queue->first_number + (unsigned)i);
        for (int ball = 0; ball < HEX_TRIPLE_SIZE; ball++) {
            const point centre = hex_cell_centre(2, footprint.cells[ball]);
            const point at = {corner.x + centre.x, corner.y + centre.y};
            hex_ball_shapes(area, at, queue->triples[i].colours[ball]);
            if (hex_queue_ball_differs(queue, i, ball))
                draw_ring(area, at, INK_HIGHLIGHT);
        }
    }
    return area;
}
