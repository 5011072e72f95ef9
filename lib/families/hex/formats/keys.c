/* A hex level's keys in a pack, and its moves as text. */
#include "base/numbers.h"
#include "base/utf8.h"
#include "families/hex/formats/formats.h"

#include <stdio.h>
#include <string.h>

/* Reading */

enum {
    LARGEST_COUNT = 1000000, /* of `connect` and `chain` */
};

const char *const hex_keys[] = {"board", "height", "rules", "ties", "queue", "goal", NULL};

static lvl_status read_count(const doc_node *map, const char *key, unsigned *count,
                             lvl_diagnostics *problems) {
    int64_t value = *count;
    TRY(doc_read_integer(doc_find(map, key), key, 1, LARGEST_COUNT, &value, problems));
    *count = (unsigned)value;
    return LVL_OK;
}

static lvl_status add_shape(const doc_node *node, unsigned *shapes, lvl_diagnostics *problems) {
    size_t shape = 0;
    TRY(doc_read_choice(node, "shape", hex_shape_names, &shape, problems));
    *shapes |= hex_shape_bit((hex_shape)shape);
    return LVL_OK;
}

static lvl_status read_rules(const doc_node *node, hex_rules *rules, lvl_diagnostics *problems) {
    static const char *const keys[] = {"connect", "shapes", NULL};
    if (!node || node->kind != DOC_MAP) {
        size_t preset = HEX_CLASSIC;
        TRY(doc_read_choice(node, "rules", hex_preset_names, &preset, problems));
        *rules = hex_presets[preset];
        return LVL_OK;
    }
    TRY(doc_read_keys(node, "rules", keys, problems));
    TRY(read_count(node, "connect", &rules->connect, problems));
    const doc_node *shapes = doc_find(node, "shapes");
    if (!shapes)
        return LVL_OK;
    TRY(doc_read_list(shapes, "shapes", HEX_MAX_QUEUE, problems));
    rules->shapes = 0;
    for (size_t i = 0; i < shapes->size; i++)
        TRY(add_shape(&shapes->items[i], &rules->shapes, problems));
    return LVL_OK;
}

/* Colour letters, perhaps with spaces or commas between. Counts them all, and keeps `room`. */
static lvl_status read_colours(const doc_node *node, const char *what, uint8_t *colours,
                               size_t room, size_t *count, lvl_diagnostics *problems) {
    span text;
    TRY(doc_read_text(node, what, &text, problems));
    *count = 0;
    for (span rest = text, word; span_next_word(&rest, ",", &word);) {
        while (word.size > 0) {
            const size_t offset = (size_t)(word.data - text.data);
            uint32_t character;
            uint8_t colour;
            utf8_next(&word, &character);
            if (!hex_colour_of(character, &colour) || colour == HEX_EMPTY)
                return report_error(problems, doc_position_in(node, offset), "unknown-colour",
                                    "%s is '" SPAN_FORMAT "', but takes only the colour letters "
                                    "R, B, G, Y, P and C",
                                    what, SPAN_QUOTED(text));
            if (*count < room)
                colours[*count] = colour;
            ++*count;
        }
    }
    return LVL_OK;
}

static lvl_status read_queue(const doc_node *node, hex_level *level, lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    TRY(doc_read_list(node, "queue", HEX_MAX_QUEUE, problems));
    for (const doc_node *item = node->items; item < node->items + node->size; item++) {
        hex_triple *triple = &level->queue[level->queue_length++];
        size_t count;
        TRY(read_colours(item, "a triple", triple->colours, HEX_TRIPLE_SIZE, &count, problems));
        if (count != HEX_TRIPLE_SIZE)
            return report_error(problems, item->at, "bad-triple",
                                "a triple has 3 colours, such as RRB, and this has %zu", count);
    }
    return LVL_OK;
}

static lvl_status read_clear(const doc_node *node, unsigned *set, lvl_diagnostics *problems) {
    if (doc_is_scalar(node) && span_is_word(span_trim(doc_span(node)), "all")) {
        *set = HEX_ALL_COLOURS;
        return LVL_OK;
    }
    uint8_t colours[HEX_COLOURS];
    size_t count;
    TRY(read_colours(node, "clear", colours, HEX_COLOURS, &count, problems));
    if (count == 0 || count > HEX_COLOURS)
        return report_error(problems, node->at, "bad-goal",
                            "clear takes 'all', or one to six colour letters such as RB");
    for (size_t i = 0; i < count; i++)
        *set |= hex_colour_bit(colours[i]);
    return LVL_OK;
}

