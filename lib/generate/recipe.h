/* What to make, as sections of like levels. A request from flags is one section with no name. */
#ifndef GENERATE_RECIPE_H
#define GENERATE_RECIPE_H

#include "generate/band.h"
#include "generate/inclusion.h"
#include "generate/sizes.h"

#include <lvlkit/generate.h>

enum {
    RECIPE_MOST_LEVELS = 10000000,
};

typedef struct section {
    labels names;
    const family *family;
    uint32_t version;        /* of the generator */
    bool version_is_open;    /* nothing chose it, so a journal may */
    option_value *values;    /* by the generator's table */
    const doc_node *options; /* the given ones among them, as a map */
    size_steps sizes;
    uint32_t count;
    band grades;
    bool ramp;
    lvl_expectation expect;
    position at;
} section;

struct lvl_recipe {
    uint32_t format;
    const char *title;    /* or NULL */
    const doc_node *meta; /* or NULL */
    const doc_node *pins; /* or NULL */
    bool has_seed;
    uint64_t seed;
    section *sections;
    size_t section_count;
    inclusion *inclusions;
    size_t inclusion_count;

    source text; /* its name is NULL unless the recipe has a file of its own */
    arena memory;
};

static inline uint32_t section_step(const section *part, uint32_t number) {
    return sizes_step(&part->sizes, number, part->count);
}

/* The keys of a recipe, and those that every section may have. NULL-terminated. */
extern const char *const recipe_keys[];
extern const char *const section_keys[];

lvl_status recipe_new(lvl_recipe **recipe);

/* Returns `status`, and unless that is LVL_OK frees the recipe and sets it to NULL. */
lvl_status recipe_hand_over(lvl_recipe **recipe, lvl_status status);

/* From a tree that outlives the recipe, such as recipe_write makes. A section may lack a name. */
lvl_status recipe_from_tree(lvl_recipe **recipe, const doc_node *root, lvl_diagnostics *problems);

/* The recipe under `seed`, with its generators pinned and needing no other file. */
void recipe_write(const lvl_recipe *recipe, uint64_t seed, doc_writer *writer);
void section_write(const section *part, doc_writer *writer);

/* Gives the recipe's file and an excerpt to the diagnostics from index `first` on. */
void recipe_annotate(const lvl_recipe *recipe, lvl_diagnostics *problems, size_t first);

/* Sets the family, and its options to their defaults. */
lvl_status section_start(section *part, const family *owner, arena *memory);

/* Sets the family and reads its options from among the keys of `map`, which may also have
 * `other_keys`. */
lvl_status section_read_options(section *part, const family *owner, const doc_node *map,
                                const char *const *other_keys, const char *path, arena *memory,
                                lvl_diagnostics *problems);

/* Reads `difficulty` and `expect` from among the keys of `map`. */
lvl_status section_read_demands(section *part, const doc_node *map, lvl_diagnostics *problems);

/* Works out what follows from the fields that were given, and refuses options that its generator's
 * version lacks. */
lvl_status section_finish(section *part, arena *memory, lvl_diagnostics *problems);

/* Refuses a version that this lvlkit does not have. */
lvl_status generator_check_version(const family *owner, uint32_t version, position at,
                                   lvl_diagnostics *problems);
lvl_status generator_read_version(const family *owner, const doc_node *node, uint32_t *version,
                                  lvl_diagnostics *problems);

#endif
