/* Putting changed levels into the bytes of their file, so that all else stays as it is. No way of
 * doing so is trusted: each result is read back, and compared with what was meant. */
#ifndef PLAY_REVISE_H
#define PLAY_REVISE_H

#include "pack/level.h"

#define NO_SOURCE SIZE_MAX

typedef struct planned_level {
    lvl_level level; /* shallow; it has a puzzle unless it is one of the file that was unreadable */
    size_t opened_at; /* the level of the file that it was, or NO_SOURCE */
} planned_level;

/* A file, and what it should hold from now on. */
typedef struct revision {
    span bytes;           /* as UTF-8 */
    const lvl_pack *pack; /* all of its levels, and no others */
    const lvl_read_options *reading;
    const char *title; /* or NULL */
    const planned_level *levels;
    size_t count;
} revision;

/* Options for reading, which may be NULL, changed to keep every level. */
lvl_read_options revision_reading(const lvl_read_options *original);

/* If not, the level has an id only from its place in the pack's one file. */
bool level_has_own_id(const lvl_pack *pack, size_t index);

/* These three replace what is in `out`. */

/* LVL_ERROR_INVALID if the file cannot take the changes; `why_not` then completes "since". */
lvl_status revise_file(const revision *plan, buffer *out, const char **why_not);

/* The same levels in the same format, without whatever else the file holds. It fails if the format
 * cannot hold them. */
lvl_status revise_afresh(const revision *plan, buffer *out, lvl_diagnostics *problems);

/* The levels that have a puzzle, written afresh. */
lvl_status revision_write(const revision *plan, const char *format_name, buffer *out,
                          lvl_diagnostics *problems);

#endif
