/* What became of one id between two packs. */
#ifndef CURATE_DIFFERENCE_H
#define CURATE_DIFFERENCE_H

#include "curate/changes.h"

#include <lvlkit/verify.h>

typedef enum fate {
    FATE_CHANGED,
    FATE_ADDED,
    FATE_REMOVED,
    FATE_SAME,
    FATE_COUNT,
} fate;

/* A level on one side. */
typedef struct standing {
    const lvl_level *level; /* NULL if that side has none */
    bool is_decided;
    lvl_verdict verdict;
    unsigned grade; /* as worked out now, or else as stored; 0 for none */
} standing;

typedef struct difference {
    fate kind;
    bool plays_differently; /* of a changed level */
    level_changes changes;
    standing before;
    standing after;
} difference;

#endif
