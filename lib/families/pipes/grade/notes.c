#include "families/pipes/grade/notes.h"

#include "base/numbers.h"

#include <stdlib.h>

enum {
    UNITS_PER_CHANGE = 4,
};

static pipes_note *edit_note(pipes_notes *notes, int32_t cell) {
    if (!notes->supposing)
        return &notes->cells[cell];
    if (notes->saved_count == notes->saved_capacity) {
        pipes_saved_note *grown =
            array_grow(notes->saved, &notes->saved_capacity, notes->saved_count + 1, sizeof *grown);
        if (!grown) {
            notes->out_of_memory = true;
            return &notes->cells[cell];
        }
        notes->saved = grown;
    }
    notes->saved[notes->saved_count++] = (pipes_saved_note){cell, notes->cells[cell]};
    return &notes->cells[cell];
}

static void note_flaw(pipes_notes *notes, pipes_flaw_kind kind, int32_t cell) {
    if (notes->flaw.kind == PIPES_NO_FLAW)
        notes->flaw = (pipes_flaw){kind, cell};
}

int32_t pipes_cluster_root(pipes_notes *notes, int32_t cell) {
    int32_t root = cell;
    while (notes->cells[root].parent != root)
        root = notes->cells[root].parent;
    if (!notes->supposing)
        notes->cells[cell].parent = root;
    return root;
}

pipes_flaw_kind pipes_cluster_flaw(const pipes_notes *notes, pipes_cluster cluster) {
    if (notes->is_forest && cluster.pumps > 1)
        return PIPES_FLAW_JOINED_PUMPS;
    if (cluster.loose_arms > 0)
        return PIPES_NO_FLAW;
    if (cluster.pumps == 0)
        return PIPES_FLAW_ISLAND;
    const bool strands_some =
        cluster.pumps == notes->whole.pumps && cluster.thirst < notes->whole.thirst;
    return strands_some ? PIPES_FLAW_SEALED_PUMPS : PIPES_NO_FLAW;
}

static void join(pipes_notes *notes, int32_t a, int32_t b) {
    int32_t root = pipes_cluster_root(notes, a);
    int32_t other = pipes_cluster_root(notes, b);
    if (notes->cells[root].rank < notes->cells[other].rank) {
        const int32_t lower = root;
        root = other;
        other = lower;
    }
    pipes_note *head = edit_note(notes, root);
    if (root != other) {
        pipes_note *tail = edit_note(notes, other);
        tail->parent = root;
        head->rank = (uint8_t)MAX(head->rank, tail->rank + 1);
        head->cluster.loose_arms += tail->cluster.loose_arms;
        head->cluster.pumps += tail->cluster.pumps;
        head->cluster.thirst += tail->cluster.thirst;
    } else if (notes->is_forest) {
        note_flaw(notes, PIPES_FLAW_LOOP, b);
    }
    head->cluster.loose_arms -= 2;
    const pipes_flaw_kind flaw = pipes_cluster_flaw(notes, head->cluster);
    if (flaw != PIPES_NO_FLAW)
        note_flaw(notes, flaw, b);
}

static void narrow(pipes_notes *notes, int32_t cell, pipes_facings mask) {
    pipes_note *note = edit_note(notes, cell);
    note->facings &= mask;
    if (!note->facings)
        note_flaw(notes, PIPES_FLAW_NO_FIT, cell);
    notes->changed[notes->changed_count] = cell;
    notes->changed_count += !notes->is_changed[cell];
    notes->is_changed[cell] = true;
}

/* A cell of a square holds a different piece at each turn, so its number of arms narrows too. */
static void recount_arms(pipes_notes *notes, int32_t cell) {
    pipes_note *note = edit_note(notes, cell);
    unsigned most = 0;
    for (unsigned slot = 0; slot < 4; slot++)
        most = MAX(most, bit_count(pipes_piece_in_slot(note->facings, slot)));
    pipes_cluster *cluster = &edit_note(notes, pipes_cluster_root(notes, cell))->cluster;
    cluster->loose_arms -= note->most_arms - (int32_t)most;
    note->most_arms = (uint8_t)most;
    if (most > 0)
        note_flaw(notes, pipes_cluster_flaw(notes, *cluster), cell);
}

