/* Frames and queues for a terminal. */
#include "base/numbers.h"
#include "families/hex/draw/draw.h"

enum {
    MARGIN = 2,     /* a wall and a space */
    ROWS_BELOW = 2, /* the floor and the column numbers */
    RULER_STEP = 4,
    TRIPLE_COLUMNS = 8,
    TRIPLE_ROWS = 3,

    FANCY_WALL = 0x2502,
    FANCY_FLOOR = 0x2500,
    FANCY_LEFT_CORNER = 0x2514,
    FANCY_RIGHT_CORNER = 0x2518,
    FANCY_DOT = 0xB7,
};

static glyph ball_glyph(unsigned colour) {
    return (glyph){.plain = hex_colour_letter(colour), .colour = hex_ink(colour)};
}

static glyph cell_glyph(const hex_frame *frame, hex_cell cell) {
    const uint8_t ball = hex_ball_at(&frame->board, cell);
    const unsigned chances = frame->chances[cell.row][cell.column / 2];
    const unsigned ghost =
        bit_count(chances) == 1 ? lowest_bit(chances) : hex_ball_at(&frame->ghosts, cell);
    glyph mark = {.plain = '.', .fancy = FANCY_DOT, .colour = INK_GRID};
    if (ball != HEX_EMPTY) {
        mark = ball_glyph(ball);
    } else if (ghost != HEX_EMPTY) {
        mark = ball_glyph(ghost);
        mark.plain = to_lower(mark.plain);
    } else if (chances != 0) {
        mark = (glyph){.plain = '?', .colour = INK_TEXT};
    } else if (cell.row >= frame->board.height) {
        mark = (glyph){.plain = ' '};
    }
    mark.marked = hex_set_has(&frame->marked, cell);
    if (mark.marked && frame->marking == HEX_MARK_CLEARING)
        mark.plain = '*';
    return mark;
}

static void draw_well(panel *area, const hex_frame *frame) {
    const int right = hex_last_column(&frame->board) + 2 * MARGIN;
    const int floor = frame->rows;
    for (int row = 0; row < MIN(frame->rows, frame->board.height); row++) {
        panel_glyph(area, 0, floor - 1 - row, (glyph){'|', FANCY_WALL, INK_ROCK, false});
        panel_glyph(area, right, floor - 1 - row, (glyph){'|', FANCY_WALL, INK_ROCK, false});
    }
    for (int column = 1; column < right; column++)
        panel_glyph(area, column, floor, (glyph){'-', FANCY_FLOOR, INK_ROCK, false});
    panel_glyph(area, 0, floor, (glyph){'+', FANCY_LEFT_CORNER, INK_ROCK, false});
    panel_glyph(area, right, floor, (glyph){'+', FANCY_RIGHT_CORNER, INK_ROCK, false});
    panel_rulers(area, (ruler){0, hex_last_column(&frame->board) + 1, MARGIN, 1},
                 (ruler){0, frame->rows, floor - 1, -1});
    if (panel_is_bare(area))
        return;
    for (int column = 1; column < hex_last_column(&frame->board); column += RULER_STEP)
        panel_print(area, MARGIN + column, floor + 1, INK_MUTED, "%d", column);
}

panel *hex_frame_glyphs(picture *drawing, const hex_frame *frame) {
    const hex_board *board = &frame->board;
    const int floor = frame->rows - 1;
    panel *area = picture_add_glyph_panel(drawing, hex_last_column(board) + 1 + 2 * MARGIN,
                                          frame->rows + ROWS_BELOW);
    draw_well(area, frame);
    for (int row = 0; row < frame->rows; row++) {
        for (int index = 0; index < hex_row_size(board, row); index++) {
            const hex_cell cell = hex_cell_in_row(row, index);
            const glyph mark = cell_glyph(frame, cell);
            panel_glyph(area, MARGIN + cell.column, floor - row, mark);
            if (mark.marked && frame->marking == HEX_MARK_CURSOR)
                panel_focus(area, MARGIN + cell.column, floor - row);
            if (mark.marked && frame->marking == HEX_MARK_NOTABLE)
                panel_print(area, MARGIN + cell.column + 1, floor - row, INK_HIGHLIGHT, "!");
            if (bit_count(frame->chances[row][index]) == 1)
                panel_print(area, MARGIN + cell.column + 1, floor - row, INK_TEXT, "?");
        }
    }
    for (int i = 0; frame->holds_triple && i < HEX_TRIPLE_SIZE; i++) {
        const hex_cell cell = frame->held.cells[i];
        panel_glyph(area, MARGIN + cell.column, floor - cell.row,
                    ball_glyph(frame->triple.colours[i]));
        panel_focus(area, MARGIN + cell.column, floor - cell.row);
    }
    return area;
}

panel *hex_queue_glyphs(picture *drawing, const hex_queue_view *queue) {
    const int count = (int)queue->count;
    const int per_column = MAX((queue->rows + ROWS_BELOW + 1) / TRIPLE_ROWS, 2);
    const int columns = MAX((count + per_column - 1) / per_column, 1);
    panel *area = picture_add_glyph_panel(drawing, columns * TRIPLE_COLUMNS - 1,
                                          MAX(MIN(count, per_column), 1) * TRIPLE_ROWS - 1);
    const hex_footprint footprint = hex_footprint_at((hex_move){.column = 4}, 0);
    for (int i = 0; i < count; i++) {
        const int left = i / per_column * TRIPLE_COLUMNS;
        const int base = i % per_column * TRIPLE_ROWS + 1;
        if (!panel_is_bare(area))
            panel_print(area, left, base, INK_MUTED, "%u", queue->first_number + (unsigned)i);
        for (int ball = 0; ball < HEX_TRIPLE_SIZE; ball++) {
            const hex_cell cell = footprint.cells[ball];
            glyph mark = ball_glyph(queue->triples[i].colours[ball]);
            mark.marked = queue->cursor == i * HEX_TRIPLE_SIZE + ball;
            panel_glyph(area, left + cell.column, base - cell.row, mark);
            if (hex_queue_ball_differs(queue, i, ball))
                panel_print(area, left + cell.column + 1, base - cell.row, INK_HIGHLIGHT, "!");
        }
    }
    return area;
}
