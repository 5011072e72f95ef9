/* The generator's options, and what a run asks of every board. */
#ifndef PIPES_GENERATOR_PLAN_H
#define PIPES_GENERATOR_PLAN_H

#include "families/pipes/puzzle.h"
#include "family.h"

typedef enum pipes_option {
    PIPES_OPTION_SIZE,
    PIPES_OPTION_GRID,
    PIPES_OPTION_KIND,
    PIPES_OPTION_WRAP,
    PIPES_OPTION_PUMPS,
    PIPES_OPTION_DRAINS,
    PIPES_OPTION_LOCKED,
    PIPES_OPTION_WALLS,
    PIPES_OPTION_BIGS,
    PIPES_OPTION_BLOCKS,
    PIPES_OPTION_COUNT,
} pipes_option;

extern const option pipes_generator_options[PIPES_OPTION_COUNT];

typedef struct pipes_plan {
    pipes_board shape; /* with no pieces or marks */
    int32_t pumps;
    int32_t drains;
    int32_t locks;
    int32_t walls;
    int32_t bigs;
    int32_t blocks;
} pipes_plan;

/* The edges that joints and walls share: all but the one of each square that can hold neither. */
int32_t pipes_edges_to_share(const pipes_plan *plan);

/* The generator's `plan`. */
lvl_status pipes_make_plan(const option_value *values, uint32_t version, uint64_t budget_units,
                           arena *memory, const void **made, lvl_diagnostics *problems);

#endif
