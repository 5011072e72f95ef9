#include "families/sand/solver/solver.h"

#include "families/placement/solver/search.h"
#include "families/sand/solver/simulator.h"

lvl_status sand_solve(const void *puzzle, const search_request *request, search_result *result) {
    placement_simulator simulator;
    TRY(sand_simulator_open(puzzle, (sand_simulator_options){.jobs = request->jobs}, &simulator));
    const lvl_status status = placement_search_whole(&simulator, request, result);
    sand_simulator_close(&simulator);
    return status;
}
