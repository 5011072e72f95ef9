/* A level's keys, in a pack and in the format "data". */
#include "families/sand/formats/formats.h"

enum {
    DATA_WALL = -1,
};

const char *const sand_keys[] = {"board", "rules", "steps", "seed", PLACEMENT_KEYS, NULL};

const option sand_read_options[SAND_READ_OPTION_COUNT] = {
    [SAND_READ_RULES] = {.info = {.name = "rules",
                                  .value_name = "FILE-or-NAME",
                                  .help = SAND_RULES_HELP},
                         .kind = OPTION_DOCUMENT,
                         .choices = sand_shipped_names,
                         .check = sand_check_rules},
    [SAND_READ_STEPS] = {.info = {.name = "steps",
                                  .value_name = "N",
                                  .help = "run this many steps"},
                         .kind = OPTION_INTEGER,
                         .high = SAND_STEP_LIMIT},
    [SAND_READ_SEED] = {.info = {.name = "seed",
                                 .value_name = "N",
                                 .help = "toss the coins from this seed"},
                        .kind = OPTION_SEED},
    [SAND_READ_AT] = {.info = {.name = "at-step",
                               .value_name = "N",
                               .help = "in a picture, show the board at this step"},
                      .is_for_pictures = true,
                      .kind = OPTION_INTEGER,
                      .high = SAND_STEP_LIMIT},
};

lvl_status sand_check_rules(const doc_node *node, lvl_diagnostics *problems) {
    arena scratch = {0};
    sand_rules rules;
    const lvl_status status = sand_rules_read(node, &scratch, &rules, problems);
    arena_free(&scratch);
    return status;
}

lvl_status sand_rules_of_option(const option_value *value, arena *memory, sand_rules *rules) {
    if (!value->node)
        return sand_rules_shipped((size_t)value->number, memory, rules);
    /* Copying drops the positions, which are not in the level's file. */
    arena scratch = {0};
    sand_rules in_file;
    lvl_status status = sand_rules_read(value->node, &scratch, &in_file, NULL);
    if (status == LVL_OK)
        status = sand_rules_copy(&in_file, memory, rules);
    arena_free(&scratch);
    return status;
}

static bool is_overridden(const level_draft *draft, size_t index) {
    return draft->overrides && draft->overrides[index].given;
}

