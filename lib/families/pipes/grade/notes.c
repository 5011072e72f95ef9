#include "families/pipes/grade/notes.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_WATCHERS_PER_CELL = 32,
};

lvl_status pipes_queue_init(pipes_cell_queue *queue, int32_t cell_count, arena *memory) {
    *queue = (pipes_cell_queue){.cells = ARENA_ARRAY(memory, int32_t, (size_t)cell_count + 1),
                                .holds = ARENA_ARRAY(memory, bool, (size_t)cell_count)};
    return queue->cells && queue->holds ? LVL_OK : LVL_ERROR_MEMORY;
}

static void queue_fill(pipes_cell_queue *queue, int32_t cell_count) {
    for (int32_t cell = 0; cell < cell_count; cell++)
        queue->cells[cell] = cell;
    memset(queue->holds, true, (size_t)cell_count);
    queue->count = cell_count;
}

static size_t patch_count(const pipes_watch *watch) {
    return (size_t)watch->cell_count / PIPES_PATCH_CELLS + 1;
}

static lvl_status watch_init(pipes_watch *watch, int32_t cell_count, arena *memory) {
    *watch = (pipes_watch){.cell_count = cell_count};
    TRY(pipes_queue_init(&watch->awake, cell_count, memory));
    queue_fill(&watch->awake, cell_count);
    return LVL_OK;
}

