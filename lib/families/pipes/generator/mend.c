/* Making a sketch's solution the only one, by mending each doubtful place where it lies. */
#include "families/pipes/generator/draft.h"
#include "families/pipes/generator/sketch.h"

#include <stdlib.h>

enum {
    MAX_ROUNDS = 64,
    /* In 100. */
    WITHDRAWALS = 50,
    SHORTCUTS = 50,
};

static bool suits_strips(const pipes_plan *plan) {
    return plan->blank.kind == PIPES_NETWORK && pipes_has_square_cells(&plan->blank) &&
           !plan->ground.is_outlined && plan->locks + plan->walls + plan->bigs + plan->blocks == 0;
}

lvl_status pipes_mender_init(pipes_mender *mender, const pipes_sketch *sketch, budget *work,
                             arena *memory) {
    *mender = (pipes_mender){.work = work};
    if (sketch->plan->most < PIPES_GUESS)
        return LVL_OK;
    TRY(pipes_deduction_init(&mender->state, sketch->lattice, memory));
    if (suits_strips(sketch->plan))
        TRY(pipes_strips_init(&mender->strips, sketch->board, memory));
    return pipes_deduction_allow_trials(&mender->state, memory);
}

void pipes_mender_free(pipes_mender *mender) {
    free(mender->doubts.items);
}

void pipes_change_near(pipes_sketch *sketch, int32_t cell) {
    if (sketch->board->kind == PIPES_LOOPS)
        pipes_change_loops_near(sketch, cell);
    else
        pipes_rewire_near(sketch, cell);
}

/* Changing both cells at once seldom leaves the rival solution intact. */
static void reshape(pipes_sketch *sketch, pipes_side side) {
    pipes_rewire_near(sketch, side.cell);
    pipes_rewire_near(sketch, pipes_step(sketch->lattice, side.cell, side.direction));
    pipes_remove_swaps_near(sketch, side.cell);
}

/* By chance, since any one way may only go to and fro between two doubts. */
static void reroute(pipes_sketch *sketch, pipes_side side) {
    const int32_t across = pipes_step(sketch->lattice, side.cell, side.direction);
    if (rng_percent(sketch->random, WITHDRAWALS) &&
        (pipes_withdraw_end(sketch, across) || pipes_withdraw_end(sketch, side.cell)))
        return;
    if (!rng_percent(sketch->random, SHORTCUTS) || !pipes_rewire(sketch, side))
        pipes_rewire_near(sketch, side.cell);
}

/* Walls and locks are spent first, so that they matter to the player. */
static void mend(pipes_sketch *sketch, pipes_doubt doubt) {
    if (pipes_add_wall(sketch, doubt.side) || pipes_add_lock(sketch, doubt.side.cell))
        return;
    if (doubt.spare != PIPES_NO_CELL) {
        pipes_remove_lock(sketch, doubt.spare);
        sketch->board->pieces[doubt.spare] = pipes_useless_spare(sketch, doubt.spare);
    } else if (pipes_has_spares(sketch->board->kind)) {
        reroute(sketch, doubt.side);
    } else if (sketch->board->kind == PIPES_NETWORK) {
        reshape(sketch, doubt.side);
    } else {
        pipes_change_loops_near(sketch, doubt.side.cell);
    }
}

static void mend_all(pipes_sketch *sketch, pipes_doubts *doubts) {
    /* In the survey's order, the walls and locks would gather where it starts. */
    if (!pipes_has_all_fixtures(sketch))
        rng_shuffle(sketch->random, doubts->items, doubts->count, sizeof *doubts->items);
    for (size_t i = 0; i < doubts->count; i++)
        mend(sketch, doubts->items[i]);
}

static void mend_at_sight(pipes_sketch *sketch) {
    if (sketch->board->kind == PIPES_NETWORK && pipes_has_all_fixtures(sketch) &&
        !pipes_teaches_fixtures(sketch->plan))
        pipes_remove_swaps(sketch);
}

lvl_status pipes_mend(pipes_mender *mender, pipes_sketch *sketch, unsigned patience,
                      bool *is_unique) {
    const bool has_strips = mender->strips.strips && sketch->trees == sketch->plan->pumps;
    pipes_survey survey = {
        .state = &mender->state,
        .board = sketch->board,
        .joints = sketch->joints,
        .downstream = sketch->list,
        .strips = has_strips ? &mender->strips : NULL,
        .inflow = sketch->inflow,
        .scratch = sketch->list,
        .patience = patience,
        .work = mender->work,
    };
    *is_unique = false;
    mend_at_sight(sketch);
    for (unsigned round = 0; round < MAX_ROUNDS && !*is_unique; round++) {
        if (pipes_has_spares(sketch->board->kind)) {
            pipes_fit_wet_pieces(sketch);
            survey.wet_count = pipes_list_downstream(sketch);
        }
        TRY(pipes_find_doubts(&survey, &mender->doubts));
        mend_all(sketch, &mender->doubts);
        *is_unique = mender->doubts.count == 0;
    }
    return LVL_OK;
}

lvl_status pipes_ease(pipes_mender *mender, pipes_sketch *sketch, pipes_technique most,
                      bool *is_clear, pipes_assessment *found) {
    pipes_stall_survey survey = {
        .sketch = sketch, .most = most, .work = mender->work, .doubts = &mender->doubts};
    mend_at_sight(sketch);
    for (unsigned round = 0; round < MAX_ROUNDS && !survey.is_clear; round++) {
        if (pipes_has_spares(sketch->board->kind))
            pipes_fit_wet_pieces(sketch);
        TRY(pipes_find_stalls(&survey));
        mend_all(sketch, &mender->doubts);
    }
    *is_clear = survey.is_clear;
    *found = survey.assessment;
    return LVL_OK;
}
