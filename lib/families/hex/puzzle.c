#include "families/hex/puzzle.h"

const char *const hex_shape_names[] = {"hexagon", "pyramid", "inverted-pyramid", "straight", NULL};
const char *const hex_preset_names[] = {"classic", "arcade", NULL};
const char *const hex_ties_names[] = {"random", "left", "right", NULL};
const char *const hex_status_names[] = {"playing", "won", "lost"};

const hex_rules hex_presets[HEX_PRESETS] = {
    [HEX_CLASSIC] = {.connect = 7, .shapes = 1U << HEX_HEXAGON | 1U << HEX_PYRAMID},
    [HEX_ARCADE] = {.connect = 6, .shapes = (1U << HEX_SHAPES) - 1},
};

hex_level hex_blank_level(void) {
    return (hex_level){
        .board = {.width = HEX_USUAL_WIDTH, .height = HEX_USUAL_HEIGHT},
        .rules = hex_presets[HEX_CLASSIC],
        .ties = HEX_TIES_RANDOM,
    };
}

hex_preset hex_preset_of(hex_rules rules) {
    for (hex_preset preset = 0; preset < HEX_PRESETS; preset++)
        if (rules.connect == hex_presets[preset].connect &&
            rules.shapes == hex_presets[preset].shapes)
            return preset;
    return HEX_PRESETS;
}

unsigned hex_level_colours(const hex_level *level) {
    unsigned colours = 0;
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&level->board, &cell);)
        colours |= hex_colour_bit(hex_ball_at(&level->board, cell));
    for (unsigned i = 0; i < level->queue_length; i++)
        colours |= hex_triple_colours(level->queue[i]);
    return colours;
}

unsigned hex_level_stock(const hex_level *level, unsigned colour) {
    unsigned count = hex_count_balls(&level->board, hex_colour_bit(colour));
    for (unsigned i = 0; i < level->queue_length; i++)
        for (int ball = 0; ball < HEX_TRIPLE_SIZE; ball++)
            count += level->queue[i].colours[ball] == colour;
    return count;
}

unsigned hex_lines_part_at(const hex_line *a, const hex_line *b) {
    unsigned depth = 0;
    while (depth + 1 < a->length && depth + 1 < b->length &&
           a->moves[depth].column == b->moves[depth].column &&
           a->moves[depth].turn == b->moves[depth].turn)
        depth++;
    return depth;
}
