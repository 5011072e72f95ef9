/* Making pipes levels: the options, and what a run asks of every board. generator.c tells how. */
#ifndef PIPES_GENERATOR_GENERATOR_H
#define PIPES_GENERATOR_GENERATOR_H

#include "families/pipes/formats/legend.h"
#include "families/pipes/generator/ground.h"
#include "families/pipes/grade/grade.h"
#include "family/family.h"
#include "family/generator.h"

/* The generator's options, and what a run asks of every board. */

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
    PIPES_OPTION_CROSSOVERS,
    PIPES_OPTION_DOUBLE_BENDS,
    PIPES_OPTION_LEAKS,
    PIPES_OPTION_LEGEND,
    PIPES_OPTION_SHAPE,
    PIPES_OPTION_BASE,
    PIPES_OPTION_SYMMETRY,
    PIPES_OPTION_MIN_TECHNIQUE,
    PIPES_OPTION_MAX_TECHNIQUE,
    PIPES_OPTION_TEACHES,
    PIPES_OPTION_PAR,
    PIPES_OPTION_COUNT,
} pipes_option;

extern const option pipes_generator_options[PIPES_OPTION_COUNT];

enum {
    PIPES_TERMINAL = PIPES_PUMP | PIPES_DRAIN,
};

typedef struct pipes_plan {
    uint32_t version;
    pipes_board blank; /* with no pieces or marks */
    pipes_ground ground;
    int32_t pumps;
    int32_t drains;
    int32_t locks;
    int32_t walls;
    int32_t bigs;
    int32_t blocks;
    int32_t crossovers;
    int32_t double_bends;
    const pipes_legend *legend; /* which must spell every cell; or NULL */
    uint8_t locked_marks;       /* of pump and drain, those that it has only on locked pieces */
    /* By a cell's marks of pump and drain: the most arms that it has a piece for. */
    uint8_t most_arms[PIPES_TERMINAL + 1];
    pipes_technique least;
    pipes_technique most;
    pipes_feature lesson; /* PIPES_FEATURE_COUNT for none */
    uint64_t par;         /* or 0 for any */
} pipes_plan;

/* The edges that joints and walls share: all but the one of each square that can hold neither. */
static inline int32_t pipes_edges_to_share(const pipes_plan *plan) {
    return plan->ground.edge_count - plan->bigs - plan->blocks;
}

static inline bool pipes_teaches_fixtures(const pipes_plan *plan) {
    return plan->lesson == PIPES_TEACHES_WALLS || plan->lesson == PIPES_TEACHES_LOCKS;
}

/* Takes the rules and pieces of the `legend` option, and refuses options that it cannot spell. */
lvl_status pipes_plan_legend(pipes_plan *plan, const option_value *values, arena *memory,
                             lvl_diagnostics *problems);

/* Refuses what plainly cannot be met, as the generator's `plan` does. */
lvl_status pipes_plan_init(pipes_plan *plan, const option_value *values, uint32_t version,
                           uint64_t budget_units, arena *memory, lvl_diagnostics *problems);

extern const generator pipes_generator;

#endif
