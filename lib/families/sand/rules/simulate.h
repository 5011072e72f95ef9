/* What lvl-sim prints. */
#ifndef SAND_RULES_SIMULATE_H
#define SAND_RULES_SIMULATE_H

#include "family/view.h"

/* The hook of that name. */
lvl_status sand_simulate(const void *puzzle, const simulation_request *request, doc_writer *facts,
                         picture *drawing, lvl_diagnostics *problems);

#endif
