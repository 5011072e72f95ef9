/* Laying out a run's slots, and turning the filled ones into a pack. */
#include "generate/production.h"

#include "base/numbers.h"
#include "base/options.h"
#include "base/table.h"
#include "families/families.h"
#include "generate/origin.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Shards take the levels in turn, so that each gets its share of every slow section. */
static lvl_status lay_out_slots(production *run) {
    const lvl_recipe *recipe = run->recipe;
    const size_t stride = MAX(run->options.shard_count, 1);
    size_t total = 0;
    for (size_t i = 0; i < recipe->section_count; i++)
        total += recipe->sections[i].count;
    run->slots = calloc(total / stride + 1, sizeof *run->slots);
    if (!run->slots)
        return LVL_ERROR_MEMORY;

    uint64_t offset = run->options.shard_count > 0 ? run->options.shard_index - 1 : 0;
    for (uint32_t i = 0; i < recipe->section_count; i++) {
        for (; offset < recipe->sections[i].count; offset += stride)
            run->slots[run->slot_count++] =
                (slot){.section_index = i, .number = (uint32_t)offset + 1};
        offset -= recipe->sections[i].count;
    }
    return LVL_OK;
}

static lvl_status start_batches(production *run) {
    const size_t count = run->recipe->section_count;
    run->batches = ARENA_ARRAY(&run->memory, batch, count);
    run->section_options = ARENA_ARRAY(&run->memory, const doc_node *, count);
    if (!run->batches || !run->section_options)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++) {
        const section *part = &run->recipe->sections[i];
        run->batches[i] = (batch){
            .part = part,
            .version = part->version,
            .cancel = &run->cancel,
            .budget_units = budget_of(run->options.budget).left,
            .graded = run->for_pack_format || band_is_set(part->grades),
        };
        run->section_options[i] = doc_copy(&run->pack->memory, part->options);
        if (!run->section_options[i])
            return LVL_ERROR_MEMORY;
    }
    return LVL_OK;
}

lvl_status production_start(production *run, lvl_pack *pack, const lvl_recipe *recipe,
                            const lvl_generate_options *options, const lvl_run_options *how,
                            lvl_diagnostics *problems) {
    *run = (production){.recipe = recipe, .pack = pack, .problems = problems};
    OPTIONS_ADOPT(&run->options, options);
    OPTIONS_ADOPT(&run->how, how);
    run->cancel.ask = run->how.should_cancel;
    run->cancel.context = run->how.context;
    if (run->options.shard_count > 0 &&
        (run->options.shard_index < 1 || run->options.shard_index > run->options.shard_count))
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-value",
                              "a shard's index is from 1 to the number of shards");
    if (!run->options.format)
        run->options.format = "yaml";
    doc_syntax syntax;
    run->for_pack_format =
        format_is_pack(run->options.format, &syntax) || run->how.report == LVL_REPORT_JSON;

    TRY(start_batches(run));
    const bool keeps_own = recipe->has_seed && !run->options.overrides_seed;
    production_set_seed(run, keeps_own ? recipe->seed : run->options.seed);
    return lay_out_slots(run);
}

void production_free(production *run) {
    for (size_t i = 0; i < run->slot_count; i++)
        level_free(run->slots[i].level);
    free(run->slots);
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
    const section *part;
} claimed_id;

static lvl_status claim_id(production *run, const batch *levels, uint32_t number, table *claimed,
                           arena *scratch) {
    claimed_id *id = ARENA_NEW(scratch, claimed_id);
    const char *text = batch_id(levels, number, scratch);
    if (!id || !text)
        return LVL_ERROR_MEMORY;
    *id = (claimed_id){text, levels->part};
    const uint64_t hash = hash_bytes(0, text, strlen(text));
    size_t cursor = 0;
    for (const claimed_id *earlier; (earlier = table_next(claimed, hash, &cursor));)
        if (strcmp(earlier->text, text) == 0)
            return report_error(run->problems, id->part->at, "repeated-id",
                                "the section on line %" PRIu32 " gives the id '" SPAN_FORMAT
                                "' too; change the id pattern of one of them",
                                earlier->part->at.line, SPAN_QUOTED(span_of(text)));
    return table_add(claimed, hash, id);
}

