#include "families/pipes/repair/repair.h"

#include "base/random.h"
#include "families/pipes/formats/legend.h"
#include "families/pipes/formats/validity.h"
#include "families/pipes/rules/judge.h"
#include "families/pipes/rules/words.h"

enum {
    /* Even a board with one piece to turn is left solved by only half of them. */
    SCRAMBLES_TO_TRY = 64,
};

static const char *const kinds[] = {"lock", "wall", "piece", NULL};

static protected_area board_area(const fix_request *request) {
    const pipes_board *board = request->puzzle;
    return (protected_area){.last = {board->width - 1, board->height - 1}};
}

/* Locks if the legend has some for plain pieces, and other pieces unless it has one for each. */
static unsigned kinds_for_legend(const lvl_legend *legend) {
    const pipes_legend *spelling = legend->spelling;
    unsigned found = 0;
    for (size_t i = 0; i < spelling->symbol_count; i++) {
        const pipes_symbol *symbol = &spelling->symbols[i];
        if (symbol->marks == PIPES_LOCKED)
            found |= 1U << PIPES_FIX_LOCK;
        else if (symbol->marks == 0 && symbol->piece != 0 &&
                 !pipes_find_symbol(spelling, symbol->tile, symbol->piece, PIPES_LOCKED))
            found |= 1U << PIPES_FIX_PIECE;
    }
    return found != 0 ? found : 1U << PIPES_FIX_PIECE;
}

static lvl_status apply(const void *puzzle, fix_list fixes, arena *memory, const void **fixed,
                        bool *is_valid) {
    pipes_board *board = pipes_fixed(puzzle, fixes, memory);
    if (!board)
        return LVL_ERROR_MEMORY;
    *fixed = board;
    /* Elsewhere, no fix is offered that could break a rule. */
    bool touches_square = false;
    for (size_t i = 0; i < fixes.count; i++)
        touches_square =
            touches_square || (fixes.items[i].kind == PIPES_FIX_PIECE &&
                               board->marks[fixes.items[i].target[0]] & PIPES_IN_SQUARE);
    const lvl_status status =
        touches_square ? pipes_checked_copy(board, memory, &board, NULL) : LVL_OK;
    *is_valid = status == LVL_OK;
    return only_memory_fails(status);
}

static solution standing_answer(const void *puzzle) {
    const pipes_board *board = puzzle;
    return (solution){board->pieces, pipes_pieces_size(board)};
}

static void turn_everything(pipes_board *board, rng *random) {
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const unsigned marks = board->marks[cell];
        const bool turns =
            marks & (PIPES_BIG | PIPES_BLOCK) || !(marks & (PIPES_LOCKED | PIPES_IN_SQUARE));
        for (unsigned left = rng_below(random, pipes_side_count(board, cell)); turns && left > 0;
             left--)
            pipes_turn_cell(board, cell, board->pieces);
    }
}

/* A legend may lack some facings, and then writes another in their place. */
static void face_as_spelt(pipes_board *board, const lvl_legend *legend) {
    if (!legend || !pipes_legend_holds(legend->spelling, board))
        return;
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const pipes_symbol *symbol =
            pipes_find_symbol(legend->spelling, pipes_address_of(board, cell).tile,
                              pipes_piece_at(board, board->pieces, cell), board->marks[cell]);
        if (symbol)
            pipes_put_piece(board, board->pieces, cell, symbol->piece);
    }
}

static bool is_solved(const pipes_board *board, const uint8_t *pieces, pipes_flow *flow) {
    pipes_flood(board, pieces, flow);
    return pipes_flow_wins(board, pieces, flow, NULL);
}

