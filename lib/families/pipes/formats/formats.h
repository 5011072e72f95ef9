/* Pipes in a pack, in other people's formats, and as data for a game. */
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

extern const level_format pipes_code_format;
extern const level_format pipes_net_format;
extern const level_format pipes_suido_format;
extern const level_format pipes_hexapipes_format;
extern const level_format pipes_layout_format;
extern const level_format pipes_drawing_format;
extern const level_format pipes_numbers_format;
extern const level_format pipes_mania_format;
extern const level_format pipes_task_format;
extern const level_format pipes_legend_format;

/* By pipes_kind; NULL-terminated. */
extern const char *const pipes_kind_names[];

lvl_status pipes_read_level(const doc_node *level, level_draft *draft);
void pipes_write_level(const void *puzzle, doc_writer *writer);
lvl_status pipes_read_solution(const void *puzzle, const doc_node *node, arena *memory,
                               solution *answer, lvl_diagnostics *problems);
void pipes_write_solution(const void *puzzle, solution answer, doc_writer *writer);

/* A drawing in which '?' is a free cell, from a list of its lines. The board has only pieces: no
 * pump, and blank ground in each free cell. */
lvl_status pipes_read_base(const doc_node *lines, arena *memory, pipes_board **drawn,
                           bool **is_free, lvl_diagnostics *problems);

/* The box-drawing character of a piece of the square grid. */
uint32_t pipes_box_character(uint8_t piece, bool heavy);

void pipes_write_data(const void *puzzle, const solution *answer, doc_writer *writer);
/* Without each cell's `corners`, `next` and `back`. */
void pipes_write_groundless_data(const void *puzzle, const solution *answer, doc_writer *writer);

/* The format "data" numbers sides clockwise. This turns its number into the tiling's, and back. */
unsigned pipes_data_side(const pipes_board *board, int32_t cell, unsigned side);

/* The same for a set of sides, such as a piece. */
unsigned pipes_data_sides(const pipes_board *board, int32_t cell, unsigned sides);

/* The channels of a piece as a list of such sets. */
void pipes_put_channels(const pipes_board *board, const uint8_t *pieces, int32_t cell,
                        const char *key, doc_writer *writer);

#endif
