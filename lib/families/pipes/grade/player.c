#include "families/pipes/grade/player.h"

#include "base/numbers.h"

#include <stdlib.h>

enum {
    LOOK_AHEAD_ROUNDS = 3,
    LONG_LOOK_ROUNDS = 24,
    SWEEPS_BEFORE_WATCHING = 4,
    TIGHTNESS_UNIT = 16,
    UNITS_PER_CELL = 4,
    UNITS_PER_TRY = 6,
    UNITS_PER_SUPPOSITION = 4,
};

const char *const pipes_technique_names[PIPES_TECHNIQUE_COUNT + 1] = {
    [PIPES_FIT] = "fit",
    [PIPES_DEAD_END] = "dead-end",
    [PIPES_LOOK_AHEAD] = "look-ahead",
    [PIPES_LONG_LOOK] = "long-look-ahead",
    [PIPES_GUESS] = "guess",
};

/* A look at spares takes one more than a long look. */
static const uint8_t time_for_a_round[PIPES_TECHNIQUE_COUNT] = {
    [PIPES_FIT] = 1,       [PIPES_DEAD_END] = 3, [PIPES_LOOK_AHEAD] = 4,
    [PIPES_LONG_LOOK] = 5, [PIPES_GUESS] = 10,
};

typedef enum progress {
    MAYBE_SPARE,
    PENDING,
    SETTLED,
} progress;

static progress progress_in(const pipes_note *note) {
    const progress unsettled = note->poses & PIPES_DRY ? MAYBE_SPARE : PENDING;
    return pipes_note_is_settled(note) ? SETTLED : unsettled;
}

void pipes_player_take_stock(pipes_player *player) {
    const pipes_cell_queue changed = player->notes.changed;
    const pipes_note *notes = player->notes.cells;
    const bool has_spares = pipes_has_spares(player->notes.board->kind);
    uint8_t *progress_of = player->progress;
    uint64_t settled = 0;
    uint64_t placed = 0;
    int32_t opened = 0;
    for (int32_t i = 0; i < changed.count; i++) {
        const int32_t cell = changed.cells[i];
        const progress before = progress_of[cell];
        const progress now = progress_in(&notes[cell]);
        const bool settles = (now == SETTLED) & (before != SETTLED);
        progress_of[cell] = (uint8_t)now;
        settled += settles;
        placed += settles & has_spares & (notes[cell].poses != PIPES_DRY);
        opened += (now == PENDING) - (before == PENDING);
        if (before == MAYBE_SPARE && now == PENDING) {
            player->pending[player->pending_count++] = cell;
            pipes_queue_add(&player->notes.watch.awake, cell);
        }
    }
    player->open_count += opened;
    player->record.settled += settled;
    player->record.settling_times += settled * player->record.clock;
    player->record.placed += placed;
}

static void note_crux(pipes_player *player) {
    pipes_record *record = &player->record;
    const uint32_t tightness =
        (uint32_t)player->open_count * TIGHTNESS_UNIT / (uint32_t)player->refuted_count;
    if (player->technique > record->hardest ||
        (player->technique == record->hardest && tightness > record->crux.tightness))
        record->crux = (pipes_crux){
            tightness, pipes_cell_of_node(&player->notes.lattice, player->refuted[0].cell)};
}

static void end_round(pipes_player *player) {
    if (player->refuted_count > 0)
        note_crux(player);
    player->record.hardest = MAX(player->record.hardest, player->technique);
    player->record.clock += time_for_a_round[player->technique] + player->looked_at_spares;
    pipes_player_take_stock(player);
}

lvl_status pipes_player_start(pipes_player *player, const pipes_board *board, pipes_technique most,
                              budget *work) {
    *player = (pipes_player){.work = work, .most = most};
    TRY(budget_spend(work, UNITS_PER_CELL * (uint64_t)pipes_cell_count(board)));
    TRY(pipes_notes_start(&player->notes, board, &player->memory));
    const size_t cells = (size_t)player->notes.lattice.cell_count;
    player->pending = ARENA_ARRAY(&player->memory, int32_t, cells);
    player->progress = ARENA_ARRAY(&player->memory, uint8_t, cells);
    if (!player->pending || !player->progress)
        return LVL_ERROR_MEMORY;
    end_round(player);
    return LVL_OK;
}

