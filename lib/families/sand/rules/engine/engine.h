/* Runs steps quickly, to the same integers as sand_step on any processor and with any number of
 * threads. grid.h says how. */
#ifndef SAND_RULES_ENGINE_H
#define SAND_RULES_ENGINE_H

#include "families/sand/rules/field.h"

typedef struct sand_engine sand_engine;

typedef struct sand_engine_options {
    unsigned jobs; /* threads for a large board; 0 is one */
    bool portable; /* pass over the kernels for vectors */
} sand_engine_options;

/* For the puzzle's size, rules and seed. It lives in `memory`, and serves one run at a time. The
 * puzzle and the arena must stay where they are. */
lvl_status sand_engine_new(const sand_puzzle *puzzle, sand_engine_options options, arena *memory,
                           sand_engine **engine);

/* Runs on until the field has done `last_step` steps, or has diverged. */
lvl_status sand_engine_run(sand_engine *engine, sand_field *field, uint64_t last_step,
                           budget *work);

/* Whether sand may have been in `area`, on the board, during the latest run. It is exact unless the
 * values outgrew the grid. */
bool sand_engine_has_passed(const sand_engine *engine, const sand_field *field, cell_area area);

/* About what a step costs while the whole board moves, in budget units. */
uint64_t sand_engine_step_cost(const sand_board *board, const sand_rules *rules);

#endif
