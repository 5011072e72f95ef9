/* Editing a sand level: its board, its steps and its rules. */
#include "families/placement/game/editing.h"

#include "families/sand/formats/formats.h"
#include "families/sand/game/playground.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    LONGEST_EDITED_SIDE = 400,
    STEPS_PER_KEY = 5,
};

static lvl_status begin(edit_job *job) {
    job->copy = arena_copy(job->memory, job->level.puzzle, 1, sizeof(sand_puzzle));
    return job->copy ? LVL_OK : LVL_ERROR_MEMORY;
}

/* The board */

static lvl_status paint_cell(edit_job *job, point cell) {
    sand_puzzle *level = job->copy;
    if (area_holds(sand_board_area(&level->board), cell))
        *sand_board_cell(&level->board, cell.x, cell.y) = job->edit->value[0];
    return LVL_OK;
}

static lvl_status brush(edit_job *job) {
    sand_puzzle *level = job->copy;
    const char *value = job->edit->value;
    if (!value || !sand_is_cell(value[0]) || value[1] != '\0')
        return report_bad_edit(job->problems, "a brush is '.', '#', 'o', or a digit from 2 to 9");
    const sand_board old = level->board;
    TRY(sand_board_copy(&old, job->memory, &level->board));
    return placement_brush(job, paint_cell);
}

static void spell_size(const void *puzzle, buffer *text) {
    const sand_puzzle *level = puzzle;
    buffer_format(text, "%dx%d", level->board.width, level->board.height);
}

static lvl_status set_size(edit_job *job, const option_value *value) {
    sand_puzzle *level = job->copy;
    const sand_board old = level->board;
    TRY(sand_board_new(value->x, value->y, job->memory, &level->board));
    for (int32_t y = 0; y < MIN(old.height, value->y); y++)
        memcpy(sand_board_cell(&level->board, 0, y), sand_board_cell(&old, 0, y),
               (size_t)MIN(old.width, value->x));
    return placement_crop(job, sand_board_area(&level->board));
}

static void spell_steps(const void *puzzle, buffer *text) {
    const sand_puzzle *level = puzzle;
    buffer_unsigned(text, level->steps);
}

static lvl_status set_steps(edit_job *job, const option_value *value) {
    sand_puzzle *level = job->copy;
    level->steps = (uint32_t)value->number;
    return LVL_OK;
}

static void spell_seed(const void *puzzle, buffer *text) {
    const sand_puzzle *level = puzzle;
    buffer_unsigned(text, level->seed);
}

static lvl_status set_seed(edit_job *job, const option_value *value) {
    sand_puzzle *level = job->copy;
    level->seed = value->seed;
    return LVL_OK;
}

/* The rules. Only their symbols are set here, and the reader gives those their meaning. */

/* `old` on the stencil of `rules`, centre on centre. Without `old`, the rule does nothing. */
static lvl_status fit_rule(const sand_rules *rules, const sand_rules *old_rules,
                           const sand_rule *old, arena *memory, char **when, sand_change **add) {
    *when = ARENA_ARRAY(memory, char, (size_t)stencil_area(rules) + 1);
    *add = ARENA_ARRAY(memory, sand_change, (size_t)stencil_area(rules));
    if (!*when || !*add)
        return LVL_ERROR_MEMORY;
    for (int32_t i = 0; i < stencil_area(rules); i++) {
        const point was = {i % rules->width + (old_rules->width - rules->width) / 2,
                           i / rules->width + (old_rules->height - rules->height) / 2};
        const bool is_kept =
            old && area_holds((cell_area){0, 0, old_rules->width - 1, old_rules->height - 1}, was);
        const int32_t index = was.y * old_rules->width + was.x;
        (*when)[i] = (char)(is_kept ? old->condition[index] : MATCH_ANY);
        (*add)[i] = is_kept ? old->apply[index] : (sand_change){.symbol = "*"};
    }
    return LVL_OK;
}

/* Makes the rules the level's own, with room for one more. */
static lvl_status own_rules(edit_job *job, sand_rule **items) {
    sand_rules *rules = &((sand_puzzle *)job->copy)->rules;
    const edit_command *edit = job->edit;
    if (edit->has_number && (edit->number < 1 || edit->number > rules->count))
        return report_bad_edit(job->problems, "there is no rule %" PRId64 "; the level has %u",
                               edit->number, rules->count);
    *items = ARENA_ARRAY(job->memory, sand_rule, rules->count + 1);
    if (!*items)
        return LVL_ERROR_MEMORY;
    memcpy(*items, rules->items, rules->count * sizeof **items);
    rules->items = *items;
    rules->name = NULL;
    return LVL_OK;
}

