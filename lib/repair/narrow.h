/* The fewest narrowings that leave only the intended solution. */
#ifndef REPAIR_NARROW_H
#define REPAIR_NARROW_H

#include "family/repair.h"

typedef struct narrowing {
    bool is_found;
    /* No fewer edits would do; or if none were found, that none within the limit would. */
    bool is_proved;
    edit_list edits;
    const char *const *reasons; /* for each edit; they complete "without it, ..." */
    const char *obstacle;       /* the reason of a rival that no allowed edit rules out, or NULL */
} narrowing;

/* Uses at most `most` edits. Once it has some that serve, it spends at most `proof_units` on better
 * ones. The result is in the request's scratch memory. */
lvl_status narrow(const edit_rules *rules, const edit_request *request, size_t most,
                  uint64_t proof_units, narrowing *result);

#endif
