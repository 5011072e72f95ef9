/* Making levels. The same recipe and seed give the same pack on any machine and thread count. */
#ifndef LVLKIT_GENERATE_H
#define LVLKIT_GENERATE_H

#include <lvlkit/verify.h>

/* What to make: one request, or the sections of a recipe file. */
typedef struct lvl_recipe lvl_recipe;

typedef struct lvl_request {
    const char *family;
    const lvl_setting *settings; /* see LVL_OPTIONS_FOR_GENERATING */
    size_t setting_count;
    uint64_t count;         /* 0 is 1 */
    const char *difficulty; /* a band of grades, such as "40-60" */
    bool ramp;              /* the levels climb through the band */
    lvl_expectation expect;
    const char *id;     /* {n} stands for a level's number; NULL is "FAMILY-SEED-{n}" */
    uint32_t generator; /* its version; 0 is the newest, or that of the run's journal */
} lvl_request;

LVL_API lvl_status lvl_recipe_new(lvl_recipe **recipe, const lvl_request *request,
                                  lvl_diagnostics *problems);
LVL_API lvl_status lvl_recipe_read_file(lvl_recipe **recipe, const char *path,
                                        lvl_diagnostics *problems);
/* The same from bytes that go by `name`, to which any files that they name are relative. */
LVL_API lvl_status lvl_recipe_read_bytes(lvl_recipe **recipe, const char *name, const char *bytes,
                                         size_t size, lvl_diagnostics *problems);
LVL_API void lvl_recipe_free(lvl_recipe *recipe);

/* Whether the recipe names its own seed. */
LVL_API bool lvl_recipe_has_seed(const lvl_recipe *recipe);

/* The legend that its levels are made for, which lasts as long as the recipe; or NULL. */
LVL_API const lvl_legend *lvl_recipe_legend(const lvl_recipe *recipe);

/* A recipe from a file as YAML that needs no other file, with its generators pinned. `seed` is NULL
 * to keep the recipe's own. */
LVL_API lvl_status lvl_recipe_write(lvl_text *out, const lvl_recipe *recipe, const uint64_t *seed);

/* A sentence for people about how a job is going, by one thread at a time. */
typedef void lvl_note_fn(const char *note, void *context);

typedef struct lvl_generate_options {
    uint64_t seed;       /* for a recipe that has none */
    bool overrides_seed; /* and also in place of the recipe's, or an interrupted run's */
    uint64_t budget; /* for making, proving and grading each candidate; 0 is LVL_DEFAULT_BUDGET */
    /* Make only part `shard_index` (from 1) of `shard_count`, for LVL_EDIT_MERGE to join. */
    uint32_t shard_index;
    uint32_t shard_count;
    /* The format that the pack will be written in (NULL: "yaml"). One that cannot hold the levels
     * is refused early, and what it cannot hold of grades and origins is not worked out. */
    const char *format;
    /* A file in which a long run keeps its finished levels, and from which a later run goes on.
     * The caller removes it once the pack is safe. */
    const char *journal;
    lvl_note_fn *on_note;  /* it gets the run's context */
    bool summarise;        /* the last notes say how many candidates were rejected, and why */
    const lvl_pack *keep;  /* each of its levels stays under its id, and only the others are made */
    const lvl_pack *avoid; /* no level that is made duplicates one of these */
    bool reword; /* kept levels take the title, world, intro and meta that the recipe gives */
    bool file_for_each_level; /* so that a format that holds one level will do */
} lvl_generate_options;

/* A new pack, whole or not at all. Levels that cannot be made are LVL_ERROR_INFEASIBLE, with the
 * reason. The results come once every level is made. */
LVL_API lvl_status lvl_generate(lvl_pack **pack, const lvl_recipe *recipe,
                                const lvl_generate_options *options, const lvl_run_options *run,
                                lvl_diagnostics *problems);

/* The same pack as text in the options' format, for which the run's threads share the writing. */
LVL_API lvl_status lvl_generate_text(lvl_text *out, const lvl_recipe *recipe,
                                     const lvl_generate_options *options,
                                     const lvl_run_options *run, lvl_diagnostics *problems);

#endif
