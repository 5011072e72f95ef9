#ifndef HEX_GENERATOR_PLANT_H
#define HEX_GENERATOR_PLANT_H

#include "families/hex/generator/workshop.h"

/* Changes the sketch until its line wins, and if it can, until every set-up move matters. */
lvl_status hex_plant_line(hex_workshop *shop, bool *planted);

#endif
