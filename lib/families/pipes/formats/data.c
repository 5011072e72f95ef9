/* A level in the format "data", where the sides of every cell run clockwise. */
#include "families/pipes/formats/formats.h"

#include <math.h>

unsigned pipes_data_side(const pipes_board *board, int32_t cell, unsigned side) {
    return pipes_tiling_of(board)->is_clockwise ? side : pipes_side_count(board, cell) - 1 - side;
}

unsigned pipes_data_sides(const pipes_board *board, int32_t cell, unsigned sides) {
    unsigned renumbered = 0;
    for (unsigned rest = sides; rest != 0; rest &= rest - 1)
        renumbered |= 1U << pipes_data_side(board, cell, lowest_bit(rest));
    return renumbered;
}

void pipes_put_channels(const pipes_board *board, const uint8_t *pieces, int32_t cell,
                        const char *key, doc_writer *writer) {
    pipes_piece sums = 0;
    for (pipes_piece rest = pipes_piece_at(board, pieces, cell); rest != 0; rest >>= 8)
        sums = pipes_add_channel(sums, (uint8_t)pipes_data_sides(board, cell, (uint8_t)rest));
    doc_write_key(writer, key);
    doc_begin_list(writer, DOC_INLINE);
    for (; sums != 0; sums >>= 8)
        doc_write_unsigned(writer, (uint8_t)sums);
    doc_end(writer);
}

static pipes_point corner_of(const pipes_board *board, int32_t cell, unsigned corner) {
    const pipes_tile *tile = pipes_tile_of(board, cell);
    if (!pipes_tiling_of(board)->is_clockwise)
        corner = (tile->side_count - corner) % tile->side_count;
    const pipes_point centre = pipes_centre_of(board, cell);
    const pipes_point offset = tile->sides[corner].corner;
    return (pipes_point){centre.x + offset.x, centre.y + offset.y};
}

static pipes_point top_left_of(const pipes_board *board) {
    pipes_point least = {HUGE_VAL, HUGE_VAL};
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        for (unsigned i = 0; i < pipes_side_count(board, cell); i++) {
            const pipes_point corner = corner_of(board, cell, i);
            least = (pipes_point){MIN(least.x, corner.x), MIN(least.y, corner.y)};
        }
    }
    return least;
}

/* Rounded, so that neighbours give the same numbers for the corners that they share. */
static void write_coordinate(double value, doc_writer *writer) {
    doc_write_millionths(writer, (uint64_t)(value * 1e6 + 0.5));
}

static void put_corners(const pipes_board *board, int32_t cell, pipes_point origin,
                        doc_writer *writer) {
    doc_write_key(writer, "corners");
    doc_begin_list(writer, DOC_INLINE);
    for (unsigned i = 0; i < pipes_side_count(board, cell); i++) {
        const pipes_point corner = corner_of(board, cell, i);
        doc_begin_list(writer, DOC_INLINE);
        write_coordinate(corner.x - origin.x, writer);
        write_coordinate(corner.y - origin.y, writer);
        doc_end(writer);
    }
    doc_end(writer);
}

static void put_neighbours(const pipes_board *board, int32_t cell, doc_writer *writer) {
    const unsigned count = pipes_side_count(board, cell);
    int32_t next[PIPES_MAX_DIRECTIONS];
    doc_write_key(writer, "next");
    doc_begin_list(writer, DOC_INLINE);
    for (unsigned side = 0; side < count; side++) {
        next[side] = pipes_reachable_neighbour(board, cell, pipes_data_side(board, cell, side));
        doc_write_integer(writer, next[side]);
    }
    doc_end(writer);
    doc_write_key(writer, "back");
    doc_begin_list(writer, DOC_INLINE);
    for (unsigned side = 0; side < count; side++) {
        const unsigned back = pipes_back(board, cell, pipes_data_side(board, cell, side));
        if (next[side] == PIPES_NO_CELL)
            doc_write_integer(writer, PIPES_NO_CELL);
        else
            doc_write_unsigned(writer, pipes_data_side(board, next[side], back));
    }
    doc_end(writer);
}

