/* A sand level: a board, the rules that move it, and perhaps planks to place. */
#ifndef SAND_PUZZLE_H
#define SAND_PUZZLE_H

#include "families/placement/puzzle.h"
#include "families/sand/rules/board.h"
#include "families/sand/rules/rule_set.h"

enum {
    SAND_STEP_LIMIT = 1000000,
};

typedef struct sand_puzzle {
    placement task; /* first, for the shared hooks */
    sand_board board;
    sand_rules rules;
    uint32_t steps;
    uint64_t seed;

    /* From the command line, for pictures. It is no part of the level. */
    bool has_shown_step;
    uint32_t shown_step;
} sand_puzzle;

/* The cells of the board whose stencils cover some of `area`. */
static inline cell_area sand_cells_near(const sand_puzzle *puzzle, cell_area area) {
    const point reach = {puzzle->rules.width / 2, puzzle->rules.height / 2};
    const cell_area near = {area.left - reach.x, area.top - reach.y, area.right + reach.x,
                            area.bottom + reach.y};
    return area_shared(near, sand_board_area(&puzzle->board));
}

/* A deep copy. */
lvl_status sand_puzzle_copy(const sand_puzzle *puzzle, arena *memory, sand_puzzle *twin);

lvl_status sand_signature(const void *puzzle, uint64_t *signature);
lvl_status sand_is_duplicate(const void *a, const void *b, bool *same);
void sand_measure(const void *puzzle, uint32_t *width, uint32_t *height);

/* The optional parts, each from the room of its name. */
extern const generator sand_generator;
extern const grade_rules sand_grade_rules;
extern const fix_rules sand_repair;
extern const view_rules sand_view;
extern const game_rules sand_game;

#endif
