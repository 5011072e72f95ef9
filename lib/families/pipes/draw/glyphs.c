/* A square cell is 4 columns by 2 rows, and shares the row above it with its neighbour there. A hex
 * cell is 6 by 3. Plain text has no colour, so water changes the letters too. */
#include "base/numbers.h"
#include "families/pipes/draw/frame.h"

#include <uchar.h>

typedef struct pen {
    const pipes_frame *frame;
    panel *area;
    int32_t cell;
    point centre;
    bool wet;
} pen;

/* By piece: dry, then wet. */
static const char32_t box_drawing[2][17] = {U" ╵╶└╷│┌├╴┘─┴┐┤┬┼", U" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋"};

static const glyph wall_glyph = {'%', U'▒', INK_ROCK, false};

static point cell_size(const pipes_board *board) {
    return board->grid == PIPES_HEX ? (point){6, 3} : (point){4, 2};
}

static void put(const pen *at, int32_t right, int32_t down, glyph mark) {
    mark.marked = mark.marked || (at->frame->cursor && *at->frame->cursor == at->cell &&
                                  down == 0 && right >= -1 && right <= 1);
    panel_glyph(at->area, at->centre.x + right, at->centre.y + down, mark);
}

static ink arm_ink(const pipes_frame *frame, int32_t cell, unsigned side) {
    const unsigned water = frame->flow->water[cell];
    return pipes_opens((uint8_t)water, side) ? INK_LOSS : water ? INK_WATER : INK_PIPE;
}

static glyph centre_glyph(const pen *at) {
    const pipes_board *board = at->frame->board;
    const uint8_t piece = at->frame->pieces[at->cell];
    const ink colour = at->wet ? INK_WATER : INK_PIPE;
    if (board->marks[at->cell] & PIPES_PUMP)
        return (glyph){'P', 0, INK_SOURCE, false};
    if (board->marks[at->cell] & PIPES_DRAIN)
        return (glyph){at->wet ? 'D' : 'd', 0, at->wet ? INK_GAIN : INK_GOAL, false};
    if (piece == 0)
        return (glyph){'.', U'·', INK_GRID, false};
    if (bit_count(piece) == 1)
        return (glyph){at->wet ? 'O' : 'o', at->wet ? U'●' : U'○', colour, false};
    if (board->grid == PIPES_HEX)
        return (glyph){at->wet ? '#' : '+', at->wet ? U'◆' : U'◇', colour, false};
    const bool upright = piece == (1 << PIPES_NORTH | 1 << PIPES_SOUTH);
    const bool level = piece == (1 << PIPES_EAST | 1 << PIPES_WEST);
    const char *letters = upright ? "|H" : level ? "-=" : "+#";
    return (glyph){letters[at->wet], box_drawing[at->wet][piece], colour, false};
}

/* An arm to the east or west, which runs on into the gap if it is joined there. */
static void draw_level_arm(const pen *at, unsigned side, int32_t way) {
    const int32_t reach = cell_size(at->frame->board).x / 2;
    if (!pipes_opens(at->frame->pieces[at->cell], side)) {
        put(at, way, 0, (glyph){' ', 0, INK_PIPE, false});
        return;
    }
    const glyph mark = {at->wet ? '=' : '-', at->wet ? U'━' : U'─',
                        arm_ink(at->frame, at->cell, side), false};
    for (int32_t step = 1; step < reach + pipes_is_joined(at->frame, at->cell, side); step++)
        put(at, way * step, 0, mark);
}

/* The gap between two rows shows the arms of both. Either cell may be PIPES_NO_CELL. */
static void draw_upright_gap(const pen *at, int32_t down, int32_t upper, int32_t lower) {
    const pipes_frame *frame = at->frame;
    const bool from_above =
        upper != PIPES_NO_CELL && pipes_opens(frame->pieces[upper], PIPES_SOUTH);
    const bool from_below =
        lower != PIPES_NO_CELL && pipes_opens(frame->pieces[lower], PIPES_NORTH);
    if (!from_above && !from_below)
        return;
    const ink colour =
        from_above ? arm_ink(frame, upper, PIPES_SOUTH) : arm_ink(frame, lower, PIPES_NORTH);
    const bool wet = colour != INK_PIPE;
    const unsigned halves = (unsigned)from_above << PIPES_NORTH | (unsigned)from_below
                                                                      << PIPES_SOUTH;
    const char *letters = !from_below ? "'\"" : !from_above ? ",;" : "|H";
    if (from_above && from_below && !pipes_is_joined(frame, upper, PIPES_SOUTH))
        put(at, 0, down, (glyph){':', U'╎', colour, false});
    else
        put(at, 0, down, (glyph){letters[wet], box_drawing[wet][halves], colour, false});
}

static void draw_square_arms(const pen *at) {
    draw_level_arm(at, PIPES_EAST, 1);
    draw_level_arm(at, PIPES_WEST, -1);
    draw_upright_gap(at, -1, pipes_neighbour(at->frame->board, at->cell, PIPES_NORTH), at->cell);
    draw_upright_gap(at, 1, at->cell, pipes_neighbour(at->frame->board, at->cell, PIPES_SOUTH));
}

