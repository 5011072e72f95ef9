/* Finding the parts of a file in its bytes, and copying them with some lines replaced. Comments
 * stay where they were, and so do the byte order mark and the line ends. Lines count from 1. */
#ifndef PLAY_SPLICE_H
#define PLAY_SPLICE_H

#include "pack/level.h"

/* A file as it was saved, in UTF-8. */
typedef struct file_bytes {
    span all;
    const source *text;  /* the same file, decoded */
    size_t *line_starts; /* by line, and one more */
    span ending;         /* for new lines */
} file_bytes;

lvl_status file_bytes_init(file_bytes *file, span bytes, const source *text, arena *memory);

/* The end of the file for a line past the last. */
size_t file_offset(const file_bytes *file, position at);

/* Of the YAML list item whose value is at `at`: its dash, and the line after its last. */
position item_dash(const source *text, position at);
uint32_t item_end(const source *text, position dash);

/* `end`, less the lines before it that are blank or start with '#'. */
uint32_t content_end(const source *text, uint32_t first, uint32_t end);

/* The offset after the JSON value that starts at `start`. */
size_t bracketed_end(span bytes, size_t start);
bool bracketed_has_comment(span value);

typedef struct splice {
    const file_bytes *file;
    span rest;
    uint32_t line;     /* the next to copy or replace */
    bool line_is_open; /* the last line that was copied has no end */
    buffer *out;
} splice;

/* For a part of the file that starts in this line. */
splice splice_begin(const file_bytes *file, span part, uint32_t line, buffer *out);

/* Copies the rest. */
void splice_finish(splice *lines);

/* Adds whole lines here, each indented by `indent`. */
void splice_insert(splice *lines, span text, uint32_t indent);

/* Adds JSON in the middle of a line. Its further lines are indented as the part's first is. */
void splice_insert_item(splice *lines, span text);

/* These two put the level `new` in place of `old` in the rest, which is of a text format. Both are
 * as its writer spells them. The first finds each line of `old` within a line, and leaves all
 * around it, such as captions and other columns. The second replaces each line that is neither
 * blank nor starts with '#'. Each is LVL_ERROR_INVALID where it would fail or lose something. */
lvl_status splice_replace_within_lines(splice *lines, span old, span new);
lvl_status splice_replace_lines(splice *lines, span old, span new);

/* Replaces a YAML list item. */
void splice_replace_item(splice *lines, position dash, span text);

/* Replaces a YAML key and its value, or is LVL_ERROR_INVALID unless the key starts its own line.
 * `is_block` tells that the value is a block scalar, inside which '#' is text. */
lvl_status splice_replace_entry(splice *lines, position key, bool is_block, span text);

/* Copies the rest, which is the YAML of `old`, with each key replaced in which `new` differs; with
 * `replaces_all`, also every key of the family. It may fail as above. */
lvl_status splice_level(splice *lines, const lvl_level *old, const lvl_level *new,
                        bool replaces_all);

/* Gives the pack in `bytes` another title, or with NULL none. It may fail as above. */
lvl_status splice_pack_title(buffer *bytes, const char *title);

#endif
