/* The fewest narrowings that leave only the intended solution. */
#ifndef REPAIR_NARROW_H
#define REPAIR_NARROW_H

#include "family/repair.h"

typedef struct narrowing {
    bool is_found;
    /* No fewer fixes would do; or if none were found, that none within the limit would. */
    bool is_proved;
    fix_list fixes;
    const char *const *reasons; /* for each fix; they complete "without it, ..." */
    const char *obstacle;       /* the reason of a rival that no allowed fix rules out, or NULL */
} narrowing;

/* Uses at most `most` fixes. Once it has some that serve, it spends at most `proof_units` on better
 * ones. The result is in the request's scratch memory. */
lvl_status narrow(const fix_rules *rules, const fix_request *request, size_t most,
                  uint64_t proof_units, narrowing *result);

#endif
