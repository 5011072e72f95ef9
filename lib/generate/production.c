/* Laying out a run's entries. */
#include "generate/production.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "base/table.h"
#include "families/families.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

lvl_status production_find_kept(const production *run, size_t section_index, uint32_t number,
                                size_t *index) {
    *index = 0;
    if (run->old.kept_count == 0)
        return LVL_OK;
    buffer id = {0};
    batch_append_id(&run->batches[section_index], number, &id);
    *index = existing_find_kept(&run->old, buffer_string(&id));
    const lvl_status status = buffer_status(&id);
    buffer_free(&id);
    return status;
}

static lvl_status add_entry_unless_kept(production *run, uint32_t section_index, uint32_t number) {
    size_t kept;
    TRY(production_find_kept(run, section_index, number, &kept));
    if (kept < run->old.kept_count)
        run->old.kept[kept].is_in_recipe = true;
    else
        run->entries[run->entry_count++] =
            (entry){.section_index = section_index, .number = number, .drawn_number = number};
    return LVL_OK;
}

/* Shards take the levels in turn, so that each gets its share of every slow section. */
static lvl_status lay_out_entries(production *run) {
    const lvl_recipe *recipe = run->recipe;
    const size_t stride = MAX(run->options.shard_count, 1);
    size_t total = 0;
    for (size_t i = 0; i < recipe->section_count; i++)
        total += recipe->sections[i].count;
    run->entries = calloc(total / stride + 1, sizeof *run->entries);
    if (!run->entries)
        return LVL_ERROR_MEMORY;

    uint64_t offset = run->options.shard_count > 0 ? run->options.shard_index - 1 : 0;
    for (uint32_t i = 0; i < recipe->section_count; i++) {
        for (; offset < recipe->sections[i].count; offset += stride)
            TRY(add_entry_unless_kept(run, i, (uint32_t)offset + 1));
        offset -= recipe->sections[i].count;
    }
    return LVL_OK;
}

static lvl_status start_batches(production *run) {
    const size_t count = run->recipe->section_count;
    run->batches = ARENA_ARRAY(&run->memory, batch, count);
    if (!run->batches)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++) {
        const section *part = &run->recipe->sections[i];
        run->batches[i] = (batch){
            .part = part,
            .version = part->version,
            .cancel = &run->cancel,
            .budget_units = budget_of(run->options.budget).left,
            .graded = part->family->grade && (run->for_own_format || band_is_set(part->grades)),
        };
    }
    return LVL_OK;
}

lvl_status production_start(production *run, lvl_pack *pack, const lvl_recipe *recipe,
                            const lvl_generate_options *options, const lvl_run_options *how,
                            lvl_diagnostics *problems) {
    *run = (production){
        .recipe = recipe, .pack = pack, .problems = problems, .most_resident = UINT64_MAX};
    if (options)
        run->options = *options;
    if (how)
        run->how = *how;
    run->cancel.ask = run->how.should_cancel;
    run->cancel.context = run->how.context;
    if (run->options.shard_count > 0 &&
        (run->options.shard_index < 1 || run->options.shard_index > run->options.shard_count))
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-value",
                              "a shard's index is from 1 to the number of shards");
    if (run->options.shard_count > 0 && (run->options.keep || run->options.avoid))
        return report_failure(
            LVL_ERROR_USAGE, problems, NOWHERE, "bad-value",
            "a shard cannot keep or avoid a pack, since merging would not know of it");
    if (!run->options.format)
        run->options.format = "yaml";
    doc_syntax syntax;
    run->for_own_format = format_is_pack(run->options.format, &syntax) ||
                          format_is_data(run->options.format) || run->how.report == LVL_REPORT_JSON;

    for (size_t i = 0; i < recipe->inclusion_count; i++)
        TRY(inclusion_verify(&recipe->inclusions[i], run->options.budget, &run->how, problems));
    const budget each_step = budget_cancellable(run->options.budget, &run->cancel);
    TRY(existing_gather(&run->old, recipe, &run->options, &each_step, problems));
    TRY(start_batches(run));
    const bool keeps_own = recipe->has_seed && !run->options.overrides_seed;
    production_set_seed(run, keeps_own ? recipe->seed : run->options.seed);
    return lay_out_entries(run);
}

