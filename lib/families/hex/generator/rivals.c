#include "families/hex/generator/rivals.h"

#include "base/hash.h"
#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

/* What tells one solution from another. */
typedef struct fingerprint {
    bool wins_left;
    bool wins_right;
    uint64_t hash;
} fingerprint;

/* A search among the lines that differ from the sketch's in the move at `start.depth`. */
typedef struct neighbourhood {
    const hex_sketch *sketch;
    hex_replay start;
    fingerprint prints[HEX_MAX_INPUTS];
    uint64_t hashes[HEX_MAX_INPUTS + 1]; /* of the different winners; the sketch's own is first */
    unsigned hash_count;
    hex_move same[HEX_MAX_INPUTS]; /* the inputs that make the sketch's own move */
    unsigned same_count;
} neighbourhood;

/* `game` has played the line with the written coins, and is used up. */
static fingerprint finish_print(hex_replayer *replayer, const hex_sketch *sketch,
                                const hex_line *line, hex_replay *game) {
    if (game->status != HEX_WON)
        return (fingerprint){0};
    const uint64_t written_hash = hex_replay_hash(game);
    if (game->coins.tossed > 0 && replayer->plan->level.ties == HEX_TIES_RANDOM)
        hex_replay_line(replayer, game, sketch, line, UINT64_MAX);
    return (fingerprint){true, game->status == HEX_WON,
                         hash_combine(written_hash, hex_replay_hash(game))};
}

static fingerprint print_of(hex_replayer *replayer, const hex_sketch *sketch,
                            const hex_line *line) {
    hex_replay game;
    hex_replay_line(replayer, &game, sketch, line, hex_written_coins(&replayer->plan->level).bits);
    return finish_print(replayer, sketch, line, &game);
}

static bool wins_as_a_rival(fingerprint print, hex_rival_kind kind) {
    return kind == HEX_RIVAL_WRITTEN ? print.wins_left : print.wins_right;
}

bool hex_rival_lives(hex_replayer *replayer, const hex_sketch *sketch, const hex_rival *rival) {
    const fingerprint print = print_of(replayer, sketch, &rival->line);
    return wins_as_a_rival(print, rival->kind) &&
           (rival->kind == HEX_RIVAL_TOO_MANY ||
            print.hash != print_of(replayer, sketch, &sketch->line).hash);
}

static void add_rival(hex_rivals *rivals, const hex_line *line, hex_rival_kind kind) {
    rivals->items[rivals->added++ % HEX_MOST_RIVALS] = (hex_rival){*line, kind};
}

bool hex_learn_rival(hex_replayer *replayer, const hex_sketch *sketch, const hex_line *line,
                     hex_rivals *known) {
    const fingerprint print = print_of(replayer, sketch, line);
    if (!print.wins_left || print.hash == print_of(replayer, sketch, &sketch->line).hash)
        return false;
    add_rival(known, line, print.wins_right ? HEX_RIVAL_SURE : HEX_RIVAL_WRITTEN);
    return true;
}

/* An earlier input that puts the same colours in the same places, or else `input` itself. */
static unsigned earlier_twin(const neighbourhood *near, int width, unsigned input) {
    const hex_move move = hex_input(input);
    if (move.turn >= 2 &&
        bit_count(hex_triple_colours(near->sketch->queue[near->start.depth])) == 1)
        return input - 2;
    if (input < HEX_TURNS)
        return input;
    const hex_spots here = hex_pile_touchdown(&near->start.pile, width, move);
    const hex_spots before =
        hex_pile_touchdown(&near->start.pile, width, hex_input(input - HEX_TURNS));
    return memcmp(&here, &before, sizeof here) == 0 ? input - HEX_TURNS : input;
}

static fingerprint print_of_neighbour(hex_replayer *replayer, neighbourhood *near,
                                      const hex_line *line) {
    const unsigned input = hex_input_index(line->moves[near->start.depth]);
    const unsigned twin = earlier_twin(near, replayer->plan->level.board.width, input);
    if (twin != input)
        return near->prints[input] = near->prints[twin];
    hex_replay game;
    hex_replay_copy(&game, &near->start);
    hex_replay_until(replayer, &game, near->sketch, line, line->length);
    return near->prints[input] = finish_print(replayer, near->sketch, line, &game);
}

static void try_neighbour(hex_replayer *replayer, neighbourhood *near, const hex_line *line,
                          hex_rivals *living) {
    const fingerprint print = print_of_neighbour(replayer, near, line);
    if (!print.wins_right)
        return;
    unsigned index = 0;
    while (index < near->hash_count && near->hashes[index] != print.hash)
        index++;
    if (index == 0)
        near->same[near->same_count++] = line->moves[near->start.depth];
    if (index == near->hash_count) {
        near->hashes[near->hash_count++] = print.hash;
        add_rival(living, line, HEX_RIVAL_SURE);
    }
}

/* One rival for every three inputs too many, from among those furthest from the move. */
static void add_spare_inputs(const neighbourhood *near, unsigned allowed, hex_rivals *living) {
    hex_line line = near->sketch->line;
    const hex_move move = line.moves[near->start.depth];
    unsigned spare = near->same_count;
    for (unsigned i = 0; i < near->same_count && spare > allowed; i++) {
        const hex_move other = near->same[i];
        if (abs(other.column - move.column) <= 1 && (other.turn + move.turn) % 2 == 0)
            continue;
        line.moves[near->start.depth] = other;
        if ((--spare - allowed) % HEX_TRIPLE_SIZE == 0)
            add_rival(living, &line, HEX_RIVAL_TOO_MANY);
    }
}

static void search_neighbourhood(hex_replayer *replayer, neighbourhood *near, unsigned most,
                                 hex_rivals *living) {
    const unsigned inputs = hex_input_count(&replayer->plan->level.board);
    hex_line line = near->sketch->line;
    near->hash_count = 1;
    near->same_count = 0;
    for (unsigned input = 0; input < inputs && living->added <= most; input++) {
        line.moves[near->start.depth] = hex_input(input);
        try_neighbour(replayer, near, &line, living);
    }
    if (!replayer->plan->repair)
        add_spare_inputs(near, inputs / HEX_INPUTS_PER_MOVE, living);
}

void hex_find_rivals(hex_replayer *replayer, const hex_sketch *sketch, const hex_rivals *known,
                     unsigned most, hex_rivals *living) {
    living->added = 0;
    for (unsigned i = 0; i < hex_rivals_kept(known) && living->added <= most; i++)
        if (hex_rival_lives(replayer, sketch, &known->items[i]))
            add_rival(living, &known->items[i].line, known->items[i].kind);

    neighbourhood near;
    near.sketch = sketch;
    near.hashes[0] = print_of(replayer, sketch, &sketch->line).hash;
    /* Later moves first, since they take less replaying. */
    for (unsigned depth = sketch->line.length; depth-- > 0 && living->added <= most;) {
        hex_replay_start(&near.start, sketch, hex_written_coins(&replayer->plan->level).bits);
        hex_replay_until(replayer, &near.start, sketch, &sketch->line, depth);
        search_neighbourhood(replayer, &near, most, living);
    }
}
