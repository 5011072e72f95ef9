/* A board in characters. Each edge is a straight line of them from one cell's centre to the next,
 * and each cell owns its half. Plain text has no colour, so water changes the letters too. */
#include "families/pipes/draw/draw.h"
#include "families/pipes/formats/formats.h"

#include <stdlib.h>

enum {
    MOST_COLUMNS = 64, /* of a unit */
    MOST_ROWS = 32,
};

/* All in columns and rows from the tile's centre, but for `centre` itself. */
typedef struct tile_stencil {
    point centre;                           /* in the unit */
    point neighbours[PIPES_MAX_DIRECTIONS]; /* by side */
    point headings[PIPES_MAX_DIRECTIONS];   /* the first step toward each */
    point corners[PIPES_MAX_DIRECTIONS];
    point lock; /* this and the next are free of every arm */
    point mark;
} tile_stencil;

/* Where a tiling's cells and arms fall among the characters. */
typedef struct grid_stencil {
    const pipes_tiling *tiling;
    point pitch; /* of the units */
    tile_stencil tiles[PIPES_MAX_TILES];
} grid_stencil;

/* The characters of one unit. Those of every other fold onto them. */
typedef struct occupancy {
    const grid_stencil *stencil;
    uint64_t rows[MOST_ROWS];
} occupancy;

static int32_t nearest(double value) {
    return (int32_t)(value < 0 ? value - 0.5 : value + 0.5);
}

static point to_characters(const grid_stencil *stencil, pipes_point at) {
    const pipes_point unit = stencil->tiling->unit_size;
    return (point){nearest(at.x * stencil->pitch.x / unit.x),
                   nearest(at.y * stencil->pitch.y / unit.y)};
}

static int32_t row_shift(const grid_stencil *stencil) {
    return stencil->tiling->is_staggered ? stencil->pitch.x / 2 : 0;
}

static point centre_on_plane(const grid_stencil *stencil, pipes_spot spot) {
    const point centre = stencil->tiles[spot.tile].centre;
    return (point){centre.x + spot.along * stencil->pitch.x + spot.down * row_shift(stencil),
                   centre.y + spot.down * stencil->pitch.y};
}

/* The steps from (0, 0) to `end`. */
static int32_t line_length(point end) {
    return MAX(abs(end.x), abs(end.y));
}

static point along_line(point end, int32_t steps) {
    const double length = MAX(line_length(end), 1);
    return (point){nearest(end.x * steps / length), nearest(end.y * steps / length)};
}

/* False if the character was taken. */
static bool claim(occupancy *taken, point centre, point offset) {
    const point pitch = taken->stencil->pitch;
    const int32_t y = centre.y + offset.y;
    const int32_t row = (y % pitch.y + pitch.y) % pitch.y;
    const int32_t x = centre.x + offset.x - (y - row) / pitch.y * row_shift(taken->stencil);
    const uint64_t column = UINT64_C(1) << (x % pitch.x + pitch.x) % pitch.x;
    const bool was_free = !(taken->rows[row] & column);
    taken->rows[row] |= column;
    return was_free;
}

/* -1, 0 or 1 as a heading points back along an axis, nearly across it, or forward. */
static int32_t lean_of(double along, double across) {
    const double slope_squared = 0.1716; /* of a sixteenth of a turn */
    return along * along < slope_squared * across * across ? 0 : along < 0 ? -1 : 1;
}

/* Two arms need a character each, but for upright ones, which have half-height characters. */
static bool claim_arm(occupancy *taken, unsigned tile, unsigned side) {
    const pipes_tiling *tiling = taken->stencil->tiling;
    const tile_stencil *own = &taken->stencil->tiles[tile];
    const point end = own->neighbours[side];
    const int32_t length = line_length(end);
    const pipes_point there = pipes_spot_centre(tiling, tiling->tiles[tile].sides[side].beyond);
    const pipes_point way = {there.x - tiling->tiles[tile].centre.x,
                             there.y - tiling->tiles[tile].centre.y};
    const point first = own->headings[side];
    bool fits = length >= (end.x == 0 ? 2 : 3) && first.x == lean_of(way.x, way.y) &&
                first.y == lean_of(way.y, way.x);
    const bool owns_middle = end.y > 0 || (end.y == 0 && end.x > 0);
    for (int32_t step = 1; fits && 2 * step < length + owns_middle; step++)
        fits = claim(taken, own->centre, along_line(end, step));
    return fits;
}

