#include "families/hex/puzzle.h"

#include "base/span.h"

#include <string.h>

static const char letters[] = ".RBGYPC";

const hex_cell hex_neighbour_offsets[HEX_NEIGHBOURS] = {
    {0, -2}, {-1, -1}, {-1, 1}, {0, 2}, {1, 1}, {1, -1},
};

bool hex_next_ball(const hex_board *board, hex_cell *cell) {
    int index = (cell->column + 2) / 2;
    for (int row = cell->row; row < board->height + HEX_SPARE_ROWS; row++, index = 0) {
        for (; index < board->width; index++) {
            if (board->balls[row][index] != HEX_EMPTY) {
                *cell = hex_cell_in_row(row, index);
                return true;
            }
        }
    }
    return false;
}

int hex_pile_rows(const hex_board *board) {
    static const uint8_t empty_row[HEX_MAX_WIDTH];
    int rows = HEX_MAX_ROWS;
    while (rows > 0 && memcmp(board->balls[rows - 1], empty_row, sizeof empty_row) == 0)
        rows--;
    return rows;
}

unsigned hex_count_balls(const hex_board *board, unsigned colours) {
    unsigned count = 0;
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);)
        if (colours & hex_colour_bit(hex_ball_at(board, cell)))
            count++;
    return count;
}

bool hex_boards_equal(const hex_board *a, const hex_board *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

char hex_colour_letter(unsigned colour) {
    return letters[colour];
}

const char *hex_colour_name(unsigned colour) {
    static const char *const names[] = {"empty",  "red",    "blue", "green",
                                        "yellow", "purple", "cyan"};
    return names[colour];
}

bool hex_colour_of(uint32_t character, uint8_t *colour) {
    for (unsigned i = 0; i <= HEX_COLOURS; i++) {
        if (character == (uint32_t)letters[i] || character == (uint32_t)to_lower(letters[i]) ||
            character == '0' + i) {
            *colour = (uint8_t)i;
            return true;
        }
    }
    return false;
}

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

hex_line hex_line_of(const solution *answer) {
    hex_line line = {0};
    if (answer && answer->size > 0) {
        line.length = (unsigned)(answer->size / sizeof(hex_move));
        memcpy(line.moves, answer->bytes, answer->size);
    }
    return line;
}

lvl_status hex_line_keep(const hex_line *line, arena *memory, solution *answer) {
    answer->bytes = arena_copy(memory, line->moves, line->length, sizeof(hex_move));
    answer->size = line->length * sizeof(hex_move);
    return answer->bytes ? LVL_OK : LVL_ERROR_MEMORY;
}
