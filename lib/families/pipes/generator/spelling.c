/* Making only what a legend can spell. */
#include "families/pipes/formats/shared.h"
#include "families/pipes/generator/sketch.h"

enum {
    MOST_PASSES = 40,
};

/* The plan */

static bool has_split(const pipes_legend *legend, bool crosses) {
    for (size_t i = 0; i < legend->symbol_count; i++) {
        const pipes_piece piece = legend->symbols[i].piece;
        const uint8_t first = (uint8_t)piece;
        if (bit_count(first) == 2 && piece >> 16 == 0 && bit_count(piece) == 4 &&
            pipes_channels_cross(first, (uint8_t)(piece >> 8)) == crosses)
            return true;
    }
    return false;
}

/* A pump or drain that is always locked is no lock for the generator to spend. */
static bool has_lock(const pipes_legend *legend) {
    for (size_t i = 0; i < legend->symbol_count; i++) {
        const pipes_symbol *symbol = &legend->symbols[i];
        if (symbol->marks & PIPES_LOCKED &&
            (symbol->marks == PIPES_LOCKED || pipes_find_symbol(legend, symbol->tile, symbol->piece,
                                                                symbol->marks & PIPES_TERMINAL)))
            return true;
    }
    return false;
}

static const char *lacking_pieces(const pipes_plan *plan, const option_value *values) {
    const pipes_legend *legend = plan->legend;
    const pipes_kind kind = plan->blank.kind;
    if (plan->walls > 0 || plan->lesson == PIPES_TEACHES_WALLS)
        return "walls";
    if (plan->bigs + plan->blocks > 0)
        return "big pieces or blocks";
    if ((plan->locks > 0 || plan->lesson == PIPES_TEACHES_LOCKS) && !has_lock(legend))
        return "locked pieces to place";
    if (plan->crossovers > 0 && !has_split(legend, true))
        return "crossover";
    if (plan->double_bends > 0 && !has_split(legend, false))
        return "double bend";
    if (!(legend->marks & PIPES_PUMP) && (pipes_has_spares(kind) || plan->pumps > 1))
        return "pump";
    if (!(legend->marks & PIPES_DRAIN) && (pipes_has_spares(kind) || plan->drains > 0))
        return "drain";
    if (values[PIPES_OPTION_SHAPE].given && !pipes_find_symbol(legend, 0, 0, 0))
        return "blank ground for the outside of a shape";
    return NULL;
}

static const char *contrary_rule(const pipes_plan *plan, const option_value *values) {
    const pipes_board *asked = &plan->blank;
    const pipes_board *rules = &plan->legend->rules;
    if (values[PIPES_OPTION_GRID].given && asked->grid != rules->grid)
        return "grid";
    if (values[PIPES_OPTION_KIND].given && asked->kind != rules->kind)
        return "kind";
    if ((values[PIPES_OPTION_WRAP].given || asked->wrap) && asked->wrap != rules->wrap)
        return "wrap";
    return values[PIPES_OPTION_LEAKS].given && asked->leaks != rules->leaks ? "leaks" : NULL;
}

static void measure_symbols(pipes_plan *plan) {
    const pipes_legend *legend = plan->legend;
    uint8_t most[PIPES_TERMINAL + 1] = {0};
    unsigned loose_marks = 0;
    for (size_t i = 0; i < legend->symbol_count; i++) {
        const pipes_symbol *symbol = &legend->symbols[i];
        uint8_t *own = &most[symbol->marks & PIPES_TERMINAL];
        if (!pipes_is_split(symbol->piece))
            *own = (uint8_t)MAX(*own, bit_count(symbol->piece));
        loose_marks |= symbol->marks & PIPES_LOCKED ? 0 : symbol->marks;
    }
    plan->locked_marks = (uint8_t)(legend->marks & PIPES_TERMINAL & ~loose_marks);
    for (size_t marks = 0; marks < COUNT_OF(most); marks++)
        plan->most_arms[marks] = most[marks] > 0 ? most[marks] : most[0];
}

lvl_status pipes_plan_legend(pipes_plan *plan, const option_value *values, arena *memory,
                             lvl_diagnostics *problems) {
    TRY(pipes_read_legend(values[PIPES_OPTION_LEGEND].node, memory, &plan->legend, problems));
    const char *rule = contrary_rule(plan, values);
    if (rule)
        return pipes_refuse(problems, "the legend's rules have another '%s' than is asked for",
                            rule);
    plan->blank.grid = plan->legend->rules.grid;
    plan->blank.kind = plan->legend->rules.kind;
    plan->blank.wrap = plan->legend->rules.wrap;
    plan->blank.leaks = plan->legend->rules.leaks;
    const char *lacking = lacking_pieces(plan, values);
    if (lacking)
        return pipes_refuse(problems, "the legend has no %s", lacking);
    measure_symbols(plan);
    return LVL_OK;
}

