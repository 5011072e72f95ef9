/* PCRE2 regular expressions over UTF-8. Compiling costs microseconds: do it once a file, not once
 * a line. A pattern holds its last match, so it serves one thread. */
#ifndef BASE_PATTERN_H
#define BASE_PATTERN_H

#include "base/diagnostics.h"

typedef struct pattern pattern;

/* A malformed expression is LVL_ERROR_USAGE, with a diagnostic. */
lvl_status pattern_compile(pattern **compiled, const char *expression, lvl_diagnostics *problems);
void pattern_free(pattern *compiled);

/* Looks for a match anywhere in `text`. Fails only if memory ran out: a text that takes PCRE2
 * past its limits does not match. */
lvl_status pattern_match(pattern *compiled, span text, bool *found);

/* The same for a user's pattern, where passing those limits is LVL_ERROR_USAGE. */
lvl_status pattern_search(pattern *compiled, span text, bool *found, lvl_diagnostics *problems);

/* A group of the last match, 0 for the whole. Its `data` is NULL if the group took no part. */
span pattern_group(const pattern *compiled, unsigned group);

#endif
