/* Finding where the model player stalls, if it knows only the easier techniques.
 *
 * Where it can, this moves a joint on the spot so that the player gets on. Otherwise it notes a
 * doubt, and tells the player the answer there, so that the rest of the board can be surveyed. */
#include "families/pipes/generator/draft.h"
#include "families/pipes/generator/sketch.h"
#include "families/pipes/grade/grade.h"

enum {
    CELLS_OF_A_MOVE = 3,
    UNITS_PER_STALL = 40,
};

typedef struct helper {
    pipes_stall_survey *survey;
    pipes_sketch *sketch;
    pipes_player player;
    uint8_t *joints; /* by node of the player's notes */
} helper;

static const pipes_note *note_of(const helper *aid, int32_t cell) {
    return &aid->player.notes.cells[cell];
}

/* A joint is moved so that three cells change: one takes another parent. */
typedef struct move {
    int32_t cells[CELLS_OF_A_MOVE];
    uint8_t pieces[CELLS_OF_A_MOVE];
} move;

static move move_to(const pipes_sketch *sketch, pipes_side side) {
    const unsigned inflow = sketch->inflow[side.cell];
    const pipes_side heir = pipes_across(sketch->lattice, side.cell, side.direction);
    const pipes_side parent = pipes_across(sketch->lattice, side.cell, inflow);
    const uint8_t *joints = sketch->joints;
    return (move){{side.cell, heir.cell, parent.cell},
                  {(uint8_t)(joints[side.cell] ^ 1U << inflow ^ 1U << side.direction),
                   (uint8_t)(joints[heir.cell] ^ 1U << heir.direction),
                   (uint8_t)(joints[parent.cell] ^ 1U << parent.direction)}};
}

/* Whether a new piece decides another side, while each still tells what the old one told. That is
 * no proof that the player's steps so far still hold, which the next survey will show. */
static bool helps(const helper *aid, const move *change) {
    const pipes_notes *notes = &aid->player.notes;
    bool decides_more = false;
    for (size_t i = 0; i < CELLS_OF_A_MOVE; i++) {
        const int32_t cell = change->cells[i];
        const pipes_note *note = note_of(aid, cell);
        const unsigned known = ~(unsigned)note->unknown_sides;
        if (aid->sketch->board->marks[cell] & PIPES_IN_SQUARE)
            return false;
        if (note->told_sides != 0 &&
            note->told_sides &
                ~pipes_sides_that_follow(notes, cell, change->pieces[i], known & ~note->told_sides))
            return false;
        decides_more =
            decides_more ||
            pipes_sides_that_follow(notes, cell, change->pieces[i], known) & note->unknown_sides;
    }
    return decides_more;
}

static bool move_inflow_of(helper *aid, int32_t cell) {
    pipes_sketch *sketch = aid->sketch;
    const unsigned movable =
        note_of(aid, cell)->unknown_sides & pipes_optional_sides(sketch->ground, cell);
    if (movable == 0 || pipes_is_root(sketch, cell) || !(movable >> sketch->inflow[cell] & 1))
        return false;
    for (unsigned sides = movable & ~sketch->joints[cell]; sides != 0; sides &= sides - 1) {
        const pipes_side side = {cell, (uint8_t)lowest_bit(sides)};
        const move change = move_to(sketch, side);
        if (!helps(aid, &change) || !pipes_take_parent(sketch, side, false))
            continue;
        for (size_t i = 0; i < CELLS_OF_A_MOVE; i++)
            pipes_note_again(&aid->player.notes, change.cells[i]);
        pipes_player_take_stock(&aid->player);
        return true;
    }
    return false;
}

static bool can_move_joints(const pipes_sketch *sketch) {
    return sketch->board->kind == PIPES_NETWORK && !sketch->woven;
}

static bool move_joint_near(helper *aid, int32_t cell) {
    if (!can_move_joints(aid->sketch))
        return false;
    if (move_inflow_of(aid, cell))
        return true;
    for (unsigned sides = note_of(aid, cell)->unknown_sides; sides != 0; sides &= sides - 1) {
        if (move_inflow_of(aid, pipes_step(aid->sketch->lattice, cell, lowest_bit(sides))))
            return true;
    }
    return false;
}

/* Blames a spare beside the cell if there is one, since that is the easiest thing to change. */
static lvl_status give_away(helper *aid, int32_t cell) {
    const pipes_sketch *sketch = aid->sketch;
    const pipes_lattice *lattice = &aid->player.notes.lattice;
    pipes_doubt doubt = {{PIPES_NO_CELL, 0}, PIPES_NO_CELL};
    unsigned sides = note_of(aid, cell)->unknown_sides & ~aid->joints[cell];
    for (; sides != 0 && doubt.spare == PIPES_NO_CELL; sides &= sides - 1) {
        doubt.side = (pipes_side){cell, (uint8_t)lowest_bit(sides)};
        const int32_t next = pipes_step(lattice, cell, doubt.side.direction);
        if (pipes_has_spares(sketch->board->kind) && aid->joints[next] == 0 &&
            !pipes_place_of(lattice, next)->is_port)
            doubt.spare = next;
    }
    /* Only in a ring or with leaks may every side that is in doubt be open. */
    if (doubt.side.cell == PIPES_NO_CELL)
        doubt.side = (pipes_side){cell, (uint8_t)lowest_bit(note_of(aid, cell)->unknown_sides)};
    const int32_t given = doubt.spare == PIPES_NO_CELL ? cell : doubt.spare;
    pipes_player_guess(&aid->player, given, aid->joints[given]);
    doubt.side.cell = pipes_cell_of_node(lattice, cell);
    return pipes_add_doubt(aid->survey->doubts, doubt);
}

