/* Typed values out of a tree. Each function reports what is wrong, calling the value `what` (such
 * as "width"), and returns LVL_ERROR_INVALID. Given a NULL node, which is what doc_find returns for
 * a missing key, each leaves its output alone: set the default first. */
#ifndef DOC_READ_H
#define DOC_READ_H

#include "doc/node.h"

/* Checks that `node` is a map, and that each key is one of the NULL-terminated `known`, once. Any
 * letter case will do, and "color" for "colour". Reports every bad key, with the nearest good one.
 */
lvl_status doc_read_keys(const doc_node *node, const char *what, const char *const *known,
                         lvl_diagnostics *problems);

/* Refuses a repeated key at any depth of free-form data, where letter case matters. */
lvl_status doc_check_repeats(const doc_node *node, lvl_diagnostics *problems);

/* doc_find, where a missing key is an error. */
lvl_status doc_require(const doc_node *map, const char *key, const char *what,
                       const doc_node **value, lvl_diagnostics *problems);

/* Reports "`what` must be `expected`, not ...". */
lvl_status doc_report_unexpected(const doc_node *node, const char *what, const char *expected,
                                 lvl_diagnostics *problems);

/* Checks that `node` is a list of at most `most` items. */
lvl_status doc_read_list(const doc_node *node, const char *what, size_t most,
                         lvl_diagnostics *problems);

/* Any scalar, as typed. An empty bare one is an error. */
lvl_status doc_read_text(const doc_node *node, const char *what, span *text,
                         lvl_diagnostics *problems);

lvl_status doc_read_bool(const doc_node *node, const char *what, bool *value,
                         lvl_diagnostics *problems);
lvl_status doc_read_integer(const doc_node *node, const char *what, int64_t low, int64_t high,
                            int64_t *value, lvl_diagnostics *problems);
lvl_status doc_read_unsigned(const doc_node *node, const char *what, uint64_t *value,
                             lvl_diagnostics *problems);

/* A finite decimal number, bare or quoted, correctly rounded in any locale. */
lvl_status doc_read_real(const doc_node *node, const char *what, double *value,
                         lvl_diagnostics *problems);

/* One of the NULL-terminated `words`, in any letter case. */
lvl_status doc_read_choice(const doc_node *node, const char *what, const char *const *words,
                           size_t *index, lvl_diagnostics *problems);

typedef struct text_lines {
    const text_line *items;
    size_t count;
} text_lines;

/* A list of rows, or one string of lines, which `filter` applies to. An empty list item is an error
 * that explains how YAML takes an unquoted '#' for a comment. */
lvl_status doc_read_lines(const doc_node *node, const char *what, line_filter filter, arena *memory,
                          text_lines *lines, lvl_diagnostics *problems);

/* The same view of a whole file, so that one parser serves a family's key and its text format. */
lvl_status source_read_lines(const source *text, line_filter filter, arena *memory,
                             text_lines *lines);

#endif
