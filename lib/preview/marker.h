/* The comments that stand around a preview in a Markdown file. */
#ifndef PREVIEW_MARKER_H
#define PREVIEW_MARKER_H

#include "base/pattern.h"

#include <lvlkit/render.h>

typedef enum marker_kind {
    MARKER_NONE,
    MARKER_OPENING,
    MARKER_CLOSING,
} marker_kind;

/* What an opening marker asks for. Paths are as typed. */
typedef struct marker {
    position at;
    const char *levels;
    const char *id;  /* NULL for the whole file */
    const char *svg; /* NULL for a fenced block */
    lvl_render_options options;
} marker;

typedef struct marker_grammar {
    pattern *comment;
    pattern *setting;
} marker_grammar;

/* Call marker_grammar_free in every case. */
lvl_status marker_grammar_init(marker_grammar *grammar);
void marker_grammar_free(marker_grammar *grammar);

lvl_status marker_kind_of(const marker_grammar *grammar, span line, marker_kind *kind);

/* Reads a line of MARKER_OPENING. `found` comes with its line number and the default options. */
lvl_status marker_read(const marker_grammar *grammar, span line, arena *memory, marker *found,
                       lvl_diagnostics *problems);

/* Refuses an `svg` that, once every symbolic link is followed, is outside the document's folder. */
lvl_status marker_check_svg_path(const marker *found, const char *document_path,
                                 lvl_diagnostics *problems);

#endif
