/* The tables that turn score into a grade: for each grid, kind, wrap and a range of sizes, the
 * scores that given shares of generated boards stay below. `make calibrate` measures the newest.
 *
 * The score alone ranks boards that wrap backward: one that needs a look-ahead gets footholds all
 * over, and is soon done. So from version 2 the grades are split. Every board that needs no
 * look-ahead comes before every board that does, and score ranks them within those two tiers. */
#include "base/numbers.h"
#include "families/pipes/grade/grade.h"

enum {
    HIGHEST_GRADE = 100,
    KINDS = PIPES_LOOPS + 1,
    FIRST_GRIDS = 2,
    FIRST_KINDS = 3,
    FIRST_SIZES = 12,
    FIRST_MARKS = 7,
};

const uint8_t pipes_scale_shares[PIPES_SCALE_MARKS] = {0, 20, 50, 80, 100};

/* Those of boards that leak come last. */
static const pipes_scale_row rows[PIPES_GRID_COUNT * (KINDS + 1) * 2 * PIPES_SCALE_SIZES] = {
#include "families/pipes/grade/scale.inc"
};

static const uint16_t first_sides[FIRST_SIZES] = {3, 4, 5, 6, 8, 10, 14, 20, 32, 50, 90, 180};
static const uint8_t first_grades[FIRST_MARKS] = {1, 10, 25, 50, 75, 90, 100};

static const uint32_t first_scores[FIRST_GRIDS * FIRST_KINDS * 2 * FIRST_SIZES][FIRST_MARKS] = {
#include "families/pipes/grade/first_scale.inc"
};

uint32_t pipes_mean_side(uint64_t cells) {
    const uint64_t square = cells * PIPES_SCALE_UNIT * PIPES_SCALE_UNIT;
    uint64_t root = 0;
    for (uint64_t bit = UINT64_C(1) << highest_bit(square) / 2; bit > 0; bit /= 2)
        if ((root + bit) * (root + bit) <= square)
            root += bit;
    return (uint32_t)root;
}

bool pipes_scale_is_first(const pipes_board *board, uint32_t version) {
    return version == 1 && !board->leaks && (int)board->grid < FIRST_GRIDS &&
           (int)board->kind < FIRST_KINDS;
}

static int64_t interpolate(int64_t at, int64_t start, int64_t end, int64_t first, int64_t last) {
    return first + (last - first) * (at - start) / (end - start);
}

/* The grade that `score` has, if each of the ascending marks has the grade beside it. */
static unsigned read_off(uint32_t score, const int64_t *marks, const uint8_t *grades,
                         size_t count) {
    if (score <= marks[0])
        return grades[0];
    for (size_t mark = 1; mark < count; mark++)
        if (score <= marks[mark])
            return (unsigned)interpolate(score, marks[mark - 1], marks[mark], grades[mark - 1],
                                         grades[mark]);
    return grades[count - 1];
}

static unsigned first_grade(const pipes_board *board, pipes_assessment found) {
    const size_t style = (board->grid * FIRST_KINDS + board->kind) * 2 + board->wrap;
    const uint32_t(*scores)[FIRST_MARKS] = &first_scores[style * FIRST_SIZES];
    const size_t last = FIRST_SIZES - 1;
    int64_t side = MAX(found.side, first_sides[0] * (uint32_t)PIPES_SCALE_UNIT);
    /* The last size is twice the one before, and each doubling past it adds as much again. */
    unsigned doublings = 0;
    for (; side > first_sides[last] * PIPES_SCALE_UNIT; side /= 2)
        doublings++;
    size_t size = 1;
    while (side > first_sides[size] * PIPES_SCALE_UNIT)
        size++;
    const size_t median = FIRST_MARKS / 2;
    int64_t marks[FIRST_MARKS];
    for (size_t mark = 0; mark < FIRST_MARKS; mark++) {
        marks[mark] = interpolate(side, first_sides[size - 1] * PIPES_SCALE_UNIT,
                                  first_sides[size] * PIPES_SCALE_UNIT, scores[size - 1][mark],
                                  scores[size][mark]);
        for (unsigned i = 0; i < doublings; i++)
            marks[mark] = marks[mark] * scores[last][median] / scores[last - 1][median];
    }
    return read_off(found.score, marks, first_grades, FIRST_MARKS);
}

/* The first of the two rows that the side lies between, or else is nearest to. */
static const pipes_scale_row *row_below(const pipes_board *board, uint32_t side) {
    const size_t rules =
        board->leaks ? PIPES_GRID_COUNT * KINDS + board->grid : board->grid * KINDS + board->kind;
    const size_t style = rules * 2 + board->wrap;
    const pipes_scale_row *own = &rows[style * PIPES_SCALE_SIZES];
    size_t size = 0;
    while (size + 2 < PIPES_SCALE_SIZES && side > own[size + 1].side)
        size++;
    return &own[size];
}

unsigned pipes_scale_split(const pipes_board *board, uint32_t side, uint32_t version) {
    if (pipes_scale_is_first(board, version))
        return 0;
    const pipes_scale_row *row = row_below(board, side);
    return (unsigned)interpolate(CLAMP(side, row[0].side, row[1].side), row[0].side, row[1].side,
                                 row[0].split, row[1].split);
}

/* Past the largest size, all the marks grow as the median does toward it. */
static int64_t find_mark(const pipes_scale_row *row, bool is_easy, uint32_t side, size_t mark) {
    const uint32_t *lower = is_easy ? row[0].easy : row[0].hard;
    const uint32_t *upper = is_easy ? row[1].easy : row[1].hard;
    if (side <= row[1].side)
        return interpolate(MAX(side, row[0].side), row[0].side, row[1].side, lower[mark],
                           upper[mark]);
    const size_t median = PIPES_SCALE_MARKS / 2;
    const int64_t grown = interpolate(side, row[0].side, row[1].side,
                                      MIN(lower[median], upper[median]), upper[median]);
    return upper[mark] * grown / upper[median];
}

unsigned pipes_grade_of(const pipes_board *board, pipes_assessment found, uint32_t version) {
    if (pipes_scale_is_first(board, version))
        return first_grade(board, found);
    const unsigned split = pipes_scale_split(board, found.side, version);
    const bool is_easy = found.technique < PIPES_LOOK_AHEAD;
    const unsigned lowest = is_easy ? 1 : MIN(split + 1, HIGHEST_GRADE);
    const unsigned highest = is_easy ? split : HIGHEST_GRADE;
    const pipes_scale_row *row = row_below(board, found.side);
    int64_t marks[PIPES_SCALE_MARKS];
    uint8_t grades[PIPES_SCALE_MARKS];
    for (size_t mark = 0; mark < PIPES_SCALE_MARKS; mark++) {
        marks[mark] = find_mark(row, is_easy, found.side, mark);
        grades[mark] = (uint8_t)interpolate(pipes_scale_shares[mark], 0, 100, lowest, highest);
    }
    return read_off(found.score, marks, grades, PIPES_SCALE_MARKS);
}
