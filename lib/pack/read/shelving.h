/* Putting the levels of a large pack on a shelf, which is the file's own text. */
#ifndef PACK_READ_SHELVING_H
#define PACK_READ_SHELVING_H

#include "pack/read/reading.h"

/* Before the file is parsed. */
void shelving_prepare(reading *input);

/* Adds the levels that parsing deferred, if any, to the pack. */
lvl_status shelving_add_levels(reading *input);

#endif
