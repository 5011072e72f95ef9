/* Reading the logs that the page of lvl-web keeps of a tester's play. */
#ifndef CURATE_PLAY_LOG_H
#define CURATE_PLAY_LOG_H

#include "doc/node.h"

typedef enum play_outcome {
    PLAY_WON,
    PLAY_GAVE_UP,
    PLAY_UNFINISHED,
} play_outcome;

typedef enum play_figure {
    PLAY_SECONDS,
    PLAY_MOVES,
    PLAY_UNDOS,
    PLAY_HINTS,
    PLAY_FIGURES,
} play_figure;

/* One tester's go at one level. */
typedef struct play {
    const char *id;
    const char *fingerprint;
    position at;
    play_outcome outcome;
    double figures[PLAY_FIGURES];
} play;

/* By play_figure: their keys in a log. */
extern const char *const play_figure_names[PLAY_FIGURES];

/* The plays live in `memory`. A damaged log is LVL_ERROR_INVALID. */
lvl_status play_log_read(const source *text, arena *memory, const play **plays, size_t *count,
                         lvl_diagnostics *problems);

#endif
