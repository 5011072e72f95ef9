/* Prints lib/pipes/reasoning/scale.inc: how effort is spread among the generator's own boards. */
#include "base/numbers.h"
#include "pipes/format/layout.h"
#include "pipes/generator.h"
#include "pipes/grade.h"
#include "pipes/reasoning/scale.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    CELLS_PER_SAMPLE = 100000,
    FEWEST_BOARDS = 12,
    MOST_BOARDS = 1000,
};

static lvl_status set_option(const char *name, const char *text, option_value *values,
                             arena *memory) {
    const option *row = option_find(&pipes_generator.options, span_of(name));
    return option_parse(row, text, memory, &values[row - pipes_generator.options.rows], NULL);
}

static lvl_status make_plan(const pipes_board *style, arena *memory, const void **plan) {
    char size[16];
    snprintf(size, sizeof size, "%" PRId32, style->width);
    option_value *values;
    TRY(option_defaults(&pipes_generator.options, memory, &values));
    TRY(set_option("size", size, values, memory));
    TRY(set_option("grid", pipes_grid_names[style->grid], values, memory));
    TRY(set_option("kind", pipes_kind_names[style->kind], values, memory));
    TRY(set_option("wrap", style->wrap ? "true" : "false", values, memory));
    return pipes_generator.plan(values, LVL_DEFAULT_BUDGET, memory, plan, NULL);
}

static lvl_status measure_one(const void *plan, rng *seeds, uint32_t *effort) {
    lvl_status status = LVL_OK;
    bool measured = false;
    while (status == LVL_OK && !measured) {
        arena memory = {0};
        budget work = budget_of(0);
        candidate_request request = {
            .plan = plan, .random = {rng_next(seeds)}, .work = &work, .memory = &memory};
        candidate made = {0};
        status = pipes_generator.make(&request, &made);
        measured = status == LVL_OK && !made.rejection;
        if (measured)
            status = pipes_effort(made.puzzle, &work, effort);
        arena_free(&memory);
    }
    return status;
}

static int compare_efforts(const void *a, const void *b) {
    const uint32_t first = *(const uint32_t *)a;
    const uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static lvl_status print_row(const pipes_board *style, arena *memory) {
    const void *plan;
    TRY(make_plan(style, memory, &plan));
    const size_t count =
        (size_t)CLAMP(CELLS_PER_SAMPLE / pipes_cell_count(style), FEWEST_BOARDS, MOST_BOARDS);
    uint32_t efforts[MOST_BOARDS];
    rng seeds = {(uint64_t)style->width};
    for (size_t i = 0; i < count; i++)
        TRY(measure_one(plan, &seeds, &efforts[i]));
    qsort(efforts, count, sizeof efforts[0], compare_efforts);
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
        arena memory = {0};
        const lvl_status status = print_row(&style, &memory);
        arena_free(&memory);
        TRY(status);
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
    if (status != LVL_OK)
        fprintf(stderr, "calibrate: %s\n", lvl_status_message(status));
    return status == LVL_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
