#include "generate/existing.h"

#include "base/hash.h"
#include "pack/seen.h"
#include "pack/shelf.h"
#include "run/write.h"

#include <stdlib.h>
#include <string.h>

static lvl_status take_levels(existing *old, lvl_pack *pack) {
    for (size_t i = 0; i < pack->size; i++) {
        lvl_level *level = pack->levels[i];
        TRY(level_detach(level));
        pack->levels[i] = NULL;
        TRY(pack_append(&old->copies, level));
    }
    return LVL_OK;
}

/* By writing and reading, which is the one way to copy that every family has. */
static lvl_status copy_levels(existing *old, const lvl_pack *original, lvl_diagnostics *problems) {
    buffer text = {0};
    lvl_pack *twin = lvl_pack_new();
    lvl_status status = twin ? pack_write(original, "yaml", &text, problems) : LVL_ERROR_MEMORY;
    if (status == LVL_OK)
        status = buffer_status(&text);
    if (status == LVL_OK)
        status = lvl_pack_add_bytes(twin, "", text.data, text.size, NULL, problems);
    if (status == LVL_OK)
        status = take_levels(old, twin);
    lvl_pack_free(twin);
    buffer_free(&text);
    return status;
}

static uint64_t kept_hash(const char *id) {
    return hash_bytes(0, id, strlen(id));
}

size_t existing_find_kept(const existing *old, const char *id) {
    size_t cursor = 0;
    for (const kept_level *item;
         old->kept_count > 0 && (item = table_next(&old->kept_ids, kept_hash(id), &cursor));)
        if (strcmp(item->id, id) == 0)
            return (size_t)(item - old->kept);
    return old->kept_count;
}

static lvl_status check_same_board(const lvl_level *level, const lvl_level *earlier,
                                   lvl_diagnostics *problems) {
    uint64_t fingerprints[2];
    TRY(level_fingerprint(level, &fingerprints[0]));
    TRY(level_fingerprint(earlier, &fingerprints[1]));
    if (fingerprints[0] == fingerprints[1])
        return LVL_OK;
    const size_t first = lvl_diagnostics_size(problems);
    report(problems, LVL_SEVERITY_ERROR, level->at, "repeated-id",
           "the id '" SPAN_FORMAT "' cannot be kept for two different boards",
           SPAN_QUOTED(span_of(level->id)));
    level_annotate(level, problems, first);
    return LVL_ERROR_INVALID;
}

/* Several editions of a pack share levels, and the first one's count. */
static lvl_status list_once(const lvl_pack *editions, table *ids, lvl_pack *once,
                            lvl_diagnostics *problems) {
    for (size_t i = 0; i < editions->size; i++) {
        const lvl_level *earlier;
        TRY(ids_find_or_add(ids, editions->levels[i], &earlier));
        if (earlier)
            TRY(check_same_board(editions->levels[i], earlier, problems));
        else
            once->levels[once->size++] = editions->levels[i];
    }
    return LVL_OK;
}

static lvl_status copy_published(existing *old, const lvl_pack *editions,
                                 lvl_diagnostics *problems) {
    TRY(pack_unshelve(editions));
    TRY(pack_check_valid(editions, problems));
    table ids = {0};
    lvl_pack once = {.levels = calloc(editions->size + 1, sizeof(lvl_level *))};
    lvl_status status = once.levels ? list_once(editions, &ids, &once, problems) : LVL_ERROR_MEMORY;
    if (status == LVL_OK)
        status = copy_levels(old, &once, problems);
    table_free(&ids);
    free(once.levels);
    return status;
}

static lvl_status keep(existing *old, const lvl_pack *published, lvl_diagnostics *problems) {
    TRY(copy_published(old, published, problems));
    old->kept = calloc(old->copies.size + 1, sizeof *old->kept);
    if (!old->kept)
        return LVL_ERROR_MEMORY;
    old->kept_count = old->copies.size;
    for (size_t i = 0; i < old->kept_count; i++) {
        old->kept[i].id = old->copies.levels[i]->id;
        TRY(table_add(&old->kept_ids, kept_hash(old->kept[i].id), &old->kept[i]));
    }
    return LVL_OK;
}

static lvl_status include(existing *old, const inclusion *part, const budget *each_step,
                          lvl_diagnostics *problems) {
    const size_t first = old->copies.size;
    TRY(copy_levels(old, part->pack, problems));
    for (size_t i = first; i < old->copies.size; i++) {
        lvl_level *level = old->copies.levels[i];
        TRY(inclusion_finish_level(part, (uint32_t)(i - first + 1), level, each_step));
        const size_t kept = existing_find_kept(old, level->id);
        if (kept < old->kept_count)
            old->kept[kept].is_in_recipe = true;
    }
    return LVL_OK;
}

static lvl_status note_puzzles(existing *old, const lvl_pack *pack) {
    for (size_t i = 0; i < pack->size; i++) {
        const lvl_level *level = lvl_pack_level(pack, i);
        const lvl_level *earlier;
        uint64_t signature;
        TRY(level->family->signature(level->puzzle, &signature));
        TRY(duplicates_find_or_add(&old->puzzles, level, signature, &earlier));
        old->signature = hash_combine(old->signature, signature);
    }
    return LVL_OK;
}

lvl_status existing_gather(existing *old, const lvl_recipe *recipe,
                           const lvl_generate_options *options, const budget *each_step,
                           lvl_diagnostics *problems) {
    if (options->keep)
        TRY(keep(old, options->keep, problems));
    for (size_t i = 0; i < recipe->inclusion_count; i++)
        TRY(include(old, &recipe->inclusions[i], each_step, problems));
    TRY(note_puzzles(old, &old->copies));
    if (!options->avoid)
        return LVL_OK;
    TRY(pack_unshelve(options->avoid));
    TRY(pack_check_valid(options->avoid, problems));
    return note_puzzles(old, options->avoid);
}

void existing_free(existing *old) {
    for (size_t i = 0; i < old->copies.size; i++)
        level_free(old->copies.levels[i]);
    free(old->copies.levels);
    free(old->kept);
    table_free(&old->kept_ids);
    table_free(&old->puzzles);
}
