/* Random levels are almost never unique. So a sketch takes small random changes, and keeps those
 * that leave it not much worse at its trials: first until its line wins, and then until no rival
 * is left, among those that quick trials find and then those that the solver does. */
#include "families/hex/generator/make.h"

#include "base/numbers.h"
#include "families/hex/generator/trials.h"
#include "families/hex/grade/grade.h"
#include "families/hex/rules/outcomes.h"
#include "families/hex/solver/solver.h"

#include <stdlib.h>

enum {
    CHANGE_COST = 15,
    GRADE_COST_PER_MOVE = 6000,
    SLACK_PERCENT = 30,

    PLANTING_COIN_TRIES = 100,
    /* Changes with no new best, after which planting settles for a line that wins, and gives up. */
    PLANTING_PATIENCE = 1000,
    PLANTING_LIMIT = 5000,

    STEPS_PER_SEARCH = 300,
    STUMBLE_PERCENT = 40,
    COIN_TRIES = 4,
    /* Searches with no new best before it gives up, shared among the rivals. Some sketches never
     * get tight, so starting afresh pays better than waiting. */
    RIVAL_PATIENCE = 100,
    MOST_SHARES = 4,
    STEERING_PATIENCE = 150,
    GRADE_DRIFT = 10, /* away from the band, for the sake of removing rivals */

    SOLUTIONS_PER_SEARCH = 4,
    MOST_SEARCHES = 20,
    SEARCHES_PER_BUDGET = 10,
};

typedef struct level_attempt {
    hex_replayer replayer;
    candidate_request *request;
    hex_sketch sketch;
    hex_falls falls;
    hex_rivals known;  /* from the solver, in case a change brings one back */
    hex_rivals living; /* as of the last count */
} level_attempt;

/* Changes `sketch` a little, and charges the budget for that and for the trials so far. */
static lvl_status change(level_attempt *attempt, hex_sketch *sketch, bool *is_usable) {
    TRY(budget_spend(attempt->request->work, CHANGE_COST + attempt->replayer.work_done));
    attempt->replayer.work_done = 0;
    *is_usable = hex_sketch_change(sketch, attempt->replayer.plan, &attempt->request->random);
    return LVL_OK;
}

/* How much worse a change may be and still be kept: 0, or with `percent` chance each, one more. */
static unsigned draw_slack(level_attempt *attempt, unsigned percent) {
    unsigned slack = 0;
    while (rng_percent(&attempt->request->random, percent))
        slack++;
    return slack;
}

/* By how many grades a sketch misses the band that is asked for. Its line wins. */
static unsigned grade_miss(level_attempt *attempt, const hex_sketch *sketch) {
    const candidate_request *request = attempt->request;
    if (request->highest_grade == 0)
        return 0;
    const hex_level level = hex_sketch_level(sketch, attempt->replayer.plan);
    const unsigned grade = hex_line_grade(&level, &sketch->line);
    attempt->replayer.work_done += (uint64_t)GRADE_COST_PER_MOVE * sketch->line.length;
    return band_miss(request, grade);
}

/* Making the line win */

typedef struct fault_count {
    unsigned of_line; /* these must go */
    unsigned total;
} fault_count;

/* It may stop counting once the total has passed `most`. */
static fault_count count_faults(level_attempt *attempt, const hex_sketch *sketch, unsigned most) {
    const unsigned of_line = hex_line_faults(&attempt->replayer, &attempt->falls, sketch, most);
    unsigned total = of_line;
    if (total <= most)
        total += hex_idle_faults(&attempt->replayer, sketch);
    return (fault_count){of_line, total};
}

/* Changes the sketch until its line wins, and if it can, until every set-up move matters. */
static lvl_status plant_line(level_attempt *attempt, bool *planted) {
    rng *random = &attempt->request->random;
    fault_count current = count_faults(attempt, &attempt->sketch, UINT16_MAX);
    unsigned fewest = current.total;
    for (unsigned idle = 0; idle < PLANTING_LIMIT; idle++) {
        if (current.of_line == 0 && (current.total == 0 || idle > PLANTING_PATIENCE)) {
            *planted = !hex_learn_fall(&attempt->replayer, &attempt->falls, &attempt->sketch,
                                       PLANTING_COIN_TRIES, random);
            if (*planted)
                return LVL_OK;
            current = count_faults(attempt, &attempt->sketch, UINT16_MAX);
        }
        hex_sketch changed = attempt->sketch;
        bool is_usable;
        TRY(change(attempt, &changed, &is_usable));
        if (!is_usable)
            continue;
        const unsigned most = current.total + draw_slack(attempt, SLACK_PERCENT);
        const fault_count next = count_faults(attempt, &changed, most);
        if (next.total > most)
            continue;
        attempt->sketch = changed;
        current = next;
        if (current.total < fewest) {
            fewest = current.total;
            idle = 0;
        }
    }
    *planted = false;
    return LVL_OK;
}