void pipes_keep_facings(pipes_notes *notes, int32_t cell, pipes_facings mask) {
    const pipes_facings before = notes->cells[cell].facings;
    if (!(before & ~mask))
        return;
    if (!(notes->board->marks[cell] & PIPES_IN_SQUARE)) {
        narrow(notes, cell, mask);
        return;
    }
    const pipes_facings slots = pipes_facings_with(before & mask, PIPES_FACING_ALIVE_BIT);
    int32_t cells[4];
    pipes_square_cells(notes->board, pipes_corner_of(notes->board, cell), cells);
    for (size_t i = 0; i < 4; i++) {
        narrow(notes, cells[i], slots);
        recount_arms(notes, cells[i]);
    }
}

static void pass_on(pipes_notes *notes, pipes_news news) {
    pipes_note *teller = edit_note(notes, news.cell);
    /* A neighbour that spoke earlier in this round has already checked that the two agree. */
    unsigned sides = news.sides & ~teller->known_sides;
    teller->known_sides |= news.sides;
    teller->open_sides |= news.open_sides;
    for (; sides; sides &= sides - 1) {
        const unsigned side = lowest_bit(sides);
        const bool open = pipes_opens(news.open_sides, side);
        const unsigned back = pipes_across(&notes->lattice, news.cell, side).direction;
        const int32_t next = pipes_step(&notes->lattice, news.cell, side);
        pipes_note *hearer = edit_note(notes, next);
        hearer->known_sides |= (uint8_t)(1U << back);
        hearer->open_sides |= (uint8_t)(open << back);
        pipes_keep_facings(notes, next, pipes_facings_where(hearer->facings, back, open));
        if (open)
            join(notes, news.cell, next);
    }
}

lvl_status pipes_spread(pipes_notes *notes, budget *work) {
    TRY(budget_spend(work, UNITS_PER_CHANGE * (uint64_t)notes->changed_count));
    int32_t count = 0;
    for (int32_t i = 0; i < notes->changed_count; i++) {
        const int32_t cell = notes->changed[i];
        const pipes_note *note = &notes->cells[cell];
        const unsigned open = pipes_sides_maybe_open(note->facings);
        const unsigned doubtful = open & pipes_sides_maybe_closed(note->facings);
        const unsigned sides =
            pipes_all_sides(&notes->lattice, cell) & ~doubtful & ~note->known_sides;
        notes->news[count] = (pipes_news){cell, (uint8_t)sides, (uint8_t)(open & sides)};
        count += sides != 0;
        notes->is_changed[cell] = false;
    }
    notes->changed_count = 0;
    for (int32_t i = 0; i < count && notes->flaw.kind == PIPES_NO_FLAW; i++)
        pass_on(notes, notes->news[i]);
    return notes->out_of_memory ? LVL_ERROR_MEMORY : LVL_OK;
}

void pipes_begin_supposing(pipes_notes *notes) {
    notes->supposing = true;
}

void pipes_end_supposing(pipes_notes *notes) {
    while (notes->changed_count > 0)
        notes->is_changed[notes->changed[--notes->changed_count]] = false;
    while (notes->saved_count > 0) {
        const pipes_saved_note *saved = &notes->saved[--notes->saved_count];
        notes->cells[saved->cell] = saved->note;
    }
    notes->flaw.kind = PIPES_NO_FLAW;
    notes->supposing = false;
}

/* The notes that a player can make before any reasoning. */

static pipes_facings turns_of(const pipes_board *board, uint8_t piece) {
    pipes_facings facings = pipes_facing(0, piece);
    unsigned slot = 1;
    for (uint8_t turned = pipes_turn(board, 0, piece); turned != piece;
         turned = pipes_turn(board, 0, turned))
        facings |= pipes_facing(slot++, turned);
    return facings;
}

static void note_square(pipes_notes *notes, int32_t corner) {
    int32_t cells[4];
    pipes_square_cells(notes->board, corner, cells);
    for (unsigned i = 0; i < 4; i++) {
        uint8_t piece = notes->board->pieces[cells[i]];
        for (unsigned turns = 0; turns < 4;
             turns++, piece = pipes_turn(notes->board, corner, piece)) {
            pipes_note *note = &notes->cells[cells[(i + turns) % 4]];
            note->facings |= pipes_facing(turns, piece);
            note->most_arms = (uint8_t)MAX(note->most_arms, bit_count(piece));
        }
    }
}

