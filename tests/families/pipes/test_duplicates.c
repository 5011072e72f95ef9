/* Boards that play the same are found to, and get one grade. */
#include "families/pipes/grade/grade.h"
#include "families/pipes/random_board.h"
#include "families/pipes/rules/symmetry.h"
#include "families/pipes/solver/solver.h"
#include "support/suite.h"

enum {
    BOARDS = 3000,
    LONGEST_SIDE = 7,
    PLACED_MARKS = PIPES_WALLED | PIPES_IN_SQUARE,
};

/* Each of these changes `board` and reads `old`, and returns false where it does not apply. */
typedef bool disguise(pipes_board *board, const pipes_board *old, rng *random);

static bool scramble(pipes_board *board, const pipes_board *old, rng *random) {
    for (int32_t cell = 0; cell < pipes_cell_count(old); cell++)
        while (!(old->marks[cell] & PIPES_LOCKED) && rng_percent(random, 50))
            pipes_turn_cell(board, cell, board->pieces);
    return true;
}

/* North for west, and east for south. */
static uint8_t transposed(unsigned sides) {
    return (sides & 1) << 3 | (sides & 2) << 1 | (sides & 4) >> 1 | sides >> 3;
}

static bool transpose(pipes_board *board, const pipes_board *old, rng *random) {
    (void)random;
    if (old->grid != PIPES_SQUARE)
        return false;
    board->width = old->height;
    board->height = old->width;
    for (int32_t cell = 0; cell < pipes_cell_count(old); cell++) {
        const int32_t image = cell % old->width * old->height + cell / old->width;
        board->pieces[image] = transposed(old->pieces[cell]);
        board->walls[image] = transposed(old->walls[cell]);
        board->marks[image] = old->marks[cell];
    }
    return true;
}

/* With an odd height, a hex board's rows would change places with those that are set in. */
static bool turn_by_half(pipes_board *board, const pipes_board *old, rng *random) {
    (void)random;
    for (int32_t cell = 0, image = pipes_cell_count(old); image-- > 0; cell++) {
        board->marks[image] = old->marks[cell];
        board->pieces[image] = old->pieces[cell];
        for (unsigned i = 0; i < pipes_side_count(old, cell) / 2; i++)
            board->pieces[image] = pipes_turn(old, cell, board->pieces[image]);
    }
    return !(pipes_marks_in_use(old) & PLACED_MARKS) &&
           (old->grid == PIPES_SQUARE || (old->grid == PIPES_HEX && old->height % 2 == 0));
}

static bool shift_east(pipes_board *board, const pipes_board *old, rng *random) {
    (void)random;
    for (int32_t cell = 0; cell < pipes_cell_count(old); cell++) {
        pipes_address at = pipes_address_of(old, cell);
        at.x = (at.x + 1) % old->width;
        const int32_t image = pipes_cell_at(old, at);
        board->walls[image] = old->walls[cell];
        board->pieces[image] = old->pieces[cell];
        board->marks[image] = old->marks[cell];
    }
    return old->wrap && !(pipes_marks_in_use(old) & PIPES_IN_SQUARE);
}

/* Any symmetry of the grid, with a shift that keeps every cell on the board. */
static bool move_at_random(pipes_board *board, const pipes_board *old, rng *random) {
    pipes_symmetry maps[PIPES_MAX_SYMMETRIES];
    pipes_symmetry *map =
        &maps[rng_below(random, pipes_list_symmetries(pipes_tiling_of(old), maps))];
    const int32_t cells = pipes_cell_count(old);
    pipes_symmetry_pin(map, pipes_spot_of(old, 0), pipes_spot_of(old, rng_below(random, cells)));
    if (!old->wrap)
        pipes_find_own_symmetry(old, rng_percent(random, 50), map);
    else if (!pipes_symmetry_keeps_wrap(map, old, old))
        return false;
    memset(board->pieces, 0, pipes_pieces_size(board));
    memset(board->marks, 0, cells);
    for (int32_t cell = 0; cell < cells; cell++) {
        const unsigned tile = pipes_address_of(old, cell).tile;
        const int32_t image = pipes_map_cell(map, old, cell, old);
        if (image == PIPES_NO_CELL)
            return false;
        pipes_put_piece(board, board->pieces, image,
                        pipes_map_piece(map, tile, pipes_piece_at(old, old->pieces, cell)));
        board->walls[image] = pipes_map_sides(map, tile, old->walls[cell]);
        board->marks[image] = old->marks[cell];
    }
    return !(pipes_marks_in_use(old) & PIPES_IN_SQUARE);
}

