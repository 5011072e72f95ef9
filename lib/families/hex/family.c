#include "families/families.h"
#include "families/hex/draw/draw.h"
#include "families/hex/formats/formats.h"
#include "families/hex/game/game.h"
#include "families/hex/generator/generator.h"
#include "families/hex/grade/grade.h"
#include "families/hex/puzzle.h"
#include "families/hex/repair/repair.h"
#include "families/hex/rules/duplicates.h"
#include "families/hex/rules/outcomes.h"
#include "families/hex/rules/words.h"
#include "families/hex/solver/solver.h"
#include "family/grade.h"

static bool has_goal(const void *puzzle) {
    return hex_has_goal(puzzle);
}

static lvl_status judge(const void *puzzle, const solution *answer, budget *work, bool *wins,
                        buffer *fault) {
    const hex_level *level = puzzle;
    if (!answer) {
        *wins = hex_judge_move(level, &(hex_cascade){.board = level->board}) == HEX_WON;
        return LVL_OK;
    }
    const hex_line line = hex_line_of(answer);
    return hex_judge_line(level, &line, hex_find_line, work, wins, fault);
}

static void describe_difference(const void *puzzle, solution a, solution b, buffer *words) {
    (void)puzzle;
    const hex_line first = hex_line_of(&a);
    const hex_line second = hex_line_of(&b);
    buffer_format(words, "from move %u: ", hex_lines_part_at(&first, &second) + 1);
    hex_say_line(words, &first);
    buffer_text(words, " and ");
    hex_say_line(words, &second);
}

static lvl_status put_input_counts(const void *puzzle, solution answer, budget *work,
                                   doc_writer *facts) {
    const hex_line line = hex_line_of(&answer);
    unsigned inputs[HEX_MAX_QUEUE];
    TRY(hex_count_inputs(puzzle, &line, work, inputs));
    doc_write_key(facts, "inputs");
    doc_begin_list(facts, DOC_INLINE);
    for (unsigned i = 0; i < line.length; i++)
        doc_write_unsigned(facts, inputs[i]);
    doc_end(facts);
    return LVL_OK;
}

/* A longer queue makes a level larger, as a taller well does not. */
static void measure(const void *puzzle, uint32_t *width, uint32_t *height) {
    const hex_level *level = puzzle;
    *width = level->board.width;
    *height = level->queue_length;
}

static const level_format *const formats[] = {&hex_text_format, &hex_array_format, NULL};

static const grade_rules grade = {
    .rank = hex_grade,
    .explain = hex_explain,
};

const family hex_family = {
    .name = "hex",
    .keys = hex_keys,
    .read_options = {hex_read_options, HEX_OVERRIDES},
    .formats = formats,
    .read = hex_read_keys,
    .write = hex_write_keys,
    .read_solution = hex_read_solution,
    .write_solution = hex_write_solution,
    .has_goal = has_goal,
    .judge = judge,
    .lint = hex_lint,
    .solve = hex_solve,
    .describe_difference = describe_difference,
    .put_input_counts = put_input_counts,
    .signature = hex_signature,
    .is_duplicate = hex_is_duplicate,
    .measure = measure,
    .generator = &hex_generator,
    .grade = &grade,
    .repair = &hex_repairs,
    .view = &hex_view,
    .game = &hex_game_rules,
};
