/* The search's rule for pieces: every unit keeps a row that matches its edges. */
#ifndef PIPES_SOLVER_UNITS_H
#define PIPES_SOLVER_UNITS_H

#include "families/pipes/solver/agenda.h"
#include "families/pipes/solver/problem.h"
#include "families/pipes/solver/trail.h"

enum {
    PIPES_MAX_CAUSES = PIPES_DRY_SLOT + 1, /* each rules out a row */
};

typedef struct pipes_units {
    const pipes_problem *problem;
    pipes_slots *rows;        /* by unit: those that still match */
    pipes_slots *rows_before; /* by end: its unit's, before the edge was applied */
} pipes_units;

lvl_status pipes_units_init(pipes_units *units, const pipes_problem *problem, arena *memory);

/* Establishes what follows from a new fact, and puts the edges of cells that it wets on the agenda.
 * If a unit has no row left, returns false with the facts to blame. */
bool pipes_units_apply(pipes_units *units, pipes_trail *trail, pipes_fact fact,
                       pipes_agenda *agenda, pipes_fact_list *blamed);
/* In the reverse order of applying. */
void pipes_units_retract(pipes_units *units, pipes_fact fact);

/* Whether a cell beside the edge is sure to be wet. */
bool pipes_units_need(const pipes_units *units, int32_t edge);

/* A few earlier facts from which the unit established `fact`. */
void pipes_units_explain(const pipes_units *units, const pipes_trail *trail, pipes_fact fact,
                         pipes_fact_list *causes);

#endif
