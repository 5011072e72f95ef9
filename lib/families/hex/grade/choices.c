#include "families/hex/grade/choices.h"

#include "base/hash.h"
#include "families/hex/solver/cascade.h"
#include "families/hex/solver/groups.h"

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

void hex_rank_score(const hex_choices *choices, unsigned score, unsigned *better,
                    unsigned *as_good) {
    *better = *as_good = 0;
    for (unsigned i = 0; i < choices->count; i++)
        if (choices->inputs[i].score >= score && !hex_lands_like_an_earlier(choices, i))
            ++*(choices->inputs[i].score > score ? better : as_good);
}
