/* The easy deductions for a plain square network whose solution is known, 64 cells at a time.
 *
 * Knowing the solution, one need only track which sides are decided, never which way: that is one
 * bit a side, and each rule is a few logical operations on a strip of cells. */
#ifndef PIPES_SOLVER_GLANCE_H
#define PIPES_SOLVER_GLANCE_H

#include "base/arena.h"
#include "base/status.h"
#include "families/pipes/puzzle.h"

enum {
    PIPES_STRIP_CELLS = 64,
    PIPES_STRIP_SIDES = 4,
};

/* Part of one row, with bit i for its cell i. The arrays are by direction. */
typedef struct pipes_strip {
    uint64_t decided[PIPES_STRIP_SIDES];
    /* Cells whose group is complete but for one arm, and has no pump. */
    uint64_t stubs;

    uint64_t telling[PIPES_STRIP_SIDES]; /* sides that, once decided, fix the whole piece */
    uint64_t outflows[PIPES_STRIP_SIDES];
    uint64_t ends_and_tees;
    uint64_t bends;
    uint64_t straights;
    uint64_t pumpless;

    uint64_t cells;
    unsigned last_bit;
    int32_t first_cell;
    int32_t neighbours[PIPES_STRIP_SIDES]; /* as if the board wrapped */
    bool is_stale;
} pipes_strip;

typedef struct pipes_glance {
    pipes_strip *strips;
    int32_t strip_count;
} pipes_glance;

/* Looks only at the board's size. */
lvl_status pipes_glance_init(pipes_glance *glance, const pipes_board *board, arena *memory);

/* The board is solved, and is a forest with a pump at each root and nowhere else. `inflow` holds
 * the direction of each cell's parent, and UINT8_MAX at a root. It has no blank, wall, lock or
 * square. */
void pipes_glance_at(pipes_glance *glance, const pipes_board *board, const uint8_t *inflow);

static inline uint64_t pipes_pending_cells(const pipes_strip *strip) {
    const uint64_t *decided = strip->decided;
    return strip->cells & ~(decided[0] & decided[1] & decided[2] & decided[3]);
}

#endif
