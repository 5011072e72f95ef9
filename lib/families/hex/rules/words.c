#include "families/hex/rules/words.h"

#include "base/numbers.h"

static void say_shapes(buffer *out, unsigned shapes, const char *conjunction) {
    static const char *const names[HEX_SHAPES] = {"a hexagon", "a pyramid", "an inverted pyramid",
                                                  "a straight line"};
    size_t index = 0;
    for (unsigned rest = shapes; rest != 0; rest &= rest - 1) {
        buffer_separator(out, index++, bit_count(shapes), conjunction);
        buffer_text(out, names[lowest_bit(rest)]);
    }
}

void hex_say_colours(buffer *out, unsigned colours) {
    size_t index = 0;
    for (unsigned rest = colours; rest != 0; rest &= rest - 1) {
        buffer_separator(out, index++, bit_count(colours), "and");
        buffer_text(out, hex_colour_name(lowest_bit(rest)));
    }
}

void hex_say_goal(buffer *out, const hex_goal *goal) {
    const size_t parts = (size_t)(goal->clear != 0) + (goal->chain != 0) + (goal->shape != 0);
    size_t index = 0;
    if (goal->clear) {
        index++;
        buffer_text(out, "clear every ");
        if (goal->clear != HEX_ALL_COLOURS) {
            hex_say_colours(out, goal->clear);
            buffer_char(out, ' ');
        }
        buffer_text(out, "ball");
    }
    if (goal->chain) {
        buffer_separator(out, index++, parts, "and");
        buffer_format(out, "make a chain of %u link%s", goal->chain, goal->chain == 1 ? "" : "s");
    }
    if (goal->shape) {
        buffer_separator(out, index, parts, "and");
        buffer_text(out, "form ");
        say_shapes(out, goal->shape, "and");
    }
    if (parts > 1)
        buffer_text(out, ", all with one move");
}

void hex_say_rules(buffer *out, const hex_level *level) {
    static const char *const ties[] = {
        [HEX_TIES_RANDOM] = "A coin settles ties.",
        [HEX_TIES_LEFT] = "Ties go left.",
        [HEX_TIES_RIGHT] = "Ties go right.",
    };
    buffer_format(out, "Groups of %u clear", level->rules.connect);
    if (level->rules.shapes) {
        buffer_text(out, "; ");
        say_shapes(out, level->rules.shapes, "or");
        buffer_text(out, " clears its colour");
    }
    buffer_format(out, ". %s", ties[level->ties]);
}

void hex_say_triple(buffer *out, hex_triple triple) {
    for (int i = 0; i < HEX_TRIPLE_SIZE; i++)
        buffer_char(out, hex_colour_letter(triple.colours[i]));
}

void hex_say_line(buffer *out, const hex_line *line) {
    for (unsigned i = 0; i < line->length; i++)
        buffer_format(out, "%s%d/%d", i > 0 ? " " : "", line->moves[i].column, line->moves[i].turn);
}

void hex_say_clearing(buffer *out, const hex_board *board, const hex_clearing *clearing) {
    unsigned counts[HEX_COLOURS + 1] = {0};
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(board, &cell);)
        counts[hex_ball_at(board, cell)] += hex_set_has(&clearing->cells, cell);
    if (clearing->shapes) {
        say_shapes(out, clearing->shapes, "and");
        buffer_text(out, bit_count(clearing->shapes) > 1 ? " clear " : " clears ");
    }
    size_t index = 0;
    for (unsigned rest = clearing->colours; rest != 0; rest &= rest - 1) {
        buffer_separator(out, index++, bit_count(clearing->colours), "and");
        buffer_format(out, "%u %s", counts[lowest_bit(rest)], hex_colour_name(lowest_bit(rest)));
    }
    if (!clearing->shapes)
        buffer_text(out, " clear");
}

const char *hex_find_restless_ball(const hex_level *level, hex_cell *ball) {
    const hex_event event = hex_next_event(level, &level->board);
    *ball = event.ball;
    if (event.kind != HEX_EVENT_CLEAR)
        return event.kind == HEX_EVENT_REST ? NULL : "roll";
    *ball = HEX_BEFORE_FIRST;
    while (hex_next_ball(&level->board, ball) && !hex_set_has(&event.clearing.cells, *ball))
        continue;
    return "clear";
}
