/* Where pipes may and must run. A shape, a base and a symmetry all come down to this. */
#ifndef PIPES_GENERATOR_GROUND_H
#define PIPES_GENERATOR_GROUND_H

#include "base/diagnostics.h"
#include "doc/option.h"
#include "families/pipes/rules/lattice.h"
#include "families/pipes/rules/symmetry.h"

/* A request that cannot be met. */
#define pipes_refuse(problems, ...)                                                                \
    report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "infeasible", __VA_ARGS__)

/* Whether every cell is a square, as big pieces, codes and some shortcuts need. */
static inline bool pipes_has_square_cells(const pipes_board *board) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    return tiling->tile_count == 1 && tiling->tiles[0].side_count == 4;
}

/* A shape's text is padded to this size. */
static inline int32_t pipes_least_drawn_side(const pipes_board *board) {
    return board->wrap ? 3 : 2;
}

/* Both cells beside an edge say the same of it. */
typedef struct pipes_ground {
    pipes_lattice lattice;
    uint8_t *usable;   /* by cell: the sides that may have a joint. A cell with none stays blank. */
    uint8_t *required; /* by cell: those that must; NULL without a base */
    bool is_outlined;  /* by a shape or a base, so that every cell inside should show */

    /* What the joints are to look the same under. */
    pipes_symmetry symmetry;
    int32_t *twins; /* by cell that has a usable side: its image; NULL with no symmetry */

    /* pipes_ground_measure fills in the rest. */
    int32_t cell_count; /* of those with a usable side */
    int32_t edge_count;
    /* Usable sides join the cells into parts, which `part_cells` lists one after another. It is
     * NULL unless the ground is outlined. */
    int32_t part_count;
    int32_t *part_cells;
    int32_t *part_ends; /* by part: where in the list it ends */
} pipes_ground;

/* The whole board is usable. */
lvl_status pipes_ground_init(pipes_ground *ground, const pipes_board *board, arena *memory);

static inline unsigned pipes_required_sides(const pipes_ground *ground, int32_t cell) {
    return ground->required ? ground->required[cell] : 0;
}

/* The sides that may have a joint or not. */
static inline unsigned pipes_optional_sides(const pipes_ground *ground, int32_t cell) {
    return ground->usable[cell] & ~pipes_required_sides(ground, cell);
}

/* Makes those sides of a cell unusable. */
void pipes_ground_bar(pipes_ground *ground, int32_t cell, unsigned sides);

/* Keeps what `drawn` has, but for the cells that are free. An arm that nothing can meet is refused.
 */
lvl_status pipes_ground_keep_base(pipes_ground *ground, const pipes_board *drawn,
                                  const bool *is_free, arena *memory, lvl_diagnostics *problems);

/* Makes the ground its own image in a mirror, or else under a half turn. */
lvl_status pipes_ground_make_symmetric(pipes_ground *ground, const pipes_board *board,
                                       bool is_mirror, arena *memory, lvl_diagnostics *problems);

/* The image of a usable side. Without a symmetry that is the side itself. */
pipes_side pipes_twin_side(const pipes_ground *ground, pipes_side side);

/* May be called again after more has been barred. */
lvl_status pipes_ground_measure(pipes_ground *ground, arena *memory);

static inline int32_t pipes_part_start(const pipes_ground *ground, int32_t part) {
    return part == 0 ? 0 : ground->part_ends[part - 1];
}

static inline int32_t pipes_part_size(const pipes_ground *ground, int32_t part) {
    return ground->part_ends[part] - pipes_part_start(ground, part);
}

/* Shapes for a board, by name or from rows of text, stretched over any grid. */

/* NULL-terminated. */
extern const char *const pipes_shape_names[];

/* The option's `check`. */
lvl_status pipes_check_shape_rows(const doc_node *rows, lvl_diagnostics *problems);

typedef struct pipes_outline {
    unsigned name; /* an index of pipes_shape_names, unless it has `inside` */
    bool *inside;  /* by character, row after row */
    int32_t columns;
    int32_t rows;
} pipes_outline;

/* Text is padded to `least_side` with what is outside. */
lvl_status pipes_outline_init(pipes_outline *outline, const option_value *value, size_t least_side,
                              arena *memory);

/* For an outline of text: sizes the board so that a character is a unit across, and the outline
 * keeps its proportions. */
void pipes_outline_size_board(const pipes_outline *outline, pipes_board *board);

/* Bars all that lies outside. */
lvl_status pipes_outline_apply(const pipes_outline *outline, const pipes_board *board,
                               pipes_ground *ground, arena *memory, lvl_diagnostics *problems);

#endif
