/* The comments that stand around a preview in a Markdown file. */
#ifndef PREVIEW_MARKER_H
#define PREVIEW_MARKER_H

#include "base/buffer.h"
#include "base/diagnostics.h"
#include "base/table.h"
#include "preview/scan.h"

#include <lvlkit/render.h>

/* What an opening marker asks for. Paths are as typed. */
typedef struct marker {
    position at;
    const char *levels;
    const char *id;     /* NULL for a sheet */
    const char *select; /* a pattern for the ids on a sheet, or NULL for all */
    const char *svg;    /* NULL for a fenced block */
    const char *legend; /* or NULL */
    lvl_render_options options;
} marker;

/* Reads an opening marker. `found` comes with its position and the default options. */
lvl_status marker_read(const marker_line *line, arena *memory, marker *found,
                       lvl_diagnostics *problems);

/* Refuses an `svg` that, once every symbolic link is followed, is outside the document's folder. */
lvl_status marker_check_svg_path(const marker *found, const char *document_path,
                                 lvl_diagnostics *problems);

/* Drawing what a marker asks for. */

/* The file that the latest marker named, since the next often names it too. Starts as {0}. */
typedef struct pack_cache {
    buffer path;
    bool is_selection;  /* it lacks the levels that a pattern left out */
    lvl_legend *legend; /* or NULL */
    lvl_pack *pack;
    table levels_by_id;
} pack_cache;

void pack_cache_free(pack_cache *cache);

/* `description` gets a few words on the picture, as users' text. A sheet that lacks a level fails.
 * The caller frees `content` in every case. */
lvl_status marker_draw(pack_cache *cache, const char *document_path, const marker *found,
                       lvl_text *content, buffer *description, lvl_diagnostics *problems);

#endif
