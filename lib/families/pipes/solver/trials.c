#include "families/pipes/solver/trials.h"

#include "base/numbers.h"

/* A short search, inside a trial, that follows the water from one side opened on a guess. */
typedef struct probe {
    pipes_side side;
    unsigned patience; /* the further choices that it may make */
    /* A known solution's open sides, by cell, or NULL. With them it follows the cells that are
     * forced out of line with that solution, and without, the cells that it wets. */
    const uint8_t *joints;
} probe;

/* Whether a change of the trial under way is to a cell that it has made wet. */
static inline bool is_wetted(const pipes_deduction *state, const pipes_change *change) {
    return pipes_may_be_dry(&change->before) && pipes_must_be_wet(state, change->cell);
}

enum {
    MAX_DEPTH = 48,
};

/* A side that the search has opened, and will try closed. */
typedef struct choice {
    pipes_side side;
    size_t change_count;
    size_t cursor;
} choice;

static bool may_have(const pipes_cell_state *cell, unsigned joints) {
    if (cell->slack == 0)
        return pipes_poses_holding(cell->facings, cell->poses, joints) != 0;
    return joints != 0 && !(pipes_open_sides(cell) & ~joints) &&
           !(joints & ~pipes_sides_maybe_open(cell->facings, cell->poses));
}

static bool is_followed(const pipes_deduction *state, const uint8_t *joints,
                        const pipes_change *change) {
    const pipes_cell_state *cell = &state->cells[change->cell];
    if (cell->undecided == 0)
        return false;
    if (!joints)
        return is_wetted(state, change);
    return pipes_must_be_wet(state, change->cell) && !may_have(cell, joints[change->cell]);
}

/* Moves `cursor` along the trial's changes to a cell with a side to choose. A cell that it has
 * passed comes up again if it changes again. */
static bool find_open_question(const pipes_deduction *state, const uint8_t *joints,
                               size_t *cursor) {
    while (*cursor < state->change_count && !is_followed(state, joints, &state->changes[*cursor]))
        ++*cursor;
    return *cursor < state->change_count;
}

/* Whether every way on ends in a contradiction. If not, the trial holds the way that survived. */
static bool probe_fails(pipes_deduction *state, probe guess) {
    choice choices[MAX_DEPTH];
    size_t depth = 0;
    size_t cursor = 0;
    bool consistent = pipes_assume(state, guess.side.cell, guess.side.direction, true);
    while (consistent || depth > 0) {
        if (!consistent) {
            const choice *last = &choices[--depth];
            pipes_rewind_trial(state, last->change_count);
            cursor = last->cursor;
            consistent = pipes_assume(state, last->side.cell, last->side.direction, false);
            continue;
        }
        if (guess.patience-- == 0 || depth == MAX_DEPTH || pipes_trial_is_spent(state) ||
            !find_open_question(state, guess.joints, &cursor))
            return false;
        const int32_t cell = state->changes[cursor].cell;
        const pipes_side side = {cell, (uint8_t)lowest_bit(state->cells[cell].undecided)};
        choices[depth++] = (choice){side, state->change_count, cursor};
        consistent = pipes_assume(state, side.cell, side.direction, true);
    }
    return true;
}

/* Looking ahead */

enum {
    SHORT_TRIAL = 128,
    /* Another round is made only if the last one decided one pending cell in this many. */
    LOOK_YIELD = 32,
};

static const unsigned patiences[] = {0, 4, 32, 256};

/* Returns false on a contradiction. */
static bool try_sides(pipes_deduction *state, int32_t cell, unsigned patience) {
    for (unsigned sides = state->cells[cell].undecided; sides != 0;
         sides &= (sides - 1) & state->cells[cell].undecided) {
        const pipes_side side = {cell, (uint8_t)lowest_bit(sides)};
        pipes_begin_trial(state, patience == 0 ? SHORT_TRIAL : PIPES_MAX_TRIAL_CHANGES);
        const bool fails = probe_fails(state, (probe){side, patience, NULL});
        pipes_end_trial(state);
        if (fails && !pipes_assume(state, cell, side.direction, false))
            return false;
    }
    return true;
}

lvl_status pipes_look_ahead(pipes_deduction *state, budget *work, bool *consistent) {
    size_t before;
    do {
        before = state->pending_count;
        for (size_t i = 0; *consistent && i < before; i++) {
            if (pipes_must_be_wet(state, state->pending[i]))
                *consistent = try_sides(state, state->pending[i], 0);
            TRY(pipes_deduction_charge(state, work));
        }
        *consistent = *consistent && pipes_deduce(state);
    } while (*consistent && (before - state->pending_count) * LOOK_YIELD > before);
    return LVL_OK;
}

typedef struct flow {
    int32_t *cells; /* in the order reached */
    size_t count;
    bool *is_reached; /* by cell */
} flow;

static void reach(flow *water, int32_t cell) {
    if (!water->is_reached[cell])
        water->cells[water->count++] = cell;
    water->is_reached[cell] = true;
}

static lvl_status follow(pipes_deduction *state, flow *water, budget *work, bool *consistent) {
    for (size_t i = 0; *consistent && i < water->count; i++) {
        const int32_t cell = water->cells[i];
        for (size_t try = 0; *consistent && try < COUNT_OF(patiences); try++)
            *consistent = try_sides(state, cell, patiences[try]);
        for (unsigned open = pipes_open_sides(&state->cells[cell]); open != 0; open &= open - 1)
            reach(water, pipes_step(state->lattice, cell, lowest_bit(open)));
        TRY(pipes_deduction_charge(state, work));
    }
    *consistent = *consistent && pipes_deduce(state);
    return LVL_OK;
}