static lvl_status check_ids(production *run) {
    table claimed = {0};
    arena scratch = {0};
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < run->recipe->section_count; i++) {
        const batch *levels = &run->batches[i];
        for (uint32_t number = 1; number <= levels->part->count && status == LVL_OK; number++)
            status = claim_id(run, levels, number, &claimed, &scratch);
    }
    table_free(&claimed);
    arena_free(&scratch);
    return status;
}

lvl_status production_plan(production *run) {
    for (size_t i = 0; i < run->recipe->section_count; i++)
        TRY(batch_plan(&run->batches[i], &run->memory, run->problems));
    return run->recipe->section_count > 1 ? check_ids(run) : LVL_OK;
}

static lvl_status give_id(const production *run, const slot *place) {
    lvl_level *level = place->level;
    level->id = batch_id(&run->batches[place->section_index], place->number, &level->memory);
    return level->id ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status production_label(const production *run, const slot *place) {
    TRY(give_id(run, place));
    if (!run->for_pack_format && !run->options.journal)
        return LVL_OK;
    return origin_attach(place->level, &run->batches[place->section_index],
                         run->section_options[place->section_index], place->number, place->attempt);
}

/* Ties keep the order in which the levels were drawn. */
static int compare_grades(const void *first, const void *second) {
    const slot *a = first;
    const slot *b = second;
    if (a->level->difficulty != b->level->difficulty)
        return a->level->difficulty < b->level->difficulty ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

/* A level keeps its origin, and takes the id of the place where it comes to stand. */
static lvl_status sort_ramp(production *run, slot *ramp, size_t count) {
    slot *sorted = arena_copy(&run->memory, ramp, count, sizeof *ramp);
    if (!sorted)
        return LVL_ERROR_MEMORY;
    qsort(sorted, count, sizeof *sorted, compare_grades);
    for (size_t i = 0; i < count; i++)
        ramp[i].level = sorted[i].level;
    for (size_t i = 0; i < count; i++)
        TRY(give_id(run, &ramp[i]));
    return LVL_OK;
}

static lvl_status sort_ramps(production *run) {
    for (size_t start = 0, end = 0; start < run->slot_count; start = end) {
        const uint32_t section_index = run->slots[start].section_index;
        while (end < run->slot_count && run->slots[end].section_index == section_index)
            end++;
        if (run->recipe->sections[section_index].ramp)
            TRY(sort_ramp(run, &run->slots[start], end - start));
    }
    return LVL_OK;
}

static lvl_status copy_top_keys(const lvl_recipe *recipe, lvl_pack *pack) {
    const char *title = recipe->title;
    pack->title = title ? arena_string(&pack->memory, title, strlen(title)) : NULL;
    pack->meta = recipe->meta ? doc_copy(&pack->memory, recipe->meta) : NULL;
    return (title && !pack->title) || (recipe->meta && !pack->meta) ? LVL_ERROR_MEMORY : LVL_OK;
}

lvl_status production_finish(production *run) {
    TRY(sort_ramps(run));
    for (size_t i = 0; i < run->slot_count; i++) {
        lvl_level *level = run->slots[i].level;
        run->slots[i].level = NULL;
        TRY(pack_append(run->pack, level));
    }
    return copy_top_keys(run->recipe, run->pack);
}

void production_give(production *run, size_t index, lvl_level *level, uint32_t attempt) {
    /* From here on it is as if just drawn, so that both kinds are written alike. */
    level->origin = NULL;
    level->file = NULL;
    level->node = NULL;
    level->at = NOWHERE;
    level->answer_at = NOWHERE;
    lvl_diagnostics_clear(&level->problems);
    run->slots[index].level = level;
    run->slots[index].attempt = attempt;
    run->slots[index].is_given = true;
}
