#include "families/hex/solver/landings.h"

#include "base/numbers.h"
#include "families/hex/solver/pile.h"

#include <stdlib.h>
#include <string.h>

typedef struct spots_list {
    hex_spots *items;
    size_t count;
    size_t capacity;
} spots_list;

typedef struct survey {
    const hex_level *level;
    uint16_t outline[HEX_MAX_ROWS];
    spots_list ends;  /* of every drop so far */
    spots_list forks; /* where a coin has yet to fall right */
} survey;

static lvl_status append(spots_list *list, hex_spots spots) {
    if (list->count == list->capacity) {
        hex_spots *items =
            array_grow(list->items, &list->capacity, list->count + HEX_MAX_DROPS, sizeof *items);
        if (!items)
            return LVL_ERROR_MEMORY;
        list->items = items;
    }
    list->items[list->count++] = spots;
    return LVL_OK;
}

static void toggle(survey *ground, hex_spot spot) {
    ground->outline[spot.row] ^= (uint16_t)(1U << spot.index);
}

static void toggle_all(survey *ground, hex_spots spots) {
    for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
        toggle(ground, spots.balls[i]);
}

static hex_spot spot_below(hex_spot spot, bool right) {
    return (hex_spot){(uint8_t)(spot.row - 1), (uint8_t)(spot.index + (spot.row & 1) + right - 1)};
}

/* The ball that the scan meets first among those that can roll, or NULL. */
static hex_spot *first_to_roll(const survey *ground, hex_spots *spots, hex_leaning *leaning) {
    hex_spot *first = NULL;
    for (hex_spot *ball = spots->balls; ball < spots->balls + HEX_TRIPLE_SIZE; ball++) {
        if (ball->row == 0 ||
            (first && (first->row << 8 | first->index) < (ball->row << 8 | ball->index)))
            continue;
        const hex_leaning lean =
            hex_lean(ground->outline[ball->row], ground->outline[ball->row - 1],
                     ground->level->board.width, ball->row);
        if (lean.rolling >> ball->index & 1) {
            first = ball;
            *leaning = lean;
        }
    }
    return first;
}

/* A pile at rest is never steeper than a line of touching balls, so a drop tosses few coins and
 * each path can be followed on its own. */
static lvl_status roll_to_rest(survey *ground, hex_spots *spots) {
    toggle_all(ground, *spots);
    hex_leaning lean = {0};
    for (hex_spot *ball; (ball = first_to_roll(ground, spots, &lean));) {
        const hex_spot from = *ball;
        bool right = lean.right >> from.index & 1;
        if (right == (lean.left >> from.index & 1)) {
            right = ground->level->ties == HEX_TIES_RIGHT;
            *ball = spot_below(from, true);
            if (ground->level->ties == HEX_TIES_RANDOM)
                TRY(append(&ground->forks, *spots));
        }
        *ball = spot_below(from, right);
        toggle(ground, from);
        toggle(ground, *ball);
    }
    toggle_all(ground, *spots);
    return LVL_OK;
}

static lvl_status add_ends(survey *ground, hex_spots start) {
    const size_t first = ground->ends.count;
    TRY(append(&ground->forks, start));
    while (ground->forks.count > 0) {
        hex_spots spots = ground->forks.items[--ground->forks.count];
        TRY(roll_to_rest(ground, &spots));
        bool is_new = true;
        for (size_t i = first; i < ground->ends.count && is_new; i++)
            is_new = memcmp(&ground->ends.items[i], &spots, sizeof spots) != 0;
        if (is_new)
            TRY(append(&ground->ends, spots));
    }
    return LVL_OK;
}

static lvl_status survey_drops(survey *ground, const hex_pile *pile, hex_drop_ends *drops,
                               unsigned *count) {
    const hex_board *board = &ground->level->board;
    hex_spots previous[2] = {0};
    for (int column = 1; column < hex_last_column(board); column++) {
        for (uint8_t turn = 0; turn < 2; turn++) {
            const hex_move move = {(uint8_t)column, turn};
            const hex_spots start = hex_pile_touchdown(pile, board->width, move);
            if (memcmp(&start, &previous[turn], sizeof start) == 0)
                continue;
            previous[turn] = start;
            const size_t first = ground->ends.count;
            TRY(add_ends(ground, start));
            drops[(*count)++] =
                (hex_drop_ends){.end_count = (uint16_t)(ground->ends.count - first), .move = move};
        }
    }
    return LVL_OK;
}

