#include "families/hex/generator/sketch.h"

#include "base/numbers.h"
#include "base/status.h"
#include "families/hex/solver/pile.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    COLOURINGS_TO_TRY = 200,
    TALLEST_PILE = 7,
    DROP_REACH = 4,       /* the columns from a ball to the move that is taken to have dropped it */
    MOVE_PERCENT = 30,    /* of the changes in a repair */
    RESTORE_PERCENT = 50, /* of the others */
};

static uint8_t random_colour(const hex_plan *plan, rng *random) {
    return (uint8_t)(1 + rng_below(random, plan->colours));
}

static hex_move random_move(const hex_plan *plan, rng *random) {
    return hex_input(rng_below(random, hex_input_count(&plan->level.board)));
}

static hex_spot nth_spot(const hex_pile *pile, unsigned index) {
    uint8_t row = 0;
    for (; index >= bit_count(pile->row[row][HEX_ANY]); row++)
        index -= bit_count(pile->row[row][HEX_ANY]);
    unsigned bits = pile->row[row][HEX_ANY];
    for (; index > 0; index--)
        bits &= bits - 1;
    return (hex_spot){row, (uint8_t)lowest_bit(bits)};
}

static unsigned ball_count(const hex_sketch *sketch) {
    return sketch->pile.counts[HEX_ANY] + sketch->line.length * HEX_TRIPLE_SIZE;
}

static hex_ball_place nth_ball(const hex_sketch *sketch, unsigned index) {
    const unsigned piled = sketch->pile.counts[HEX_ANY];
    if (index < piled)
        return (hex_ball_place){false, nth_spot(&sketch->pile, index)};
    index -= piled;
    return (hex_ball_place){
        true, {(uint8_t)(index / HEX_TRIPLE_SIZE), (uint8_t)(index % HEX_TRIPLE_SIZE)}};
}

static hex_ball_place random_ball(const hex_sketch *sketch, rng *random) {
    return nth_ball(sketch, rng_below(random, ball_count(sketch)));
}

uint8_t hex_sketch_colour(const hex_sketch *sketch, hex_ball_place place) {
    if (place.is_queued)
        return sketch->queue[place.spot.row].colours[place.spot.index];
    uint8_t colour = 1;
    while (!(sketch->pile.row[place.spot.row][colour] >> place.spot.index & 1))
        colour++;
    return colour;
}

static void take_ball(hex_sketch *sketch, hex_spot spot) {
    const hex_lanes ball = hex_ball_lanes(hex_sketch_colour(sketch, (hex_ball_place){false, spot}));
    sketch->pile.row[spot.row] ^= ball << spot.index;
    sketch->pile.counts -= ball;
}

static void set_colour(hex_sketch *sketch, hex_ball_place place, uint8_t colour) {
    if (place.is_queued) {
        sketch->queue[place.spot.row].colours[place.spot.index] = colour;
        return;
    }
    take_ball(sketch, place.spot);
    hex_pile_put(&sketch->pile, place.spot, colour);
}

/* Rolls balls into every hole, even where the rules would let them hang over it. */
static void fill_holes(hex_pile *pile, int width, hex_coins *coins) {
    for (int row = 1; row < pile->rows;) {
        const unsigned balls = pile->row[row][HEX_ANY];
        const unsigned gaps = ~pile->row[row - 1][HEX_ANY] & hex_row_mask(width, row - 1);
        const unsigned left = balls & gaps << (~row & 1);
        const unsigned right = balls & gaps >> (row & 1);
        const unsigned bit = (left | right) & -(left | right);
        if (bit == 0) {
            row++;
            continue;
        }
        const bool is_tie = (left & right & bit) != 0;
        hex_roll roll = {row, bit, is_tie, is_tie ? hex_toss(coins) : (right & bit) != 0};
        hex_pile_roll(pile, &roll);
        row = roll.row;
    }
    hex_pile_trim(pile);
}

static void settle(hex_sketch *sketch, const hex_plan *plan, rng *random) {
    hex_coins coins = {.bits = rng_next(random)};
    if (hex_is_loose(plan))
        hex_pile_settle(&sketch->pile, plan->level.board.width, &coins);
    else
        fill_holes(&sketch->pile, plan->level.board.width, &coins);
}

static bool is_scarce(const hex_plan *plan, unsigned colour) {
    return plan->has_scarce_goal && plan->level.goal.clear == hex_colour_bit(colour);
}

