#include "families/hex/solver/memo.h"

#include "base/hash.h"
#include "base/status.h"
#include "families/hex/solver/pile.h"

#include <stdlib.h>

enum {
    /* Larger tables lose more in the processor's cache than they save. */
    CLEARING_INDEX_BITS = 11,
    SETTLING_INDEX_BITS = 12,
    LANDING_INDEX_BITS = 11,
    MOST_TOSSES = 32,
    MOST_JOURNEYS = 19, /* which makes a settling one cache line */
    LOW_CELLS = HEX_LOW_ROWS * HEX_MAX_WIDTH,
};

enum {
    ROWS_PER_WORD = HEX_LOW_ROWS / 2,
    TOP_ROW_SHIFT = (ROWS_PER_WORD - 1) * HEX_MAX_WIDTH,
};

/* One lane of a low pile in two words: the balls of a colour, or its outline. */
typedef struct plane {
    uint64_t lower;
    uint64_t upper;
} plane;

static inline uint64_t word_of(const hex_lanes *row, unsigned lane) {
    return row[0][lane] | (uint64_t)row[1][lane] << HEX_MAX_WIDTH |
           (uint64_t)row[2][lane] << 2 * HEX_MAX_WIDTH | (uint64_t)row[3][lane] << TOP_ROW_SHIFT;
}

static inline plane plane_of(const hex_pile *pile, unsigned lane) {
    INVARIANT(pile->rows <= HEX_LOW_ROWS);
    return (plane){word_of(pile->row, lane), word_of(pile->row + ROWS_PER_WORD, lane)};
}

static inline bool planes_equal(plane a, plane b) {
    return ((a.lower ^ b.lower) | (a.upper ^ b.upper)) == 0;
}

/* `beyond` has the other word's nearest row, moved onto the row that it touches. */
static inline uint64_t word_without_loners(uint64_t balls, uint64_t beyond) {
    const uint64_t even_rows = UINT64_C(0x0000FFFF0000FFFF);
    const uint64_t across = balls << HEX_MAX_WIDTH | balls >> HEX_MAX_WIDTH | beyond;
    const uint64_t slanting = (across << 1 & even_rows) | (across >> 1 & ~even_rows);
    return balls & (balls << 1 | balls >> 1 | across | slanting);
}

/* Keeps every ball that touches another, and at the edges of the widest board perhaps more. */
static inline plane plane_without_loners(plane balls) {
    return (plane){word_without_loners(balls.lower, balls.upper << TOP_ROW_SHIFT),
                   word_without_loners(balls.upper, balls.lower >> TOP_ROW_SHIFT)};
}

/* The caller takes them off the counts. */
static inline void remove_plane(hex_pile *pile, plane balls) {
#pragma GCC unroll 4
    for (int row = 0; row < ROWS_PER_WORD; row++) {
        const int shift = row * HEX_MAX_WIDTH;
        pile->row[row] &= ~hex_lanes_of((uint16_t)(balls.lower >> shift));
        pile->row[row + ROWS_PER_WORD] &= ~hex_lanes_of((uint16_t)(balls.upper >> shift));
    }
}

/* The coins that an entry hangs on, from the lowest bit up. */
typedef struct tosses {
    uint32_t bits;
    uint32_t count;
} tosses;

typedef struct clearing {
    plane grouped; /* a colour's balls, less those that are too alone to matter */
    plane gone;    /* unless they form a shape, which takes the whole colour */
    uint16_t gone_count;
    uint16_t shapes;
} clearing;

/* All of one ball's rolls. A cell is its row times HEX_MAX_WIDTH, plus its index. */
typedef struct journey {
    uint8_t from;
    uint8_t to;
} journey;

typedef struct settling {
    plane outline;
    tosses coins;
    uint8_t rolls;
    uint8_t journey_count;
    journey journeys[MOST_JOURNEYS]; /* the lowest end first, so that each finds its cell free */
} settling;

typedef struct landing {
    plane outline;
    tosses coins;
    hex_move drop; /* of turn 0 or 1 */
    hex_spots ends;
} landing;

/* Zeros are true entries: an empty pile loses nothing and is at rest, and no drop has column 0. */
struct hex_memo {
    settling settlings[1 << SETTLING_INDEX_BITS];
    landing landings[1 << LANDING_INDEX_BITS];
    clearing clearings[1 << CLEARING_INDEX_BITS];
};

hex_memo *hex_memo_new(void) {
    return calloc(1, sizeof(hex_memo));
}

static bool can_recall(const hex_memo *memo, const hex_pile *pile) {
    return memo && pile->rows <= HEX_LOW_ROWS;
}

