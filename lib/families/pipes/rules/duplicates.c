/* Each cell gets a key from what no symmetry changes: its shape, its marks, the same of its
 * neighbours, and its distance from the centre. The signature is their sum. The exact test tries
 * each symmetry, and with wrap only the shifts that bring two cells of one rare key together. */
#include "families/pipes/rules/duplicates.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "families/pipes/rules/symmetry.h"

#include <stdlib.h>

enum {
    KEY_BUCKETS = 1024,
};

/* The least facing of each piece or of its mirror image. */
static const uint8_t square_shapes[16] = {0, 1, 1, 3, 1, 5, 3, 7, 1, 3, 5, 7, 3, 7, 7, 15};
static const uint8_t hex_shapes[64] = {
    0,  1,  1,  3,  1,  5,  3,  7,  1,  9,  5,  11, 3, 11, 7,  15, 1,  5,  9,  11, 5,  21,
    11, 23, 3,  11, 11, 27, 7,  23, 15, 31, 1,  3,  5, 7,  9,  11, 11, 15, 5,  11, 21, 23,
    11, 27, 23, 31, 3,  7,  11, 15, 11, 23, 27, 31, 7, 15, 23, 31, 15, 31, 31, 63,
};

static unsigned marks_that_count(const pipes_board *board) {
    if (board->kind != PIPES_NETWORK)
        return PIPES_PUMP | PIPES_DRAIN | PIPES_LOCKED;
    const bool several_pumps = pipes_count_marked(board, PIPES_PUMP) > 1;
    return PIPES_LOCKED | PIPES_IN_SQUARE | (several_pumps ? PIPES_PUMP : 0);
}

/* The square of a cell's distance from the board's centre of mass, scaled by what keeps it whole.
 * A hex grid's x runs in half cells. */
static uint64_t distance_from_centre(const pipes_board *board, int32_t x, int32_t y) {
    const int64_t width = board->width;
    const int64_t height = board->height;
    const int64_t down = 2 * y - (height - 1);
    const int64_t across = 2 * x - (width - 1);
    if (board->grid == PIPES_SQUARE)
        return (uint64_t)(across * across + down * down);
    const uint64_t hex_across = (uint64_t)(2 * width * (height * (across + y % 2) - height / 2));
    const uint64_t hex_down = (uint64_t)(width * height * down);
    return hex_across * hex_across + 3 * hex_down * hex_down;
}

/* Turning a square moves its pieces round, so its four cells share what they hold. */
static unsigned shape_at(const pipes_board *board, int32_t cell) {
    if (!(board->marks[cell] & PIPES_IN_SQUARE))
        return (board->grid == PIPES_HEX ? hex_shapes : square_shapes)[board->pieces[cell]];
    int32_t cells[PIPES_SQUARE_CELLS];
    pipes_square_cells(board, pipes_corner_of(board, cell), cells);
    unsigned sum = 0;
    for (size_t i = 0; i < PIPES_SQUARE_CELLS; i++)
        sum += square_shapes[board->pieces[cells[i]]];
    return sum;
}

static void label_cells(const pipes_board *board, uint64_t *labels) {
    const unsigned counted = marks_that_count(board);
    for (int32_t y = 0, cell = 0; y < board->height; y++) {
        for (int32_t x = 0; x < board->width; x++, cell++) {
            const uint64_t distance = board->wrap ? 0 : distance_from_centre(board, x, y);
            labels[cell] = hash_mix(distance << 16 | (board->marks[cell] & counted) << 8 |
                                    shape_at(board, cell));
        }
    }
}

static uint64_t cell_key(const pipes_board *board, const uint64_t *labels, int32_t cell) {
    int32_t around[PIPES_MAX_DIRECTIONS];
    pipes_reachable_neighbours(board, cell, around);
    const unsigned fixed_arms = board->marks[cell] & PIPES_LOCKED ? board->pieces[cell] : 0;
    const unsigned axes = pipes_direction_count(board->grid) / 2;
    uint64_t key = labels[cell] * HASH_GOLDEN_RATIO;
    /* Opposite sides stay opposite under every symmetry, so they are mixed in pairs. */
    for (unsigned axis = 0; axis < axes; axis++) {
        uint64_t pair = 0;
        for (unsigned side = axis; side < 2 * axes; side += axes)
            pair += (around[side] == PIPES_NO_CELL ? 1 : labels[around[side]])
                    << (fixed_arms >> side & 1);
        key += pair * (pair >> 32 | 1);
    }
    return hash_mix(key);
}

lvl_status pipes_signature(const pipes_board *board, uint64_t *signature) {
    const int32_t cells = pipes_cell_count(board);
    uint64_t *labels = calloc((size_t)cells, sizeof *labels);
    if (!labels)
        return LVL_ERROR_MEMORY;
    label_cells(board, labels);
    uint64_t sum = 0;
    for (int32_t cell = 0; cell < cells; cell++)
        sum += cell_key(board, labels, cell);
    free(labels);
    *signature = hash_combine(sum, (uint64_t)board->kind << 2 | board->grid << 1 | board->wrap);
    return LVL_OK;
}

static uint8_t closed_sides(const pipes_board *board, int32_t cell) {
    int32_t around[PIPES_MAX_DIRECTIONS];
    pipes_reachable_neighbours(board, cell, around);
    unsigned sides = 0;
    for (unsigned side = 0; side < pipes_direction_count(board->grid); side++)
        sides |= (unsigned)(around[side] == PIPES_NO_CELL) << side;
    return (uint8_t)sides;
}

