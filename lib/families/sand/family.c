#include "families/families.h"
#include "families/sand/formats/data.h"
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

static void warn(const void *puzzle, lvl_diagnostics *problems) {
    const sand_puzzle *level = puzzle;
    sand_rules_lint(&level->rules, problems);
}

const family sand_family = {
    .name = "sand",
    .keys = sand_keys,
    .read_options = {sand_read_options, SAND_READ_OPTION_COUNT},
    .formats = sand_formats,
    .read = sand_read,
    .write = sand_write,
    .write_data = sand_write_data,
    .read_solution = placement_read_solution,
    .write_solution = placement_write_solution,
    .has_goal = placement_has_goal,
    .judge = sand_judge,
    .warn = warn,
    .lint = sand_lint,
    .solve = sand_solve,
    .describe_difference = placement_describe_difference,
    .grade = sand_grade,
    .describe_grade = sand_describe_grade,
    .explain = sand_explain,
    .signature = sand_signature,
    .is_duplicate = sand_is_duplicate,
    .measure = sand_measure,
    .generator = &sand_generator,
    .edits = &sand_edits,
    .read_moves = placement_read_moves,
    .simulate = sand_simulate,
    .draw = sand_draw,
    .game = &sand_game,
};
