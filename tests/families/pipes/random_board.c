#include "families/pipes/random_board.h"

#include "base/numbers.h"

#include <stdio.h>

static int32_t any_cell(const pipes_board *board, rng *random) {
    return (int32_t)rng_below(random, (uint32_t)pipes_cell_count(board));
}

static unsigned any_side(const pipes_board *board, int32_t cell, rng *random) {
    return rng_below(random, pipes_side_count(board, cell));
}

/* Often none, so that each twist is also seen without the others. */
static uint32_t a_few(rng *random, uint32_t most) {
    return rng_percent(random, 60) ? 0 : 1 + rng_below(random, most);
}

static void join(pipes_board *board, int32_t cell, unsigned side) {
    const int32_t next = pipes_neighbour(board, cell, side);
    board->pieces[cell] |= 1U << side;
    board->pieces[next] |= 1U << pipes_back(board, cell, side);
}

/* Lays pipe from `cell` over blank ground until it is stuck or `length` long. Returns its end. */
static int32_t wander(pipes_board *board, rng *random, int32_t cell, uint32_t length) {
    for (bool moved = true; moved && length > 0; length--) {
        const unsigned sides = pipes_side_count(board, cell);
        const unsigned first = any_side(board, cell, random);
        moved = false;
        for (unsigned i = 0; i < sides && !moved; i++) {
            const int32_t next = pipes_neighbour(board, cell, (first + i) % sides);
            moved = next != PIPES_NO_CELL && board->pieces[next] == 0;
            if (moved) {
                join(board, cell, (first + i) % sides);
                cell = next;
            }
        }
    }
    return cell;
}

static void lay_path(pipes_board *board, rng *random) {
    const int32_t pump = any_cell(board, random);
    const uint32_t length = 1 + (uint32_t)any_cell(board, random);
    board->marks[pump] |= PIPES_PUMP;
    board->marks[wander(board, random, pump, length)] |= PIPES_DRAIN;
}

static void lay_trees(pipes_board *board, rng *random) {
    const uint32_t cells = (uint32_t)pipes_cell_count(board);
    /* Many small trees can trade branches, and so have many solutions. */
    const uint32_t most_pumps = rng_percent(random, 50) ? 3 : cells;
    for (uint32_t pumps = 1 + a_few(random, most_pumps); pumps > 0; pumps--) {
        const int32_t cell = any_cell(board, random);
        wander(board, random, cell, 2);
        if (board->pieces[cell] != 0)
            board->marks[cell] |= PIPES_PUMP;
    }
    const bool fills = board->kind == PIPES_NETWORK && rng_percent(random, 70);
    const uint32_t run = 1 + rng_below(random, 5);
    for (uint32_t tries = fills ? 12 * cells : rng_below(random, 3 * cells); tries > 0; tries--) {
        const int32_t cell = any_cell(board, random);
        if (board->pieces[cell] != 0)
            wander(board, random, cell, run);
    }
}

static void lay_figures(pipes_board *board, rng *random) {
    for (uint32_t joints = rng_below(random, 3 * pipes_cell_count(board)); joints > 0; joints--) {
        const int32_t cell = any_cell(board, random);
        const unsigned side = any_side(board, cell, random);
        if (pipes_neighbour(board, cell, side) != PIPES_NO_CELL)
            join(board, cell, side);
    }
}

static void add_loops(pipes_board *board, rng *random) {
    for (uint32_t loops = a_few(random, 3 * pipes_cell_count(board)); loops > 0; loops--) {
        const int32_t cell = any_cell(board, random);
        const unsigned side = any_side(board, cell, random);
        const int32_t next = pipes_neighbour(board, cell, side);
        if (next != PIPES_NO_CELL && board->pieces[cell] != 0 && board->pieces[next] != 0)
            join(board, cell, side);
    }
}

/* Takes a link out, which may leave an island. */
static void cut_link(pipes_board *board, rng *random) {
    const int32_t cell = any_cell(board, random);
    const unsigned side = any_side(board, cell, random);
    if (!(board->pieces[cell] >> side & 1))
        return;
    const int32_t next = pipes_neighbour(board, cell, side);
    if (board->marks[cell] != 0 || board->marks[next] != 0)
        return;
    board->pieces[cell] &= ~(1U << side);
    board->pieces[next] &= ~(1U << pipes_back(board, cell, side));
}

