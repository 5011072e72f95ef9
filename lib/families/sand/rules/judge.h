/* The rules of the puzzle: do these planks win? */
#ifndef SAND_RULES_JUDGE_H
#define SAND_RULES_JUDGE_H

#include "families/sand/puzzle.h"

/* The hook of that name. */
lvl_status sand_judge(const void *puzzle, const solution *answer, budget *work, bool *wins,
                      buffer *fault);

#endif
