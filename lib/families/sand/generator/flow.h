/* What a rule set does to sand, found by watching a test pour. */
#ifndef SAND_GENERATOR_FLOW_H
#define SAND_GENERATOR_FLOW_H

#include "families/sand/puzzle.h"

typedef struct sand_flow {
    bool diverges;
    bool moves;    /* some cell that was empty comes to count as sand */
    bool spreads;  /* across the flow too */
    bool fades;    /* single units thin out until they no longer count */
    bool sideways; /* the flow is to the right, and not down */
    bool backward; /* it is up, or to the left */
} sand_flow;

lvl_status sand_find_flow(const sand_rules *rules, sand_flow *flow);

#endif
