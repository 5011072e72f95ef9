/* Random levels are almost never unique. So a sketch takes small random changes, and keeps those
 * that leave it not much worse at its trials: first until its line wins, and then until no rival
 * is left, among those that quick trials find and then those that the solver does.
 *
 * Version 1 does that with the whole queue at once. Later ones do it with the last move alone, and
 * then take one drop back at a time. Each longer level then starts with few rivals, since all that
 * follows its first move is already unique, and most failures come early, where they are cheap. */
#include "families/hex/generator/make.h"

#include "base/numbers.h"
#include "families/hex/generator/trials.h"
#include "families/hex/grade/fates.h"
#include "families/hex/grade/grade.h"
#include "families/hex/rules/outcomes.h"
#include "families/hex/solver/solver.h"

enum {
    CHANGE_COST = 15,
    PRELUDES_COST = 10000,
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
    RIVAL_PATIENCE = 24,
    LOOSE_RIVAL_PATIENCE = 100,
    MOST_SHARES = 4,
    STEERING_PATIENCE = 150,
    GRADE_DRIFT = 10, /* away from the band, for the sake of removing rivals */

    SOLUTIONS_PER_SEARCH = 4,
    MOST_SEARCHES = 20,
    SEARCHES_PER_BUDGET = 10,
};