static lvl_status set_symbol(edit_job *job) {
    const sand_rules *rules = &((sand_puzzle *)job->copy)->rules;
    const edit_command *edit = job->edit;
    const bool is_condition = strcmp(edit->kind, "rule-when") == 0;
    const point at = edit->cells[0];
    if (!edit->has_number || !edit->value ||
        !area_holds((cell_area){0, 0, rules->width - 1, rules->height - 1}, at))
        return report_bad_edit(job->problems, "give a rule, a cell of its stencil and a symbol");
    if (is_condition && strlen(edit->value) != 1)
        return report_bad_edit(job->problems, "a condition is one of * . # X O");
    sand_rule *items;
    char *when;
    sand_change *add;
    TRY(own_rules(job, &items));
    TRY(fit_rule(rules, rules, &items[edit->number - 1], job->memory, &when, &add));
    if (is_condition)
        when[at.y * rules->width + at.x] = edit->value[0];
    else
        add[at.y * rules->width + at.x].symbol = edit->value;
    items[edit->number - 1] = (sand_rule){.condition = when, .apply = add};
    return LVL_OK;
}

static lvl_status new_rule(edit_job *job) {
    sand_rules *rules = &((sand_puzzle *)job->copy)->rules;
    sand_rule *items;
    char *when;
    sand_change *add;
    TRY(own_rules(job, &items));
    const sand_rule *model = job->edit->has_number ? &items[job->edit->number - 1] : NULL;
    TRY(fit_rule(rules, rules, model, job->memory, &when, &add));
    items[rules->count++] = (sand_rule){.condition = when, .apply = add};
    return LVL_OK;
}

static lvl_status remove_rule(edit_job *job) {
    sand_rules *rules = &((sand_puzzle *)job->copy)->rules;
    if (!job->edit->has_number)
        return report_bad_edit(job->problems, "give the number of the rule to remove");
    sand_rule *items;
    TRY(own_rules(job, &items));
    const size_t index = (size_t)job->edit->number - 1;
    memmove(&items[index], &items[index + 1], (--rules->count - index) * sizeof *items);
    return LVL_OK;
}

/* A generated level has its rules in full, though they may be a shipped set. */
static void spell_rules(const void *puzzle, buffer *text) {
    const sand_puzzle *level = puzzle;
    arena scratch = {0};
    buffer_text(text, level->rules.name ? level->rules.name : "");
    for (size_t i = 0; sand_shipped_names[i] && text->size == 0 && !text->failed; i++) {
        sand_rules shipped;
        text->failed = sand_rules_shipped(i, &scratch, &shipped) != LVL_OK;
        if (!text->failed && sand_rules_equal(&shipped, &level->rules))
            buffer_text(text, sand_shipped_names[i]);
    }
    arena_free(&scratch);
}

static lvl_status set_rules(edit_job *job, const option_value *value) {
    (void)value;
    sand_puzzle *level = job->copy;
    buffer text = {0};
    buffer_text(&text, job->edit->value);
    const doc_node *node;
    TRY(doc_parse_written(&text, job->memory, &node, job->problems));
    return sand_read_rules(node, job->memory, &level->rules, job->problems);
}

static void spell_stencil(const void *puzzle, buffer *text) {
    const sand_puzzle *level = puzzle;
    buffer_format(text, "%dx%d", level->rules.width, level->rules.height);
}

static lvl_status set_stencil(edit_job *job, const option_value *value) {
    sand_rules *rules = &((sand_puzzle *)job->copy)->rules;
    const sand_rules old = *rules;
    if (value->x == old.width && value->y == old.height)
        return LVL_OK;
    sand_rule *items;
    TRY(own_rules(job, &items));
    rules->width = value->x;
    rules->height = value->y;
    for (uint32_t i = 0; i < rules->count; i++) {
        char *when;
        sand_change *add;
        TRY(fit_rule(rules, &old, &old.items[i], job->memory, &when, &add));
        items[i] = (sand_rule){.condition = when, .apply = add};
    }
    return LVL_OK;
}

static void spell_smoothing(const void *puzzle, buffer *text) {
    const sand_puzzle *level = puzzle;
    doc_writer writer;
    doc_writer_start(&writer, text, DOC_JSON_LINE);
    doc_write_real(&writer, level->rules.smooths ? level->rules.smoothing_factor : 0);
}

static lvl_status set_smoothing(edit_job *job, const option_value *value) {
    (void)value;
    sand_rules *rules = &((sand_puzzle *)job->copy)->rules;
    const char *text = job->edit->value;
    const doc_node node = {.kind = DOC_QUOTED, .size = (uint32_t)strlen(text), .text = text};
    double factor = 0;
    TRY(doc_read_real(&node, "smoothing", &factor, job->problems));
    if (factor != (rules->smooths ? rules->smoothing_factor : 0))
        rules->name = NULL;
    rules->smooths = factor != 0;
    if (rules->smooths)
        rules->smoothing_factor = factor;
    return LVL_OK;
}

static const edit_kind kinds[] = {
    {"brush", brush, 1},       {"rule-when", set_symbol, 1},    {"rule-add", set_symbol, 1},
    {"new-rule", new_rule, 0}, {"remove-rule", remove_rule, 0}, {0},
};

