#include "families/families.h"
#include "families/pipes/draw/draw.h"
#include "families/pipes/formats/formats.h"
#include "families/pipes/game/game.h"
#include "families/pipes/generator/generator.h"
#include "families/pipes/grade/grade.h"
#include "families/pipes/puzzle.h"
#include "families/pipes/repair/repair.h"
#include "families/pipes/rules/judge.h"
#include "families/pipes/rules/symmetry.h"
#include "families/pipes/solver/solver.h"
#include "family/grade.h"

static const char *const keys[] = {"code", "layout", NULL};

static const char *const text_kinds[] = {"network", "loops", NULL};

static const option read_options[] = {
    [PIPES_READ_WRAP] = {.info = {.name = "wrap",
                                  .help =
                                      "read every board as wrapping, for files that do not say"},
                         .kind = OPTION_SWITCH},
    [PIPES_READ_KIND] = {.info = {.name = "kind",
                                  .value_name = "network|loops",
                                  .help = "what a drawing or numbers file holds"},
                         .kind = OPTION_CHOICE,
                         .choices = text_kinds},
    [PIPES_READ_SIZE] = {.info = {.name = "size",
                                  .value_name = "WxH",
                                  .help = "the board of a task that is not square"},
                         .kind = OPTION_SIZE,
                         .low = 1,
                         .high = PIPES_MAX_SIDE},
};

/* A file with any valid Suido code is all codes, so that format comes before Net's. */
static const level_format *const formats[] = {
    &pipes_code_format,
    &pipes_suido_format,
    &pipes_net_format,
    &pipes_hexapipes_format,
    &pipes_layout_format,
    &pipes_drawing_format,
    &pipes_numbers_format,
    &pipes_mania_format,
    &pipes_task_format,
    &pipes_legend_format,
    NULL,
};

static lvl_status judge(const void *puzzle, const solution *answer, budget *work, bool *wins,
                        buffer *fault) {
    return pipes_judge(puzzle, answer, work, wins, fault);
}

static lvl_status solve(const void *puzzle, const search_request *request, search_result *result) {
    return pipes_solve(puzzle, request, result);
}

static void describe_difference(const void *puzzle, solution a, solution b, buffer *words) {
    pipes_describe_difference(puzzle, a, b, words);
}

static lvl_status signature(const void *puzzle, uint64_t *value) {
    return pipes_signature(puzzle, value);
}

static lvl_status is_duplicate(const void *a, const void *b, bool *same) {
    return pipes_is_duplicate(a, b, same);
}

static void measure(const void *puzzle, uint32_t *width, uint32_t *height) {
    const pipes_board *board = puzzle;
    *width = (uint32_t)board->width;
    *height = (uint32_t)board->height;
}

static const grade_rules grade = {
    .rank = pipes_grade,
    .par = pipes_par,
    .features = pipes_feature_names,
    .check_feature = pipes_check_feature,
    .describe = pipes_describe_grade,
    .techniques = pipes_technique_names,
    .find_technique = pipes_find_technique,
    .explain = pipes_explain,
};

static const view_rules view = {
    .draw = pipes_draw,
    .read_moves = pipes_read_moves,
    .simulate = pipes_simulate,
};

const family pipes_family = {
    .name = "pipes",
    .keys = keys,
    .read_options = {read_options, COUNT_OF(read_options)},
    .formats = formats,
    .read = pipes_read_level,
    .write = pipes_write_level,
    .read_solution = pipes_read_solution,
    .write_solution = pipes_write_solution,
    .judge = judge,
    .lint = pipes_lint,
    .solve = solve,
    .describe_difference = describe_difference,
    .signature = signature,
    .is_duplicate = is_duplicate,
    .measure = measure,
    .generator = &pipes_generator,
    .grade = &grade,
    .repair = &pipes_fixes,
    .view = &view,
    .game = &pipes_game,
};