static bool has_fit_amounts(const hex_sketch *sketch, const hex_plan *plan) {
    const hex_level *level = &plan->level;
    hex_lanes counts = sketch->pile.counts;
    for (unsigned i = 0; i < sketch->line.length; i++)
        for (int ball = 0; ball < HEX_TRIPLE_SIZE; ball++)
            counts += hex_ball_lanes(sketch->queue[i].colours[ball]);
    for (unsigned colour = 1; colour <= plan->colours; colour++) {
        const bool must_clear = level->goal.clear & hex_colour_bit(colour);
        if (sketch->pile.counts[colour] == 0 ||
            counts[colour] < (must_clear ? hex_least_clear(level->rules) : 2))
            return false;
        if (is_scarce(plan, colour) && counts[colour] > level->rules.connect + 1)
            return false;
    }
    return true;
}

static bool suits(hex_sketch *sketch, const hex_plan *plan) {
    hex_pile *pile = &sketch->pile;
    return pile->counts[HEX_ANY] >= plan->fewest_balls &&
           pile->counts[HEX_ANY] <= plan->most_balls && pile->rows <= TALLEST_PILE &&
           has_fit_amounts(sketch, plan) &&
           !hex_pile_clear(pile, plan->level.rules, HEX_ALL_COLOURS);
}

/* Changes. Each returns false if it came to nothing. */

static bool repaint_ball(hex_sketch *sketch, const hex_plan *plan, rng *random) {
    const hex_ball_place place = random_ball(sketch, random);
    const uint8_t before = hex_sketch_colour(sketch, place);
    const uint8_t colour = rng_percent(random, 50)
                               ? hex_sketch_colour(sketch, random_ball(sketch, random))
                               : random_colour(plan, random);
    set_colour(sketch, place, colour);
    return colour != before;
}

static bool swap_balls(hex_sketch *sketch, const hex_plan *plan, rng *random) {
    (void)plan;
    const hex_ball_place a = random_ball(sketch, random);
    const hex_ball_place b = random_ball(sketch, random);
    const uint8_t colours[2] = {hex_sketch_colour(sketch, a), hex_sketch_colour(sketch, b)};
    set_colour(sketch, a, colours[1]);
    set_colour(sketch, b, colours[0]);
    return colours[0] != colours[1];
}

static void drop_ball(hex_sketch *sketch, const hex_plan *plan, uint8_t colour, rng *random) {
    const int row = sketch->pile.rows;
    const uint32_t index = rng_below(random, (uint32_t)hex_row_size(&plan->level.board, row));
    hex_pile_put(&sketch->pile, (hex_spot){(uint8_t)row, (uint8_t)index}, colour);
    settle(sketch, plan, random);
}

static uint8_t lift_ball(hex_sketch *sketch, const hex_plan *plan, rng *random) {
    const hex_spot spot = nth_spot(&sketch->pile, rng_below(random, sketch->pile.counts[HEX_ANY]));
    const uint8_t colour = hex_sketch_colour(sketch, (hex_ball_place){false, spot});
    take_ball(sketch, spot);
    settle(sketch, plan, random);
    return colour;
}

static bool reshape_pile(hex_sketch *sketch, const hex_plan *plan, rng *random) {
    const bool lifts = rng_percent(random, 66);
    const uint8_t colour = lifts ? lift_ball(sketch, plan, random) : random_colour(plan, random);
    if (!lifts || rng_percent(random, 50))
        drop_ball(sketch, plan, colour, random);
    return true;
}

static bool change_move(hex_sketch *sketch, const hex_plan *plan, rng *random) {
    hex_move *move = &sketch->line.moves[rng_below(random, sketch->line.length)];
    hex_move other = random_move(plan, random);
    if (rng_percent(random, 75))
        other.column = (uint8_t)(move->column + rng_between(random, -2, 2));
    *move = other;
    return hex_move_exists(&plan->level.board, other);
}

uint8_t hex_colour_among(unsigned colours, rng *random) {
    for (uint32_t passed = rng_below(random, bit_count(colours)); passed > 0; passed--)
        colours &= colours - 1;
    return (uint8_t)lowest_bit(colours);
}

/* A repair looks a while for a ball that has strayed from its colour, and gives that back. */
static bool restore_ball(hex_sketch *sketch, const hex_repair *repair, rng *random) {
    for (unsigned tries = 0; tries < repair->free_count; tries++) {
        const hex_ball_place place = repair->free_balls[rng_below(random, repair->free_count)];
        const uint8_t original = hex_sketch_colour(&repair->start, place);
        if (hex_sketch_colour(sketch, place) != original) {
            set_colour(sketch, place, original);
            return true;
        }
    }
    return false;
}

