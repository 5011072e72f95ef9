/* Prints hex's grade/scale.inc: how the toil is spread among the generator's own levels. */
#include "families/hex/generator/generator.h"
#include "families/hex/grade/grade.h"
#include "sample.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    MOST_LEVELS = 400,
};

/* In the order of the grade's kinds of goal. Hexagons share the pyramids' row. */
static const char *const goals[] = {"clear-colour", "clear-all", "chain", "pyramid"};

static const struct {
    const char *moves;
    size_t levels;
} queues[] = {{"1", MOST_LEVELS}, {"2", 200}, {"3", 100}, {"4", 20}};

static lvl_status measure(const candidate *made, budget *work, uint32_t *effort) {
    (void)work;
    const hex_line line = hex_line_of(&made->answer);
    *effort = hex_line_toil(made->puzzle, &line);
    return LVL_OK;
}

static lvl_status print_row(const char *goal) {
    for (size_t i = 0; i < COUNT_OF(queues); i++) {
        const setting settings[] = {{"goal", goal}, {"moves", queues[i].moves}, {0}};
        const size_t count = queues[i].levels;
        uint32_t efforts[MOST_LEVELS];
        TRY(sample_efforts(&(sample){&hex_generator, settings, measure, 1, count}, efforts));
        printf("%s{%" PRIu32 ", %" PRIu32 ", %" PRIu32 "}", i == 0 ? "{" : ", ",
               efforts[count / 10], efforts[count / 2], efforts[count * 9 / 10]);
    }
    printf("}, /* %s */\n", goal);
    return LVL_OK;
}

int main(void) {
    puts("/* Written by `make calibrate`. */");
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < COUNT_OF(goals) && status == LVL_OK; i++)
        status = print_row(goals[i]);
    return calibration_exit_code(status);
}
