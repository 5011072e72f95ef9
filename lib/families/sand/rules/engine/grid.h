/* The engine's copy of a field.
 *
 * Cells are 32 bits, in one flat array. Absent cells pad the rows and the array's ends, so a
 * neighbour is always at a fixed offset and nothing checks for edges. Work is done a block of cells
 * at a time, whatever rows they belong to, and a step has two passes:
 *
 * 1. The survey reads the values. It notes each cell's spread, and its kind in bit planes.
 * 2. The update reads only those notes, so it can change the values in place. A rule's condition is
 *    an AND of shifted planes, which leaves just the matches to visit one by one.
 *
 * Blocks near which nothing happened in the last step sleep through both. */
#ifndef SAND_RULES_ENGINE_GRID_H
#define SAND_RULES_ENGINE_GRID_H

#include "families/sand/rules/field.h"

enum {
    BLOCK_WORDS = 4,
    BLOCK_CELLS = 64 * BLOCK_WORDS,
};

/* One for each symbol of a condition but the star. */
typedef enum plane_kind {
    PLANE_SAND,
    PLANE_OPEN,
    PLANE_PRESENT,
    PLANE_ABSENT,
    PLANE_COUNT,
} plane_kind;

static inline plane_kind plane_of(char symbol) {
    switch (symbol) {
    case MATCH_SAND:
        return PLANE_SAND;
    case MATCH_OPEN:
        return PLANE_OPEN;
    case MATCH_ABSENT:
        return PLANE_ABSENT;
    default:
        return PLANE_PRESENT;
    }
}

typedef struct sand_grid {
    int32_t stencil_width;
    int32_t stencil_height;
    bool smooths;
    double factor;
    /* From values within this, either way, a step cannot overflow. Negative if one always might. */
    int32_t limit;

    size_t stride;      /* from a cell to the one below */
    size_t reach;       /* to the far corner of a stencil */
    size_t first_block; /* the board starts here, after the padding */
    size_t end_block;
    size_t block_count; /* with the padding at both ends */

    int32_t *values;  /* 0 where absent, as are the next two */
    int32_t *spreads; /* of the latest survey */
    uint8_t *counts;  /* the present cells under the stencil */
    uint64_t *planes; /* one after another */
    uint64_t *passed; /* a plane of the cells that any survey since the load found to be sand */
    bool *touched;    /* by block: something was added to a cell in this step, or a coin lost */
    bool *awake;
} sand_grid;

static inline uint64_t *grid_plane(const sand_grid *grid, plane_kind kind, size_t block) {
    return grid->planes + (kind * grid->block_count + block) * BLOCK_WORDS;
}

lvl_status sand_grid_new(const sand_board *board, const sand_rules *rules, arena *memory,
                         sand_grid *grid);

/* Whether every value is within the limit. */
bool sand_grid_fits(const sand_grid *grid, const sand_field *field);

/* Takes in a field that fits, with every block awake. */
void sand_grid_load(sand_grid *grid, const sand_field *field);
void sand_grid_store(const sand_grid *grid, sand_field *field);

/* Whether any cell of `area`, which is on the board, is among those passed. */
bool sand_grid_has_passed(const sand_grid *grid, cell_area area);

/* After a step: wakes the blocks that the next one may change, and returns how many they are. */
size_t sand_grid_wake(sand_grid *grid);

#endif
