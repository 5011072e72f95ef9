/* Prints pipes' grade/scale.inc: how effort is spread among the generator's own boards. */
#include "base/numbers.h"
#include "families/pipes/formats/formats.h"
#include "families/pipes/generator/generator.h"
#include "families/pipes/grade/grade.h"
#include "sample.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum {
    CELLS_PER_SAMPLE = 50000,
    FEWEST_BOARDS = 32,
    MOST_BOARDS = 800,
    BOARDS_FOR_THE_SIDE = 5,
    /* A tier with fewer boards than this in the sample is measured in another way. */
    FEWEST_OF_A_TIER = 6,
    /* Added to the efforts of the hard tier, which so sort last. */
    HARD = 1 << 30,
    BOARDS_PER_HARD_BOARD = 200,
    HIGHEST_SPLIT = 97,
};

/* In cells. Each row is for the board of whole units that comes nearest. */
static const double sides[PIPES_SCALE_SIZES] = {3, 5, 8, 13, 22, 40, 80};
/* Large boards that leak are too slow to make by the dozen. */
static const double leaking_sides[PIPES_SCALE_SIZES] = {3, 5, 8, 11, 16, 23, 32};

static lvl_status measure_effort(const candidate *made, budget *work, uint32_t *effort) {
    pipes_assessment found;
    TRY(pipes_assess(made->puzzle, PIPES_NEWEST_VERSION, work, &found));
    *effort = found.score + (found.technique >= PIPES_LOOK_AHEAD ? HARD : 0);
    return LVL_OK;
}

static lvl_status measure_side(const candidate *made, budget *work, uint32_t *side) {
    pipes_assessment found;
    TRY(pipes_assess(made->puzzle, PIPES_NEWEST_VERSION, work, &found));
    *side = found.side;
    return LVL_OK;
}

static lvl_status take_sample(const pipes_board *style, pipes_technique most,
                              effort_measure *measure, size_t count, uint32_t *values) {
    char size[16];
    snprintf(size, sizeof size, "%" PRId32, style->width);
    const setting settings[] = {{"size", size},
                                {"grid", pipes_grid_names[style->grid]},
                                {"kind", pipes_kind_names[style->kind]},
                                {"wrap", style->wrap ? "true" : "false"},
                                {"leaks", style->leaks ? "true" : "false"},
                                {"max-technique", pipes_technique_names[most]},
                                {0}};
    const sample boards = {&pipes_generator, settings, measure, (uint64_t)style->width, count};
    return sample_efforts(&boards, values);
}

/* The first and the last mark leave out a board in a hundred. */
static void find_marks(const uint32_t *efforts, size_t count, uint32_t *marks) {
    for (size_t mark = 0; mark < PIPES_SCALE_MARKS; mark++)
        marks[mark] = efforts[count * CLAMP(pipes_scale_shares[mark], 1U, 99U) / 100] % HARD;
}

static lvl_status measure_row(const pipes_board *style, pipes_scale_row *row) {
    const size_t count =
        (size_t)CLAMP(CELLS_PER_SAMPLE / pipes_cell_count(style), FEWEST_BOARDS, MOST_BOARDS);
    uint32_t values[MOST_BOARDS];
    TRY(take_sample(style, PIPES_GUESS, measure_side, BOARDS_FOR_THE_SIDE, values));
    row->side = values[BOARDS_FOR_THE_SIDE / 2];
    TRY(take_sample(style, PIPES_GUESS, measure_effort, count, values));
    size_t easy = 0;
    while (easy < count && values[easy] < HARD)
        easy++;
    row->split = (uint32_t)CLAMP(100 * easy / count, PIPES_LEAST_SPLIT, HIGHEST_SPLIT);
    const size_t hard = count - easy;
    /* A tier that hardly exists must not hold grades that no other board can then have. */
    if (hard * BOARDS_PER_HARD_BOARD < count)
        row->split = 100;
    if (hard >= FEWEST_OF_A_TIER)
        find_marks(values + easy, hard, row->hard);
    if (easy < FEWEST_OF_A_TIER || 100 * easy < PIPES_LEAST_SPLIT * count) {
        easy = MAX(count / 4, FEWEST_BOARDS);
        TRY(take_sample(style, PIPES_DEAD_END, measure_effort, easy, values));
    }
    find_marks(values, easy, row->easy);
    /* A hard tier that is too rare to measure has few grades. It runs on from the easy median. */
    for (size_t mark = 0; hard < FEWEST_OF_A_TIER && mark < PIPES_SCALE_MARKS; mark++)
        row->hard[mark] = row->easy[PIPES_SCALE_MARKS / 2] +
                          row->easy[PIPES_SCALE_MARKS - 1] * pipes_scale_shares[mark] / 100;
    return LVL_OK;
}

static void print_marks(const uint32_t *marks) {
    for (size_t mark = 0; mark < PIPES_SCALE_MARKS; mark++)
        printf("%s%" PRIu32, mark == 0 ? ", {" : ", ", marks[mark]);
    printf("}");
}

static lvl_status print_style(pipes_board style) {
    printf("/* %s %s%s */\n", pipes_grid_names[style.grid],
           style.leaks ? "leaks" : pipes_kind_names[style.kind], style.wrap ? ", wrapped" : "");
    const double cells_across = sqrt(pipes_tiling_of(&style)->tile_count);
    uint32_t last_side = 0;
    style.width = style.wrap ? 2 : 1;
    for (size_t size = 0; size < PIPES_SCALE_SIZES; size++) {
        style.width = style.height =
            MAX(style.width + 1,
                (int32_t)lround((style.leaks ? leaking_sides : sides)[size] / cells_across));
        pipes_scale_row row;
        TRY(measure_row(&style, &row));
        last_side = MAX(row.side, last_side + 1);
        printf("{%" PRIu32 ", %" PRIu32, last_side, row.split);
        print_marks(row.easy);
        print_marks(row.hard);
        printf("},\n");
    }
    return LVL_OK;
}

int main(void) {
    puts("/* Written by `make calibrate`. Each row is a pipes_scale_row. */");
    lvl_status status = LVL_OK;
    for (int grid = 0; grid < PIPES_GRID_COUNT; grid++)
        for (pipes_kind kind = PIPES_NETWORK; kind <= PIPES_LOOPS; kind++)
            for (int wrap = 0; wrap < 2 && status == LVL_OK; wrap++)
                status = print_style(
                    (pipes_board){.grid = (pipes_grid)grid, .kind = kind, .wrap = wrap});
    for (int grid = 0; grid < PIPES_GRID_COUNT; grid++)
        for (int wrap = 0; wrap < 2 && status == LVL_OK; wrap++)
            status = print_style((pipes_board){
                .grid = (pipes_grid)grid, .kind = PIPES_DRAINS, .wrap = wrap, .leaks = true});
    return calibration_exit_code(status);
}
