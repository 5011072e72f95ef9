/* What a pack's statistics share with its curve and with the report on testers' play. */
#ifndef CURATE_STATS_H
#define CURATE_STATS_H

#include "curate/sort.h"

/* curve.c: efforts in the pack's order */

/* It reorders the values, of which there is at least one. */
double median(double *values, size_t count);

/* The medians of the three nearest values above 0 before `index`, and of the three after it. Where
 * one side has none, it takes the other's. False if neither has any. */
bool find_surroundings(const double *values, size_t count, size_t index, double *lower,
                       double *higher);

/* In these two, `levels` are valid, and in the pack's order. */

/* A row for each world, and then the levels whose effort stands out from their neighbours'. */
lvl_status curve_describe(const sort_item *levels, size_t count, buffer *out);

/* As SVG. `title` may be NULL. */
lvl_status curve_draw(const sort_item *levels, size_t count, const char *title, buffer *out);

/* Printable, and padded with spaces to that many columns. */
void append_cell(buffer *out, const char *text, size_t width);

/* The width of a column that holds `text` too, within a limit. */
size_t widen_column(size_t width, const char *text);

/* playtest.c: what testers' play says */

typedef enum play_figure {
    PLAY_SECONDS,
    PLAY_MOVES,
    PLAY_UNDOS,
    PLAY_HINTS,
    PLAY_FIGURES,
} play_figure;

typedef enum surprise {
    SURPRISE_NONE,
    SURPRISE_HARDER,
    SURPRISE_EASIER,
} surprise;

/* The plays of one level: one for each tester. */
typedef struct level_record {
    size_t index; /* in the pack */
    const lvl_level *level;
    grading graded; /* for the caller to fill in */
    size_t plays;
    size_t wins;
    size_t gave_up;
    double medians[PLAY_FIGURES]; /* of the plays that ended, or of all if none did */
    surprise finding;
} level_record;

/* Starts as {0}. */
typedef struct playtest {
    level_record *records; /* of the levels that were played, in the pack's order */
    size_t count;
    size_t log_count;
    size_t tester_count;
    arena memory;
} playtest;

/* A play of a level that has changed or gone is left out, with a warning. */
lvl_status playtest_read(playtest *test, const lvl_pack *pack, const char *const *paths,
                         size_t count, lvl_diagnostics *problems);

/* NULL if nobody played that level. */
level_record *playtest_find(const playtest *test, size_t index);

void playtest_put_record(const level_record *record, doc_writer *writer);
lvl_status playtest_describe(const playtest *test, buffer *out);

#endif
