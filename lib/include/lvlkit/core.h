/* What every part of the API shares: statuses, owned text, settings and progress.
 *
 * The library never prints, exits or keeps global state. An object may be read by many threads at
 * once, but changed by only one.
 *
 * Option structs are plain data. Zero is the default of every field, and NULL stands for all
 * defaults. */
#ifndef LVLKIT_CORE_H
#define LVLKIT_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define LVL_LINKAGE extern "C"
#else
#define LVL_LINKAGE
#endif

#ifdef __GNUC__
#define LVL_API LVL_LINKAGE __attribute__((visibility("default")))
#else
#define LVL_API LVL_LINKAGE
#endif

#define LVL_VERSION "0.2.0"

/* All defaults, in both C and C++: lvl_read_options options = LVL_OPTIONS_INIT(lvl_read_options);
 */
#ifdef __cplusplus
#define LVL_OPTIONS_INIT(type) (type())
#else
#define LVL_OPTIONS_INIT(type)                                                                     \
    { 0 }
#endif

/* Budgets count work, not time, so a verdict is the same on every machine. A unit is about ten
 * nanoseconds of a current core. */
#define LVL_DEFAULT_BUDGET UINT64_C(6000000000)

typedef enum lvl_status {
    LVL_OK,
    LVL_ERROR_INVALID,    /* the input is malformed, or cannot be put in the form asked for */
    LVL_ERROR_USAGE,      /* an option or argument makes no sense */
    LVL_ERROR_FILE,       /* a file cannot be opened, read or written */
    LVL_ERROR_MEMORY,     /* an allocation failed */
    LVL_ERROR_BUDGET,     /* the budget ran out */
    LVL_ERROR_INFEASIBLE, /* the levels asked for cannot be made */
    LVL_ERROR_CANCELLED,  /* a callback asked to stop */
    LVL_ERROR_INTERNAL,   /* one of the library's checks on itself failed */
} lvl_status;

/* Bytes that the caller owns and releases with lvl_text_free. A NUL follows the last one. */
typedef struct lvl_text {
    char *data;
    size_t size;
} lvl_text;

/* One of a family's options under its flag's name: {"size", "12x12"}, {"wrap", "true"}. */
typedef struct lvl_setting {
    const char *name;
    const char *value;
} lvl_setting;

/* Told how far a long job has come, by one thread at a time. Return false to cancel the job. */
typedef bool lvl_progress_fn(uint64_t done, uint64_t total, void *context);

/* Asked about once a millisecond while a search runs, from any thread that searches. Return true
 * to stop the job, which then ends with LVL_ERROR_CANCELLED. */
typedef bool lvl_cancel_fn(void *context);

/* Given the next piece of a long text, by one thread at a time. Return false to cancel the job. */
typedef bool lvl_text_fn(const char *data, size_t size, void *context);

/* The version of the library that is running. */
LVL_API const char *lvl_version(void);

LVL_API const char *lvl_status_message(lvl_status status);

/* LVL_OPTIONS_INIT for callers without C's macros. `size` is that of the struct. */
LVL_API void lvl_options_init(void *options, size_t size);

/* A copy of users' text, such as an id, that is safe on one line of a terminal: control characters
 * and bytes that are not UTF-8 are spelled out. */
LVL_API lvl_status lvl_text_printable(lvl_text *out, const char *text);

LVL_API void lvl_text_free(lvl_text *text);

#endif
