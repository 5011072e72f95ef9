#include "families/hex/generator/workshop.h"

#include "families/hex/grade/grade.h"

enum {
    CHANGE_COST = 15,
    GRADE_COST_PER_MOVE = 6000,
};

lvl_status hex_workshop_change(hex_workshop *shop, hex_sketch *sketch, bool *is_usable) {
    TRY(budget_spend(shop->request->work, CHANGE_COST + shop->bench.work_done));
    shop->bench.work_done = 0;
    *is_usable = hex_sketch_change(sketch, shop->bench.brief, &shop->request->random);
    return LVL_OK;
}

unsigned hex_workshop_slack(hex_workshop *shop, unsigned percent) {
    unsigned slack = 0;
    while (rng_percent(&shop->request->random, percent))
        slack++;
    return slack;
}

unsigned hex_workshop_miss(hex_workshop *shop, const hex_sketch *sketch) {
    const candidate_request *request = shop->request;
    if (request->highest_grade == 0)
        return 0;
    const hex_level level = hex_sketch_level(sketch, shop->bench.brief);
    const unsigned grade = hex_line_grade(&level, &sketch->line);
    shop->bench.work_done += (uint64_t)GRADE_COST_PER_MOVE * sketch->line.length;
    return band_miss(request, grade);
}