/* `turns` remembers the facings of each piece met so far. */
static void note_piece(pipes_notes *notes, int32_t cell, pipes_facings *turns) {
    const pipes_board *board = notes->board;
    const uint8_t piece = board->pieces[cell];
    const uint8_t marks = board->marks[cell];
    pipes_note *note = &notes->cells[cell];
    if (!turns[piece])
        turns[piece] = turns_of(board, piece);
    note->most_arms = (uint8_t)bit_count(piece);
    note->facings = marks & PIPES_LOCKED ? pipes_facing(0, piece) : turns[piece];
    if (board->kind == PIPES_NETWORK || marks & (PIPES_PUMP | PIPES_DRAIN))
        return;
    if (piece == 0 || (board->kind == PIPES_INLET_OUTLET && note->most_arms > 2))
        note->facings = 0;
    note->facings |= pipes_facing(PIPES_DRY_SLOT, 0);
}

static void note_cells(pipes_notes *notes) {
    const pipes_board *board = notes->board;
    const bool is_network = board->kind == PIPES_NETWORK;
    pipes_facings turns[PIPES_FACING_SIDES + 1] = {0};
    pipes_cluster *whole = &notes->whole;
    for (int32_t cell = 0; cell < notes->lattice.cell_count; cell++) {
        const uint8_t marks = board->marks[cell];
        if (marks & (PIPES_BIG | PIPES_BLOCK))
            note_square(notes, cell);
        else if (!(marks & PIPES_IN_SQUARE))
            note_piece(notes, cell, turns);
        pipes_note *note = &notes->cells[cell];
        note->parent = cell;
        note->cluster = (pipes_cluster){.loose_arms = note->most_arms,
                                        .pumps = (marks & PIPES_PUMP) != 0,
                                        .thirst = is_network || marks & PIPES_DRAIN};
        whole->loose_arms += (int32_t)bit_count(board->pieces[cell]);
        whole->pumps += note->cluster.pumps;
        whole->thirst += is_network ? board->pieces[cell] != 0 : note->cluster.thirst;
        notes->changed[cell] = cell;
        notes->is_changed[cell] = true;
    }
    notes->changed_count = notes->lattice.cell_count;
    notes->is_forest = is_network && whole->loose_arms == 2 * (whole->thirst - whole->pumps);
}

static void close_side(pipes_notes *notes, int32_t cell, unsigned side) {
    pipes_note *note = &notes->cells[cell];
    note->known_sides |= (uint8_t)(1U << side);
    pipes_keep_facings(notes, cell, pipes_facings_where(note->facings, side, false));
}

static void close_rim_and_walls(pipes_notes *notes) {
    for (int32_t cell = 0; cell < notes->lattice.cell_count; cell++) {
        for (unsigned rim =
                 pipes_rim_sides(&notes->lattice, cell) | pipes_walls_of(notes->board, cell);
             rim; rim &= rim - 1)
            close_side(notes, cell, lowest_bit(rim));
    }
}

lvl_status pipes_notes_start(pipes_notes *notes, const pipes_board *board, arena *memory) {
    *notes = (pipes_notes){.board = board};
    TRY(pipes_lattice_init(&notes->lattice, board, memory));
    const size_t count = (size_t)pipes_cell_count(board);
    notes->cells = ARENA_ARRAY(memory, pipes_note, count);
    notes->changed = ARENA_ARRAY(memory, int32_t, count + 1);
    notes->is_changed = ARENA_ARRAY(memory, bool, count);
    notes->news = ARENA_ARRAY(memory, pipes_news, count);
    if (!notes->cells || !notes->changed || !notes->is_changed || !notes->news)
        return LVL_ERROR_MEMORY;
    note_cells(notes);
    close_rim_and_walls(notes);
    return LVL_OK;
}

void pipes_notes_free(pipes_notes *notes) {
    free(notes->saved);
}
