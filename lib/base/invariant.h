/* What the code holds true of itself. Test builds check it; others spend no time on it. Never use
 * it on input, which gets a diagnostic. */
#ifndef BASE_INVARIANT_H
#define BASE_INVARIANT_H

#ifdef LVL_CHECK_INVARIANTS
#include <assert.h>
#define INVARIANT(condition) assert(condition)
#else
/* Still compiled, so that it cannot go stale. */
#define INVARIANT(condition) ((void)(0 && (condition)))
#endif

#endif
