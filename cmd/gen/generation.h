/* What lvl-gen does with its flags. */
#ifndef GEN_GENERATION_H
#define GEN_GENERATION_H

#include "cli/cli.h"

#include <lvlkit/generate.h>

typedef struct generation {
    /* What a recipe's section would say. */
    const char *family;
    uint64_t count; /* 0 if not given */
    const char *difficulty;
    bool ramp;
    bool has_expect;
    unsigned expect;
    const char *id;
    uint64_t generator; /* 0 if not given */

    bool has_seed;
    uint64_t seed;
    const char *recipe_path;
    const char *check_path;
    cli_texts kept;
    cli_texts avoided;
    const char *format;
    const char *journal_path;
    bool reword;
    bool expand;
    bool quiet;

    /* Read from the paths above, or NULL. */
    lvl_pack *checked;
    lvl_pack *keep;
    lvl_pack *avoid;
    bool kept_differ; /* from what the recipe now gives them */
} generation;

/* False, after a message, if they do not go together. */
bool generation_flags_agree(cli *run, generation *asked);

/* Whether `path` is where -o writes, even if nothing is there yet. */
bool generation_is_output(const cli *run, const char *path);

/* The recipe that the command line names or spells out. NULL, after a message, if it is bad. */
lvl_recipe *generation_recipe(cli *run, const generation *asked);

void generate(cli *run, generation *asked);

/* --check. A huge pack is never in memory beside the run that makes it. */

/* Whether its file opens as the format `data` does. */
bool check_is_of_data(const generation *asked);

/* Before the run: frees the pack of --check, if its file can be read again. */
void check_release_pack(generation *asked);

/* After the run, whose text cli_take_text holds. */
void check_against_pack(cli *run, generation *asked);

#endif