static void draw_hex_arms(const pen *at) {
    static const point ways[6] = {{1, 0}, {1, -1}, {-1, -1}, {-1, 0}, {-1, 1}, {1, 1}};
    for (unsigned side = 0; side < COUNT_OF(ways); side++) {
        const point way = ways[side];
        const bool falls = way.x == way.y;
        if (way.y == 0)
            draw_level_arm(at, side, way.x);
        else if (pipes_opens(at->frame->pieces[at->cell], side))
            put(at, way.x, way.y,
                (glyph){falls ? '\\' : '/', falls ? U'╲' : U'╱', arm_ink(at->frame, at->cell, side),
                        false});
    }
}

/* What lies beneath the pipes: walls, and the waves along a rim that wraps. */
static void draw_ground(const pen *at) {
    const pipes_board *board = at->frame->board;
    if (board->grid == PIPES_HEX)
        return;
    static const point ways[4] = {{0, -1}, {2, 0}, {0, 1}, {-2, 0}};
    for (unsigned side = 0; side < COUNT_OF(ways); side++) {
        const point way = ways[side];
        const int32_t reach = way.x == 0 ? 2 : 1;
        for (int32_t i = -reach; i <= reach && pipes_opens(pipes_walls_of(board, at->cell), side);
             i++)
            put(at, way.x ? way.x : i, way.y ? way.y : i, wall_glyph);
    }
}

static void draw_pipes(const pen *at) {
    put(at, 0, 0, centre_glyph(at));
    if (at->frame->board->grid == PIPES_HEX)
        draw_hex_arms(at);
    else
        draw_square_arms(at);
}

static void draw_badges(const pen *at) {
    const pipes_frame *frame = at->frame;
    const uint8_t marks = frame->board->marks[at->cell];
    const bool hex = frame->board->grid == PIPES_HEX;
    if (marks & PIPES_LOCKED)
        put(at, hex ? 0 : 1, -1, (glyph){'*', 0, INK_TEXT, false});
    if (marks & (PIPES_BIG | PIPES_BLOCK))
        put(at, 2, 1, (glyph){marks & PIPES_BIG ? 'B' : 'K', 0, INK_PLANK, false});
    if (frame->differs && frame->differs[at->cell])
        put(at, hex ? 0 : -1, hex ? 1 : -1, (glyph){'?', 0, INK_HIGHLIGHT, true});
    if (frame->cursor && *frame->cursor == at->cell)
        panel_focus(at->area, at->centre.x, at->centre.y);
}

static void draw_waves(const pipes_board *board, panel *area, point size) {
    const glyph wave = {'~', 0, INK_GRID, false};
    const point cell = cell_size(board);
    for (int32_t column = 0; column < size.x; column += cell.x) {
        panel_glyph(area, column, 0, wave);
        panel_glyph(area, column, size.y - 1, wave);
    }
    for (int32_t row = 0; row < size.y; row += cell.y) {
        panel_glyph(area, 0, row, wave);
        panel_glyph(area, size.x - 1, row, wave);
    }
}

static void draw_layer(const pipes_frame *frame, box window, panel *area, void draw(const pen *)) {
    const pipes_board *board = frame->board;
    const point size = cell_size(board);
    for (int32_t y = 0; y < window.height; y++) {
        const int32_t indent = board->grid == PIPES_HEX ? (window.y + y) % 2 * size.x / 2 : 0;
        for (int32_t x = 0; x < window.width; x++) {
            const int32_t cell = (window.y + y) * board->width + window.x + x;
            const point centre = {indent + x * size.x + size.x / 2, y * size.y + 1};
            draw(&(pen){frame, area, cell, centre, frame->flow->water[cell] != 0});
        }
    }
}

panel *pipes_draw_glyphs(const pipes_frame *frame, box window, picture *drawing) {
    const pipes_board *board = frame->board;
    const point cell = cell_size(board);
    const bool hex = board->grid == PIPES_HEX;
    const point size = {window.width * cell.x + 1 + (hex ? cell.x / 2 : 0),
                        window.height * cell.y + !hex};
    panel *area = picture_add_glyph_panel(drawing, size.x, size.y);
    if (board->wrap && window.width == board->width && window.height == board->height)
        draw_waves(board, area, size);
    draw_layer(frame, window, area, draw_ground);
    draw_layer(frame, window, area, draw_pipes);
    draw_layer(frame, window, area, draw_badges);
    return area;
}

void pipes_caption_glyphs(const pipes_board *board, picture *drawing) {
    const unsigned marks = pipes_marks_in_use(board);
    picture_caption(drawing, "P pump%s%s%s%s%s%s", marks & PIPES_DRAIN ? ", d drain" : "",
                    marks & PIPES_LOCKED ? ", * locked" : "",
                    marks & PIPES_WALLED ? ", % wall" : "",
                    marks & PIPES_BIG ? ", B big piece" : "",
                    marks & PIPES_BLOCK ? ", K block" : "", board->wrap ? ", ~ edges wrap" : "");
}
