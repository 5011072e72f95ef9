#include "families/hex/game/hint.h"

#include "families/hex/game/playing.h"
#include "families/hex/grade/fates.h"
#include "families/hex/grade/grade.h"
#include "families/hex/rules/outcomes.h"
#include "families/hex/solver/solver.h"

/* What is left of the game, and how it is to be played. */
typedef struct way_on {
    hex_level level; /* with the pile as it is now, and the held triple first */
    hex_line line;
    hex_fates fates;
} way_on;

/* The rest of the answer, if the game has followed it so far. */
static bool follow_answer(const hex_game *game, const solution *answer, hex_line *rest) {
    const hex_line line = hex_line_of(answer);
    if (game->moves_made >= line.length)
        return false;
    hex_cascade play = {.board = game->level.board};
    for (unsigned i = 0; i < game->moves_made; i++) {
        play = hex_drop(&play.board, game->level.queue[i], line.moves[i]);
        hex_finish(&game->level, &play);
    }
    rest->length = line.length - game->moves_made;
    memcpy(rest->moves, line.moves + game->moves_made, rest->length * sizeof *rest->moves);
    return hex_boards_equal(&play.board, &game->play.board);
}

static lvl_status choose_line(const hex_game *game, const hint_request *request, hex_line *line) {
    if (hex_game_is_endless(game)) {
        hex_choices choices;
        hex_weigh_choices(&game->level, &game->play.board, 0, &choices);
        *line = (hex_line){{hex_input(choices.best_looking)}, 1};
        return LVL_OK;
    }
    if (follow_answer(game, request->answer, line))
        return LVL_OK;
    return hex_find_line(&game->level, &game->play.board, game->moves_made, request->work, line);
}

static bool clears_before(const hex_fate *a, const hex_fate *b) {
    return a->clears != b->clears ? a->clears < b->clears : a->clears_with < b->clears_with;
}

static bool clear_together(const hex_fate *a, const hex_fate *b) {
    return a->colour == b->colour && !clears_before(a, b) && !clears_before(b, a);
}

/* The first ball to clear among those that arrive with move `arrives`, or NULL. */
static const hex_fate *first_to_clear(const hex_fates *fates, unsigned arrives) {
    const hex_fate *first = NULL;
    for (const hex_fate *ball = fates->balls; ball < fates->balls + fates->count; ball++)
        if (ball->arrives == arrives && ball->clears > 0 && (!first || clears_before(ball, first)))
            first = ball;
    return first;
}

/* Points at the balls of the pile that clear along with `key`, and returns their number. */
static unsigned point_at_group(hex_game *game, const hex_fates *fates, const hex_fate *key,
                               step_list *advice) {
    unsigned count = 0;
    for (const hex_fate *ball = fates->balls; ball < fates->balls + fates->count; ball++) {
        if (ball->arrives == 0 && clear_together(ball, key)) {
            step_add_pair(advice, "targets", ball->first_rest.row, ball->first_rest.column);
            hex_set_add(&game->hinted, ball->first_rest);
            count++;
        }
    }
    return count;
}

static void say_targets(buffer *words, unsigned count, const hex_fate *key) {
    buffer_format(words, "the marked %s ball%s", hex_colour_name(key->colour),
                  count == 1 ? "" : "s");
}

static void say_clearing(const way_on *way, unsigned targets, const hex_fate *key, buffer *words) {
    hex_cascade play = hex_drop(&way->level.board, way->level.queue[0], way->line.moves[0]);
    const hex_clearing first = hex_settle(&way->level, &play).clearing;
    hex_finish(&way->level, &play);
    /* The line keeps the win certain, so its last triple wins however the coins fall. */
    const bool wins = hex_judge_move(&way->level, &play) == HEX_WON &&
                      (!way->fates.has_tie || way->level.queue_length == 1);
    if (targets == 0) {
        buffer_text(words, "This triple is enough to clear");
    } else if (first.shapes != 0 && bit_count(first.colours) == 1) {
        buffer_format(words, "This triple completes a shape, which clears ");
        say_targets(words, targets, key);
    } else {
        buffer_text(words, "This triple joins ");
        say_targets(words, targets, key);
        buffer_text(words, " in a group that clears");
    }
    if (play.links > 1)
        buffer_text(words, way->fates.has_tie && !(wins && way->level.goal.chain > 1)
                               ? ", and may start a chain"
                               : ", and starts a chain");
    buffer_text(words, wins ? ". Drop it here to win." : ". Drop it here.");
}

