#include "families/cave/solver/solver.h"

#include "base/invariant.h"

lvl_status cave_open_site(cave_site *site, const cave *level, budget *work) {
    TRY(site_init(site, level, work));
    if (cave_is_flooded(level))
        return site_pour_by_rows(site);
    return site_pour_by_grains(site);
}

lvl_status cave_search(const cave *level, uint64_t slack, const search_request *request,
                       search_result *result) {
    INVARIANT(slack == 0 || !cave_is_flooded(level));
    cave_site site;
    lvl_status status = cave_open_site(&site, level, request->work);
    site.slack = slack;
    site.prunes = true;
    if (status == LVL_OK)
        status = placement_search_lazily(&site.stepper, request, result);
    site_free(&site);
    return status;
}

lvl_status cave_solve(const void *puzzle, const search_request *request, search_result *result) {
    return cave_search(puzzle, 0, request, result);
}