void production_free(production *run) {
    for (size_t i = 0; i < run->entry_count; i++)
        level_free(run->entries[i].level);
    free(run->entries);
    existing_free(&run->old);
    arena_free(&run->memory);
}

void production_set_seed(production *run, uint64_t seed) {
    run->seed = seed;
    for (size_t i = 0; i < run->recipe->section_count; i++)
        run->batches[i].seed = batch_seed(run->batches[i].part, seed);
}

void production_note(const production *run, const char *format, ...) {
    if (!run->options.on_note)
        return;
    buffer note = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&note, format, arguments);
    va_end(arguments);
    if (!note.failed)
        run->options.on_note(buffer_string(&note), run->how.context);
    buffer_free(&note);
}

typedef struct claimed_id {
    const char *text;
    position at; /* of its section */
} claimed_id;

typedef struct id_register {
    table claimed;
    arena memory;
    lvl_diagnostics *problems;
} id_register;

/* `text` is NULL if memory ran out. */
static lvl_status claim_id(id_register *ids, const char *text, position at) {
    claimed_id *id = ARENA_NEW(&ids->memory, claimed_id);
    if (!id || !text)
        return LVL_ERROR_MEMORY;
    *id = (claimed_id){text, at};
    const uint64_t hash = hash_bytes(0, text, strlen(text));
    size_t cursor = 0;
    for (const claimed_id *earlier; (earlier = table_next(&ids->claimed, hash, &cursor));)
        if (strcmp(earlier->text, text) == 0)
            return report_error(ids->problems, at, "repeated-id",
                                "the section on line %" PRIu32 " gives the id '" SPAN_FORMAT
                                "' too; change the id pattern of one of them",
                                earlier->at.line, SPAN_QUOTED(span_of(text)));
    return table_add(&ids->claimed, hash, id);
}

static lvl_status claim_all_ids(const production *run, id_register *ids) {
    size_t next_copy = run->old.kept_count;
    for (size_t i = 0; i < run->recipe->inclusion_count; i++) {
        const inclusion *part = &run->recipe->inclusions[i];
        for (size_t left = lvl_pack_size(part->pack); left > 0; left--)
            TRY(claim_id(ids, run->old.copies.levels[next_copy++]->id, part->at));
    }
    for (size_t i = 0; i < run->recipe->section_count; i++) {
        const batch *levels = &run->batches[i];
        for (uint32_t number = 1; number <= levels->part->count; number++)
            TRY(claim_id(ids, batch_id(levels, number, &ids->memory), levels->part->at));
    }
    return LVL_OK;
}

static lvl_status check_ids(const production *run) {
    id_register ids = {.problems = run->problems};
    const lvl_status status = claim_all_ids(run, &ids);
    table_free(&ids.claimed);
    arena_free(&ids.memory);
    return status;
}

lvl_status production_plan(production *run) {
    for (size_t i = 0; i < run->recipe->section_count; i++)
        TRY(batch_plan(&run->batches[i], &run->memory, &run->pack->memory, run->problems));
    return run->recipe->section_count > 1 || run->recipe->inclusion_count > 0 ? check_ids(run)
                                                                              : LVL_OK;
}

lvl_status production_give_id(const production *run, const entry *place) {
    lvl_level *level = place->level;
    level->id = batch_id(&run->batches[place->section_index], place->number, &level->memory);
    return level->id ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status production_label(const production *run, const entry *place) {
    TRY(production_give_id(run, place));
    if (!run->for_own_format && !run->options.journal)
        return LVL_OK;
    return origin_attach(place->level, &run->batches[place->section_index], place->drawn_number,
                         place->attempt);
}

void production_give(production *run, size_t index, lvl_level *level, uint32_t attempt) {
    /* From here on it is as if just drawn, so that both kinds are written alike. */
    level->origin = NULL;
    level->title = NULL;
    level->world = NULL;
    level->intro = NULL;
    level->meta = NULL;
    level->id = NULL;
    (void)level_detach(level); /* with nothing to copy, it cannot fail */
    run->entries[index].level = level;
    run->entries[index].attempt = attempt;
    run->entries[index].is_given = true;
}
