/* Making a sketch's solution the only one, by mending each doubtful place where it lies. */
#include "families/pipes/generator/draft.h"
#include "families/pipes/generator/sketch.h"

#include <stdlib.h>

enum {
    MAX_ROUNDS = 64,
    /* Percentages. */
    PLUGS = 50,
    WITHDRAWALS = 50,
    SHORTCUTS = 50,
};

static bool suits_strips(const pipes_plan *plan) {
    return plan->blank.kind == PIPES_NETWORK && pipes_has_square_cells(&plan->blank) &&
           !plan->ground.is_outlined && !plan->blank.has_channels && plan->locked_marks == 0 &&
           plan->locks + plan->walls + plan->bigs + plan->blocks == 0;
}

lvl_status pipes_mender_init(pipes_mender *mender, const pipes_sketch *sketch, budget *work,
                             arena *memory) {
    *mender = (pipes_mender){.work = work};
    if (sketch->plan->most < PIPES_GUESS || sketch->woven)
        return LVL_OK;
    TRY(pipes_deduction_init(&mender->state, sketch->lattice, memory));
    if (suits_strips(sketch->plan))
        TRY(pipes_strips_init(&mender->strips, sketch->board, memory));
    return pipes_deduction_allow_trials(&mender->state, memory);
}

void pipes_mender_free(pipes_mender *mender) {
    free(mender->doubts.items);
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
    if (pipes_has_split(sketch, doubt.side.cell))
        doubt.side = pipes_across(&sketch->plan->ground.lattice, doubt.side.cell,
                                  pipes_random_side(sketch, doubt.side.cell).direction);
    if (doubt.spare != PIPES_NO_CELL) {
        pipes_remove_lock(sketch, doubt.spare);
        sketch->board->pieces[doubt.spare] = pipes_useless_spare(sketch, doubt.spare);
    } else if (sketch->leaks && sketch->leaks[doubt.side.cell] != 0 &&
               rng_percent(sketch->random, PLUGS)) {
        sketch->leaks[doubt.side.cell] = 0;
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

/* The wet nodes, each after one that it is joined to. */
static lvl_status list_wet_nodes(pipes_survey *survey, arena *memory) {
    const pipes_lattice *lattice = survey->state->lattice;
    int32_t *list = ARENA_ARRAY(memory, int32_t, (size_t)lattice->cell_count);
    bool *is_listed = ARENA_ARRAY(memory, bool, (size_t)lattice->cell_count);
    if (!list || !is_listed)
        return LVL_ERROR_MEMORY;
    size_t count = 0;
    for (int32_t node = 0; node < lattice->cell_count; node++)
        if ((is_listed[node] = survey->board->marks[node] & PIPES_PUMP))
            list[count++] = node;
    for (size_t i = 0; i < count; i++) {
        for (unsigned sides = survey->joints[list[i]]; sides != 0; sides &= sides - 1) {
            const int32_t next = pipes_step(lattice, list[i], lowest_bit(sides));
            if (!is_listed[next])
                list[count++] = next;
            is_listed[next] = true;
        }
    }
    survey->downstream = list;
    survey->wet_count = count;
    return LVL_OK;
}

static lvl_status survey_channels(pipes_survey survey, const pipes_sketch *sketch, arena *memory,
                                  pipes_doubts *doubts) {
    pipes_board nodes;
    pipes_lattice lattice;
    pipes_deduction state;
    uint8_t *joints;
    TRY(pipes_unfold(sketch->board, memory, &nodes, &lattice));
    TRY(pipes_deduction_init(&state, &lattice, memory));
    TRY(pipes_deduction_allow_trials(&state, memory));
    survey.state = &state;
    survey.board = &nodes;
    survey.joints = nodes.pieces;
    if (pipes_has_spares(nodes.kind)) {
        TRY(pipes_unfold_solution(sketch->board, &lattice, sketch->board->pieces, memory, &joints));
        survey.joints = joints;
        TRY(list_wet_nodes(&survey, memory));
    }
    TRY(pipes_find_doubts(&survey, doubts));
    for (size_t i = 0; i < doubts->count; i++)
        doubts->items[i].side.cell = pipes_cell_of_node(&lattice, doubts->items[i].side.cell);
    return LVL_OK;
}

static lvl_status survey_sketch(pipes_mender *mender, pipes_sketch *sketch, unsigned patience) {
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
    if (sketch->woven) {
        arena scratch = {0};
        const lvl_status status = survey_channels(survey, sketch, &scratch, &mender->doubts);
        arena_free(&scratch);
        return status;
    }
    if (pipes_has_spares(sketch->board->kind))
        survey.wet_count = pipes_list_downstream(sketch);
    return pipes_find_doubts(&survey, &mender->doubts);
}

lvl_status pipes_mend(pipes_mender *mender, pipes_sketch *sketch, unsigned patience,
                      bool *is_unique) {
    *is_unique = false;
    mend_at_sight(sketch);
    for (unsigned round = 0; round < MAX_ROUNDS && !*is_unique && pipes_fit_pieces(sketch);
         round++) {
        TRY(survey_sketch(mender, sketch, patience));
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
    for (unsigned round = 0; round < MAX_ROUNDS && !survey.is_clear && pipes_fit_pieces(sketch);
         round++) {
        TRY(pipes_find_stalls(&survey));
        mend_all(sketch, &mender->doubts);
    }
    *is_clear = survey.is_clear;
    *found = survey.assessment;
    return LVL_OK;
}
