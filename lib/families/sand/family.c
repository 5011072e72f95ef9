#include "families/families.h"
#include "families/sand/puzzle.h"

#include "families/sand/draw/views.h"
#include "families/sand/formats/formats.h"
#include "families/sand/formats/keys.h"
#include "families/sand/game/game.h"
#include "families/sand/generator/edits.h"
#include "families/sand/generator/generator.h"
#include "families/sand/grade/grade.h"
#include "families/sand/rules/judge.h"
#include "families/sand/rules/simulate.h"
#include "families/sand/solver/solver.h"
#include "family/grade.h"

static const grade_rules grade = {
    .rank = sand_grade,
    .describe = sand_describe_grade,
    .explain = sand_explain,
};

static const view_rules view = {
    .draw = sand_draw,
    .read_moves = placement_read_moves,
    .simulate = sand_simulate,
};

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
    .grade = &grade,
    .repair = &sand_edits,
    .view = &view,
    .game = &sand_game,
};