/* Pieces */

/* On a network a drain is decoration, and may be all that a game has for an end. */
static const pipes_symbol *symbol_for(const pipes_legend *legend, const pipes_board *board,
                                      int32_t cell, pipes_piece piece, unsigned mark) {
    const unsigned tile = pipes_address_of(board, cell).tile;
    const unsigned marks = board->marks[cell] | mark;
    const pipes_symbol *symbol = pipes_find_symbol(legend, tile, piece, marks);
    if (symbol || board->kind != PIPES_NETWORK || marks & PIPES_PUMP)
        return symbol;
    return pipes_find_symbol(legend, tile, piece, marks | PIPES_DRAIN);
}

bool pipes_may_lay(const pipes_sketch *sketch, int32_t cell, pipes_piece piece, unsigned mark) {
    const pipes_legend *legend = sketch->plan->legend;
    return !legend || symbol_for(legend, sketch->board, cell, piece, mark);
}

/* Some piece of the legend that has these arms and as few as can be, or at least two; else 0. */
static uint8_t draw_symbol(pipes_sketch *sketch, int32_t cell, unsigned arms) {
    const unsigned all = pipes_all_sides(sketch->lattice, cell);
    unsigned chosen = 0;
    uint32_t ties = 0;
    for (unsigned piece = 1; piece <= all; piece++) {
        const unsigned size = bit_count(piece);
        if ((piece & arms) != arms || size < 2 || (chosen != 0 && size > bit_count(chosen)) ||
            !pipes_may_lay(sketch, cell, piece, 0))
            continue;
        ties = size == bit_count(chosen) ? ties + 1 : 1;
        chosen = rng_below(sketch->random, ties) == 0 ? piece : chosen;
    }
    return (uint8_t)chosen;
}

/* One that water cannot use stays so, if the legend has any such piece. */
static uint8_t respell_spare(pipes_sketch *sketch, int32_t cell) {
    const pipes_board *board = sketch->board;
    const unsigned arms = bit_count(board->pieces[cell]);
    const bool is_path = board->kind == PIPES_INLET_OUTLET;
    const uint8_t useless[] = {0, 1, 7};
    const size_t useless_count = is_path ? 3 : board->leaks ? 2 : 1;
    for (size_t i = 0; i < useless_count && (arms < 2 || (is_path && arms > 2)); i++)
        if (pipes_may_lay(sketch, cell, useless[i], 0))
            return useless[i];
    return draw_symbol(sketch, cell, 0);
}

static void respell(pipes_sketch *sketch, int32_t cell) {
    const uint8_t joints = sketch->joints[cell];
    if (joints == 0 && pipes_has_spares(sketch->board->kind)) {
        sketch->board->pieces[cell] = respell_spare(sketch, cell);
    } else if (sketch->leaks && pipes_may_lay(sketch, cell, joints, 0)) {
        sketch->leaks[cell] = 0;
    } else if (!sketch->leaks || !(sketch->leaks[cell] = draw_symbol(sketch, cell, joints))) {
        pipes_change_near(sketch, cell);
        /* Only an end can take a branch from a fork, so without forks the ends must wander. */
        for (int32_t i = 0; sketch->plan->most_arms[0] <= 2 && i < sketch->board->width; i++)
            pipes_change_near(sketch, pipes_random_cell(sketch));
    }
}

bool pipes_fit_pieces(pipes_sketch *sketch) {
    for (unsigned pass = 0; pass < MOST_PASSES; pass++) {
        pipes_fit_wet_pieces(sketch);
        bool fits = true;
        for (int32_t cell = 0; sketch->plan->legend && cell < sketch->lattice->cell_count; cell++) {
            if (pipes_is_inside(sketch, cell) &&
                !pipes_may_lay(sketch, cell, sketch->board->pieces[cell], 0)) {
                respell(sketch, cell);
                fits = false;
            }
        }
        if (fits)
            return true;
    }
    pipes_fit_wet_pieces(sketch);
    return false;
}

bool pipes_spell_out(const pipes_legend *legend, pipes_board *board) {
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const pipes_symbol *symbol =
            symbol_for(legend, board, cell, pipes_piece_at(board, board->pieces, cell), 0);
        /* A network could do without a drain, but this one was asked for. */
        if (!symbol || board->marks[cell] & ~symbol->marks & PIPES_DRAIN)
            return false;
        pipes_put_piece(board, board->pieces, cell, symbol->piece);
        board->marks[cell] = symbol->marks;
    }
    if (board->kind == PIPES_NETWORK && !(legend->marks & PIPES_PUMP))
        return pipes_add_pump(board, NOWHERE, NULL) == LVL_OK;
    return true;
}
