/* What every placement leaves in each area that could become a cup or a dry place. */
#ifndef SAND_GENERATOR_OUTCOMES_H
#define SAND_GENERATOR_OUTCOMES_H

#include "families/sand/generator/slots.h"

enum {
    AREA_LIMIT = 64,
};

typedef struct outcome {
    slot_set planks;
    slot_set idle;
    uint16_t amounts[AREA_LIMIT];
    bool failed;
    bool misses_given_goal;
} outcome;

typedef struct outcome_table {
    /* Those of the base's goals, the bins, and then open places where sand can end up. */
    cell_area areas[AREA_LIMIT];
    unsigned first_bin;
    unsigned first_open;
    unsigned area_count;
    uint64_t ever_wet; /* a bit for each area */

    unsigned slot_count;
    outcome *rows; /* fewest planks first, so the first has none */
    size_t row_count;
    const outcome **contenders; /* the rows that use every plank, and miss no goal of the base */
    uint32_t contender_count;
} outcome_table;

/* Chooses the areas. A base's hollows and the open places come of a few sample pours. */
lvl_status outcomes_choose_areas(outcome_table *table, const sand_layout *layout,
                                 bool with_open_places, sand_pour *pour, rng *random, budget *work);

lvl_status outcomes_fill(outcome_table *table, const sand_layout *layout, sand_pour *pour,
                         budget *work, arena *memory);

const outcome *outcomes_find(const outcome_table *table, const slot_set *planks);

#endif
