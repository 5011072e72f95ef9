/* One step, cell by cell in 64 bits. It takes any rules and any values, where the engine takes only
 * those that fit its lanes, and it is the one place where a run can diverge. */
#ifndef SAND_AUTOMATON_STEP_H
#define SAND_AUTOMATON_STEP_H

#include "families/sand/rules/automaton/field.h"

/* What a step of `cells` cells counts as effort, and the most that it costs, in budget units. */
uint64_t sand_step_effort(const sand_rules *rules, size_t cells);
uint64_t sand_step_cost(const sand_rules *rules, size_t cells);

/* `next` is room for as many values as the field has. The field has not diverged. */
void sand_step(sand_field *field, const sand_rules *rules, uint64_t seed, int64_t *next);

#endif
