/* The complete solver. */
#ifndef PIPES_SOLVER_SOLVER_H
#define PIPES_SOLVER_SOLVER_H

#include "families/pipes/rules/lattice.h"
#include "family/family.h"

/* Counts as family.h describes. Spares face as given in every solution. With leaks it counts
 * routes, and two of them may come with the same facings. */
lvl_status pipes_solve(const pipes_board *board, const search_request *request,
                       search_result *result);

/* One solution of one region, as the sides that it opens, in the order of the region's edges. */
typedef struct pipes_region_answer {
    struct pipes_region_answer *next;
    size_t side_count;
    pipes_side *sides;
} pipes_region_answer;

typedef struct pipes_solved_region {
    struct pipes_solved_region *next;
    pipes_region_answer *first;
    pipes_region_answer *current; /* in the combination being listed */
    const pipes_side *edges;
    size_t edge_count;
} pipes_solved_region;

typedef struct pipes_regional_result {
    bool is_solvable;
    pipes_lattice lattice; /* of the regions' sides, with channels unfolded as rings.h tells */
    const pipes_solved_region *regions;
    arena memory; /* the caller's to free, in every case */
} pipes_regional_result;

/* Up to `per_region` solutions of each part of the board that deduction leaves open. Any one of
 * each make a solution of the board. */
lvl_status pipes_solve_by_region(const pipes_board *board, size_t per_region, budget *work,
                                 pipes_regional_result *result);

/* Whether a count of arms shows that there is no solution, as the board is given or after the easy
 * deductions. If so, `words` gets a clause that says which. */
lvl_status pipes_explain_count(const pipes_board *board, budget *work, buffer *words, bool *found);

/* Only hard boards reach the usual limits, so tests set small ones. */
typedef struct pipes_search_limits {
    uint64_t first_restart;   /* in contradictions */
    uint64_t before_matching; /* the contradictions after which a search turns to counting */
    uint64_t first_turn;      /* and for how long at first, in steps for each edge */
    size_t nogood_words;      /* kept at first, or 0 for the usual number */
    int32_t longest_jump; /* a longer one would undo much sound work elsewhere on a large board */
} pipes_search_limits;

/* How often the searches reached their limits. */
typedef struct pipes_search_tally {
    uint64_t restarts;
    uint64_t clearings;
    uint64_t matchings;
} pipes_search_tally;

/* The same with other limits, which change no count. It adds to `tally`. */
lvl_status pipes_solve_within(const pipes_board *board, const search_request *request,
                              const pipes_search_limits *limits, pipes_search_tally *tally,
                              search_result *result);

#endif
