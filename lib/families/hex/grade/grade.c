/* A player tries the landings that build most first. A move is hard if many look better than it,
 * if its balls roll far, or if it works through a chain that has to be foreseen. */
#include "families/hex/grade/grade.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "families/hex/rules/duplicates.h"
#include "families/hex/rules/physics.h"
#include "families/hex/solver/cascade.h"
#include "families/hex/solver/pile.h"
#include "families/hex/solver/solver.h"

#include <limits.h>

/* Weighing the inputs */

static unsigned group_score(const hex_level *level, const hex_pile *pile) {
    const unsigned colours = level->goal.clear ? level->goal.clear : HEX_ALL_COLOURS;
    unsigned score = 0;
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++) {
        if (!(colours & hex_colour_bit(colour)))
            continue;
        hex_group_walk walk;
        for (hex_groups_start(&walk, pile, colour); walk.balls_left > 0;) {
            hex_group group;
            hex_groups_next(&walk, &group);
            score += group.size * group.size;
        }
    }
    return score;
}

static hex_choice weigh(const hex_level *level, const hex_pile *start, unsigned depth,
                        hex_move move) {
    const int width = level->board.width;
    hex_coins coins = hex_written_coins(level);
    hex_pile pile;
    hex_pile_copy(&pile, start);
    hex_choice choice = {.rolls = hex_pile_drop(&pile, width, move, level->queue[depth], &coins)};
    choice.landed = hex_pile_hash(&pile);
    choice.score = group_score(level, &pile);
    for (unsigned rolls = 0; hex_pile_clear(&pile, level->rules, HEX_ALL_COLOURS);) {
        choice.rolls_between_links += rolls;
        rolls = hex_pile_settle(&pile, width, &coins);
    }
    choice.links = pile.links;
    const hex_status status = hex_pile_status(level, &pile);
    choice.finished = hash_combine(hex_pile_hash(&pile), status);
    if (status == HEX_LOST)
        choice.score = 0;
    return choice;
}

void hex_weigh_choices(const hex_level *level, const hex_board *board, unsigned depth,
                       hex_choices *choices) {
    hex_pile pile;
    hex_pile_from_board(&pile, board);
    choices->count = hex_input_count(board);
    choices->best_looking = 0;
    for (unsigned i = 0; i < choices->count; i++) {
        choices->inputs[i] = weigh(level, &pile, depth, hex_input(i));
        if (choices->inputs[i].score > choices->inputs[choices->best_looking].score)
            choices->best_looking = i;
    }
}

bool hex_lands_like_an_earlier(const hex_choices *choices, unsigned input) {
    for (unsigned i = 0; i < input; i++)
        if (choices->inputs[i].landed == choices->inputs[input].landed)
            return true;
    return false;
}

/* How many different landings look better than `score`, and how many look as good. */
static void rank_score(const hex_choices *choices, unsigned score, unsigned *better,
                       unsigned *as_good) {
    *better = *as_good = 0;
    for (unsigned i = 0; i < choices->count; i++)
        if (choices->inputs[i].score >= score && !hex_lands_like_an_earlier(choices, i))
            ++*(choices->inputs[i].score > score ? better : as_good);
}

/* Effort and grade */

enum {
    DOUBLING = 16,
    ROLL_EFFORT = 3,
    LINK_EFFORT = 16,
    TABLED_MOVES = 4,
};

typedef enum goal_kind {
    KIND_CLEAR_COLOUR,
    KIND_CLEAR_ALL,
    KIND_CHAIN,
    KIND_SHAPE,
    KINDS,
} goal_kind;

/* The efforts that a tenth, a half and nine tenths of generated levels stay below. */
typedef struct effort_spread {
    int low;
    int middle;
    int high;
} effort_spread;

static const effort_spread spreads[KINDS][TABLED_MOVES] = {
#include "families/hex/grade/scale.inc"
};

/* The logarithm of `count`, which is not 0, drawn straight between the powers of two. */
static unsigned doublings(unsigned count) {
    const unsigned whole = highest_bit(count);
    return whole * DOUBLING + (count * DOUBLING >> whole) - DOUBLING;
}

/* The easiest of the inputs that end as `move` does. */
static unsigned move_effort(const hex_choices *choices, hex_move move) {
    const uint64_t finished = choices->inputs[hex_input_index(move)].finished;
    unsigned least = UINT_MAX;
    unsigned ways = 0;
    for (const hex_choice *way = choices->inputs; way < choices->inputs + choices->count; way++) {
        if (way->finished != finished)
            continue;
        unsigned better;
        unsigned as_good;
        rank_score(choices, way->score, &better, &as_good);
        /* On average a player meets half of those that look as good before the right one. */
        const unsigned trying = doublings(2 * better + as_good + 1) - DOUBLING;
        const unsigned foreseeing = way->rolls * ROLL_EFFORT + way->links * LINK_EFFORT +
                                    doublings(way->rolls_between_links + 1) / 2;
        least = MIN(least, trying + foreseeing);
        ways++;
    }
    return least + doublings(choices->count / MAX(ways, 1)) / 4;
}

unsigned hex_line_effort(const hex_level *level, const hex_line *line) {
    hex_cascade play = {.board = level->board};
    unsigned effort = 0;
    for (unsigned depth = 0; depth < line->length; depth++) {
        hex_choices choices;
        hex_weigh_choices(level, &play.board, depth, &choices);
        effort += move_effort(&choices, line->moves[depth]);
        play = hex_drop(&play.board, level->queue[depth], line->moves[depth]);
        hex_finish(level, &play);
    }
    /* The links that the goal itself calls for are common to all levels of its kind. */
    const unsigned forced =
        MAX(level->goal.chain, bit_count(level->goal.clear & hex_level_colours(level)));
    return effort - MIN(effort, forced * LINK_EFFORT);
}

static goal_kind kind_of(const hex_level *level) {
    if (level->goal.clear && (hex_level_colours(level) & ~level->goal.clear) == 0)
        return KIND_CLEAR_ALL;
    if (level->goal.chain > 1)
        return KIND_CHAIN;
    return level->goal.shape ? KIND_SHAPE : KIND_CLEAR_COLOUR;
}

unsigned hex_line_grade(const hex_level *level, const hex_line *line) {
    /* A longer queue than the table knows is scaled down to its last column. */
    const unsigned moves = MIN(level->queue_length, TABLED_MOVES);
    const int effort = (int)(hex_line_effort(level, line) * moves / level->queue_length);
    const effort_spread spread = spreads[kind_of(level)][moves - 1];
    const int reach =
        effort < spread.middle ? spread.middle - spread.low : spread.high - spread.middle;
    const int grade = 50 + 40 * (effort - spread.middle) / reach;
    return (unsigned)CLAMP(grade, 1, 100);
}

/* Of several solutions, duplicates must grade the same one: the first of their canonical level. */
lvl_status hex_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                     grading *found) {
    (void)version;
    (void)answer;
    const hex_level level = hex_canonical(puzzle);
    hex_line line;
    TRY(hex_find_line(&level, &level.board, 0, work, &line));
    found->grade = hex_line_grade(&level, &line);
    return LVL_OK;
}
