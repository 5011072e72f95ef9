/* Rules compiled for one grid: each symbol that matters becomes an offset. */
#ifndef SAND_AUTOMATON_ENGINE_PROGRAM_H
#define SAND_AUTOMATON_ENGINE_PROGRAM_H

#include "families/sand/rules/automaton/engine/grid.h"

/* Where to read a plane so that each cell's bit tells of one of its neighbours. */
typedef struct plane_test {
    ptrdiff_t word; /* from the block's place in the first plane */
    uint64_t shift; /* 0 to 63 */
} plane_test;

typedef struct cell_change {
    ptrdiff_t offset;
    int32_t amounts[2]; /* on tails, and on heads */
} cell_change;

typedef struct compiled_rule {
    const plane_test *tests; /* at least one, for the centre to be present */
    const cell_change *changes;
    uint32_t test_count;
    uint32_t change_count;
    uint32_t number; /* in the rule set, for its coin */
    bool tosses;
} compiled_rule;

/* Without the rules that can have no effect. */
typedef struct rule_program {
    const compiled_rule *rules;
    uint32_t count;
} rule_program;

/* The grid's limit is not negative, so every amount fits. */
lvl_status sand_compile(const sand_rules *rules, const sand_grid *grid, arena *memory,
                        rule_program *program);

#endif
