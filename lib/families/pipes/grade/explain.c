/* The model player's steps in words. */
#include "base/numbers.h"
#include "families/pipes/grade/grade.h"
#include "families/pipes/grade/player.h"
#include "families/pipes/rules/judge.h"
#include "families/pipes/rules/words.h"
#include "families/pipes/solver/solver.h"

enum {
    UNITS_PER_LINE = 50,
};

typedef struct narrator {
    const pipes_board *board;
    pipes_player player;
    buffer *out;
    unsigned round;
    bool round_is_told; /* a round with nothing to tell gets no number */
    unsigned guesses;
    pipes_technique hardest;
    search_result found; /* by the solver, once the player is stuck */
} narrator;

static const char *const technique_names[PIPES_TECHNIQUE_COUNT] = {
    [PIPES_FIT] = "fit",
    [PIPES_DEAD_END] = "dead end",
    [PIPES_LOOK_AHEAD] = "look-ahead",
    [PIPES_LONG_LOOK] = "long look-ahead",
    [PIPES_WIDE_LOOK] = "look-ahead at spares",
    [PIPES_GUESS] = "guess",
};

static void begin_line(narrator *story) {
    story->round += !story->round_is_told;
    story->round_is_told = true;
    buffer_format(story->out, "Round %u, %s: ", story->round,
                  technique_names[story->player.technique]);
}

static void say_flaw(const narrator *story, pipes_flaw flaw) {
    const bool is_network = story->board->kind == PIPES_NETWORK;
    const char *words = "no way of facing fits";
    if (flaw.kind == PIPES_FLAW_ISLAND)
        words = "pipes that no pump can reach are closed off";
    else if (flaw.kind == PIPES_FLAW_SEALED_PUMPS)
        words = is_network ? "the water is closed off from the other pipes"
                           : "the water is closed off from a drain";
    else if (flaw.kind == PIPES_FLAW_LOOP)
        words = "a loop closes";
    else if (flaw.kind == PIPES_FLAW_JOINED_PUMPS)
        words = "two pumps are joined";
    buffer_format(story->out, "%s at " PIPES_CELL_FORMAT, words,
                  PIPES_CELL_PLACE(story->board, flaw.cell));
}

static void say_facing(const narrator *story, uint8_t piece) {
    if (piece != 0) {
        buffer_text(story->out, "opens ");
        pipes_say_sides(pipes_tile_of(story->board, 0), piece, "and", story->out);
    } else {
        buffer_text(story->out, story->board->kind == PIPES_NETWORK ? "is blank" : "stays dry");
    }
}

static void tell_refutation(narrator *story, const pipes_refutation *refuted) {
    buffer *out = story->out;
    begin_line(story);
    buffer_text(out, "if ");
    pipes_say_piece(story->board, refuted->cell, out);
    buffer_char(out, ' ');
    say_facing(story, refuted->piece);
    buffer_text(out, ", then ");
    if (refuted->rounds > 0)
        buffer_format(out, "after %u round%s of fitting ", refuted->rounds,
                      refuted->rounds == 1 ? "" : "s");
    say_flaw(story, refuted->flaw);
    buffer_text(out, ". So it does not.\n");
}

/* Such as " must open west and cannot open north or east, so it". */
static void say_premises(const narrator *story, int32_t cell) {
    const pipes_board *board = story->board;
    const pipes_note *note = &story->player.notes.cells[cell];
    const uint8_t closed = note->known_sides & (uint8_t)~note->open_sides;
    buffer *out = story->out;
    if (board->marks[cell] & PIPES_IN_SQUARE) {
        buffer_text(out, " turns with its square, which fits only so that it");
    } else if (board->kind == PIPES_INLET_OUTLET && bit_count(board->pieces[cell]) > 2) {
        buffer_text(out, " has more than two arms, so it");
    } else if (note->known_sides) {
        if (note->open_sides) {
            buffer_text(out, " must join to the ");
            pipes_say_sides(pipes_tile_of(board, cell), note->open_sides, "and", out);
        }
        if (closed) {
            buffer_text(out,
                        note->open_sides ? ", and cannot join to the " : " cannot join to the ");
            pipes_say_sides(pipes_tile_of(board, cell), closed, "or", out);
        }
        buffer_text(out, ", so it");
    }
}

static void say_partial_facing(const narrator *story, unsigned open, unsigned closed) {
    const pipes_tile *tile = pipes_tile_of(story->board, 0);
    if (open) {
        buffer_text(story->out, "opens ");
        pipes_say_sides(tile, (uint8_t)open, "and", story->out);
    }
    if (closed) {
        buffer_text(story->out, open ? ", and takes no water to the " : "takes no water to the ");
        pipes_say_sides(tile, (uint8_t)closed, "or", story->out);
    }
    buffer_text(story->out, ", whichever way it ends up");
}

