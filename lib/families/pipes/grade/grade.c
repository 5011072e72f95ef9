/* A board's score is measured by the model player's clock. It adds up:
 * - the time on the clock at the end;
 * - the time at which the average piece settles;
 * - with spares, the share of the pieces that have to be placed;
 * - the share that is never ruled on: decoys that stay plausible, and whatever needs a guess.
 * The shares are scaled by the board's side, as the times are by nature. */
#include "families/pipes/grade/grade.h"

#include "base/numbers.h"
#include "families/pipes/rules/words.h"

enum {
    WEIGHT_OF_PLACING = 8,
    WEIGHT_OF_DOUBT = 12,
    STEPS_IN_A_SECOND = 2,
};

static bool touches_piece(const pipes_notes *notes, int32_t cell) {
    const unsigned sides = pipes_place_of(&notes->lattice, cell)->side_count;
    for (unsigned side = 0; side < sides; side++) {
        if (notes->board->pieces[pipes_cell_of_node(&notes->lattice,
                                                    pipes_step(&notes->lattice, cell, side))] != 0)
            return true;
    }
    return false;
}

/* Blank cells that are no part of the puzzle. Among spares a blank is a clue like any other, unless
 * it is far from all pipes. */
static uint64_t count_empty_ground(const pipes_notes *notes) {
    const pipes_board *board = notes->board;
    uint64_t count = 0;
    const int32_t cells = pipes_cell_count(board);
    for (int32_t cell = 0; cell < cells; cell++) {
        if (board->pieces[cell] == 0 && !(board->marks[cell] & PIPES_IN_SQUARE))
            count += !pipes_has_spares(board->kind) || !touches_piece(notes, cell);
    }
    return MIN(count, (uint64_t)cells - 1);
}

pipes_assessment pipes_assess_play(const pipes_player *player, uint32_t version) {
    const pipes_notes *notes = &player->notes;
    const pipes_record *record = &player->record;
    const bool counts_all_cells = pipes_scale_is_first(notes->board, version);
    /* These settled at first sight, when the clock showed 1. */
    const uint64_t ignored = counts_all_cells ? 0 : count_empty_ground(notes);
    const uint64_t cells = (uint64_t)notes->lattice.cell_count - ignored;
    const uint64_t doubtful = (uint64_t)notes->lattice.cell_count - record->settled;
    const uint64_t times = record->clock * (cells + doubtful) + record->settling_times - ignored;
    const uint64_t shares = WEIGHT_OF_PLACING * record->placed + WEIGHT_OF_DOUBT * doubtful;
    const uint32_t side = pipes_mean_side((uint64_t)pipes_cell_count(notes->board) - ignored);
    const uint64_t score = (times * PIPES_SCALE_UNIT + shares * side) / cells;
    return (pipes_assessment){record->hardest, (uint32_t)MIN(score, UINT32_MAX), side,
                              record->crux};
}

lvl_status pipes_assess(const pipes_board *board, uint32_t version, budget *work,
                        pipes_assessment *result) {
    pipes_player player;
    lvl_status status = pipes_player_start(&player, board, PIPES_GUESS, work);
    if (status == LVL_OK)
        status = pipes_player_play(&player);
    if (status == LVL_OK)
        *result = pipes_assess_play(&player, version);
    pipes_player_free(&player);
    return status;
}

/* Each piece takes a moment to see and turn, and the rest is thought. A round of the player's clock
 * settles about as many pieces as the board is wide, which a person takes one by one. Among spares
 * it settles only those at the front of the water. */
static uint64_t effort_of(const pipes_player *player) {
    static const uint8_t quarters[PIPES_TECHNIQUE_COUNT] = {
        [PIPES_FIT] = 4,       [PIPES_DEAD_END] = 4, [PIPES_LOOK_AHEAD] = 6,
        [PIPES_LONG_LOOK] = 8, [PIPES_GUESS] = 12,
    };
    const pipes_board *board = player->notes.board;
    const pipes_assessment found = pipes_assess_play(player, PIPES_NEWEST_VERSION);
    const uint64_t side = found.side;
    const uint64_t front = pipes_has_spares(board->kind)
                               ? pipes_mean_side(side * PIPES_SCALE_UNIT) / PIPES_SCALE_UNIT
                               : side;
    const uint64_t steps = (side * side + found.score * front) *
                           (quarters[found.technique] + (unsigned)board->wrap) / 4;
    return steps / (PIPES_SCALE_UNIT * PIPES_SCALE_UNIT * STEPS_IN_A_SECOND) + 1;
}

lvl_status pipes_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                       grading *found) {
    (void)answer;
    pipes_player player;
    lvl_status status = pipes_player_start(&player, puzzle, PIPES_GUESS, work);
    if (status == LVL_OK)
        status = pipes_player_play(&player);
    if (status == LVL_OK)
        *found = (grading){pipes_grade_of(puzzle, pipes_assess_play(&player, version), version),
                           effort_of(&player), pipes_technique_names[player.record.hardest]};
    pipes_player_free(&player);
    return status;
}

lvl_status pipes_describe_grade(const void *puzzle, solution answer, budget *work,
                                doc_writer *facts) {
    (void)answer;
    pipes_assessment found;
    TRY(pipes_assess(puzzle, PIPES_NEWEST_VERSION, work, &found));
    doc_put_word(facts, "technique", pipes_technique_names[found.technique]);
    return LVL_OK;
}

static lvl_status play_with_limit(pipes_player *player, buffer *stuck) {
    TRY(pipes_player_play(player));
    if (pipes_player_is_done(player))
        return LVL_OK;
    const int32_t cell =
        pipes_cell_of_node(&player->notes.lattice, pipes_player_stuck_cell(player));
    player->record.hardest = player->most;
    player->most = PIPES_GUESS;
    TRY(pipes_player_play(player));
    if (!stuck)
        return LVL_OK;
    buffer_text(stuck, "at ");
    pipes_say_piece(player->notes.board, cell, stuck);
    return buffer_status(stuck);
}

lvl_status pipes_find_technique(const void *puzzle, size_t most, budget *work, size_t *needed,
                                buffer *stuck) {
    pipes_player player;
    lvl_status status =
        pipes_player_start(&player, puzzle, (pipes_technique)MIN(most, PIPES_GUESS), work);
    if (status == LVL_OK)
        status = play_with_limit(&player, stuck);
    *needed = player.record.hardest;
    pipes_player_free(&player);
    return status;
}
