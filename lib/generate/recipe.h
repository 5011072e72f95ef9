/* What to make, as sections of like levels. A request from flags is one section with no name. */
#ifndef GENERATE_RECIPE_H
#define GENERATE_RECIPE_H

#include "generate/inclusion.h"
#include "generate/section.h"

#include <lvlkit/generate.h>

struct lvl_recipe {
    uint32_t format;
    const char *title;        /* or NULL */
    const doc_node *meta;     /* or NULL */
    const doc_node *pins;     /* or NULL */
    reject_list rejected;     /* for all sections */
    const lvl_legend *legend; /* its own or its sections', or NULL */
    bool states_legend;
    bool has_seed;
    uint64_t seed;
    section *sections;
    size_t section_count;
    inclusion *inclusions;
    size_t inclusion_count;

    source text; /* its name is NULL unless the recipe has a file of its own */
    arena memory;
};

/* From a tree that outlives the recipe, such as recipe_write makes. A section may lack a name. */
lvl_status recipe_from_tree(lvl_recipe **recipe, const doc_node *root, lvl_diagnostics *problems);

/* The recipe under `seed`, with its generators pinned and needing no other file. */
void recipe_write(const lvl_recipe *recipe, uint64_t seed, doc_writer *writer);

/* Gives the recipe's file and an excerpt to the diagnostics from index `first` on. */
void recipe_annotate(const lvl_recipe *recipe, lvl_diagnostics *problems, size_t first);

/* Whether `reject` lists the level's fingerprint, in that section or for the whole recipe. */
lvl_status recipe_rejects(const lvl_recipe *recipe, const section *part, const lvl_level *level,
                          bool *is_rejected);

#endif