static bool claim_badge(occupancy *taken, point centre, int32_t way, point *place) {
    static const point places[] = {{1, -1}, {0, -1}, {0, 1},  {1, 1}, {-1, 1}, {-1, -1},
                                   {1, 0},  {-1, 0}, {2, -1}, {2, 1}, {1, -2}, {1, 2}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        *place = (point){way * places[i].x, places[i].y};
        if (claim(taken, centre, *place))
            return true;
    }
    return false;
}

static void place_tiles(grid_stencil *stencil) {
    const pipes_tiling *tiling = stencil->tiling;
    for (unsigned tile = 0; tile < tiling->tile_count; tile++)
        stencil->tiles[tile].centre = to_characters(stencil, tiling->tiles[tile].centre);
    for (unsigned tile = 0; tile < tiling->tile_count; tile++) {
        tile_stencil *own = &stencil->tiles[tile];
        for (unsigned side = 0; side < tiling->tiles[tile].side_count; side++) {
            const pipes_tile_side *edge = &tiling->tiles[tile].sides[side];
            const point there = centre_on_plane(stencil, edge->beyond);
            own->neighbours[side] = (point){there.x - own->centre.x, there.y - own->centre.y};
            own->headings[side] = along_line(own->neighbours[side], 1);
            own->corners[side] = to_characters(stencil, edge->corner);
        }
    }
}

static bool try_pitch(grid_stencil *stencil) {
    const pipes_tiling *tiling = stencil->tiling;
    place_tiles(stencil);
    occupancy taken = {.stencil = stencil};
    bool fits = true;
    for (unsigned tile = 0; fits && tile < tiling->tile_count; tile++) {
        fits = claim(&taken, stencil->tiles[tile].centre, (point){0, 0});
        for (unsigned side = 0; fits && side < tiling->tiles[tile].side_count; side++)
            fits = claim_arm(&taken, tile, side);
    }
    for (unsigned tile = 0; fits && tile < tiling->tile_count; tile++) {
        tile_stencil *own = &stencil->tiles[tile];
        fits = claim_badge(&taken, own->centre, 1, &own->lock) &&
               claim_badge(&taken, own->centre, -1, &own->mark);
    }
    return fits;
}

/* The smallest stencil in which no two things share a character, and each arm leaves its cell
 * toward the nearest point of the compass. A character is about twice as tall as wide, so each
 * height starts from the width that keeps the tiles in shape, and narrows from there. */
static grid_stencil stencil_of(const pipes_tiling *tiling) {
    grid_stencil stencil = {.tiling = tiling};
    for (int32_t rows = 2; rows <= MOST_ROWS; rows++) {
        const int32_t square = nearest(rows * tiling->unit_size.x / tiling->unit_size.y - 0.1);
        for (int32_t columns = MIN(2 * square, MOST_COLUMNS); columns >= MAX(square, 2);
             columns -= 2) {
            stencil.pitch = (point){columns, rows};
            if (try_pitch(&stencil))
                return stencil;
        }
    }
    return stencil;
}

point pipes_glyph_pitch(const pipes_tiling *tiling) {
    return stencil_of(tiling).pitch;
}

/* The window, and where it lies in the panel. */
typedef struct viewport {
    const pipes_frame *frame;
    grid_stencil stencil;
    box window;
    point low; /* the characters that its cells cover */
    point high;
    panel *area;
} viewport;

typedef struct pen {
    viewport *page;
    const pipes_frame *frame;
    int32_t cell;
    unsigned side_count;
    const tile_stencil *tile;
    point centre; /* on the plane */
    bool wet;
} pen;

