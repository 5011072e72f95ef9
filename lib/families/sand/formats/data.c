#include "families/sand/formats/data.h"

#include "families/placement/formats/data.h"
#include "families/sand/puzzle.h"

enum {
    DATA_WALL = -1,
};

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
