#include "families/hex/generator/replay.h"

#include "base/hash.h"
#include "families/hex/solver/cascade.h"

enum {
    MOVE_COST = 15,
    LINK_COST = 30,
};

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
        hex_memo_drop(replayer->memo, pile, width, move, triple, &game->coins);
        for (unsigned suspects = hex_triple_colours(triple);
             hex_memo_clear(replayer->memo, pile, level->rules, suspects); suspects = pile->rolled)
            hex_memo_settle(replayer->memo, pile, width, &game->coins);
        game->status = hex_pile_status(level, pile);
        replayer->work_done += MOVE_COST + pile->links * (unsigned)LINK_COST;
    }
}

void hex_replay_line(hex_replayer *replayer, hex_replay *game, const hex_sketch *sketch,
                     const hex_line *line, uint64_t coin_bits) {
    hex_replay_start(game, sketch, coin_bits);
    hex_replay_until(replayer, game, sketch, line, line->length);
}
