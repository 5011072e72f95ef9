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

/* Grade and effort */

enum {
    DOUBLING = 16,
    ROLL_TOIL = 3,
    LINK_TOIL = 16,
    TABLED_MOVES = 4,

    /* For the effort. */
    BALLS_READ_A_SECOND = 3,
    SECONDS_TO_TRY = 2, /* one landing, and again twice for each triple to follow it */
    SECONDS_PER_LINK = 8,
};

typedef enum goal_kind {
    KIND_CLEAR_COLOUR,
    KIND_CLEAR_ALL,
    KIND_CHAIN,
    KIND_SHAPE,
    KINDS,
} goal_kind;

/* The toil that a tenth, a half and nine tenths of generated levels stay below. */
typedef struct toil_spread {
    int low;
    int middle;
    int high;
} toil_spread;

static const toil_spread first_spreads[KINDS][TABLED_MOVES] = {
#include "families/hex/grade/first_scale.inc"
};

static const toil_spread spreads[KINDS][TABLED_MOVES] = {
#include "families/hex/grade/scale.inc"
};

/* The logarithm of `count`, which is not 0, drawn straight between the powers of two. */
static unsigned doublings(unsigned count) {
    const unsigned whole = highest_bit(count);
    return whole * DOUBLING + (count * DOUBLING >> whole) - DOUBLING;
}

/* What finding a move or a line takes. Grades rank the toil, and the effort is the seconds. */
typedef struct player_work {
    unsigned toil;
    unsigned seconds;
} player_work;

/* By the easiest of the inputs that end as `move` does. */
static player_work move_work(const hex_choices *choices, hex_move move, unsigned moves_after) {
    const uint64_t finished = choices->inputs[hex_input_index(move)].finished;
    player_work least = {UINT_MAX, UINT_MAX};
    unsigned ways = 0;
    for (const hex_choice *way = choices->inputs; way < choices->inputs + choices->count; way++) {
        if (way->finished != finished)
            continue;
        unsigned better;
        unsigned as_good;
        rank_score(choices, way->score, &better, &as_good);
        /* On average a player meets half of those that look as good before the right one. */
        const unsigned double_tries = 2 * better + as_good + 1;
        const unsigned foreseeing = way->rolls * ROLL_TOIL + way->links * LINK_TOIL +
                                    doublings(way->rolls_between_links + 1) / 2;
        least.toil = MIN(least.toil, doublings(double_tries) - DOUBLING + foreseeing);
        const unsigned seconds = double_tries * SECONDS_TO_TRY * (1 + 2 * moves_after) / 2 +
                                 way->links * SECONDS_PER_LINK + way->rolls +
                                 way->rolls_between_links;
        least.seconds = MIN(least.seconds, seconds);
        ways++;
    }
    least.toil += doublings(choices->count / MAX(ways, 1)) / 4;
    return least;
}

static player_work line_work(const hex_level *level, const hex_line *line) {
    hex_cascade play = {.board = level->board};
    player_work total = {.seconds = 1 + hex_count_balls(&level->board, HEX_ALL_COLOURS) /
                                            BALLS_READ_A_SECOND};
    for (unsigned depth = 0; depth < line->length; depth++) {
        hex_choices choices;
        hex_weigh_choices(level, &play.board, depth, &choices);
        const player_work work = move_work(&choices, line->moves[depth], line->length - depth - 1);
        total.toil += work.toil;
        total.seconds += work.seconds;
        play = hex_drop(&play.board, level->queue[depth], line->moves[depth]);
        hex_finish(level, &play);
    }
    /* The links that the goal itself calls for are common to all levels of its kind. */
    const unsigned forced =
        MAX(level->goal.chain, bit_count(level->goal.clear & hex_level_colours(level)));
    total.toil -= MIN(total.toil, forced * LINK_TOIL);
    return total;
}

unsigned hex_line_toil(const hex_level *level, const hex_line *line) {
    return line_work(level, line).toil;
}

static goal_kind kind_of(const hex_level *level) {
    if (level->goal.clear && (hex_level_colours(level) & ~level->goal.clear) == 0)
        return KIND_CLEAR_ALL;
    if (level->goal.chain > 1)
        return KIND_CHAIN;
    return level->goal.shape ? KIND_SHAPE : KIND_CLEAR_COLOUR;
}

grading hex_grade_line(const hex_level *level, const hex_line *line, uint32_t version) {
    const player_work work = line_work(level, line);
    /* A longer queue than the table knows is scaled down to its last column. */
    const unsigned moves = MIN(level->queue_length, TABLED_MOVES);
    const int toil = (int)(work.toil * moves / level->queue_length);
    const toil_spread spread = (version == 1 ? first_spreads : spreads)[kind_of(level)][moves - 1];
    const int reach =
        toil < spread.middle ? spread.middle - spread.low : spread.high - spread.middle;
    const int grade = 50 + 40 * (toil - spread.middle) / reach;
    return (grading){.grade = (unsigned)CLAMP(grade, 1, 100), .effort = work.seconds};
}

/* Of several solutions, duplicates must grade the same one: the first of their canonical level. */
lvl_status hex_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                     grading *found) {
    (void)answer;
    const hex_level level = hex_canonical(puzzle);
    hex_line line;
    TRY(hex_find_line(&level, &level.board, 0, work, &line));
    *found = hex_grade_line(&level, &line, version);
    return LVL_OK;
}