static void put_marks(const pipes_board *board, int32_t cell, doc_writer *writer) {
    const unsigned marks = board->marks[cell];
    if (marks & PIPES_WALLED)
        doc_put_unsigned(writer, "walls",
                         pipes_data_sides(board, cell, pipes_walls_of(board, cell)));
    if (marks & PIPES_PUMP)
        doc_put_bool(writer, "pump", true);
    if (marks & PIPES_DRAIN)
        doc_put_bool(writer, "drain", true);
    if (marks & PIPES_LOCKED)
        doc_put_bool(writer, "locked", true);
}

static void put_cells(const pipes_board *board, const uint8_t *solved, bool with_ground,
                      doc_writer *writer) {
    const pipes_point origin = with_ground ? top_left_of(board) : (pipes_point){0};
    doc_write_key(writer, "cells");
    doc_begin_list(writer, DOC_STACKED);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        doc_begin_map(writer, DOC_INLINE);
        if (with_ground) {
            put_corners(board, cell, origin, writer);
            put_neighbours(board, cell, writer);
        }
        doc_put_unsigned(writer, "start", pipes_data_sides(board, cell, board->pieces[cell]));
        doc_put_unsigned(writer, "solution", pipes_data_sides(board, cell, solved[cell]));
        if (pipes_is_split(pipes_piece_at(board, board->pieces, cell))) {
            pipes_put_channels(board, board->pieces, cell, "channels", writer);
            pipes_put_channels(board, solved, cell, "solution_channels", writer);
        }
        put_marks(board, cell, writer);
        doc_end(writer);
    }
    doc_end(writer);
}

static void put_squares(const pipes_board *board, const char *key, pipes_mark mark,
                        doc_writer *writer) {
    doc_write_key(writer, key);
    doc_begin_list(writer, DOC_INLINE);
    for (int32_t corner = 0; corner < pipes_cell_count(board); corner++) {
        if (!(board->marks[corner] & mark))
            continue;
        int32_t cells[PIPES_SQUARE_CELLS];
        pipes_square_cells(board, corner, cells);
        doc_begin_list(writer, DOC_INLINE);
        for (size_t i = 0; i < COUNT_OF(cells); i++)
            doc_write_integer(writer, cells[i]);
        doc_end(writer);
    }
    doc_end(writer);
}

static void put_turns(const pipes_board *board, const uint8_t *solved, doc_writer *writer) {
    doc_write_key(writer, "solution");
    doc_begin_list(writer, DOC_INLINE);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const bool leads = pipes_corner_of(board, cell) == cell;
        doc_write_integer(writer,
                          leads ? pipes_turns_between(board, cell, board->pieces, solved) : 0);
    }
    doc_end(writer);
}

static void write_data(const pipes_board *board, const solution *answer, bool with_ground,
                       doc_writer *writer) {
    doc_put_word(writer, "grid", pipes_grid_names[board->grid]);
    doc_put_word(writer, "kind", pipes_kind_names[board->kind]);
    doc_put_bool(writer, "wrap", board->wrap);
    if (board->leaks)
        doc_put_bool(writer, "leaks", true);
    doc_put_integer(writer, "width", board->width);
    doc_put_integer(writer, "height", board->height);
    put_cells(board, answer->bytes, with_ground, writer);
    put_squares(board, "bigs", PIPES_BIG, writer);
    put_squares(board, "blocks", PIPES_BLOCK, writer);
    put_turns(board, answer->bytes, writer);
}

void pipes_write_data(const void *puzzle, const solution *answer, doc_writer *writer) {
    write_data(puzzle, answer, true, writer);
}

void pipes_write_groundless_data(const void *puzzle, const solution *answer, doc_writer *writer) {
    write_data(puzzle, answer, false, writer);
}
