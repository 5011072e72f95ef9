#include "repair/small_levels.h"

#include "families/families.h"
#include "families/hex/random_pile.h"
#include "families/pipes/random_board.h"
#include "support/suite.h"

enum {
    SLOTS = 4,
};

const void *small_board(rng *random, arena *memory) {
    random_board *made = ARENA_NEW(memory, random_board);
    random_board_make(made, random, 4);
    return &made->board;
}

const void *small_board_with_channels(rng *random, arena *memory) {
    random_board *made = ARENA_NEW(memory, random_board);
    random_board_with_channels(made, random, 4);
    return &made->board;
}

const void *small_board_with_leaks(rng *random, arena *memory) {
    random_board *made = ARENA_NEW(memory, random_board);
    random_board_with_leaks(made, random, 4);
    return &made->board;
}

const void *small_pile(rng *random, arena *memory) {
    hex_level level = random_pile(random, 5, 1);
    level.goal = random_goal(random, &level);
    return arena_copy(memory, &level, 1, sizeof level);
}

/* Short runs in the rows from 2 to 5 of a window 7 wide. */
static void write_runs(buffer *text, const char *key, int count, int32_t left, rng *random) {
    buffer_format(text, "%s:\n", key);
    for (int i = 0; i < count; i++) {
        const int32_t x = left + rng_between(random, 0, 4);
        const int32_t y = rng_between(random, 2, 5);
        buffer_format(text, "  - %d,%d -> %d,%d\n", x, y, x + rng_between(random, 0, 2), y);
    }
}

static void write_task(buffer *text, int32_t left, rng *random) {
    write_runs(text, "slots", SLOTS, left, random);
    buffer_format(text, "place: %d\ngoal:\n", rng_between(random, 1, 3));
    for (int goals = rng_between(random, 1, 2); goals > 0; goals--) {
        const int32_t x = left + rng_between(random, 0, 4);
        const int32_t y = rng_between(random, 1, 4);
        buffer_format(text, "  - {area: '%d,%d -> %d,%d', min: %d}\n", x, y, x + 2, y + 2,
                      rng_between(random, 1, 3));
    }
}

static const void *read_puzzle(const family *owner, buffer *text, arena *memory) {
    source decoded;
    document tree;
    ck_assert_ok(source_decode(&decoded, "level", text, NULL));
    ck_assert_ok(doc_parse(&decoded, memory, &tree, NULL));
    level_draft draft = {.memory = memory,
                         .overrides = ARENA_ARRAY(memory, option_value, owner->read_options.count)};
    ck_assert_ok(owner->read(tree.root, &draft));
    source_free(&decoded);
    return draft.puzzle;
}

const void *small_cave(rng *random, arena *memory) {
    buffer text = {0};
    if (rng_percent(random, 50))
        buffer_format(&text, "floor: true\ngrains: %d\n", rng_between(random, 4, 12));
    write_runs(&text, "rocks", 2, 497, random);
    write_task(&text, 497, random);
    return read_puzzle(&cave_family, &text, memory);
}

const void *small_sand(rng *random, arena *memory) {
    buffer text = {0};
    buffer_text(&text, "steps: 10\nboard:\n");
    for (int y = 0; y < 7; y++) {
        buffer_text(&text, "  - '");
        for (int x = 0; x < 7; x++)
            buffer_char(&text, rng_percent(random, y < 2 ? 40 : 8) ? "#o"[y < 2] : '.');
        buffer_text(&text, "'\n");
    }
    write_task(&text, 0, random);
    return read_puzzle(&sand_family, &text, memory);
}
