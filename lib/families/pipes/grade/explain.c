/* The model player's steps, in words and as data. */
#include "base/numbers.h"
#include "families/pipes/formats/formats.h"
#include "families/pipes/formats/validity.h"
#include "families/pipes/grade/grade.h"
#include "families/pipes/grade/player.h"
#include "families/pipes/rules/judge.h"
#include "families/pipes/rules/words.h"
#include "families/pipes/solver/deduction.h"
#include "families/pipes/solver/solver.h"

enum {
    UNITS_PER_LINE = 80,
};

/* The ports of one piece have much the same to say, and it is said once. */
typedef struct split_news {
    uint64_t refuted; /* a byte of turns for each side */
    uint8_t wet_arms;
    uint8_t decided_sides;
    bool is_settled;
} split_news;

typedef struct narrator {
    const pipes_board *board;
    pipes_player player;
    step_list *steps;
    buffer *out;
    unsigned round;
    bool round_is_told; /* a round with nothing to tell gets no number */
    unsigned guesses;
    bool fails_count;
    search_result found; /* by the solver, once the player is stuck */
    uint8_t *joints;     /* by node, if it found just one */
    split_news *told;    /* by cell, on a board with channels */
} narrator;

static const char *const technique_words[PIPES_TECHNIQUE_COUNT] = {
    [PIPES_FIT] = "fit",
    [PIPES_DEAD_END] = "dead end",
    [PIPES_LOOK_AHEAD] = "look-ahead",
    [PIPES_LONG_LOOK] = "long look-ahead",
    [PIPES_GUESS] = "guess",
};

static const struct {
    const char *name;
    const char *words;
} flaws[] = {
    [PIPES_FLAW_NO_FIT] = {"no-fit", "no way of facing fits"},
    [PIPES_FLAW_ISLAND] = {"island", "pipes that no pump can reach are closed off"},
    [PIPES_FLAW_SEALED_PUMPS] = {"sealed-pumps", "the water is closed off from the other pipes"},
    [PIPES_FLAW_LOOP] = {"loop", "a loop closes"},
    [PIPES_FLAW_JOINED_PUMPS] = {"joined-pumps", "two pumps are joined"},
    [PIPES_FLAW_POCKET] = {"pocket", "the water goes where there is no drain"},
};

static int32_t cell_of(const narrator *story, int32_t node) {
    return pipes_cell_of_node(&story->player.notes.lattice, node);
}

static void begin_step(narrator *story, int32_t cell) {
    const pipes_player *player = &story->player;
    story->round += !story->round_is_told;
    story->round_is_told = true;
    step_begin(story->steps, pipes_technique_names[player->technique]);
    step_add_cell(story->steps, cell);
    step_add_number(story->steps, "round", story->round);
    step_add_number(story->steps, "cell", cell);
    buffer_format(story->out, "Round %u, %s: ", story->round,
                  player->looked_at_spares ? "look-ahead at spares"
                                           : technique_words[player->technique]);
}

/* The last step, which bears the name of the hardest technique. */
static void begin_verdict(const narrator *story, const char *verdict) {
    step_begin(story->steps, pipes_technique_names[story->player.record.hardest]);
    step_add_word(story->steps, "verdict", verdict);
}

static void add_sides(const narrator *story, const char *key, int32_t cell, unsigned sides) {
    step_add_number(story->steps, key, pipes_data_sides(story->board, cell, sides));
}

static void say_sides(const narrator *story, const char *lead, int32_t cell, unsigned sides,
                      const char *conjunction) {
    buffer_text(story->out, lead);
    pipes_say_sides(pipes_tile_of(story->board, cell), (uint8_t)sides, conjunction, story->out);
}

static void say_flaw(const pipes_board *board, pipes_flaw flaw, buffer *out) {
    const bool strands_drain =
        flaw.kind == PIPES_FLAW_SEALED_PUMPS && pipes_has_spares(board->kind);
    buffer_format(out, "%s at " PIPES_CELL_FORMAT,
                  strands_drain ? "the water is closed off from a drain" : flaws[flaw.kind].words,
                  PIPES_CELL_PLACE(board, flaw.cell));
}

static void tell_flaw(const narrator *story, pipes_flaw flaw) {
    step_add_word(story->steps, "flaw", flaws[flaw.kind].name);
    step_add_number(story->steps, "flaw-cell", flaw.cell);
    say_flaw(story->board, flaw, story->out);
}