static lvl_status keep(const spots_list *ends, const hex_drop_ends *drops, unsigned count,
                       arena *memory, const hex_landings **landings) {
    const size_t size = sizeof(hex_landings) + count * sizeof *drops;
    hex_landings *kept = arena_alloc(memory, 1, size);
    const hex_spots *end = arena_copy(memory, ends->items, ends->count, sizeof *end);
    if (!kept || !end)
        return LVL_ERROR_MEMORY;
    kept->bytes = size + ends->count * sizeof *end;
    kept->count = count;
    for (unsigned i = 0; i < count; end += drops[i++].end_count) {
        kept->drops[i] = drops[i];
        kept->drops[i].ends = end;
    }
    *landings = kept;
    return LVL_OK;
}

lvl_status hex_find_landings(const hex_level *level, const hex_pile *pile, arena *memory,
                             const hex_landings **landings) {
    survey ground = {.level = level};
    for (int row = 0; row < pile->rows; row++)
        ground.outline[row] = pile->row[row][HEX_ANY];
    hex_drop_ends drops[HEX_MAX_DROPS];
    unsigned count = 0;
    lvl_status status = survey_drops(&ground, pile, drops, &count);
    if (status == LVL_OK)
        status = keep(&ground.ends, drops, count, memory, landings);
    free(ground.ends.items);
    free(ground.forks.items);
    return status;
}

/* Contact */

static unsigned group_row(const hex_group *group, int row) {
    return row >= group->lowest && row <= group->highest ? group->rows[row] : 0;
}

/* Adds the group's size to each empty cell around it, and returns the largest sum. */
static unsigned mark_around(hex_contact *contact, const hex_group *group, unsigned colour,
                            const hex_pile *pile, int width) {
    const hex_lanes added = hex_ball_lanes(colour) * (uint16_t)group->size;
    unsigned largest = 0;
    for (int row = MAX(group->lowest - 1, 0); row <= group->highest + 1; row++) {
        const unsigned beside = group_row(group, row);
        const unsigned across = group_row(group, row - 1) | group_row(group, row + 1);
        unsigned around = (beside << 1 | beside >> 1 | hex_spread(across, row + 1)) &
                          hex_row_mask(width, row) & ~hex_pile_bits(pile, row, HEX_ANY);
        for (; around != 0; around &= around - 1) {
            hex_lanes *sums = &contact->touching[row][lowest_bit(around)];
            *sums += added;
            largest = MAX(largest, (*sums)[colour]);
        }
    }
    return largest;
}

void hex_contact_measure(hex_contact *contact, const hex_level *level, const hex_pile *pile,
                         hex_triple triple) {
    const unsigned least = hex_least_clear(level->rules);
    hex_lanes arriving = {0};
    for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
        arriving += hex_ball_lanes(triple.colours[i]);
    for (unsigned turn = 0; turn < HEX_TURNS; turn += 2)
        for (unsigned place = 0; place < HEX_TRIPLE_SIZE; place++)
            contact->arriving[turn / 2][place] =
                -hex_ball_lanes(hex_turned_colour(triple, turn, place));
    contact->colours = 0;
    contact->needed = hex_lanes_of(UINT16_MAX);
    memset(contact->touching, 0, (size_t)(pile->rows + 2) * sizeof contact->touching[0]);
    for (unsigned colours = hex_triple_colours(triple); colours != 0; colours &= colours - 1) {
        const unsigned colour = lowest_bit(colours);
        if (pile->counts[colour] + arriving[colour] < (int)least)
            continue;
        unsigned largest = 0;
        hex_group_walk walk;
        for (hex_groups_start(&walk, pile, colour); walk.balls_left > 0;) {
            hex_group group;
            hex_groups_next(&walk, &group);
            const unsigned sum = mark_around(contact, &group, colour, pile, level->board.width);
            largest = MAX(largest, sum);
        }
        const unsigned needed = least - MIN(least, arriving[colour]);
        if (largest * arriving[colour] >= needed) {
            contact->colours |= hex_colour_bit(colour);
            contact->needed[colour] = (uint16_t)needed;
        }
    }
}