static void tell_change(narrator *story, int32_t cell) {
    const pipes_board *board = story->board;
    const pipes_notes *notes = &story->player.notes;
    const pipes_note *note = &notes->cells[cell];
    const unsigned unknown = pipes_all_sides(&notes->lattice, cell) & ~note->known_sides;
    const unsigned open = unknown & ~pipes_sides_maybe_closed(note->facings);
    const unsigned closed = unknown & ~pipes_sides_maybe_open(note->facings);
    const bool is_settled = pipes_is_settled(note->facings);
    const bool is_blank = board->pieces[cell] == 0 && !(board->marks[cell] & PIPES_IN_SQUARE);
    if (is_blank || !note->facings || !(is_settled || open || closed))
        return;
    begin_line(story);
    pipes_say_piece(board, cell, story->out);
    if (story->player.technique == PIPES_FIT)
        say_premises(story, cell);
    else
        buffer_text(story->out, " therefore");
    buffer_char(story->out, ' ');
    if (is_settled)
        say_facing(story, (uint8_t)pipes_sides_maybe_open(note->facings));
    else
        say_partial_facing(story, open, closed);
    buffer_text(story->out, ".\n");
}

static lvl_status tell_round(narrator *story) {
    const pipes_player *player = &story->player;
    TRY(budget_spend(player->work, UNITS_PER_LINE * (player->refuted_count +
                                                     (uint64_t)player->notes.changed_count)));
    for (size_t i = 0; i < player->refuted_count; i++)
        tell_refutation(story, &player->refuted[i]);
    for (int32_t i = 0; i < player->notes.changed_count; i++)
        tell_change(story, player->notes.changed[i]);
    story->round_is_told = false;
    story->hardest = MAX(story->hardest, player->technique);
    return buffer_status(story->out);
}

static void guess_from_solution(narrator *story) {
    pipes_player *player = &story->player;
    const uint8_t *solved = story->found.solutions[0].bytes;
    const int32_t cell = player->pending[0];
    begin_line(story);
    buffer_text(story->out, "no technique gets further. Trying every way of ");
    pipes_say_piece(story->board, cell, story->out);
    buffer_text(story->out, " to the end shows that all but one fail.\n");
    pipes_player_guess(player, cell, solved[cell]);
    story->guesses++;
}

static void tell_stalemate(const narrator *story) {
    if (story->found.count == 0) {
        buffer_text(story->out, "No technique gets further, and every guess fails in the end. The "
                                "level has no solution.\n");
        return;
    }
    buffer_text(story->out, "No technique gets further, and none could: the level has more than "
                            "one solution. Two of them differ ");
    pipes_describe_difference(story->board, story->found.solutions[0], story->found.solutions[1],
                              story->out);
    buffer_text(story->out, ".\n");
}

static void tell_ending(const narrator *story) {
    const pipes_flaw flaw = story->player.notes.flaw;
    if (flaw.kind != PIPES_NO_FLAW) {
        buffer_text(story->out, "But now ");
        say_flaw(story, flaw);
        buffer_text(story->out, ". Every step was forced, so the level has no solution.\n");
        return;
    }
    if (story->board->kind != PIPES_NETWORK)
        buffer_text(story->out, "The water reaches no other piece, so the rest are spares.\n");
    if (story->guesses > 0)
        buffer_format(story->out, "That is the only solution, and it takes %u guess%s.\n",
                      story->guesses, story->guesses == 1 ? "" : "es");
    else
        buffer_format(story->out,
                      "Every step was forced, so that is the only solution, and it takes no guess. "
                      "The hardest technique was: %s.\n",
                      technique_names[story->hardest]);
}

static lvl_status tell_story(narrator *story) {
    pipes_player *player = &story->player;
    buffer_text(story->out, "A cell is (column, row), from (0, 0) at the top left.\n");
    if (player->notes.is_forest)
        buffer_format(story->out, "The pieces have too few arms to spare any for a loop%s.\n",
                      player->notes.whole.pumps > 1 ? ", or for joining two pumps" : "");
    TRY(tell_round(story));
    while (!pipes_player_is_done(player)) {
        TRY(pipes_player_step(player));
        if (player->technique == PIPES_GUESS) {
            const search_request request = {.wanted = 2,
                                            .listed = 2,
                                            .work = player->work,
                                            .jobs = 1,
                                            .memory = &player->memory};
            if (story->guesses == 0)
                TRY(pipes_solve(story->board, &request, &story->found));
            if (story->found.count != 1) {
                tell_stalemate(story);
                return buffer_status(story->out);
            }
            guess_from_solution(story);
        }
        TRY(tell_round(story));
    }
    tell_ending(story);
    return buffer_status(story->out);
}

lvl_status pipes_explain(const pipes_board *board, budget *work, buffer *steps) {
    narrator story = {.board = board, .out = steps};
    lvl_status status = pipes_player_start(&story.player, board, work);
    if (status == LVL_OK)
        status = tell_story(&story);
    pipes_player_free(&story.player);
    return status;
}
