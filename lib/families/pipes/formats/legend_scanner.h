/* Reading boards that are spelt by a legend. */
#ifndef PIPES_FORMATS_LEGEND_SCANNER_H
#define PIPES_FORMATS_LEGEND_SCANNER_H

#include "base/pattern.h"
#include "families/pipes/formats/legend.h"

typedef struct pipes_typed_cell {
    pipes_phrase phrase;
    position at; /* NOWHERE for the blank ground that pads a short row */
    uint32_t row;
} pipes_typed_cell;

typedef struct pipes_scanner {
    const pipes_legend *legend;
    bool has_size;
    bool keeps_spaces; /* since a word of the legend starts with one */
    size_t longest_cell;
    pattern *cell;
    pattern *header[PIPES_MOST_HEADER_LINES];
    text_line rest;

    /* Of the board that is being read. */
    lvl_diagnostics *problems;
    position at;
    bool is_past_board;                  /* its rows have all been taken */
    text_line values[PIPES_MOST_FIELDS]; /* by the legend's names */
    pipes_typed_cell *cells;
    size_t count;
    size_t capacity;
} pipes_scanner;

/* Call pipes_scanner_free in every case. */
lvl_status pipes_scanner_start(pipes_scanner *in, const pipes_legend *legend);

void pipes_scanner_free(pipes_scanner *in);

/* Moves on to the next board. False at the end of the text. */
bool pipes_scan_to_board(pipes_scanner *in);

/* Takes its header and cells, and gives `model` its size. */
lvl_status pipes_scan_board(pipes_scanner *in, pipes_board *model);

/* After that has failed: on to the next header, or without a size, to the next empty line. */
lvl_status pipes_scan_past_fault(pipes_scanner *in);

/* The valid board that the cells spell. */
lvl_status pipes_scanned_board(const pipes_scanner *in, pipes_board model, arena *memory,
                               pipes_board **board);

/* What the header had for a name, or NULL if the legend's has none. */
const text_line *pipes_scanned_value(const pipes_scanner *in, const char *name);

/* Whether a header's field is the width, the height or both. */
bool pipes_names_a_side(const char *name);

#endif
