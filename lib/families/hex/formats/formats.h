/* Hex levels as text: a pack's keys, board text, the array of numbers, and moves. */
#ifndef HEX_FORMATS_FORMATS_H
#define HEX_FORMATS_FORMATS_H

#include "families/hex/puzzle.h"
#include "family/format.h"

extern const level_format hex_text_format;
extern const level_format hex_array_format;

/* text.c */

/* `board` comes with its height, which a pile that is too tall raises up to `greatest_height`. */
lvl_status hex_read_rows(text_lines rows, position at, int greatest_height, hex_board *board,
                         lvl_diagnostics *problems);

/* Writes a row as text, with a NUL after it. */
span hex_row_text(const hex_board *board, int row, char text[2 * HEX_MAX_WIDTH]);

/* As a list, from the highest row with a ball down. */
void hex_write_rows(const hex_board *board, doc_writer *writer);

/* array.c */

/* From a list of lists of numbers. */
lvl_status hex_read_array_node(const doc_node *rows, hex_board *board, lvl_diagnostics *problems);

/* keys.c */

extern const char *const hex_keys[];

lvl_status hex_read_keys(const doc_node *node, level_draft *draft);
void hex_write_keys(const void *puzzle, doc_writer *writer);
lvl_status hex_read_solution(const void *puzzle, const doc_node *node, arena *memory,
                             solution *answer, lvl_diagnostics *problems);
void hex_write_solution(const void *puzzle, solution answer, doc_writer *writer);
lvl_status hex_read_moves(const void *puzzle, span text, arena *memory, solution *moves,
                          lvl_diagnostics *problems);

/* draft.c */

enum {
    HEX_OVERRIDE_RULES,
    HEX_OVERRIDE_TIES,
    HEX_OVERRIDES,
};

extern const option hex_read_options[HEX_OVERRIDES];

/* Where the parts of a level stand in its file. Starts as {0}. */
typedef struct hex_places {
    position goal;
    position queue;
    position board;
    text_lines rows; /* none unless the board was text */
} hex_places;

/* Applies the overrides, checks the level as a whole and hands it to the draft. */
lvl_status hex_finish_draft(hex_level level, const hex_places *places, level_draft *draft);

/* Refuses a level that has more than a board, which is all that `format` holds. */
lvl_status hex_check_bare(const level_content *content, const char *format,
                          lvl_diagnostics *problems);

/* data.c */

void hex_write_data(const void *puzzle, const solution *answer, doc_writer *writer);

/* A game's state shares these. */
void hex_write_ball(hex_cell cell, unsigned colour, doc_writer *writer);
void hex_write_move(hex_move move, doc_writer *writer);
void hex_put_balls(doc_writer *writer, const char *key, const hex_board *board);
void hex_put_triples(doc_writer *writer, const char *key, const hex_triple *triples, size_t count);

#endif
