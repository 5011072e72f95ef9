/* What the formats of pipes use of each other. */
#ifndef PIPES_FORMATS_SHARED_H
#define PIPES_FORMATS_SHARED_H

#include "families/pipes/formats/formats.h"
#include "families/pipes/formats/validity.h"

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

/* code.c: Suido's code, such as "3x2d:iaI100". */

/* `text` without the spaces, quotes and trailing comma of a copy from source code. */
text_line pipes_unquote(text_line text);

/* Whether it starts as a code does, however faulty the rest is. */
bool pipes_looks_like_code(span text);

/* Reads a valid board. With `force_wrap` it wraps whatever its flags say. */
lvl_status pipes_read_code(text_line code, bool force_wrap, arena *memory, pipes_board **board,
                           lvl_diagnostics *problems);

/* The code of a square board, facing as `pieces`. */
void pipes_write_code(const pipes_board *board, const uint8_t *pieces, buffer *out);

/* Suido's limits, which Net's IDs share. */
lvl_status pipes_check_code_size(int64_t width, int64_t height, bool wrap, position at,
                                 lvl_diagnostics *problems);

bool pipes_has_code(const pipes_board *board);

/* Refuses a board that has no code, and warns of one that Suido cannot read. */
lvl_status pipes_check_codable(const pipes_board *board, position at, lvl_diagnostics *problems);

/* spreadsheet.c: codes in a table under a row of headings. */

/* LIKENESS_NONE if the text has no such headings. */
unsigned pipes_spreadsheet_likeness(const source *text);

lvl_status pipes_read_spreadsheet(const source *text, level_sink *sink);

/* suido.c */

/* Whether the text starts with a statement of JavaScript, and has a row of Suido's. */
bool pipes_is_script(span text);

/* layout.c */

/* Fills in the sides and the wrap of `model` from the keys width, height and wrap. */
lvl_status pipes_read_extent(const doc_node *map, const char *what, bool force_wrap,
                             pipes_board *model, lvl_diagnostics *problems);

/* Checks the sides of `model`, and blames those keys. */
lvl_status pipes_check_read_extent(const doc_node *map, const pipes_board *model,
                                   lvl_diagnostics *problems);

/* A piece as a layout spells it, such as 5 or "5+10", with the file's bits: none above `most`. */
lvl_status pipes_read_sums(const doc_node *node, unsigned most, pipes_piece *sums,
                           lvl_diagnostics *problems);

/* From those bits to a piece of the tile. False if one is no side of it. */
bool pipes_piece_of_sums(const pipes_tile *tile, pipes_piece sums, pipes_piece *piece);

/* The other way, as text. */
void pipes_spell_piece(const pipes_tile *tile, pipes_piece piece, buffer *out);

/* Fills in the grid, kind and leaks of `model` from the keys of those names. */
lvl_status pipes_read_rules(const doc_node *map, pipes_board *model, lvl_diagnostics *problems);

/* How many cells make a row of a layout. */
int32_t pipes_row_length(const pipes_board *board);

/* A board like `model`, with the pieces of one flat list or of a list of rows. */
lvl_status pipes_read_cells(const doc_node *cells, const char *what, const pipes_board *model,
                            arena *memory, pipes_board **board, lvl_diagnostics *problems);

/* network.c: other games' boards, which have no pump and few of our rules. */

typedef struct pipes_network_game {
    const char *name;
    bool has_walls;
    bool has_other_grids;
    bool has_loops;  /* the kind */
    bool has_cycles; /* its networks need not be trees */
    bool lacks_wrap;
    bool has_central_source; /* even on blank ground */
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
