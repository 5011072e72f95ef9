/* Shards: packs that hold a part of one run, and under `shard` all that is needed to join them. */
#ifndef GENERATE_SHARD_H
#define GENERATE_SHARD_H

#include "generate/production.h"

/* Sets the `shard` key of a finished run's pack. */
lvl_status shard_describe(production *run);

/* Turns a pack that was read from all the shards of one run into that run's pack. */
lvl_status shards_join(lvl_pack *pack, const lvl_run_options *how, lvl_diagnostics *problems);

#endif