/* `image` holds the pieces of `map->from`, each put where the map takes it. */
static bool squares_match(const pipes_symmetry *map, int32_t corner, uint8_t *image) {
    int32_t cells[PIPES_SQUARE_CELLS];
    pipes_square_cells(map->from, corner, cells);
    const int32_t other_corner = pipes_corner_of(map->to, pipes_map_cell(map, corner));
    for (size_t i = 0; i < PIPES_SQUARE_CELLS; i++) {
        const int32_t other = pipes_map_cell(map, cells[i]);
        if (other == PIPES_NO_CELL || pipes_corner_of(map->to, other) != other_corner)
            return false;
        image[other] = pipes_map_sides(map, map->from->pieces[cells[i]]);
    }
    const unsigned differing = map->from->marks[corner] ^ map->to->marks[other_corner];
    return !(differing & (PIPES_BIG | PIPES_BLOCK)) &&
           pipes_turns_between(map->to, other_corner, image, map->to->pieces) >= 0;
}

typedef struct comparison {
    pipes_symmetry map;
    unsigned counted_marks;
    uint8_t *image;
    /* With wrap: a cell of the first board, and those of the second that it may become. */
    int32_t anchor;
    int32_t *landings;
    int32_t landing_count;
} comparison;

static bool cells_match(const comparison *both, int32_t cell) {
    const pipes_symmetry *map = &both->map;
    const int32_t other = pipes_map_cell(map, cell);
    const uint8_t marks = map->from->marks[cell];
    if (other == PIPES_NO_CELL || (marks ^ map->to->marks[other]) & both->counted_marks ||
        pipes_map_sides(map, closed_sides(map->from, cell)) != closed_sides(map->to, other))
        return false;
    if (marks & PIPES_IN_SQUARE)
        return !(marks & (PIPES_BIG | PIPES_BLOCK)) || squares_match(map, cell, both->image);
    both->image[other] = pipes_map_sides(map, map->from->pieces[cell]);
    const int turns = pipes_turns_between(map->to, other, both->image, map->to->pieces);
    return marks & PIPES_LOCKED ? turns == 0 : turns >= 0;
}

static bool boards_match(const comparison *both) {
    const int32_t cells = pipes_cell_count(both->map.from);
    for (int32_t i = 0; i < cells; i++)
        if (!cells_match(both, (both->anchor + i) % cells))
            return false;
    return true;
}

static bool match_under_some_shift(comparison *both) {
    if (!both->map.from->wrap)
        return boards_match(both);
    for (int32_t i = 0; i < both->landing_count; i++) {
        pipes_symmetry_pin(&both->map, both->anchor, both->landings[i]);
        if (boards_match(both))
            return true;
    }
    return false;
}

static lvl_status choose_anchor(comparison *both, arena *memory) {
    const pipes_board *a = both->map.from;
    const pipes_board *b = both->map.to;
    const int32_t cells = pipes_cell_count(a);
    uint64_t *labels = ARENA_ARRAY(memory, uint64_t, (size_t)cells);
    both->landings = ARENA_ARRAY(memory, int32_t, (size_t)cells);
    if (!labels || !both->landings)
        return LVL_ERROR_MEMORY;

    label_cells(a, labels);
    int32_t counts[KEY_BUCKETS] = {0};
    for (int32_t cell = 0; cell < cells; cell++)
        counts[cell_key(a, labels, cell) % KEY_BUCKETS]++;
    uint64_t rarest = cell_key(a, labels, 0);
    for (int32_t cell = 1; cell < cells; cell++) {
        const uint64_t key = cell_key(a, labels, cell);
        if (counts[key % KEY_BUCKETS] < counts[rarest % KEY_BUCKETS]) {
            rarest = key;
            both->anchor = cell;
        }
    }
    label_cells(b, labels);
    for (int32_t cell = 0; cell < cells; cell++)
        if (cell_key(b, labels, cell) == rarest)
            both->landings[both->landing_count++] = cell;
    return LVL_OK;
}

static lvl_status compare(comparison *both, arena *memory, bool *same) {
    both->image = arena_alloc(memory, (size_t)pipes_cell_count(both->map.to), 1);
    if (!both->image)
        return LVL_ERROR_MEMORY;
    if (both->map.from->wrap)
        TRY(choose_anchor(both, memory));
    const unsigned directions = pipes_direction_count(both->map.from->grid);
    for (unsigned i = 0; i < 2 * directions && !*same; i++) {
        both->map.mirrored = i >= directions;
        both->map.turns = i % directions;
        *same = pipes_symmetry_fit(&both->map) && match_under_some_shift(both);
    }
    return LVL_OK;
}

lvl_status pipes_is_duplicate(const pipes_board *a, const pipes_board *b, bool *same) {
    *same = false;
    comparison both = {.map = {.from = a, .to = b}, .counted_marks = marks_that_count(a)};
    if (a->grid != b->grid || a->kind != b->kind || a->wrap != b->wrap ||
        pipes_cell_count(a) != pipes_cell_count(b) || both.counted_marks != marks_that_count(b))
        return LVL_OK;
    arena scratch = {0};
    const lvl_status status = compare(&both, &scratch, same);
    arena_free(&scratch);
    return status;
}
