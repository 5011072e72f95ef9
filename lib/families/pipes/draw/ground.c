/* The ground of a board in shapes: where its cells lie in a panel, their tiles, and its rim. */
#include "families/pipes/draw/ground.h"

#include <float.h>
#include <math.h>

enum {
    CELL_PIXELS = 44,
    MARGIN = 24,
    LEAST_ROOM = 36, /* of the smallest tile, which must hold a pump and show its arms */
    BADGE_FROM_SIDES = 20,
    WIDEST_PIPE = 28,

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

static const double pipe_to_room = 0.6;
static const double pipe_to_side = 0.38;

double pipes_length_of(pipes_point way) {
    return sqrt(way.x * way.x + way.y * way.y);
}

/* Every tile has a circle that touches all its sides, each of which is 1 long. */
static double inner_radius(const pipes_tile *tile) {
    const pipes_point from = tile->sides[0].corner;
    const pipes_point to = tile->sides[1].corner;
    return fabs(from.x * to.y - from.y * to.x);
}

/* Units lie a whole number of coordinates apart, so that all look the same and rulers keep step. */
static void choose_scale(pipes_page *page, const pipes_tiling *tiling) {
    const pipes_point unit = tiling->unit_size;
    double smallest = DBL_MAX;
    for (unsigned tile = 0; tile < tiling->tile_count; tile++)
        smallest = MIN(smallest, inner_radius(&tiling->tiles[tile]));
    const double side =
        MAX(PIPES_CELL_UNITS / sqrt(unit.x * unit.y / tiling->tile_count), LEAST_ROOM / smallest);
    page->scale = (pipes_point){2 * (int32_t)(side * unit.x / 2 + 0.5) / unit.x,
                                (int32_t)(side * unit.y + 0.5) / unit.y};
    for (unsigned tile = 0; tile < tiling->tile_count; tile++)
        page->room[tile] = side * inner_radius(&tiling->tiles[tile]);
    const double fitting = side * MIN(smallest * pipe_to_room, pipe_to_side);
    page->pipe_width = MIN((int32_t)fitting, WIDEST_PIPE);
}

/* Sets the origin, and returns the size of what is drawn. Rulers count blank ground too. */
static pipes_point find_bounds(pipes_page *page, bool with_blanks) {
    const pipes_board *board = page->frame->board;
    pipes_point low = {DBL_MAX, DBL_MAX};
    pipes_point high = {-DBL_MAX, -DBL_MAX};
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const bool is_last_chance = cell + 1 == pipes_cell_count(board) && low.x > high.x;
        if (!with_blanks && !is_last_chance && !pipes_is_drawn(page->frame, cell))
            continue;
        const pipes_placed_cell placed = pipes_place_cell(page, cell);
        for (unsigned side = 0; side < placed.tile->side_count; side++) {
            const pipes_point corner = placed.tile->sides[side].corner;
            const pipes_point at = {placed.centre.x + corner.x, placed.centre.y + corner.y};
            low = (pipes_point){MIN(low.x, at.x), MIN(low.y, at.y)};
            high = (pipes_point){MAX(high.x, at.x), MAX(high.y, at.y)};
        }
    }
    page->origin = (pipes_point){low.x - MARGIN / page->scale.x, low.y - MARGIN / page->scale.y};
    return (pipes_point){high.x - low.x, high.y - low.y};
}

/* They point at the first tile of each unit in the top row, and of each row. */
static void add_rulers(const pipes_page *page) {
    const pipes_board *board = page->frame->board;
    const pipes_placed_cell first = pipes_place_cell(page, 0);
    const point centre = pipes_middle(&first);
    const point next = pipes_toward(&first, pipes_tiling_of(board)->unit_size, 1);
    panel_rulers(page->area, (ruler){0, board->width, centre.x, next.x - centre.x},
                 (ruler){0, board->height, centre.y, next.y - centre.y});
}

pipes_page pipes_add_page(const pipes_frame *frame, picture *drawing) {
    pipes_page page = {.frame = frame};
    choose_scale(&page, pipes_tiling_of(frame->board));
    page.shows_units = picture_has_rulers(drawing) && pipes_tiling_of(frame->board)->tile_count > 1;
    const pipes_point size = find_bounds(&page, picture_has_rulers(drawing));
    page.area =
        picture_add_shape_panel(drawing, (int32_t)(size.x * page.scale.x + 0.5) + 2 * MARGIN,
                                (int32_t)(size.y * page.scale.y + 0.5) + 2 * MARGIN,
                                (panel_scale){PIPES_CELL_UNITS, CELL_PIXELS});
    add_rulers(&page);
    return page;
}

pipes_placed_cell pipes_place_cell(const pipes_page *page, int32_t cell) {
    const pipes_board *board = page->frame->board;
    const pipes_tiling *tiling = pipes_tiling_of(board);
    const pipes_spot spot = pipes_spot_of(board, cell);
    return (pipes_placed_cell){page, cell, &tiling->tiles[spot.tile],
                               pipes_spot_centre(tiling, spot), page->room[spot.tile]};
}

/* Just over a half, so that a point which two cells reckon in different ways rounds alike. */
static int32_t nearest(double coordinate) {
    return (int32_t)(coordinate + 0.5078125);
}

point pipes_toward(const pipes_placed_cell *placed, pipes_point offset, double part) {
    const pipes_page *page = placed->page;
    return (point){nearest((placed->centre.x + offset.x * part - page->origin.x) * page->scale.x),
                   nearest((placed->centre.y + offset.y * part - page->origin.y) * page->scale.y)};
}

static pipes_point farthest_corner(const pipes_tile *tile, pipes_point heading) {
    const double weight_of_distance = 10;
    pipes_point best = {0, 0};
    double best_score = 0;
    for (unsigned side = 0; side < tile->side_count; side++) {
        const pipes_point corner = tile->sides[side].corner;
        const double score = weight_of_distance * pipes_length_of(corner) + corner.x * heading.x +
                             corner.y * heading.y;
        if (score > best_score) {
            best = corner;
            best_score = score;
        }
    }
    return best;
}

point pipes_in_corner(const pipes_placed_cell *placed, pipes_point heading) {
    const double least_part = 0.58;
    const pipes_point corner = farthest_corner(placed->tile, heading);
    const double part = 1 - BADGE_FROM_SIDES / placed->room;
    return pipes_toward(placed, corner, MAX(part, least_part));
}

point pipes_pivot(const pipes_page *page, int32_t cell) {
    const pipes_board *board = page->frame->board;
    const pipes_placed_cell placed = pipes_place_cell(page, pipes_corner_of(board, cell));
    const bool is_in_square = board->marks[cell] & PIPES_IN_SQUARE;
    return pipes_toward(&placed, (pipes_point){0.5, 0.5}, is_in_square);
}

void pipes_trace_side(const pipes_placed_cell *placed, unsigned side) {
    const pipes_tile *tile = placed->tile;
    path_move(placed->page->area, pipes_toward(placed, tile->sides[side].corner, 1));
    path_line(placed->page->area,
              pipes_toward(placed, tile->sides[(side + 1) % tile->side_count].corner, 1));
}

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
