/* One run of a recipe. It has an entry for each level to make, and fills the entries on many
 * threads.
 *
 * A level is its first acceptable candidate that duplicates no earlier level. Threads draw first
 * acceptable candidates in any order; they are then settled in order, and the rare duplicate is
 * drawn again. So the result is that of one thread.
 *
 * An entry may start with a level that a shard or an interrupted run made, which then stands for
 * its first candidate. That is sound although the shard saw fewer levels: each candidate that it
 * passed over duplicates a level of its own, and each of those is in the whole run or duplicates an
 * earlier one that is, so the whole run passes over the same candidates. */
#ifndef GENERATE_PRODUCTION_H
#define GENERATE_PRODUCTION_H

#include "generate/candidates.h"
#include "generate/existing.h"
#include "pack/shelf.h"

typedef struct entry {
    lvl_level *level; /* owned, or NULL */
    const char *text; /* of a level that is shelved, or NULL */
    uint32_t section_index;
    uint32_t number;
    uint32_t drawn_number; /* its level's, which a ramp may have moved here */
    uint32_t attempt;
    uint8_t difficulty; /* by which a ramp sorts it: its final level's, or a rejected one's */
    bool is_given;      /* the level was made before this run */
} entry;

typedef struct production production;

/* Told that the entries up to `index` are final, when this run made the level in that one. */
typedef lvl_status entry_settled_fn(production *run, size_t index, void *context);

struct production {
    const lvl_recipe *recipe;
    lvl_generate_options options;
    lvl_run_options how;
    lvl_pack *pack; /* it gets the levels, and holds what they share */
    lvl_diagnostics *problems;

    canceller cancel;
    uint64_t seed;
    bool for_own_format; /* a pack or data: other programs' formats have no room for a grade */
    bool is_limited;     /* its text must not be too large to read */
    batch *batches;      /* by section */
    existing old;
    entry *entries;
    size_t entry_count;
    tally rejections;
    tally concessions;

    uint64_t most_resident; /* bytes of finished levels, beyond which they are shelved */
    uint64_t resident_bytes;
    shelf for_pack;
    uint32_t *entry_of; /* by shelved level of the pack */
    arena memory;
};

/* Call production_free whatever the result. */
lvl_status production_start(production *run, lvl_pack *pack, const lvl_recipe *recipe,
                            const lvl_generate_options *options, const lvl_run_options *how,
                            lvl_diagnostics *problems);
void production_free(production *run);

/* Before any entry is filled. */
void production_set_seed(production *run, uint64_t seed);

/* Refuses options that cannot be met, and ids that would clash. */
lvl_status production_plan(production *run);

/* Starts an empty entry with a level that was read, and takes the level over. */
void production_give(production *run, size_t index, lvl_level *level, uint32_t attempt);

/* `on_settled` may be NULL. */
lvl_status production_fill(production *run, entry_settled_fn *on_settled, void *context);

/* The index of the kept level that has the id of that level of a section, or `old.kept_count`. */
lvl_status production_find_kept(const production *run, size_t section_index, uint32_t number,
                                size_t *index);

/* Whether both entries are sorted together, if their section is a ramp. */
bool production_is_one_step(const production *run, const entry *a, const entry *b);

/* For qsort: the order of entries in a ramp. */
int entry_compare(const void *first, const void *second);

/* Warns of kept levels that the recipe now gives another board or other words, or with the option
 * `reword` takes the words. The run is planned. */
lvl_status production_review_kept(production *run);

/* Gives the level in an entry the id of that entry, or its id and origin. */
lvl_status production_give_id(const production *run, const entry *place);
lvl_status production_label(const production *run, const entry *place);

/* Sorts the ramps, and moves the levels into the pack, among those that are kept or included. */
lvl_status production_finish(production *run);

void production_note(const production *run, const char *format, ...) PRINTF_LIKE(2, 3);

/* lvl_generate_text, which shelves its levels once they take `most_resident` bytes. */
lvl_status generate_text(lvl_text *out, const lvl_recipe *recipe,
                         const lvl_generate_options *options, const lvl_run_options *run,
                         uint64_t most_resident, lvl_diagnostics *problems);

/* A long run keeps its finished levels as short texts. See pack/shelf.h. */

/* For a level that is final. It goes on the shelf once the run's others fill `most_resident`. */
lvl_status entry_shelve_if_crowded(production *run, entry *place);

/* Lends the level of a filled entry, with its id and origin. Its context is the run. */
level_lender entry_lend;

/* Adds an entry's shelved level to the run's pack, which then needs the run. */
lvl_status entry_append_shelved(production *run, const entry *place);

#endif
