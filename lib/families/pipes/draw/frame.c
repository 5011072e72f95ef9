#include "families/pipes/draw/draw.h"

enum {
    FARTHEST_STEP = 2, /* to a neighbour, in columns or rows of units */
};

unsigned pipes_joined_sides(const pipes_frame *frame, int32_t cell) {
    const pipes_lattice *lattice = &frame->flow->lattice;
    const unsigned closed = pipes_rim_sides(lattice, cell) | pipes_walls_of(frame->board, cell);
    unsigned joined = 0;
    for (unsigned arms = frame->pieces[cell] & ~closed; arms; arms &= arms - 1) {
        const pipes_side other = pipes_across(lattice, cell, lowest_bit(arms));
        joined |= (unsigned)pipes_opens(frame->pieces[other.cell], other.direction)
                  << lowest_bit(arms);
    }
    return frame->never_joined ? 0 : joined;
}

unsigned pipes_seam_sides(const pipes_board *board, int32_t cell) {
    if (!board->wrap)
        return 0;
    const pipes_address at = pipes_address_of(board, cell);
    if (MIN(at.x, at.y) >= FARTHEST_STEP && at.x + FARTHEST_STEP < board->width &&
        at.y + FARTHEST_STEP < board->height)
        return 0;
    const pipes_spot here = pipes_spot_of(board, cell);
    unsigned sides = 0;
    for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
        const pipes_spot beside = pipes_spot_beyond(pipes_tiling_of(board), here, side);
        const pipes_spot drawn = pipes_spot_of(board, pipes_cell_on(board, beside));
        sides |= (unsigned)(drawn.along != beside.along || drawn.down != beside.down) << side;
    }
    return sides;
}