/* Changes that keep it winning */

typedef bool sketch_test(level_attempt *attempt, const hex_sketch *sketch);

static bool survives_new_coins(level_attempt *attempt, const hex_sketch *sketch) {
    return !hex_learn_fall(&attempt->replayer, &attempt->falls, sketch, COIN_TRIES,
                           &attempt->request->random);
}

/* Looks within two changes of the sketch for one whose line wins and that passes `is_wanted`. The
 * first change may spoil the line a little, if the second mends it. */
static lvl_status search_nearby(level_attempt *attempt, sketch_test *is_wanted, hex_sketch *near,
                                bool *found) {
    hex_sketch halfway = attempt->sketch;
    bool is_halfway = false;
    *found = false;
    for (unsigned step = 0; step < STEPS_PER_SEARCH && !*found; step++) {
        *near = halfway;
        bool is_usable;
        TRY(change(attempt, near, &is_usable));
        if (!is_usable)
            continue;
        const unsigned most = is_halfway ? 0 : draw_slack(attempt, STUMBLE_PERCENT);
        const unsigned faults = hex_line_faults(&attempt->replayer, &attempt->falls, near, most);
        if (faults > most)
            continue;
        *found = faults == 0 && is_wanted(attempt, near) && survives_new_coins(attempt, near);
        is_halfway = !is_halfway;
        halfway = is_halfway ? *near : attempt->sketch;
    }
    return LVL_OK;
}

static bool beats_a_rival(level_attempt *attempt, const hex_sketch *sketch) {
    const unsigned index = rng_below(&attempt->request->random, hex_rivals_kept(&attempt->living));
    return !hex_rival_lives(&attempt->replayer, sketch, &attempt->living.items[index]);
}

/* Changes the sketch until no rival lives, or their number stops shrinking. */
static lvl_status remove_rivals(level_attempt *attempt) {
    hex_find_rivals(&attempt->replayer, &attempt->sketch, &attempt->known, UINT16_MAX,
                    &attempt->living);
    unsigned fewest = attempt->living.added;
    const unsigned most_miss = grade_miss(attempt, &attempt->sketch) + GRADE_DRIFT;
    for (unsigned idle = 0; fewest > 0 && idle < RIVAL_PATIENCE / MIN(fewest, MOST_SHARES);
         idle++) {
        hex_sketch changed;
        bool found;
        TRY(search_nearby(attempt, beats_a_rival, &changed, &found));
        if (!found || grade_miss(attempt, &changed) > most_miss)
            continue;
        const unsigned most = attempt->living.added + draw_slack(attempt, SLACK_PERCENT);
        hex_rivals living;
        hex_find_rivals(&attempt->replayer, &changed, &attempt->known, most, &living);
        if (living.added > most)
            continue;
        attempt->sketch = changed;
        attempt->living = living;
        if (living.added < fewest) {
            fewest = living.added;
            idle = 0;
        }
    }
    return LVL_OK;
}

static bool has_no_rival(level_attempt *attempt, const hex_sketch *sketch) {
    hex_rivals living;
    hex_find_rivals(&attempt->replayer, sketch, &attempt->known, 0, &living);
    return living.added == 0;
}

static bool has_no_idle_move(level_attempt *attempt, const hex_sketch *sketch) {
    return hex_idle_faults(&attempt->replayer, sketch) <=
           hex_idle_faults(&attempt->replayer, &attempt->sketch);
}

/* Moves the sketch toward the band of grades. A change that comes no nearer is kept too, so that
 * the search can cross level ground. */
static lvl_status steer(level_attempt *attempt, sketch_test *is_allowed) {
    unsigned miss = grade_miss(attempt, &attempt->sketch);
    for (unsigned idle = 0; miss > 0 && idle < STEERING_PATIENCE; idle++) {
        hex_sketch changed;
        bool found;
        TRY(search_nearby(attempt, is_allowed, &changed, &found));
        const unsigned new_miss = found ? grade_miss(attempt, &changed) : UINT16_MAX;
        if (new_miss > miss)
            continue;
        if (new_miss < miss)
            idle = 0;
        attempt->sketch = changed;
        miss = new_miss;
    }
    return LVL_OK;
}

/* Proving */

static const char no_line_won[] = "no line could be made to win";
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

