/* Hints: first a piece that the player has turned or marked wrongly, then the first piece of the
 * explanation that is not yet in place. All that its reasoning rests on is then on the board. */
#include "families/pipes/game/game.h"
#include "families/pipes/rules/words.h"
#include "families/pipes/solver/solver.h"

enum {
    MOST_REFUTATIONS = 3,
};

/* The solution that a hint leads toward. */
typedef struct target {
    const uint8_t *pieces;
    pipes_flow flow;
} target;

static lvl_status aim_at(const pipes_play *play, solution answer, arena *memory, target *goal) {
    goal->pieces = answer.bytes;
    return pipes_find_flow(play->board, answer.bytes, memory, &goal->flow);
}

/* A spare may face any way. */
static int turns_needed(const pipes_play *play, const target *goal, int32_t cell) {
    const pipes_board *board = play->board;
    if (!goal->flow.water[cell] && !(board->marks[cell] & PIPES_IN_SQUARE))
        return 0;
    return pipes_turns_between(board, cell, board->pieces, goal->pieces);
}

static bool is_chosen(const pipes_play *play, int32_t cell) {
    return play->is_marked[cell] || play->board->pieces[cell] != play->level->pieces[cell];
}

/* The wrong piece that the water would come to first, or PIPES_NO_CELL. */
static int32_t first_wrong(const pipes_play *play, const target *goal, bool only_chosen) {
    for (int32_t i = 0; i < goal->flow.wet_count; i++) {
        const int32_t cell = goal->flow.wet_cells[i];
        if ((!only_chosen || is_chosen(play, cell)) && turns_needed(play, goal, cell) > 0)
            return cell;
    }
    return PIPES_NO_CELL;
}

/* The player's choices are no mistake if some other solution has them all. */
static lvl_status prefer_players_solution(const pipes_play *play, budget *work, arena *memory,
                                          target *goal) {
    const size_t count = (size_t)pipes_cell_count(play->board);
    pipes_board held = *play->board;
    held.marks = arena_copy(memory, held.marks, count, sizeof *held.marks);
    if (!held.marks)
        return LVL_ERROR_MEMORY;
    for (int32_t cell = 0; cell < (int32_t)count; cell++)
        if (is_chosen(play, cell) && !(held.marks[cell] & PIPES_IN_SQUARE))
            held.marks[cell] |= PIPES_LOCKED;
    const search_request request = {
        .wanted = 1, .listed = 1, .work = work, .jobs = 1, .memory = memory};
    search_result found = {0};
    TRY(only_memory_fails(pipes_solve(&held, &request, &found)));
    return found.solution_count > 0 ? aim_at(play, found.solutions[0], memory, goal) : LVL_OK;
}

static void say_reason(const step_list *reasoning, size_t index, buffer *words) {
    span text = step_reason(reasoning, index);
    if (text.size > 0 && text.data[0] >= 'a' && text.data[0] <= 'z') {
        buffer_char(words, (char)(text.data[0] - 'a' + 'A'));
        text = span_slice(text, 1, text.size);
    }
    buffer_span(words, text);
    buffer_char(words, ' ');
}

/* A step that looks ahead rests on the earlier ones that ruled out the cell's other ways. */
static void repeat_step(const step_list *reasoning, size_t index, step_list *advice) {
    const step_entry *last = &reasoning->items[index];
    step_begin_like(advice, reasoning, index);
    unsigned told = strcmp(last->technique, "fit") == 0 ? MOST_REFUTATIONS : 0;
    for (size_t i = 0; i < index && told < MOST_REFUTATIONS; i++) {
        const step_entry *earlier = &reasoning->items[i];
        if (earlier->subject == last->settles && strcmp(earlier->technique, last->technique) == 0) {
            say_reason(reasoning, i, &advice->text);
            told++;
        }
    }
    say_reason(reasoning, index, &advice->text);
}

static void begin_step_at(const pipes_play *play, const char *technique, int32_t cell,
                          const char *verdict, step_list *advice) {
    step_begin(advice, technique);
    step_add_cell(advice, cell);
    step_add_number(advice, "cell", cell);
    buffer_text(&advice->text, "Look at ");
    pipes_say_piece(play->board, cell, &advice->text);
    buffer_text(&advice->text, verdict);
}

static lvl_status advise_next(const pipes_play *play, const hint_request *request,
                              const target *goal, step_list *advice, int32_t *cell) {
    const step_list *reasoning;
    TRY(request->reasoning(request->context, &reasoning));
    for (size_t i = 0; i < reasoning->count; i++) {
        *cell = reasoning->items[i].settles;
        if (*cell != STEP_NO_PART && turns_needed(play, goal, *cell) > 0) {
            repeat_step(reasoning, i, advice);
            return LVL_OK;
        }
    }
    *cell = first_wrong(play, goal, false);
    if (*cell != PIPES_NO_CELL)
        begin_step_at(play, "solution", *cell, ". ", advice);
    return LVL_OK;
}

static lvl_status advise(pipes_play *play, const hint_request *request, arena *memory,
                         step_list *advice, lvl_move *move) {
    target goal;
    TRY(aim_at(play, *request->answer, memory, &goal));
    if (first_wrong(play, &goal, true) != PIPES_NO_CELL)
        TRY(prefer_players_solution(play, request->work, memory, &goal));
    int32_t cell = first_wrong(play, &goal, true);
    if (cell != PIPES_NO_CELL)
        begin_step_at(play, "mistake", cell, ": it faces the wrong way. ", advice);
    else
        TRY(advise_next(play, request, &goal, advice, &cell));
    if (cell == PIPES_NO_CELL)
        return LVL_OK;

    play->cursor = cell;
    const int forward = turns_needed(play, &goal, cell);
    const int backward = (int)pipes_side_count(play->board, cell) - forward;
    const int steps = MIN(forward, backward);
    const bool is_marked = play->is_marked[cell];
    *move = is_marked ? (lvl_move){LVL_MOVE_UNMARK, cell, 0}
                      : (lvl_move){LVL_MOVE_TURN, cell, steps == forward ? steps : -steps};
    buffer_format(&advice->text, "%s it %d step%s %s.", is_marked ? "Unmark it, and turn" : "Turn",
                  steps, steps == 1 ? "" : "s", steps == forward ? "clockwise" : "anticlockwise");
    return LVL_OK;
}

lvl_status pipes_game_hint(void *game, const hint_request *request, step_list *advice,
                           lvl_move *move) {
    arena memory = {0};
    const lvl_status status =
        request->answer ? advise(game, request, &memory, advice, move) : LVL_OK;
    arena_free(&memory);
    return status;
}