static const glyph wall_glyph = {'%', U'▒', INK_ROCK, false};

static void put(const pen *at, point offset, glyph mark) {
    const int32_t *cursor = at->frame->cursor;
    mark.marked |= cursor && *cursor == at->cell && offset.y == 0 && abs(offset.x) <= 1;
    panel_glyph(at->page->area, at->centre.x + offset.x - at->page->low.x,
                at->centre.y + offset.y - at->page->low.y, mark);
}

/* The piece as on the square grid, or 0 if the tile has a slanted arm. */
static uint8_t as_square_piece(const pen *at) {
    unsigned piece = 0;
    for (unsigned side = 0; side < at->side_count; side++) {
        const point way = at->tile->headings[side];
        if (way.x != 0 && way.y != 0)
            return 0;
        const unsigned direction = way.y < 0   ? PIPES_NORTH
                                   : way.y > 0 ? PIPES_SOUTH
                                   : way.x > 0 ? PIPES_EAST
                                               : PIPES_WEST;
        piece |= (unsigned)pipes_opens(at->frame->pieces[at->cell], side) << direction;
    }
    return (uint8_t)piece;
}

/* A crossover or a double bend of the square grid. Any other channels get numbered arms. */
static bool is_square_pair(const pipes_board *board, pipes_piece piece) {
    return board->grid == PIPES_SQUARE && bit_count(piece & UINT8_MAX) == 2 &&
           bit_count(piece >> 8 & UINT8_MAX) == 2;
}

static glyph channels_glyph(const pipes_board *board, pipes_piece piece, ink colour) {
    const uint8_t upper = pipes_channel_with(piece, PIPES_NORTH);
    if (!is_square_pair(board, piece))
        return (glyph){'&', 0, colour, false};
    if (pipes_opens(upper, PIPES_SOUTH))
        return (glyph){')', U'╫', colour, false};
    return pipes_opens(upper, PIPES_EAST) ? (glyph){'\\', U'╲', colour, false}
                                          : (glyph){'/', U'╱', colour, false};
}

static glyph joint_glyph(const pen *at, ink colour) {
    const uint8_t piece = as_square_piece(at);
    if (piece == 0)
        return (glyph){at->wet ? '#' : '+', at->wet ? U'◆' : U'◇', colour, false};
    const bool upright = piece == (1 << PIPES_NORTH | 1 << PIPES_SOUTH);
    const bool level = piece == (1 << PIPES_EAST | 1 << PIPES_WEST);
    const char *letters = upright ? "|H" : level ? "-=" : "+#";
    return (glyph){letters[at->wet], pipes_box_character(piece, at->wet), colour, false};
}

static glyph centre_glyph(const pen *at) {
    const uint8_t marks = at->frame->board->marks[at->cell];
    const uint8_t piece = at->frame->pieces[at->cell];
    const ink colour = at->wet ? INK_WATER : INK_PIPE;
    if (marks & PIPES_PUMP)
        return (glyph){'P', 0, INK_SOURCE, false};
    if (marks & PIPES_DRAIN)
        return (glyph){at->wet ? 'D' : 'd', 0, at->wet ? INK_GAIN : INK_GOAL, false};
    if (piece == 0)
        return (glyph){'.', U'·', INK_GRID, false};
    if (pipes_is_split(pipes_shown_piece(at->frame, at->cell)))
        return channels_glyph(at->frame->board, pipes_shown_piece(at->frame, at->cell), colour);
    if (bit_count(piece) == 1)
        return (glyph){at->wet ? 'O' : 'o', at->wet ? U'●' : U'○', colour, false};
    return joint_glyph(at, colour);
}

static ink arm_ink(const pipes_frame *frame, int32_t cell, unsigned side) {
    if (pipes_shown_leaks(frame, cell) >> side & 1)
        return pipes_leak_ink(frame->board);
    return pipes_shown_water(frame, cell) >> side & 1 ? INK_WATER : INK_PIPE;
}

