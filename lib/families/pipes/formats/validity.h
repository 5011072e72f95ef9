/* What makes a board valid. A reader checks the size, fills in the pieces, adds each list's marks
 * in the order of pipes_lists, and checks the ends, so that every error has its own place. */
#ifndef PIPES_FORMATS_VALIDITY_H
#define PIPES_FORMATS_VALIDITY_H

#include "base/diagnostics.h"
#include "families/pipes/puzzle.h"

/* The lists of numbers that put marks on a board. */
typedef enum pipes_list_name {
    PIPES_LIST_SOURCES,
    PIPES_LIST_DRAINS,
    PIPES_LIST_LOCKED,
    PIPES_LIST_WALLS,
    PIPES_LIST_BIGS,
    PIPES_LIST_BLOCKS,
    PIPES_LIST_COUNT,
} pipes_list_name;

typedef struct pipes_list {
    const char *key;  /* in a layout */
    const char *noun; /* one of its members, for messages */
    char letter;      /* in a code, or 0 where the cells carry the mark */
    uint8_t marks;
} pipes_list;

extern const pipes_list pipes_lists[PIPES_LIST_COUNT];

/* Steps `number` on to the list's next member, starting from -1. False past the last. */
bool pipes_list_next(const pipes_board *board, pipes_list_name list, int32_t *number);

/* On the square grid a wall's number is Suido's. Elsewhere it is ours, and no file holds it. */
pipes_side pipes_wall_of_number(const pipes_board *board, int32_t number);

/* Of a board on any grid. */
lvl_status pipes_check_extent(const pipes_board *model, position at, lvl_diagnostics *problems);

/* The same for the square grid, of sides that may be any size. */
lvl_status pipes_check_size(int64_t width, int64_t height, bool wrap, position at,
                            lvl_diagnostics *problems);

/* Whether the kind of `model` allows its leaks, and a piece's channels. */
lvl_status pipes_check_leaks(const pipes_board *model, position at, lvl_diagnostics *problems);
lvl_status pipes_check_piece(const pipes_board *model, pipes_piece piece, position at,
                             lvl_diagnostics *problems);

lvl_status pipes_add_mark(pipes_board *board, pipes_list_name list, int64_t number, position at,
                          lvl_diagnostics *problems);

/* As above, for a wall on any side of a cell of the board. */
lvl_status pipes_add_checked_wall(pipes_board *board, pipes_side wall, position at,
                                  lvl_diagnostics *problems);

/* The rules about the pumps and drains taken together. */
lvl_status pipes_check_ends(const pipes_board *board, position at, lvl_diagnostics *problems);

/* A copy of a board that no reader made, put through all of the above. */
lvl_status pipes_checked_copy(const pipes_board *board, arena *memory, pipes_board **copy,
                              lvl_diagnostics *problems);

#endif
