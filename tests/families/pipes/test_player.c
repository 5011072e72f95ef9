#include "families/pipes/generator/generator.h"
#include "families/pipes/grade/grade.h"
#include "families/pipes/solver/solver.h"
#include "random_board.h"
#include "support/allocation.h"
#include "support/request.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

enum {
    BOARDS = 1500,
};

static const pipes_board *generate(const char *words, uint64_t seed, arena *memory) {
    candidate made;
    ck_assert_ok(first_candidate(&pipes_generator, words, (candidate_request){.random = {seed}},
                                 memory, &made));
    return made.puzzle;
}

static pipes_assessment assess(const pipes_board *board) {
    budget work = budget_of(0);
    pipes_assessment found;
    ck_assert_ok(pipes_assess(board, PIPES_NEWEST_VERSION, &work, &found));
    return found;
}

static bool allows(const pipes_note *note, unsigned joints) {
    if (note->slack == 0)
        return pipes_poses_holding(note->facings, note->poses, joints);
    return !(joints & ~pipes_note_may_open(note)) && !(note->open_sides & ~joints);
}

/* Returns whether the player got to the end. */
static bool check_against_solver(const pipes_board *board) {
    arena memory = {0};
    budget work = budget_of(0);
    search_result found = {0};
    const search_request request = {
        .wanted = 2, .listed = 2, .work = &work, .jobs = 1, .memory = &memory};
    ck_assert_ok(pipes_solve(board, &request, &found));
    pipes_player player;
    ck_assert_ok(pipes_player_start(&player, board, PIPES_GUESS, &work));
    ck_assert_ok(pipes_player_play(&player));
    const bool is_done = pipes_player_is_done(&player);
    if (is_done && found.count != (player.notes.flaw.kind == PIPES_NO_FLAW))
        ck_abort_msg("the player has another verdict: %s", random_board_text(board));
    for (size_t i = 0; i < found.solution_count; i++) {
        uint8_t *joints;
        ck_assert_ok(pipes_unfold_solution(board, &player.notes.lattice, found.solutions[i].bytes,
                                           &memory, &joints));
        for (int32_t node = 0; node < player.notes.lattice.cell_count; node++)
            if (!allows(&player.notes.cells[node], joints[node]))
                ck_abort_msg("the player ruled out a solution: %s", random_board_text(board));
    }
    step_list steps = {0};
    ck_assert_ok(pipes_explain(board, &work, &steps));
    const char *const endings[] = {"has no solution", "is the only solution",
                                   "more than one solution"};
    ck_assert_msg(strstr(buffer_string(&steps.text), endings[found.count]), "%s",
                  random_board_text(board));
    steps_free(&steps);
    pipes_player_free(&player);
    arena_free(&memory);
    return is_done;
}

START_TEST(the_player_never_errs) {
    board_maker *const makers[] = {random_board_make, random_board_with_channels,
                                   random_board_with_leaks, random_board_narrow};
    rng random = {1};
    unsigned finished = 0;
    for (unsigned i = 0; i < BOARDS; i++) {
        random_board made;
        makers[_i](&made, &random, 7);
        finished += check_against_solver(&made.board);
    }
    ck_assert_uint_gt(finished, BOARDS / 5);
    ck_assert_uint_lt(finished, BOARDS);
}
END_TEST

/* Plain fitting for boards without spares: a facing goes when some neighbour has none to match. */

typedef struct fitter {
    const pipes_board *board;
    bool may_be[RANDOM_BOARD_MAX_CELLS][1 << PIPES_MAX_DIRECTIONS];
} fitter;

static bool has_match(const fitter *plain, int32_t cell, unsigned side, bool open) {
    const int32_t next = pipes_reachable_neighbour(plain->board, cell, side);
    if (next == PIPES_NO_CELL)
        return !open;
    uint8_t piece = plain->board->pieces[next];
    for (unsigned turn = 0; turn < PIPES_MAX_DIRECTIONS; turn++) {
        if (plain->may_be[next][piece] &&
            pipes_opens(piece, pipes_back(plain->board, cell, side)) == open)
            return true;
        piece = pipes_turn(plain->board, next, piece);
    }
    return false;
}