static void say_building(unsigned targets, const hex_fate *key, buffer *words) {
    const char *colour = hex_colour_name(key->colour);
    if (targets == 0) {
        buffer_format(words, "This triple starts a %s group that clears later. Drop it here.",
                      colour);
        return;
    }
    buffer_text(words, "Before ");
    say_targets(words, targets, key);
    buffer_format(words, " can clear%s, %s more %s. Drop this triple here.",
                  key->clears_with > 1 ? " in a chain" : "",
                  targets == 1 ? "it needs" : "they need", colour);
}

static void say_why(hex_game *game, const way_on *way, bool is_chancy, step_list *advice) {
    const hex_fate *own = first_to_clear(&way->fates, 1);
    const hex_fate *key = own ? own : first_to_clear(&way->fates, 0);
    const unsigned targets = key ? point_at_group(game, &way->fates, key, advice) : 0;
    buffer *words = &advice->text;
    if (hex_game_is_endless(game) && (is_chancy || !own)) {
        buffer_text(words, "This builds the largest groups. Drop the triple here.");
    } else if (is_chancy) {
        buffer_text(words, "Chance decides how this triple rolls, but you can win every way");
        if (targets > 0) {
            buffer_text(words, ", with ");
            say_targets(words, targets, key);
        }
        buffer_text(words, ". Drop it here.");
    } else if (own && own->clears == 1) {
        say_clearing(way, targets, own, words);
    } else if (own) {
        say_building(targets, own, words);
    } else {
        buffer_text(words, "This triple will not clear, and only shapes the ground");
        if (targets > 0) {
            buffer_text(words, " for clearing ");
            say_targets(words, targets, key);
        }
        buffer_text(words, ". Drop it here.");
    }
}

static void advise_drop(hex_game *game, const hex_line *line, step_list *advice) {
    const unsigned depth = hex_game_depth(game);
    way_on way = {.level = game->level, .line = *line};
    way.level.board = game->play.board;
    way.level.queue_length -= depth;
    memmove(way.level.queue, way.level.queue + depth,
            way.level.queue_length * sizeof *way.level.queue);
    hex_follow_balls(&way.level, line, &way.fates);
    game->aim = line->moves[0];
    game->hinted = (hex_cell_set){0};

    const hex_fate *own = first_to_clear(&way.fates, 1);
    step_begin(advice, own && own->clears == 1 ? "clear" : "build");
    const hex_landing_places places =
        hex_find_landing_places(&way.level, &way.level.board, way.level.queue[0], game->aim);
    for (int row = 0; row < HEX_MAX_ROWS; row++)
        for (int index = 0; index < HEX_MAX_WIDTH; index++)
            if (places.possible[row][index] != 0)
                step_add_place(advice, row, hex_cell_in_row(row, index).column);
    step_add_number(advice, "column", game->aim.column);
    step_add_number(advice, "turn", game->aim.turn);
    say_why(game, &way, places.is_chancy, advice);
}

static void advise_undoing(const hex_game *game, step_list *advice, lvl_move *move) {
    if (game->moves_made == 0) {
        step_begin(advice, "none");
        buffer_text(&advice->text, "This level cannot be won for certain.");
        return;
    }
    step_begin(advice, "mistake");
    buffer_text(&advice->text,
                hex_game_status(game) == LVL_GAME_WAITING
                    ? "After the last drop, no way of playing on is sure to win. Undo it."
                    : "The last drop did not meet the goal. Undo it.");
    move->kind = LVL_MOVE_UNDO;
}

lvl_status hex_game_hint(void *state, const hint_request *request, step_list *advice,
                         lvl_move *move) {
    hex_game *game = state;
    hex_line line = {0};
    if (hex_game_status(game) == LVL_GAME_WAITING)
        TRY(choose_line(game, request, &line));
    if (line.length == 0) {
        advise_undoing(game, advice, move);
        return LVL_OK;
    }
    advise_drop(game, &line, advice);
    *move = hex_drop_move(game->aim);
    return LVL_OK;
}
