/* A level's `origin`: which candidate it was, of which generator, seed and options. */
#ifndef GENERATE_ORIGIN_H
#define GENERATE_ORIGIN_H

#include "generate/batch.h"

typedef struct origin {
    uint32_t version;
    uint64_t seed;
    uint32_t number;  /* from 1 */
    uint32_t attempt; /* from 0 */
} origin;

/* Sets the level's origin. */
lvl_status origin_attach(lvl_level *level, const batch *levels, uint32_t number, uint32_t attempt);

/* An origin that is missing, malformed or from a version that this lvlkit lacks is
 * LVL_ERROR_INVALID. */
lvl_status origin_read(const lvl_level *level, origin *found, lvl_diagnostics *problems);

#endif
