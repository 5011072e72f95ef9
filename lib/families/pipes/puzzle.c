#include "families/pipes/puzzle.h"

#include "base/invariant.h"

#include <stdio.h>
#include <string.h>

pipes_board *pipes_blank_board(arena *memory, const pipes_board *model) {
    const size_t count = (size_t)pipes_cell_count(model);
    pipes_board *board = ARENA_NEW(memory, pipes_board);
    uint8_t *cells = arena_alloc(memory, 2 * count + pipes_pieces_size(model), 1);
    if (!board || !cells)
        return NULL;
    *board = *model;
    board->marks = cells;
    board->walls = cells + count;
    board->pieces = cells + 2 * count;
    return board;
}

void pipes_copy_cells(pipes_board *copy, const pipes_board *original) {
    const size_t count = (size_t)pipes_cell_count(original);
    const size_t shared = MIN(pipes_pieces_size(copy), pipes_pieces_size(original));
    memcpy(copy->pieces, original->pieces, shared);
    memset(copy->pieces + shared, 0, pipes_pieces_size(copy) - shared);
    memcpy(copy->marks, original->marks, count);
    if (original->walls)
        memcpy(copy->walls, original->walls, count);
}

pipes_address pipes_address_of(const pipes_board *board, int32_t cell) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    const int32_t tiles = (int32_t)tiling->tile_count;
    int32_t unit = cell;
    int32_t tile = 0;
    if (tiling->lists_tile_by_tile) {
        unit = cell % (board->width * board->height);
        tile = cell / (board->width * board->height);
    } else if (tiles > 1) {
        unit = cell / tiles;
        tile = cell % tiles;
    }
    return (pipes_address){unit % board->width, unit / board->width, (unsigned)tile};
}

int32_t pipes_cell_on(const pipes_board *board, pipes_spot spot) {
    pipes_address at = pipes_address_on(board, spot);
    if (at.x >= 0 && at.x < board->width && at.y >= 0 && at.y < board->height)
        return pipes_cell_at(board, at);
    if (!board->wrap)
        return PIPES_NO_CELL;
    at.x -= floor_divide(at.x, board->width) * board->width;
    return pipes_cell_at(board, at);
}

int32_t pipes_neighbour(const pipes_board *board, int32_t cell, unsigned direction) {
    const pipes_spot spot = pipes_spot_of(board, cell);
    return pipes_cell_on(board, pipes_spot_beyond(pipes_tiling_of(board), spot, direction));
}

pipes_cell_name pipes_name_cell(const pipes_board *board, int32_t cell) {
    const pipes_address at = pipes_address_of(board, cell);
    pipes_cell_name name;
    if (pipes_tiling_of(board)->tile_count > 1)
        snprintf(name.text, sizeof name.text, "(%d, %d, %u)", (int)at.x, (int)at.y, at.tile);
    else
        snprintf(name.text, sizeof name.text, "(%d, %d)", (int)at.x, (int)at.y);
    return name;
}

/* The marks of eight cells at once, with zeros past the last cell. */
static uint64_t eight_marks(const pipes_board *board, int32_t first) {
    const int32_t left = pipes_cell_count(board) - first;
    uint64_t word = 0;
    if (left >= 8)
        memcpy(&word, board->marks + first, 8);
    else
        memcpy(&word, board->marks + first, (size_t)left);
    return word;
}

unsigned pipes_marks_in_use(const pipes_board *board) {
    uint64_t all = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell += 8)
        all |= eight_marks(board, cell);
    for (unsigned half = 32; half >= 8; half /= 2)
        all |= all >> half;
    return all & UINT8_MAX;
}

int32_t pipes_count_marked(const pipes_board *board, unsigned marks) {
    const uint64_t in_each_byte = marks * UINT64_C(0x0101010101010101);
    int32_t count = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell += 8)
        for (uint64_t word = eight_marks(board, cell) & in_each_byte; word; word >>= 8)
            count += (word & UINT8_MAX) != 0;
    return count;
}

static void mark_wall(pipes_board *board, int32_t cell, unsigned direction, bool stands) {
    const unsigned others = pipes_walls_of(board, cell) & ~(1U << direction);
    board->walls[cell] = (uint8_t)(others | (unsigned)stands << direction);
    board->marks[cell] &= (uint8_t)~PIPES_WALLED;
    board->marks[cell] |= board->walls[cell] ? PIPES_WALLED : 0;
}

void pipes_set_wall(pipes_board *board, int32_t cell, unsigned direction, bool stands) {
    const int32_t next = pipes_neighbour(board, cell, direction);
    mark_wall(board, cell, direction, stands);
    if (next != PIPES_NO_CELL)
        mark_wall(board, next, pipes_back(board, cell, direction), stands);
}

int32_t pipes_reachable_neighbour(const pipes_board *board, int32_t cell, unsigned direction) {
    if (pipes_opens(pipes_walls_of(board, cell), direction))
        return PIPES_NO_CELL;
    return pipes_neighbour(board, cell, direction);
}

pipes_piece pipes_add_channel(pipes_piece piece, uint8_t channel) {
    if (piece == 0 || channel == 0)
        return piece | channel;
    const uint8_t lowest = (uint8_t)piece;
    return channel < lowest ? piece << 8 | channel
                            : pipes_add_channel(piece >> 8, channel) << 8 | lowest;
}

uint8_t pipes_channel_with(pipes_piece piece, unsigned side) {
    while (piece != 0 && !pipes_opens((uint8_t)piece, side))
        piece >>= 8;
    return (uint8_t)piece;
}

