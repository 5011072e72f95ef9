/* Passing failures up. */
#ifndef BASE_STATUS_H
#define BASE_STATUS_H

#include <lvlkit/core.h>

/* Returns from the enclosing function unless `call` gives LVL_OK. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const lvl_status tried = (call);                                                           \
        if (tried != LVL_OK)                                                                       \
            return tried;                                                                          \
    } while (false)

/* For work whose failure the caller can do without, unless memory ran out or it was cancelled. */
static inline lvl_status only_memory_fails(lvl_status status) {
    return status == LVL_ERROR_MEMORY || status == LVL_ERROR_CANCELLED ? status : LVL_OK;
}

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define PRINTF_LIKE(format_index, first_argument)                                                  \
    __attribute__((format(printf, format_index, first_argument)))

#endif
