/* Both keep the sketch's line winning. */
#ifndef HEX_GENERATOR_TIGHTEN_H
#define HEX_GENERATOR_TIGHTEN_H

#include "hex/generator/workshop.h"

/* Changes the sketch until `shop->living` is empty, or stops shrinking. */
lvl_status hex_remove_rivals(hex_workshop *shop);

/* Moves a sketch with no rival toward the band of grades, and lets no rival in. */
lvl_status hex_steer(hex_workshop *shop);

#endif
