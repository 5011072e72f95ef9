/* Counts that show at once that a board has no solution, where search would try every way first. */
#include "base/numbers.h"
#include "families/pipes/solver/deduction.h"
#include "families/pipes/solver/solver.h"

#include <inttypes.h>

enum {
    STEPS_PER_CELL = 2,
    UNREACHED = 0,
    DARK = 1,
    LIGHT = 2,
};

/* The loose arms of a patch: cells that undecided sides tie together. */
typedef struct patch {
    int32_t first_cell;
    int32_t cell_count;
    int32_t least[2]; /* by colour, from DARK */
    int32_t most[2];
    bool has_two_colours; /* every undecided side lies between a dark and a light cell */
    bool has_fixed_parity;
    bool has_spares;
} patch;

typedef struct counter {
    const pipes_deduction *state;
    const pipes_board *board;
    uint8_t *colours; /* by cell */
    int32_t *queue;
    buffer *words;
} counter;

static void add_arms(patch *sum, const pipes_cell_state *cell, unsigned colour) {
    const unsigned wet = cell->poses & ~(unsigned)cell->dry_poses;
    unsigned counts = pipes_may_be_dry(cell); /* bit n is set if it may have n loose arms */
    /* Outside a ring, every wet facing has the same number. */
    for (unsigned rest = wet; rest != 0; rest = cell->ring_step ? rest & (rest - 1) : 0)
        counts |=
            1U << bit_count(pipes_gather_bit(cell->facings, lowest_bit(rest)) & cell->undecided);
    const unsigned evens = 0x155;
    sum->least[colour - DARK] += (int32_t)lowest_bit(counts);
    sum->most[colour - DARK] += (int32_t)highest_bit(counts);
    sum->has_fixed_parity &= !(counts & evens) || !(counts & ~evens);
    sum->has_spares |= pipes_may_be_dry(cell);
}

static patch measure_patch(const counter *count, int32_t first) {
    patch sum = {first, 1, .has_two_colours = true, .has_fixed_parity = true};
    count->queue[0] = first;
    count->colours[first] = DARK;
    for (int32_t i = 0; i < sum.cell_count; i++) {
        const int32_t cell = count->queue[i];
        const pipes_cell_state *own = &count->state->cells[cell];
        add_arms(&sum, own, count->colours[cell]);
        for (unsigned sides = own->undecided; sides != 0; sides &= sides - 1) {
            const int32_t next = pipes_step(count->state->lattice, cell, lowest_bit(sides));
            sum.has_two_colours &= count->colours[next] != count->colours[cell];
            if (count->colours[next] != UNREACHED)
                continue;
            count->colours[next] = count->colours[cell] == DARK ? LIGHT : DARK;
            count->queue[sum.cell_count++] = next;
        }
    }
    return sum;
}

static void say_patch(const counter *count, const patch *sum) {
    if (sum->cell_count == count->state->lattice->cell_count)
        buffer_text(count->words, "on the whole board");
    else
        buffer_format(count->words,
                      "in the patch of %" PRId32
                      " unsettled cells that starts at " PIPES_CELL_FORMAT,
                      sum->cell_count, PIPES_CELL_PLACE(count->board, sum->first_cell));
}

static bool has_odd_arms(const counter *count, const patch *sum) {
    const int32_t arms = sum->least[0] + sum->least[1];
    if (!sum->has_fixed_parity || arms % 2 == 0)
        return false;
    if (count->words) {
        say_patch(count, sum);
        buffer_format(count->words,
                      ", the arms to be joined number %" PRId32 "%s, but every joint takes two",
                      arms, sum->has_spares ? " and an even number more" : "");
    }
    return true;
}

