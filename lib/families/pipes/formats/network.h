/* What other games' formats share: a board with no pump, and few of our rules. */
#ifndef PIPES_FORMATS_NETWORK_H
#define PIPES_FORMATS_NETWORK_H

#include "families/pipes/puzzle.h"
#include "family/family.h"

typedef struct pipes_network_game {
    const char *name;
    bool has_walls;
    bool has_other_grids;
    bool has_loops;  /* the kind */
    bool has_cycles; /* its networks need not be trees */
    bool lacks_wrap;
} pipes_network_game;

/* Net numbers a square piece's sides right 1, up 2, left 4, down 8. This converts either way. */
static inline uint8_t pipes_swap_net_bits(uint8_t piece) {
    return (uint8_t)((piece & 5) << 1 | (piece & 10) >> 1);
}

bool pipes_has_arms_of_a_tree(const pipes_board *board);

/* Makes a level of a board that was just read, by giving it a pump in the middle. */
lvl_status pipes_add_pump(pipes_board *board, position at, lvl_diagnostics *problems);

/* The same, with a warning if the game could judge the board differently. */
lvl_status pipes_import_network(const pipes_network_game *game, pipes_board *board, position at,
                                lvl_diagnostics *problems);

/* Refuses a level with rules that the game lacks, and names them. */
lvl_status pipes_check_exportable(const pipes_network_game *game, const pipes_board *board,
                                  position at, lvl_diagnostics *problems);

#endif
