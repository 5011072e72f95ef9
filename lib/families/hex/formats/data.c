/* A hex level in the format "data". */
#include "families/hex/formats/formats.h"
#include "families/hex/rules/physics.h"

static void begin_cell(hex_cell cell, doc_writer *writer) {
    doc_begin_map(writer, DOC_INLINE);
    doc_put_integer(writer, "row", cell.row);
    doc_put_integer(writer, "column", cell.column);
}

void hex_write_ball(hex_cell cell, unsigned colour, doc_writer *writer) {
    begin_cell(cell, writer);
    doc_put_unsigned(writer, "colour", colour);
    doc_end(writer);
}

void hex_write_move(hex_move move, doc_writer *writer) {
    doc_begin_map(writer, DOC_INLINE);
    doc_put_unsigned(writer, "column", move.column);
    doc_put_unsigned(writer, "turn", move.turn);
    doc_end(writer);
}

void hex_put_balls(doc_writer *writer, const char *key, const hex_board *board) {
    doc_write_key(writer, key);
    doc_begin_list(writer, DOC_STACKED);
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);)
        hex_write_ball(cell, hex_ball_at(board, cell), writer);
    doc_end(writer);
}

void hex_put_triples(doc_writer *writer, const char *key, const hex_triple *triples, size_t count) {
    doc_write_key(writer, key);
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = 0; i < count; i++) {
        doc_begin_list(writer, DOC_INLINE);
        for (int ball = 0; ball < HEX_TRIPLE_SIZE; ball++)
            doc_write_unsigned(writer, triples[i].colours[ball]);
        doc_end(writer);
    }
    doc_end(writer);
}

static void put_turns(doc_writer *writer) {
    doc_write_key(writer, "turns");
    doc_begin_list(writer, DOC_STACKED);
    for (unsigned turn = 0; turn < HEX_TURNS; turn++) {
        const hex_footprint held = hex_footprint_at((hex_move){.turn = (uint8_t)turn}, 0);
        doc_begin_list(writer, DOC_INLINE);
        for (int ball = 0; ball < HEX_TRIPLE_SIZE; ball++) {
            begin_cell(held.cells[ball], writer);
            doc_end(writer);
        }
        doc_end(writer);
    }
    doc_end(writer);
}

static void put_shapes(unsigned shapes, doc_writer *writer) {
    doc_write_key(writer, "shapes");
    doc_begin_list(writer, DOC_INLINE);
    for (unsigned rest = shapes; rest != 0; rest &= rest - 1)
        doc_write_word(writer, hex_shape_names[lowest_bit(rest)]);
    doc_end(writer);
}

static void put_goal(const hex_goal *goal, doc_writer *writer) {
    doc_write_key(writer, "goal");
    doc_begin_map(writer, DOC_INLINE);
    doc_write_key(writer, "clear");
    doc_begin_list(writer, DOC_INLINE);
    for (unsigned rest = goal->clear; rest != 0; rest &= rest - 1)
        doc_write_unsigned(writer, lowest_bit(rest));
    doc_end(writer);
    doc_put_unsigned(writer, "chain", goal->chain);
    put_shapes(goal->shape, writer);
    doc_end(writer);
}

void hex_write_data(const void *puzzle, const solution *answer, doc_writer *writer) {
    const hex_level *level = puzzle;
    doc_put_unsigned(writer, "width", level->board.width);
    doc_put_unsigned(writer, "height", level->board.height);
    doc_put_unsigned(writer, "connect", level->rules.connect);
    put_shapes(level->rules.shapes, writer);
    doc_put_word(writer, "ties", hex_ties_names[level->ties]);
    put_turns(writer);
    hex_put_balls(writer, "balls", &level->board);
    hex_put_triples(writer, "queue", level->queue, level->queue_length);
    if (!answer)
        return;
    put_goal(&level->goal, writer);
    const hex_line line = hex_line_of(answer);
    doc_write_key(writer, "solution");
    doc_begin_list(writer, DOC_INLINE);
    for (unsigned i = 0; i < line.length; i++)
        hex_write_move(line.moves[i], writer);
    doc_end(writer);
}
