#include "families/pipes/grade/scale.h"

#include "base/numbers.h"

const uint16_t pipes_scale_sides[PIPES_SCALE_SIZES] = {3, 4, 5, 6, 8, 10, 14, 20, 32, 50, 90, 180};
const uint8_t pipes_scale_grades[PIPES_SCALE_MARKS] = {1, 10, 25, 50, 75, 90, 100};

static const uint32_t efforts[PIPES_SCALE_STYLES * PIPES_SCALE_SIZES][PIPES_SCALE_MARKS] = {
#include "families/pipes/grade/scale.inc"
};

uint32_t pipes_mean_side(const pipes_board *board) {
    const uint64_t square = (uint64_t)pipes_cell_count(board) * PIPES_SCALE_UNIT * PIPES_SCALE_UNIT;
    uint64_t root = 0;
    for (uint64_t bit = UINT64_C(1) << highest_bit(square) / 2; bit > 0; bit /= 2)
        if ((root + bit) * (root + bit) <= square)
            root += bit;
    return (uint32_t)root;
}

static int64_t interpolate(int64_t at, int64_t start, int64_t end, int64_t first, int64_t last) {
    return first + (last - first) * (at - start) / (end - start);
}

static void find_marks(const pipes_board *board, int64_t marks[PIPES_SCALE_MARKS]) {
    const unsigned style = pipes_scale_style(board->grid, board->kind, board->wrap);
    const uint32_t(*rows)[PIPES_SCALE_MARKS] = &efforts[style * PIPES_SCALE_SIZES];
    const size_t last = PIPES_SCALE_SIZES - 1;
    int64_t side = MAX(pipes_mean_side(board), pipes_scale_sides[0] * (uint32_t)PIPES_SCALE_UNIT);
    /* The last size is twice the one before, and each doubling past it adds as much again. */
    unsigned doublings = 0;
    for (; side > pipes_scale_sides[last] * PIPES_SCALE_UNIT; side /= 2)
        doublings++;
    size_t size = 1;
    while (side > pipes_scale_sides[size] * PIPES_SCALE_UNIT)
        size++;
    const size_t median = PIPES_SCALE_MARKS / 2;
    for (size_t mark = 0; mark < PIPES_SCALE_MARKS; mark++) {
        marks[mark] = interpolate(side, pipes_scale_sides[size - 1] * PIPES_SCALE_UNIT,
                                  pipes_scale_sides[size] * PIPES_SCALE_UNIT, rows[size - 1][mark],
                                  rows[size][mark]);
        for (unsigned i = 0; i < doublings; i++)
            marks[mark] = marks[mark] * rows[last][median] / rows[last - 1][median];
    }
}

unsigned pipes_grade_of_effort(const pipes_board *board, uint32_t effort) {
    int64_t marks[PIPES_SCALE_MARKS];
    find_marks(board, marks);
    if (effort <= marks[0])
        return pipes_scale_grades[0];
    for (size_t mark = 1; mark < PIPES_SCALE_MARKS; mark++)
        if (effort <= marks[mark])
            return (unsigned)interpolate(effort, marks[mark - 1], marks[mark],
                                         pipes_scale_grades[mark - 1], pipes_scale_grades[mark]);
    return pipes_scale_grades[PIPES_SCALE_MARKS - 1];
}
