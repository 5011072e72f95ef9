#include "families/sand/grade/grade.h"

#include "families/placement/grade/grade.h"
#include "families/sand/solver/simulator.h"

lvl_status sand_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                      unsigned *grade) {
    (void)version;
    (void)answer;
    placement_simulator simulator;
    TRY(sand_simulator_open(puzzle, (sand_simulator_options){0}, &simulator));
    const lvl_status status = placement_grade(&simulator, &placement_first_scale, work, grade);
    sand_simulator_close(&simulator);
    return status;
}

lvl_status sand_explain(const void *puzzle, budget *work, step_list *steps) {
    placement_simulator simulator;
    TRY(sand_simulator_open(puzzle, (sand_simulator_options){0}, &simulator));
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
