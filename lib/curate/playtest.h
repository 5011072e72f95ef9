/* What testers' play says about the levels of a pack. */
#ifndef CURATE_PLAYTEST_H
#define CURATE_PLAYTEST_H

#include "pack/level.h"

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

/* All the plays of one level. */
typedef struct level_record {
    size_t index; /* in the pack */
    const char *id;
    unsigned grade; /* for the caller to fill in */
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
    arena memory;
} playtest;

/* A play of a level that has changed or gone is left out, with a warning. */
lvl_status playtest_read(playtest *test, const lvl_pack *pack, const char *const *paths,
                         size_t count, lvl_diagnostics *problems);

/* NULL if nobody played that level. */
level_record *playtest_find(const playtest *test, size_t index);

void playtest_put_record(const level_record *record, doc_writer *writer);
void playtest_describe(const playtest *test, buffer *out);

#endif