static bool change_for_repair(hex_sketch *sketch, const hex_plan *plan, rng *random) {
    const hex_repair *repair = plan->repair;
    if (!repair->keeps_line && rng_percent(random, MOVE_PERCENT))
        return change_move(sketch, plan, random);
    if (!rng_percent(random, RESTORE_PERCENT) || !restore_ball(sketch, repair, random)) {
        const hex_ball_place place = repair->free_balls[rng_below(random, repair->free_count)];
        const uint8_t colour = hex_colour_among(repair->colours, random);
        if (colour == hex_sketch_colour(sketch, place))
            return false;
        set_colour(sketch, place, colour);
    }
    return !hex_pile_clear(&sketch->pile, plan->level.rules, HEX_ALL_COLOURS);
}

bool hex_sketch_change(hex_sketch *sketch, const hex_plan *plan, rng *random) {
    static bool (*const changes[])(hex_sketch *, const hex_plan *, rng *) = {
        repaint_ball, repaint_ball, repaint_ball, swap_balls,
        swap_balls,   swap_balls,   reshape_pile, change_move,
    };
    if (plan->repair)
        return change_for_repair(sketch, plan, random);
    return changes[rng_below(random, COUNT_OF(changes))](sketch, plan, random) &&
           suits(sketch, plan);
}

/* As a player would: each triple goes to the lower of two places. */
static void heap_up(hex_sketch *sketch, const hex_plan *plan, unsigned balls, rng *random) {
    hex_pile *pile = &sketch->pile;
    const int width = plan->level.board.width;
    while (pile->counts[HEX_ANY] < balls) {
        const hex_spots one = hex_pile_touchdown(pile, width, random_move(plan, random));
        const hex_spots other = hex_pile_touchdown(pile, width, random_move(plan, random));
        hex_pile_put_triple(pile, one.balls[2].row <= other.balls[2].row ? &one : &other,
                            (hex_triple){{1, 1, 1}}, 0);
        settle(sketch, plan, random);
    }
    while (pile->counts[HEX_ANY] > balls)
        lift_ball(sketch, plan, random);
}

static unsigned colour_after(const hex_plan *plan, unsigned colour) {
    return colour < plan->colours ? colour + 1 : 1;
}

/* Colours that must clear get enough balls first, and the rest are shared out evenly. */
static void deal_colours(hex_sketch *sketch, const hex_plan *plan, rng *random) {
    uint8_t bag[HEX_MAX_CELLS];
    const unsigned size = ball_count(sketch);
    unsigned count = 0;
    for (uint8_t colour = 1; colour <= plan->colours; colour++) {
        const bool must_clear = plan->level.goal.clear & hex_colour_bit(colour);
        for (unsigned i = 0; must_clear && i < hex_least_clear(plan->level.rules); i++)
            bag[count++] = colour;
    }
    for (unsigned next = random_colour(plan, random); count < size; count++) {
        if (is_scarce(plan, next))
            next = colour_after(plan, next);
        bag[count] = (uint8_t)next;
        next = colour_after(plan, next);
    }
    rng_shuffle(random, bag, count, sizeof *bag);
    for (unsigned i = 0; i < size; i++)
        set_colour(sketch, nth_ball(sketch, i), bag[i]);
}

/* A large pile of few colours is never dealt without a group that clears. This swaps balls at
 * random, and keeps each swap unless more balls then clear. */
static void break_up_groups(hex_sketch *sketch, const hex_plan *plan, rng *random) {
    unsigned fewest = UINT_MAX;
    for (unsigned tries = 0; tries < COLOURINGS_TO_TRY && fewest > 0; tries++) {
        hex_sketch swapped = *sketch;
        swap_balls(&swapped, plan, random);
        hex_pile cleared = swapped.pile;
        hex_pile_clear(&cleared, plan->level.rules, HEX_ALL_COLOURS);
        const unsigned gone = swapped.pile.counts[HEX_ANY] - cleared.counts[HEX_ANY];
        if (gone <= fewest) {
            fewest = gone;
            *sketch = swapped;
        }
    }
}

bool hex_sketch_start(hex_sketch *sketch, const hex_plan *plan, rng *random) {
    if (plan->repair) {
        *sketch = plan->repair->start;
        for (unsigned i = 0; i < sketch->line.length && !plan->repair->keeps_line; i++)
            sketch->line.moves[i] = random_move(plan, random);
        return true;
    }
    *sketch = (hex_sketch){.line.length = plan->level.queue_length};
    for (unsigned i = 0; i < sketch->line.length; i++)
        sketch->line.moves[i] = random_move(plan, random);
    const unsigned extra = rng_below(random, plan->most_balls - plan->fewest_balls + 1);
    heap_up(sketch, plan, plan->fewest_balls + extra, random);
    const hex_pile heap = sketch->pile;
    for (int i = 0; i < COLOURINGS_TO_TRY; i++) {
        sketch->pile = heap;
        deal_colours(sketch, plan, random);
        if (!hex_is_loose(plan))
            break_up_groups(sketch, plan, random);
        if (suits(sketch, plan))
            return true;
    }
    return false;
}

