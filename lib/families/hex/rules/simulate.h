#ifndef HEX_RULES_SIMULATE_H
#define HEX_RULES_SIMULATE_H

#include "family/view.h"

/* Every outcome of some moves, and a picture of the one in which every coin falls left. */
lvl_status hex_simulate(const void *puzzle, const simulation_request *request, doc_writer *facts,
                        picture *drawing, lvl_diagnostics *problems);

/* `inputs`: how many column and turn pairs make each move. */
lvl_status hex_describe_solution(const void *puzzle, solution answer, budget *work,
                                 doc_writer *facts);

#endif
