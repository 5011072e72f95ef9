/* The generator's options, checked together. */
#ifndef SAND_GENERATOR_PLAN_H
#define SAND_GENERATOR_PLAN_H

#include "families/sand/generator/flow.h"

enum {
    SAND_GENERATOR_OPTION_COUNT = 7,
    MOST_GOALS_OF_A_KIND = 8,
};

typedef struct sand_plan {
    sand_rules rules;
    sand_flow flow;
    int32_t width;
    int32_t height;
    uint32_t steps;
    unsigned slots;
    unsigned place;
    unsigned cups;
    unsigned dry;
} sand_plan;

extern const option sand_generator_options[SAND_GENERATOR_OPTION_COUNT];

/* The hook `plan`. */
lvl_status sand_make_plan(const option_value *values, uint32_t version, uint64_t budget_units,
                          arena *memory, const void **plan, lvl_diagnostics *problems);

#endif