void pipes_player_free(pipes_player *player) {
    pipes_notes_free(&player->notes);
    free(player->refuted);
    arena_free(&player->memory);
}

bool pipes_player_is_done(const pipes_player *player) {
    return player->notes.flaw.kind != PIPES_NO_FLAW ||
           (player->open_count == 0 && player->notes.changed.count == 0);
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
    if (note->slack == 0)
        joined.loose_arms -= note->most_arms - (int32_t)bit_count(piece);
    int32_t met[PIPES_MAX_DIRECTIONS + 1] = {own_root};
    size_t met_count = 1;
    for (unsigned arms = piece & note->unknown_sides; arms; arms &= arms - 1) {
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

static lvl_status watch_clusters(pipes_notes *notes, int32_t cell, int32_t own_root,
                                 const int32_t *roots) {
    for (unsigned sides = notes->cells[cell].unknown_sides; sides; sides &= sides - 1)
        TRY(pipes_watch_add(&notes->watch, cell, roots[lowest_bit(sides)]));
    TRY(pipes_watch_add(&notes->watch, cell, own_root));
    return pipes_watch_add(&notes->watch, cell, cell);
}

/* What can be tried at a cell, a bit for each: its poses, or the sides that a slack piece may use
 * and whether it stays dry. */
static unsigned options_of(const pipes_note *note) {
    return note->slack == 0 ? note->poses : pipes_note_doubts(note) | (note->poses & PIPES_DRY);
}

static pipes_refutation claim_of(const pipes_note *note, int32_t cell, unsigned option) {
    if (note->slack != 0 && option != PIPES_DRY_POSE)
        return (pipes_refutation){cell, PIPES_JOINS, (uint8_t)option,
                                  .piece = (uint8_t)(1U << option)};
    return (pipes_refutation){cell, PIPES_FACES, (uint8_t)option,
                              .piece = pipes_piece_in_pose(note->facings, option)};
}

static inline void decide(pipes_notes *notes, const pipes_refutation *claim, bool holds) {
    const unsigned bit = 1U << claim->option;
    if (claim->claim == PIPES_FACES)
        pipes_keep_poses(notes, claim->cell, (pipes_poses)(holds ? bit : ~bit));
    else
        pipes_choose_sides(notes, claim->cell, bit,
                           holds == (claim->claim == PIPES_JOINS) ? bit : 0);
}

static lvl_status seek_dead_ends(pipes_player *player, int32_t cell) {
    pipes_notes *notes = &player->notes;
    const pipes_note *note = &notes->cells[cell];
    const int32_t own_root = pipes_cluster_root(notes, cell);
    TRY(budget_spend(player->work, UNITS_PER_TRY));
    int32_t roots[PIPES_MAX_DIRECTIONS] = {0};
    for (unsigned sides = note->unknown_sides; sides; sides &= sides - 1)
        roots[lowest_bit(sides)] =
            pipes_cluster_root(notes, pipes_step(&notes->lattice, cell, lowest_bit(sides)));
    if (notes->watch.is_on)
        TRY(watch_clusters(notes, cell, own_root, roots));
    for (unsigned options = options_of(note); options; options &= options - 1) {
        pipes_refutation claim = claim_of(note, cell, lowest_bit(options));
        claim.flaw.kind =
            claim.piece ? flaw_of_facing(notes, cell, own_root, roots, claim.piece) : PIPES_NO_FLAW;
        if (claim.flaw.kind == PIPES_NO_FLAW)
            continue;
        claim.flaw.cell = pipes_cell_of_node(&notes->lattice, cell);
        TRY(refute(player, claim));
    }
    return LVL_OK;
}

static lvl_status refute_sides(pipes_player *player, int32_t cell, unsigned sides,
                               pipes_claim claim, pipes_flaw_kind flaw) {
    for (sides &= player->notes.cells[cell].unknown_sides; sides != 0; sides &= sides - 1)
        TRY(refute(player, (pipes_refutation){cell,
                                              claim,
                                              (uint8_t)lowest_bit(sides),
                                              (uint8_t)(sides & -sides),
                                              0,
                                              {flaw, cell}}));
    return LVL_OK;
}

/* A player follows the water, and so heeds only the needed joints of pieces that are on the route.
 */
static lvl_status seek_narrows(pipes_player *player) {
    pipes_notes *notes = &player->notes;
    const int32_t cells = notes->lattice.cell_count;
    TRY(budget_spend(player->work, UNITS_PER_CELL * (uint64_t)cells));
    if (!player->narrows &&
        !(player->narrows = ARENA_ARRAY(&player->memory, pipes_narrow, (size_t)cells)))
        return LVL_ERROR_MEMORY;
    pipes_find_narrows(notes, player->narrows);
    for (int32_t cell = 0; cell < cells && notes->flaw.kind == PIPES_NO_FLAW; cell++) {
        const pipes_narrow *own = &player->narrows[cell];
        TRY(refute_sides(player, cell, own->useless, PIPES_JOINS, PIPES_FLAW_POCKET));
        if (player->progress[cell] == PENDING)
            TRY(refute_sides(player, cell, own->needed, PIPES_PARTS, PIPES_FLAW_SEALED_PUMPS));
    }
    return LVL_OK;
}

static lvl_status suppose(pipes_player *player, int32_t cell, unsigned option,
                          unsigned most_rounds) {
    pipes_notes *notes = &player->notes;
    pipes_refutation claim = claim_of(&notes->cells[cell], cell, option);
    pipes_begin_supposing(notes);
    decide(notes, &claim, true);
    for (; claim.rounds < most_rounds && notes->changed.count > 0 && !notes->flaw.kind;
         claim.rounds++)
        TRY(pipes_spread(notes, player->work));
    claim.flaw = notes->flaw;
    TRY(budget_spend(player->work, UNITS_PER_SUPPOSITION + notes->saved_count / 2));
    TRY(pipes_end_supposing(notes, cell));
    return claim.flaw.kind == PIPES_NO_FLAW ? LVL_OK : refute(player, claim);
}

/* Many boards never need the queues of the harder looks. */
static lvl_status open_queue(pipes_player *player, pipes_cell_queue *queue) {
    if (queue->cells)
        return LVL_OK;
    return pipes_queue_init(queue, player->notes.lattice.cell_count, &player->memory);
}

/* A settled cell stays marked as held, so it never wakes again. */
static void drop_settled(const pipes_player *player, pipes_cell_queue *queue) {
    int32_t kept = 0;
    for (int32_t i = 0; i < queue->count; i++) {
        const int32_t cell = queue->cells[i];
        queue->cells[kept] = cell;
        kept += player->progress[cell] != SETTLED;
    }
    queue->count = kept;
}

/* Puts the cells that are awake to sleep, to wait for the harder looks. */
static lvl_status pass_on_awake_cells(pipes_player *player) {
    pipes_cell_queue *awake = &player->notes.watch.awake;
    TRY(open_queue(player, &player->for_look_ahead));
    if (pipes_has_spares(player->notes.board->kind))
        TRY(open_queue(player, &player->for_look_at_spares));
    for (int32_t i = 0; i < awake->count; i++) {
        const int32_t cell = awake->cells[i];
        const bool is_pending = player->progress[cell] == PENDING;
        pipes_queue_add(is_pending ? &player->for_look_ahead : &player->for_look_at_spares, cell);
        awake->holds[cell] = false;
    }
    awake->count = 0;
    return LVL_OK;
}

static lvl_status sweep_for_dead_ends(pipes_player *player) {
    pipes_watch *watch = &player->notes.watch;
    pipes_watch_refresh(watch);
    TRY(budget_spend(player->work, (uint64_t)watch->awake.count));
    drop_settled(player, &watch->awake);
    player->cells_swept += (uint64_t)watch->awake.count;
    if (player->cells_swept > SWEEPS_BEFORE_WATCHING * (uint64_t)watch->cell_count)
        TRY(pipes_watch_switch_on(watch, &player->memory));
    for (int32_t i = 0; i < watch->awake.count && player->notes.board->kind != PIPES_LOOPS; i++) {
        if (player->progress[watch->awake.cells[i]] == PENDING)
            TRY(seek_dead_ends(player, watch->awake.cells[i]));
    }
    return watch->is_on ? pass_on_awake_cells(player) : LVL_OK;
}

/* Supposes each facing of the queue's cells that are still at that point, and passes them on to
 * `next`, if there is one. */
static lvl_status sweep(pipes_player *player, pipes_cell_queue *queue, progress reached,
                        unsigned rounds, pipes_cell_queue *next) {
    if (next)
        TRY(open_queue(player, next));
    for (int32_t i = 0; i < queue->count; i++) {
        const int32_t cell = queue->cells[i];
        queue->holds[cell] = false;
        if (player->progress[cell] != reached)
            continue;
        if (next)
            pipes_queue_add(next, cell);
        for (unsigned options = options_of(&player->notes.cells[cell]); options;
             options &= options - 1)
            TRY(suppose(player, cell, lowest_bit(options), rounds));
    }
    queue->count = 0;
    return LVL_OK;
}

static lvl_status try_technique(pipes_player *player) {
    if (player->technique == PIPES_DEAD_END && player->notes.board->leaks)
        TRY(seek_narrows(player));
    if (player->technique == PIPES_DEAD_END)
        return sweep_for_dead_ends(player);
    if (!player->notes.watch.is_on) {
        /* Looking ahead is too dear to repeat. The sweep finds nothing, and sets the watchers. */
        TRY(pipes_watch_switch_on(&player->notes.watch, &player->memory));
        TRY(sweep_for_dead_ends(player));
    }
    if (player->technique == PIPES_LOOK_AHEAD)
        return sweep(player, &player->for_look_ahead, PENDING, LOOK_AHEAD_ROUNDS,
                     &player->for_long_look);
    TRY(sweep(player, &player->for_long_look, PENDING, LONG_LOOK_ROUNDS, NULL));
    if (player->refuted_count > 0)
        return LVL_OK;
    TRY(sweep(player, &player->for_look_at_spares, MAYBE_SPARE, LONG_LOOK_ROUNDS, NULL));
    player->looked_at_spares = player->refuted_count > 0;
    return LVL_OK;
}

lvl_status pipes_player_step(pipes_player *player) {
    pipes_notes *notes = &player->notes;
    player->technique = PIPES_FIT;
    player->looked_at_spares = false;
    player->refuted_count = 0;
    TRY(pipes_spread(notes, player->work));
    while (notes->changed.count == 0 && !pipes_player_is_done(player)) {
        if (player->technique++ == MIN(player->most, PIPES_LONG_LOOK)) {
            player->technique = PIPES_GUESS;
            break;
        }
        TRY(try_technique(player));
        for (size_t i = 0; i < player->refuted_count; i++)
            decide(notes, &player->refuted[i], false);
    }
    end_round(player);
    return LVL_OK;
}

lvl_status pipes_player_play(pipes_player *player) {
    player->technique = PIPES_FIT;
    while (!pipes_player_is_done(player) && player->technique != PIPES_GUESS)
        TRY(pipes_player_step(player));
    return LVL_OK;
}

bool pipes_player_is_unsure_of(const pipes_player *player, int32_t cell) {
    return player->progress[cell] == PENDING;
}

int32_t pipes_player_stuck_cell(pipes_player *player) {
    while (!pipes_player_is_unsure_of(player, player->pending[player->pending_start]))
        player->pending_start++;
    return player->pending[player->pending_start];
}

void pipes_player_guess(pipes_player *player, int32_t cell, uint8_t joints) {
    const pipes_note *note = &player->notes.cells[cell];
    if (note->slack != 0)
        pipes_choose_sides(&player->notes, cell, UINT8_MAX, joints);
    else
        pipes_keep_poses(&player->notes, cell,
                         pipes_poses_holding(note->facings, note->poses, joints));
    pipes_player_take_stock(player);
}
