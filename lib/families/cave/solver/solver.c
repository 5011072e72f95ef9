#include "families/cave/solver/solver.h"

lvl_status cave_open_site(cave_site *site, const cave *level, budget *work) {
    TRY(site_init(site, level, work));
    if (level->has_floor && level->grains == CAVE_ENDLESS)
        return site_pour_by_rows(site);
    return site_pour_by_grains(site);
}

lvl_status cave_solve(const void *puzzle, const search_request *request, search_result *result) {
    cave_site site;
    lvl_status status = cave_open_site(&site, puzzle, request->work);
    site.prunes = true;
    if (status == LVL_OK)
        status = placement_search_lazily(&site.stepper, request, result);
    site_free(&site);
    return status;
}
