#include "families/sand/grade/grade.h"

#include "families/placement/grade/lint.h"
#include "families/placement/grade/review.h"
#include "families/sand/grade/route.h"
#include "families/sand/grade/steadiness.h"
#include "families/sand/solver/simulator.h"

/* Fitted to what the generator makes, whose lure grows with the planks. */
static grade_scale second_scale(unsigned planks) {
    return (grade_scale){
        .ends = {{100, 100}, {68, 100}, {50, 99}, {25, 80}, {15, 65}, {10, 45}},
        .faint_lure = 100 + 580 * planks,
        .strong_lure = 1000 + 1250 * planks,
        .little_left = 150,
        .much_left = 750,
        .lure_eighths = 1,
    };
}

sand_grading sand_grading_of(uint32_t version, const placement *task) {
    return version == 1 ? (sand_grading){placement_first_scale, false}
                        : (sand_grading){second_scale(placement_most_planks(task)), true};
}

lvl_status sand_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                      unsigned *grade) {
    (void)answer;
    const sand_grading grading = sand_grading_of(version, puzzle);
    placement_simulator simulator;
    TRY(sand_simulator_open(puzzle, (sand_simulator_options){.finds_idle = grading.sees_reach},
                            &simulator));
    const lvl_status status = placement_grade(&simulator, &grading.scale, work, grade);
    sand_simulator_close(&simulator);
    return status;
}

lvl_status sand_describe_grade(const void *puzzle, solution answer, budget *work,
                               doc_writer *facts) {
    (void)answer;
    placement_simulator simulator;
    TRY(sand_simulator_open(puzzle, (sand_simulator_options){0}, &simulator));
    const lvl_status status = placement_put_margin(&simulator, work, facts);
    sand_simulator_close(&simulator);
    return status;
}

static lvl_status tell_route(void *context, const slot_set *filled, unsigned slot, budget *work,
                             step_list *steps) {
    return sand_tell_route(sand_simulator_puzzle(context), filled, slot, work, steps);
}

lvl_status sand_explain(const void *puzzle, budget *work, step_list *steps) {
    /* A step may say that only some slots can help, which must then be strictly so. */
    const sand_simulator_options options = {
        .finds_idle = sand_rules_act_only_on_sand(&((const sand_puzzle *)puzzle)->rules)};
    placement_simulator simulator;
    TRY(sand_simulator_open(puzzle, options, &simulator));
    simulator.tell_route = tell_route;
    arena memory = {0};
    const search_request request = {.wanted = 2, .listed = 2, .work = work, .memory = &memory};
    search_result found = {0};
    lvl_status status = placement_search_whole(&simulator, &request, &found);
    if (status == LVL_OK)
        status = placement_explain(&simulator, &found, work, steps);
    sand_simulator_close(&simulator);
    arena_free(&memory);
    return status;
}

static lvl_status count_room(void *context, cell_area area, budget *work, uint64_t *cells) {
    const sand_board *board = &sand_simulator_puzzle(context)->board;
    TRY(budget_spend(work, 1 + area_size(area_shared(area, sand_board_area(board))) / 16));
    *cells = sand_board_room(board, area);
    return LVL_OK;
}

lvl_status sand_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems) {
    if (!request->is_asked_for) {
        sand_rules_lint(&((const sand_puzzle *)puzzle)->rules, problems);
        return LVL_OK;
    }
    const sand_simulator_options options = {.jobs = request->jobs, .finds_idle = true};
    placement_simulator simulator;
    TRY(sand_simulator_open(puzzle, options, &simulator));
    simulator.room = count_room;
    const lvl_status status = placement_lint(&simulator, request, problems);
    sand_simulator_close(&simulator);
    TRY(status);
    return sand_lint_steadiness(puzzle, request, problems);
}