static glyph arm_glyph(point way, ink colour) {
    const bool wet = colour != INK_PIPE;
    if (way.y == 0)
        return (glyph){wet ? '=' : '-', wet ? U'━' : U'─', colour, false};
    if (way.x == 0)
        return (glyph){wet ? 'H' : '|', wet ? U'┃' : U'│', colour, false};
    return way.x == way.y ? (glyph){'\\', U'╲', colour, false} : (glyph){'/', U'╱', colour, false};
}

/* One character between two rows shows the arms of both cells. This cell's is open. */
static glyph shared_glyph(const pen *at, unsigned side, bool is_joined) {
    const pipes_frame *frame = at->frame;
    const pipes_lattice *lattice = &frame->flow->lattice;
    const bool is_upper = at->tile->headings[side].y > 0;
    const pipes_side other = pipes_across(lattice, at->cell, side);
    const bool is_met = !(pipes_rim_sides(lattice, at->cell) >> side & 1) &&
                        pipes_opens(frame->pieces[other.cell], other.direction);
    const ink colour = is_met && !is_upper ? arm_ink(frame, other.cell, other.direction)
                                           : arm_ink(frame, at->cell, side);
    if (is_joined)
        return arm_glyph((point){0, 1}, colour);
    if (is_met)
        return (glyph){':', U'╎', colour, false};
    const bool wet = colour != INK_PIPE;
    const uint8_t half = is_upper ? 1 << PIPES_NORTH : 1 << PIPES_SOUTH;
    return (glyph){(is_upper ? "'\"" : ",;")[wet], pipes_box_character(half, wet), colour, false};
}

/* An arm runs on into the middle of its line only if it is joined there. */
static void draw_arm(const pen *at, unsigned side, bool is_joined) {
    const point end = at->tile->neighbours[side];
    const int32_t length = line_length(end);
    if (length == 2) {
        put(at, at->tile->headings[side], shared_glyph(at, side, is_joined));
        return;
    }
    const glyph mark = arm_glyph(at->tile->headings[side], arm_ink(at->frame, at->cell, side));
    for (int32_t step = 1; 2 * step < length + is_joined; step++)
        put(at, along_line(end, step), mark);
}

static void draw_pipes(const pen *at) {
    put(at, (point){0, 0}, centre_glyph(at));
    const unsigned joined = pipes_joined_sides(at->frame, at->cell);
    for (unsigned arms = at->frame->pieces[at->cell]; arms; arms &= arms - 1)
        draw_arm(at, lowest_bit(arms), joined >> lowest_bit(arms) & 1);
}

static void number_arms(const pen *at) {
    pipes_piece piece = pipes_shown_piece(at->frame, at->cell);
    if (!pipes_is_split(piece) || is_square_pair(at->frame->board, piece))
        return;
    for (char number = '1'; piece != 0; piece >>= 8, number++)
        for (unsigned arms = (uint8_t)piece; arms; arms &= arms - 1)
            put(at, at->tile->headings[lowest_bit(arms)],
                (glyph){number, 0, arm_ink(at->frame, at->cell, lowest_bit(arms)), false});
}

/* On the middle of the edge's line, or beside it where the arms need that character. */
static void draw_edge_marks(const pen *at) {
    const unsigned joined = at->frame->held_joined[at->cell];
    const unsigned shown = pipes_own_sides(&at->frame->flow->lattice, at->cell) |
                           pipes_seam_sides(at->frame->board, at->cell);
    for (unsigned rest = (joined | at->frame->held_apart[at->cell]) & shown; rest;
         rest &= rest - 1) {
        const point end = at->tile->neighbours[lowest_bit(rest)];
        const int32_t length = line_length(end);
        point place = along_line(end, length / 2);
        if (length == 2 || length % 2 != 0)
            place = (point){place.x - (end.y != 0), place.y - (end.y == 0)};
        put(at, place,
            (glyph){joined >> lowest_bit(rest) & 1 ? '@' : 'x', 0, INK_HIGHLIGHT, false});
    }
}

