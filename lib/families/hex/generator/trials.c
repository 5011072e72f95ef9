#include "families/hex/generator/trials.h"

#include "base/numbers.h"
#include "families/hex/generator/distance.h"

enum {
    FIXED_FALLS = 2,
    EARLY_END_FAULTS = 6,
    CHANCY_SETUP_FAULTS = 2,
    SETUP_WORTH = 4, /* in distance from the goal */
};

hex_falls hex_first_falls(const hex_level *level) {
    return (hex_falls){.coins = {hex_written_coins(level).bits, UINT64_MAX},
                       .added = level->ties == HEX_TIES_RANDOM ? FIXED_FALLS : 1};
}

static unsigned faults_of(const hex_replayer *replayer, const hex_replay *game,
                          uint64_t written_setup) {
    const hex_level *level = &replayer->plan->level;
    if (game->depth < level->queue_length || game->status == HEX_LOST)
        return EARLY_END_FAULTS;
    return hex_goal_distance(level, replayer->links, &game->pile) +
           (game->setup != written_setup ? CHANCY_SETUP_FAULTS : 0U);
}

/* The first fall counts twice, so that it can be told early when a sketch is too faulty. */
unsigned hex_line_faults(hex_replayer *replayer, const hex_falls *falls, const hex_sketch *sketch,
                         unsigned most) {
    hex_replay game;
    hex_replay_line(replayer, &game, sketch, &sketch->line, falls->coins[0]);
    const uint64_t setup = game.setup;
    const unsigned first = faults_of(replayer, &game, setup);
    const unsigned count = game.coins.tossed > 0 ? MIN(falls->added, HEX_MOST_FALLS) : 1;
    unsigned worst = first;
    for (unsigned i = 1; i < count && first + worst <= most; i++) {
        hex_replay_line(replayer, &game, sketch, &sketch->line, falls->coins[i]);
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
    hex_replay_line(replayer, &game, sketch, &sketch->line, falls->coins[0]);
    const uint64_t setup = game.setup;
    for (; tries > 0 && game.coins.tossed > 0 && falls->added >= FIXED_FALLS; tries--) {
        const uint64_t coins = rng_next(random);
        hex_replay_line(replayer, &game, sketch, &sketch->line, coins);
        if (faults_of(replayer, &game, setup) > 0) {
            const unsigned learned = falls->added++ - FIXED_FALLS;
            falls->coins[FIXED_FALLS + learned % (HEX_MOST_FALLS - FIXED_FALLS)] = coins;
            return true;
        }
    }
    return false;
}
