/* Filling the blank cells around a drawing. The generator cannot: its base keeps neither pumps,
 * locks, walls nor channels, and may gain no arm, though a drawn line has none to spare.
 *
 * The free cells are joined to each other at random, as in Kruskal's algorithm, and then to the
 * drawing at as few places as will do. Where the kind has spares, the branches that feed no drain
 * are then cut off and become those. */
#include "families/pipes/formats/legend.h"
#include "families/pipes/game/editing.h"

enum {
    BUSIEST_NEW_PIECE = 3, /* arms, while there is any other way */
    CELLS_PER_DRAIN = 10,
    SPARES_TRIED = 32,
    THIRD_ARM_PERCENT = 20,
    ENDS = PIPES_PUMP | PIPES_DRAIN,
};

typedef struct filling {
    pipes_board *board;
    int32_t cell_count;
    bool *is_free;
    int32_t *parents; /* a forest of the cells that are joined */
    pipes_side *edges;
    size_t edge_count;
    const pipes_legend *legend; /* or NULL */
    rng random;
} filling;

static int32_t root_of(const filling *fill, int32_t cell) {
    while (fill->parents[cell] != cell)
        cell = fill->parents[cell] = fill->parents[fill->parents[cell]];
    return cell;
}

static void join(filling *fill, pipes_side edge) {
    const int32_t next = pipes_neighbour(fill->board, edge.cell, edge.direction);
    pipes_set_joint(fill->board, edge.cell, edge.direction, true);
    fill->parents[root_of(fill, edge.cell)] = root_of(fill, next);
}

/* Notes the drawn joints, meets each drawn arm that points at a free cell, and lists the sides of
 * free cells. */
static void survey(filling *fill) {
    const pipes_board *board = fill->board;
    for (int32_t cell = 0; cell < fill->cell_count; cell++) {
        for (unsigned side = 0; side < pipes_side_count(board, cell); side++) {
            const pipes_side edge = {cell, (uint8_t)side};
            const int32_t next = pipes_reachable_neighbour(board, cell, side);
            if (next == PIPES_NO_CELL)
                continue;
            const bool is_met = pipes_opens(board->pieces[next], pipes_back(board, cell, side));
            if (pipes_opens(board->pieces[cell], side) && (is_met || fill->is_free[next]))
                join(fill, edge);
            else if (fill->is_free[cell])
                fill->edges[fill->edge_count++] = edge;
        }
    }
    rng_shuffle(&fill->random, fill->edges, fill->edge_count, sizeof *fill->edges);
}

static bool may_gain_arm(const filling *fill, int32_t cell, unsigned most_arms) {
    const pipes_board *board = fill->board;
    const unsigned arms = bit_count(board->pieces[cell]);
    if (fill->is_free[cell])
        return arms < most_arms;
    if (board->marks[cell] & ENDS && arms == 0)
        return true;
    if (board->kind == PIPES_INLET_OUTLET)
        return arms == 1 && !(board->marks[cell] & ENDS);
    return arms > 0 && arms < most_arms &&
           !pipes_is_split(pipes_piece_at(board, board->pieces, cell));
}

static void join_parts(filling *fill, bool touches_drawing, unsigned most_arms) {
    for (const pipes_side *edge = fill->edges; edge < fill->edges + fill->edge_count; edge++) {
        const int32_t next = pipes_neighbour(fill->board, edge->cell, edge->direction);
        if ((touches_drawing || fill->is_free[next]) && may_gain_arm(fill, edge->cell, most_arms) &&
            may_gain_arm(fill, next, most_arms) && root_of(fill, edge->cell) != root_of(fill, next))
            join(fill, *edge);
    }
}

/* Takes a dead end back, as far as it runs through free cells. */
static void prune_from(filling *fill, int32_t cell) {
    pipes_board *board = fill->board;
    while (fill->is_free[cell] && bit_count(board->pieces[cell]) == 1) {
        const unsigned side = lowest_bit(board->pieces[cell]);
        const int32_t next = pipes_neighbour(board, cell, side);
        pipes_set_joint(board, cell, side, false);
        cell = next;
    }
}

static uint8_t random_spare(filling *fill, int32_t cell) {
    const unsigned arms = 2U + rng_percent(&fill->random, THIRD_ARM_PERCENT);
    unsigned piece = 0;
    while (bit_count(piece) < arms)
        piece |= 1U << rng_below(&fill->random, pipes_side_count(fill->board, cell));
    return (uint8_t)piece;
}

