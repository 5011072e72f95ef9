/* A second opinion on a level, from engines that share no search code with the solvers. They are a
 * library of their own, since one of them links CaDiCaL, which aborts if memory runs out. */
#ifndef LVLKIT_CROSSCHECK_H
#define LVLKIT_CROSSCHECK_H

#include <lvlkit/verify.h>

/* An lvl_second_opinion_fn. A budget of 0 is LVL_DEFAULT_BUDGET. */
LVL_API lvl_verdict lvl_crosscheck(const lvl_level *level, uint64_t budget_units);

#endif