static void draw_waves(const pen *at) {
    const glyph wave = {'~', 0, INK_GRID, false};
    for (unsigned rest = pipes_seam_sides(at->frame->board, at->cell); rest; rest &= rest - 1) {
        put(at, at->tile->corners[lowest_bit(rest)], wave);
        put(at, at->tile->corners[(lowest_bit(rest) + 1) % at->side_count], wave);
    }
}

static void draw_cursor(const pen *at) {
    if (*at->frame->cursor == at->cell) {
        put(at, (point){-1, 0}, (glyph){' ', 0, INK_PIPE, false});
        put(at, (point){1, 0}, (glyph){' ', 0, INK_PIPE, false});
        panel_focus(at->page->area, at->centre.x - at->page->low.x, at->centre.y - at->page->low.y);
    }
}

static void draw_walls(const pen *at) {
    for (unsigned rest = pipes_walls_of(at->frame->board, at->cell); rest; rest &= rest - 1) {
        const point from = at->tile->corners[lowest_bit(rest)];
        const point to = at->tile->corners[(lowest_bit(rest) + 1) % at->side_count];
        const point run = {to.x - from.x, to.y - from.y};
        for (int32_t step = 0; step <= line_length(run); step++) {
            const point along = along_line(run, step);
            put(at, (point){from.x + along.x, from.y + along.y}, wall_glyph);
        }
    }
}

static void draw_badges(const pen *at) {
    const uint8_t marks = at->frame->board->marks[at->cell];
    if (marks & PIPES_LOCKED)
        put(at, at->tile->lock, (glyph){'*', 0, INK_TEXT, false});
    if (marks & (PIPES_BIG | PIPES_BLOCK))
        put(at, at->tile->corners[PIPES_SOUTH],
            (glyph){marks & PIPES_BIG ? 'B' : 'K', 0, INK_PLANK, false});
    if (at->frame->differs && at->frame->differs[at->cell])
        put(at, at->tile->mark, (glyph){'?', 0, INK_HIGHLIGHT, true});
}

static void cover(const pen *at, point offset) {
    viewport *page = at->page;
    const point place = {at->centre.x + offset.x, at->centre.y + offset.y};
    page->low = (point){MIN(page->low.x, place.x), MIN(page->low.y, place.y)};
    page->high = (point){MAX(page->high.x, place.x), MAX(page->high.y, place.y)};
}

/* Whichever way the piece faces, so that the board stays put while it is played. */
static void measure(const pen *at) {
    const pipes_board *board = at->frame->board;
    if (board->marks[at->cell] & PIPES_LOCKED || at->frame->shows_blanks)
        cover(at, at->tile->lock);
    if (at->frame->differs)
        cover(at, at->tile->mark);
    for (unsigned side = 0; side < at->side_count; side++) {
        const point end = at->tile->neighbours[side];
        cover(at, (point){end.x / 2, end.y / 2});
        if (board->wrap)
            cover(at, at->tile->corners[side]);
    }
}

static void visit_cells(viewport *page, const pipes_frame *frame, void visit(const pen *)) {
    const pipes_board *board = frame->board;
    const pipes_tiling *tiling = pipes_tiling_of(board);
    const box window = page->window;
    for (pipes_address at = {.y = window.y}; at.y < window.y + window.height; at.y++) {
        for (at.x = window.x; at.x < window.x + window.width; at.x++) {
            for (at.tile = 0; at.tile < tiling->tile_count; at.tile++) {
                const int32_t cell = pipes_cell_at(board, at);
                if (pipes_is_drawn(frame, cell))
                    visit(&(pen){page, frame, cell, tiling->tiles[at.tile].side_count,
                                 &page->stencil.tiles[at.tile],
                                 centre_on_plane(&page->stencil, pipes_spot_of(board, cell)),
                                 pipes_looks_wet(frame, cell)});
            }
        }
    }
}

