/* Tiles, and the frame that tells whether the edges wrap. */
#include "families/pipes/draw/shapes.h"

enum {
    CELL_PIXELS = 44,
    HALF = PIPES_CELL_UNITS / 2,
    GROUT = 1,
    TILE_RADIUS = 6,
    /* On a larger board plain tiles are too small to see, and would double the file. */
    MOST_TILES = 128 * 128,
};

point pipes_cell_centre(const pipes_board *board, int32_t cell) {
    const int32_t row = cell / board->width;
    const int32_t x = PIPES_MARGIN_UNITS + cell % board->width * PIPES_CELL_UNITS + HALF;
    if (board->grid == PIPES_HEX)
        return (point){x + row % 2 * HALF,
                       PIPES_MARGIN_UNITS + PIPES_HEX_RADIUS_UNITS + row * PIPES_HEX_ROW_UNITS};
    return (point){x, PIPES_MARGIN_UNITS + row * PIPES_CELL_UNITS + HALF};
}

point pipes_pivot(const pipes_board *board, int32_t cell) {
    const point centre = pipes_cell_centre(board, pipes_corner_of(board, cell));
    return board->marks[cell] & PIPES_IN_SQUARE ? (point){centre.x + HALF, centre.y + HALF}
                                                : centre;
}

static void draw_tile(const pipes_board *board, int32_t cell, paint style, panel *area) {
    const point centre = pipes_cell_centre(board, cell);
    if (board->grid == PIPES_SQUARE) {
        panel_box(area, pipes_box_around(centre, HALF - GROUT - style.stroke_width / 2),
                  TILE_RADIUS, style);
        return;
    }
    static const point corners[] = {{0, -26}, {23, -13}, {23, 13}, {0, 26}, {-23, 13}, {-23, -13}};
    panel_path(area, style);
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        (i == 0 ? path_move : path_line)(area,
                                         (point){centre.x + corners[i].x, centre.y + corners[i].y});
    path_close(area);
}

/* A big piece is one slab. A block is four tiles in a dashed frame. */
static void draw_square(const pipes_board *board, int32_t corner, panel *area) {
    const bool is_big = board->marks[corner] & PIPES_BIG;
    const box bounds = pipes_box_around(pipes_pivot(board, corner), PIPES_CELL_UNITS - 2 * GROUT);
    if (is_big)
        panel_box(area, bounds, 2 * TILE_RADIUS, (paint){.fill = INK_TILE});
    panel_box(area, bounds, 2 * TILE_RADIUS, (paint){.fill = INK_SAND, .fade = 80});
    panel_box(area, bounds, 2 * TILE_RADIUS,
              (paint){.stroke = INK_PLANK, .stroke_width = 2, .dashed = !is_big});
    panel_circle(area, pipes_pivot(board, corner), 4, (paint){.fill = INK_PLANK});
}

static void draw_tiles(const pipes_frame *frame, panel *area) {
    const pipes_board *board = frame->board;
    const int32_t cells = pipes_cell_count(board);
    for (int32_t cell = 0; cell < cells; cell++) {
        const uint8_t marks = board->marks[cell];
        const bool is_bare = frame->pieces[cell] == 0 && !(marks & PIPES_IN_SQUARE);
        if (marks & PIPES_LOCKED)
            draw_tile(board, cell, (paint){.fill = INK_TILE_FIXED}, area);
        else if (cells <= MOST_TILES && !(board->marks[pipes_corner_of(board, cell)] & PIPES_BIG))
            draw_tile(board, cell, (paint){.fill = INK_TILE, .fade = is_bare ? 70 : 0}, area);
    }
    for (int32_t cell = 0; cell < cells; cell++)
        if (board->marks[cell] & (PIPES_BIG | PIPES_BLOCK))
            draw_square(board, cell, area);
    for (int32_t cell = 0; frame->differs && cell < cells; cell++) {
        if (frame->differs[cell]) {
            draw_tile(board, cell, (paint){.fill = INK_HIGHLIGHT, .fade = 82}, area);
            draw_tile(board, cell, (paint){.stroke = INK_HIGHLIGHT, .stroke_width = 2}, area);
        }
    }
}

panel *pipes_draw_ground(const pipes_frame *frame, picture *drawing) {
    const pipes_board *board = frame->board;
    const bool hex = board->grid == PIPES_HEX;
    const int32_t width = board->width * PIPES_CELL_UNITS + (hex ? HALF : 0);
    const int32_t height =
        hex ? (board->height - 1) * PIPES_HEX_ROW_UNITS + 2 * PIPES_HEX_RADIUS_UNITS
            : board->height * PIPES_CELL_UNITS;
    panel *area = picture_add_shape_panel(drawing, width + 2 * PIPES_MARGIN_UNITS,
                                          height + 2 * PIPES_MARGIN_UNITS,
                                          (panel_scale){PIPES_CELL_UNITS, CELL_PIXELS});
    if (board->wrap) {
        const int32_t inset = PIPES_MARGIN_UNITS - 4;
        panel_box(area, (box){inset, inset, width + 8, height + 8}, TILE_RADIUS + 4,
                  (paint){.stroke = INK_SLOT, .stroke_width = 2, .dashed = true});
    }
    draw_tiles(frame, area);
    return area;
}
