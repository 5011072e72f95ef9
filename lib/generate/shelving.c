#include "generate/production.h"

lvl_status entry_shelve_if_crowded(production *run, entry *place) {
    lvl_level *level = place->level;
    place->difficulty = (uint8_t)level->difficulty;
    /* A level with no grade stays, since it is about to get a warning. */
    if (run->resident_bytes < run->most_resident ||
        (run->batches[place->section_index].graded && level->difficulty == 0)) {
        run->resident_bytes += sizeof *level + arena_size(&level->memory);
        return LVL_OK;
    }
    buffer text = {0};
    doc_writer writer;
    doc_writer_start(&writer, &text, DOC_JSON_LINE);
    doc_begin_map(&writer, DOC_INLINE);
    level->family->write(level->puzzle, &writer);
    doc_write_key(&writer, "solution");
    level->family->write_solution(level->puzzle, *level->answer, &writer);
    doc_end(&writer);
    place->text = text.failed ? NULL : arena_string(&run->memory, text.data, text.size);
    run->pack->shelved_bytes += text.size;
    buffer_free(&text);
    if (!place->text)
        return LVL_ERROR_MEMORY;
    level_free(level);
    place->level = NULL;
    return LVL_OK;
}

static lvl_status read_puzzle(const char *text, lvl_level *level, arena *scratch) {
    buffer copy = {0};
    buffer_text(&copy, text);
    const doc_node *map;
    TRY(doc_parse_written(&copy, scratch, &map, NULL));
    option_value *overrides;
    TRY(option_defaults(&level->family->read_options, scratch, &overrides));
    level_draft draft = {.memory = &level->memory, .overrides = overrides};
    TRY(level->family->read(map, &draft));
    solution *answer = ARENA_NEW(&level->memory, solution);
    if (!answer)
        return LVL_ERROR_MEMORY;
    level->puzzle = draft.puzzle;
    level->answer = answer;
    return level->puzzle ? level->family->read_solution(level->puzzle, doc_find(map, "solution"),
                                                        &level->memory, answer, NULL)
                         : LVL_ERROR_INVALID;
}

static lvl_status restore(const production *run, entry place, lvl_level *level) {
    const section *part = &run->recipe->sections[place.section_index];
    level->family = part->family;
    level->teaches = batch_step(&run->batches[place.section_index], place.number)->lesson;
    level->expect = part->expect;
    level->states_expect = part->expect != LVL_EXPECT_UNIQUE;
    level->difficulty = place.difficulty;
    arena scratch = {0};
    const lvl_status status = read_puzzle(place.text, level, &scratch);
    arena_free(&scratch);
    TRY(status == LVL_ERROR_INVALID ? LVL_ERROR_INTERNAL : status);
    place.level = level;
    return production_label(run, &place);
}

lvl_status entry_lend(const void *context, size_t index, level_loan *loan) {
    const production *run = context;
    const entry *place = &run->entries[index];
    *loan = (level_loan){.level = place->level};
    if (loan->level)
        return LVL_OK;
    *loan = (level_loan){level_new(), true};
    const lvl_status status = loan->level ? restore(run, *place, loan->level) : LVL_ERROR_MEMORY;
    if (status != LVL_OK)
        loan_end(loan);
    return status;
}

static lvl_status lend_to_pack(const void *context, size_t index, level_loan *loan) {
    const production *run = context;
    const entry *place = &run->entries[run->entry_of[index]];
    TRY(entry_lend(run, run->entry_of[index], loan));
    const lvl_status status = labels_apply(&run->recipe->sections[place->section_index].names,
                                           place->number, loan->level);
    if (status != LVL_OK)
        loan_end(loan);
    return status;
}

lvl_status entry_append_shelved(production *run, const entry *place) {
    if (!run->entry_of) {
        run->entry_of =
            ARENA_ARRAY(&run->memory, uint32_t, run->entry_count + run->old.copies.size);
        run->for_pack = (shelf){.lend = lend_to_pack, .context = run};
        run->pack->last_shelf = &run->for_pack;
    }
    if (!run->entry_of)
        return LVL_ERROR_MEMORY;
    run->entry_of[run->pack->size] = (uint32_t)(place - run->entries);
    return pack_append(run->pack, NULL);
}
