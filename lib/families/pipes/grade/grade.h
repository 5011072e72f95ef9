/* How hard a board is for a person, and why. Nothing here looks at how the pieces are scrambled. */
#ifndef PIPES_GRADE_GRADE_H
#define PIPES_GRADE_GRADE_H

#include "doc/steps.h"
#include "families/pipes/grade/notes.h"
#include "families/pipes/grade/player.h"
#include "family/grade.h"

enum {
    PIPES_NEWEST_VERSION = 2,
    /* Scores and mean sides are whole numbers of this fraction. */
    PIPES_SCALE_UNIT = 32,
    PIPES_SCALE_SIZES = 7,
    PIPES_SCALE_MARKS = 5,
    /* The easy tier has at least these grades, however rare its boards are. */
    PIPES_LEAST_SPLIT = 20,
};

typedef struct pipes_assessment {
    pipes_technique technique; /* the hardest that it takes */
    /* It compares only among boards of one size and kind, in finer steps than the grade. */
    uint32_t score;
    uint32_t side; /* pipes_mean_side of the cells that count */
    pipes_crux crux;
} pipes_assessment;

typedef struct pipes_scale_row {
    uint32_t side;
    uint32_t split; /* the easy tier's highest grade */
    uint32_t easy[PIPES_SCALE_MARKS];
    uint32_t hard[PIPES_SCALE_MARKS];
} pipes_scale_row;

/* In 100, by mark. */
extern const uint8_t pipes_scale_shares[PIPES_SCALE_MARKS];

/* The side of a square with as many cells. */
uint32_t pipes_mean_side(uint64_t cells);

/* Version 1 knew two grids and three kinds. */
bool pipes_scale_is_first(const pipes_board *board, uint32_t version);

/* The highest grade of the easy tier, or 0 if the scale has none. */
unsigned pipes_scale_split(const pipes_board *board, uint32_t side, uint32_t version);

/* From 1 to 100: where the board stands among those of its size, grid, kind and wrap. */
unsigned pipes_grade_of(const pipes_board *board, pipes_assessment found, uint32_t version);

/* Of a player who is done or stuck. `version` is the generator's. */
pipes_assessment pipes_assess_play(const pipes_player *player, uint32_t version);

/* Lets the player loose on a board, and does the same. */
lvl_status pipes_assess(const pipes_board *board, uint32_t version, budget *work,
                        pipes_assessment *result);

lvl_status pipes_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                       grading *found);
lvl_status pipes_describe_grade(const void *puzzle, solution answer, budget *work,
                                doc_writer *facts);
lvl_status pipes_find_technique(const void *puzzle, size_t most, budget *work, size_t *needed,
                                buffer *stuck);

/* Lessons and par (lessons.c) */

typedef enum pipes_feature {
    PIPES_TEACHES_WALLS,
    PIPES_TEACHES_LOCKS,
    PIPES_TEACHES_WRAP,
    PIPES_TEACHES_CHANNELS,
    PIPES_FEATURE_COUNT,
} pipes_feature;

#define PIPES_FEATURE_NAMES "walls", "locks", "wrap", "channels"
extern const char *const pipes_feature_names[];

lvl_status pipes_check_feature(const void *puzzle, solution answer, size_t feature, budget *work,
                               buffer *fault);

/* Up to two solutions of the board without its walls, or without its locks. */
lvl_status pipes_solve_without(const pipes_board *board, pipes_feature kind, budget *work,
                               arena *memory, search_result *found);

lvl_status pipes_par(const void *puzzle, solution answer, uint64_t *moves);

/* What a cell adds to that. `joints` are its own, as pipes_find_route gives them. A square counts
 * at its corner. */
unsigned pipes_par_of_cell(const pipes_board *board, int32_t cell, const uint8_t *from,
                           const uint8_t *to, uint8_t joints);

/* In words (explain.c) */

lvl_status pipes_explain(const void *puzzle, budget *work, step_list *steps);

lvl_status pipes_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems);

#endif
