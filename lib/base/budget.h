/* Work, counted the same way on every machine. Charge about one unit for ten nanoseconds, so that
 * a hopeless search ends in about a minute at the default. */
#ifndef BASE_BUDGET_H
#define BASE_BUDGET_H

#include <lvlkit/core.h>

typedef struct budget {
    uint64_t left;
} budget;

/* 0 stands for the default. */
static inline budget budget_of(uint64_t units) {
    return (budget){units > 0 ? units : LVL_DEFAULT_BUDGET};
}

/* TRY(budget_spend(work, cells)); */
static inline lvl_status budget_spend(budget *work, uint64_t units) {
    if (units > work->left) {
        work->left = 0;
        return LVL_ERROR_BUDGET;
    }
    work->left -= units;
    return LVL_OK;
}

#endif