/* The cell stays blank if the legend has no such piece. */
static void lay_spare(filling *fill, int32_t cell) {
    pipes_board *board = fill->board;
    for (unsigned i = 0; i < SPARES_TRIED && board->pieces[cell] == 0; i++) {
        const uint8_t piece = random_spare(fill, cell);
        if (!fill->legend ||
            pipes_find_symbol(fill->legend, pipes_address_of(board, cell).tile, piece, 0))
            pipes_put_piece(board, board->pieces, cell, piece);
    }
}

/* A legend may have only a locked pump or drain. */
static void lock_as_legend_does(filling *fill, int32_t cell) {
    pipes_board *board = fill->board;
    const unsigned tile = pipes_address_of(board, cell).tile;
    const pipes_piece piece = pipes_piece_at(board, board->pieces, cell);
    const unsigned marks = board->marks[cell] & PIPES_LEGEND_MARKS;
    if (marks & ENDS && !pipes_find_symbol(fill->legend, tile, piece, marks) &&
        pipes_find_symbol(fill->legend, tile, piece, marks | PIPES_LOCKED))
        board->marks[cell] |= PIPES_LOCKED;
}

/* On a free cell, which is then joined like a drawn one. With none left, on any plain piece. */
static void place_end(filling *fill, uint8_t mark) {
    pipes_board *board = fill->board;
    const int32_t first = (int32_t)rng_below(&fill->random, (uint32_t)fill->cell_count);
    for (int32_t i = 0; i < 2 * fill->cell_count; i++) {
        const int32_t cell = (first + i) % fill->cell_count;
        const bool will_do = i < fill->cell_count ? fill->is_free[cell] : board->pieces[cell] != 0;
        if (will_do && !(board->marks[cell] & (ENDS | PIPES_IN_SQUARE)) &&
            !pipes_is_split(pipes_piece_at(board, board->pieces, cell))) {
            board->marks[cell] |= mark;
            fill->is_free[cell] = false;
            return;
        }
    }
}

static void place_missing_ends(filling *fill) {
    const pipes_kind kind = fill->board->kind;
    const unsigned marks = pipes_marks_in_use(fill->board);
    if (kind != PIPES_LOOPS && !(marks & PIPES_PUMP))
        place_end(fill, PIPES_PUMP);
    const int32_t drains = kind == PIPES_DRAINS ? MAX(fill->cell_count / CELLS_PER_DRAIN, 1) : 1;
    for (int32_t i = 0; i < drains && pipes_has_spares(kind) && !(marks & PIPES_DRAIN); i++)
        place_end(fill, PIPES_DRAIN);
}

lvl_status pipes_fill(edit_job *job) {
    pipes_board *board = job->copy;
    const size_t count = (size_t)pipes_cell_count(board);
    filling fill = {.board = board,
                    .cell_count = (int32_t)count,
                    .is_free = ARENA_ARRAY(job->memory, bool, count),
                    .parents = ARENA_ARRAY(job->memory, int32_t, count),
                    .edges = ARENA_ARRAY(job->memory, pipes_side, count * PIPES_MAX_DIRECTIONS),
                    .legend = job->edit->legend ? job->edit->legend->spelling : NULL,
                    .random = {(uint64_t)job->edit->number}};
    if (!fill.is_free || !fill.parents || !fill.edges)
        return LVL_ERROR_MEMORY;
    for (int32_t cell = 0; cell < fill.cell_count; cell++) {
        fill.parents[cell] = cell;
        fill.is_free[cell] = board->pieces[cell] == 0;
    }
    for (size_t i = 0; i < job->edit->cell_count; i++)
        fill.is_free[job->edit->cells[i].x] = false;

    place_missing_ends(&fill);
    survey(&fill);
    join_parts(&fill, false, BUSIEST_NEW_PIECE);
    join_parts(&fill, true, BUSIEST_NEW_PIECE);
    join_parts(&fill, true, PIPES_MAX_DIRECTIONS);
    for (int32_t cell = 0; cell < fill.cell_count && pipes_has_spares(board->kind); cell++)
        prune_from(&fill, cell);
    for (int32_t cell = 0; cell < fill.cell_count && pipes_has_spares(board->kind); cell++)
        if (fill.is_free[cell] && board->pieces[cell] == 0)
            lay_spare(&fill, cell);
    for (int32_t cell = 0; cell < fill.cell_count && fill.legend; cell++)
        lock_as_legend_does(&fill, cell);
    return LVL_OK;
}