static void say_facing(const narrator *story, int32_t cell, pipes_piece piece) {
    if (piece == 0) {
        const char *words = pipes_has_spares(story->board->kind) ? "stays dry" : "is blank";
        buffer_text(story->out, story->board->leaks ? "is not on the route" : words);
        return;
    }
    buffer_text(story->out, story->board->leaks ? "joins the route to the " : "opens ");
    pipes_say_channels(pipes_tile_of(story->board, cell), piece, story->out);
}

/* Notes that a port's refutation is told. On a network all ports stand or fall with the turn. */
static bool is_news(narrator *story, const pipes_refutation *refuted) {
    const pipes_place *place = pipes_place_of(&story->player.notes.lattice, refuted->cell);
    if (!place->is_port || refuted->option == PIPES_DRY_POSE)
        return true;
    if (refuted->piece == 0)
        return false;
    const unsigned side = pipes_has_spares(story->board->kind) ? lowest_bit(refuted->piece) : 0;
    const uint64_t bit = UINT64_C(1) << (8 * side + refuted->option);
    uint64_t *told = &story->told[cell_of(story, refuted->cell)].refuted;
    const bool is_new = !(*told & bit);
    *told |= bit;
    return is_new;
}

static void tell_refutation(narrator *story, const pipes_refutation *refuted) {
    const pipes_place *place = pipes_place_of(&story->player.notes.lattice, refuted->cell);
    const int32_t cell = cell_of(story, refuted->cell);
    buffer *out = story->out;
    begin_step(story, cell);
    if (refuted->flaw.cell != cell)
        step_add_cell(story->steps, refuted->flaw.cell);
    add_sides(story, refuted->claim == PIPES_PARTS ? "needs" : "rules-out", cell, refuted->piece);
    buffer_text(out, "if ");
    pipes_say_piece(story->board, cell, out);
    buffer_char(out, ' ');
    if (refuted->claim == PIPES_PARTS)
        say_sides(story, "has no joint to the ", cell, refuted->piece, "or");
    else if (place->is_port && refuted->piece == 0)
        say_sides(story, "takes no water to the ", cell, 1U << place->port_side, "or");
    else if (place->is_port)
        say_sides(story, "has a wet channel to the ", cell, refuted->piece, "and");
    else
        say_facing(story, cell, refuted->piece);
    buffer_text(out, ", then ");
    if (refuted->rounds > 0) {
        step_add_number(story->steps, "depth", refuted->rounds);
        buffer_format(out, "after %u round%s of fitting ", refuted->rounds,
                      refuted->rounds == 1 ? "" : "s");
    }
    tell_flaw(story, refuted->flaw);
    buffer_text(out, story->board->leaks ? ". So that cannot be.\n" : ". So it does not.\n");
}

/* Such as " must join to the west, and cannot join to the north or east, so it". */
static void tell_premises(const narrator *story, int32_t cell) {
    const pipes_board *board = story->board;
    const pipes_lattice *lattice = &story->player.notes.lattice;
    const pipes_note *note = &story->player.notes.cells[cell];
    const unsigned known = pipes_all_sides(lattice, cell) & ~note->unknown_sides;
    const unsigned open = note->open_sides & known;
    const unsigned closed = known & ~open;
    if (board->marks[cell] & PIPES_IN_SQUARE) {
        buffer_text(story->out, " turns with its square, which fits only so that it");
    } else if (board->kind == PIPES_INLET_OUTLET && bit_count(board->pieces[cell]) > 2) {
        buffer_text(story->out, " has more than two arms, so it");
    } else if (board->leaks && note->most_arms == 0 && bit_count(board->pieces[cell]) == 1) {
        buffer_text(story->out, " leads nowhere, so it");
    } else if (known != 0) {
        if (open)
            say_sides(story, " must join to the ", cell, open, "and");
        if (closed)
            say_sides(story, open ? ", and cannot join to the " : " cannot join to the ", cell,
                      closed, "or");
        buffer_text(story->out, ", so it");
        for (unsigned sides = known & ~pipes_rim_sides(lattice, cell); sides; sides &= sides - 1)
            step_add_cell(story->steps,
                          cell_of(story, pipes_step(lattice, cell, lowest_bit(sides))));
    }
}

