/* Effort is measured by a clock that runs while the model player works. It adds up:
 * - the time on the clock at the end;
 * - the time at which the average piece settles;
 * - with spares, the share of the pieces that have to be placed;
 * - the share that is never ruled on: decoys that stay plausible, and whatever needs a guess.
 * The shares are scaled by the board's side, as the times are by nature. */
#include "families/pipes/grade/grade.h"

#include "base/numbers.h"
#include "families/pipes/grade/player.h"
#include "families/pipes/grade/scale.h"

enum {
    WEIGHT_OF_PLACING = 8,
    WEIGHT_OF_DOUBT = 12,
};

static const uint8_t time_for_a_round[PIPES_TECHNIQUE_COUNT] = {
    [PIPES_FIT] = 1,       [PIPES_DEAD_END] = 3,  [PIPES_LOOK_AHEAD] = 4,
    [PIPES_LONG_LOOK] = 5, [PIPES_WIDE_LOOK] = 6, [PIPES_GUESS] = 10,
};

typedef struct tally {
    uint64_t clock;
    uint64_t settling_times;
    uint64_t settled; /* cells, blank ones included */
    uint64_t placed;  /* pieces that hold water */
} tally;

static void count_round(const pipes_player *player, tally *sums) {
    sums->clock += time_for_a_round[player->technique];
    sums->settled += (uint64_t)player->settled_count;
    sums->settling_times += sums->clock * (uint64_t)player->settled_count;
    if (player->notes.board->kind == PIPES_NETWORK)
        return;
    for (int32_t i = 0; i < player->settled_count; i++)
        sums->placed +=
            pipes_sides_maybe_open(player->notes.cells[player->settled[i]].facings) != 0;
}

static lvl_status watch(pipes_player *player, tally *sums) {
    count_round(player, sums);
    while (!pipes_player_is_done(player) && player->technique != PIPES_GUESS) {
        TRY(pipes_player_step(player));
        count_round(player, sums);
    }
    return LVL_OK;
}

static uint32_t weigh(const pipes_board *board, const tally *sums) {
    const uint64_t cells = (uint64_t)pipes_cell_count(board);
    const uint64_t doubtful = cells - sums->settled;
    const uint64_t times = sums->clock * cells + sums->settling_times + sums->clock * doubtful;
    const uint64_t shares = WEIGHT_OF_PLACING * sums->placed + WEIGHT_OF_DOUBT * doubtful;
    const uint64_t effort = (times * PIPES_SCALE_UNIT + shares * pipes_mean_side(board)) / cells;
    return (uint32_t)MIN(effort, UINT32_MAX);
}

lvl_status pipes_effort(const pipes_board *board, budget *work, uint32_t *effort) {
    pipes_player player;
    tally sums = {0};
    lvl_status status = pipes_player_start(&player, board, work);
    if (status == LVL_OK)
        status = watch(&player, &sums);
    pipes_player_free(&player);
    *effort = weigh(board, &sums);
    return status;
}

lvl_status pipes_grade(const pipes_board *board, solution answer, budget *work, unsigned *grade) {
    (void)answer;
    uint32_t effort;
    TRY(pipes_effort(board, work, &effort));
    *grade = pipes_grade_of_effort(board, effort);
    return LVL_OK;
}