static bool has_uneven_colours(const counter *count, const patch *sum) {
    const size_t more = sum->least[0] > sum->most[1] ? 0 : 1;
    if (!sum->has_two_colours || sum->least[more] <= sum->most[1 - more])
        return false;
    if (count->words) {
        say_patch(count, sum);
        buffer_format(count->words,
                      ", coloured like a chessboard, one colour has %" PRId32 " arms to join and "
                      "the other only %" PRId32 ", but every joint takes one of each",
                      sum->least[more], sum->most[1 - more]);
    }
    return true;
}

/* Pipes without a fork have two ends, and each arm of a fork beyond its second allows one more. */
static bool lacks_forks(const counter *count) {
    const pipes_board *board = count->board;
    int32_t ends = 0;
    int32_t allowed = 0;
    for (int32_t cell = 0; cell < count->state->lattice->cell_count; cell++) {
        const pipes_cell_state *own = &count->state->cells[cell];
        const int32_t arms = (int32_t)bit_count(board->pieces[cell]);
        const bool is_needed =
            board->kind == PIPES_NETWORK || board->marks[cell] & (PIPES_PUMP | PIPES_DRAIN);
        const bool may_be_wet = own->poses != PIPES_DRY || own->ring_step != 0;
        ends += arms == 1 && is_needed;
        allowed += (board->marks[cell] & PIPES_PUMP ? 2 : 0) + (may_be_wet ? MAX(arms - 2, 0) : 0);
    }
    if (ends > allowed && count->words)
        buffer_format(count->words,
                      "%" PRId32 " end pieces need water, but there are forks and pumps enough "
                      "for only %" PRId32,
                      ends, allowed);
    return ends > allowed;
}

static bool some_count_fails(const counter *count) {
    const pipes_deduction *state = count->state;
    for (size_t i = 0; i < state->pending_count; i++) {
        const int32_t cell = state->pending[i];
        if (count->colours[cell] != UNREACHED || state->cells[cell].undecided == 0)
            continue;
        const patch sum = measure_patch(count, cell);
        if (has_odd_arms(count, &sum) || has_uneven_colours(count, &sum))
            return true;
    }
    return count->board->kind != PIPES_LOOPS && lacks_forks(count);
}

lvl_status pipes_find_failed_count(pipes_deduction *state, const pipes_board *board, buffer *words,
                                   bool *found) {
    *found = false;
    if (board->leaks)
        return LVL_OK;
    arena scratch = {0};
    const size_t cells = (size_t)state->lattice->cell_count;
    const counter count = {state, board, ARENA_ARRAY(&scratch, uint8_t, cells),
                           ARENA_ARRAY(&scratch, int32_t, state->pending_count), words};
    const bool has_room = count.colours && count.queue;
    *found = has_room && some_count_fails(&count);
    state->steps += STEPS_PER_CELL * state->pending_count + cells / 4;
    arena_free(&scratch);
    return has_room ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status count_twice(const pipes_board *board, budget *work, arena *memory, buffer *words,
                              bool *found) {
    pipes_lattice lattice;
    pipes_deduction state;
    TRY(pipes_lattice_init(&lattice, board, memory));
    TRY(pipes_deduction_init(&state, &lattice, memory));
    (void)pipes_deduction_load(&state, board);
    /* A piece that fits no way has no number of arms, and is the plainer reason. */
    for (int32_t cell = 0; cell < lattice.cell_count; cell++)
        if (state.cells[cell].poses == 0)
            return LVL_OK;
    TRY(pipes_find_failed_count(&state, board, words, found));
    if (!*found && pipes_deduce(&state))
        TRY(pipes_find_failed_count(&state, board, words, found));
    return pipes_deduction_charge(&state, work);
}

lvl_status pipes_explain_count(const pipes_board *board, budget *work, buffer *words, bool *found) {
    *found = false;
    /* The counts take each piece whole, which holds only where all of its channels are wet. */
    if (pipes_has_spares(board->kind) && pipes_uses_channels(board))
        return LVL_OK;
    arena scratch = {0};
    const lvl_status status = count_twice(board, work, &scratch, words, found);
    arena_free(&scratch);
    return status;
}
