/* A board in characters. Plain text has no colour, so water changes the letters too. */
#include "families/pipes/draw/frame.h"
#include "families/pipes/draw/stencil.h"
#include "families/pipes/formats/alphabet.h"

#include <stdlib.h>

/* The window, and where it lies in the panel. */
typedef struct layout {
    const pipes_frame *frame;
    pipes_stencil stencil;
    box window;
    point low; /* the characters that its cells cover */
    point high;
    panel *area;
} layout;

typedef struct pen {
    layout *page;
    const pipes_frame *frame;
    int32_t cell;
    unsigned side_count;
    const pipes_tile_stencil *tile;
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
    if (bit_count(piece) == 1)
        return (glyph){at->wet ? 'O' : 'o', at->wet ? U'●' : U'○', colour, false};
    return joint_glyph(at, colour);
}

static ink arm_ink(const pipes_frame *frame, int32_t cell, unsigned side) {
    if (pipes_shown_leaks(frame, cell) >> side & 1)
        return INK_LOSS;
    return pipes_looks_wet(frame, cell) ? INK_WATER : INK_PIPE;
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
    const int32_t length = pipes_line_length(end);
    if (length == 2) {
        put(at, at->tile->headings[side], shared_glyph(at, side, is_joined));
        return;
    }
    const glyph mark = arm_glyph(at->tile->headings[side], arm_ink(at->frame, at->cell, side));
    for (int32_t step = 1; 2 * step < length + is_joined; step++)
        put(at, pipes_along_line(end, step), mark);
}

static void draw_pipes(const pen *at) {
    put(at, (point){0, 0}, centre_glyph(at));
    const unsigned joined = pipes_joined_sides(at->frame, at->cell);
    for (unsigned arms = at->frame->pieces[at->cell]; arms; arms &= arms - 1)
        draw_arm(at, lowest_bit(arms), joined >> lowest_bit(arms) & 1);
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
        for (int32_t step = 0; step <= pipes_line_length(run); step++) {
            const point along = pipes_along_line(run, step);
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
    layout *page = at->page;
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

static void visit_cells(layout *page, const pipes_frame *frame, void visit(const pen *)) {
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
                                 pipes_stencil_centre(&page->stencil, pipes_spot_of(board, cell)),
                                 pipes_looks_wet(frame, cell)});
            }
        }
    }
}

/* They point at the first tile of each unit in the top row, and of each row. */
static void add_rulers(const layout *page) {
    const pipes_board *board = page->frame->board;
    const box window = page->window;
    const int32_t first = pipes_cell_at(board, (pipes_address){window.x, window.y, 0});
    const point centre = pipes_stencil_centre(&page->stencil, pipes_spot_of(board, first));
    const point pitch = page->stencil.pitch;
    panel_rulers(page->area, (ruler){window.x, window.width, centre.x - page->low.x, pitch.x},
                 (ruler){window.y, window.height, centre.y - page->low.y, pitch.y});
}

panel *pipes_draw_glyphs(const pipes_frame *frame, box window, picture *drawing) {
    const pipes_board *board = frame->board;
    layout page = {.frame = frame,
                   .stencil = pipes_stencil_of(pipes_tiling_of(board)),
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
    if (marks & (PIPES_LOCKED | PIPES_IN_SQUARE) || frame->differs)
        visit_cells(&page, frame, draw_badges);
    return page.area;
}

void pipes_caption_glyphs(const pipes_board *board, picture *drawing) {
    static const struct {
        uint8_t mark;
        const char *words;
    } legend[] = {
        {PIPES_PUMP, "P pump"},   {PIPES_DRAIN, "d drain"},   {PIPES_LOCKED, "* locked"},
        {PIPES_WALLED, "% wall"}, {PIPES_BIG, "B big piece"}, {PIPES_BLOCK, "K block"},
    };
    const unsigned marks = pipes_marks_in_use(board);
    buffer words = {0};
    for (size_t i = 0; i < COUNT_OF(legend); i++)
        if (marks & legend[i].mark)
            buffer_format(&words, ", %s", legend[i].words);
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