static disguise *const disguises[] = {scramble, transpose, turn_by_half, shift_east,
                                      move_at_random};

static void copy_board(random_board *copy, const random_board *original) {
    *copy = *original;
    copy->board.pieces = copy->pieces;
    copy->board.marks = copy->marks;
    copy->board.walls = copy->walls;
}

static bool is_duplicate(const pipes_board *a, const pipes_board *b) {
    uint64_t signatures[2];
    bool same;
    ck_assert_ok(pipes_signature(a, &signatures[0]));
    ck_assert_ok(pipes_signature(b, &signatures[1]));
    ck_assert_ok(pipes_is_duplicate(a, b, &same));
    return same && signatures[0] == signatures[1];
}

static bool is_solvable(const pipes_board *board) {
    arena memory = {0};
    budget work = budget_of(0);
    search_result found = {0};
    ck_assert_ok(pipes_solve(board, &(search_request){1, 0, &work, 1, &memory}, &found));
    arena_free(&memory);
    return found.count > 0;
}

static unsigned grade_of(const pipes_board *board) {
    budget work = budget_of(0);
    grading graded = {0};
    ck_assert_ok(pipes_grade(board, (solution){0}, PIPES_NEWEST_VERSION, &work, &graded));
    const unsigned grade = graded.grade;
    return grade;
}

static void check_disguise(board_maker *make, disguise *hide) {
    unsigned graded = 0;
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        rng random = {seed};
        random_board original;
        random_board twin;
        make(&original, &random, LONGEST_SIDE);
        copy_board(&twin, &original);
        if (!hide(&twin.board, &original.board, &random))
            continue;
        if (!is_duplicate(&original.board, &twin.board))
            ck_abort_msg("not a duplicate: %s", random_board_text(&original.board));
        if (!is_solvable(&original.board))
            continue;
        if (grade_of(&original.board) != grade_of(&twin.board))
            ck_abort_msg("another grade: %s", random_board_text(&original.board));
        graded++;
    }
    ck_assert_uint_gt(graded, BOARDS / 100);
}

START_TEST(a_disguised_board_is_a_duplicate_of_the_same_grade) {
    check_disguise(random_board_make, disguises[_i]);
}
END_TEST

START_TEST(so_is_one_with_channels_or_leaks) {
    check_disguise(_i % 2 ? random_board_with_channels : random_board_with_leaks,
                   _i / 2 ? scramble : move_at_random);
}
END_TEST

START_TEST(other_channels_or_leaks_make_another_board) {
    static const pipes_piece pieces[] = {0x0F, 0x0A05, 0x0C03, 0x0F};
    random_board made[COUNT_OF(pieces)];
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        pipes_board *board =
            random_board_blank(&made[i], &(pipes_board){3, 3, .kind = PIPES_DRAINS, .leaks = i == 3,
                                                        .has_channels = i < 3});
        board->pieces[0] = 1;
        board->marks[0] = PIPES_PUMP;
        pipes_put_piece(board, board->pieces, 4, pieces[i]);
        for (size_t j = 0; j <= i; j++) {
            bool same;
            ck_assert_ok(pipes_is_duplicate(board, &made[j].board, &same));
            ck_assert_int_eq(same, i == j);
        }
    }
}
END_TEST

START_TEST(one_more_arm_makes_another_board) {
    for (uint64_t seed = 0; seed < BOARDS; seed++) {
        rng random = {seed};
        random_board original;
        random_board other;
        random_board_make(&original, &random, LONGEST_SIDE);
        copy_board(&other, &original);
        other.pieces[rng_below(&random, pipes_cell_count(&other.board))] ^= 1;
        bool same;
        ck_assert_ok(pipes_is_duplicate(&original.board, &other.board, &same));
        ck_assert(!same);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_disguised_board_is_a_duplicate_of_the_same_grade, 0,
                        COUNT_OF(disguises));
    tcase_add_loop_test(tests, so_is_one_with_channels_or_leaks, 0, 4);
    tcase_add_test(tests, other_channels_or_leaks_make_another_board);
    tcase_add_test(tests, one_more_arm_makes_another_board);
}
