/* Answers: as sets, in a pack, and as the text of --play. */
#include "families/placement/puzzle.h"

slot_set placement_filled(const placement *task, const solution *answer) {
    slot_set filled = {0};
    for (size_t i = 0; answer && i < answer->size; i++)
        if (answer->bytes[i] < task->slot_count)
            slot_set_add(&filled, answer->bytes[i]);
    return filled;
}

lvl_status placement_answer(const slot_set *filled, arena *memory, solution *answer) {
    uint8_t *bytes = ARENA_ARRAY(memory, uint8_t, slot_set_size(filled));
    if (!bytes)
        return LVL_ERROR_MEMORY;
    size_t size = 0;
    FOR_EACH_SLOT(slot, filled)
    bytes[size++] = (uint8_t)slot;
    *answer = (solution){bytes, size};
    return LVL_OK;
}

/* A slot that the level lacks is left for the judge, so that a stale solution can be refreshed. */
lvl_status placement_read_solution(const void *puzzle, const doc_node *node, arena *memory,
                                   solution *answer, lvl_diagnostics *problems) {
    (void)puzzle;
    TRY(doc_read_list(node, "solution", SLOT_LIMIT, problems));
    slot_set filled = {0};
    for (uint32_t i = 0; i < node->size; i++) {
        const doc_node *item = &node->items[i];
        int64_t number = 0;
        TRY(doc_read_integer(item, "a slot number", INT64_MIN, INT64_MAX, &number, problems));
        if (number < 1 || number > SLOT_LIMIT)
            return report_error(problems, item->at, "bad-solution",
                                "there is no slot %s; slots count from 1", item->text);
        if (slot_set_has(&filled, (unsigned)number - 1))
            return report_error(problems, item->at, "bad-solution",
                                "the solution names slot %u twice", (unsigned)number);
        slot_set_add(&filled, (unsigned)number - 1);
    }
    return placement_answer(&filled, memory, answer);
}

void placement_write_solution(const void *puzzle, solution answer, doc_writer *writer) {
    (void)puzzle;
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = 0; i < answer.size; i++)
        doc_write_unsigned(writer, answer.bytes[i] + 1U);
    doc_end(writer);
}

lvl_status placement_read_moves(const void *puzzle, span text, arena *memory, solution *moves,
                                lvl_diagnostics *problems) {
    const placement *task = puzzle;
    slot_set filled = {0};
    span word;
    while (span_next_word(&text, ",[]", &word)) {
        uint64_t number;
        if (!span_to_unsigned(word, &number) || number < 1 || number > task->slot_count)
            return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-plank",
                                  "there is no slot '" SPAN_FORMAT "'; the level has %u",
                                  SPAN_QUOTED(word), task->slot_count);
        if (slot_set_has(&filled, (unsigned)number - 1))
            return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-plank",
                                  "slot %u is named twice", (unsigned)number);
        slot_set_add(&filled, (unsigned)number - 1);
    }
    if (slot_set_size(&filled) > task->place)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-plank",
                              "too many planks: the level allows %u, not %u", task->place,
                              slot_set_size(&filled));
    return placement_answer(&filled, memory, moves);
}
