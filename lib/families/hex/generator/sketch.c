#include "families/hex/generator/sketch.h"

#include "base/numbers.h"
#include "base/status.h"
#include "families/hex/solver/pile.h"

#include <string.h>

enum {
    COLOURINGS_TO_TRY = 200,
    TALLEST_PILE = 7,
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

static void settle(hex_sketch *sketch, const hex_plan *plan, rng *random) {
    hex_coins coins = {.bits = rng_next(random)};
    hex_pile_settle(&sketch->pile, plan->level.board.width, &coins);
}

static bool has_enough_of_each(const hex_sketch *sketch, const hex_plan *plan) {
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
    }
    return true;
}

static bool suits(hex_sketch *sketch, const hex_plan *plan) {
    hex_pile *pile = &sketch->pile;
    return pile->counts[HEX_ANY] >= plan->fewest_balls &&
           pile->counts[HEX_ANY] <= plan->most_balls && pile->rows <= TALLEST_PILE &&
           has_enough_of_each(sketch, plan) &&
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
        bag[count] = (uint8_t)next;
        next = next < plan->colours ? next + 1 : 1;
    }
    rng_shuffle(random, bag, count, sizeof *bag);
    for (unsigned i = 0; i < size; i++)
        set_colour(sketch, nth_ball(sketch, i), bag[i]);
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
        if (suits(sketch, plan))
            return true;
    }
    return false;
}

hex_level hex_sketch_level(const hex_sketch *sketch, const hex_plan *plan) {
    hex_level level = plan->level;
    hex_pile_to_board(&sketch->pile, &level.board);
    memcpy(level.queue, sketch->queue, level.queue_length * sizeof *level.queue);
    return level;
}
