/* One title and one meta for a pack that was read from several files. */
#ifndef CURATE_TOP_KEYS_H
#define CURATE_TOP_KEYS_H

#include "pack/level.h"

/* The title is `title`, or else the first file's, with a warning for each other one. Metas that are
 * mappings and agree on the keys that they share become one mapping. Others become a list. */
lvl_status top_keys_join(lvl_pack *pack, const char *title, lvl_diagnostics *problems);

#endif
