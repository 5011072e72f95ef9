/* lvl-gen --check. A huge pack is never in memory beside the run that makes it. */
#ifndef GEN_CHECK_H
#define GEN_CHECK_H

#include "gen/generation.h"

/* Before the run: frees the pack of --check, if its file can be read again. */
void check_release_pack(generation *asked);

/* After the run, whose text cli_take_text holds. */
void check_against_pack(cli *run, generation *asked);

#endif