typedef struct level_attempt {
    hex_plan ending; /* for the moves that the sketch has so far */
    hex_replayer replayer;
    candidate_request *request;
    hex_sketch sketch;
    hex_falls falls;
    hex_rivals known;  /* from the solver, in case a change brings one back */
    hex_rivals living; /* as of the last count */
    hex_search search; /* which keeps what it knows of piles from one sketch to the next */
    hex_line solution; /* once the solver has found it to be the only one; else empty */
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
    const unsigned grade =
        hex_grade_line(&level, &sketch->line, attempt->replayer.plan->version).grade;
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
    const unsigned patience =
        hex_is_loose(attempt->replayer.plan) ? LOOSE_RIVAL_PATIENCE : RIVAL_PATIENCE;
    for (unsigned idle = 0; fewest > 0 && idle < patience / MIN(fewest, MOST_SHARES); idle++) {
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

static lvl_status hand_over(const hex_plan *plan, const candidate_request *request,
                            const hex_level *level, const hex_line *line, candidate *made) {
    if (!plan->repair)
        TRY(check_promises(level, line, request->work, &made->rejection));
    if (made->rejection)
        return LVL_OK;
    made->puzzle = arena_copy(request->memory, level, 1, sizeof *level);
    made->proved_unique = true;
    made->grade = hex_grade_line(level, line, plan->version).grade;
    return made->puzzle ? hex_line_keep(line, request->memory, &made->answer) : LVL_ERROR_MEMORY;
}

/* A rare loose pile can collapse in millions of ways. Its search must leave work for other
 * candidates. `is_given` if the pile is a designer's. */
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

static uint32_t columns_around(hex_move move, unsigned reach) {
    return (uint32_t)(((UINT64_C(2) << 2 * reach) - 1) << move.column >> reach);
}

/* Most rivals drop each triple near the line's own columns, and a search of only those is many
 * times shorter. So the search widens step by step, until it has a rival or has seen every column.
 */
static lvl_status search_outward(level_attempt *attempt, const hex_level *level, arena *memory,
                                 search_result *found) {
    static const struct {
        unsigned own;    /* columns from the triple's own move */
        unsigned others; /* and from any other move */
    } reaches[] = {{2, 0}, {2, 1}, {3, 3}, {2 * HEX_USUAL_WIDTH, 0}};
    const hex_line *line = &attempt->sketch.line;
    hex_search *search = &attempt->search;
    search->level = level;
    const search_request request = {.wanted = 2, .listed = 2, .memory = memory};
    const size_t widest = COUNT_OF(reaches) - 1;
    for (size_t step = line->length > 2 ? 0 : widest; step <= widest && found->count < 2; step++) {
        uint32_t shared = 0;
        for (unsigned i = 0; i < line->length && reaches[step].others > 0; i++)
            shared |= columns_around(line->moves[i], reaches[step].others);
        for (unsigned i = 0; i < line->length; i++)
            search->barred_columns[i] =
                ~(shared | columns_around(line->moves[i], reaches[step].own));
        *found = (search_result){0};
        TRY(hex_search_solve(search, &request, found));
    }
    return LVL_OK;
}

/* Finds the one solution, rejects the candidate, or adds to the known rivals. */
static lvl_status ask_solver(level_attempt *attempt, arena *scratch, candidate *made) {
    const hex_plan *plan = attempt->replayer.plan;
    const hex_level level = hex_sketch_level(&attempt->sketch, plan);
    search_result found = {0};
    TRY(hex_is_loose(plan)
            ? search_briefly(&level, plan->repair != NULL, attempt->request->work, scratch, &found)
            : search_outward(attempt, &level, scratch, &found));
    if (found.count == 1 && found.solution_count == 1) {
        attempt->solution = hex_line_of(&found.solutions[0]);
        return LVL_OK;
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

/* Changes the sketch until it has one solution, or rejects it. */
static lvl_status make_unique(level_attempt *attempt, candidate *made) {
    attempt->solution.length = 0;
    for (unsigned i = 0; i < MOST_SEARCHES; i++) {
        TRY(remove_rivals(attempt));
        if (attempt->living.added > 0)
            break;
        TRY(steer(attempt, has_no_rival));
        arena scratch = {0};
        const lvl_status status = ask_solver(attempt, &scratch, made);
        arena_free(&scratch);
        if (status != LVL_OK || made->rejection || attempt->solution.length > 0)
            return status;
    }
    made->rejection = rival_remained;
    return LVL_OK;
}

lvl_status hex_try_level(const hex_plan *plan, const candidate_request *request, candidate *made) {
    const hex_level *level = &plan->level;
    arena scratch = {0};
    search_result found = {0};
    const search_request whole = {
        .wanted = 2, .listed = 1, .work = request->work, .memory = &scratch};
    const lvl_status status = hex_is_loose(plan)
                                  ? search_briefly(level, true, request->work, &scratch, &found)
                                  : hex_solve(level, &whole, &found);
    const hex_line line = hex_line_of(found.solution_count == 1 ? found.solutions : NULL);
    arena_free(&scratch);
    TRY(status);
    made->rejection = found.count > 1 ? rival_remained : no_line_won;
    return found.count == 1 && line.length > 0 ? hand_over(plan, request, level, &line, made)
                                               : LVL_OK;
}

/* Building a level */

/* The plan for the last `moves` moves, whose pile holds the triples before them. */
static hex_plan plan_of_ending(const hex_plan *plan, unsigned moves) {
    const unsigned dropped = (plan->level.queue_length - moves) * HEX_TRIPLE_SIZE;
    hex_plan ending = *plan;
    ending.level.queue_length = moves;
    ending.fewest_balls += dropped;
    ending.most_balls += dropped;
    return ending;
}

static lvl_status start_sketch(level_attempt *attempt, candidate *made) {
    const hex_plan *plan = attempt->replayer.plan;
    if (!hex_sketch_start(&attempt->sketch, plan, &attempt->request->random)) {
        made->rejection = "its pile cleared by itself";
        return LVL_OK;
    }
    bool planted;
    TRY(plant_line(attempt, &planted));
    if (!planted) {
        made->rejection = no_line_won;
        return LVL_OK;
    }
    attempt->replayer.links = plan->level.goal.chain;
    return steer(attempt, has_no_idle_move);
}

/* Takes back the drop that leaves the fewest rivals. */
static lvl_status add_first_move(level_attempt *attempt, candidate *made) {
    TRY(budget_spend(attempt->request->work, PRELUDES_COST));
    hex_sketch preludes[HEX_MOST_PRELUDES];
    const unsigned count = hex_sketch_preludes(&attempt->sketch, attempt->replayer.plan,
                                               &attempt->request->random, preludes);
    made->rejection = count == 0 ? "no drop could have made its pile" : NULL;
    unsigned fewest = UINT16_MAX;
    for (unsigned i = 0; i < count && fewest > 0; i++) {
        hex_rivals living;
        hex_find_rivals(&attempt->replayer, &preludes[i], &(hex_rivals){0}, fewest - 1, &living);
        if (living.added < fewest) {
            fewest = living.added;
            attempt->sketch = preludes[i];
        }
    }
    for (unsigned i = 0; i < hex_rivals_kept(&attempt->known); i++)
        hex_line_prepend(&attempt->known.items[i].line, attempt->sketch.line.moves[0]);
    return LVL_OK;
}

static lvl_status build_level(const hex_plan *plan, level_attempt *attempt, candidate *made) {
    const unsigned first = hex_is_loose(plan) ? plan->level.queue_length : 1;
    for (unsigned moves = first; moves <= plan->level.queue_length; moves++) {
        attempt->ending = plan_of_ending(plan, moves);
        TRY(moves == first ? start_sketch(attempt, made) : add_first_move(attempt, made));
        if (!made->rejection)
            TRY(make_unique(attempt, made));
        if (made->rejection)
            return LVL_OK;
    }
    const hex_level level = hex_sketch_level(&attempt->sketch, plan);
    /* The solver may spell the line with an input that tosses a coin on its way to the same end. */
    hex_fates fates;
    hex_follow_balls(&level, &attempt->solution, &fates);
    if (fates.has_tie && hex_shuns_coins(plan)) {
        made->rejection = "a coin fell in its line";
        return LVL_OK;
    }
    return hand_over(plan, attempt->request, &level, &attempt->solution, made);
}

lvl_status hex_make_level(const hex_plan *plan, candidate_request *request, candidate *made) {
    hex_memo *memo = hex_memo_new();
    if (!memo)
        return LVL_ERROR_MEMORY;
    level_attempt attempt = {
        .replayer = {.plan = &attempt.ending, .links = plan->planted_links, .memo = memo},
        .request = request,
        .falls = hex_first_falls(plan),
        .search = hex_search_new(&plan->level, request->work)};
    attempt.search.memo = memo;
    const lvl_status status = build_level(plan, &attempt, made);
    hex_search_free(&attempt.search);
    return status;
}
