#include "families/pipes/grade/player.h"

#include "base/numbers.h"

#include <stdlib.h>

enum {
    LOOK_AHEAD_ROUNDS = 3,
    LONG_LOOK_ROUNDS = 24,
    UNITS_PER_CELL_SWEPT = 4,
};

typedef enum progress {
    MAYBE_SPARE,
    PENDING,
    SETTLED,
} progress;

static void take_stock(pipes_player *player) {
    const pipes_notes *notes = &player->notes;
    player->settled_count = 0;
    for (int32_t i = 0; i < notes->changed_count; i++) {
        const int32_t cell = notes->changed[i];
        const pipes_facings facings = notes->cells[cell].facings;
        const progress before = player->progress[cell];
        if (before != SETTLED && pipes_is_settled(facings)) {
            player->progress[cell] = SETTLED;
            player->settled[player->settled_count++] = cell;
            player->open_count -= before == PENDING;
        } else if (before == MAYBE_SPARE && !(facings & pipes_slot_mask(PIPES_DRY_SLOT))) {
            player->progress[cell] = PENDING;
            player->pending[player->pending_count++] = cell;
            player->open_count++;
        }
    }
}

lvl_status pipes_player_start(pipes_player *player, const pipes_board *board, budget *work) {
    *player = (pipes_player){.work = work};
    const size_t cells = (size_t)pipes_cell_count(board);
    TRY(budget_spend(work, cells));
    TRY(pipes_notes_start(&player->notes, board, &player->memory));
    player->settled = ARENA_ARRAY(&player->memory, int32_t, cells);
    player->pending = ARENA_ARRAY(&player->memory, int32_t, cells);
    player->progress = ARENA_ARRAY(&player->memory, uint8_t, cells);
    if (!player->settled || !player->pending || !player->progress)
        return LVL_ERROR_MEMORY;
    take_stock(player);
    return LVL_OK;
}

void pipes_player_free(pipes_player *player) {
    pipes_notes_free(&player->notes);
    free(player->refuted);
    arena_free(&player->memory);
}

bool pipes_player_is_done(const pipes_player *player) {
    return player->notes.flaw.kind != PIPES_NO_FLAW ||
           (player->open_count == 0 && player->notes.changed_count == 0);
}

static lvl_status refute(pipes_player *player, pipes_refutation found) {
    pipes_refutation *grown = array_grow(player->refuted, &player->refuted_capacity,
                                         player->refuted_count + 1, sizeof *grown);
    if (!grown)
        return LVL_ERROR_MEMORY;
    player->refuted = grown;
    grown[player->refuted_count++] = found;
    return LVL_OK;
}

/* What is wrong with the cluster that `piece` would make at `cell`. `roots` has the cluster beyond
 * each side that is not known. */
static pipes_flaw_kind flaw_of_facing(const pipes_notes *notes, int32_t cell, int32_t own_root,
                                      const int32_t *roots, uint8_t piece) {
    const pipes_note *note = &notes->cells[cell];
    pipes_cluster joined = notes->cells[own_root].cluster;
    joined.loose_arms -= note->most_arms - (int32_t)bit_count(piece);
    int32_t met[PIPES_MAX_DIRECTIONS + 1] = {own_root};
    size_t met_count = 1;
    for (unsigned arms = piece & ~note->known_sides; arms; arms &= arms - 1) {
        const int32_t root = roots[lowest_bit(arms)];
        bool closes_loop = false;
        for (size_t i = 0; i < met_count; i++)
            closes_loop |= met[i] == root;
        joined.loose_arms -= 2;
        if (closes_loop && notes->is_forest)
            return PIPES_FLAW_LOOP;
        if (closes_loop)
            continue;
        met[met_count++] = root;
        const pipes_cluster *beyond = &notes->cells[root].cluster;
        joined.loose_arms += beyond->loose_arms;
        joined.pumps += beyond->pumps;
        joined.thirst += beyond->thirst;
    }
    return pipes_cluster_flaw(notes, joined);
}

