#include "families/sand/rules/simulate.h"

#include "families/sand/draw/field.h"
#include "families/sand/rules/automaton/pour.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* The total of the largest board can pass 64 bits, so it is kept in two parts. */
#define LOW_PART_LIMIT INT64_C(1000000000000000000)

static void write_total(const sand_field *field, doc_writer *facts) {
    int64_t high = 0;
    int64_t low = 0;
    for (size_t i = 0; i < sand_field_size(field); i++) {
        low += field->values[i];
        if (llabs(low) >= LOW_PART_LIMIT) {
            high += low / LOW_PART_LIMIT;
            low %= LOW_PART_LIMIT;
        }
    }
    if (high != 0 && low != 0 && (high < 0) != (low < 0)) {
        const int64_t borrowed = high < 0 ? -1 : 1;
        high -= borrowed;
        low += borrowed * LOW_PART_LIMIT;
    }
    if (high == 0) {
        doc_put_integer(facts, "total", low);
        return;
    }
    char digits[2 * sizeof "-9223372036854775808"];
    const int size = snprintf(digits, sizeof digits, "%" PRId64 "%018lld", high, llabs(low));
    doc_write_key(facts, "total");
    doc_write_node(facts, &(doc_node){.kind = DOC_PLAIN, .size = (uint32_t)size, .text = digits},
                   DOC_INLINE);
}

static void write_values(const sand_field *field, doc_writer *facts) {
    doc_write_key(facts, "values");
    doc_begin_list(facts, DOC_STACKED);
    for (int32_t y = 0; y < field->height; y++) {
        doc_begin_list(facts, DOC_INLINE);
        for (int32_t x = 0; x < field->width; x++)
            doc_write_integer(facts, field->values[sand_field_index(field, x, y)]);
        doc_end(facts);
    }
    doc_end(facts);
}

static lvl_status simulate(const sand_puzzle *puzzle, const simulation_request *request,
                           arena *memory, doc_writer *facts, picture *drawing,
                           lvl_diagnostics *problems) {
    const slot_set filled = placement_filled(&puzzle->task, request->moves);
    sand_pour pour;
    TRY(sand_pour_new(puzzle, request->jobs, memory, &pour));
    TRY(sand_pour_run(&pour, &filled, puzzle->steps, request->work));
    TRY(sand_check_divergence(&pour.field, problems));

    doc_put_unsigned(facts, "filled", sand_field_count(&pour.field, AREA_EVERYWHERE));
    write_total(&pour.field, facts);
    uint64_t *amounts = ARENA_ARRAY(memory, uint64_t, puzzle->task.goal_count);
    if (!amounts)
        return LVL_ERROR_MEMORY;
    TRY(sand_field_measure(&pour.field, &puzzle->task, request->work, amounts));
    if (puzzle->task.has_goal)
        placement_put_outcome(&puzzle->task, amounts, facts);
    if (request->with_values)
        write_values(&pour.field, facts);
    if (!drawing)
        return LVL_OK;
    snapshot shot;
    TRY(sand_snapshot_new(puzzle, &pour.field, &filled, request->work, memory, &shot));
    snapshot_draw(&shot, drawing);
    snapshot_caption(&shot, drawing);
    return LVL_OK;
}

lvl_status sand_simulate(const void *puzzle, const simulation_request *request, doc_writer *facts,
                         picture *drawing, lvl_diagnostics *problems) {
    arena memory = {0};
    const lvl_status status = simulate(puzzle, request, &memory, facts, drawing, problems);
    arena_free(&memory);
    return status;
}
