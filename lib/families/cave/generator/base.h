/* A designer's cave, and what a puzzle could use of it. */
#ifndef CAVE_GENERATOR_BASE_H
#define CAVE_GENERATOR_BASE_H

#include "families/cave/puzzle.h"

enum {
    MOST_BASE_GOALS = 32,
};

#define refuse_base(problems, ...)                                                                 \
    report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "bad-base", __VA_ARGS__)

/* Open cells with rock below and on both sides, which could hold water. */
typedef struct hollow {
    cell_area area;
    uint64_t room;
} hollow;

typedef struct cave_base {
    const cave *level;
    cell_area bounds;      /* where slots may go: from the source's row down, around the rock */
    const hollow *hollows; /* those that sand can reach, and that no goal of the base overlaps */
    size_t hollow_count;
    size_t cups[MOST_BASE_GOALS]; /* its goals that need sand, from the top */
    unsigned cup_count;
    uint64_t resting;   /* grains, with no planks and no floor */
    bool fills_up;      /* they then block the source */
    int32_t lowest_rim; /* of its cups and hollows */
} cave_base;

/* A base that no slots could complete is LVL_ERROR_INFEASIBLE, with the place and the reason. */
lvl_status cave_study_base(const cave *level, arena *memory, const cave_base **base,
                           lvl_diagnostics *problems);

#endif
