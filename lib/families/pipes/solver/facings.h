/* The ways that one cell may face, for sifting them all at once.
 *
 * Each way is a pose. A piece has one for each turn, and in a ring (rings.h), pose t of each cell
 * is its piece after t turns. Poses may repeat a piece, since solutions are told apart by their
 * sides. A cell that may stay dry has one more, with no side open: which way a spare faces is no
 * part of a solution.
 *
 * On a board that leaks, a side counts as open if the route crosses it, and a piece with more arms
 * than the route needs is *slack*: any of its arms may be closed. Closing one takes it out of the
 * facings, and a pose lasts while it has arms enough. */
#ifndef PIPES_SOLVER_FACINGS_H
#define PIPES_SOLVER_FACINGS_H

#include <stdbool.h>
#include <stdint.h>

/* Byte s has the poses in which side s is open. */
typedef uint64_t pipes_facings;

/* A set of poses, such as those that are still possible. */
typedef uint16_t pipes_poses;

enum {
    PIPES_DRY_POSE = 8,
    PIPES_DRY = 1 << PIPES_DRY_POSE,
};

#define PIPES_EACH_BYTE UINT64_C(0x0101010101010101)

/* That bit of each byte. The product gathers them in its top byte. */
static inline uint8_t pipes_gather_bit(uint64_t bytes, unsigned bit) {
    return (uint8_t)((bytes >> bit & PIPES_EACH_BYTE) * UINT64_C(0x0102040810204080) >> 56);
}

/* The top bit of each byte says whether that byte is not 0. */
static inline uint64_t pipes_flag_bytes(uint64_t bytes) {
    const uint64_t low_bits = PIPES_EACH_BYTE * INT8_MAX;
    return ((bytes & low_bits) + low_bits) | bytes;
}

/* One piece in one pose. Facings are the union of these. */
static inline pipes_facings pipes_facing(unsigned pose, unsigned piece) {
    const uint64_t one_bit_each = piece * PIPES_EACH_BYTE & UINT64_C(0x8040201008040201);
    return (pipes_flag_bytes(one_bit_each) >> 7 & PIPES_EACH_BYTE) << pose;
}

static inline uint8_t pipes_piece_in_pose(pipes_facings facings, unsigned pose) {
    return pose == PIPES_DRY_POSE ? 0 : pipes_gather_bit(facings, pose);
}

/* The poses that have the side open, or closed. Those that are not in use count as closed. */
static inline pipes_poses pipes_poses_where(pipes_facings facings, unsigned side, bool open) {
    const unsigned all_if_closed = (unsigned)open - 1;
    return (pipes_poses)((uint8_t)(facings >> 8 * side) ^ all_if_closed);
}

static inline unsigned pipes_sides_maybe_open(pipes_facings facings, pipes_poses poses) {
    return pipes_gather_bit(pipes_flag_bytes(facings & (uint8_t)poses * PIPES_EACH_BYTE), 7);
}

/* Sides that the cell does not have are among them. */
static inline unsigned pipes_sides_maybe_closed(pipes_facings facings, pipes_poses poses) {
    return pipes_sides_maybe_open(~facings, poses) | (poses >> PIPES_DRY_POSE) * UINT8_MAX;
}

/* The poses in which any side is open. */
static inline pipes_poses pipes_wet_poses(pipes_facings facings) {
    facings |= facings >> 32;
    facings |= facings >> 16;
    return (uint8_t)(facings | facings >> 8);
}

/* The poses that have at least that many arms, which is at most 3. */
static inline pipes_poses pipes_poses_with_arms(pipes_facings facings, unsigned arms) {
    unsigned at_least[] = {UINT8_MAX, 0, 0, 0};
    for (; facings != 0; facings >>= 8) {
        at_least[3] |= at_least[2] & (unsigned)facings;
        at_least[2] |= at_least[1] & (unsigned)facings;
        at_least[1] |= at_least[0] & (unsigned)facings;
    }
    return (pipes_poses)at_least[arms];
}

/* Closes sides of a slack piece that needs that many joints if it is wet. Returns the poses that
 * can still be. */
static inline pipes_poses pipes_shut(pipes_facings *facings, unsigned sides, unsigned needed) {
    *facings &= ~(pipes_facing(0, sides) * UINT8_MAX);
    return pipes_poses_with_arms(*facings, needed) | PIPES_DRY;
}

/* Whether such a piece could still do without any one of its arms. */
static inline bool pipes_has_arms_over(pipes_facings facings, pipes_poses poses, unsigned needed) {
    return poses & pipes_poses_with_arms(facings, needed + 1);
}

/* Those of `poses` that open on just these sides. */
static inline pipes_poses pipes_poses_holding(pipes_facings facings, pipes_poses poses,
                                              unsigned piece) {
    const pipes_poses unlike = pipes_wet_poses(facings ^ pipes_facing(0, piece) * UINT8_MAX);
    return poses & (pipes_poses) ~(unlike | (piece != 0) << PIPES_DRY_POSE);
}

#endif