lvl_status pipes_follow_water(pipes_deduction *state, const pipes_board *board, budget *work,
                              bool *consistent) {
    const int32_t cells = state->lattice->cell_count;
    arena scratch = {0};
    flow water = {
        .cells = ARENA_ARRAY(&scratch, int32_t, (size_t)cells),
        .is_reached = ARENA_ARRAY(&scratch, bool, (size_t)cells),
    };
    lvl_status status = LVL_ERROR_MEMORY;
    if (water.cells && water.is_reached) {
        for (int32_t cell = 0; cell < cells; cell++) {
            if (board->marks[cell] & PIPES_PUMP)
                reach(&water, cell);
        }
        status = follow(state, &water, work, consistent);
    }
    arena_free(&scratch);
    return status;
}

/* Surveying */

enum {
    TRIAL_CHANGES = 512,
    /* A doubt names the spare this far along the stray water, so that false trails have length. */
    SPARES_PASSED = 4,
    /* Another round is made only if the last one decided one pending cell in this many. */
    SURVEY_YIELD = 16,
};

/* Of the trial under way. */
static int32_t wetted_spare(const pipes_survey *survey) {
    const pipes_deduction *state = survey->state;
    int32_t spare = PIPES_NO_CELL;
    unsigned passed = 0;
    for (size_t i = 0; i < state->change_count && passed < SPARES_PASSED; i++) {
        const pipes_change *change = &state->changes[i];
        if (survey->joints[change->cell] == 0 && change->cell != spare &&
            change->before.ring_step == 0 && is_wetted(state, change)) {
            spare = change->cell;
            passed++;
        }
    }
    return spare;
}

static bool is_refuted(const pipes_survey *survey, unsigned patience, pipes_doubt *doubt) {
    pipes_begin_trial(survey->state, TRIAL_CHANGES);
    const bool refuted = probe_fails(survey->state, (probe){doubt->side, patience, survey->joints});
    const bool blames_spare = !refuted && pipes_has_spares(survey->board->kind);
    doubt->spare = blames_spare ? wetted_spare(survey) : PIPES_NO_CELL;
    pipes_end_trial(survey->state);
    return refuted;
}

static unsigned sides_to_close(const pipes_survey *survey, int32_t cell) {
    return survey->state->cells[cell].undecided & ~(unsigned)survey->joints[cell];
}

/* Whatever agrees with the known solution leads to no contradiction. */
static void close_side(const pipes_survey *survey, pipes_side side) {
    (void)pipes_assume(survey->state, side.cell, side.direction, false);
}

/* Closes the sides that fail at once, and leaves the others for when more is known. */
static lvl_status close_plain_sides(const pipes_survey *survey) {
    pipes_deduction *state = survey->state;
    size_t before;
    do {
        before = state->pending_count;
        for (size_t i = 0; i < before; i++) {
            const int32_t cell = state->pending[i];
            for (unsigned sides =
                     sides_to_close(survey, cell) & pipes_own_sides(state->lattice, cell);
                 sides != 0; sides &= (sides - 1) & sides_to_close(survey, cell)) {
                pipes_doubt doubt = {.side = {cell, (uint8_t)lowest_bit(sides)}};
                if (is_refuted(survey, 0, &doubt))
                    close_side(survey, doubt.side);
            }
        }
        (void)pipes_deduce(state);
        TRY(pipes_deduction_charge(state, survey->work));
    } while ((before - state->pending_count) * SURVEY_YIELD > before);
    return LVL_OK;
}

lvl_status pipes_add_doubt(pipes_doubts *doubts, pipes_doubt doubt) {
    pipes_doubt *items =
        array_grow(doubts->items, &doubts->capacity, doubts->count + 1, sizeof *items);
    if (!items)
        return LVL_ERROR_MEMORY;
    doubts->items = items;
    items[doubts->count++] = doubt;
    return LVL_OK;
}

static lvl_status survey_cell(const pipes_survey *survey, int32_t cell, pipes_doubts *doubts) {
    for (unsigned sides; (sides = sides_to_close(survey, cell)) != 0;) {
        pipes_doubt doubt = {.side = {cell, (uint8_t)lowest_bit(sides)}};
        if (!is_refuted(survey, survey->patience, &doubt))
            TRY(pipes_add_doubt(doubts, doubt));
        if (doubt.spare == PIPES_NO_CELL)
            close_side(survey, doubt.side);
        else
            (void)pipes_restrict(survey->state, doubt.spare, PIPES_DRY);
        TRY(pipes_deduction_charge(survey->state, survey->work));
    }
    return LVL_OK;
}

lvl_status pipes_find_doubts(const pipes_survey *survey, pipes_doubts *doubts) {
    pipes_deduction *state = survey->state;
    doubts->count = 0;
    if (survey->strips)
        pipes_strips_load(survey->strips, survey->board, survey->inflow, survey->scratch, state);
    else if (!pipes_deduction_load(state, survey->board))
        return LVL_ERROR_INTERNAL;
    if (!pipes_deduce(state))
        return LVL_ERROR_INTERNAL;
    if (!pipes_has_spares(survey->board->kind)) {
        TRY(close_plain_sides(survey));
        for (size_t i = 0; i < state->pending_count; i++)
            TRY(survey_cell(survey, state->pending[i], doubts));
    } else {
        for (size_t i = 0; i < survey->wet_count; i++)
            TRY(survey_cell(survey, survey->downstream[i], doubts));
    }
    return pipes_deduction_charge(state, survey->work);
}
