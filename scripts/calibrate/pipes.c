/* Prints pipes' grade/scale.inc: how effort is spread among the generator's own boards. */
#include "base/numbers.h"
#include "families/pipes/formats/layout.h"
#include "families/pipes/generator/generator.h"
#include "families/pipes/grade/grade.h"
#include "families/pipes/grade/scale.h"
#include "sample.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    CELLS_PER_SAMPLE = 100000,
    FEWEST_BOARDS = 24,
    MOST_BOARDS = 1000,
};

static lvl_status measure(const candidate *made, budget *work, uint32_t *effort) {
    return pipes_effort(made->puzzle, work, effort);
}

static lvl_status print_row(const pipes_board *style) {
    char size[16];
    snprintf(size, sizeof size, "%" PRId32, style->width);
    const setting settings[] = {{"size", size},
                                {"grid", pipes_grid_names[style->grid]},
                                {"kind", pipes_kind_names[style->kind]},
                                {"wrap", style->wrap ? "true" : "false"},
                                {0}};
    const size_t count =
        (size_t)CLAMP(CELLS_PER_SAMPLE / pipes_cell_count(style), FEWEST_BOARDS, MOST_BOARDS);
    const sample boards = {&pipes_generator, settings, measure, (uint64_t)style->width, count};
    uint32_t efforts[MOST_BOARDS];
    TRY(sample_efforts(&boards, efforts));
    /* Grade 100 starts where the hardest board in a hundred does. */
    for (size_t mark = 0; mark < PIPES_SCALE_MARKS; mark++)
        printf("%s%" PRIu32, mark == 0 ? "{" : ", ",
               efforts[count * MIN(pipes_scale_grades[mark], 99U) / 100]);
    printf("}, /* %" PRId32 " */\n", style->width);
    return LVL_OK;
}

static lvl_status print_style(pipes_board style) {
    printf("/* %s %s%s */\n", pipes_grid_names[style.grid], pipes_kind_names[style.kind],
           style.wrap ? ", wrapped" : "");
    for (size_t size = 0; size < PIPES_SCALE_SIZES; size++) {
        style.width = style.height = pipes_scale_sides[size];
        TRY(print_row(&style));
    }
    return LVL_OK;
}

int main(void) {
    puts("/* Written by `make calibrate`. Each row ends with the side of its boards. */");
    lvl_status status = LVL_OK;
    for (pipes_grid grid = PIPES_SQUARE; grid <= PIPES_HEX; grid++)
        for (pipes_kind kind = PIPES_NETWORK; kind <= PIPES_INLET_OUTLET; kind++)
            for (int wrap = 0; wrap < 2 && status == LVL_OK; wrap++)
                status = print_style((pipes_board){.grid = grid, .kind = kind, .wrap = wrap});
    return calibration_exit_code(status);
}
