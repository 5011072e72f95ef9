/* Repairing one level. */
#ifndef REPAIR_REPAIR_H
#define REPAIR_REPAIR_H

#include "family/repair.h"
#include "pack/level.h"

/* Among the kinds of fix that are allowed, this word lets a designer's solution give way. */
#define REPAIR_SOLUTION_WORD "solution"

/* All zero stands for the defaults. */
typedef struct repair_settings {
    const char *allow; /* kinds of fix with commas between, or NULL */
    const protected_area *areas;
    size_t area_count;
    bool has_most_fixes;
    size_t most_fixes;
    uint64_t seed;
    const lvl_legend *legend; /* in place of that of the level's file */
} repair_settings;

typedef struct told_fix {
    level_fix made;
    const void *puzzle; /* that it was made to */
    const char *words;  /* what it did, and why */
} told_fix;

typedef struct repair_result {
    lvl_verdict verdict;    /* afterward */
    const void *puzzle;     /* the level's own, if that needs nothing or cannot be repaired */
    const solution *answer; /* to store from now on; NULL if the level stays as it is */
    const told_fix *fixes;
    size_t fix_count;
    bool is_scrambled;
    bool is_minimal;
} repair_result;

/* `fixes` and `minimal`, into an open map. */
void repair_put_fixes(const family *owner, const repair_result *result, doc_writer *writer);

/* The index of the family's kind of fix with this name, or -1. */
int repair_kind_named(const family *owner, span name);

/* For a valid level. The result is in `memory`, and shares what it can with the level's puzzle.
 * Where there is no repair it is LVL_ERROR_INVALID, or for an unknown verdict LVL_ERROR_BUDGET,
 * with a diagnostic. */
lvl_status repair_level(const lvl_level *level, const repair_settings *settings, budget *work,
                        arena *memory, repair_result *result, lvl_diagnostics *problems);

#endif
