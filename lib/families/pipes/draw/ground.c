/* Tiles, and the rim that tells where the edges wrap. */
#include "families/pipes/draw/shapes.h"

enum {
    GROUT = 2,
    CORNER_RADIUS = 8,
    OUTLINE_WIDTH = 4,
    SQUARE_RADIUS = 24,
    NUMBER_HEIGHT = 18,
    UNIT_LINE_WIDTH = 3,
    UNIT_LINE_FADE = 35,
    SEAM_FADE = 60,
    SQUARE_FADE = 80,
    TINT_FADE = 18, /* of the tile that lies over the highlight */
    /* On a larger board plain tiles are too small to see, and would double the file. */
    MOST_TILES = 128 * 128,
};

typedef bool cell_test(const pipes_frame *frame, int32_t cell);

static bool is_plain(const pipes_frame *frame, int32_t cell) {
    const pipes_board *board = frame->board;
    return (frame->pieces[cell] != 0 || board->marks[cell] & PIPES_IN_SQUARE) &&
           !(board->marks[cell] & PIPES_LOCKED);
}

static bool is_locked(const pipes_frame *frame, int32_t cell) {
    return frame->board->marks[cell] & PIPES_LOCKED;
}

static bool differs(const pipes_frame *frame, int32_t cell) {
    return frame->differs[cell];
}

/* A smaller polygon under a wide stroke has round corners. */
static void draw_tiles(const pipes_page *page, cell_test *test, int32_t inset, ink colour,
                       uint8_t fade) {
    const int32_t radius = CORNER_RADIUS + GROUT - inset;
    panel_path(page->area,
               (paint){.fill = colour, .stroke = colour, .stroke_width = 2 * radius, .fade = fade});
    for (int32_t cell = 0; cell < pipes_cell_count(page->frame->board); cell++) {
        if (!test(page->frame, cell))
            continue;
        const pipes_placed_cell placed = pipes_place_cell(page, cell);
        const double part = 1 - (inset + radius) / placed.room;
        for (unsigned side = 0; side < placed.tile->side_count; side++) {
            const point corner = pipes_toward(&placed, placed.tile->sides[side].corner, part);
            (side == 0 ? path_move : path_line)(page->area, corner);
        }
        path_close(page->area);
    }
}

static void draw_seam(const pipes_page *page) {
    const pipes_board *board = page->frame->board;
    panel_path(
        page->area,
        (paint){.stroke = INK_SLOT, .stroke_width = 2 * PIPES_SEAM_REACH, .fade = SEAM_FADE});
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const unsigned sides =
            pipes_is_drawn(page->frame, cell) ? pipes_seam_sides(board, cell) : 0;
        for (unsigned rest = sides; rest; rest &= rest - 1) {
            const pipes_placed_cell placed = pipes_place_cell(page, cell);
            pipes_trace_side(&placed, lowest_bit(rest));
        }
    }
}

/* A big piece is one slab. A block is four tiles in a dashed frame. */
static void draw_square(const pipes_page *page, int32_t corner) {
    const bool is_big = page->frame->board->marks[corner] & PIPES_BIG;
    const point pivot = pipes_pivot(page, corner);
    const box bounds = pipes_box_around(pivot, PIPES_CELL_UNITS - 2 * GROUT);
    if (is_big)
        panel_box(page->area, bounds, SQUARE_RADIUS, (paint){.fill = INK_TILE});
    panel_box(page->area, bounds, SQUARE_RADIUS, (paint){.fill = INK_SAND, .fade = SQUARE_FADE});
    panel_box(page->area, bounds, SQUARE_RADIUS,
              (paint){.stroke = INK_PLANK, .stroke_width = OUTLINE_WIDTH, .dashed = !is_big});
    panel_circle(page->area, pivot, 2 * OUTLINE_WIDTH, (paint){.fill = INK_PLANK});
}

/* Rulers count units, so lines show which tiles make one, and each tile has its number in it. */
static void draw_units(const pipes_page *page) {
    const pipes_board *board = page->frame->board;
    panel_path(
        page->area,
        (paint){.stroke = INK_MUTED, .stroke_width = UNIT_LINE_WIDTH, .fade = UNIT_LINE_FADE});
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const pipes_placed_cell placed = pipes_place_cell(page, cell);
        const pipes_address own = pipes_address_of(board, cell);
        for (unsigned side = 0; side < placed.tile->side_count; side++) {
            const int32_t next = pipes_neighbour(board, cell, side);
            const pipes_address other =
                pipes_address_of(board, next == PIPES_NO_CELL ? cell : next);
            if (next == PIPES_NO_CELL || other.x != own.x || other.y != own.y)
                pipes_trace_side(&placed, side);
        }
    }
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const pipes_placed_cell placed = pipes_place_cell(page, cell);
        if (pipes_is_drawn(page->frame, cell))
            panel_text(page->area, pipes_in_corner(&placed, (pipes_point){-0.25, 1}), NUMBER_HEIGHT,
                       INK_MUTED, "%u", pipes_address_of(board, cell).tile);
    }
}

void pipes_draw_ground(const pipes_page *page) {
    const pipes_board *board = page->frame->board;
    const unsigned marks = pipes_marks_in_use(board);
    if (board->wrap)
        draw_seam(page);
    /* Among tiles of several shapes, a player must see just where each ends. */
    if (pipes_cell_count(board) <= MOST_TILES && pipes_tiling_of(board)->tile_count > 1)
        draw_tiles(page, is_plain, 0, INK_GRID, 0);
    if (pipes_cell_count(board) <= MOST_TILES)
        draw_tiles(page, is_plain, GROUT, INK_TILE, 0);
    if (marks & PIPES_LOCKED)
        draw_tiles(page, is_locked, GROUT, INK_TILE_FIXED, 0);
    for (int32_t cell = 0; marks & PIPES_IN_SQUARE && cell < pipes_cell_count(board); cell++)
        if (board->marks[cell] & (PIPES_BIG | PIPES_BLOCK))
            draw_square(page, cell);
    if (page->frame->differs) {
        draw_tiles(page, differs, GROUT, INK_HIGHLIGHT, 0);
        draw_tiles(page, differs, GROUT + OUTLINE_WIDTH, INK_TILE, TINT_FADE);
    }
    if (page->shows_units)
        draw_units(page);
}
