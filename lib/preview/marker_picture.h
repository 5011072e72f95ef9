/* Drawing what a marker asks for. */
#ifndef PREVIEW_MARKER_PICTURE_H
#define PREVIEW_MARKER_PICTURE_H

#include "base/buffer.h"
#include "base/table.h"
#include "preview/marker.h"

/* The file that the latest marker named, since the next often names it too. Starts as {0}. */
typedef struct pack_cache {
    buffer path;
    bool is_selection; /* it lacks the levels that a pattern left out */
    lvl_pack *pack;
    table levels_by_id;
} pack_cache;

void pack_cache_free(pack_cache *cache);

/* `description` gets a few words on the picture, as users' text. A sheet that lacks a level fails.
 * The caller frees `content` in every case. */
lvl_status marker_draw(pack_cache *cache, const char *document_path, const marker *found,
                       lvl_text *content, buffer *description, lvl_diagnostics *problems);

#endif
