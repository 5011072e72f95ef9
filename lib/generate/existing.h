/* The levels that a run does not make: those that it keeps, includes or avoids. */
#ifndef GENERATE_EXISTING_H
#define GENERATE_EXISTING_H

#include "base/table.h"
#include "generate/recipe.h"

typedef struct kept_level {
    const char *id;
    bool is_in_recipe;
} kept_level;

/* Starts as {0}. */
typedef struct existing {
    lvl_pack copies; /* of the kept levels and then the included, each NULL once it is placed */
    kept_level *kept;
    size_t kept_count;
    table kept_ids;     /* of kept_level */
    table puzzles;      /* of all three kinds */
    uint64_t signature; /* of all three kinds together; 0 if there are none */
} existing;

/* Call existing_free whatever the result. */
lvl_status existing_gather(existing *old, const lvl_recipe *recipe,
                           const lvl_generate_options *options, const budget *each_step,
                           lvl_diagnostics *problems);
void existing_free(existing *old);

/* The index of the kept level with that id, or `kept_count`. */
size_t existing_find_kept(const existing *old, const char *id);

#endif
