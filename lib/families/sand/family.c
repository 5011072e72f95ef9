#include "families/families.h"
#include "families/sand/formats/formats.h"
#include "families/sand/grade/grade.h"
#include "families/sand/rules/pour.h"
#include "families/sand/solver/solver.h"

const family sand_family = {
    .name = "sand",
    .keys = sand_keys,
    .read_options = {sand_read_options, SAND_READ_OPTION_COUNT},
    .formats = sand_formats,
    .read = sand_read,
    .write = sand_write,
    .read_solution = placement_read_solution,
    .write_solution = placement_write_solution,
    .has_goal = placement_has_goal,
    .judge = sand_judge,
    .lint = sand_lint,
    .solve = sand_solve,
    .describe_difference = placement_describe_difference,
    .signature = sand_signature,
    .is_duplicate = sand_is_duplicate,
    .measure = sand_measure,
    .generator = &sand_generator,
    .grade = &sand_grade_rules,
    .repair = &sand_repair,
    .view = &sand_view,
    .game = &sand_game,
};
