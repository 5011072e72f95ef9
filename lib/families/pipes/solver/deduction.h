/* What follows from a board without search, for the solver and the generator.
 *
 * A solution is a choice of open or closed for every side. Three rules narrow it:
 * - a side on which all of a cell's facings agree is decided, for its neighbour too;
 * - pipes joined into a group with no loose arm and no pump would stay dry;
 * - where counting arms proves that the solution is a forest, no loop may close.
 *
 * A board of loops is taken as a network in which every cell has a pump. A route of a board that
 * leaks is a forest whose every leaf is a pump or a drain. Channels must have been unfolded.
 *
 * Assumptions made during a trial can be taken back, which gives look-ahead. */
#ifndef PIPES_SOLVER_DEDUCTION_H
#define PIPES_SOLVER_DEDUCTION_H

#include "base/budget.h"
#include "base/buffer.h"
#include "families/pipes/solver/rings.h"

enum {
    /* Added to the loose arms of the pumps' group, which therefore never runs out of them. */
    PIPES_PUMP_ARMS = 1 << 28,
    PIPES_MAX_TRIAL_CHANGES = 1024,
};

typedef struct pipes_cell_state {
    pipes_facings facings;
    pipes_poses poses;     /* those that are still possible */
    pipes_poses dry_poses; /* those, possible or not, with no side open */
    /* Cells joined by open sides form a group, and all pumps start in one. */
    int32_t parent;     /* at the head of a group, minus its size */
    int32_t loose_arms; /* at the head: no fewer than the group's arms that are not yet joined */
    uint8_t undecided;  /* sides */
    uint8_t ring_step;  /* 1 + the direction of the next cell of its ring; else 0 */
    uint8_t slack;      /* 1 + the joints that it needs, if its piece is slack; else 0 */
    bool queued;
} pipes_cell_state;

typedef struct pipes_change {
    int32_t cell;
    pipes_cell_state before;
} pipes_change;

typedef struct pipes_deduction {
    const pipes_lattice *lattice;
    pipes_cell_state *cells;
    int32_t pump;   /* any one of them */
    bool is_forest; /* with the pumps taken as one cell, no solution has a loop */
    bool has_spares;
    bool leaks;
    uint64_t steps; /* done, and not yet charged to a budget */

    int32_t *queue; /* a ring of the cells whose facings have changed */
    uint32_t queue_mask;
    uint32_t queue_head;
    uint32_t queue_tail;

    int32_t *pending; /* ascending; every cell with an undecided side is among them */
    size_t pending_count;

    pipes_change *changes; /* of the trial, oldest first */
    size_t change_count;
    size_t change_limit; /* 0 outside a trial */
} pipes_deduction;

/* Makes room for any board on that lattice. */
lvl_status pipes_deduction_init(pipes_deduction *state, const pipes_lattice *lattice,
                                arena *memory);
/* Makes room for trials too. */
lvl_status pipes_deduction_allow_trials(pipes_deduction *state, arena *memory);

/* The functions that return bool return false on a contradiction. */

/* Forgets all, and sets out the facings of `board`. */
bool pipes_deduction_load(pipes_deduction *state, const pipes_board *board);

/* Applies the rules to the whole board while that pays, and brings `pending` up to date. */
bool pipes_deduce(pipes_deduction *state);

/* Follows the queued changes up to the first contradiction, and returns its cell or PIPES_NO_CELL.
 * The rest stay queued, so that a caller who clears the contradiction can go on. */
int32_t pipes_find_misfit(pipes_deduction *state);

/* Keeps just these of a cell's facings, and follows the consequences. */
bool pipes_restrict(pipes_deduction *state, int32_t cell, pipes_poses kept);

/* The same for a side that is undecided. */
bool pipes_assume(pipes_deduction *state, int32_t cell, unsigned side, bool open);

/* A trial follows consequences for about `change_limit` changes, at most PIPES_MAX_TRIAL_CHANGES.
 * Once it is spent, nothing more may be assumed in it. */
void pipes_begin_trial(pipes_deduction *state, size_t change_limit);
void pipes_rewind_trial(pipes_deduction *state, size_t change_count);
void pipes_end_trial(pipes_deduction *state);

static inline bool pipes_trial_is_spent(const pipes_deduction *state) {
    return state->change_count >= state->change_limit;
}

/* The head of the cell's group. */
static inline int32_t pipes_group_of(const pipes_deduction *state, int32_t cell) {
    while (state->cells[cell].parent >= 0)
        cell = state->cells[cell].parent;
    return cell;
}

static inline int32_t pipes_next_in_ring(const pipes_deduction *state, int32_t cell) {
    return pipes_step(state->lattice, cell, state->cells[cell].ring_step - 1U);
}

static inline bool pipes_may_be_dry(const pipes_cell_state *cell) {
    return cell->poses & cell->dry_poses;
}

static inline bool pipes_must_be_wet(const pipes_deduction *state, int32_t cell) {
    return !pipes_may_be_dry(&state->cells[cell]);
}

/* The sides that are decided and open. */
static inline unsigned pipes_open_sides(const pipes_cell_state *cell) {
    return pipes_sides_maybe_open(cell->facings, cell->poses) & ~(unsigned)cell->undecided;
}

/* The most arms that any facing has on undecided sides. */
unsigned pipes_most_loose_arms(const pipes_cell_state *cell);

lvl_status pipes_deduction_charge(pipes_deduction *state, budget *work);

/* Whether some count fails for what the deduction has left undecided. If so, and `words` is not
 * NULL, it gets a clause that says which. */
lvl_status pipes_find_failed_count(pipes_deduction *state, const pipes_board *board, buffer *words,
                                   bool *found);

#endif
