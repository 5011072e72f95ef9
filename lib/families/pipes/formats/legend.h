/* A legend: how a game spells its own levels as text. */
#ifndef PIPES_FORMATS_LEGEND_H
#define PIPES_FORMATS_LEGEND_H

#include "families/pipes/puzzle.h"
#include "family/format.h"

enum {
    PIPES_LEGEND_MARKS = PIPES_PUMP | PIPES_DRAIN | PIPES_LOCKED,
    PIPES_MOST_HEADER_LINES = 32,
    PIPES_MOST_FIELDS = 32, /* of a template, and of a whole header */
};

/* A text that may stand for {piece}, {turn} or {mark}. */
typedef struct pipes_word {
    span text;
    pipes_piece sums; /* with a layout's bits */
    uint8_t marks;
} pipes_word;

typedef struct pipes_words {
    pipes_word *items; /* a turn's place is its number of steps */
    size_t count;
} pipes_words;

typedef enum pipes_field {
    PIPES_FIELD_PIECE,
    PIPES_FIELD_TURN,
    PIPES_FIELD_MARK,
    PIPES_CELL_FIELDS,
} pipes_field;

/* How a cell is spelt: by pipes_field, the index of a word. */
typedef struct pipes_phrase {
    uint16_t words[PIPES_CELL_FIELDS];
} pipes_phrase;

/* A cell that the legend can spell: a piece as it faces, on that tile of a unit. */
typedef struct pipes_symbol {
    pipes_piece piece;
    uint8_t marks;
    uint8_t tile;
    pipes_phrase phrase;
} pipes_symbol;

/* Such as "par {moves}". Each field has a text before it, and one more follows the last. */
typedef struct pipes_template {
    span texts[PIPES_MOST_FIELDS + 1];
    size_t fields[PIPES_MOST_FIELDS]; /* a cell's pipes_field, or an index of the header's names */
    size_t field_count;
    span source;
} pipes_template;

typedef struct pipes_legend {
    pipes_board rules; /* its grid, kind, wrap and leaks, and `has_channels` if any symbol has */
    const pipes_symbol *symbols; /* sorted, with the first spelling of each */
    size_t symbol_count;
    unsigned marks; /* all that the symbols have */

    pipes_words words[PIPES_CELL_FIELDS]; /* one empty word for a field that the cell lacks */
    pipes_template cell;
    span between;
    pipes_template *header;
    size_t header_lines;
    const char *names[PIPES_MOST_FIELDS]; /* of the header's fields */
    size_t name_count;
    const doc_node *meta; /* or NULL */
    bool has_trailer;
    const char *const *endings; /* NULL-terminated */
} pipes_legend;

/* The legend points into `root`. */
lvl_status pipes_read_legend(const doc_node *root, arena *memory, const pipes_legend **legend,
                             lvl_diagnostics *problems);
lvl_status pipes_check_legend(const doc_node *root, lvl_diagnostics *problems);

/* Whether the header has a field of that name. */
bool pipes_legend_has(const pipes_legend *legend, const char *name);

/* Whether it has both sides of the board, so that line breaks among the cells mean nothing. */
bool pipes_legend_has_size(const pipes_legend *legend);

/* What a phrase means on that tile. False if its piece does not fit there. */
bool pipes_symbol_of(const pipes_legend *legend, pipes_phrase phrase, unsigned tile,
                     pipes_symbol *symbol);

/* The symbol for a piece with these marks, or NULL. Where the legend lacks that facing of a loose
 * piece, it is the next one clockwise that it has. A network does without a drain that cannot be
 * spelt, and without its pump if the legend has none at all. */
const pipes_symbol *pipes_find_symbol(const pipes_legend *legend, unsigned tile, pipes_piece piece,
                                      unsigned marks);

/* Refuses a board with a rule that the legend does not have. Its cells are not looked at. */
lvl_status pipes_check_legend_rules(const pipes_legend *legend, const pipes_board *board,
                                    position at, lvl_diagnostics *problems);

/* Whether the legend has the board's rules, and a symbol for each of its cells. */
bool pipes_legend_holds(const pipes_legend *legend, const pipes_board *board);

#endif
