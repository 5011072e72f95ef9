#include "families/pipes/solver/doubts.h"

#include "base/numbers.h"
#include "families/pipes/solver/probe.h"

enum {
    TRIAL_CHANGES = 512,
    /* A doubt names the spare this far along the stray water, so that false trails have length. */
    SPARES_PASSED = 4,
    /* Another round is made only if the last one decided one pending cell in this many. */
    ROUND_YIELD = 16,
};

/* Of the trial under way. */
static int32_t wetted_spare(const pipes_survey *survey) {
    const pipes_deduction *state = survey->state;
    int32_t spare = PIPES_NO_CELL;
    unsigned passed = 0;
    for (size_t i = 0; i < state->change_count && passed < SPARES_PASSED; i++) {
        const pipes_change *change = &state->changes[i];
        if (survey->joints[change->cell] == 0 && change->cell != spare &&
            pipes_is_wetted(state, change)) {
            spare = change->cell;
            passed++;
        }
    }
    return spare;
}

static bool is_refuted(const pipes_survey *survey, unsigned patience, pipes_doubt *doubt) {
    pipes_begin_trial(survey->state, TRIAL_CHANGES);
    const bool refuted =
        pipes_probe_fails(survey->state, (pipes_probe){doubt->side, patience, survey->joints});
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
    } while ((before - state->pending_count) * ROUND_YIELD > before);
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
