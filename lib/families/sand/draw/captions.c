#include "families/sand/draw/captions.h"

enum {
    MOST_SILOS_NAMED = 6,
};

/* A generated level holds its rules in full, so a shipped set is known by its content. */
static lvl_status name_rules(const sand_rules *rules, buffer *words) {
    const char *name = rules->name;
    lvl_status status = LVL_OK;
    for (size_t i = 0; sand_shipped_names[i] && !name && status == LVL_OK; i++) {
        arena scratch = {0};
        sand_rules shipped;
        status = sand_rules_shipped(i, &scratch, &shipped);
        if (status == LVL_OK && sand_rules_equal(rules, &shipped))
            name = shipped.name;
        arena_free(&scratch);
    }
    if (name)
        buffer_format(words, "the %s rules", name);
    else
        buffer_format(words, "%u rule%s of its own", rules->count, rules->count == 1 ? "" : "s");
    return status;
}

static uint32_t units_in_column(const sand_board *board, int32_t x) {
    uint32_t units = 0;
    for (int32_t y = 0; y < board->height; y++)
        units += (uint32_t)sand_cell_units(*sand_board_cell(board, x, y));
    return units;
}

/* A silo is a run of columns that have sand. */
static void name_silos(const sand_board *board, buffer *words) {
    uint32_t silos[MOST_SILOS_NAMED] = {0};
    uint32_t total = 0;
    size_t count = 0;
    uint32_t before = 0;
    for (int32_t x = 0; x < board->width; x++) {
        const uint32_t units = units_in_column(board, x);
        count += units > 0 && before == 0;
        if (units > 0 && count <= MOST_SILOS_NAMED)
            silos[count - 1] += units;
        total += units;
        before = units;
    }
    if (count < 2 || count > MOST_SILOS_NAMED) {
        buffer_format(words, "There %s %u grain%s.", total == 1 ? "is" : "are", total,
                      total == 1 ? "" : "s");
        return;
    }
    buffer_text(words, "The silos hold ");
    for (size_t i = 0; i < count; i++) {
        buffer_separator(words, i, count, "and");
        buffer_unsigned(words, silos[i]);
    }
    buffer_text(words, " grains.");
}

static lvl_status tell_run(const sand_puzzle *puzzle, uint32_t step, buffer *words) {
    if (step > 0)
        buffer_format(words, "After %u step%s by ", step, step == 1 ? "" : "s");
    else if (puzzle->task.has_goal)
        buffer_format(words, "The sand runs for %u step%s by ", puzzle->steps,
                      puzzle->steps == 1 ? "" : "s");
    else
        buffer_text(words, "The sand runs by ");
    TRY(name_rules(&puzzle->rules, words));
    buffer_char(words, '.');
    return buffer_status(words);
}

lvl_status sand_caption_run(const sand_puzzle *puzzle, uint32_t step, picture *drawing) {
    buffer words = {0};
    lvl_status status = tell_run(puzzle, step, &words);
    if (status == LVL_OK)
        picture_caption(drawing, "%s", buffer_string(&words));
    if (status == LVL_OK && step == 0 && puzzle->task.has_goal) {
        buffer_clear(&words);
        name_silos(&puzzle->board, &words);
        picture_caption(drawing, "%s", buffer_string(&words));
        status = buffer_status(&words);
    }
    buffer_free(&words);
    return status;
}