/* Taking a drop back */

typedef struct prelude_search {
    const hex_sketch *after;
    const hex_plan *plan;
    rng *random;
    hex_sketch *found;
    unsigned count;
} prelude_search;

/* The triple that `move` must drop on `before` to make the pile after it, if there is one. */
static bool find_triple(const prelude_search *search, const hex_pile *before, hex_move move,
                        hex_triple *triple) {
    const hex_pile *after = &search->after->pile;
    hex_pile marked; /* the bare outline, on which three different colours show where each ends */
    hex_pile_copy(&marked, before);
    for (int row = 0; row < marked.rows; row++)
        marked.row[row] &= (hex_lanes){UINT16_MAX};
    hex_coins coins = hex_written_coins(&search->plan->level);
    hex_pile_drop(&marked, search->plan->level.board.width, move, (hex_triple){{1, 2, 3}}, &coins);
    if (marked.rows != after->rows || (coins.tossed > 0 && hex_shuns_coins(search->plan)))
        return false;
    for (int row = 0; row < after->rows; row++) {
        if (marked.row[row][HEX_ANY] != after->row[row][HEX_ANY])
            return false;
        for (unsigned ball = 0; ball < HEX_TRIPLE_SIZE; ball++)
            if (marked.row[row][ball + 1] != 0)
                triple->colours[ball] = (uint8_t)lowest_bit(
                    hex_colours_in(after->row[row] & hex_lanes_of(marked.row[row][ball + 1])));
    }
    return true;
}

/* Adds `before`, if some drop near `column` makes up for the three balls that it lacks. */
static void add_prelude(prelude_search *search, hex_sketch before, int column) {
    hex_pile_trim(&before.pile);
    memmove(before.queue + 1, before.queue, before.line.length * sizeof *before.queue);
    for (int i = 0; i < 2 * (2 * DROP_REACH + 1) && search->count < HEX_MOST_PRELUDES; i++) {
        const hex_move drop = {(uint8_t)(column - DROP_REACH + i / 2), (uint8_t)(i % 2)};
        hex_triple triple = {0};
        if (!hex_move_exists(&search->plan->level.board, drop) ||
            !find_triple(search, &before.pile, drop, &triple))
            continue;
        /* Otherwise every first move would have turn 0 or 1. */
        const unsigned turns = rng_below(search->random, HEX_TRIPLE_SIZE);
        for (unsigned ball = 0; ball < HEX_TRIPLE_SIZE; ball++)
            before.queue[0].colours[(ball + turns) % HEX_TRIPLE_SIZE] = triple.colours[ball];
        hex_line_prepend(&before.line, (hex_move){drop.column, (uint8_t)(drop.turn + 2 * turns)});
        if (suits(&before, search->plan))
            search->found[search->count++] = before;
        return;
    }
}

/* Recurses to lift `left` more balls, each before number `end` and with none on top of it. `column`
 * is that of the first. */
static void lift_balls(prelude_search *search, const hex_sketch *sketch, unsigned left,
                       unsigned end, int column) {
    if (left == 0) {
        add_prelude(search, *sketch, column);
        return;
    }
    for (unsigned index = 0; index < end; index++) {
        const hex_spot spot = nth_spot(&sketch->pile, index);
        const int own = hex_cell_in_row(spot.row, spot.index).column;
        if (hex_spread(1U << spot.index, spot.row) &
            hex_pile_bits(&sketch->pile, spot.row + 1, HEX_ANY))
            continue;
        if (left < HEX_TRIPLE_SIZE && abs(own - column) >= 2 * DROP_REACH)
            continue;
        hex_sketch fewer = *sketch;
        take_ball(&fewer, spot);
        lift_balls(search, &fewer, left - 1, index, left == HEX_TRIPLE_SIZE ? own : column);
    }
}

unsigned hex_sketch_preludes(const hex_sketch *sketch, const hex_plan *plan, rng *random,
                             hex_sketch preludes[HEX_MOST_PRELUDES]) {
    prelude_search search = {sketch, plan, random, preludes, 0};
    lift_balls(&search, sketch, HEX_TRIPLE_SIZE, sketch->pile.counts[HEX_ANY], 0);
    return search.count;
}

hex_level hex_sketch_level(const hex_sketch *sketch, const hex_plan *plan) {
    hex_level level = plan->level;
    hex_pile_to_board(&sketch->pile, &level.board);
    memcpy(level.queue, sketch->queue, level.queue_length * sizeof *level.queue);
    return level;
}
