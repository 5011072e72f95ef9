#include "base/budget.h"

/* About a millisecond. */
enum {
    UNITS_BETWEEN_ASKING = 100000,
};

budget budget_cancellable(uint64_t units, canceller *cancel) {
    budget work = budget_of(units);
    if (cancel && cancel->ask) {
        work.cancel = cancel;
        work.ask_below = work.left;
    }
    return work;
}

lvl_status budget_ask_to_go_on(budget *work) {
    canceller *cancel = work->cancel;
    if (atomic_load(&cancel->has_cancelled) || cancel->ask(cancel->context)) {
        atomic_store(&cancel->has_cancelled, true);
        return LVL_ERROR_CANCELLED;
    }
    work->ask_below = work->left > UNITS_BETWEEN_ASKING ? work->left - UNITS_BETWEEN_ASKING : 0;
    return LVL_OK;
}

budget budget_beside(const budget *work, uint64_t units) {
    return (budget){.left = units,
                    .waives_surcharges = work->waives_surcharges,
                    .cancel = work->cancel,
                    .ask_below = work->cancel ? units : 0};
}

lvl_status budget_absorb(budget *work, const budget *before, const budget *after) {
    TRY(budget_spend(work, budget_effort_since(before, after)));
    return budget_surcharge(work, after->surcharged - before->surcharged);
}
