/* The optional part of a family that shows levels: as pictures, and as they run. */
#ifndef FAMILY_VIEW_H
#define FAMILY_VIEW_H

#include "family/family.h"
#include "scene/scene.h"

typedef enum view_kind {
    VIEW_START,
    VIEW_SOLUTION,
    VIEW_DIFFERENCE, /* two solutions, with the cells that differ marked */
    VIEW_ANIMATION,  /* of shapes only */
    VIEW_RULES,
} view_kind;

typedef struct view_request {
    view_kind kind;
    const solution *answer; /* NULL at the start, and for a level with no goal */
    const solution *rival;  /* for VIEW_DIFFERENCE */
    bool crop_to_difference;
    const void *other; /* for VIEW_START: mark what differs from this puzzle, unless it is NULL */
    budget *work;
} view_request;

typedef struct simulation_request {
    const solution *moves; /* NULL to run the level as it stands */
    bool with_values;      /* --values */
    budget *work;
    unsigned jobs;
} simulation_request;

struct view_rules {
    /* A view or medium that the family lacks is LVL_ERROR_USAGE, with a diagnostic. */
    lvl_status (*draw)(const void *puzzle, const view_request *request, picture *drawing,
                       lvl_diagnostics *problems);

    /* These two are for lvl-sim, and optional together. */
    /* The text of --play. What does not exist, or is too much, is LVL_ERROR_USAGE. */
    lvl_status (*read_moves)(const void *puzzle, span text, arena *memory, solution *moves,
                             lvl_diagnostics *problems);
    /* Writes the end state as keys into an open map, and as glyphs if `drawing` is not NULL. A run
     * that cannot go on is LVL_ERROR_INVALID, with a diagnostic. */
    lvl_status (*simulate)(const void *puzzle, const simulation_request *request, doc_writer *facts,
                           picture *drawing, lvl_diagnostics *problems);
};

#endif