static void tell_partial_facing(const narrator *story, int32_t cell, unsigned open,
                                unsigned closed) {
    add_sides(story, "open", cell, open);
    add_sides(story, "closed", cell, closed);
    if (open)
        say_facing(story, cell, open);
    if (open && closed)
        buffer_text(story->out, ", and ");
    const char *lacks = story->board->leaks ? "has no joint to the " : "takes no water to the ";
    if (closed)
        say_sides(story, story->board->kind == PIPES_LOOPS ? "has no arm to the " : lacks, cell,
                  closed, "or");
    buffer_text(story->out, ", whichever way it ends up");
}

/* What the notes of all the ports of a piece come to. */
typedef struct split_view {
    pipes_piece wet; /* the channels that are sure to hold water */
    unsigned open;   /* sides */
    unsigned closed;
    bool is_settled; /* it is known how the piece must face */
} split_view;

static split_view view_ports(const pipes_notes *notes, int32_t cell) {
    split_view view = {0};
    bool are_all_settled = true;
    for (unsigned side = 0; side < pipes_side_count(notes->board, cell); side++) {
        const pipes_note *note = &notes->cells[pipes_node_at(&notes->lattice, cell, side)];
        const unsigned may_open = pipes_note_may_open(note);
        const unsigned decided = ~pipes_note_doubts(note) & 1U << side;
        view.open |= decided & may_open;
        view.closed |= decided & ~may_open;
        are_all_settled &= pipes_note_is_settled(note);
        view.is_settled |= bit_count(note->poses) == 1 && note->poses != PIPES_DRY;
        if (pipes_note_is_settled(note) && !(pipes_arms(view.wet) & may_open))
            view.wet = pipes_add_channel(view.wet, (uint8_t)may_open);
    }
    view.is_settled |= are_all_settled;
    view.open |= pipes_arms(view.wet);
    return view;
}

static void tell_channels(narrator *story, int32_t cell) {
    const split_view view = view_ports(&story->player.notes, cell);
    split_news *told = &story->told[cell];
    const unsigned decided = (view.open | view.closed) & ~(unsigned)told->decided_sides;
    const bool faces_anew =
        view.is_settled && (!told->is_settled || pipes_arms(view.wet) != told->wet_arms);
    if (!faces_anew && decided == 0)
        return;
    *told = (split_news){told->refuted, pipes_arms(view.wet), (uint8_t)(view.open | view.closed),
                         view.is_settled};
    begin_step(story, cell);
    pipes_say_piece(story->board, cell, story->out);
    const char *fits = faces_anew ? " fits only if it " : " ";
    buffer_text(story->out, story->player.technique == PIPES_FIT ? fits : " therefore ");
    if (faces_anew) {
        step_settles(story->steps, cell);
        add_sides(story, "piece", cell, pipes_arms(view.wet));
        if (view.wet != 0)
            add_sides(story, "channel", cell, (uint8_t)view.wet);
        say_facing(story, cell, view.wet);
    } else {
        tell_partial_facing(story, cell, decided & view.open, decided & view.closed);
    }
    buffer_text(story->out, ".\n");
}

static void tell_change(narrator *story, int32_t cell) {
    const pipes_board *board = story->board;
    const pipes_note *note = &story->player.notes.cells[cell];
    const unsigned may_open = pipes_note_may_open(note);
    const unsigned decided = note->unknown_sides & ~pipes_note_doubts(note);
    const bool is_settled = pipes_note_is_settled(note);
    const bool is_blank = board->pieces[cell] == 0 && !(board->marks[cell] & PIPES_IN_SQUARE);
    if (is_blank || note->poses == 0 || !(is_settled || decided))
        return;
    begin_step(story, cell);
    pipes_say_piece(board, cell, story->out);
    if (story->player.technique == PIPES_FIT)
        tell_premises(story, cell);
    else
        buffer_text(story->out, " therefore");
    buffer_char(story->out, ' ');
    if (is_settled) {
        step_settles(story->steps, cell);
        add_sides(story, "piece", cell, may_open);
        say_facing(story, cell, may_open);
    } else {
        tell_partial_facing(story, cell, decided & may_open, decided & ~may_open);
    }
    buffer_text(story->out, ".\n");
}