/* Returns the number of facings that are left. */
static int32_t fit_once(fitter *plain) {
    int32_t left = 0;
    for (int32_t cell = 0; cell < pipes_cell_count(plain->board); cell++) {
        for (unsigned piece = 0; piece <= UINT8_MAX; piece++) {
            bool *may_be = &plain->may_be[cell][piece];
            for (unsigned side = 0; *may_be && side < pipes_side_count(plain->board, cell); side++)
                *may_be = has_match(plain, cell, side, pipes_opens((uint8_t)piece, side));
            left += *may_be;
        }
    }
    return left;
}

static bool is_solved_by_fitting(const pipes_board *board) {
    static fitter plain;
    plain = (fitter){.board = board};
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        for (uint8_t piece = board->pieces[cell]; !plain.may_be[cell][piece];
             piece = pipes_turn(board, cell, piece))
            plain.may_be[cell][piece] = true;
    }
    int32_t left = fit_once(&plain);
    for (int32_t before = INT32_MAX; left < before; left = fit_once(&plain))
        before = left;
    return left == pipes_cell_count(board);
}

START_TEST(fit_means_that_plain_fitting_solves_it) {
    static const char *const mixes[] = {"size=4x4", "size=4x3 wrap=true walls=2",
                                        "size=5x5 wrap=true kind=loops",
                                        "size=4x4 wrap=true max-technique=fit"};
    unsigned fitted = 0;
    const unsigned rounds = 6;
    for (uint64_t seed = 0; seed < rounds * COUNT_OF(mixes); seed++) {
        char words[96];
        snprintf(words, sizeof words, "grid=%s %s", pipes_grid_names[_i],
                 mixes[seed % COUNT_OF(mixes)]);
        arena memory = {0};
        const pipes_board *board = generate(words, seed, &memory);
        const bool fits = is_solved_by_fitting(board);
        ck_assert_msg(fits == (assess(board).technique == PIPES_FIT), "%s", words);
        fitted += fits;
        arena_free(&memory);
    }
    ck_assert_uint_ge(fitted, rounds);
    ck_assert_uint_lt(fitted, rounds * COUNT_OF(mixes));
}
END_TEST

static pipes_record play(const pipes_board *board, bool wakes_every_cell) {
    budget work = budget_of(0);
    pipes_player player;
    ck_assert_ok(pipes_player_start(&player, board, PIPES_GUESS, &work));
    ck_assert_ok(pipes_watch_switch_on(&player.notes.watch, &player.memory));
    while (!pipes_player_is_done(&player) && player.technique != PIPES_GUESS) {
        player.notes.watch.has_overflowed |= wakes_every_cell;
        ck_assert_ok(pipes_player_step(&player));
    }
    const pipes_record record = player.record;
    pipes_player_free(&player);
    return record;
}

START_TEST(sleeping_cells_change_no_round) {
    static const char *const mixes[] = {
        "size=14x14 kind=inlet-outlet grid=hex wrap=true",
        "size=12x12 kind=drains wrap=true pumps=2", "size=8x8 kind=drains grid=octagonal",
        "size=16x16 wrap=true bigs=6 blocks=6", "size=12x12 wrap=true min-technique=look-ahead"};
    for (uint64_t seed = 0; seed < 8; seed++) {
        arena memory = {0};
        const pipes_board *board = generate(mixes[_i], seed, &memory);
        const pipes_record sleepy = play(board, false);
        const pipes_record wakeful = play(board, true);
        ck_assert_uint_eq(sleepy.clock, wakeful.clock);
        ck_assert_uint_eq(sleepy.settling_times, wakeful.settling_times);
        ck_assert_uint_eq(sleepy.settled, wakeful.settled);
        arena_free(&memory);
    }
}
END_TEST