/* A board that wraps may give the easy techniques nothing to start from. */
static void make_foothold(pipes_sketch *sketch, int32_t cell) {
    if (pipes_add_lock(sketch, cell))
        return;
    if (sketch->board->kind == PIPES_LOOPS)
        pipes_make_crossing(sketch, cell);
    else
        pipes_make_hub(sketch, cell);
}

typedef struct lap {
    bool may_give_away;
    bool has_met_front;
    bool has_moved_joint;
} lap;

/* Goes once round the board, helping at each cell that is partly known. */
static lvl_status run_lap(helper *aid, int32_t start, lap *round) {
    pipes_player *player = &aid->player;
    const int32_t cells = player->notes.lattice.cell_count;
    TRY(budget_spend(player->work, (uint64_t)cells));
    for (int32_t i = start; i < start + cells && !pipes_player_is_done(player); i++) {
        const int32_t cell = i < cells ? i : i - cells;
        if (!pipes_player_is_unsure_of(player, cell) ||
            note_of(aid, cell)->unknown_sides == pipes_all_sides(&player->notes.lattice, cell))
            continue;
        TRY(budget_spend(player->work, UNITS_PER_STALL));
        round->has_met_front = true;
        if (move_joint_near(aid, cell))
            round->has_moved_joint = true;
        else if (round->may_give_away)
            TRY(give_away(aid, cell));
        else
            continue;
        TRY(pipes_player_play(player));
    }
    return LVL_OK;
}

static lvl_status help_all_over(helper *aid) {
    const int32_t start = pipes_random_cell(aid->sketch);
    lap last = {.has_met_front = true, .has_moved_joint = can_move_joints(aid->sketch)};
    while (last.has_met_front && !pipes_player_is_done(&aid->player)) {
        last = (lap){.may_give_away = !last.has_moved_joint};
        TRY(run_lap(aid, start, &last));
    }
    if (!last.has_met_front)
        make_foothold(aid->sketch, start);
    return LVL_OK;
}

/* With leaks, what holds a player up is a side way that leaves the route, however far that is from
 * the pieces known to be on it. Moves `cell` on to the next that has one. */
static bool find_side_way(const helper *aid, int32_t *cell) {
    for (; aid->sketch->leaks && *cell < aid->sketch->lattice->cell_count; ++*cell)
        if (aid->joints[*cell] != 0 && note_of(aid, *cell)->unknown_sides & ~aid->joints[*cell])
            return true;
    return false;
}

static lvl_status help_along_the_water(helper *aid) {
    for (int32_t cell = 0; !pipes_player_is_done(&aid->player);) {
        TRY(budget_spend(aid->player.work, UNITS_PER_STALL));
        TRY(give_away(aid,
                      find_side_way(aid, &cell) ? cell : pipes_player_stuck_cell(&aid->player)));
        TRY(pipes_player_play(&aid->player));
    }
    return LVL_OK;
}

static lvl_status watch_player(helper *aid) {
    pipes_stall_survey *survey = aid->survey;
    const pipes_board *board = aid->sketch->board;
    if (aid->sketch->woven)
        TRY(pipes_unfold_solution(board, &aid->player.notes.lattice, board->pieces,
                                  &aid->player.memory, &aid->joints));
    TRY(pipes_player_play(&aid->player));
    survey->is_clear = pipes_player_is_done(&aid->player);
    if (survey->is_clear)
        survey->assessment = pipes_assess_play(&aid->player, aid->sketch->plan->version);
    else if (pipes_has_spares(aid->sketch->board->kind))
        TRY(help_along_the_water(aid));
    else
        TRY(help_all_over(aid));
    /* The sketch's own solution agrees with every step of an unaided player. */
    const bool is_flawed = aid->player.notes.flaw.kind != PIPES_NO_FLAW;
    return survey->is_clear && is_flawed ? LVL_ERROR_INTERNAL : LVL_OK;
}

lvl_status pipes_find_stalls(pipes_stall_survey *survey) {
    helper aid = {.survey = survey, .sketch = survey->sketch, .joints = survey->sketch->joints};
    survey->doubts->count = 0;
    lvl_status status =
        pipes_player_start(&aid.player, survey->sketch->board, survey->most, survey->work);
    if (status == LVL_OK)
        status = watch_player(&aid);
    pipes_player_free(&aid.player);
    return status;
}
