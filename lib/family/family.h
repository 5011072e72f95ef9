/* The core that every family fills in: reading, writing, judging, solving and duplicates. With it
 * a family's levels can be verified, solved, converted and merged. Each further part is optional,
 * and has a header in this folder.
 *
 * A `puzzle` is the family's own struct. It lives in an arena, points at nothing outside that arena
 * but static data, and never changes once made, so threads can share it. Every hook may also fail
 * with LVL_ERROR_MEMORY, and those that take a budget with LVL_ERROR_BUDGET; neither needs a
 * diagnostic. Hooks marked optional may be NULL. */
#ifndef FAMILY_FAMILY_H
#define FAMILY_FAMILY_H

#include "base/budget.h"
#include "doc/option.h"
#include "doc/read.h"

#include <lvlkit/verify.h>

/* An answer in the family's own encoding. It may be empty: no plank at all can win. */
typedef struct solution {
    const uint8_t *bytes;
    size_t size;
} solution;

/* What a reader is given for one level, and what it fills in. */
typedef struct level_draft {
    arena *memory;
    lvl_diagnostics *problems;
    const option_value *overrides; /* by the family's read_options; only `given` ones apply */

    const void *puzzle;     /* left NULL, after an error, for an invalid level */
    const solution *answer; /* if the format stores one */
    const char *title;      /* if the format stores one */
    const char *id;         /* if the format stores one */
    const doc_node *meta;   /* if the format stores any */
    /* For the editor: all of an invalid level that is well formed, and only breaks a rule. */
    const void *flawed_puzzle;
} level_draft;

typedef struct search_request {
    uint64_t wanted; /* stop at this many solutions; at least 1 */
    size_t listed;   /* hand back up to this many of them */
    budget *work;
    unsigned jobs; /* threads that the search may use; nothing that it reports depends on them */
    arena *memory; /* for the solutions */
} search_request;

/* Starts zeroed. A search that returns LVL_OK with `count` below `wanted` has run to its end. After
 * LVL_ERROR_BUDGET it holds what was found until then. */
typedef struct search_result {
    uint64_t count;
    const solution *solutions; /* different from each other, in an order that never varies */
    size_t solution_count;
} search_result;

/* What is known of a level once it has been searched. */
typedef struct lint_request {
    lvl_verdict verdict;
    /* If not, only `verdict`, `at` and `work` are set, and the level may have no goal. */
    bool is_asked_for;
    lvl_expectation expect;
    const search_result *found; /* up to two solutions */
    const solution *answer;     /* the stored one if it wins, else the solver's first, or NULL */
    const doc_node *node;       /* the level's map in a pack file, or NULL */
    position at;
    budget *work;
    unsigned jobs;
} lint_request;

/* Where the level's `key` stands, or else the level. */
static inline position lint_place(const lint_request *request, const char *key) {
    const doc_node *value = request->node ? doc_find(request->node, key) : NULL;
    return value ? value->at : request->at;
}

typedef struct level_format level_format;
typedef struct generator generator;
typedef struct grade_rules grade_rules;
typedef struct fix_rules fix_rules;
typedef struct view_rules view_rules;
typedef struct game_rules game_rules;

typedef struct family {
    const char *name;

    /* Its own keys of a level, NULL-terminated. The caller has refused all others. */
    const char *const *keys;
    option_table read_options;          /* optional */
    const level_format *const *formats; /* NULL-terminated; optional */

    /* `level` is the whole map, so that `solution` without `goal` can be refused. */
    lvl_status (*read)(const doc_node *level, level_draft *draft);
    /* Its keys, into an open map. */
    void (*write)(const void *puzzle, doc_writer *writer);

    /* Refuses only what is not of the family's form. One that does not win is for `judge`. */
    lvl_status (*read_solution)(const void *puzzle, const doc_node *node, arena *memory,
                                solution *answer, lvl_diagnostics *problems);
    void (*write_solution)(const void *puzzle, solution answer, doc_writer *writer);

    /* Optional: by default every level has one. */
    bool (*has_goal)(const void *puzzle);
    /* The rules, which share no search code with the solver: whether `answer` wins, or with NULL,
     * whether the level is solved as it stands. If not, and `fault` is not NULL, it gets the move
     * or cell where things go wrong. */
    lvl_status (*judge)(const void *puzzle, const solution *answer, budget *work, bool *wins,
                        buffer *fault);
    /* Warnings that say where, and what would mend it. Unasked, they are for what can hardly be
     * meant; when asked for, for what is careless in a sound level, and why another is not sound.
     * Optional. */
    lvl_status (*lint)(const void *puzzle, const lint_request *request, lvl_diagnostics *problems);

    lvl_status (*solve)(const void *puzzle, const search_request *request, search_result *result);
    /* Completes "two solutions differ ...", as in "at cells (3, 4) and (4, 4)". */
    void (*describe_difference)(const void *puzzle, solution a, solution b, buffer *words);
    /* Where several of a player's inputs make the same move: how many make each move of `answer`,
     * as the key `inputs` of an open map. Optional. */
    lvl_status (*put_input_counts)(const void *puzzle, solution answer, budget *work,
                                   doc_writer *facts);

    /* Duplicates have equal signatures, and other levels nearly never do. */
    lvl_status (*signature)(const void *puzzle, uint64_t *signature);
    lvl_status (*is_duplicate)(const void *a, const void *b, bool *same);
    /* For sorting and statistics: a board's sides, and the like. Optional. */
    void (*measure)(const void *puzzle, uint32_t *width, uint32_t *height);

    /* The optional parts. */
    const generator *generator;
    const grade_rules *grade;
    const fix_rules *repair;
    const view_rules *view;
    const game_rules *game;
} family;

/* `part` completes "the family has no ...", as "pictures" does. */
#define report_missing_part(owner, part, at, problems)                                             \
    report_failure(LVL_ERROR_USAGE, problems, at, "missing-part", "the family '%s' has no %s",     \
                   (owner)->name, part)

#endif