static uint64_t units_a_cell_to_explain(const char *words) {
    arena memory = {0};
    const pipes_board *board = generate(words, 1, &memory);
    budget work = budget_of(0);
    step_list steps = {0};
    ck_assert_ok(pipes_explain(board, &work, &steps));
    const uint64_t units = (LVL_DEFAULT_BUDGET - work.left) / (uint64_t)pipes_cell_count(board);
    steps_free(&steps);
    arena_free(&memory);
    return units;
}

START_TEST(an_explanation_costs_in_proportion_to_the_board) {
    ck_assert_uint_lt(
        units_a_cell_to_explain("size=90x90 kind=inlet-outlet grid=hex wrap=true"),
        2 * units_a_cell_to_explain("size=30x30 kind=inlet-outlet grid=hex wrap=true"));
}
END_TEST

START_TEST(a_margin_of_blank_ground_changes_no_grade) {
    arena memory = {0};
    const pipes_board *board = generate(_i == 0 ? "size=9x7" : "size=9x7 kind=loops", 5, &memory);
    pipes_board wider = *board;
    wider.width = wider.height = 30;
    pipes_board *padded = pipes_blank_board(&memory, &wider);
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        const int32_t moved = (cell / board->width + 4) * wider.width + cell % board->width + 11;
        padded->pieces[moved] = board->pieces[cell];
        padded->marks[moved] = board->marks[cell];
    }
    ck_assert_uint_eq(assess(padded).score, assess(board).score);
    ck_assert_uint_eq(pipes_grade_of(padded, assess(padded), PIPES_NEWEST_VERSION),
                      pipes_grade_of(board, assess(board), PIPES_NEWEST_VERSION));
    arena_free(&memory);
}
END_TEST

static void check_scale(const pipes_board *style) {
    for (uint64_t cells = 2; cells <= PIPES_MAX_CELLS; cells += cells / 2) {
        pipes_assessment found = {.side = pipes_mean_side(cells)};
        unsigned last = 1;
        for (found.technique = PIPES_DEAD_END; found.technique <= PIPES_LOOK_AHEAD;
             found.technique++) {
            for (found.score = 1; found.score < UINT32_MAX / 4; found.score *= 4) {
                const unsigned grade = pipes_grade_of(style, found, PIPES_NEWEST_VERSION);
                const unsigned least = found.technique == PIPES_LOOK_AHEAD ? 21 : 1;
                if (grade < MAX(last, least))
                    ck_abort_msg("grade %u after %u", grade, last);
                last = grade;
            }
        }
        ck_assert_uint_eq(last, 100);
    }
}

START_TEST(grades_rise_with_the_technique_and_then_with_effort) {
    for (pipes_kind kind = PIPES_NETWORK; kind <= PIPES_LOOPS; kind++) {
        check_scale(&(pipes_board){.grid = (pipes_grid)_i, .kind = kind});
        check_scale(&(pipes_board){.grid = (pipes_grid)_i, .kind = kind, .wrap = true});
    }
}
END_TEST

static lvl_status explain(void *board) {
    budget work = budget_of(0);
    step_list steps = {0};
    const lvl_status status = pipes_explain(board, &work, &steps);
    steps_free(&steps);
    return status;
}

START_TEST(any_allocation_may_fail) {
    arena memory = {0};
    pipes_board board = *generate("kind=drains min-technique=long-look-ahead", 1, &memory);
    fail_each_allocation(explain, &board);
    arena_free(&memory);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_player_never_errs, 0, 4);
    tcase_add_loop_test(tests, fit_means_that_plain_fitting_solves_it, 0, PIPES_GRID_COUNT);
    tcase_add_loop_test(tests, sleeping_cells_change_no_round, 0, 5);
    tcase_add_test(tests, an_explanation_costs_in_proportion_to_the_board);
    tcase_add_loop_test(tests, a_margin_of_blank_ground_changes_no_grade, 0, 2);
    tcase_add_loop_test(tests, grades_rise_with_the_technique_and_then_with_effort, 0,
                        PIPES_GRID_COUNT);
    tcase_add_test(tests, any_allocation_may_fail);
}
