/* A run from start to end. */
#ifndef GENERATE_GENERATE_H
#define GENERATE_GENERATE_H

#include <lvlkit/generate.h>

/* lvl_generate_text, which shelves its levels once they take `most_resident` bytes. */
lvl_status generate_text(lvl_text *out, const lvl_recipe *recipe,
                         const lvl_generate_options *options, const lvl_run_options *run,
                         uint64_t most_resident, lvl_diagnostics *problems);

#endif
