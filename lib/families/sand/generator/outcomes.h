/* What every placement leaves in each area that could become a cup or a dry place. */
#ifndef SAND_GENERATOR_OUTCOMES_H
#define SAND_GENERATOR_OUTCOMES_H

#include "families/placement/solver/simulator.h"
#include "families/sand/generator/slots.h"

enum {
    AREA_LIMIT = 64,
};

typedef struct outcome {
    slot_set planks;
    uint16_t amounts[AREA_LIMIT];
    bool failed;
} outcome;

typedef struct outcome_table {
    cell_area areas[AREA_LIMIT]; /* the bins, and then open places where sand can end up */
    unsigned area_count;
    unsigned bin_count;
    uint64_t ever_wet; /* a bit for each area */

    unsigned slot_count;
    outcome *rows; /* fewest planks first, so the first has none */
    size_t row_count;
    size_t first_full_row; /* from here on they use every plank */
} outcome_table;

/* Chooses the areas, from a few sample pours. */
lvl_status outcomes_choose_areas(outcome_table *table, const sand_layout *layout, sand_pour *pour,
                                 rng *random, budget *work);

lvl_status outcomes_fill(outcome_table *table, sand_pour *pour, budget *work, arena *memory);

const outcome *outcomes_find(const outcome_table *table, const slot_set *planks);

#endif
