#include "families/sand/formats/keys.h"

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

static lvl_status read_rules(const doc_node *node, level_draft *draft, sand_rules *rules) {
    if (!node)
        return LVL_OK;
    if (!doc_is_scalar(node))
        return sand_rules_read(node, draft->memory, rules, draft->problems);
    size_t index = 0;
    TRY(doc_read_choice(node, "rules", sand_shipped_names, &index, draft->problems));
    return sand_rules_shipped(index, draft->memory, rules);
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
    TRY(read_rules(doc_find(level, "rules"), draft, &puzzle.rules));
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
