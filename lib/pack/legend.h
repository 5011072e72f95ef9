/* Legends, whatever family they are for. */
#ifndef PACK_LEGEND_H
#define PACK_LEGEND_H

#include "family/format.h"
#include "pack/level.h"

/* The name of the format, and of a generator's option that takes a legend. */
#define LEGEND_NAME "legend"

/* From a mapping, or from the name of a file beside `path`. The legend lies in `memory`. */
lvl_status legend_from_node(const doc_node *node, const char *path, arena *memory,
                            const lvl_legend **legend, lvl_diagnostics *problems);

/* That which the level was read with, or NULL. */
static inline const lvl_legend *level_legend(const lvl_level *level) {
    return level->file ? level->file->legend : NULL;
}

/* LVL_ERROR_USAGE if the format needs a legend, and there is none. */
lvl_status legend_require(const level_format *format, const lvl_legend *legend,
                          lvl_diagnostics *problems);

#endif