static lvl_status hand_over(const candidate_request *request, bool keeps_promises,
                            const hex_level *level, const hex_line *line, candidate *made) {
    if (keeps_promises)
        TRY(check_promises(level, line, request->work, &made->rejection));
    if (made->rejection)
        return LVL_OK;
    made->puzzle = arena_copy(request->memory, level, 1, sizeof *level);
    made->proved_unique = true;
    made->grade = hex_line_grade(level, line);
    return made->puzzle ? hex_line_keep(line, request->memory, &made->answer) : LVL_ERROR_MEMORY;
}

/* A rare pile can collapse in millions of ways. Its search must leave work for other candidates.
 * `is_given` if the pile is a designer's. */
static lvl_status search_briefly(const hex_level *level, bool is_given, budget *work, arena *memory,
                                 search_result *found) {
    const uint64_t allowed = MIN(work->left, LVL_DEFAULT_BUDGET / SEARCHES_PER_BUDGET);
    const budget before = budget_beside(work, allowed);
    budget share = before;
    const search_request request = {.wanted = SOLUTIONS_PER_SEARCH,
                                    .listed = SOLUTIONS_PER_SEARCH,
                                    .work = &share,
                                    .memory = memory};
    const lvl_status status =
        is_given ? hex_solve(level, &request, found) : hex_solve_by_effort(level, &request, found);
    TRY(budget_absorb(work, &before, &share));
    return status;
}

/* Either settles the candidate or adds to the known rivals. */
static lvl_status ask_solver(level_attempt *attempt, arena *scratch, candidate *made) {
    const hex_level level = hex_sketch_level(&attempt->sketch, attempt->replayer.plan);
    search_result found = {0};
    TRY(search_briefly(&level, attempt->replayer.plan->repair != NULL, attempt->request->work,
                       scratch, &found));
    if (found.count == 1 && found.solution_count == 1) {
        const hex_line line = hex_line_of(&found.solutions[0]);
        return hand_over(attempt->request, !attempt->replayer.plan->repair, &level, &line, made);
    }
    bool learned = false;
    for (size_t i = 0; i < found.solution_count; i++) {
        const hex_line rival = hex_line_of(&found.solutions[i]);
        learned = hex_learn_rival(&attempt->replayer, &attempt->sketch, &rival, &attempt->known) ||
                  learned;
    }
    if (!learned)
        made->rejection =
            found.count == 0 ? "a rare fall of the coins beat its line" : rival_remained;
    return LVL_OK;
}

static lvl_status refine(level_attempt *attempt, candidate *made) {
    TRY(remove_rivals(attempt));
    if (attempt->living.added > 0) {
        made->rejection = rival_remained;
        return LVL_OK;
    }
    TRY(steer(attempt, has_no_rival));
    arena scratch = {0};
    const lvl_status status = ask_solver(attempt, &scratch, made);
    arena_free(&scratch);
    return status;
}

lvl_status hex_try_level(const hex_level *level, const candidate_request *request,
                         candidate *made) {
    arena scratch = {0};
    search_result found = {0};
    const lvl_status status = search_briefly(level, true, request->work, &scratch, &found);
    const hex_line line = hex_line_of(found.solution_count == 1 ? found.solutions : NULL);
    arena_free(&scratch);
    TRY(status);
    made->rejection = found.count > 1 ? rival_remained : no_line_won;
    return found.count == 1 && line.length > 0 ? hand_over(request, true, level, &line, made)
                                               : LVL_OK;
}

static lvl_status make_level(const hex_plan *plan, candidate_request *request, hex_memo *memo,
                             candidate *made) {
    level_attempt attempt = {.replayer = {.plan = plan, .links = plan->planted_links, .memo = memo},
                             .request = request,
                             .falls = hex_first_falls(&plan->level)};
    if (!hex_sketch_start(&attempt.sketch, plan, &request->random)) {
        made->rejection = "its pile cleared by itself";
        return LVL_OK;
    }
    bool planted;
    TRY(plant_line(&attempt, &planted));
    if (!planted) {
        made->rejection = no_line_won;
        return LVL_OK;
    }
    attempt.replayer.links = plan->level.goal.chain;
    TRY(steer(&attempt, has_no_idle_move));
    for (unsigned i = 0; i < MOST_SEARCHES && !made->rejection && !made->puzzle; i++)
        TRY(refine(&attempt, made));
    if (!made->rejection && !made->puzzle)
        made->rejection = rival_remained;
    return LVL_OK;
}

lvl_status hex_make_level(const hex_plan *plan, candidate_request *request, candidate *made) {
    hex_memo *memo = hex_memo_new();
    const lvl_status status = memo ? make_level(plan, request, memo, made) : LVL_ERROR_MEMORY;
    free(memo);
    return status;
}
