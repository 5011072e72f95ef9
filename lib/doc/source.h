/* A file's text, decoded: valid UTF-8 with "\n" line ends, no byte order mark, no NUL inside and
 * one after it. Every reader starts from this, so none deals with encodings. */
#ifndef DOC_SOURCE_H
#define DOC_SOURCE_H

#include "base/buffer.h"
#include "base/diagnostics.h"

typedef struct source {
    char *name;
    buffer text;
    uint32_t *line_starts; /* offsets, so that an excerpt costs no scan of the file */
    size_t line_count;
    bool is_ascii;
} source;

/* Takes over `bytes`, whatever the result. Undecodable text is LVL_ERROR_INVALID, with a
 * diagnostic. Call source_free in every case. */
lvl_status source_decode(source *decoded, const char *name, buffer *bytes,
                         lvl_diagnostics *problems);

/* file_read, then source_decode. */
lvl_status source_load(source *decoded, const char *path, lvl_diagnostics *problems);

void source_free(source *decoded);

uint32_t source_line_number(const source *decoded, size_t offset);

/* Where the byte at `offset` stands. It costs a scan of its line. */
position source_position(const source *decoded, size_t offset);

/* Gives the file's name and an excerpt to each diagnostic from `first` on that has no file. */
void source_annotate(const source *decoded, lvl_diagnostics *problems, size_t first);

/* A line without the white space around it, and where what is left starts. */
typedef struct text_line {
    span text;
    position at;
} text_line;

typedef enum line_filter {
    SKIP_BLANK_LINES,
    SKIP_BLANK_AND_COMMENT_LINES, /* a comment starts with '#' */
} line_filter;

/* Trims a line that starts at `at`, and tells whether it passes the filter. */
bool text_line_make(span whole, position at, line_filter filter, text_line *line);

/* The next line that passes the filter; false at the end. `cursor` starts at 0. */
bool source_next_line(const source *decoded, line_filter filter, size_t *cursor, text_line *line);

#endif
