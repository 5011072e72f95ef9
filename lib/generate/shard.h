/* Shards: packs that hold a part of one run, and under `shard` all that is needed to join them. */
#ifndef GENERATE_SHARD_H
#define GENERATE_SHARD_H

#include "generate/production.h"

/* Sets the `shard` key of a finished run's pack. */
lvl_status shard_describe(production *run);

/* One input of a merge. Its levels are a stretch of the pack's. */
typedef struct shard {
    const pack_file *file;
    uint32_t index;
    uint32_t count;
    uint64_t budget_units;
    const doc_node *recipe;
    lvl_level **levels;
    size_t level_count;
} shard;

/* Fills one of `parts` for each of the pack's files, in the order of their indexes. Anything but
 * all the shards of one run, as they were made, is LVL_ERROR_INVALID. */
lvl_status shards_read(lvl_pack *pack, shard *parts, lvl_diagnostics *problems);

/* Turns a pack that was read from all the shards of one run into that run's pack. */
lvl_status shards_join(lvl_pack *pack, const lvl_run_options *how, lvl_diagnostics *problems);

#endif
