#include "base/status.h"

#include <string.h>

const char *lvl_version(void) {
    return LVL_VERSION;
}

void lvl_options_init(void *options, size_t size) {
    memset(options, 0, size);
}

const char *lvl_status_message(lvl_status status) {
    switch (status) {
    case LVL_OK:
        return "done";
    case LVL_ERROR_INVALID:
        return "the input is invalid";
    case LVL_ERROR_USAGE:
        return "wrong usage";
    case LVL_ERROR_FILE:
        return "a file cannot be read or written";
    case LVL_ERROR_MEMORY:
        return "out of memory";
    case LVL_ERROR_BUDGET:
        return "the budget ran out";
    case LVL_ERROR_INFEASIBLE:
        return "the levels asked for cannot be made";
    case LVL_ERROR_CANCELLED:
        return "cancelled";
    case LVL_ERROR_INTERNAL:
        return "an internal check failed";
    }
    return "unknown status";
}