lvl_status sand_finish_draft(sand_puzzle puzzle, level_draft *draft) {
    if (is_overridden(draft, SAND_READ_RULES))
        TRY(sand_rules_of_option(&draft->overrides[SAND_READ_RULES], draft->memory, &puzzle.rules));
    else if (puzzle.rules.width == 0)
        TRY(sand_rules_shipped(0, draft->memory, &puzzle.rules));
    if (is_overridden(draft, SAND_READ_STEPS))
        puzzle.steps = (uint32_t)draft->overrides[SAND_READ_STEPS].number;
    if (is_overridden(draft, SAND_READ_SEED))
        puzzle.seed = draft->overrides[SAND_READ_SEED].seed;
    /* Whoever draws a bare scene with --steps wants to see it after them. */
    const size_t shown =
        is_overridden(draft, SAND_READ_AT) || puzzle.task.has_goal ? SAND_READ_AT : SAND_READ_STEPS;
    puzzle.has_shown_step = is_overridden(draft, shown);
    if (puzzle.has_shown_step)
        puzzle.shown_step = (uint32_t)draft->overrides[shown].number;
    draft->puzzle = arena_copy(draft->memory, &puzzle, 1, sizeof puzzle);
    return draft->puzzle ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status read_board(const doc_node *level, level_draft *draft, sand_board *board) {
    const doc_node *node;
    TRY(doc_require(level, "board", "a sand level", &node, draft->problems));
    arena scratch = {0};
    text_lines rows;
    lvl_status status =
        doc_read_lines(node, "board", SKIP_BLANK_LINES, &scratch, &rows, draft->problems);
    if (status == LVL_OK)
        status = sand_board_parse(rows, node->at, draft->memory, board, draft->problems);
    arena_free(&scratch);
    return status;
}

lvl_status sand_read_rules(const doc_node *node, arena *memory, sand_rules *rules,
                           lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    if (!doc_is_scalar(node))
        return sand_rules_read(node, memory, rules, problems);
    size_t index = 0;
    TRY(doc_read_choice(node, "rules", sand_shipped_names, &index, problems));
    return sand_rules_shipped(index, memory, rules);
}

static lvl_status read_steps(const doc_node *level, level_draft *draft, sand_puzzle *puzzle) {
    const doc_node *node = doc_find(level, "steps");
    if (puzzle->task.has_goal && !is_overridden(draft, SAND_READ_STEPS))
        TRY(doc_require(level, "steps", "a sand level with a goal", &node, draft->problems));
    int64_t steps = 0;
    TRY(doc_read_integer(node, "steps", 0, SAND_STEP_LIMIT, &steps, draft->problems));
    puzzle->steps = (uint32_t)steps;
    return LVL_OK;
}

static lvl_status check_slots(const sand_puzzle *puzzle, lvl_diagnostics *problems) {
    const cell_area board = sand_board_area(&puzzle->board);
    for (unsigned i = 0; i < puzzle->task.slot_count; i++) {
        const rock_path *slot = &puzzle->task.slots[i];
        for (uint32_t k = 0; k < slot->count; k++)
            if (!area_holds(board, slot->points[k]))
                return report_error(problems, slot->at, "slot-off-board",
                                    "slot %u reaches (%d, %d), but the board runs from (0, 0) to "
                                    "(%d, %d)",
                                    i + 1, slot->points[k].x, slot->points[k].y, board.right,
                                    board.bottom);
    }
    return LVL_OK;
}

lvl_status sand_read(const doc_node *level, level_draft *draft) {
    sand_puzzle puzzle = {0};
    TRY(read_board(level, draft, &puzzle.board));
    TRY(sand_read_rules(doc_find(level, "rules"), draft->memory, &puzzle.rules, draft->problems));
    TRY(doc_read_unsigned(doc_find(level, "seed"), "seed", &puzzle.seed, draft->problems));
    TRY(placement_read(level, draft->memory, &puzzle.task, draft->problems));
    TRY(read_steps(level, draft, &puzzle));
    TRY(check_slots(&puzzle, draft->problems));
    return sand_finish_draft(puzzle, draft);
}

void sand_write(const void *puzzle, doc_writer *writer) {
    const sand_puzzle *level = puzzle;
    doc_write_key(writer, "board");
    doc_begin_list(writer, DOC_STACKED);
    for (int32_t y = 0; y < level->board.height; y++)
        doc_write_text(writer, sand_board_row(&level->board, y));
    doc_end(writer);
    doc_write_key(writer, "rules");
    if (level->rules.name)
        doc_write_word(writer, level->rules.name);
    else
        sand_rules_write(&level->rules, writer);
    if (level->steps > 0 || level->task.has_goal)
        doc_put_integer(writer, "steps", level->steps);
    if (level->seed != 0)
        doc_put_unsigned(writer, "seed", level->seed);
    placement_write(&level->task, writer);
}

static void put_cells(const sand_board *board, doc_writer *writer) {
    doc_write_key(writer, "cells");
    doc_begin_list(writer, DOC_STACKED);
    for (int32_t y = 0; y < board->height; y++) {
        doc_begin_list(writer, DOC_INLINE);
        for (int32_t x = 0; x < board->width; x++) {
            const char cell = *sand_board_cell(board, x, y);
            doc_write_integer(writer, cell == CELL_WALL ? DATA_WALL : sand_cell_units(cell));
        }
        doc_end(writer);
    }
    doc_end(writer);
}

static void begin_offset(const sand_rules *rules, int32_t index, doc_writer *writer) {
    doc_begin_map(writer, DOC_INLINE);
    doc_put_integer(writer, "dx", index % rules->width - rules->width / 2);
    doc_put_integer(writer, "dy", index / rules->width - rules->height / 2);
}

static const char *condition_name(char condition) {
    switch (condition) {
    case MATCH_PRESENT:
        return "present";
    case MATCH_ABSENT:
        return "absent";
    case MATCH_SAND:
        return "sand";
    default:
        return "open";
    }
}

static void write_rule(const sand_rules *rules, const sand_rule *rule, doc_writer *writer) {
    doc_begin_map(writer, DOC_STACKED);
    doc_write_key(writer, "when");
    doc_begin_list(writer, DOC_INLINE);
    for (int32_t i = 0; i < stencil_area(rules); i++) {
        if (rule->condition[i] == MATCH_ANY)
            continue;
        begin_offset(rules, i, writer);
        doc_put_word(writer, "is", condition_name(rule->condition[i]));
        doc_end(writer);
    }
    doc_end(writer);
    doc_write_key(writer, "add");
    doc_begin_list(writer, DOC_INLINE);
    for (int32_t i = 0; i < stencil_area(rules); i++) {
        if (rule->apply[i].amount == 0)
            continue;
        begin_offset(rules, i, writer);
        doc_put_integer(writer, "amount", rule->apply[i].amount);
        doc_put_bool(writer, "needs_heads", rule->apply[i].needs_heads);
        doc_end(writer);
    }
    doc_end(writer);
    doc_end(writer);
}

static void put_rules(const sand_rules *rules, doc_writer *writer) {
    doc_write_key(writer, "stencil");
    doc_begin_map(writer, DOC_INLINE);
    doc_put_integer(writer, "width", rules->width);
    doc_put_integer(writer, "height", rules->height);
    doc_end(writer);
    doc_write_key(writer, "smoothing");
    doc_write_real(writer, rules->smooths ? rules->smoothing_factor : 0);
    doc_write_key(writer, "rules");
    doc_begin_list(writer, DOC_STACKED);
    for (uint32_t i = 0; i < rules->count; i++)
        write_rule(rules, &rules->items[i], writer);
    doc_end(writer);
}

/* In halves, since many JSON readers round a number past 53 bits. */
static void put_seed(uint64_t seed, doc_writer *writer) {
    doc_write_key(writer, "seed");
    doc_begin_map(writer, DOC_INLINE);
    doc_put_unsigned(writer, "high", seed >> 32);
    doc_put_unsigned(writer, "low", seed & UINT32_MAX);
    doc_end(writer);
}

void sand_write_data(const void *puzzle, const solution *answer, doc_writer *writer) {
    const sand_puzzle *level = puzzle;
    doc_put_integer(writer, "width", level->board.width);
    doc_put_integer(writer, "height", level->board.height);
    put_cells(&level->board, writer);
    doc_put_integer(writer, "unit", SAND_UNIT);
    put_rules(&level->rules, writer);
    doc_put_unsigned(writer, "steps", level->steps);
    put_seed(level->seed, writer);
    placement_put_data(&level->task, answer, writer);
}
