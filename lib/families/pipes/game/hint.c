/* Hints: first a piece that the player has turned or marked wrongly, then the first piece of the
 * explanation that is not yet in place. All that its reasoning rests on is then on the board. */
#include "families/pipes/formats/formats.h"
#include "families/pipes/game/game.h"
#include "families/pipes/rules/words.h"
#include "families/pipes/solver/solver.h"

enum {
    LONGEST_REASON = 86, /* so that with its move a hint has at most 120 characters */
};

/* The solution that a hint leads toward. */
typedef struct target {
    const uint8_t *pieces;
    pipes_flow flow;
    uint8_t *joints; /* by cell, the arms that matter. A spare has none, and may face any way. */
} target;

static lvl_status aim_at(const pipes_play *play, solution answer, arena *memory, target *goal) {
    goal->pieces = answer.bytes;
    TRY(pipes_find_route(play->board, answer.bytes, memory, &goal->joints));
    return pipes_find_flow(play->board, answer.bytes, memory, &goal->flow);
}

static int turns_needed(const pipes_play *play, const target *goal, int32_t cell) {
    return pipes_turns_to_serve(play->board, cell, play->board->pieces, goal->pieces,
                                goal->joints[cell]);
}

static bool is_chosen(const pipes_play *play, int32_t cell) {
    return play->is_marked[cell] || pipes_piece_at(play->board, play->board->pieces, cell) !=
                                        pipes_piece_at(play->level, play->level->pieces, cell);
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

static const char *name_of(const pipes_board *board, int32_t cell) {
    if (board->marks[cell] & PIPES_IN_SQUARE)
        return "square";
    if (board->marks[cell] & (PIPES_PUMP | PIPES_DRAIN))
        return board->marks[cell] & PIPES_PUMP ? "pump" : "drain";
    return "piece";
}

/* By the sides that are known: those at the rim, and those toward a cell that the step rests on. */
static void say_fit(const pipes_play *play, const target *goal, int32_t cell, step_list *advice) {
    const pipes_board *board = play->board;
    const pipes_tile *tile = pipes_tile_of(board, cell);
    unsigned known = 0;
    for (unsigned side = 0; side < tile->side_count; side++) {
        const int32_t next = pipes_neighbour(board, cell, side);
        known |= (unsigned)(next == PIPES_NO_CELL || step_has_cell(advice, 0, next)) << side;
    }
    const uint8_t open = (uint8_t)(known & goal->joints[cell]);
    const uint8_t closed = (uint8_t)(known & ~open);
    buffer *words = &advice->text;
    buffer_format(words, "This %s%s", name_of(board, cell), open ? " must join " : "");
    pipes_say_sides(tile, open, "and", words);
    buffer_text(words, !closed ? "" : open ? ", and cannot join " : " cannot join ");
    pipes_say_sides(tile, closed, "or", words);
    if (known == 0 || board->marks[cell] & PIPES_IN_SQUARE || words->size >= LONGEST_REASON) {
        buffer_clear(words);
        buffer_format(words, "This %s fits what is around it in only one way",
                      name_of(board, cell));
    }
    step_add_number(advice, "sides", pipes_data_sides(board, cell, known));
}

static const char *flaw_words(const char *flaw) {
    static const char *const words[][2] = {
        {"no-fit", "leave a piece that cannot fit"}, {"island", "cut pipes off from the water"},
        {"sealed-pumps", "shut the water in"},       {"loop", "close a loop"},
        {"joined-pumps", "join two pumps"},          {"pocket", "lead to no drain"},
    };
    for (size_t i = 0; flaw && i < COUNT_OF(words); i++)
        if (strcmp(flaw, words[i][0]) == 0)
            return words[i][1];
    return "go wrong further on";
}

/* A step that looks ahead rests on the earlier ones that ruled out the piece's other ways. */
static void say_refutations(const pipes_board *board, const step_list *reasoning, size_t index,
                            step_list *advice) {
    const int32_t cell = reasoning->items[index].settles;
    const char *shared = NULL;
    bool is_mixed = false;
    for (size_t i = 0; i < index; i++) {
        const char *flaw =
            reasoning->items[i].subject == cell ? step_word(reasoning, i, "flaw") : NULL;
        if (!flaw)
            continue;
        is_mixed |= shared && strcmp(shared, flaw) != 0;
        shared = flaw;
        const int32_t where = (int32_t)step_number(reasoning, i, "flaw-cell");
        if (!step_has_cell(advice, 0, where))
            step_add_cell(advice, where);
    }
    buffer_format(&advice->text, "This %s fits in other ways, but they %s", name_of(board, cell),
                  flaw_words(is_mixed ? NULL : shared));
}

static void repeat_step(const pipes_play *play, const target *goal, const step_list *reasoning,
                        size_t index, step_list *advice) {
    const step_entry *step = &reasoning->items[index];
    step_begin_like(advice, reasoning, index);
    if (strcmp(step->technique, "fit") == 0)
        say_fit(play, goal, step->settles, advice);
    else
        say_refutations(play->board, reasoning, index, advice);
}

static void begin_step_at(const pipes_play *play, const char *technique, int32_t cell,
                          const char *verdict, step_list *advice) {
    step_begin(advice, technique);
    step_add_cell(advice, cell);
    step_add_number(advice, "cell", cell);
    buffer_format(&advice->text, "This %s %s", name_of(play->board, cell), verdict);
}

static lvl_status advise_next(const pipes_play *play, const hint_request *request,
                              const target *goal, step_list *advice, int32_t *cell) {
    const step_list *reasoning;
    TRY(request->reasoning(request->context, &reasoning));
    for (size_t i = 0; i < reasoning->count; i++) {
        *cell = reasoning->items[i].settles;
        if (*cell != STEP_NO_PART && turns_needed(play, goal, *cell) > 0) {
            repeat_step(play, goal, reasoning, i, advice);
            return LVL_OK;
        }
    }
    *cell = first_wrong(play, goal, false);
    if (*cell != PIPES_NO_CELL)
        begin_step_at(play, "solution", *cell, "is not yet in place", advice);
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
        begin_step_at(play, "mistake", cell, "faces the wrong way", advice);
    else
        TRY(advise_next(play, request, &goal, advice, &cell));
    if (cell == PIPES_NO_CELL)
        return LVL_OK;

    play->cursor = cell;
    const int forward = turns_needed(play, &goal, cell);
    const int backward = (int)pipes_side_count(play->board, cell) - forward;
    const int steps = MIN(forward, backward);
    if (play->is_marked[cell]) {
        *move = (lvl_move){LVL_MOVE_UNMARK, cell, 0};
        buffer_text(&advice->text, ". Unmark it, so that it can turn.");
        return LVL_OK;
    }
    *move = (lvl_move){LVL_MOVE_TURN, cell, steps == forward ? steps : -steps};
    buffer_format(&advice->text, ". Turn it %d step%s %s.", steps, steps == 1 ? "" : "s",
                  steps == forward ? "clockwise" : "anticlockwise");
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
