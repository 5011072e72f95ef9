/* Verifying, solving and simulating levels. */
#ifndef LVLKIT_VERIFY_H
#define LVLKIT_VERIFY_H

#include <lvlkit/pack.h>

typedef enum lvl_verdict {
    LVL_VERDICT_UNKNOWN, /* the budget, or memory, ran out first */
    LVL_VERDICT_UNIQUE,
    LVL_VERDICT_MULTIPLE,
    LVL_VERDICT_UNSOLVABLE,
    LVL_VERDICT_INVALID,
    LVL_VERDICT_NO_GOAL,
} lvl_verdict;

/* As in reports: "unique", "no-goal" and so on. NULL past the last verdict. */
LVL_API const char *lvl_verdict_name(lvl_verdict verdict);

/* Another engine's verdict on a valid level with a goal, or LVL_VERDICT_UNKNOWN if it cannot say.
 * Several threads may call it at once. */
typedef lvl_verdict lvl_second_opinion_fn(const lvl_level *level, uint64_t budget_units);

#endif
