/* Verifying, solving, simulating and converting levels. */
#ifndef LVLKIT_VERIFY_H
#define LVLKIT_VERIFY_H

#include <lvlkit/pack.h>

typedef enum lvl_verdict {
    LVL_VERDICT_UNKNOWN, /* the budget, or memory, ran out first */
    LVL_VERDICT_UNIQUE,
    LVL_VERDICT_MULTIPLE,
    LVL_VERDICT_UNSOLVABLE,
    LVL_VERDICT_INVALID,
    LVL_VERDICT_NO_GOAL,
} lvl_verdict;

/* As in reports: "unique", "no-goal" and so on. NULL past the last verdict. */
LVL_API const char *lvl_verdict_name(lvl_verdict verdict);

/* Another engine's verdict on a valid level with a goal, or LVL_VERDICT_UNKNOWN if it cannot say.
 * Several threads may call it at once. */
typedef lvl_verdict lvl_second_opinion_fn(const lvl_level *level, uint64_t budget_units);

/* The ways to reason about a level. From the easiest, pipes have fit, dead-end, look-ahead,
 * long-look-ahead and guess, and caves and sand have only-slot, helps-most, aim and look-ahead. */
typedef enum lvl_technique {
    LVL_TECHNIQUE_ANY,
    LVL_TECHNIQUE_FIT,
    LVL_TECHNIQUE_DEAD_END,
    LVL_TECHNIQUE_LOOK_AHEAD,
    LVL_TECHNIQUE_LONG_LOOK_AHEAD,
    LVL_TECHNIQUE_GUESS,
    LVL_TECHNIQUE_ONLY_SLOT,
    LVL_TECHNIQUE_HELPS_MOST,
    LVL_TECHNIQUE_AIM,
} lvl_technique;

/* By lvl_technique: "any", "fit", "dead-end" and so on, and then NULL. */
LVL_API const char *const *lvl_technique_names(void);

typedef struct lvl_verify_options {
    uint64_t budget;        /* for each level; 0 is LVL_DEFAULT_BUDGET */
    lvl_expectation expect; /* for levels that do not say */
    bool strict;            /* a warning fails the level */
    lvl_second_opinion_fn *second_opinion;
    /* Verify only part `shard_index` (from 1) of `shard_count` of a pack. */
    uint32_t shard_index;
    uint32_t shard_count;
    bool lint; /* also warn of levels that are sound but careless */
    /* A level fails if it needs a harder technique than the first, or only easier ones than the
     * second. Each leaves alone a level whose family lacks it. */
    lvl_technique max_technique;
    lvl_technique min_technique;
} lvl_verify_options;

/* One level's verdict. A `unique` level can still fail: lvl_verify_level tells. */
LVL_API lvl_verdict lvl_verify(const lvl_level *level, const lvl_verify_options *options,
                               lvl_diagnostics *problems);

typedef enum lvl_report_kind {
    LVL_REPORT_NONE,
    LVL_REPORT_TEXT, /* for people; it may change between releases */
    LVL_REPORT_JSON, /* one line, as the tools print with --json */
} lvl_report_kind;

/* What became of one level. Valid during the callback. Later releases may add fields at the end. */
typedef struct lvl_result {
    const lvl_level *level;
    /* LVL_OK if the level passed or the work was done, LVL_ERROR_BUDGET if only the budget stood in
     * the way, else the kind of failure that the diagnostics describe. */
    lvl_status status;
    lvl_verdict verdict; /* LVL_VERDICT_UNKNOWN if the work needs no search */
    const lvl_diagnostics *diagnostics;
    const char *report;
    size_t report_size;
} lvl_result;

/* Called in the pack's order, by one thread at a time. Return false to cancel the run. */
typedef bool lvl_result_fn(const lvl_result *result, void *context);

/* How to work through a pack. A run succeeds even if levels fail: each result has its own status.
 */
typedef struct lvl_run_options {
    unsigned jobs; /* 0 for all cores */
    lvl_report_kind report;
    bool unicode; /* text reports may use box-drawing characters */
    bool colour;  /* and terminal colours */
    lvl_result_fn *on_result;
    lvl_progress_fn *on_progress;
    void *context;                /* for both */
    lvl_cancel_fn *should_cancel; /* it gets `context` too */
    /* Takes the text of lvl_convert_pack and lvl_generate_text in pieces, so that it is never in
     * memory whole. Their `out` is then empty. After a failure the pieces make no whole text. */
    lvl_text_fn *on_text;
} lvl_run_options;

/* One level's verdict, and as the status, what an lvl_result's would be: LVL_OK if it passed. Of
 * `run`, `should_cancel` applies, and `jobs`, where 0 is one thread. */
LVL_API lvl_status lvl_verify_level(lvl_verdict *verdict, const lvl_level *level,
                                    const lvl_verify_options *options, const lvl_run_options *run,
                                    lvl_diagnostics *problems);

/* Also warns of levels that duplicate an earlier one. */
LVL_API lvl_status lvl_verify_pack(const lvl_pack *pack, const lvl_verify_options *options,
                                   const lvl_run_options *run);

typedef struct lvl_solve_options {
    uint64_t budget;
    uint64_t limit; /* count and list up to this many solutions; 0 is 2 */
    bool count_only;
    bool grade;
    bool explain;
} lvl_solve_options;

LVL_API lvl_status lvl_solve_pack(const lvl_pack *pack, const lvl_solve_options *options,
                                  const lvl_run_options *run);

typedef struct lvl_simulate_options {
    uint64_t budget;
    const char *play; /* moves to make first, or "solution" for the stored ones */
    bool values;      /* report every cell's value, where cells have one */
    bool picture;     /* a text report also draws the end state */
} lvl_simulate_options;

LVL_API lvl_status lvl_simulate_pack(const lvl_pack *pack, const lvl_simulate_options *options,
                                     const lvl_run_options *run);

/* Like lvl_pack_write, but a level that cannot be written gets a failed result and is left out. If
 * all are left out, `out` is empty. */
LVL_API lvl_status lvl_convert_pack(lvl_text *out, const lvl_pack *pack, const char *format_name,
                                    const lvl_run_options *run, lvl_diagnostics *problems);

/* Asked to replace a file, whose folder may not exist yet. Return false to cancel the job. */
typedef bool lvl_write_fn(const char *path, const lvl_text *content, void *context);

/* A file a level, named after its id. No id leads out of `folder`, and no two share a file.
 * `write` gets the context of `run`. */
LVL_API lvl_status lvl_convert_files(const lvl_pack *pack, const char *folder, lvl_write_fn *write,
                                     const char *format_name, const lvl_run_options *run,
                                     lvl_diagnostics *problems);

#endif
