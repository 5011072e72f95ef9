#include "families/hex/generator/trials.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "families/hex/solver/cascade.h"
#include "families/hex/solver/pile.h"

#include <stdlib.h>
#include <string.h>

/* Distance from the goal */

enum {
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

/* Playing a line under one fall of the coins */

enum {
    MOVE_COST = 15,
    LINK_COST = 30,
};

typedef struct replay {
    unsigned depth; /* triples used */
    hex_status status;
    hex_coins coins;
    unsigned needed_links; /* of the latest move, until it met the goal or had enough */
    uint64_t setup;        /* a hash of the piles between the moves */
    hex_pile pile;
} replay;

static void replay_start(replay *game, const hex_sketch *sketch, uint64_t coin_bits) {
    game->depth = 0;
    game->status = HEX_PLAYING;
    game->coins = (hex_coins){.bits = coin_bits};
    game->setup = 0;
    hex_pile_copy(&game->pile, &sketch->pile);
}

static void replay_copy(replay *to, const replay *from) {
    to->depth = from->depth;
    to->status = from->status;
    to->coins = from->coins;
    to->setup = from->setup;
    hex_pile_copy(&to->pile, &from->pile);
}

/* A hash of every pile that the game went through. */
static uint64_t replay_hash(const replay *game) {
    return game->setup * HASH_GOLDEN_RATIO + hex_pile_hash(&game->pile);
}

/* Makes the line's moves from `game->depth` up to `end`, unless play ends first. */
static void replay_until(hex_replayer *replayer, replay *game, const hex_sketch *sketch,
                         const hex_line *line, unsigned end) {
    const hex_level *level = &replayer->plan->level;
    const int width = level->board.width;
    hex_pile *pile = &game->pile;
    for (; game->depth < end && game->status == HEX_PLAYING; game->depth++) {
        const hex_move move = line->moves[game->depth];
        const hex_triple triple = sketch->queue[game->depth];
        if (game->depth > 0)
            game->setup = replay_hash(game);
        hex_pile_end_move(pile);
        hex_memo_drop(replayer->memo, pile, width, move, triple, &game->coins);
        game->needed_links = 1;
        for (unsigned suspects = hex_triple_colours(triple);
             hex_memo_clear(replayer->memo, pile, level->rules, suspects);
             suspects = pile->rolled) {
            hex_memo_settle(replayer->memo, pile, width, &game->coins);
            if (pile->links < replayer->links)
                game->needed_links += hex_pile_status(level, pile) != HEX_WON;
        }
        game->status = hex_pile_status(level, pile);
        replayer->work_done += MOVE_COST + pile->links * (unsigned)LINK_COST;
    }
}

/* Plays a whole line from the start. */
static void replay_line(hex_replayer *replayer, replay *game, const hex_sketch *sketch,
                        const hex_line *line, uint64_t coin_bits) {
    replay_start(game, sketch, coin_bits);
    replay_until(replayer, game, sketch, line, line->length);
}

/* The sketch's own line */

enum {
    FIXED_FALLS = 2,
    EARLY_END_FAULTS = 6,
    CHANCY_SETUP_FAULTS = 2,
    SPARE_LINK_FAULTS = 3,
    SETUP_WORTH = 4, /* in distance from the goal */
};

hex_falls hex_first_falls(const hex_plan *plan) {
    const hex_level *level = &plan->level;
    return (hex_falls){.coins = {hex_written_coins(level).bits, UINT64_MAX},
                       .added =
                           level->ties == HEX_TIES_RANDOM && hex_is_loose(plan) ? FIXED_FALLS : 1};
}

static unsigned faults_of(const hex_replayer *replayer, const replay *game,
                          uint64_t written_setup) {
    const hex_level *level = &replayer->plan->level;
    if (game->depth < level->queue_length || game->status == HEX_LOST)
        return EARLY_END_FAULTS;
    const unsigned distance = hex_goal_distance(level, replayer->links, &game->pile);
    if (hex_is_loose(replayer->plan))
        return distance + (game->setup != written_setup ? CHANCY_SETUP_FAULTS : 0U);
    /* Links that come after a colour has cleared make a level no tighter. */
    const bool has_cleared = game->status == HEX_WON && level->goal.clear != 0;
    const unsigned spare_links =
        has_cleared ? replayer->links - MIN(game->needed_links, replayer->links) : 0;
    return distance + spare_links * SPARE_LINK_FAULTS +
           (hex_shuns_coins(replayer->plan) ? game->coins.tossed : 0);
}

/* The first fall counts twice, so that it can be told early when a sketch is too faulty. */
unsigned hex_line_faults(hex_replayer *replayer, const hex_falls *falls, const hex_sketch *sketch,
                         unsigned most) {
    replay game;
    replay_line(replayer, &game, sketch, &sketch->line, falls->coins[0]);
    const uint64_t setup = game.setup;
    const unsigned first = faults_of(replayer, &game, setup);
    const unsigned count = game.coins.tossed > 0 ? MIN(falls->added, HEX_MOST_FALLS) : 1;
    unsigned worst = first;
    for (unsigned i = 1; i < count && first + worst <= most; i++) {
        replay_line(replayer, &game, sketch, &sketch->line, falls->coins[i]);
        const unsigned faults = faults_of(replayer, &game, setup);
        worst = MAX(worst, faults);
    }
    return first + worst;
}

unsigned hex_idle_faults(hex_replayer *replayer, const hex_sketch *sketch) {
    const hex_level *level = &replayer->plan->level;
    const hex_line *line = &sketch->line;
    unsigned without[HEX_MAX_GENERATED_MOVES];
    replay game;
    replay_start(&game, sketch, hex_written_coins(level).bits);
    for (unsigned depth = 0; depth + 1 < line->length; depth++) {
        replay skipping;
        replay_copy(&skipping, &game);
        skipping.depth++;
        replay_until(replayer, &skipping, sketch, line, line->length);
        without[depth] = hex_goal_distance(level, replayer->links, &skipping.pile);
        replay_until(replayer, &game, sketch, line, depth + 1);
    }
    replay_until(replayer, &game, sketch, line, line->length);
    const unsigned wanted = hex_goal_distance(level, replayer->links, &game.pile) + SETUP_WORTH;
    unsigned faults = 0;
    for (unsigned depth = 0; depth + 1 < line->length; depth++)
        faults += wanted - CLAMP(without[depth], wanted - SETUP_WORTH, wanted);
    return faults;
}

bool hex_learn_fall(hex_replayer *replayer, hex_falls *falls, const hex_sketch *sketch,
                    unsigned tries, rng *random) {
    replay game;
    replay_line(replayer, &game, sketch, &sketch->line, falls->coins[0]);
    const uint64_t setup = game.setup;
    for (; tries > 0 && game.coins.tossed > 0 && falls->added >= FIXED_FALLS; tries--) {
        const uint64_t coins = rng_next(random);
        replay_line(replayer, &game, sketch, &sketch->line, coins);
        if (faults_of(replayer, &game, setup) > 0) {
            const unsigned learned = falls->added++ - FIXED_FALLS;
            falls->coins[FIXED_FALLS + learned % (HEX_MOST_FALLS - FIXED_FALLS)] = coins;
            return true;
        }
    }
    return false;
}

/* Rival lines */

/* What tells one solution from another. */
typedef struct fingerprint {
    bool wins_left;
    bool wins_right;
    uint64_t hash;
} fingerprint;

/* A search among the lines that differ from the sketch's in the move at `start.depth`. */
typedef struct neighbourhood {
    const hex_sketch *sketch;
    replay start;
    fingerprint prints[HEX_MAX_INPUTS];
    uint64_t hashes[HEX_MAX_INPUTS + 1]; /* of the different winners; the sketch's own is first */
    unsigned hash_count;
    hex_move same[HEX_MAX_INPUTS]; /* the inputs that make the sketch's own move */
    unsigned same_count;
} neighbourhood;

/* `game` has played the line with the written coins, and is used up. */
static fingerprint finish_print(hex_replayer *replayer, const hex_sketch *sketch,
                                const hex_line *line, replay *game) {
    if (game->status != HEX_WON)
        return (fingerprint){0};
    const uint64_t written_hash = replay_hash(game);
    if (game->coins.tossed > 0 && replayer->plan->level.ties == HEX_TIES_RANDOM)
        replay_line(replayer, game, sketch, line, UINT64_MAX);
    return (fingerprint){true, game->status == HEX_WON,
                         hash_combine(written_hash, replay_hash(game))};
}

static fingerprint print_of(hex_replayer *replayer, const hex_sketch *sketch,
                            const hex_line *line) {
    replay game;
    replay_line(replayer, &game, sketch, line, hex_written_coins(&replayer->plan->level).bits);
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
    replay game;
    replay_copy(&game, &near->start);
    replay_until(replayer, &game, near->sketch, line, line->length);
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
        replay_start(&near.start, sketch, hex_written_coins(&replayer->plan->level).bits);
        replay_until(replayer, &near.start, sketch, &sketch->line, depth);
        search_neighbourhood(replayer, &near, most, living);
    }
}
