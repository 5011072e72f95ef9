/* Errors and warnings, each with its place and a stable code. A function that takes a list named
 * `problems` appends to it, and accepts NULL. */
#ifndef LVLKIT_DIAGNOSTICS_H
#define LVLKIT_DIAGNOSTICS_H

#include <lvlkit/core.h>

typedef enum lvl_severity {
    LVL_SEVERITY_ERROR,
    LVL_SEVERITY_WARNING,
} lvl_severity;

/* Owned by its list. Later releases may add fields at the end. */
typedef struct lvl_diagnostic {
    lvl_severity severity;
    const char *code;    /* stable, such as "bad-solution" */
    const char *message; /* UTF-8; it may quote the input, control characters included */
    const char *file;    /* NULL where there is none */
    uint32_t line;       /* from 1; 0 where there is none */
    uint32_t column;     /* in characters, from 1; 0 where there is none */
    const char *excerpt; /* the line, or the part of a long one around the column; or NULL */
    uint32_t excerpt_column;
} lvl_diagnostic;

typedef struct lvl_diagnostics lvl_diagnostics;

/* NULL if memory ran out. */
LVL_API lvl_diagnostics *lvl_diagnostics_new(void);
LVL_API void lvl_diagnostics_free(lvl_diagnostics *problems);
LVL_API void lvl_diagnostics_clear(lvl_diagnostics *problems);

LVL_API size_t lvl_diagnostics_size(const lvl_diagnostics *problems);

/* Valid until the list next changes. NULL past the end. */
LVL_API const lvl_diagnostic *lvl_diagnostics_get(const lvl_diagnostics *problems, size_t index);

/* Each as "file:line:column: error: message [code]", then its line with a caret. Control
 * characters are spelled out, so the text is safe on a terminal. */
LVL_API lvl_status lvl_diagnostics_write(lvl_text *out, const lvl_diagnostics *problems,
                                         bool colour);

#endif