static lvl_status tell_round(narrator *story) {
    const pipes_player *player = &story->player;
    const pipes_cell_queue *changed = &player->notes.changed;
    for (size_t i = 0; i < player->refuted_count; i++) {
        TRY(budget_spend(player->work, UNITS_PER_LINE));
        if (is_news(story, &player->refuted[i]))
            tell_refutation(story, &player->refuted[i]);
    }
    for (int32_t i = 0; i < changed->count; i++) {
        TRY(budget_spend(player->work, UNITS_PER_LINE));
        const int32_t node = changed->cells[i];
        if (!pipes_place_of(&player->notes.lattice, node)->is_port)
            tell_change(story, node);
        else if (player->notes.flaw.kind == PIPES_NO_FLAW)
            tell_channels(story, cell_of(story, node));
    }
    story->round_is_told = false;
    return steps_status(story->steps);
}

static lvl_status guess_from_solution(narrator *story) {
    pipes_player *player = &story->player;
    if (story->guesses++ == 0)
        TRY(pipes_unfold_solution(story->board, &player->notes.lattice,
                                  story->found.solutions[0].bytes, &player->memory,
                                  &story->joints));
    const int32_t node = pipes_player_stuck_cell(player);
    begin_step(story, cell_of(story, node));
    buffer_text(story->out, "no technique gets further. Trying every way of ");
    pipes_say_piece(story->board, cell_of(story, node), story->out);
    buffer_text(story->out, " to the end shows that all but one fail.\n");
    pipes_player_guess(player, node, story->joints[node]);
    return LVL_OK;
}

static void tell_stalemate(narrator *story) {
    if (story->fails_count) {
        step_begin(story->steps, "counting");
        step_add_word(story->steps, "verdict", "unsolvable");
        buffer_text(story->out, "The easy techniques get no further, but by that count the level "
                                "has no solution.\n");
        return;
    }
    begin_verdict(story, story->found.count == 0 ? "unsolvable" : "multiple");
    step_add_cell(story->steps, cell_of(story, pipes_player_stuck_cell(&story->player)));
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
    begin_verdict(story, flaw.kind == PIPES_NO_FLAW ? "unique" : "unsolvable");
    if (flaw.kind != PIPES_NO_FLAW) {
        step_add_cell(story->steps, flaw.cell);
        buffer_text(story->out, "But now ");
        tell_flaw(story, flaw);
        buffer_text(story->out, ". Every step was forced, so the level has no solution.\n");
        return;
    }
    if (story->board->leaks)
        buffer_text(story->out, "The route reaches every drain, and needs no other piece. ");
    else if (pipes_has_spares(story->board->kind))
        buffer_text(story->out, "The water reaches no other piece, so the rest are spares. ");
    if (story->guesses > 0)
        buffer_format(story->out, "That is the only solution, and it takes %u guess%s.\n",
                      story->guesses, story->guesses == 1 ? "" : "es");
    else
        buffer_format(story->out,
                      "Every step was forced, so that is the only solution, and it takes no guess. "
                      "The hardest technique was: %s.\n",
                      technique_words[story->player.record.hardest]);
}

/* What holds throughout comes before the first step. */
static void tell_preface(const narrator *story) {
    const pipes_notes *notes = &story->player.notes;
    buffer_text(
        story->out,
        pipes_tiling_of(story->board)->tile_count == 1
            ? "A cell is (column, row), from (0, 0) at the top left.\n"
            : "A cell is (column, row, tile of that unit), from (0, 0, 0) at the top left.\n");
    if (story->board->leaks)
        buffer_text(story->out,
                    "Leaks do no harm, so only the route counts: the joints that the drains need. "
                    "It has no loop, and ends only at pumps and drains.\n");
    else if (notes->is_forest)
        buffer_format(story->out, "The pieces have too few arms to spare any for a loop%s.\n",
                      notes->whole.pumps > 1 ? ", or for joining two pumps" : "");
}

/* After such a count the easy techniques may still show a place, but no search is worth its time.
 */
static lvl_status tell_count(narrator *story) {
    buffer words = {0};
    lvl_status status =
        pipes_explain_count(story->board, story->player.work, &words, &story->fails_count);
    if (status == LVL_OK && story->fails_count) {
        story->player.most = PIPES_DEAD_END;
        step_begin(story->steps, "counting");
        buffer_format(story->out, "Counting shows that there is no solution: %s.\n",
                      buffer_string(&words));
        status = buffer_status(&words);
    }
    buffer_free(&words);
    return status;
}

