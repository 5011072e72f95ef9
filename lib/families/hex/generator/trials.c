#include "families/hex/generator/trials.h"

#include "base/numbers.h"
#include "families/hex/solver/groups.h"

enum {
    FIXED_FALLS = 2,
    EARLY_END_FAULTS = 6,
    CHANCY_SETUP_FAULTS = 2,
    SETUP_WORTH = 4,  /* in distance from the goal */
    MISSED_CLEAR = 2, /* on top of the balls that a colour or a link lacks */
    MISSED_SHAPE = 2, /* for each ball that the shape lacks */
};

static unsigned largest_group(const hex_pile *pile, unsigned colour) {
    unsigned largest = 0;
    hex_group_walk walk;
    for (hex_groups_start(&walk, pile, colour); walk.balls_left > largest;) {
        hex_group group;
        hex_groups_next(&walk, &group);
        largest = MAX(largest, group.size);
    }
    return largest;
}

static unsigned clear_distance(const hex_level *level, const hex_pile *pile) {
    unsigned distance = 0;
    for (unsigned rest = level->goal.clear; rest != 0; rest &= rest - 1) {
        const unsigned count = pile->counts[lowest_bit(rest)];
        if (count > 0)
            distance += MISSED_CLEAR + MAX(count, level->rules.connect) -
                        largest_group(pile, lowest_bit(rest));
    }
    return distance;
}

/* The next link would be the largest group, and each after it starts from nothing. */
static unsigned chain_distance(const hex_level *level, unsigned links, const hex_pile *pile) {
    if (pile->links >= links)
        return 0;
    unsigned largest = 0;
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++)
        if (pile->counts[colour] > largest)
            largest = MAX(largest, largest_group(pile, colour));
    return (links - pile->links) * (level->rules.connect + MISSED_CLEAR) - largest;
}

static bool has_colour(hex_lanes lanes) {
    unsigned bits = 0;
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++)
        bits |= lanes[colour];
    return bits != 0;
}

static unsigned shape_distance(const hex_level *level, const hex_pile *pile) {
    if ((level->goal.shape & ~(unsigned)pile->shapes) == 0)
        return 0;
    /* anywhere[n]: the places where at least n + 1 of the shape's balls are of one colour. */
    hex_lanes anywhere[HEX_SHAPE_SIZE] = {0};
    for (int row = 0; row < pile->rows; row++) {
        const hex_figure figure =
            hex_figure_at(pile, row, (hex_shape)lowest_bit(level->goal.shape));
        hex_lanes here[HEX_SHAPE_SIZE] = {0};
        for (int ball = 0; ball < HEX_SHAPE_SIZE; ball++) {
            for (int n = ball; n > 0; n--)
                here[n] |= here[n - 1] & figure.balls[ball];
            here[0] |= figure.balls[ball];
        }
        for (int n = 0; n < HEX_SHAPE_SIZE; n++)
            anywhere[n] |= here[n];
    }
    unsigned missing = 1;
    while (missing < HEX_SHAPE_SIZE && !has_colour(anywhere[HEX_SHAPE_SIZE - 1 - missing]))
        missing++;
    return missing * MISSED_SHAPE;
}

unsigned hex_goal_distance(const hex_level *level, unsigned links, const hex_pile *pile) {
    return clear_distance(level, pile) + chain_distance(level, links, pile) +
           shape_distance(level, pile);
}

hex_falls hex_first_falls(const hex_level *level) {
    return (hex_falls){.coins = {hex_written_coins(level).bits, UINT64_MAX},
                       .added = level->ties == HEX_TIES_RANDOM ? FIXED_FALLS : 1};
}

static void play_line(hex_replayer *replayer, const hex_sketch *sketch, uint64_t coins,
                      hex_replay *game) {
    hex_replay_start(game, sketch, coins);
    hex_replay_until(replayer, game, sketch, &sketch->line, sketch->line.length);
}

static unsigned faults_of(const hex_replayer *replayer, const hex_replay *game,
                          uint64_t written_setup) {
    const hex_level *level = &replayer->plan->level;
    if (game->depth < level->queue_length || game->status == HEX_LOST)
        return EARLY_END_FAULTS;
    return hex_goal_distance(level, replayer->links, &game->pile) +
           (game->setup != written_setup ? CHANCY_SETUP_FAULTS : 0);
}

/* The first fall counts twice, so that it can be told early when a sketch is too faulty. */
unsigned hex_line_faults(hex_replayer *replayer, const hex_falls *falls, const hex_sketch *sketch,
                         unsigned most) {
    hex_replay game;
    play_line(replayer, sketch, falls->coins[0], &game);
    const uint64_t setup = game.setup;
    const unsigned first = faults_of(replayer, &game, setup);
    const unsigned count = game.coins.tossed > 0 ? MIN(falls->added, HEX_MOST_FALLS) : 1;
    unsigned worst = first;
    for (unsigned i = 1; i < count && first + worst <= most; i++) {
        play_line(replayer, sketch, falls->coins[i], &game);
        const unsigned faults = faults_of(replayer, &game, setup);
        worst = MAX(worst, faults);
    }
    return first + worst;
}

unsigned hex_idle_faults(hex_replayer *replayer, const hex_sketch *sketch) {
    const hex_level *level = &replayer->plan->level;
    const hex_line *line = &sketch->line;
    unsigned without[HEX_MAX_GENERATED_MOVES];
    hex_replay game;
    hex_replay_start(&game, sketch, hex_written_coins(level).bits);
    for (unsigned depth = 0; depth + 1 < line->length; depth++) {
        hex_replay skipping;
        hex_replay_copy(&skipping, &game);
        skipping.depth++;
        hex_replay_until(replayer, &skipping, sketch, line, line->length);
        without[depth] = hex_goal_distance(level, replayer->links, &skipping.pile);
        hex_replay_until(replayer, &game, sketch, line, depth + 1);
    }
    hex_replay_until(replayer, &game, sketch, line, line->length);
    const unsigned wanted = hex_goal_distance(level, replayer->links, &game.pile) + SETUP_WORTH;
    unsigned faults = 0;
    for (unsigned depth = 0; depth + 1 < line->length; depth++)
        faults += wanted - CLAMP(without[depth], wanted - SETUP_WORTH, wanted);
    return faults;
}

bool hex_learn_fall(hex_replayer *replayer, hex_falls *falls, const hex_sketch *sketch,
                    unsigned tries, rng *random) {
    hex_replay game;
    play_line(replayer, sketch, falls->coins[0], &game);
    const uint64_t setup = game.setup;
    for (; tries > 0 && game.coins.tossed > 0 && falls->added >= FIXED_FALLS; tries--) {
        const uint64_t coins = rng_next(random);
        play_line(replayer, sketch, coins, &game);
        if (faults_of(replayer, &game, setup) > 0) {
            const unsigned learned = falls->added++ - FIXED_FALLS;
            falls->coins[FIXED_FALLS + learned % (HEX_MOST_FALLS - FIXED_FALLS)] = coins;
            return true;
        }
    }
    return false;
}