static lvl_status read_goal(const doc_node *node, hex_goal *goal, lvl_diagnostics *problems) {
    static const char *const keys[] = {"clear", "chain", "shape", NULL};
    if (!node)
        return LVL_OK;
    TRY(doc_read_keys(node, "goal", keys, problems));
    if (node->size == 0)
        return report_error(problems, node->at, "bad-goal",
                            "the goal needs at least one of clear, chain and shape");
    if (doc_find(node, "clear"))
        TRY(read_clear(doc_find(node, "clear"), &goal->clear, problems));
    if (doc_find(node, "shape"))
        TRY(add_shape(doc_find(node, "shape"), &goal->shape, problems));
    return read_count(node, "chain", &goal->chain, problems);
}

static lvl_status read_board(const doc_node *map, hex_board *board, hex_places *places,
                             level_draft *draft) {
    lvl_diagnostics *problems = draft->problems;
    const doc_node *rows;
    TRY(doc_require(map, "board", "a hex level", &rows, problems));
    places->board = rows->at;
    const doc_node *height_node = doc_find(map, "height");
    int64_t height = HEX_USUAL_HEIGHT;
    TRY(doc_read_integer(height_node, "height", HEX_MIN_HEIGHT, HEX_MAX_HEIGHT, &height, problems));
    if (rows->kind == DOC_LIST && rows->size > 0 && rows->items[0].kind == DOC_LIST) {
        TRY(hex_read_array_node(rows, board, problems));
        if (height_node && height != board->height)
            return report_error(problems, height_node->at, "too-tall",
                                "the array's %d rows are the board's height; remove this key",
                                board->height);
        return LVL_OK;
    }
    board->height = (uint8_t)height;
    TRY(doc_read_lines(rows, "board", SKIP_BLANK_AND_COMMENT_LINES, draft->memory, &places->rows,
                       problems));
    return hex_read_rows(places->rows, rows->at, board->height, board, problems);
}

static position place_of_key(const doc_node *map, const char *key) {
    const doc_node *value = doc_find(map, key);
    return value ? value->at : map->at;
}

lvl_status hex_read_keys(const doc_node *node, level_draft *draft) {
    lvl_diagnostics *problems = draft->problems;
    hex_level level = hex_blank_level();
    hex_places places = {.goal = place_of_key(node, "goal"), .queue = place_of_key(node, "queue")};
    size_t ties = level.ties;
    TRY(read_board(node, &level.board, &places, draft));
    TRY(read_rules(doc_find(node, "rules"), &level.rules, problems));
    TRY(doc_read_choice(doc_find(node, "ties"), "ties", hex_ties_names, &ties, problems));
    level.ties = (hex_ties)ties;
    TRY(read_queue(doc_find(node, "queue"), &level, problems));
    TRY(read_goal(doc_find(node, "goal"), &level.goal, problems));
    if (doc_find(node, "solution") && !hex_has_goal(&level))
        return report_error(problems, place_of_key(node, "solution"), "bad-goal",
                            "the level has a solution but no goal; add the goal that it meets");
    return hex_finish_draft(level, &places, draft);
}

/* Writing, with the defaults left out */

static void write_rules(hex_rules rules, doc_writer *writer) {
    const hex_preset preset = hex_preset_of(rules);
    if (preset != HEX_PRESETS) {
        if (preset != HEX_CLASSIC)
            doc_put_word(writer, "rules", hex_preset_names[preset]);
        return;
    }
    doc_write_key(writer, "rules");
    doc_begin_map(writer, DOC_INLINE);
    doc_put_unsigned(writer, "connect", rules.connect);
    doc_write_key(writer, "shapes");
    doc_begin_list(writer, DOC_INLINE);
    for (hex_shape shape = 0; shape < HEX_SHAPES; shape++)
        if (rules.shapes & hex_shape_bit(shape))
            doc_write_word(writer, hex_shape_names[shape]);
    doc_end(writer);
    doc_end(writer);
}

static void write_queue(const hex_level *level, doc_writer *writer) {
    doc_write_key(writer, "queue");
    doc_begin_list(writer, DOC_INLINE);
    for (unsigned i = 0; i < level->queue_length; i++) {
        char letters[HEX_TRIPLE_SIZE];
        for (int ball = 0; ball < HEX_TRIPLE_SIZE; ball++)
            letters[ball] = hex_colour_letter(level->queue[i].colours[ball]);
        doc_write_text(writer, (span){letters, sizeof letters});
    }
    doc_end(writer);
}