/* Quicker than hash_mix, which would be much of a look-up's time. */
static size_t index_of(plane key, unsigned more, unsigned index_bits) {
    const uint64_t sum = (key.lower ^ key.lower >> 29) * HASH_GOLDEN_RATIO +
                         key.upper * UINT64_C(0xBF58476D1CE4E5B9) +
                         more * UINT64_C(0x94D049BB133111EB);
    return (size_t)(sum >> (64 - index_bits));
}

static uint32_t coming_coins(hex_coins coins) {
    const unsigned used = coins.tossed % 64;
    return (uint32_t)(coins.bits >> used | coins.bits << (64 - used) % 64);
}

static tosses tosses_between(hex_coins before, hex_coins after) {
    return (tosses){coming_coins(before), after.tossed - before.tossed};
}

static bool will_fall_alike(tosses known, uint32_t coming) {
    return ((known.bits ^ coming) & ((UINT64_C(1) << known.count) - 1)) == 0;
}

static void copy_lane(hex_pile *to, const hex_pile *from, unsigned lane) {
    const hex_lanes chosen = (hex_lanes)((hex_lanes){0, 1, 2, 3, 4, 5, 6, 7} == hex_lanes_of(lane));
    hex_pile_copy(to, from);
    hex_pile_end_move(to);
    for (int row = 0; row < to->rows; row++)
        to->row[row] &= chosen;
}

/* Clearing */

static clearing work_out_clearing(const hex_pile *pile, hex_rules rules, unsigned colour,
                                  plane grouped) {
    hex_pile alone;
    copy_lane(&alone, pile, colour);
    if (!hex_pile_clear(&alone, rules, hex_colour_bit(colour)))
        return (clearing){.grouped = grouped};
    const plane left = plane_of(&alone, colour);
    return (clearing){.grouped = grouped,
                      .gone = {grouped.lower & ~left.lower, grouped.upper & ~left.upper},
                      .gone_count = (uint16_t)(pile->counts[colour] - alone.counts[colour]),
                      .shapes = alone.shapes};
}

static void clear_colour(hex_memo *memo, hex_pile *pile, hex_rules rules, unsigned colour) {
    const plane balls = plane_of(pile, colour);
    const plane grouped = rules.connect > 1 ? plane_without_loners(balls) : balls;
    clearing *known = &memo->clearings[index_of(grouped, 0, CLEARING_INDEX_BITS)];
    if (!planes_equal(known->grouped, grouped))
        *known = work_out_clearing(pile, rules, colour, grouped);
    if (known->gone_count == 0)
        return;
    const bool takes_all = known->shapes != 0;
    const uint16_t count = takes_all ? pile->counts[colour] : known->gone_count;
    remove_plane(pile, takes_all ? balls : known->gone);
    pile->counts -= hex_ball_lanes(colour) * count;
    pile->shapes |= known->shapes;
}

bool hex_memo_clear(hex_memo *memo, hex_pile *pile, hex_rules rules, unsigned colours) {
    if (!can_recall(memo, pile))
        return hex_pile_clear(pile, rules, colours);
    const uint16_t balls_before = pile->counts[HEX_ANY];
    colours &= hex_colours_reaching(pile->counts, hex_least_clear(rules));
    for (; colours != 0; colours &= colours - 1)
        clear_colour(memo, pile, rules, lowest_bit(colours));
    if (pile->counts[HEX_ANY] == balls_before)
        return false;
    pile->links++;
    return true;
}

/* Settling */

/* Which balls have rolled so far, and where each of those started. */
typedef struct trace {
    uint64_t arrived[LOW_CELLS / 64];
    uint8_t origins[LOW_CELLS];
} trace;

static void trace_roll(trace *moved, hex_roll roll) {
    const unsigned from = (unsigned)roll.row * HEX_MAX_WIDTH + lowest_bit(roll.bit);
    const unsigned to = from - HEX_MAX_WIDTH - 1 + (roll.row & 1) + roll.goes_right;
    const uint64_t from_bit = UINT64_C(1) << from % 64;
    moved->origins[to] =
        moved->arrived[from / 64] & from_bit ? moved->origins[from] : (uint8_t)from;
    moved->arrived[from / 64] &= ~from_bit;
    moved->arrived[to / 64] |= UINT64_C(1) << to % 64;
}

/* False if there are too many. */
static bool list_journeys(const trace *moved, settling *result) {
    for (unsigned word = 0; word < COUNT_OF(moved->arrived); word++) {
        for (uint64_t bits = moved->arrived[word]; bits != 0; bits &= bits - 1) {
            if (result->journey_count == MOST_JOURNEYS)
                return false;
            const unsigned to = word * 64 + lowest_bit(bits);
            result->journeys[result->journey_count++] = (journey){moved->origins[to], (uint8_t)to};
        }
    }
    return true;
}

