/* A pack's difficulty curve, as SVG. */
#ifndef CURATE_CURVE_H
#define CURATE_CURVE_H

#include "curate/sort.h"

/* `levels` are valid, and in the pack's order. `title` may be NULL. */
lvl_status curve_write(const sort_item *levels, size_t count, const char *title, buffer *out);

#endif
