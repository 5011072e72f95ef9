/* What sort of board to draw, within the plan. */
#ifndef PIPES_GENERATOR_STYLE_H
#define PIPES_GENERATOR_STYLE_H

#include "families/pipes/generator/grow.h"
#include "families/pipes/generator/loops.h"

/* A lean runs from 0, for the easiest sort of board, to this, for the hardest. */
enum {
    PIPES_MAX_LEAN = 100,
};

typedef struct pipes_style {
    pipes_growth growth;
    pipes_figures figures;
    unsigned useless_spares; /* in 100 */
    unsigned patience;       /* of the survey: with less, a player needs less trial and error */
} pipes_style;

/* For a board that is asked for no grade. Grades are measured against such boards. */
unsigned pipes_usual_lean(const pipes_plan *plan, rng *random);

pipes_style pipes_style_of(const pipes_plan *plan, unsigned lean);

#endif
