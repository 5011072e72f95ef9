/* A rule set as one tree of tests, so that rules share the tests that they have in common and a
 * test that fails passes over every rule behind it. */
#ifndef SAND_SOLVER_RULE_TREE_H
#define SAND_SOLVER_RULE_TREE_H

#include "families/sand/rules/automaton/engine/grid.h"

typedef struct tree_change {
    ptrdiff_t offset; /* in cells, from the centre */
    int64_t amount;   /* in the tree's unit */
    bool needs_heads;
} tree_change;

/* Each node is followed by those below it. */
typedef struct tree_node {
    /* Where the test looks, among the PLANE_COUNT planes of each cell, from the centre's first. */
    ptrdiff_t place;
    uint32_t depth;
    uint32_t end; /* the first node that is not below this one */

    /* Of the rule whose last test this is, if any. */
    const tree_change *changes;
    uint32_t change_count;
    uint32_t rule;
    bool tosses;
} tree_node;

typedef struct rule_tree {
    const tree_node *nodes;
    uint32_t count;
    int64_t unit; /* the largest amount that divides every value */
} rule_tree;

/* For cells in rows that are `stride` apart. */
lvl_status rule_tree_build(const sand_rules *rules, size_t stride, arena *memory, rule_tree *tree);

#endif
