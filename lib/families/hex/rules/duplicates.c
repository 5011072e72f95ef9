#include "families/hex/rules/duplicates.h"

#include "base/hash.h"

#include <string.h>

/* A new name for each colour, or 0 while it has none. */
typedef struct renaming {
    uint8_t names[HEX_COLOURS + 1];
    uint8_t used;
} renaming;

static hex_triple least_turn(hex_triple triple, const renaming *colours) {
    hex_triple least = {{UINT8_MAX}};
    for (int first = 0; first < HEX_TRIPLE_SIZE; first++) {
        hex_triple turned;
        for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
            turned.colours[i] = colours->names[triple.colours[(first + i) % HEX_TRIPLE_SIZE]];
        if (memcmp(&turned, &least, sizeof least) < 0)
            least = turned;
    }
    return least;
}

static void keep_if_less(const hex_level *level, const renaming *colours, hex_level *least) {
    hex_triple queue[HEX_MAX_QUEUE] = {0};
    for (unsigned i = 0; i < level->queue_length; i++)
        queue[i] = least_turn(level->queue[i], colours);
    unsigned clear = 0;
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++)
        if (level->goal.clear & hex_colour_bit(colour))
            clear |= hex_colour_bit(colours->names[colour]);
    const int order = memcmp(queue, least->queue, sizeof queue);
    if (order < 0 || (order == 0 && clear < least->goal.clear)) {
        memcpy(least->queue, queue, sizeof queue);
        least->goal.clear = clear;
    }
}

/* Tries each way to name the colours of the set `unnamed`. It recurses once for each. */
static void try_names(const hex_level *level, renaming colours, unsigned unnamed,
                      hex_level *least) {
    if (unnamed == 0)
        keep_if_less(level, &colours, least);
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++) {
        if (!(unnamed & hex_colour_bit(colour)))
            continue;
        renaming more = colours;
        more.names[colour] = ++more.used;
        try_names(level, more, unnamed & ~hex_colour_bit(colour), least);
    }
}

hex_level hex_canonical(const hex_level *level) {
    const unsigned present = hex_level_colours(level);
    hex_level least = *level;
    renaming colours = {0};
    unsigned unnamed = present;
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&level->board, &cell);) {
        const uint8_t colour = hex_ball_at(&level->board, cell);
        if (colours.names[colour] == 0)
            colours.names[colour] = ++colours.used;
        unnamed &= ~hex_colour_bit(colour);
        hex_put(&least.board, cell, colours.names[colour]);
    }
    /* Clearing a colour that is nowhere in the level asks for nothing. */
    hex_level trimmed = *level;
    trimmed.goal.clear &= present;
    memset(least.queue, UINT8_MAX, sizeof least.queue);
    try_names(&trimmed, colours, unnamed, &least);
    if (hex_has_goal(level) && !hex_has_goal(&least))
        least.goal.clear = hex_colour_bit(HEX_COLOURS);
    return least;
}

lvl_status hex_signature(const void *puzzle, uint64_t *signature) {
    const hex_level level = hex_canonical(puzzle);
    const unsigned numbers[] = {level.rules.connect, level.rules.shapes, level.ties,
                                level.goal.clear,    level.goal.chain,   level.goal.shape};
    *signature = hash_bytes(0, &level.board, sizeof level.board);
    *signature = hash_bytes(*signature, level.queue, sizeof level.queue);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        *signature = hash_combine(*signature, numbers[i]);
    return LVL_OK;
}

lvl_status hex_is_duplicate(const void *a, const void *b, bool *same) {
    const hex_level first = hex_canonical(a);
    const hex_level second = hex_canonical(b);
    *same = hex_boards_equal(&first.board, &second.board) && first.ties == second.ties &&
            memcmp(&first.rules, &second.rules, sizeof first.rules) == 0 &&
            memcmp(&first.goal, &second.goal, sizeof first.goal) == 0 &&
            memcmp(first.queue, second.queue, sizeof first.queue) == 0;
    return LVL_OK;
}
