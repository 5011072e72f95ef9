#include "support/allocation.h"

#include "support/suite.h"

#include <stdatomic.h>

/* The linker's names for the two sides of a wrapped function. */
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *wrapped_malloc(size_t size) __asm__("__wrap_malloc");
void *wrapped_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *wrapped_realloc(void *block, size_t size) __asm__("__wrap_realloc");

/* The allocation that takes this from 1 to 0 fails. */
static atomic_long countdown;

static bool should_fail(void) {
    return atomic_load(&countdown) > 0 && atomic_fetch_sub(&countdown, 1) == 1;
}

void *wrapped_malloc(size_t size) {
    return should_fail() ? NULL : real_malloc(size);
}

void *wrapped_calloc(size_t count, size_t size) {
    return should_fail() ? NULL : real_calloc(count, size);
}

void *wrapped_realloc(void *block, size_t size) {
    return should_fail() ? NULL : real_realloc(block, size);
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