static lvl_status tell_story(narrator *story) {
    pipes_player *player = &story->player;
    const search_request request = {
        .wanted = 2, .listed = 2, .work = player->work, .jobs = 1, .memory = &player->memory};
    if (story->board->has_channels) {
        story->told =
            ARENA_ARRAY(&player->memory, split_news, (size_t)pipes_cell_count(story->board));
        if (!story->told)
            return LVL_ERROR_MEMORY;
    }
    tell_preface(story);
    TRY(tell_count(story));
    TRY(tell_round(story));
    while (!pipes_player_is_done(player)) {
        TRY(pipes_player_step(player));
        if (player->technique == PIPES_GUESS) {
            if (story->guesses == 0 && !story->fails_count)
                TRY(pipes_solve(story->board, &request, &story->found));
            if (story->found.count != 1) {
                tell_stalemate(story);
                return LVL_OK;
            }
            TRY(guess_from_solution(story));
        }
        TRY(tell_round(story));
    }
    tell_ending(story);
    return LVL_OK;
}

lvl_status pipes_explain(const void *puzzle, budget *work, step_list *steps) {
    narrator story = {.board = puzzle, .steps = steps, .out = &steps->text};
    lvl_status status = pipes_player_start(&story.player, puzzle, PIPES_GUESS, work);
    if (status == LVL_OK)
        status = tell_story(&story);
    pipes_player_free(&story.player);
    return status == LVL_OK ? steps_status(steps) : status;
}

/* Why a board has no solution, where that is plain */

static position place_of_board(const lint_request *request) {
    const bool has_code = request->node && doc_find(request->node, "code");
    return lint_place(request, has_code ? "code" : "layout");
}

/* The player works on all of the board at once, so the first flaw is close to its cause. */
static lvl_status tell_first_flaw(const pipes_board *board, const lint_request *request,
                                  buffer *words, lvl_diagnostics *problems) {
    pipes_player player;
    lvl_status status = pipes_player_start(&player, board, PIPES_LOOK_AHEAD, request->work);
    if (status == LVL_OK)
        status = pipes_player_play(&player);
    if (status == LVL_OK && player.notes.flaw.kind != PIPES_NO_FLAW) {
        say_flaw(board, player.notes.flaw, words);
        report_warning(problems, place_of_board(request), "first-flaw",
                       "by forced steps alone, %s; change a piece, lock or wall there or close by",
                       buffer_string(words));
    }
    pipes_player_free(&player);
    return status;
}

static lvl_status tell_failed_count(const pipes_board *board, const lint_request *request,
                                    buffer *words, lvl_diagnostics *problems) {
    bool fails;
    TRY(pipes_explain_count(board, request->work, words, &fails));
    if (fails)
        report_warning(problems, place_of_board(request), "bad-count",
                       "%s; no turning mends that, so change a piece", buffer_string(words));
    return LVL_OK;
}

static lvl_status suggest_wrapping(const pipes_board *board, position at, budget *work,
                                   lvl_diagnostics *problems) {
    pipes_board wrapped = *board;
    wrapped.wrap = true;
    if (board->wrap || !board->may_be_meant_to_wrap ||
        MIN(board->width, board->height) < pipes_least_side(&wrapped))
        return LVL_OK;
    search_result found = {0};
    TRY(pipes_solve(&wrapped, &(search_request){.wanted = 1, .work = work, .jobs = 1}, &found));
    if (found.count > 0)
        report_warning(problems, at, "try-wrap",
                       "the board has a solution if it wraps, which its file does not say; read it "
                       "as wrapping" FLAGS("--wrap"));
    return LVL_OK;
}

lvl_status pipes_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems) {
    if (request->verdict != LVL_VERDICT_UNSOLVABLE)
        return LVL_OK;
    if (!request->is_asked_for)
        return suggest_wrapping(puzzle, request->at, request->work, problems);
    buffer count = {0};
    buffer flaw = {0};
    lvl_status status = tell_failed_count(puzzle, request, &count, problems);
    if (status == LVL_OK)
        status = tell_first_flaw(puzzle, request, &flaw, problems);
    if (count.failed || flaw.failed)
        status = LVL_ERROR_MEMORY;
    buffer_free(&count);
    buffer_free(&flaw);
    return status;
}
