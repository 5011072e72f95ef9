/* Sizes of paper. */
#ifndef PREVIEW_PAPER_H
#define PREVIEW_PAPER_H

#include "base/diagnostics.h"
#include "scene/svg.h"

/* From a name such as "a4", or from millimetres such as "297x210". Anything else is
 * LVL_ERROR_USAGE. */
lvl_status paper_parse(const char *text, paper_size *paper, lvl_diagnostics *problems);

#endif