/* Leaves `entry` as it was if the settling does not fit. */
static unsigned settle_and_learn(hex_pile *pile, int width, hex_coins *coins, settling *entry) {
    const hex_coins before = *coins;
    settling learned = {.outline = plane_of(pile, HEX_ANY)};
    trace moved = {0};
    unsigned rolls = 0;
    hex_lanes rolled = {0};
    for (hex_roll roll = {.row = 1}; hex_pile_find_roll(pile, width, &roll); rolls++) {
        if (roll.is_tie)
            roll.goes_right = hex_toss(coins);
        trace_roll(&moved, roll);
        rolled |= hex_pile_roll(pile, &roll);
    }
    hex_pile_end_settling(pile, rolled);
    learned.coins = tosses_between(before, *coins);
    learned.rolls = (uint8_t)rolls; /* so few journeys cannot take more than a byte holds */
    if (learned.coins.count <= MOST_TOSSES && list_journeys(&moved, &learned))
        *entry = learned;
    return rolls;
}

/* Returns lanes that are not 0 for the ball's. */
static hex_lanes travel(hex_pile *pile, journey way) {
    hex_lanes *start = &pile->row[way.from / HEX_MAX_WIDTH];
    const hex_lanes ball = *start >> way.from % HEX_MAX_WIDTH & 1;
    *start ^= ball << way.from % HEX_MAX_WIDTH;
    pile->row[way.to / HEX_MAX_WIDTH] |= ball << way.to % HEX_MAX_WIDTH;
    return ball;
}

unsigned hex_memo_settle(hex_memo *memo, hex_pile *pile, int width, hex_coins *coins) {
    if (!can_recall(memo, pile))
        return hex_pile_settle(pile, width, coins);
    const plane outline = plane_of(pile, HEX_ANY);
    const uint32_t coming = coming_coins(*coins);
    /* The first coin picks the entry too, so that all left and all right do not evict each other.
     */
    settling *known = &memo->settlings[index_of(outline, coming & 1, SETTLING_INDEX_BITS)];
    if (!planes_equal(known->outline, outline) || !will_fall_alike(known->coins, coming))
        return settle_and_learn(pile, width, coins, known);
    hex_lanes rolled = {0};
    for (unsigned i = 0; i < known->journey_count; i++)
        rolled |= travel(pile, known->journeys[i]);
    hex_pile_end_settling(pile, rolled);
    coins->tossed += known->coins.count;
    return known->rolls;
}

/* Dropping */

_Static_assert(HEX_TRIPLE_SIZE *(HEX_LOW_ROWS + 1) <= MOST_TOSSES, "every landing fits");

/* Drops three different colours on the bare outline, and sees where each ends. */
static landing work_out_landing(const hex_pile *pile, int width, hex_move drop, hex_coins before) {
    hex_pile marked;
    copy_lane(&marked, pile, HEX_ANY);
    hex_coins after = before;
    hex_pile_drop(&marked, width, drop, (hex_triple){{1, 2, 3}}, &after);
    hex_lanes bits = {0};
    hex_lanes rows_below = {0};
    for (int row = 0; row < marked.rows; row++) {
        bits |= marked.row[row];
        rows_below += (hex_lanes)(bits == 0) & 1;
    }
    landing result = {
        .outline = plane_of(pile, HEX_ANY), .coins = tosses_between(before, after), .drop = drop};
    for (unsigned colour = 1; colour <= HEX_TRIPLE_SIZE; colour++)
        result.ends.balls[colour - 1] =
            (hex_spot){(uint8_t)rows_below[colour], (uint8_t)lowest_bit(bits[colour])};
    return result;
}

void hex_memo_drop(hex_memo *memo, hex_pile *pile, int width, hex_move move, hex_triple triple,
                   hex_coins *coins) {
    if (!can_recall(memo, pile)) {
        hex_pile_drop(pile, width, move, triple, coins);
        return;
    }
    const plane outline = plane_of(pile, HEX_ANY);
    const uint32_t coming = coming_coins(*coins);
    const hex_move drop = {move.column, move.turn % 2};
    const unsigned choice = (drop.column * 2U + drop.turn) * 2 + (coming & 1);
    landing *known = &memo->landings[index_of(outline, choice, LANDING_INDEX_BITS)];
    if (!planes_equal(known->outline, outline) || !will_fall_alike(known->coins, coming) ||
        known->drop.column != drop.column || known->drop.turn != drop.turn)
        *known = work_out_landing(pile, width, drop, *coins);
    hex_pile_put_triple(pile, &known->ends, triple, move.turn);
    coins->tossed += known->coins.count;
}
