#include "generate/shard.h"

#include "base/hash.h"
#include "base/numbers.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char *const shard_keys[] = {"index", "count", "budget", "digest", "recipe", NULL};

/* Below 2^53, a number survives a JavaScript reader. */
#define DIGEST_MASK ((UINT64_C(1) << 53) - 1)

enum {
    MOST_MISSING_SHARDS_NAMED = 10,
};

/* A hash of the content of a shard's levels, whether they were kept as YAML or as JSON. */
static lvl_status digest_levels(const lvl_pack *levels, uint64_t *digest) {
    buffer text = {0};
    *digest = levels->size;
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < levels->size && status == LVL_OK; i++) {
        doc_writer writer;
        buffer_clear(&text);
        doc_writer_start(&writer, &text, DOC_JSON_LINE);
        level_loan loan;
        status = pack_lend(levels, i, &loan);
        if (status == LVL_OK)
            level_write(loan.level, &writer);
        loan_end(&loan);
        *digest = hash_bytes(*digest, text.data, text.size);
    }
    *digest &= DIGEST_MASK;
    if (status == LVL_OK)
        status = buffer_status(&text);
    buffer_free(&text);
    return status;
}

lvl_status shard_describe(production *run) {
    uint64_t digest;
    TRY(digest_levels(run->pack, &digest));
    buffer text = {0};
    doc_writer writer;
    doc_writer_start(&writer, &text, DOC_YAML);
    doc_begin_map(&writer, DOC_STACKED);
    doc_put_unsigned(&writer, "index", run->options.shard_index);
    doc_put_unsigned(&writer, "count", run->options.shard_count);
    doc_put_unsigned(&writer, "budget", budget_of(run->options.budget).left);
    doc_put_unsigned(&writer, "digest", digest);
    doc_write_key(&writer, "recipe");
    recipe_write(run->recipe, run->seed, &writer);
    doc_end(&writer);
    return doc_parse_written(&text, &run->pack->memory, &run->pack->shard, run->problems);
}

/* One input of a merge. Its levels are a stretch of the pack's. */
typedef struct shard {
    const pack_file *file;
    uint32_t index;
    uint32_t count;
    uint64_t budget_units;
    const doc_node *recipe;
    lvl_level **levels;
    size_t level_count;
} shard;

static lvl_status read_shard_keys(shard *part, lvl_diagnostics *problems) {
    const doc_node *map = part->file->shard;
    if (!map)
        return report_error(problems, NOWHERE, "wrong-shard",
                            "this is no shard, and other inputs are; merge the shards by "
                            "themselves first");
    TRY(doc_read_keys(map, "a shard", shard_keys, problems));
    const doc_node *value;
    for (size_t i = 0; shard_keys[i]; i++)
        TRY(doc_require(map, shard_keys[i], "a shard", &value, problems));
    int64_t count = 0;
    int64_t index = 0;
    TRY(doc_read_integer(doc_find(map, "count"), "count", 1, UINT32_MAX, &count, problems));
    TRY(doc_read_integer(doc_find(map, "index"), "index", 1, count, &index, problems));
    part->count = (uint32_t)count;
    part->index = (uint32_t)index;
    part->recipe = doc_find(map, "recipe");
    return doc_read_unsigned(doc_find(map, "budget"), "budget", &part->budget_units, problems);
}

static bool has_recipes_top_keys(const shard *part) {
    const doc_node *title = doc_find(part->recipe, "title");
    const char *own = part->file->title;
    const bool same_title = title && own
                                ? doc_is_scalar(title) && span_equals(doc_span(title), span_of(own))
                                : !title && !own;
    return same_title && doc_equals(part->file->meta, doc_find(part->recipe, "meta"));
}

/* Merging may draw a level again or rename it, which would lose an edit. */
static lvl_status check_unchanged(const shard *part, lvl_diagnostics *problems) {
    const doc_node *stated = doc_find(part->file->shard, "digest");
    uint64_t theirs;
    uint64_t ours;
    TRY(doc_read_unsigned(stated, "digest", &theirs, problems));
    TRY(digest_levels(&(lvl_pack){.levels = part->levels, .size = part->level_count}, &ours));
    if (ours == theirs && has_recipes_top_keys(part))
        return LVL_OK;
    return report_error(problems, stated->at, "wrong-shard",
                        "the shard is not as lvl-gen made it; make it again, and edit or select "
                        "levels after merging");
}

static lvl_status check_same_run(const shard *part, const shard *first, lvl_diagnostics *problems) {
    const char *difference = NULL;
    if (part->count != first->count)
        difference = "number of shards";
    else if (!doc_equals(doc_find(part->recipe, "seed"), doc_find(first->recipe, "seed")))
        difference = "seed";
    else if (!doc_equals(doc_find(part->recipe, "generators"),
                         doc_find(first->recipe, "generators")))
        difference = "generator versions";
    else if (!doc_equals(part->recipe, first->recipe))
        difference = "recipe or options";
    else if (part->budget_units != first->budget_units)
        difference = "budget";
    if (!difference)
        return LVL_OK;
    return report_error(problems, part->file->shard->at, "wrong-shard",
                        "the shard is from another run than %s: they differ in their %s",
                        first->file->text.name, difference);
}