static void mark_pieces(pipes_board *board, rng *random, uint32_t count, pipes_mark mark,
                        unsigned unless) {
    for (; count > 0; count--) {
        const int32_t cell = any_cell(board, random);
        if (board->pieces[cell] != 0 && !(board->marks[cell] & unless))
            board->marks[cell] |= mark;
    }
}

static uint8_t any_piece(const pipes_board *board, int32_t cell, rng *random) {
    uint8_t piece = 0;
    for (uint32_t arms = 1 + rng_below(random, 4); arms > 0; arms--)
        piece |= 1U << any_side(board, cell, random);
    return piece;
}

static void add_spares(pipes_board *board, rng *random) {
    const uint32_t percent = rng_percent(random, 60) ? 100 : rng_below(random, 100);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        if (board->pieces[cell] == 0 && rng_percent(random, percent))
            board->pieces[cell] = any_piece(board, cell, random);
}

/* Mostly where no pipe crosses. */
static void add_wall(pipes_board *board, rng *random) {
    const int32_t cell = any_cell(board, random);
    const unsigned side = any_side(board, cell, random);
    const bool is_crossed = board->pieces[cell] >> side & 1;
    if (pipes_neighbour(board, cell, side) != PIPES_NO_CELL &&
        (!is_crossed || rng_percent(random, 3)))
        pipes_set_wall(board, cell, side, true);
}

/* Pipes are laid from both ends, so any square that has no marks may be a big piece. */
static void add_square(pipes_board *board, rng *random) {
    const int32_t x = rng_between(random, 0, board->width - 2);
    const int32_t y = rng_between(random, 0, board->height - 2);
    int32_t cells[4];
    pipes_square_cells(board, y * board->width + x, cells);
    for (size_t i = 0; i < 4; i++)
        if (board->marks[cells[i]] & ~PIPES_WALLED ||
            pipes_opens(pipes_walls_of(board, cells[i]), (i + 1) % 4))
            return;
    for (size_t i = 0; i < 4; i++)
        board->marks[cells[i]] |= PIPES_IN_SQUARE;
    board->marks[cells[0]] |= rng_percent(random, 50) ? PIPES_BIG : PIPES_BLOCK;
}

static void add_twists(pipes_board *board, rng *random) {
    const uint32_t cells = (uint32_t)pipes_cell_count(board);
    for (uint32_t walls = a_few(random, cells / 2); walls > 0; walls--)
        add_wall(board, random);
    if (board->grid == PIPES_SQUARE && board->kind == PIPES_NETWORK &&
        MIN(board->width, board->height) > (board->wrap ? 2 : 1)) {
        for (uint32_t squares = a_few(random, cells / 2); squares > 0; squares--)
            add_square(board, random);
    }
    mark_pieces(board, random, a_few(random, cells / 3), PIPES_LOCKED, PIPES_IN_SQUARE);
}

static void swap_a_piece(pipes_board *board, rng *random) {
    const int32_t cell = any_cell(board, random);
    if (!(board->marks[cell] & (PIPES_PUMP | PIPES_DRAIN | PIPES_IN_SQUARE)))
        board->pieces[cell] = any_piece(board, cell, random);
}

static void scramble(pipes_board *board, rng *random) {
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const unsigned marks = board->marks[cell];
        for (unsigned turns = any_side(board, cell, random); turns > 0; turns--) {
            if (marks & (PIPES_BIG | PIPES_BLOCK))
                pipes_turn_square(board, cell, board->pieces);
            else if (!(marks & (PIPES_LOCKED | PIPES_IN_SQUARE)))
                pipes_turn_cell(board, cell, board->pieces);
        }
    }
}

static void choose_shape(pipes_board *board, rng *random, int32_t longest_side) {
    static const pipes_kind kinds[] = {PIPES_NETWORK, PIPES_NETWORK, PIPES_DRAINS,
                                       PIPES_INLET_OUTLET, PIPES_LOOPS};
    board->spelling = PIPES_AS_LAYOUT;
    board->grid = rng_percent(random, 25) ? PIPES_SQUARE : rng_below(random, PIPES_GRID_COUNT);
    board->kind = kinds[rng_below(random, 5)];
    board->wrap = rng_percent(random, 40);
    const int32_t shortest = board->wrap ? 3 : 2;
    const int32_t tiles = (int32_t)pipes_tiling_of(board)->tile_count;
    int32_t longest = longest_side;
    while (longest > shortest && longest * longest * tiles > longest_side * longest_side)
        longest--;
    board->width = rng_between(random, shortest, longest);
    board->height = rng_between(random, shortest, longest);
}

