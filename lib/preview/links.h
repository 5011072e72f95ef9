/* The SVG files that a document's markers link to, held until all of them have been drawn. */
#ifndef PREVIEW_LINKS_H
#define PREVIEW_LINKS_H

#include "base/table.h"
#include "preview/marker.h"

typedef struct linked_svg linked_svg;

/* Starts as {0}. */
typedef struct svg_links {
    linked_svg *latest;
    table by_path;
    arena memory;
} svg_links;

/* Takes over `content`, and tells whether the file on disk differs from it. Two pictures for one
 * file are an error. */
lvl_status links_add(svg_links *links, const char *document_path, const marker *found,
                     lvl_text *content, bool *is_stale, lvl_diagnostics *problems);

lvl_status links_write_stale(const svg_links *links, lvl_write_fn *write, void *context);
void links_free(svg_links *links);

#endif
