/* A level's run from its first step, on the engine. One pour serves many placements in turn. */
#ifndef SAND_RULES_POUR_H
#define SAND_RULES_POUR_H

#include "families/sand/rules/engine/engine.h"

typedef struct sand_pour {
    const sand_puzzle *puzzle;
    sand_field field;
    sand_engine *engine;
} sand_pour;

/* The field is blank until a start. The puzzle and the arena must stay where they are. */
lvl_status sand_pour_new(const sand_puzzle *puzzle, unsigned jobs, arena *memory, sand_pour *pour);

/* Starts afresh with planks in the `filled` slots, and runs `steps` steps or until it diverges. */
lvl_status sand_pour_run(sand_pour *pour, const slot_set *filled, uint32_t steps, budget *work);

/* About what a run of all the level's steps costs, in budget units. */
uint64_t sand_pour_cost(const sand_puzzle *puzzle);

/* LVL_ERROR_INVALID, naming the step, if the field has diverged. */
lvl_status sand_check_divergence(const sand_field *field, lvl_diagnostics *problems);

lvl_status sand_judge(const void *puzzle, const solution *answer, budget *work, bool *wins,
                      buffer *fault);

#endif
