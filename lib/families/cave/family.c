#include "families/cave/draw/draw.h"
#include "families/cave/formats/formats.h"
#include "families/cave/grade/grade.h"
#include "families/cave/solver/solver.h"
#include "families/families.h"

static const level_format *const formats[] = {&cave_line_format, &cave_drawing_format, NULL};

const family cave_family = {
    .name = "cave",
    .keys = cave_keys,
    .read_options = {cave_read_options, CAVE_READ_OPTION_COUNT},
    .formats = formats,
    .read = cave_read,
    .write = cave_write,
    .read_solution = placement_read_solution,
    .write_solution = placement_write_solution,
    .has_goal = placement_has_goal,
    .judge = cave_judge,
    .lint = cave_lint,
    .solve = cave_solve,
    .describe_difference = placement_describe_difference,
    .signature = cave_signature,
    .is_duplicate = cave_is_duplicate,
    .measure = cave_measure,
    .generator = &cave_generator,
    .grade = &cave_grade_rules,
    .repair = &cave_repair,
    .view = &cave_view,
    .game = &cave_game,
};