static void write_clear(unsigned colours, doc_writer *writer) {
    char letters[HEX_COLOURS + 1] = {0};
    size_t count = 0;
    for (unsigned colour = 1; colour <= HEX_COLOURS; colour++)
        if (colours & hex_colour_bit(colour))
            letters[count++] = hex_colour_letter(colour);
    doc_put_word(writer, "clear", colours == HEX_ALL_COLOURS ? "all" : letters);
}

static void write_goal(const hex_goal *goal, doc_writer *writer) {
    doc_write_key(writer, "goal");
    doc_begin_map(writer, DOC_INLINE);
    if (goal->clear)
        write_clear(goal->clear, writer);
    if (goal->chain)
        doc_put_unsigned(writer, "chain", goal->chain);
    if (goal->shape)
        doc_put_word(writer, "shape", hex_shape_names[lowest_bit(goal->shape)]);
    doc_end(writer);
}

void hex_write_keys(const void *puzzle, doc_writer *writer) {
    const hex_level *level = puzzle;
    doc_write_key(writer, "board");
    hex_write_rows(&level->board, writer);
    if (level->board.height != HEX_USUAL_HEIGHT)
        doc_put_unsigned(writer, "height", level->board.height);
    write_rules(level->rules, writer);
    if (level->ties != HEX_TIES_RANDOM)
        doc_put_word(writer, "ties", hex_ties_names[level->ties]);
    if (level->queue_length > 0)
        write_queue(level, writer);
    if (hex_has_goal(level))
        write_goal(&level->goal, writer);
}

/* Moves as "column/turn", in a stored solution and after --play. */

/* The move need not exist: whether it does is for the rules to say. */
static lvl_status parse_move(span text, position at, hex_move *move, lvl_diagnostics *problems) {
    const char *slash = memchr(text.data, '/', text.size);
    const size_t split = slash ? (size_t)(slash - text.data) : text.size;
    uint64_t column;
    uint64_t turn;
    if (!span_to_unsigned(span_trim(span_slice(text, 0, split)), &column) ||
        !span_to_unsigned(span_trim(span_slice(text, split + 1, text.size)), &turn) ||
        column > UINT8_MAX || turn > UINT8_MAX)
        return report_error(problems, at, "bad-move",
                            "'" SPAN_FORMAT "' is no move; write column/turn, such as 9/0",
                            SPAN_QUOTED(text));
    *move = (hex_move){(uint8_t)column, (uint8_t)turn};
    return LVL_OK;
}

lvl_status hex_read_solution(const void *puzzle, const doc_node *node, arena *memory,
                             solution *answer, lvl_diagnostics *problems) {
    (void)puzzle;
    TRY(doc_read_list(node, "solution", HEX_MAX_QUEUE, problems));
    hex_line line = {0};
    for (const doc_node *item = node->items; item < node->items + node->size; item++) {
        span text;
        TRY(doc_read_text(item, "a move", &text, problems));
        TRY(parse_move(text, item->at, &line.moves[line.length++], problems));
    }
    return hex_line_keep(&line, memory, answer);
}

void hex_write_solution(const void *puzzle, solution answer, doc_writer *writer) {
    (void)puzzle;
    const hex_line line = hex_line_of(&answer);
    doc_begin_list(writer, DOC_INLINE);
    for (unsigned i = 0; i < line.length; i++) {
        char text[sizeof "255/255"];
        snprintf(text, sizeof text, "%d/%d", line.moves[i].column, line.moves[i].turn);
        doc_write_text(writer, span_of(text));
    }
    doc_end(writer);
}

lvl_status hex_read_moves(const void *puzzle, span text, arena *memory, solution *moves,
                          lvl_diagnostics *problems) {
    const hex_level *level = puzzle;
    hex_line line = {0};
    for (span word; span_next_word(&text, ",", &word);) {
        hex_move move;
        if (parse_move(word, NOWHERE, &move, problems) != LVL_OK)
            return LVL_ERROR_USAGE;
        if (!hex_move_exists(&level->board, move))
            return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-move",
                                  "there is no move %d/%d: columns run from 1 to %d and turns from "
                                  "0 to 5",
                                  move.column, move.turn, hex_last_column(&level->board) - 1);
        if (line.length == level->queue_length)
            return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-move",
                                  "there are more moves than the %u in the level's queue",
                                  level->queue_length);
        line.moves[line.length++] = move;
    }
    return hex_line_keep(&line, memory, moves);
}