pipes_board *random_board_blank(random_board *made, const pipes_board *model) {
    *made = (random_board){.board = *model};
    made->board.pieces = made->pieces;
    made->board.marks = made->marks;
    made->board.walls = made->walls;
    return &made->board;
}

/* Moves arms to channels of their own, or gives a piece among spares a further channel. */
static void split_a_piece(pipes_board *board, rng *random) {
    const int32_t cell = any_cell(board, random);
    if (board->marks[cell] & (PIPES_PUMP | PIPES_DRAIN | PIPES_IN_SQUARE))
        return;
    const pipes_piece old = pipes_piece_at(board, board->pieces, cell);
    uint8_t channel = 1U << any_side(board, cell, random);
    channel |= 1U << any_side(board, cell, random);
    channel |= rng_percent(random, 20) ? any_piece(board, cell, random) : 0;
    if (!pipes_has_spares(board->kind))
        channel &= pipes_arms(old);
    else if (rng_percent(random, 70))
        channel &= ~pipes_arms(old);
    pipes_piece piece = channel;
    for (pipes_piece rest = old; rest != 0; rest >>= 8)
        piece = pipes_add_channel(piece, (uint8_t)rest & ~channel);
    pipes_put_piece(board, board->pieces, cell, piece);
}

static void fill(pipes_board *board, rng *random) {
    if (board->kind == PIPES_INLET_OUTLET) {
        lay_path(board, random);
    } else if (board->kind == PIPES_LOOPS) {
        lay_figures(board, random);
    } else {
        lay_trees(board, random);
        add_loops(board, random);
        mark_pieces(board, random, a_few(random, 2), PIPES_PUMP, 0);
        const uint32_t drains =
            board->kind == PIPES_DRAINS ? rng_below(random, 9) : a_few(random, 1);
        mark_pieces(board, random, drains, PIPES_DRAIN, PIPES_PUMP);
    }
    for (uint32_t cuts = a_few(random, 2); cuts > 0; cuts--)
        cut_link(board, random);
    if (pipes_has_spares(board->kind))
        add_spares(board, random);
    add_twists(board, random);
    if (rng_percent(random, 20))
        swap_a_piece(board, random);
    for (int32_t splits = board->has_channels ? 1 + any_cell(board, random) /
                                                        (pipes_has_spares(board->kind) ? 1 : 4)
                                              : 0;
         splits > 0; splits--)
        split_a_piece(board, random);
    scramble(board, random);
}

void random_board_make(random_board *made, rng *random, int32_t longest_side) {
    choose_shape(random_board_blank(made, &(pipes_board){0}), random, longest_side);
    fill(&made->board, random);
}

void random_board_with_channels(random_board *made, rng *random, int32_t longest_side) {
    do
        choose_shape(random_board_blank(made, &(pipes_board){.has_channels = true}), random,
                     longest_side);
    while (made->board.kind == PIPES_LOOPS);
    fill(&made->board, random);
}

void random_board_with_leaks(random_board *made, rng *random, int32_t longest_side) {
    choose_shape(random_board_blank(made, &(pipes_board){.leaks = true}), random, longest_side);
    made->board.kind = PIPES_DRAINS;
    fill(&made->board, random);
}

/* A cell of a narrow board may have no neighbour to lay a pipe to. */
static bool has_sound_ends(const pipes_board *board) {
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        if (board->marks[cell] & PIPES_PUMP)
            return board->pieces[cell] != 0 && !(board->marks[cell] & PIPES_DRAIN);
    return board->kind == PIPES_LOOPS;
}