static lvl_status read_each_shard(lvl_pack *pack, shard *parts, lvl_diagnostics *problems) {
    size_t next_level = 0;
    for (size_t i = 0; i < pack->file_count; i++) {
        shard *part = &parts[i];
        *part = (shard){.file = pack->files[i], .levels = pack->levels + next_level};
        for (; next_level < pack->size && pack->levels[next_level]->file == part->file;
             next_level++)
            part->level_count++;

        const size_t first = lvl_diagnostics_size(problems);
        lvl_status status = read_shard_keys(part, problems);
        if (status == LVL_OK)
            status = check_same_run(part, &parts[0], problems);
        if (status == LVL_OK)
            status = check_unchanged(part, problems);
        source_annotate(&part->file->text, problems, first);
        TRY(status);
    }
    return LVL_OK;
}

static int compare_indexes(const void *first, const void *second) {
    const shard *a = first;
    const shard *b = second;
    if (a->index != b->index)
        return a->index < b->index ? -1 : 1;
    return strcmp(a->file->text.name, b->file->text.name);
}

static lvl_status report_missing(const shard *sorted, size_t count, lvl_diagnostics *problems) {
    const size_t missing = sorted[0].count - count;
    buffer names = {0};
    size_t named = 0;
    for (size_t index = 1, next = 0; named < MIN(missing, MOST_MISSING_SHARDS_NAMED); index++) {
        if (next < count && sorted[next].index == index) {
            next++;
            continue;
        }
        buffer_separator(&names, named++, missing, "and");
        buffer_format(&names, "%zu/%" PRIu32, index, sorted[0].count);
    }
    if (named < missing)
        buffer_format(&names, " and %zu more", missing - named);
    report(problems, LVL_SEVERITY_ERROR, NOWHERE, "missing-shard", "%s %s %s missing",
           missing > 1 ? "shards" : "shard", buffer_string(&names), missing > 1 ? "are" : "is");
    buffer_free(&names);
    return LVL_ERROR_INVALID;
}

static lvl_status sort_whole_set(shard *parts, size_t count, lvl_diagnostics *problems) {
    qsort(parts, count, sizeof *parts, compare_indexes);
    for (size_t i = 1; i < count; i++)
        if (parts[i].index == parts[i - 1].index)
            return report_error(problems, NOWHERE, "wrong-shard",
                                "shard %" PRIu32 "/%" PRIu32 " is given twice: as %s and as %s",
                                parts[i].index, parts[i].count, parts[i - 1].file->text.name,
                                parts[i].file->text.name);
    return count < parts[0].count ? report_missing(parts, count, problems) : LVL_OK;
}

/* Fills one of `parts` for each file, in the order of their indexes. Anything but all the shards of
 * one run, as they were made, is LVL_ERROR_INVALID. */
static lvl_status shards_read(lvl_pack *pack, shard *parts, lvl_diagnostics *problems) {
    TRY(read_each_shard(pack, parts, problems));
    return sort_whole_set(parts, pack->file_count, problems);
}

/* Joining shards is their run again, with each entry given its shard's level. See production.h. */

/* A shard's nth level is in the same section as the nth of its entries, but a ramp has moved it. */
static lvl_status find_entry(const production *run, const shard *part, size_t nth, size_t *index,
                             origin *made) {
    const lvl_level *level = part->levels[nth];
    TRY(origin_read(level, made, run->problems));
    const uint64_t unmoved = (uint64_t)nth * part->count + part->index - 1;
    if (unmoved < run->entry_count && level->answer) {
        const entry *place = &run->entries[unmoved];
        const batch *levels = &run->batches[place->section_index];
        *index = (size_t)unmoved - place->number + made->number;
        if (made->seed == levels->seed && made->number <= levels->part->count &&
            level->family == levels->part->family && !run->entries[*index].level)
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
        const lvl_status status = find_entry(run, part, i, &index, &made);
        level_annotate(part->levels[i], run->problems, first);
        TRY(status);
        production_give(run, index, part->levels[i], made.attempt);
        part->levels[i] = NULL;
    }
    return LVL_OK;
}

static lvl_status rerun(production *run, const shard *parts, size_t count) {
    lvl_pack *pack = run->pack;
    if (pack->size != run->entry_count)
        return report_error(run->problems, NOWHERE, "wrong-shard",
                            "the shards hold %zu levels, and their run has %zu", pack->size,
                            run->entry_count);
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
    /* The joined levels belong to no file, so they could not be written by their file's legend. */
    pack->legend = pack->files[0]->legend;
    lvl_status status = shards_read(pack, parts, problems);
    if (status == LVL_OK)
        status = join_whole_set(pack, parts, how, problems);
    free(parts);
    return status;
}