static lvl_status scramble(const void *puzzle, solution answer, fix_list changes, bool must,
                           const lvl_legend *legend, uint64_t seed, arena *memory,
                           const void **scrambled) {
    pipes_board *board = pipes_fixed(puzzle, (fix_list){0}, memory);
    if (!board)
        return LVL_ERROR_MEMORY;
    arena scratch = {0};
    pipes_flow flow;
    const lvl_status status = pipes_flow_start(&flow, board, &scratch);
    for (size_t i = 0; status == LVL_OK && i < changes.count; i++) {
        const int32_t cell = changes.items[i].target[0];
        if (!(board->marks[cell] & PIPES_IN_SQUARE))
            pipes_put_piece(board, board->pieces, cell, pipes_piece_at(board, answer.bytes, cell));
    }
    face_as_spelt(board, legend);
    const bool is_needed = status == LVL_OK && (must || is_solved(board, board->pieces, &flow));
    *scrambled = is_needed ? NULL : puzzle;
    rng random = {seed};
    for (unsigned tries = 0; !*scrambled && tries < SCRAMBLES_TO_TRY; tries++) {
        turn_everything(board, &random);
        face_as_spelt(board, legend);
        *scrambled = is_solved(board, board->pieces, &flow) ? NULL : board;
    }
    arena_free(&scratch);
    return status;
}

static void say_replacement(const pipes_board *board, int32_t cell, pipes_piece piece,
                            buffer *words) {
    if (board->pieces[cell] == 0) {
        buffer_format(words, "filled the blank at " PIPES_CELL_FORMAT,
                      PIPES_CELL_PLACE(board, cell));
    } else {
        buffer_text(words, piece == 0 ? "removed " : "replaced ");
        pipes_say_piece(board, cell, words);
    }
    if (piece != 0) {
        buffer_text(words, " with a piece that opens ");
        pipes_say_channels(pipes_tile_of(board, cell), piece, words);
    }
}

static void say(const void *puzzle, level_fix made, buffer *words) {
    const pipes_board *board = puzzle;
    const int32_t cell = made.target[0];
    const pipes_tile *tile = pipes_tile_of(board, cell);
    if (made.kind == PIPES_FIX_LOCK) {
        buffer_text(words, "locked ");
        pipes_say_piece(board, cell, words);
        buffer_text(words, ", opening ");
        pipes_say_channels(tile, pipes_piece_of_fix(made), words);
    } else if (made.kind == PIPES_FIX_WALL) {
        buffer_format(words, "put a wall on the %s side of " PIPES_CELL_FORMAT,
                      pipes_side_name(tile, (unsigned)made.target[1]),
                      PIPES_CELL_PLACE(board, cell));
    } else {
        say_replacement(board, cell, pipes_piece_of_fix(made), words);
    }
}

static void write_place(const void *puzzle, level_fix made, doc_writer *writer) {
    const pipes_address address = pipes_address_of(puzzle, made.target[0]);
    doc_put_integer(writer, "cell", made.target[0]);
    doc_put_integer(writer, "x", address.x);
    doc_put_integer(writer, "y", address.y);
    if (made.kind == PIPES_FIX_WALL)
        doc_put_word(
            writer, "side",
            pipes_side_name(pipes_tile_of(puzzle, made.target[0]), (unsigned)made.target[1]));
}

const fix_rules pipes_fixes = {
    .kinds = kinds,
    .default_kinds = 1U << PIPES_FIX_LOCK,
    .narrowing_kinds = 1U << PIPES_FIX_LOCK | 1U << PIPES_FIX_WALL | 1U << PIPES_FIX_PIECE,
    .changing_kinds = 1U << PIPES_FIX_PIECE,
    .overruling_kinds = 1U << PIPES_FIX_PIECE,
    .board_area = board_area,
    .kinds_for_legend = kinds_for_legend,
    .apply = apply,
    .find_rivals = pipes_find_rivals,
    .soften = pipes_soften,
    .list_changes = pipes_list_replacements,
    .suggest_changes = pipes_suggest_replacements,
    .count_faults = pipes_count_faults,
    .standing_answer = standing_answer,
    .scramble = scramble,
    .say = say,
    .write_place = write_place,
};
