/* How hard a hex level is for a person, and how they would work it out. */
#ifndef HEX_GRADE_GRADE_H
#define HEX_GRADE_GRADE_H

#include "doc/steps.h"
#include "families/hex/puzzle.h"
#include "family/grade.h"

/* A move as a person sees it: where the three balls come to rest, and how much that builds. What
 * happens after a clearing is out of sight. */

/* One input, with every coin falling left. Hashes serve here, since nothing is proved. */
typedef struct hex_choice {
    uint64_t landed;   /* a hash of the pile before anything clears */
    uint64_t finished; /* and of the pile and status after the move */
    unsigned score;    /* the squares of the sizes of the groups that count for the goal */
    unsigned rolls;    /* of the triple's own balls */
    unsigned links;
    unsigned rolls_between_links;
} hex_choice;

typedef struct hex_choices {
    hex_choice inputs[HEX_MAX_INPUTS];
    unsigned count;
    unsigned best_looking;
} hex_choices;

/* `board` is at rest. */
void hex_weigh_choices(const hex_level *level, const hex_board *board, unsigned depth,
                       hex_choices *choices);

bool hex_lands_like_an_earlier(const hex_choices *choices, unsigned input);

/* What finding a winning line takes, in sixteenths of a doubling of the search. */
unsigned hex_line_toil(const hex_level *level, const hex_line *line);

/* The level's grade and effort, if `line` is its only solution. */
grading hex_grade_line(const hex_level *level, const hex_line *line, uint32_t version);

lvl_status hex_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                     grading *found);
lvl_status hex_explain(const void *puzzle, budget *work, step_list *steps);
lvl_status hex_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems);

#endif
