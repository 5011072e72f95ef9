#include "families/hex/generator/replay.h"

#include "families/hex/generator/distance.h"
#include "families/hex/solver/cascade.h"
#include "families/hex/solver/groups.h"

enum {
    MOVE_COST = 15,
    LINK_COST = 30,
    ENDINGS_KEPT = 1 << 14,
};

lvl_status hex_replayer_start(hex_replayer *replayer, const hex_plan *plan, arena *memory) {
    *replayer = (hex_replayer){.plan = plan,
                               .links = plan->planted_links,
                               .endings = ARENA_ARRAY(memory, hex_ending, ENDINGS_KEPT)};
    return replayer->endings ? LVL_OK : LVL_ERROR_MEMORY;
}

void hex_replay_start(hex_replay *game, const hex_sketch *sketch, uint64_t coin_bits) {
    game->depth = 0;
    game->status = HEX_PLAYING;
    game->coins = (hex_coins){.bits = coin_bits};
    game->setup = 0;
    hex_pile_copy(&game->pile, &sketch->pile);
}

void hex_replay_copy(hex_replay *to, const hex_replay *from) {
    to->depth = from->depth;
    to->status = from->status;
    to->coins = from->coins;
    to->setup = from->setup;
    hex_pile_copy(&to->pile, &from->pile);
}

uint64_t hex_replay_hash(const hex_replay *game) {
    return game->setup * HASH_GOLDEN_RATIO + hex_pile_hash(&game->pile);
}

void hex_replay_until(hex_replayer *replayer, hex_replay *game, const hex_sketch *sketch,
                      const hex_line *line, unsigned end) {
    const hex_level *level = &replayer->plan->level;
    const int width = level->board.width;
    hex_pile *pile = &game->pile;
    for (; game->depth < end && game->status == HEX_PLAYING; game->depth++) {
        const hex_move move = line->moves[game->depth];
        const hex_triple triple = sketch->queue[game->depth];
        if (game->depth > 0)
            game->setup = hex_replay_hash(game);
        hex_pile_end_move(pile);
        hex_pile_drop(pile, width, move, triple, &game->coins);
        for (unsigned suspects = hex_triple_colours(triple);
             hex_pile_clear(pile, level->rules, suspects); suspects = pile->rolled)
            hex_pile_settle(pile, width, &game->coins);
        game->status = hex_pile_status(level, pile);
        replayer->work_done += MOVE_COST + pile->links * (unsigned)LINK_COST;
    }
}

hex_ending hex_ending_of(const hex_replay *game) {
    return (hex_ending){.setup = game->setup,
                        .hash = hex_replay_hash(game),
                        .depth = (uint8_t)game->depth,
                        .status = (uint8_t)game->status,
                        .has_tossed = game->coins.tossed > 0};
}

static uint64_t key_of(const hex_replayer *replayer, const hex_sketch *sketch, const hex_line *line,
                       uint64_t coin_bits) {
    uint64_t colours = replayer->links;
    uint64_t moves = 0;
    for (unsigned i = 0; i < line->length; i++) {
        const uint8_t *triple = sketch->queue[i].colours;
        colours = colours << 12 | (unsigned)(triple[0] << 8 | triple[1] << 4 | triple[2]);
        moves = moves << 8 | (unsigned)(line->moves[i].column << 3 | line->moves[i].turn);
    }
    uint64_t key = hash_mix(hash_mix(hash_mix(colours) + moves) + coin_bits);
    /* Not hex_pile_hash, which is so quick that piles two changes apart can share one. */
    for (int row = 0; row < sketch->pile.rows; row++) {
        uint64_t halves[2];
        memcpy(halves, &sketch->pile.row[row], sizeof halves);
        key = hash_mix(hash_mix(key + halves[0]) + halves[1]);
    }
    return key;
}

hex_ending hex_replay_line(hex_replayer *replayer, const hex_sketch *sketch, const hex_line *line,
                           uint64_t coin_bits) {
    const uint64_t key = key_of(replayer, sketch, line, coin_bits);
    hex_ending *ending = &replayer->endings[key % ENDINGS_KEPT];
    /* The effort is the same either way, since the levels that a seed gives may hang on it. */
    if (ending->key == key) {
        replayer->work_done += ending->work_done;
        return *ending;
    }
    const uint64_t work_before = replayer->work_done;
    hex_replay game;
    hex_replay_start(&game, sketch, coin_bits);
    hex_replay_until(replayer, &game, sketch, line, line->length);
    *ending = hex_ending_of(&game);
    ending->key = key;
    ending->work_done = (uint16_t)(replayer->work_done - work_before);
    ending->distance =
        (uint16_t)hex_goal_distance(&replayer->plan->level, replayer->links, &game.pile);
    return *ending;
}
