/* Finding the markers of a Markdown file, and what surrounds each. */
#ifndef PREVIEW_SCAN_H
#define PREVIEW_SCAN_H

#include "base/buffer.h"

typedef enum marker_place {
    PLACE_IN_CODE, /* a fenced block or a code span, where it is meant as an example */
    PLACE_INDENTED,
    PLACE_AFTER_TEXT,
    /* The places where a marker counts. */
    PLACE_ALONE,
    PLACE_IN_HTML,          /* which lasts until a blank line */
    PLACE_IN_INDENTED_HTML, /* whose further lines a blank one would turn into code */
} marker_place;

typedef struct marker_line {
    uint32_t number;
    span before; /* the line up to the comment */
    span rest;   /* the line after "lvlkit:" */
    span ending; /* of the line */
    bool closes;
    bool is_jsx;      /* in braces, as MDX has comments */
    bool starts_line; /* but for indentation and quote marks */
    marker_place place;
} marker_line;

/* Starts as {0}. The caller frees `items`. */
typedef struct marker_lines {
    marker_line *items;
    size_t count;
    size_t capacity;
} marker_lines;

/* `is_mdx` tells that indentation makes no code, and tags no HTML blocks. */
lvl_status markdown_scan(span text, bool is_mdx, marker_lines *found);

#endif
