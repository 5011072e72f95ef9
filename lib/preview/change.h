/* A level before and after a change. */
#ifndef PREVIEW_CHANGE_H
#define PREVIEW_CHANGE_H

#include "pack/level.h"
#include "scene/scene.h"

/* Both as they start, with what differs marked. `before` is NULL for a new level, and `after` is
 * valid. */
lvl_status preview_draw_change(const lvl_level *before, const lvl_level *after, budget *work,
                               picture *drawing, lvl_diagnostics *problems);

#endif
