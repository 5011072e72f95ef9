/* Failing allocations on purpose. Test programs are linked so that the library's malloc, calloc and
 * realloc come here. */
#ifndef SUPPORT_ALLOCATION_H
#define SUPPORT_ALLOCATION_H

#include <lvlkit/core.h>

void *fallible_malloc(size_t size);
void *fallible_calloc(size_t count, size_t size);
void *fallible_realloc(void *block, size_t size);

/* Runs `job` once for each allocation that it makes, failing that one. Each run must either give
 * LVL_ERROR_MEMORY or succeed; the job itself asserts that a success is right. */
void fail_each_allocation(lvl_status (*job)(void *context), void *context);

#endif
