/* Bands of grades, and the part of one that each level of a ramp aims at. */
#ifndef GENERATE_BAND_H
#define GENERATE_BAND_H

#include "base/diagnostics.h"

/* Inclusive. {0, 0} is no band. */
typedef struct band {
    unsigned low;
    unsigned high;
} band;

enum {
    BAND_TEXT_SIZE = 24,
};

/* "LOW-HIGH", or one grade. Anything else is LVL_ERROR_INVALID. */
lvl_status band_parse(span text, position at, band *grades, lvl_diagnostics *problems);
void band_format(band grades, char text[BAND_TEXT_SIZE]);

static inline bool band_is_set(band grades) {
    return grades.high > 0;
}

static inline bool band_holds(band grades, unsigned grade) {
    return grade >= grades.low && grade <= grades.high;
}

/* The share of `whole` that falls to level `number` (from 1) of `count`, widened by `margin` on
 * each side as far as `whole` allows. */
band band_step(band whole, uint32_t number, uint32_t count, uint64_t margin);

#endif
