#include "crosscheck/cave.h"
#include "crosscheck/hex.h"
#include "crosscheck/pipes_sat.h"
#include "crosscheck/sand.h"
#include "pack/level.h"

#include <lvlkit/crosscheck.h>
#include <string.h>

static const struct {
    const char *family_name;
    engine_count *count;
} engines[] = {
    {"pipes", pipes_sat_count},
    {"cave", cave_plain_count},
    {"hex", hex_plain_count},
    {"sand", plain_sand_count},
};

static engine_count *engine_for(const family *kind) {
    for (size_t i = 0; i < sizeof engines / sizeof engines[0]; i++)
        if (strcmp(engines[i].family_name, kind->name) == 0)
            return engines[i].count;
    return NULL;
}

lvl_verdict lvl_crosscheck(const lvl_level *level, uint64_t budget_units) {
    if (!level->puzzle)
        return LVL_VERDICT_INVALID;
    if (!level_has_goal(level))
        return LVL_VERDICT_NO_GOAL;

    engine_count *count_solutions = engine_for(level->family);
    budget work = budget_of(budget_units);
    uint64_t count = 0;
    if (!count_solutions || count_solutions(level->puzzle, 2, &work, &count) != LVL_OK)
        return LVL_VERDICT_UNKNOWN;
    if (count == 0)
        return LVL_VERDICT_UNSOLVABLE;
    return count == 1 ? LVL_VERDICT_UNIQUE : LVL_VERDICT_MULTIPLE;
}
