/* Copying a file from top to bottom, replacing some lines on the way. Comments stay where they
 * were, and so do the byte order mark and the line ends. Lines count from 1. */
#ifndef PLAY_SPLICE_H
#define PLAY_SPLICE_H

#include "doc/source.h"

typedef struct splice {
    span rest;          /* of the file, as UTF-8 */
    const source *text; /* the same file, decoded */
    span ending;        /* for new lines */
    uint32_t line;      /* the next to copy or replace */
    bool line_is_open;  /* the last line that was copied has no end */
    buffer *out;
} splice;

splice splice_begin(span bytes, const source *text, buffer *out);

/* Copies the rest. */
void splice_finish(splice *lines);

/* Adds whole lines here, each indented by `indent`. */
void splice_insert(splice *lines, span text, uint32_t indent);

/* Replaces the lines from `first` up to `end`, but for those that are blank or start with '#'. */
void splice_replace_lines(splice *lines, uint32_t first, uint32_t end, span text);

/* These two pass a YAML key and its value. They return LVL_ERROR_INVALID unless the key starts its
 * own line. `is_block` tells that the value is a block scalar, inside which '#' is text. */
lvl_status splice_keep_entry(splice *lines, position key, bool is_block);
lvl_status splice_replace_entry(splice *lines, position key, bool is_block, span text);

#endif
