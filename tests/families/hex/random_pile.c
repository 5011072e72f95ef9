#include "families/hex/random_pile.h"

#include "base/status.h"
#include "families/hex/rules/physics.h"

hex_move random_input(rng *random, const hex_board *board) {
    return hex_input(rng_below(random, hex_input_count(board)));
}

static hex_triple random_triple(rng *random, int colours) {
    hex_triple triple;
    for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
        triple.colours[i] = (uint8_t)rng_between(random, 1, colours);
    return triple;
}

static hex_rules random_rules(rng *random) {
    if (rng_percent(random, 50))
        return hex_presets[rng_below(random, HEX_PRESETS)];
    const unsigned connect = (unsigned)rng_between(random, 3, 9);
    return (hex_rules){connect, rng_below(random, 1 << HEX_SHAPES)};
}

hex_level random_pile(rng *random, int greatest_width, unsigned triples) {
    hex_level level = hex_blank_level();
    level.board.width = (uint8_t)rng_between(random, HEX_MIN_WIDTH, greatest_width);
    level.board.height =
        (uint8_t)rng_between(random, HEX_MIN_HEIGHT, rng_percent(random, 50) ? 6 : HEX_MAX_HEIGHT);
    level.rules = random_rules(random);
    level.ties = (hex_ties)rng_below(random, HEX_TIES_RIGHT + 1);
    const int colours = rng_between(random, 2, HEX_COLOURS);
    for (int drops = rng_between(random, 1, 2 * level.board.width); drops > 0; drops--) {
        const hex_triple triple = random_triple(random, colours);
        hex_cascade play = hex_drop(&level.board, triple, random_input(random, &level.board));
        hex_finish(&level, &play);
        if (hex_judge_move(&level, &play) != HEX_LOST)
            level.board = play.board;
    }
    while (level.queue_length < triples)
        level.queue[level.queue_length++] = random_triple(random, colours);
    return level;
}

hex_goal random_goal(rng *random, const hex_level *level) {
    const unsigned shape = hex_shape_bit((hex_shape)rng_below(random, HEX_SHAPES));
    const hex_goal goals[] = {
        {.clear = HEX_ALL_COLOURS},
        {.clear = hex_colour_bit(1)},
        {.clear = hex_colour_bit(1), .chain = 2},
        {.chain = 1},
        {.chain = 2},
        {.shape = shape},
    };
    return goals[rng_below(random, COUNT_OF(goals) - ((level->rules.shapes & shape) == 0))];
}