/* They point at the first tile of each unit in the top row, and of each row. */
static void add_rulers(const viewport *page) {
    const pipes_board *board = page->frame->board;
    const box window = page->window;
    const int32_t first = pipes_cell_at(board, (pipes_address){window.x, window.y, 0});
    const point centre = centre_on_plane(&page->stencil, pipes_spot_of(board, first));
    const point pitch = page->stencil.pitch;
    panel_rulers(page->area, (ruler){window.x, window.width, centre.x - page->low.x, pitch.x},
                 (ruler){window.y, window.height, centre.y - page->low.y, pitch.y});
}

panel *pipes_draw_glyphs(const pipes_frame *frame, box window, picture *drawing) {
    const pipes_board *board = frame->board;
    viewport page = {.frame = frame,
                     .stencil = stencil_of(pipes_tiling_of(board)),
                     .window = window,
                     .low = {INT32_MAX, INT32_MAX},
                     .high = {INT32_MIN, INT32_MIN}};
    /* A cursor may rest on blank ground, and rulers count it. */
    pipes_frame whole = *frame;
    whole.shows_blanks |= frame->cursor || picture_has_rulers(drawing);
    visit_cells(&page, &whole, measure);
    if (page.low.x > page.high.x)
        return picture_add_glyph_panel(drawing, 0, 0);
    page.area = picture_add_glyph_panel(drawing, page.high.x - page.low.x + 1,
                                        page.high.y - page.low.y + 1);
    add_rulers(&page);
    const unsigned marks = pipes_marks_in_use(board);
    if (board->wrap)
        visit_cells(&page, frame, draw_waves);
    if (frame->cursor)
        visit_cells(&page, frame, draw_cursor);
    if (marks & PIPES_WALLED)
        visit_cells(&page, frame, draw_walls);
    visit_cells(&page, frame, draw_pipes);
    if (board->has_channels)
        visit_cells(&page, frame, number_arms);
    if (frame->held_joined)
        visit_cells(&page, frame, draw_edge_marks);
    if (marks & (PIPES_LOCKED | PIPES_IN_SQUARE) || frame->differs)
        visit_cells(&page, frame, draw_badges);
    return page.area;
}

static void say_channel_keys(const pipes_board *board, buffer *words) {
    bool has_pairs = false;
    bool has_numbers = false;
    for (int32_t cell = 0; board->has_channels && cell < pipes_cell_count(board); cell++) {
        const pipes_piece piece = pipes_piece_at(board, board->pieces, cell);
        has_pairs |= is_square_pair(board, piece);
        has_numbers |= pipes_is_split(piece) && !is_square_pair(board, piece);
    }
    buffer_text(words, has_pairs ? ", ) crossover, / or \\ two bends" : "");
    buffer_text(words, has_numbers ? ", & channels with numbered arms" : "");
}

void pipes_caption_glyphs(const pipes_board *board, picture *drawing) {
    static const struct {
        uint8_t mark;
        const char *words;
    } keys[] = {
        {PIPES_PUMP, "P pump"},   {PIPES_DRAIN, "d drain"},   {PIPES_LOCKED, "* locked"},
        {PIPES_WALLED, "% wall"}, {PIPES_BIG, "B big piece"}, {PIPES_BLOCK, "K block"},
    };
    const unsigned marks = pipes_marks_in_use(board);
    buffer words = {0};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (marks & keys[i].mark)
            buffer_format(&words, ", %s", keys[i].words);
    say_channel_keys(board, &words);
    buffer_text(&words, board->wrap ? ", ~ edges wrap" : "");
    if (words.failed)
        picture_fail(drawing);
    else if (words.size > 0)
        picture_caption(drawing, "%s", buffer_string(&words) + strlen(", "));
    buffer_free(&words);
    if (pipes_tiling_of(board)->tile_count > 1)
        picture_caption(drawing,
                        "Text cannot show the tiles of the %s grid; lvl-render's SVG does.",
                        pipes_grid_names[board->grid]);
}
