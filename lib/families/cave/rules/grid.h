/* The part of a cave that sand can reach, as planes of one bit a cell. Rows run from the source's
 * down to the last in which a grain can be, and one more, which is the floor if there is one. */
#ifndef CAVE_RULES_GRID_H
#define CAVE_RULES_GRID_H

#include "families/cave/puzzle.h"

enum {
    WORD_BITS = 64,
    WORDS_PER_UNIT = 8, /* of the budget */
    UNITS_TO_START = 20,
};

/* A cell's bit in a plane. Even the deepest cave's fit. */
typedef uint32_t cell_index;

typedef struct cave_grid {
    cell_area area;
    uint32_t row_words;
    uint32_t row_bits;
} cave_grid;

cave_grid grid_of(const cave *level);

/* Blank, and to be freed. NULL if memory ran out. */
uint64_t *grid_new_plane(const cave_grid *grid);

/* For a few blank planes, and a grain's fall through them. */
static inline uint64_t grid_start_cost(const cave_grid *grid) {
    return UNITS_TO_START +
           (uint64_t)area_height(grid->area) * (1 + grid->row_words / WORDS_PER_UNIT);
}

/* Sets the cells that `paths` cover. A long run costs its length once, however often it is drawn.
 */
lvl_status grid_paint(const cave_grid *grid, uint64_t *plane, const cave *level,
                      const rock_path *paths, size_t count, budget *work);

/* The rocks, and the floor. */
lvl_status grid_paint_rock(const cave_grid *grid, uint64_t *plane, const cave *level, budget *work);

/* The cells of `area` that are set. */
lvl_status grid_count(const cave_grid *grid, const uint64_t *plane, cell_area area, budget *work,
                      uint64_t *count);

static inline cell_index grid_index(const cave_grid *grid, point cell) {
    return (uint32_t)(cell.y - grid->area.top) * grid->row_bits +
           (uint32_t)(cell.x - grid->area.left);
}

/* The cell that `index` stands for, given its row from 0. */
static inline point grid_cell(const cave_grid *grid, cell_index index, uint32_t row) {
    return (point){grid->area.left + (int32_t)(index - row * grid->row_bits),
                   grid->area.top + (int32_t)row};
}

/* The row that no grain is ever in. Without a floor, one that gets there is lost. */
static inline uint32_t grid_last_row(const cave_grid *grid) {
    return (uint32_t)area_height(grid->area) - 1;
}

static inline bool plane_has(const uint64_t *plane, cell_index index) {
    return (plane[index / WORD_BITS] >> (index % WORD_BITS)) & 1;
}

/* For any cell, even off the grid. */
static inline bool grid_has(const cave_grid *grid, const uint64_t *plane, point cell) {
    return area_holds(grid->area, cell) && plane_has(plane, grid_index(grid, cell));
}

static inline void plane_add(uint64_t *plane, cell_index index) {
    plane[index / WORD_BITS] |= UINT64_C(1) << (index % WORD_BITS);
}

static inline void plane_remove(uint64_t *plane, cell_index index) {
    plane[index / WORD_BITS] &= ~(UINT64_C(1) << (index % WORD_BITS));
}

/* These take the cells from `first` to `last`, inclusive. */
void plane_add_range(uint64_t *plane, cell_index first, cell_index last);
void plane_remove_range(uint64_t *plane, cell_index first, cell_index last);
uint64_t plane_count_range(const uint64_t *plane, cell_index first, cell_index last);

#endif