lvl_status pipes_watch_switch_on(pipes_watch *watch, arena *memory) {
    if (watch->is_on)
        return LVL_OK;
    watch->is_on = true;
    watch->newest = ARENA_ARRAY(memory, uint32_t, patch_count(watch));
    return watch->newest ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status pipes_watch_add(pipes_watch *watch, int32_t watcher, int32_t watched) {
    uint32_t *newest = &watch->newest[(uint32_t)watched / PIPES_PATCH_CELLS];
    if (*newest != 0 && watch->watchers[*newest - 1].cell == watcher)
        return LVL_OK;
    if (watch->count == (size_t)watch->cell_count * MAX_WATCHERS_PER_CELL) {
        watch->has_overflowed = true;
        return LVL_OK;
    }
    if (watch->count == watch->capacity) {
        pipes_watcher *grown =
            array_grow(watch->watchers, &watch->capacity, watch->count + 1, sizeof *grown);
        if (!grown)
            return LVL_ERROR_MEMORY;
        watch->watchers = grown;
    }
    watch->watchers[watch->count++] = (pipes_watcher){watcher, *newest};
    *newest = (uint32_t)watch->count;
    return LVL_OK;
}

void pipes_watch_refresh(pipes_watch *watch) {
    if (!watch->has_overflowed)
        return;
    memset(watch->newest, 0, patch_count(watch) * sizeof *watch->newest);
    watch->count = 0;
    watch->has_overflowed = false;
    queue_fill(&watch->awake, watch->cell_count);
}

/* Noting what follows */

enum {
    UNITS_PER_CHANGE = 4,
};

static void save_note(pipes_notes *notes, int32_t cell) {
    if (notes->saved_count == notes->saved_capacity) {
        pipes_saved_note *grown =
            array_grow(notes->saved, &notes->saved_capacity, notes->saved_count + 1, sizeof *grown);
        if (!grown) {
            notes->out_of_memory = true;
            return;
        }
        notes->saved = grown;
    }
    notes->saved[notes->saved_count++] = (pipes_saved_note){cell, notes->cells[cell]};
}

/* A supposition reads no note that it does not also edit, so what it saved is what it rests on. */
static inline pipes_note *edit_note(pipes_notes *notes, int32_t cell) {
    if (notes->supposing)
        save_note(notes, cell);
    else
        pipes_watch_touch(&notes->watch, cell);
    return &notes->cells[cell];
}

static void note_flaw(pipes_notes *notes, pipes_flaw_kind kind, int32_t cell) {
    if (notes->flaw.kind == PIPES_NO_FLAW)
        notes->flaw = (pipes_flaw){kind, pipes_cell_of_node(&notes->lattice, cell)};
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
    if (cluster.loose_arms > 0 || notes->board->kind == PIPES_LOOPS)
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

/* The cell's note is being edited. */
static inline void narrow(pipes_notes *notes, int32_t cell, pipes_poses kept) {
    const pipes_poses before = notes->cells[cell].poses;
    notes->cells[cell].poses = before & kept;
    if ((before & kept) == 0)
        note_flaw(notes, PIPES_FLAW_NO_FIT, cell);
    pipes_queue_add_if(&notes->changed, cell, (before & ~kept) != 0);
}

/* The cell's note is being edited. */
static void set_most_arms(pipes_notes *notes, int32_t cell, unsigned most) {
    pipes_note *note = &notes->cells[cell];
    pipes_cluster *cluster = &edit_note(notes, pipes_cluster_root(notes, cell))->cluster;
    cluster->loose_arms -= note->most_arms - (int32_t)most;
    note->most_arms = (uint8_t)most;
    if (most > 0)
        note_flaw(notes, pipes_cluster_flaw(notes, *cluster), cell);
}

static unsigned most_arms_of(const pipes_note *note) {
    unsigned most = 0;
    for (unsigned poses = note->poses; poses != 0; poses &= poses - 1)
        most = MAX(most, bit_count(pipes_piece_in_pose(note->facings, lowest_bit(poses))));
    return most;
}

/* A cell of a ring holds a different piece at each turn, so its number of arms narrows too. A port
 * that may be dry knows nothing of the turn. */
static void narrow_ring(pipes_notes *notes, int32_t cell, pipes_poses kept) {
    const pipes_place *place = pipes_place_of(&notes->lattice, cell);
    const pipes_poses own = notes->cells[cell].poses & kept;
    const pipes_poses shared = own & PIPES_DRY ? UINT16_MAX : own | PIPES_DRY;
    int32_t mate = place->is_port ? pipes_cell_of_node(&notes->lattice, cell)
                                  : pipes_corner_of(notes->board, cell);
    for (unsigned i = 1; i <= place->side_count; i++) {
        const pipes_note *note = edit_note(notes, mate);
        narrow(notes, mate, mate == cell ? kept : shared);
        set_most_arms(notes, mate, most_arms_of(note));
        mate = pipes_step(&notes->lattice, mate, i % place->side_count);
    }
}

/* The cell's note is being edited. */
static void keep_poses(pipes_notes *notes, int32_t cell, pipes_poses kept) {
    const pipes_note *note = &notes->cells[cell];
    if (!note->is_in_ring && note->slack == 0) {
        narrow(notes, cell, kept);
    } else if (note->slack != 0) {
        narrow(notes, cell, kept);
        set_most_arms(notes, cell, most_arms_of(note));
    } else if (note->poses & ~kept) {
        narrow_ring(notes, cell, kept);
    }
}

void pipes_keep_poses(pipes_notes *notes, int32_t cell, pipes_poses kept) {
    edit_note(notes, cell);
    keep_poses(notes, cell, kept);
}

/* Returns the poses that agree. A slack piece learns something from each side that it was in doubt
 * of, even if it loses no pose.
 */
static pipes_poses decide_side(pipes_notes *notes, pipes_side side, bool open) {
    pipes_note *note = &notes->cells[side.cell];
    if (note->slack == 0)
        return pipes_poses_where(note->facings, side.direction, open);
    pipes_queue_add_if(&notes->changed, side.cell, pipes_note_doubts(note) >> side.direction & 1);
    return open ? pipes_poses_where(note->facings, side.direction, true)
                : pipes_shut(&note->facings, 1U << side.direction, note->slack - 1U);
}

static inline void hear(pipes_notes *notes, pipes_side side, bool open) {
    pipes_note *note = edit_note(notes, side.cell);
    if (!note->is_in_ring && note->slack == 0)
        narrow(notes, side.cell, pipes_poses_where(note->facings, side.direction, open));
    else
        keep_poses(notes, side.cell, decide_side(notes, side, open));
    note->unknown_sides &= (uint8_t) ~(1U << side.direction);
    note->open_sides |= (uint8_t)(open << side.direction);
}

static void pass_on(pipes_notes *notes, pipes_news news) {
    pipes_note *teller = edit_note(notes, news.cell);
    /* A neighbour that spoke earlier in this round has already checked that the two agree. */
    unsigned sides = news.sides & teller->unknown_sides;
    teller->unknown_sides &= (uint8_t)~sides;
    teller->told_sides |= (uint8_t)sides;
    teller->open_sides |= news.open_sides;
    const unsigned joints = notes->board->kind == PIPES_LOOPS ? 0 : news.open_sides;
    for (; sides != 0; sides &= sides - 1) {
        const unsigned side = lowest_bit(sides);
        const pipes_side across = pipes_across(&notes->lattice, news.cell, side);
        hear(notes, across, pipes_opens(news.open_sides, side));
        if (joints >> side & 1)
            join(notes, news.cell, across.cell);
    }
}

void pipes_choose_sides(pipes_notes *notes, int32_t cell, unsigned sides, unsigned open) {
    pipes_note *note = edit_note(notes, cell);
    for (; sides != 0; sides &= sides - 1) {
        const pipes_side side = {cell, (uint8_t)lowest_bit(sides)};
        keep_poses(notes, cell, decide_side(notes, side, open >> side.direction & 1));
    }
    note->open_sides |= (uint8_t)open;
}

lvl_status pipes_spread(pipes_notes *notes, budget *work) {
    TRY(budget_spend(work, UNITS_PER_CHANGE * (uint64_t)notes->changed.count));
    int32_t count = 0;
    const pipes_cell_queue changed = notes->changed;
    const pipes_note *cells = notes->cells;
    pipes_news *news = notes->news;
    for (int32_t i = 0; i < changed.count; i++) {
        const int32_t cell = changed.cells[i];
        const unsigned may_open = pipes_note_may_open(&cells[cell]);
        const unsigned sides = cells[cell].unknown_sides & ~pipes_note_doubts(&cells[cell]);
        news[count] = (pipes_news){cell, (uint8_t)sides, (uint8_t)(may_open & sides)};
        count += sides != 0;
        changed.holds[cell] = false;
    }
    notes->changed.count = 0;
    for (int32_t i = 0; i < count && notes->flaw.kind == PIPES_NO_FLAW; i++)
        pass_on(notes, news[i]);
    return notes->out_of_memory ? LVL_ERROR_MEMORY : LVL_OK;
}

void pipes_begin_supposing(pipes_notes *notes) {
    notes->supposing = true;
}

lvl_status pipes_end_supposing(pipes_notes *notes, int32_t watcher) {
    while (notes->changed.count > 0)
        pipes_queue_take_last(&notes->changed);
    /* What ends in a flaw is ruled out, and never supposed again. */
    const bool survives = notes->flaw.kind == PIPES_NO_FLAW;
    while (notes->saved_count > 0) {
        const pipes_saved_note *saved = &notes->saved[--notes->saved_count];
        notes->cells[saved->cell] = saved->note;
        if (survives)
            TRY(pipes_watch_add(&notes->watch, watcher, saved->cell));
    }
    notes->flaw.kind = PIPES_NO_FLAW;
    notes->supposing = false;
    return notes->out_of_memory ? LVL_ERROR_MEMORY : LVL_OK;
}

/* The notes that a player can make before any reasoning. */

/* Pose t has the piece turned t sides back, so it opens on side s if the piece does on s + t. */
static inline void note_turns(pipes_note *note, unsigned piece, const pipes_place *place) {
    const unsigned twice_round = piece | piece << place->side_count;
    unsigned different_turns = place->side_count;
    note->facings = piece;
    for (unsigned side = place->side_count - 1U; side > 0; side--) {
        const unsigned turned = twice_round >> side & place->all_sides;
        note->facings |= (pipes_facings)turned << 8 * side;
        different_turns = turned == piece ? side : different_turns;
    }
    note->poses = (pipes_poses)((1U << different_turns) - 1);
    note->most_arms = (uint8_t)bit_count(piece);
}

static void note_ring(pipes_notes *notes, int32_t first) {
    const pipes_ring ring = pipes_ring_at(&notes->nodes, &notes->lattice, first);
    for (unsigned i = 0; i < ring.size; i++) {
        pipes_note *note = &notes->cells[ring.cells[i]];
        *note =
            (pipes_note){.facings = ring.facings[i], .poses = ring.poses[i], .is_in_ring = true};
        note->most_arms = (uint8_t)most_arms_of(note);
    }
}

static void note_piece(pipes_notes *notes, int32_t cell) {
    const pipes_board *board = &notes->nodes;
    const uint8_t marks = board->marks[cell];
    pipes_note *note = &notes->cells[cell];
    note_turns(note, board->pieces[cell], pipes_place_of(&notes->lattice, cell));
    if (marks & PIPES_LOCKED)
        note->poses = 1;
    if (!pipes_has_spares(board->kind))
        return;
    if (board->leaks && note->most_arms > pipes_joints_needed(marks))
        note->slack = (1 + pipes_joints_needed(marks)) & 3;
    if (marks & (PIPES_PUMP | PIPES_DRAIN))
        return;
    if (note->most_arms < (board->leaks ? pipes_joints_needed(marks) : 1) ||
        (board->kind == PIPES_INLET_OUTLET && note->most_arms > 2))
        note->poses = 0;
    note->poses |= PIPES_DRY;
}

static void note_cells(pipes_notes *notes) {
    const pipes_board *board = &notes->nodes;
    const bool is_network = board->kind == PIPES_NETWORK;
    pipes_cluster whole = {0};
    for (int32_t cell = 0; cell < notes->lattice.cell_count; cell++) {
        const uint8_t marks = board->marks[cell];
        if (marks & (PIPES_BIG | PIPES_BLOCK))
            note_ring(notes, cell);
        else if (!(marks & PIPES_IN_SQUARE))
            note_piece(notes, cell);
        pipes_note *note = &notes->cells[cell];
        note->parent = cell;
        note->unknown_sides = (uint8_t)pipes_all_sides(&notes->lattice, cell);
        note->cluster = (pipes_cluster){.loose_arms = note->most_arms,
                                        .pumps = (marks & PIPES_PUMP) != 0,
                                        .thirst = is_network || marks & PIPES_DRAIN};
        whole.loose_arms +=
            note->is_in_ring ? (int32_t)bit_count(board->pieces[cell]) : note->most_arms;
        whole.pumps += note->cluster.pumps;
        whole.thirst += is_network ? board->pieces[cell] != 0 : note->cluster.thirst;
    }
    queue_fill(&notes->changed, notes->lattice.cell_count);
    notes->whole = whole;
    notes->is_forest =
        board->leaks || (is_network && whole.loose_arms == 2 * (whole.thirst - whole.pumps));
}

/* Where every piece has its place, blank ground is as plain to see as the rim. */
static void close_blank(pipes_notes *notes, int32_t cell) {
    unsigned sides =
        pipes_all_sides(&notes->lattice, cell) & ~pipes_rim_sides(&notes->lattice, cell);
    for (; sides != 0; sides &= sides - 1)
        hear(notes, pipes_across(&notes->lattice, cell, lowest_bit(sides)), false);
    notes->cells[cell].unknown_sides = 0;
}

static void close_rim_and_walls(pipes_notes *notes) {
    const bool has_spares = pipes_has_spares(notes->board->kind);
    for (int32_t cell = 0; cell < notes->lattice.cell_count; cell++) {
        if (!has_spares && notes->cells[cell].most_arms == 0)
            close_blank(notes, cell);
        unsigned sides =
            pipes_rim_sides(&notes->lattice, cell) | pipes_walls_of(&notes->nodes, cell);
        for (; sides != 0; sides &= sides - 1)
            hear(notes, (pipes_side){cell, (uint8_t)lowest_bit(sides)}, false);
    }
}

lvl_status pipes_notes_start(pipes_notes *notes, const pipes_board *board, arena *memory) {
    *notes = (pipes_notes){.board = board};
    TRY(pipes_unfold(board, memory, &notes->nodes, &notes->lattice));
    const int32_t count = notes->lattice.cell_count;
    TRY(pipes_queue_init(&notes->changed, count, memory));
    TRY(watch_init(&notes->watch, count, memory));
    notes->cells = ARENA_ARRAY(memory, pipes_note, (size_t)count);
    notes->news = ARENA_ARRAY(memory, pipes_news, (size_t)count);
    if (!notes->cells || !notes->news)
        return LVL_ERROR_MEMORY;
    note_cells(notes);
    close_rim_and_walls(notes);
    return LVL_OK;
}

void pipes_notes_free(pipes_notes *notes) {
    free(notes->watch.watchers);
    free(notes->saved);
}

/* Changing a piece */

/* The note of a piece that is known to face as it does on the sides `given`. */
static pipes_note note_with(const pipes_notes *notes, int32_t cell, uint8_t piece, unsigned given) {
    pipes_note note = {0};
    note_turns(&note, piece, pipes_place_of(&notes->lattice, cell));
    for (given &= pipes_all_sides(&notes->lattice, cell); given != 0; given &= given - 1) {
        const unsigned side = lowest_bit(given);
        note.poses &= pipes_poses_where(note.facings, side, pipes_opens(piece, side));
    }
    return note;
}

unsigned pipes_sides_that_follow(const pipes_notes *notes, int32_t cell, uint8_t piece,
                                 unsigned given) {
    const pipes_note note = note_with(notes, cell, piece, given);
    return ~pipes_note_doubts(&note);
}

void pipes_note_again(pipes_notes *notes, int32_t cell) {
    pipes_note *note = edit_note(notes, cell);
    const pipes_note fresh =
        note_with(notes, cell, notes->board->pieces[cell], ~(unsigned)note->unknown_sides);
    note->facings = fresh.facings;
    note->poses = fresh.poses;
    set_most_arms(notes, cell, fresh.most_arms);
    pipes_queue_add(&notes->changed, cell);
}
