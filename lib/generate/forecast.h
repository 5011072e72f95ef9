/* Telling from each section's first levels, long before the end, that a run's text cannot be
 * written: its format cannot hold their rules, or it would be too large to read. */
#ifndef GENERATE_FORECAST_H
#define GENERATE_FORECAST_H

#include "generate/production.h"

/* Starts as {0}. */
typedef struct forecast {
    uint64_t earlier_sections; /* their bytes, at least */
    uint64_t levels;           /* of this section */
    uint64_t shortest;         /* of its levels so far, in bytes */
    size_t samples;
} forecast;

/* For each level that the run makes, in order, while it is in its slot. */
lvl_status forecast_add(forecast *outlook, production *run, size_t index);

#endif
