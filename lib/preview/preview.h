/* From a level to its picture: finding the solutions that a view needs, and writing the result. */
#ifndef PREVIEW_PREVIEW_H
#define PREVIEW_PREVIEW_H

#include "pack/level.h"
#include "scene/svg.h"

#include <lvlkit/render.h>

/* By lvl_view and lvl_theme, and NULL-terminated. */
extern const char *const preview_view_names[];
extern const char *const preview_theme_names[];

/* Takes in a caller's options, and refuses those that make no sense. */
lvl_status preview_adopt_options(lvl_render_options *options, const lvl_render_options *given,
                                 lvl_diagnostics *problems);

bool preview_asks_for_sheet(const lvl_render_options *options);

/* Of two outcomes, the one to report: a spent budget gives way to any other failure. */
lvl_status preview_weightier(lvl_status so_far, lvl_status latest);

/* A blank picture under the level's title and, if `named`, its id and grade. NULL if memory ran
 * out. */
picture *preview_begin(const lvl_level *level, const lvl_render_options *options, bool named);

/* The level is valid. `earlier` is its partner in the options' `before`, or NULL. */
lvl_status preview_draw(const lvl_level *level, const lvl_level *earlier,
                        const lvl_render_options *options, budget for_search, picture *drawing,
                        lvl_diagnostics *problems);

/* Such as "basics-001: First steps (solution)". It is users' text, as it came. */
void preview_title(const lvl_level *level, lvl_view view, buffer *out);

void preview_write(const lvl_level *level, const picture *drawing,
                   const lvl_render_options *options, buffer *out);
void preview_write_sheet(const sheet_part *parts, size_t count, const lvl_render_options *options,
                         buffer *out);

svg_style preview_svg_style(const lvl_render_options *options);

/* A level before and after a change. */

/* Both as they start, with what differs marked. `before` is NULL for a new level, and `after` is
 * valid. */
lvl_status preview_draw_change(const lvl_level *before, const lvl_level *after, budget *work,
                               picture *drawing, lvl_diagnostics *problems);

#endif
