/* Work, counted the same way on every machine. Charge about one unit for ten nanoseconds, so that
 * a hopeless search ends in about a minute at the default.
 *
 * A released generator decides by how much work a search took, so it must see the same figure for
 * good. That figure is the *effort*: all that was spent, less the surcharges. */
#ifndef BASE_BUDGET_H
#define BASE_BUDGET_H

#include "base/status.h"

#include <stdatomic.h>

/* A caller's way to stop searches in the middle. Threads may share one. */
typedef struct canceller {
    lvl_cancel_fn *ask; /* or NULL */
    void *context;
    atomic_bool has_cancelled;
} canceller;

typedef struct budget {
    uint64_t left;
    uint64_t surcharged;
    bool waives_surcharges; /* as in release 1, which had none */
    canceller *cancel;      /* or NULL */
    uint64_t ask_below;     /* `cancel` is next asked when less than this is left */
} budget;

/* 0 stands for the default. */
static inline budget budget_of(uint64_t units) {
    return (budget){.left = units > 0 ? units : LVL_DEFAULT_BUDGET};
}

/* Like budget_of, and it stops with LVL_ERROR_CANCELLED when `cancel` says so. */
budget budget_cancellable(uint64_t units, canceller *cancel);

/* The slow path of budget_spend. */
lvl_status budget_ask_to_go_on(budget *work);

/* TRY(budget_spend(work, cells)); */
static inline lvl_status budget_spend(budget *work, uint64_t units) {
    if (units > work->left) {
        work->left = 0;
        return LVL_ERROR_BUDGET;
    }
    work->left -= units;
    return work->left < work->ask_below ? budget_ask_to_go_on(work) : LVL_OK;
}

/* Spends units that do not count as effort. */
static inline lvl_status budget_surcharge(budget *work, uint64_t units) {
    if (work->waives_surcharges)
        return LVL_OK;
    work->surcharged += units < work->left ? units : work->left;
    return budget_spend(work, units);
}

/* `before` is an earlier copy of `work`. */
static inline uint64_t budget_effort_since(const budget *before, const budget *work) {
    return (before->left - work->left) - (work->surcharged - before->surcharged);
}

/* A budget of its own with `units` left, which is cancelled along with `work`. */
budget budget_beside(const budget *work, uint64_t units);

/* Charges `work` with what another budget has spent since its copy `before`. */
lvl_status budget_absorb(budget *work, const budget *before, const budget *after);

#endif