static lvl_status seek_dead_ends(pipes_player *player, int32_t cell) {
    pipes_notes *notes = &player->notes;
    const pipes_note *note = &notes->cells[cell];
    const int32_t own_root = pipes_cluster_root(notes, cell);
    int32_t roots[PIPES_MAX_DIRECTIONS] = {0};
    for (unsigned sides = pipes_all_sides(&notes->lattice, cell) & ~note->known_sides; sides;
         sides &= sides - 1)
        roots[lowest_bit(sides)] =
            pipes_cluster_root(notes, pipes_step(&notes->lattice, cell, lowest_bit(sides)));
    for (unsigned slots = pipes_slots_with(note->facings, PIPES_FACING_ALIVE_BIT); slots;
         slots &= slots - 1) {
        const unsigned slot = lowest_bit(slots);
        const uint8_t piece = pipes_piece_in_slot(note->facings, slot);
        const pipes_flaw_kind flaw =
            piece ? flaw_of_facing(notes, cell, own_root, roots, piece) : PIPES_NO_FLAW;
        if (flaw != PIPES_NO_FLAW)
            TRY(refute(player, (pipes_refutation){cell, (uint8_t)slot, piece, 0, {flaw, cell}}));
    }
    return LVL_OK;
}

static lvl_status suppose(pipes_player *player, int32_t cell, unsigned slot, unsigned most_rounds) {
    pipes_notes *notes = &player->notes;
    pipes_begin_supposing(notes);
    pipes_keep_facings(notes, cell, pipes_slot_mask(slot));
    uint8_t rounds = 0;
    for (; rounds < most_rounds && notes->changed_count > 0 && !notes->flaw.kind; rounds++)
        TRY(pipes_spread(notes, player->work));
    const pipes_flaw flaw = notes->flaw;
    pipes_end_supposing(notes);
    if (notes->out_of_memory)
        return LVL_ERROR_MEMORY;
    if (flaw.kind == PIPES_NO_FLAW)
        return LVL_OK;
    const uint8_t piece = pipes_piece_in_slot(notes->cells[cell].facings, slot);
    return refute(player, (pipes_refutation){cell, (uint8_t)slot, piece, rounds, flaw});
}

static lvl_status try_technique_at(pipes_player *player, int32_t cell) {
    if (player->technique == PIPES_DEAD_END)
        return seek_dead_ends(player, cell);
    const unsigned rounds =
        player->technique == PIPES_LOOK_AHEAD ? LOOK_AHEAD_ROUNDS : LONG_LOOK_ROUNDS;
    unsigned slots = pipes_slots_with(player->notes.cells[cell].facings, PIPES_FACING_ALIVE_BIT);
    for (; slots; slots &= slots - 1)
        TRY(suppose(player, cell, lowest_bit(slots), rounds));
    return LVL_OK;
}

static lvl_status sweep_possible_spares(pipes_player *player) {
    const int32_t cells = player->notes.lattice.cell_count;
    TRY(budget_spend(player->work, (uint64_t)cells));
    for (int32_t cell = 0; cell < cells; cell++)
        if (player->progress[cell] == MAYBE_SPARE)
            TRY(try_technique_at(player, cell));
    return LVL_OK;
}

static lvl_status sweep(pipes_player *player) {
    if (player->technique == PIPES_WIDE_LOOK)
        return sweep_possible_spares(player);
    int32_t kept = 0;
    for (int32_t i = 0; i < player->pending_count; i++) {
        player->pending[kept] = player->pending[i];
        kept += player->progress[player->pending[i]] == PENDING;
    }
    player->pending_count = kept;
    TRY(budget_spend(player->work, UNITS_PER_CELL_SWEPT * (uint64_t)kept));
    for (int32_t i = 0; i < kept; i++)
        TRY(try_technique_at(player, player->pending[i]));
    return LVL_OK;
}

lvl_status pipes_player_step(pipes_player *player) {
    pipes_notes *notes = &player->notes;
    player->technique = PIPES_FIT;
    player->refuted_count = 0;
    player->settled_count = 0;
    TRY(pipes_spread(notes, player->work));
    while (notes->changed_count == 0 && !pipes_player_is_done(player) &&
           ++player->technique < PIPES_GUESS) {
        TRY(sweep(player));
        for (size_t i = 0; i < player->refuted_count; i++)
            pipes_keep_facings(notes, player->refuted[i].cell,
                               ~pipes_slot_mask(player->refuted[i].slot));
    }
    take_stock(player);
    return LVL_OK;
}

void pipes_player_guess(pipes_player *player, int32_t cell, uint8_t piece) {
    pipes_facings facings = player->notes.cells[cell].facings;
    for (unsigned side = 0; side < pipes_side_count(player->notes.board, cell); side++)
        facings = pipes_facings_where(facings, side, pipes_opens(piece, side));
    pipes_keep_facings(&player->notes, cell, facings);
    take_stock(player);
}
