/* One attempt at a level. A sketch takes small random changes, and keeps those that leave it not
 * much worse at its trials: first until its line wins, and then until no other seems to. */
#ifndef HEX_GENERATOR_WORKSHOP_H
#define HEX_GENERATOR_WORKSHOP_H

#include "families/hex/generator/rivals.h"
#include "families/hex/generator/trials.h"
#include "family.h"

typedef struct hex_workshop {
    hex_bench bench;
    candidate_request *request;
    hex_sketch sketch;
    hex_falls falls;
    hex_rivals known;  /* from the solver, in case a change brings one back */
    hex_rivals living; /* as of the last count */
} hex_workshop;

/* Changes `sketch` a little, and charges the budget for that and for the trials so far. */
lvl_status hex_workshop_change(hex_workshop *shop, hex_sketch *sketch, bool *is_usable);

/* How much worse a change may be and still be kept: 0, or with `percent` chance each, one more. */
unsigned hex_workshop_slack(hex_workshop *shop, unsigned percent);

/* By how many grades a sketch misses the band that is asked for. Its line wins. */
unsigned hex_workshop_miss(hex_workshop *shop, const hex_sketch *sketch);

#endif
