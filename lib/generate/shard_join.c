/* Joining shards is their run again, with each slot given its shard's level. See production.h. */
#include "generate/origin.h"
#include "generate/shard.h"

#include <stdlib.h>

/* A shard's nth level is in the same section as the nth of its slots, but a ramp has moved it. */
static lvl_status find_slot(const production *run, const shard *part, size_t nth, size_t *index,
                            origin *made) {
    const lvl_level *level = part->levels[nth];
    TRY(origin_read(level, made, run->problems));
    const uint64_t unmoved = (uint64_t)nth * part->count + part->index - 1;
    if (unmoved < run->slot_count && level->answer) {
        const slot *place = &run->slots[unmoved];
        const batch *levels = &run->batches[place->section_index];
        *index = (size_t)unmoved - place->number + made->number;
        if (made->seed == levels->seed && made->number <= levels->part->count &&
            level->family == levels->part->family && !run->slots[*index].level)
            return LVL_OK;
    }
    return report_error(run->problems, level->at, "wrong-shard",
                        "the level has no place in the run that the shard describes");
}

static lvl_status give_levels(production *run, const shard *part) {
    for (size_t i = 0; i < part->level_count; i++) {
        const size_t first = lvl_diagnostics_size(run->problems);
        size_t index;
        origin made;
        const lvl_status status = find_slot(run, part, i, &index, &made);
        level_annotate(part->levels[i], run->problems, first);
        TRY(status);
        production_give(run, index, part->levels[i], made.attempt);
        part->levels[i] = NULL;
    }
    return LVL_OK;
}

static lvl_status rerun(production *run, const shard *parts, size_t count) {
    lvl_pack *pack = run->pack;
    if (pack->size != run->slot_count)
        return report_error(run->problems, NOWHERE, "wrong-shard",
                            "the shards hold %zu levels, and their run has %zu", pack->size,
                            run->slot_count);
    TRY(production_plan(run));
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < count && status == LVL_OK; i++)
        status = give_levels(run, &parts[i]);
    for (; pack->size > 0; pack->size--)
        level_free(pack->levels[pack->size - 1]);
    TRY(status);
    TRY(production_fill(run, NULL, NULL));
    return production_finish(run);
}

static lvl_status join_whole_set(lvl_pack *pack, const shard *parts, const lvl_run_options *how,
                                 lvl_diagnostics *problems) {
    const size_t first = lvl_diagnostics_size(problems);
    lvl_recipe *recipe;
    lvl_status status = recipe_from_tree(&recipe, parts[0].recipe, problems);
    if (status == LVL_OK) {
        lvl_generate_options options = {0};
        options.budget = parts[0].budget_units;
        production run;
        status = production_start(&run, pack, recipe, &options, how, problems);
        if (status == LVL_OK)
            status = rerun(&run, parts, pack->file_count);
        production_free(&run);
    }
    source_annotate(&parts[0].file->text, problems, first);
    lvl_recipe_free(recipe);
    return status;
}

lvl_status shards_join(lvl_pack *pack, const lvl_run_options *how, lvl_diagnostics *problems) {
    shard *parts = calloc(pack->file_count, sizeof *parts);
    if (!parts)
        return LVL_ERROR_MEMORY;
    lvl_status status = shards_read(pack, parts, problems);
    if (status == LVL_OK)
        status = join_whole_set(pack, parts, how, problems);
    free(parts);
    return status;
}