bool pipes_channels_cross(uint8_t a, uint8_t b) {
    unsigned changes = 0;
    unsigned last = 0;
    for (unsigned sides = a | b; sides != 0; sides &= sides - 1) {
        const unsigned owner = pipes_opens(a, lowest_bit(sides)) ? a : b;
        changes += last != 0 && owner != last;
        last = owner;
    }
    return changes > 2;
}

pipes_piece pipes_rotate_piece(pipes_piece piece, unsigned turns, unsigned side_count) {
    if (!pipes_is_split(piece))
        return pipes_rotate((uint8_t)piece, turns, side_count);
    pipes_piece turned = 0;
    for (; piece != 0; piece >>= 8)
        turned = pipes_add_channel(turned, pipes_rotate((uint8_t)piece, turns, side_count));
    return turned;
}

/* Where a piece's channels are kept. They are 0 unless it has several. */
static size_t channels_offset(const pipes_board *board, int32_t cell) {
    return (size_t)pipes_cell_count(board) + (size_t)cell * sizeof(pipes_piece);
}

pipes_piece pipes_piece_at(const pipes_board *board, const uint8_t *pieces, int32_t cell) {
    pipes_piece split = 0;
    if (board->has_channels)
        memcpy(&split, pieces + channels_offset(board, cell), sizeof split);
    return split != 0 ? split : pieces[cell];
}

void pipes_put_piece(const pipes_board *board, uint8_t *pieces, int32_t cell, pipes_piece piece) {
    INVARIANT(board->has_channels || !pipes_is_split(piece));
    const pipes_piece split = pipes_is_split(piece) ? piece : 0;
    pieces[cell] = pipes_arms(piece);
    if (board->has_channels)
        memcpy(pieces + channels_offset(board, cell), &split, sizeof split);
}

bool pipes_uses_channels(const pipes_board *board) {
    for (int32_t cell = 0; board->has_channels && cell < pipes_cell_count(board); cell++)
        if (pipes_is_split(pipes_piece_at(board, board->pieces, cell)))
            return true;
    return false;
}

uint8_t pipes_turn(const pipes_board *board, int32_t cell, uint8_t piece) {
    return (uint8_t)pipes_turn_piece(board, cell, piece);
}

pipes_piece pipes_turn_piece(const pipes_board *board, int32_t cell, pipes_piece piece) {
    const unsigned sides = pipes_side_count(board, cell);
    return pipes_rotate_piece(piece, pipes_tiling_of(board)->is_clockwise ? 1 : sides - 1, sides);
}

int32_t pipes_corner_of(const pipes_board *board, int32_t cell) {
    if (!(board->marks[cell] & PIPES_IN_SQUARE))
        return cell;
    /* No square starts in the last column, so a step off the left rim finds none. */
    const int32_t candidates[] = {cell, cell - 1, cell - board->width};
    for (size_t i = 0; i < 3; i++)
        if (candidates[i] >= 0 && board->marks[candidates[i]] & (PIPES_BIG | PIPES_BLOCK))
            return candidates[i];
    return cell - board->width - 1;
}

void pipes_square_cells(const pipes_board *board, int32_t corner, int32_t cells[4]) {
    cells[0] = corner;
    cells[1] = corner + 1;
    cells[2] = corner + board->width + 1;
    cells[3] = corner + board->width;
}

void pipes_turn_square(const pipes_board *board, int32_t corner, uint8_t *pieces) {
    int32_t cells[4];
    pipes_square_cells(board, corner, cells);
    uint8_t arriving = pieces[cells[3]];
    for (size_t i = 0; i < 4; i++) {
        const uint8_t leaving = pieces[cells[i]];
        pieces[cells[i]] = pipes_turn(board, corner, arriving);
        arriving = leaving;
    }
}

void pipes_turn_cell(const pipes_board *board, int32_t cell, uint8_t *pieces) {
    if (board->marks[cell] & PIPES_IN_SQUARE)
        pipes_turn_square(board, pipes_corner_of(board, cell), pieces);
    else
        pipes_put_piece(board, pieces, cell,
                        pipes_turn_piece(board, cell, pipes_piece_at(board, pieces, cell)));
}

static int square_turns_between(const pipes_board *board, int32_t corner, const uint8_t *from,
                                const uint8_t *to) {
    int32_t cells[4];
    pipes_square_cells(board, corner, cells);
    uint8_t turned[4] = {from[cells[0]], from[cells[1]], from[cells[2]], from[cells[3]]};
    for (int turns = 0; turns < 4; turns++) {
        bool arrived = true;
        for (int i = 0; i < 4; i++) {
            arrived = arrived && turned[i] == to[cells[(i + turns) % 4]];
            turned[i] = pipes_turn(board, corner, turned[i]);
        }
        if (arrived)
            return turns;
    }
    return -1;
}

int pipes_turns_between(const pipes_board *board, int32_t cell, const uint8_t *from,
                        const uint8_t *to) {
    if (board->marks[cell] & PIPES_IN_SQUARE)
        return square_turns_between(board, pipes_corner_of(board, cell), from, to);
    const pipes_piece wanted = pipes_piece_at(board, to, cell);
    pipes_piece piece = pipes_piece_at(board, from, cell);
    for (int turns = 0; turns < (int)pipes_side_count(board, cell); turns++) {
        if (piece == wanted)
            return turns;
        piece = pipes_turn_piece(board, cell, piece);
    }
    return -1;
}
