/* What lvl-gen does with its flags. */
#ifndef GEN_GENERATION_H
#define GEN_GENERATION_H

#include "cli/cli.h"

#include <lvlkit/generate.h>

typedef struct generation {
    /* What a recipe's section would say. */
    uint64_t count; /* 0 if not given */
    const char *difficulty;
    bool ramp;
    bool has_expect;
    unsigned expect;
    const char *id;

    bool has_seed;
    uint64_t seed;
    const char *recipe_path;
    const char *check_path;
    const char *format;
    const char *journal_path;
    bool expand;
    bool quiet;
} generation;

/* The recipe that the command line names or spells out. NULL, after a message, if the flags do not
 * go together or the recipe is bad. */
lvl_recipe *generation_recipe(cli *run, const generation *asked);

void generate(cli *run, const generation *asked);

#endif
