/* What the calibration programs share: the efforts of a generator's own levels. */
#ifndef CALIBRATE_SAMPLE_H
#define CALIBRATE_SAMPLE_H

#include "family/generator.h"

typedef struct setting {
    const char *name;
    const char *text;
} setting;

typedef lvl_status effort_measure(const candidate *made, budget *work, uint32_t *effort);

typedef struct sample {
    const generator *maker;
    const setting *settings; /* ends with a NULL name */
    effort_measure *measure;
    uint64_t seed;
    size_t size;
} sample;

/* Fills `efforts` with `size` of them, in ascending order. */
lvl_status sample_efforts(const sample *wanted, uint32_t *efforts);

/* What `main` returns, after saying what went wrong. */
int calibration_exit_code(lvl_status status);

#endif
