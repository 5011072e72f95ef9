/* Changes to a sketch that keep its line winning. */
#ifndef HEX_GENERATOR_TIGHTEN_H
#define HEX_GENERATOR_TIGHTEN_H

#include "families/hex/generator/workshop.h"

/* Changes the sketch until `shop->living` is empty, or stops shrinking. */
lvl_status hex_remove_rivals(hex_workshop *shop);

/* These move the sketch toward the band of grades. The second is for one with no rival, and lets
 * none in. */
lvl_status hex_steer_freely(hex_workshop *shop);
lvl_status hex_steer_tightly(hex_workshop *shop);

#endif
