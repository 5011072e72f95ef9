#include "support/allocation.h"

#include "support/suite.h"

#include <stdatomic.h>
#include <stdlib.h>

/* The allocation that takes this from 1 to 0 fails. */
static atomic_long countdown;

static bool should_fail(void) {
    return atomic_load(&countdown) > 0 && atomic_fetch_sub(&countdown, 1) == 1;
}

void *fallible_malloc(size_t size) {
    return should_fail() ? NULL : malloc(size);
}

void *fallible_calloc(size_t count, size_t size) {
    return should_fail() ? NULL : calloc(count, size);
}

void *fallible_realloc(void *block, size_t size) {
    return should_fail() ? NULL : realloc(block, size);
}

void fail_each_allocation(lvl_status (*job)(void *context), void *context) {
    for (long victim = 1;; victim++) {
        atomic_store(&countdown, victim);
        const lvl_status status = job(context);
        if (atomic_exchange(&countdown, 0) > 0) {
            ck_assert_ok(status);
            ck_assert_msg(victim > 1, "the job allocates nothing");
            return;
        }
        ck_assert_msg(status == LVL_OK || status == LVL_ERROR_MEMORY,
                      "failing allocation %ld gave: %s", victim, lvl_status_message(status));
    }
}
