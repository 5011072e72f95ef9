/* Editing a level's pile, queue, goal and rules. A cell is its row and then its column. */
#include "families/hex/draw/draw.h"
#include "families/hex/formats/formats.h"
#include "families/hex/game/playing.h"
#include "families/hex/rules/words.h"
#include "families/hex/solver/pile.h"
#include "family/editor.h"

#include <stdlib.h>

enum {
    LARGEST_EDITED_COUNT = 99, /* of `connect` and `chain` */
    KEY_QUEUE = '\t',
};

static lvl_status begin(edit_job *job) {
    job->copy = arena_copy(job->memory, job->level.puzzle, 1, sizeof(hex_level));
    return job->copy ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status finish(edit_job *job) {
    job->level = (design){job->copy, hex_has_goal(job->copy) ? job->level.answer : NULL};
    return LVL_OK;
}

/* The pile */

static lvl_status paint_cells(edit_job *job) {
    hex_level *level = job->copy;
    const edit_command *edit = job->edit;
    uint8_t colour;
    if (!edit->value || strlen(edit->value) != 1 ||
        !hex_colour_of((uint8_t)edit->value[0], &colour))
        return report_bad_edit(job->problems, "a colour is from 1 to 6, or 0 for none");
    for (size_t i = 0; i < edit->cell_count; i++) {
        const hex_cell cell = {edit->cells[i].x, edit->cells[i].y};
        if (hex_exists(&level->board, cell) && cell.row < level->board.height)
            hex_put(&level->board, cell, colour);
    }
    return LVL_OK;
}

static lvl_status settle(edit_job *job) {
    hex_level *level = job->copy;
    hex_cascade play = {.board = level->board};
    hex_finish(level, &play);
    level->board = play.board;
    return LVL_OK;
}

static const edit_kind kinds[] = {{"paint", paint_cells, 1}, {"settle", settle, 0}, {0}};

/* Settings */

static void spell_size(const void *puzzle, buffer *text) {
    const hex_level *level = puzzle;
    buffer_format(text, "%dx%d", level->board.width, level->board.height);
}

static lvl_status set_size(edit_job *job, const option_value *value) {
    hex_level *level = job->copy;
    if (value->x > HEX_MAX_WIDTH)
        return report_bad_edit(job->problems, "a board is at most %d balls wide", HEX_MAX_WIDTH);
    const hex_board old = level->board;
    level->board = (hex_board){.width = (uint8_t)value->x, .height = (uint8_t)value->y};
    for (hex_cell cell = HEX_BEFORE_FIRST; hex_next_ball(&old, &cell);)
        if (hex_exists(&level->board, cell) && cell.row < level->board.height)
            hex_put(&level->board, cell, hex_ball_at(&old, cell));
    job->level.answer = NULL;
    return LVL_OK;
}

static void spell_preset(const void *puzzle, buffer *text) {
    const hex_preset preset = hex_preset_of(((const hex_level *)puzzle)->rules);
    buffer_text(text, preset == HEX_PRESETS ? "" : hex_preset_names[preset]);
}

static lvl_status set_preset(edit_job *job, const option_value *value) {
    ((hex_level *)job->copy)->rules = hex_presets[value->number];
    return LVL_OK;
}

static void spell_connect(const void *puzzle, buffer *text) {
    buffer_unsigned(text, ((const hex_level *)puzzle)->rules.connect);
}

static lvl_status set_connect(edit_job *job, const option_value *value) {
    ((hex_level *)job->copy)->rules.connect = (unsigned)value->number;
    return LVL_OK;
}

static void spell_shape_set(unsigned shapes, buffer *text) {
    for (; shapes != 0; shapes &= shapes - 1)
        buffer_format(text, "%s%s", text->size > 0 ? " " : "", hex_shape_names[lowest_bit(shapes)]);
}

static void spell_shapes(const void *puzzle, buffer *text) {
    spell_shape_set(((const hex_level *)puzzle)->rules.shapes, text);
}

static lvl_status set_shapes(edit_job *job, const option_value *value) {
    (void)value;
    hex_level *level = job->copy;
    level->rules.shapes = 0;
    for (span rest = span_of(job->edit->value), word; span_next_word(&rest, ",", &word);) {
        hex_shape shape = 0;
        while (shape < HEX_SHAPES && !span_is_word(word, hex_shape_names[shape]))
            shape++;
        if (shape == HEX_SHAPES)
            return report_bad_edit(job->problems, "'" SPAN_FORMAT "' is no shape",
                                   SPAN_QUOTED(word));
        level->rules.shapes |= hex_shape_bit(shape);
    }
    return LVL_OK;
}

static void spell_ties(const void *puzzle, buffer *text) {
    buffer_text(text, hex_ties_names[((const hex_level *)puzzle)->ties]);
}

static lvl_status set_ties(edit_job *job, const option_value *value) {
    ((hex_level *)job->copy)->ties = (hex_ties)value->number;
    return LVL_OK;
}

/* The colours of the edit's value, which may have spaces and commas between them. */
static lvl_status read_colours(const edit_job *job, uint8_t *colours, size_t room, size_t *count) {
    *count = 0;
    for (const char *letter = job->edit->value; *letter; letter++) {
        if (strchr(" ,", *letter))
            continue;
        if (*count == room)
            return report_bad_edit(job->problems, "this takes at most %zu colours", room);
        if (!hex_colour_of((uint8_t)*letter, &colours[*count]) || colours[*count] == HEX_EMPTY)
            return report_bad_edit(job->problems, "the colours are R, B, G, Y, P and C");
        ++*count;
    }
    return LVL_OK;
}

static void spell_queue(const void *puzzle, buffer *text) {
    const hex_level *level = puzzle;
    for (unsigned i = 0; i < level->queue_length; i++) {
        buffer_text(text, i > 0 ? " " : "");
        hex_say_triple(text, level->queue[i]);
    }
}

static lvl_status set_queue(edit_job *job, const option_value *value) {
    (void)value;
    hex_level *level = job->copy;
    uint8_t colours[HEX_MAX_QUEUE * HEX_TRIPLE_SIZE];
    size_t count;
    TRY(read_colours(job, colours, COUNT_OF(colours), &count));
    if (count % HEX_TRIPLE_SIZE != 0)
        return report_bad_edit(job->problems, "a triple has 3 colours, such as RRB");
    level->queue_length = (unsigned)(count / HEX_TRIPLE_SIZE);
    for (size_t i = 0; i < count; i++)
        level->queue[i / HEX_TRIPLE_SIZE].colours[i % HEX_TRIPLE_SIZE] = colours[i];
    return LVL_OK;
}

static void spell_clear(const void *puzzle, buffer *text) {
    const unsigned colours = ((const hex_level *)puzzle)->goal.clear;
    if (colours == HEX_ALL_COLOURS)
        buffer_text(text, "all");
    else
        for (unsigned rest = colours; rest != 0; rest &= rest - 1)
            buffer_char(text, hex_colour_letter(lowest_bit(rest)));
}

static lvl_status set_clear(edit_job *job, const option_value *value) {
    (void)value;
    hex_level *level = job->copy;
    const bool is_all = span_is_word(span_of(job->edit->value), "all");
    uint8_t colours[HEX_COLOURS];
    size_t count = 0;
    if (!is_all)
        TRY(read_colours(job, colours, COUNT_OF(colours), &count));
    level->goal.clear = is_all ? HEX_ALL_COLOURS : 0;
    for (size_t i = 0; i < count; i++)
        level->goal.clear |= hex_colour_bit(colours[i]);
    return LVL_OK;
}

static void spell_chain(const void *puzzle, buffer *text) {
    buffer_unsigned(text, ((const hex_level *)puzzle)->goal.chain);
}

static lvl_status set_chain(edit_job *job, const option_value *value) {
    ((hex_level *)job->copy)->goal.chain = (unsigned)value->number;
    return LVL_OK;
}

static const char *const goal_shapes[] = {"none",     "hexagon", "pyramid", "inverted-pyramid",
                                          "straight", NULL};

static void spell_goal_shape(const void *puzzle, buffer *text) {
    const unsigned shape = ((const hex_level *)puzzle)->goal.shape;
    buffer_text(text, goal_shapes[shape ? lowest_bit(shape) + 1 : 0]);
}

static lvl_status set_goal_shape(edit_job *job, const option_value *value) {
    hex_level *level = job->copy;
    level->goal.shape = value->number > 0 ? hex_shape_bit((hex_shape)(value->number - 1)) : 0;
    return LVL_OK;
}

static const level_setting settings[] = {
    {{.info = {.name = "queue", .help = "the triples in order, such as RRB GYR"},
      .kind = OPTION_DOCUMENT},
     spell_queue,
     set_queue},
    {{.info = {.name = "clear", .help = "the goal's colours to clear: all, or letters such as RB"},
      .kind = OPTION_DOCUMENT},
     spell_clear,
     set_clear},
    {{.info = {.name = "chain", .help = "links that the last move needs, or 0"},
      .kind = OPTION_INTEGER,
      .high = LARGEST_EDITED_COUNT},
     spell_chain,
     set_chain},
    {{.info = {.name = "shape", .help = "a shape that the last move must form"},
      .kind = OPTION_CHOICE,
      .choices = goal_shapes},
     spell_goal_shape,
     set_goal_shape},
    {{.info = {.name = "size", .help = "balls on the floor, and rows"},
      .kind = OPTION_SIZE,
      .low = HEX_MIN_WIDTH,
      .high = HEX_MAX_HEIGHT},
     spell_size,
     set_size},
    {{.info = {.name = "rules", .help = "a named pair of connect and shapes"},
      .kind = OPTION_CHOICE,
      .choices = hex_preset_names},
     spell_preset,
     set_preset},
    {{.info = {.name = "connect", .help = "the smallest group that clears"},
      .kind = OPTION_INTEGER,
      .low = 1,
      .high = LARGEST_EDITED_COUNT},
     spell_connect,
     set_connect},
    {{.info = {.name = "shapes", .help = "those that clear a whole colour"},
      .kind = OPTION_DOCUMENT},
     spell_shapes,
     set_shapes},
    {{.info = {.name = "ties", .help = "which way a ball rolls if it could roll both"},
      .kind = OPTION_CHOICE,
      .choices = hex_ties_names},
     spell_ties,
     set_ties},
    {.set = NULL},
};

/* Views and places */

static lvl_status show(design shown, bool pours, void **made) {
    (void)pours;
    const hex_level *level = shown.puzzle;
    const hex_line line = hex_line_of(shown.answer);
    hex_game *game = malloc(sizeof *game);
    if (!game)
        return LVL_ERROR_MEMORY;
    *game = (hex_game){.level = *level, .is_still = true, .play = {.board = level->board}};
    for (unsigned i = 0; i < MIN(line.length, level->queue_length); i++) {
        if (!hex_move_exists(&level->board, line.moves[i]) ||
            hex_pile_rows(&game->play.board) > level->board.height)
            break;
        game->play = hex_drop(&game->play.board, level->queue[i], line.moves[i]);
        hex_finish(level, &game->play);
        game->moves_made++;
    }
    *made = game;
    return LVL_OK;
}

static void write_cell(hex_cell cell, doc_writer *places) {
    doc_begin_list(places, DOC_INLINE);
    doc_write_integer(places, cell.row);
    doc_write_integer(places, cell.column);
    doc_end(places);
}

/* The move at which the two part, and where its triple lands in each. */
static lvl_status place_difference(const void *puzzle, solution a, solution b, arena *scratch,
                                   doc_writer *places) {
    (void)scratch;
    const hex_level *level = puzzle;
    const hex_line lines[] = {hex_line_of(&a), hex_line_of(&b)};
    const unsigned depth = hex_lines_part_at(&lines[0], &lines[1]);
    hex_cascade play = {.board = level->board};
    for (unsigned i = 0; i < depth; i++) {
        play = hex_drop(&play.board, level->queue[i], lines[0].moves[i]);
        hex_finish(level, &play);
    }
    doc_write_key(places, "moves");
    doc_begin_list(places, DOC_INLINE);
    doc_write_unsigned(places, depth + 1);
    doc_end(places);
    doc_write_key(places, "cells");
    doc_begin_list(places, DOC_INLINE);
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        for (size_t ball = 0; ball < HEX_TRIPLE_SIZE && depth < lines[i].length; ball++)
            write_cell(hex_landing(&play.board, lines[i].moves[depth]).cells[ball], places);
    doc_end(places);
    return LVL_OK;
}

static lvl_status place_note(const void *puzzle, const lvl_diagnostic *note, budget *work,
                             doc_writer *places) {
    (void)work;
    const hex_level *level = puzzle;
    hex_cell ball = HEX_BEFORE_FIRST;
    doc_write_key(places, "cells");
    doc_begin_list(places, DOC_INLINE);
    if (strcmp(note->code, "not-at-rest") == 0 && hex_find_restless_ball(level, &ball))
        write_cell(ball, places);
    while (strcmp(note->code, "too-few-balls") == 0 && hex_next_ball(&level->board, &ball)) {
        const unsigned colour = hex_ball_at(&level->board, ball);
        if (level->goal.clear & hex_colour_bit(colour) &&
            hex_level_stock(level, colour) < hex_least_clear(level->rules))
            write_cell(ball, places);
    }
    doc_end(places);
    return LVL_OK;
}

static void write_options(const void *puzzle, bool as_base, doc_writer *options) {
    hex_level level = *(const hex_level *)puzzle;
    if (level.queue_length > 0)
        doc_put_unsigned(options, "moves", level.queue_length);
    if (!as_base)
        return;
    /* A goal is valid only with a queue, which the generator replaces. */
    if (level.queue_length == 0 && hex_has_goal(&level))
        level.queue[level.queue_length++] = (hex_triple){{1, 1, 1}};
    doc_write_key(options, "base");
    doc_begin_map(options, DOC_INLINE);
    hex_write_keys(&level, options);
    doc_end(options);
}

/* The terminal. While the queue's key is pending, the anchor counts the queue's balls. */

static void move_cursor(const hex_level *level, edit_cursor *cursor, uint32_t key) {
    const point way = game_arrow(key);
    if (key == KEY_QUEUE)
        cursor->pending ^= KEY_QUEUE;
    if (level->queue_length == 0)
        cursor->pending = 0;
    const point step = cursor->pending ? (point){0, 0} : way;
    const int row = CLAMP(cursor->at.x - step.y, 0, level->board.height - 1);
    const int index = CLAMP(cursor->at.y / 2 + step.x, 0, hex_row_size(&level->board, row) - 1);
    cursor->at = (point){row, hex_cell_in_row(row, index).column};
    if (cursor->pending)
        cursor->anchor.x = CLAMP(cursor->anchor.x + way.x + way.y * HEX_TRIPLE_SIZE, 0,
                                 (int)level->queue_length * HEX_TRIPLE_SIZE - 1);
}

/* The queue with `length` triples, of which any new one is red. */
static void type_queue(const hex_level *level, unsigned length, typed_edit *typed) {
    type_setting(typed, "queue");
    for (unsigned i = 0; i < length * HEX_TRIPLE_SIZE; i++) {
        const unsigned triple = i / HEX_TRIPLE_SIZE;
        typed->value[i] = hex_colour_letter(
            triple < level->queue_length ? level->queue[triple].colours[i % HEX_TRIPLE_SIZE] : 1);
    }
}

/* All colours, then each one of the level, then none. */
static void type_next_goal(const hex_level *level, typed_edit *typed) {
    const unsigned now = level->goal.clear;
    const unsigned later = hex_level_colours(level) & (now == HEX_ALL_COLOURS ? ~0U : -(2 * now));
    type_setting(typed, "clear");
    if (now == 0)
        typed->edit.value = "all";
    else if (later != 0)
        typed->value[0] = hex_colour_letter(lowest_bit(later));
}

static void press(const void *game, edit_cursor *cursor, uint32_t key, typed_edit *typed) {
    const hex_level *level = &((const hex_game *)game)->level;
    uint8_t colour = HEX_EMPTY;
    const bool paints = key == ' ' || hex_colour_of(key, &colour);
    move_cursor(level, cursor, key);
    if (paints && !cursor->pending) {
        type_edit(typed, "paint", cursor->at)->value = typed->value;
        typed->value[0] = hex_colour_letter(colour);
    } else if (colour != HEX_EMPTY) {
        type_queue(level, level->queue_length, typed);
        typed->value[cursor->anchor.x] = hex_colour_letter(colour);
    } else if (key == '+') {
        type_queue(level, level->queue_length + 1, typed);
        cursor->pending = KEY_QUEUE;
        cursor->anchor.x = (int)level->queue_length * HEX_TRIPLE_SIZE;
    } else if (key == '-') {
        type_queue(level, MAX(level->queue_length, 1) - 1, typed);
    } else if (key == 'o') {
        type_next_goal(level, typed);
    } else if (key == 's') {
        type_edit(typed, "settle", cursor->at);
    } else if (key == 't') {
        type_setting(typed, "ties");
        typed->edit.value = hex_ties_names[(level->ties + 1) % (HEX_TIES_RIGHT + 1)];
    }
}

static void draw(const void *game, const edit_cursor *cursor, picture *drawing) {
    const hex_level *level = &((const hex_game *)game)->level;
    hex_frame frame = {
        .board = level->board, .rows = level->board.height, .marking = HEX_MARK_CURSOR};
    if (!cursor->pending)
        hex_set_add(&frame.marked, (hex_cell){cursor->at.x, cursor->at.y});
    panel_label(hex_frame_glyphs(drawing, &frame), "pile");
    const hex_queue_view queue = {level->queue, level->queue_length, 1, frame.rows,
                                  .cursor = cursor->pending ? cursor->anchor.x : -1};
    panel_label(hex_queue_glyphs(drawing, &queue), "queue");
    hex_caption_goal(drawing, level);
}

const editor_rules hex_editor = {
    .family_name = "hex",
    .blank = "board: ['. . . . . . . . . .']\n",
    .begin = begin,
    .kinds = {kinds},
    .settings = settings,
    .finish = finish,
    .show = show,
    .place_difference = place_difference,
    .place_note = place_note,
    .write_options = write_options,
    .simpler_fills = (const lvl_setting[]){{"moves", "1"}, {"moves", "3"}, {0}},
    .help = "arrows move  r b g y p c paint  space empties  s settles  Tab board/queue  "
            "+ - triples  o goal  t ties",
    .press = press,
    .draw = draw,
};