void random_board_narrow(random_board *made, rng *random, int32_t longest_side) {
    pipes_board *board;
    do {
        board = random_board_blank(made, &(pipes_board){0});
        choose_shape(board, random, longest_side);
        *(rng_percent(random, 50) ? &board->width : &board->height) = board->wrap ? 2 : 1;
        board->leaks = board->kind == PIPES_DRAINS && rng_percent(random, 50);
        board->has_channels =
            board->kind != PIPES_LOOPS && !board->leaks && rng_percent(random, 50);
        fill(board, random);
    } while (!has_sound_ends(board));
}

void random_board_make_small(random_board *made, rng *random) {
    do
        random_board_make(made, random, 4);
    while (pipes_cell_count(&made->board) > 24);
}

void random_board_tangle(random_board *made, rng *random, int32_t side) {
    pipes_board *board = random_board_blank(made, &(pipes_board){0});
    choose_shape(board, random, side);
    board->width = board->height = side;
    board->wrap = true;
    board->grid = PIPES_HEX;
    board->kind = PIPES_NETWORK;
    const uint8_t shapes[] = {any_piece(board, 0, random), any_piece(board, 0, random)};
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        board->pieces[cell] = shapes[rng_below(random, 2)];
    mark_pieces(board, random, 1 + a_few(random, side), PIPES_PUMP, 0);
}

void random_board_of_ends(random_board *made, rng *random, int32_t longest_side) {
    pipes_board *board = random_board_blank(made, &(pipes_board){0});
    choose_shape(board, random, longest_side);
    board->kind = rng_percent(random, 80) ? PIPES_LOOPS : PIPES_NETWORK;
    const int32_t cells = pipes_cell_count(board);
    unsigned arms = 0;
    for (int32_t cell = 0; cell < cells; cell++) {
        board->pieces[cell] = rng_percent(random, 85) ? 1 : any_piece(board, cell, random);
        board->pieces[cell] *= cell == 0 || rng_percent(random, 90);
        arms += bit_count(board->pieces[cell]);
    }
    if (arms % 2 == 1)
        board->pieces[0] = bit_count(board->pieces[0]) % 2 == 1 ? 3 : 1;
    for (int32_t cell = 0; board->kind == PIPES_NETWORK && cell < cells; cell++)
        if (cell == 0 || (board->pieces[cell] != 0 && rng_percent(random, 80)))
            board->marks[cell] = PIPES_PUMP;
    for (uint32_t walls = a_few(random, cells / 2); walls > 0; walls--)
        add_wall(board, random);
}

static void print_marked(FILE *out, const pipes_board *board, const char *key, pipes_mark mark) {
    fprintf(out, ", %s: [", key);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        if (board->marks[cell] & mark)
            fprintf(out, "%d,", cell);
    fputs("]", out);
}

const char *random_board_text(const pipes_board *board) {
    static const char *const kinds[] = {"network", "drains", "inlet-outlet", "loops"};
    static char text[128 * RANDOM_BOARD_MAX_CELLS];
    FILE *out = fmemopen(text, sizeof text, "w");
    if (!out)
        return "";
    fprintf(out, "{family: pipes, layout: {width: %d, height: %d, grid: %s, kind: %s, wrap: %s",
            board->width, board->height, pipes_grid_names[board->grid], kinds[board->kind],
            board->wrap ? "true" : "false");
    fputs(board->leaks ? ", leaks: true, cells: [" : ", cells: [", out);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        pipes_piece rest = pipes_piece_at(board, board->pieces, cell);
        do
            fprintf(out, "%d%c", pipes_to_file_bits(pipes_tile_of(board, cell), (uint8_t)rest),
                    pipes_is_split(rest) ? '+' : ',');
        while ((rest >>= 8) != 0);
    }
    fputs("], walls: [", out);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++)
        for (unsigned side = 0; side < pipes_side_count(board, cell); side++)
            if (pipes_opens(pipes_walls_of(board, cell), side))
                fprintf(out, "[%d,%d],", cell, pipes_tile_of(board, cell)->sides[side].file_bit);
    fputs("]", out);
    print_marked(out, board, "sources", PIPES_PUMP);
    print_marked(out, board, "drains", PIPES_DRAIN);
    print_marked(out, board, "locked", PIPES_LOCKED);
    print_marked(out, board, "bigs", PIPES_BIG);
    print_marked(out, board, "blocks", PIPES_BLOCK);
    fputs("}}", out);
    fclose(out);
    return text;
}