static const level_setting settings[] = {
    PLACEMENT_PLACE_SETTING,
    {{.info = {.name = "size", .help = "the board's columns and rows"},
      .kind = OPTION_SIZE,
      .low = 1,
      .high = LONGEST_EDITED_SIDE},
     spell_size,
     set_size},
    {{.info = {.name = "steps", .help = "steps to run before the goal is judged"},
      .kind = OPTION_INTEGER,
      .high = SAND_STEP_LIMIT},
     spell_steps,
     set_steps},
    {{.info = {.name = "seed", .help = "for the coins of rules with chance"}, .kind = OPTION_SEED},
     spell_seed,
     set_seed},
    {{.info = {.name = "rules", .help = "a shipped rule set, or the playground's JSON"},
      .kind = OPTION_DOCUMENT,
      .choices = sand_shipped_names},
     spell_rules,
     set_rules},
    {{.info = {.name = "stencil", .help = "the size of each rule's grids: 1, 3, 5 or 7 a side"},
      .kind = OPTION_SIZE,
      .low = 1,
      .high = STENCIL_SIDE_LIMIT},
     spell_stencil,
     set_stencil},
    {{.info = {.name = "smoothing", .help = "how much each cell evens out with its neighbours"},
      .kind = OPTION_DOCUMENT},
     spell_smoothing,
     set_smoothing},
    {.set = NULL},
};

/* Views */

static lvl_status show(design level, bool pours, void **game) {
    TRY(sand_game.start(level.puzzle, 0, game));
    return placement_game_show(*game, level.answer, pours);
}

static void describe(const void *puzzle, doc_writer *view) {
    const sand_puzzle *level = puzzle;
    doc_write_key(view, "rules");
    sand_rules_write(&level->rules, view);
}

static lvl_status paint_running_sand(edit_job *job, point cell) {
    sand_playground_paint(job->copy, cell, job->edit->value[0]);
    return LVL_OK;
}

static lvl_status follow(void **game, const void *puzzle, const edit_command *edit) {
    if (edit->key && span_is_word(span_of(edit->key), "size"))
        return LVL_ERROR_USAGE;
    if (strcmp(edit->kind, "brush") != 0)
        return sand_playground.reload(game, puzzle);
    if (edit->cell_count == 0 || !edit->value || !sand_is_cell(edit->value[0]))
        return LVL_ERROR_USAGE;
    return placement_brush(&(edit_job){.edit = edit, .copy = *game}, paint_running_sand);
}

static void write_options(const void *puzzle, bool as_base, doc_writer *options) {
    const sand_puzzle *level = puzzle;
    if (as_base) {
        doc_write_key(options, "base");
        doc_begin_map(options, DOC_INLINE);
        sand_write(puzzle, options);
        doc_end(options);
        return;
    }
    char size[32];
    snprintf(size, sizeof size, "%dx%d", level->board.width, level->board.height);
    doc_put_word(options, "size", size);
    if (level->rules.name)
        doc_put_word(options, "rules", level->rules.name);
    else
        describe(puzzle, options);
}

static void press(const void *game, edit_cursor *cursor, uint32_t key, typed_edit *typed) {
    placement_editor_press(game, cursor, key, typed);
    const sand_puzzle *level = (const sand_puzzle *)placement_game_snapshot(game)->task;
    if (key == ' ') {
        const bool is_wall =
            *sand_board_cell(&level->board, cursor->at.x, cursor->at.y) == CELL_WALL;
        type_edit(typed, "brush", cursor->at)->value = is_wall ? "." : "#";
    } else if (sand_is_cell_key(key)) {
        type_edit(typed, "brush", cursor->at)->value = typed->value;
        snprintf(typed->value, sizeof typed->value, "%c", (char)key);
    } else if (key == '<' || key == '>') {
        type_setting(typed, "steps");
        snprintf(typed->value, sizeof typed->value, "%u",
                 key == '>' ? level->steps + STEPS_PER_KEY
                            : level->steps - MIN(level->steps, STEPS_PER_KEY));
    }
}

#define BLANK_ROW "  - '........................'\n"
#define BLANK_ROWS BLANK_ROW BLANK_ROW BLANK_ROW BLANK_ROW BLANK_ROW BLANK_ROW

const editor_rules sand_editor = {
    .family_name = "sand",
    .blank = "steps: 100\nboard:\n" BLANK_ROWS BLANK_ROWS BLANK_ROWS,
    .begin = begin,
    .kinds = {kinds, placement_edit_kinds},
    .settings = settings,
    .finish = placement_finish_edit,
    .show = show,
    .describe = describe,
    .follow = follow,
    .place_difference = placement_place_difference,
    .place_note = placement_place_note,
    .write_options = write_options,
    .simpler_fills = placement_simpler_fills,
    .if_won_unplayed = PLACEMENT_IF_WON_UNPLAYED,
    .help = "o 2-9 sand  # wall  . empty  < > steps  " PLACEMENT_EDIT_HELP,
    .press = press,
    .draw = placement_editor_draw,
};
