/* Pipes in a pack, and in other people's formats. */
#ifndef PIPES_FORMATS_FORMATS_H
#define PIPES_FORMATS_FORMATS_H

#include "families/pipes/puzzle.h"
#include "family/format.h"

/* The rows of the family's read_options. */
enum {
    PIPES_READ_WRAP,
    PIPES_READ_KIND, /* 0 for a network, 1 for loops */
    PIPES_READ_SIZE,
};

static inline bool pipes_wrap_is_forced(const level_draft *draft) {
    return draft->overrides && draft->overrides[PIPES_READ_WRAP].number;
}

/* Gives the draft its board if `status` is LVL_OK. An invalid level does not stop a reader, so that
 * status becomes LVL_OK too. */
static inline lvl_status pipes_finish_draft(level_draft *draft, const pipes_board *board,
                                            lvl_status status) {
    if (status == LVL_OK)
        draft->puzzle = board;
    return status == LVL_ERROR_INVALID ? LVL_OK : status;
}

extern const level_format pipes_code_format;
extern const level_format pipes_net_format;
extern const level_format pipes_suido_format;
extern const level_format pipes_hexapipes_format;
extern const level_format pipes_layout_format;
extern const level_format pipes_drawing_format;
extern const level_format pipes_numbers_format;
extern const level_format pipes_mania_format;
extern const level_format pipes_task_format;

/* The hooks of family.h for a level of a pack. */
lvl_status pipes_read_level(const doc_node *level, level_draft *draft);
void pipes_write_level(const void *puzzle, doc_writer *writer);
lvl_status pipes_read_solution(const void *puzzle, const doc_node *node, arena *memory,
                               solution *answer, lvl_diagnostics *problems);
void pipes_write_solution(const void *puzzle, solution answer, doc_writer *writer);

#endif
