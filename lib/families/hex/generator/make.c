/* Random levels are almost never unique. So a line is planted, and its rivals are removed: first
 * those that quick trials find, and then those that the solver does. */
#include "families/hex/generator/make.h"

#include "base/numbers.h"
#include "families/hex/formats/formats.h"
#include "families/hex/generator/plant.h"
#include "families/hex/generator/tighten.h"
#include "families/hex/grade/grade.h"
#include "families/hex/rules/inputs.h"
#include "families/hex/rules/outcomes.h"
#include "families/hex/solver/solver.h"

enum {
    SOLUTIONS_PER_SEARCH = 4,
    MOST_SEARCHES = 20,
    SEARCHES_PER_BUDGET = 10,
};

static const char rival_remained[] = "a second solution remained";

/* What a generated level promises beyond being unique. Returns the promise that is broken. */
static lvl_status check_promises(const hex_level *level, const hex_line *line, budget *work,
                                 const char **broken) {
    *broken = "a move before the last could win";
    if (line->length < level->queue_length)
        return LVL_OK;
    *broken = "a coin decided a set-up move";
    hex_board board = level->board;
    for (unsigned depth = 0; depth + 1 < line->length; depth++) {
        hex_outcomes outcomes = {0};
        const lvl_status status =
            hex_outcomes_of_move(&outcomes, level, &board, depth, line->moves[depth], work);
        const bool is_sure = status == LVL_OK && outcomes.count == 1;
        if (is_sure)
            board = outcomes.items[0]->board;
        hex_outcomes_free(&outcomes);
        if (!is_sure)
            return status;
    }
    *broken = "too many inputs made one move";
    unsigned inputs[HEX_MAX_QUEUE];
    TRY(hex_count_inputs(level, line, work, inputs));
    for (unsigned depth = 0; depth < line->length; depth++)
        if (inputs[depth] * HEX_INPUTS_PER_MOVE > hex_input_count(&level->board))
            return LVL_OK;
    *broken = NULL;
    return LVL_OK;
}

static lvl_status hand_over(const candidate_request *request, const hex_level *level,
                            const hex_line *line, candidate *made) {
    TRY(check_promises(level, line, request->work, &made->rejection));
    if (made->rejection)
        return LVL_OK;
    made->puzzle = arena_copy(request->memory, level, 1, sizeof *level);
    made->proved_unique = true;
    made->grade = hex_line_grade(level, line);
    return made->puzzle ? hex_line_keep(line, request->memory, &made->answer) : LVL_ERROR_MEMORY;
}

/* A rare pile can collapse in millions of ways. Its search must leave work for other candidates. */
static lvl_status search_briefly(const hex_level *level, budget *work, arena *memory,
                                 search_result *found) {
    const uint64_t allowed = MIN(work->left, LVL_DEFAULT_BUDGET / SEARCHES_PER_BUDGET);
    budget share = {allowed};
    const search_request request = {.wanted = SOLUTIONS_PER_SEARCH,
                                    .listed = SOLUTIONS_PER_SEARCH,
                                    .work = &share,
                                    .memory = memory};
    const lvl_status status = hex_solve(level, &request, found);
    work->left -= allowed - share.left;
    return status;
}

/* Either settles the candidate or adds to the known rivals. */
static lvl_status ask_solver(hex_workshop *shop, arena *scratch, candidate *made) {
    const hex_level level = hex_sketch_level(&shop->sketch, shop->bench.brief);
    search_result found = {0};
    TRY(search_briefly(&level, shop->request->work, scratch, &found));
    if (found.count == 1 && found.solution_count == 1) {
        const hex_line line = hex_line_of(&found.solutions[0]);
        return hand_over(shop->request, &level, &line, made);
    }
    bool learned = false;
    for (size_t i = 0; i < found.solution_count; i++) {
        const hex_line rival = hex_line_of(&found.solutions[i]);
        learned = hex_learn_rival(&shop->bench, &shop->sketch, &rival, &shop->known) || learned;
    }
    if (!learned)
        made->rejection =
            found.count == 0 ? "a rare fall of the coins beat its line" : rival_remained;
    return LVL_OK;
}

static lvl_status refine(hex_workshop *shop, candidate *made) {
    TRY(hex_remove_rivals(shop));
    if (shop->living.added > 0) {
        made->rejection = rival_remained;
        return LVL_OK;
    }
    TRY(hex_steer_tightly(shop));
    arena scratch = {0};
    const lvl_status status = ask_solver(shop, &scratch, made);
    arena_free(&scratch);
    return status;
}

lvl_status hex_make_level(const hex_brief *brief, candidate_request *request, candidate *made) {
    hex_workshop shop = {.bench = {.brief = brief, .links = brief->planted_links},
                         .request = request,
                         .falls = hex_first_falls(&brief->level)};
    if (!hex_sketch_start(&shop.sketch, brief, &request->random)) {
        made->rejection = "its pile cleared by itself";
        return LVL_OK;
    }
    bool planted;
    TRY(hex_plant_line(&shop, &planted));
    if (!planted) {
        made->rejection = "no line could be made to win";
        return LVL_OK;
    }
    shop.bench.links = brief->level.goal.chain;
    TRY(hex_steer_freely(&shop));
    for (unsigned i = 0; i < MOST_SEARCHES && !made->rejection && !made->puzzle; i++)
        TRY(refine(&shop, made));
    if (!made->rejection && !made->puzzle)
        made->rejection = rival_remained;
    return LVL_OK;
}
