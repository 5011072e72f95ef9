/* The fixes that repair a board: locks, walls and other pieces. */
#ifndef PIPES_REPAIR_REPAIR_H
#define PIPES_REPAIR_REPAIR_H

#include "families/pipes/puzzle.h"
#include "family/repair.h"

/* A fix's target[0] is a cell. */
enum {
    PIPES_FIX_LOCK,  /* it holds the piece as it is to face */
    PIPES_FIX_WALL,  /* target[1] is the side */
    PIPES_FIX_PIECE, /* it holds the new piece */
};

extern const fix_rules pipes_fixes;

/* For the hooks (fixes.c) */

bool pipes_is_protected(const fix_request *request, int32_t cell);

/* A lock or a new piece, and the piece that one holds. */
level_fix pipes_fix_with(unsigned kind, int32_t cell, pipes_piece piece, uint32_t cost);
pipes_piece pipes_piece_of_fix(level_fix made);

/* Whether the request's legend, if it has one, can spell the cell with that piece and further mark.
 */
bool pipes_can_spell(const fix_request *request, int32_t cell, pipes_piece piece, unsigned mark);

/* The same number for all the facings of a piece: the least of them. */
pipes_piece pipes_least_facing(const pipes_board *board, int32_t cell, pipes_piece piece);

/* A copy with the fixes made. NULL if memory ran out. */
pipes_board *pipes_fixed(const pipes_board *board, fix_list fixes, arena *memory);

/* Hooks (narrowings.c and replacements.c) */

lvl_status pipes_find_rivals(const fix_request *request, fix_list made, fix_sink *groups);
lvl_status pipes_soften(const fix_request *request, level_fix *made, size_t count);
lvl_status pipes_list_replacements(const fix_request *request, size_t fixes_left, fix_sink *group);
lvl_status pipes_suggest_replacements(const fix_request *request, fix_sink *groups);
lvl_status pipes_count_faults(const fix_request *request, uint64_t most, uint64_t *faults);

/* Guessing where the wrong pieces of an unsolvable board are. Boards with spares give no hint. */

/* Cells at which no facing fits what the rim and the other pieces force. */
typedef struct pipes_slips {
    size_t count;
    int32_t first;
} pipes_slips;

lvl_status pipes_find_slips(const fix_request *request, pipes_slips *slips);

/* For a board that was drawn solved but for a few slips: pieces near to the drawn ones whose arms
 * all meet, and that the water reaches if it can. NULL for any other board. */
lvl_status pipes_mend_drawing(const fix_request *request, const uint8_t **mended);

#endif
