/* How hard a board is for a person, and why. Nothing here looks at how the pieces are scrambled. */
#ifndef PIPES_GRADE_GRADE_H
#define PIPES_GRADE_GRADE_H

#include "families/pipes/grade/scale.h"
#include "family/family.h"

/* Of a player who is done or stuck. `version` is the generator's. */
pipes_assessment pipes_assess_play(const pipes_player *player, uint32_t version);

/* Lets the player loose on a board, and does the same. */
lvl_status pipes_assess(const pipes_board *board, uint32_t version, budget *work,
                        pipes_assessment *result);

/* These are hooks of family.h. */
lvl_status pipes_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                       unsigned *grade);
lvl_status pipes_describe_grade(const void *puzzle, solution answer, budget *work,
                                doc_writer *facts);
lvl_status pipes_check_technique(const void *puzzle, lvl_technique most, budget *work,
                                 buffer *stuck);

#endif
