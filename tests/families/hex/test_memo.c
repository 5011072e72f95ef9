/* The memo, held against the bitboards that it stands in for. */
#include "families/hex/random_pile.h"
#include "families/hex/solver/cascade.h"
#include "families/hex/solver/pile.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEVELS = 300,
    GAMES_PER_LEVEL = 300,
    TRIPLES = 3,
};

/* All that a search or a replay can see of a game. */
typedef struct record {
    uint64_t rolled;
    unsigned links;
    unsigned shapes;
    unsigned rolls;
    unsigned tossed;
    uint16_t counts[HEX_COLOURS + 1];
    hex_board board;
} record;

static void play(hex_memo *memo, const hex_level *level, rng random, record *seen) {
    const int width = level->board.width;
    const uint64_t falls[] = {0, UINT64_MAX, rng_next(&random)};
    hex_coins coins = {.bits = falls[rng_below(&random, COUNT_OF(falls))],
                       .tossed = rng_below(&random, 64)};
    hex_pile pile;
    hex_pile_from_board(&pile, &level->board);
    *seen = (record){0};
    for (unsigned depth = 0; depth < TRIPLES && pile.rows <= level->board.height; depth++) {
        const hex_triple triple = level->queue[rng_below(&random, TRIPLES)];
        hex_memo_drop(memo, &pile, width, random_input(&random, &level->board), triple, &coins);
        for (unsigned suspects = hex_triple_colours(triple);
             hex_memo_clear(memo, &pile, level->rules, suspects); suspects = pile.rolled) {
            seen->rolls += hex_memo_settle(memo, &pile, width, &coins);
            seen->rolled = seen->rolled << 8 | pile.rolled;
        }
    }
    hex_pile_to_board(&pile, &seen->board);
    seen->links = pile.links;
    seen->shapes = pile.shapes;
    seen->tossed = coins.tossed;
    memcpy(seen->counts, &pile.counts, sizeof seen->counts);
}

START_TEST(games_end_the_same_with_a_memo_and_without) {
    unsigned links = 0;
    unsigned shapes = 0;
    for (uint64_t seed = 0; seed < LEVELS; seed++) {
        rng random = {seed};
        const hex_level level = random_pile(&random, HEX_MAX_WIDTH, TRIPLES);
        hex_memo *memo = hex_memo_new();
        ck_assert_ptr_nonnull(memo);
        for (int game = 0; game < GAMES_PER_LEVEL; game++) {
            const rng choices = {rng_next(&random)};
            record recalled;
            record worked_out;
            play(memo, &level, choices, &recalled);
            play(NULL, &level, choices, &worked_out);
            if (memcmp(&recalled, &worked_out, sizeof recalled) != 0)
                ck_abort_msg("seed %u, game %d", (unsigned)seed, game);
            links += recalled.links;
            shapes |= recalled.shapes;
        }
        free(memo);
    }
    ck_assert_uint_gt(links, LEVELS * GAMES_PER_LEVEL / 10);
    ck_assert_uint_eq(shapes, (1 << HEX_SHAPES) - 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, games_end_the_same_with_a_memo_and_without);
}
