/* A board spelled out as a mapping, with Suido's field names. */
#ifndef PIPES_FORMATS_LAYOUT_H
#define PIPES_FORMATS_LAYOUT_H

#include "families/pipes/puzzle.h"
#include "family/family.h"

/* By pipes_kind; NULL-terminated. */
extern const char *const pipes_kind_names[];

/* Reads a valid board. With `force_wrap` it wraps whatever it says. */
lvl_status pipes_read_layout(const doc_node *layout, bool force_wrap, arena *memory,
                             pipes_board **board, lvl_diagnostics *problems);

void pipes_write_layout(const pipes_board *board, doc_writer *writer);

/* Fills in the sides and the wrap of `model` from the keys width, height and wrap. */
lvl_status pipes_read_extent(const doc_node *map, const char *what, bool force_wrap,
                             pipes_board *model, lvl_diagnostics *problems);

/* Checks the sides of `model`, and blames those keys. */
lvl_status pipes_check_read_extent(const doc_node *map, const pipes_board *model,
                                   lvl_diagnostics *problems);

/* How many cells make a row of a layout. */
int32_t pipes_row_length(const pipes_board *board);

/* A board like `model`, with the pieces of one flat list or of a list of rows. */
lvl_status pipes_read_cells(const doc_node *cells, const char *what, const pipes_board *model,
                            arena *memory, pipes_board **board, lvl_diagnostics *problems);

/* Each item of `list` as the piece of a cell, from `first` on. */
lvl_status pipes_read_pieces(const doc_node *list, const pipes_board *board, int32_t first,
                             uint8_t *pieces, lvl_diagnostics *problems);

/* A flat list, with a row on each line. */
void pipes_write_pieces(const pipes_board *board, solution pieces, doc_writer *writer);

#endif
