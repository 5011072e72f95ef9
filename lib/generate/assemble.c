/* Turning a run's filled entries, and the levels that it includes and keeps, into its pack. */
#include "generate/production.h"

#include <stdlib.h>
#include <string.h>

/* Ties keep the order in which the levels were drawn. */
int entry_compare(const void *first, const void *second) {
    const entry *a = first;
    const entry *b = second;
    if (a->difficulty != b->difficulty)
        return a->difficulty < b->difficulty ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

/* A level keeps its origin, and takes the id of the place where it comes to stand. */
static lvl_status sort_ramp(production *run, entry *ramp, size_t count) {
    uint32_t *numbers = ARENA_ARRAY(&run->memory, uint32_t, count);
    if (!numbers)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        numbers[i] = ramp[i].number;
    qsort(ramp, count, sizeof *ramp, entry_compare);
    for (size_t i = 0; i < count; i++) {
        ramp[i].number = numbers[i];
        if (ramp[i].level)
            TRY(production_give_id(run, &ramp[i]));
    }
    return LVL_OK;
}

/* Grades compare only among levels whose options are alike. */
bool production_is_one_step(const production *run, const entry *a, const entry *b) {
    const section *part = &run->recipe->sections[a->section_index];
    return a->section_index == b->section_index &&
           section_step(part, a->number) == section_step(part, b->number);
}

static lvl_status sort_ramps(production *run) {
    for (size_t start = 0, end = 0; start < run->entry_count; start = end) {
        while (end < run->entry_count &&
               production_is_one_step(run, &run->entries[start], &run->entries[end]))
            end++;
        if (run->recipe->sections[run->entries[start].section_index].ramp)
            TRY(sort_ramp(run, &run->entries[start], end - start));
    }
    return LVL_OK;
}

static lvl_status move_into_pack(production *run, lvl_level **level) {
    lvl_level *moved = *level;
    *level = NULL;
    return pack_append(run->pack, moved);
}

/* Kept levels that the recipe no longer names stay behind the level that they followed. */
static lvl_status place_strays(production *run, size_t first) {
    existing *old = &run->old;
    for (size_t i = first; i < old->kept_count && !old->kept[i].is_in_recipe; i++)
        TRY(move_into_pack(run, &old->copies.levels[i]));
    return LVL_OK;
}

static lvl_status place_kept(production *run, size_t index) {
    TRY(move_into_pack(run, &run->old.copies.levels[index]));
    return place_strays(run, index + 1);
}

static lvl_status place_included(production *run, lvl_level **level) {
    const size_t kept = existing_find_kept(&run->old, (*level)->id);
    return kept < run->old.kept_count ? place_kept(run, kept) : move_into_pack(run, level);
}

static lvl_status place_made(production *run, const section *part, entry *place) {
    if (!place->level)
        return entry_append_shelved(run, place);
    TRY(labels_apply(&part->names, place->number, place->level));
    return move_into_pack(run, &place->level);
}

/* Sorting keeps a ramp from falling, but kept levels are not sorted. */
typedef struct climb {
    entry last; /* only its place and grade */
    bool has_fallen;
} climb;

static lvl_status warn_of_fall(const production *run, climb *ramp, entry next) {
    const batch *levels = &run->batches[next.section_index];
    const entry last = ramp->last;
    ramp->last = next;
    if (!levels->part->ramp || ramp->has_fallen || next.difficulty == 0 ||
        next.difficulty >= last.difficulty || !production_is_one_step(run, &last, &next))
        return LVL_OK;
    ramp->has_fallen = true;
    buffer id = {0};
    batch_append_id(levels, next.number, &id);
    report_warning(run->problems, levels->part->at, "falling-ramp",
                   "the ramp falls from grade %u to %u at '" SPAN_FORMAT "', since the levels "
                   "around it stay where they are; put new levels in a section of their own",
                   last.difficulty, next.difficulty, SPAN_QUOTED(buffer_view(&id)));
    const lvl_status status = buffer_status(&id);
    buffer_free(&id);
    return status;
}

static lvl_status place_section(production *run, uint32_t section_index, size_t *next_entry) {
    const section *part = &run->recipe->sections[section_index];
    climb ramp = {0};
    for (uint32_t number = 1; number <= part->count; number++) {
        entry *place = &run->entries[*next_entry];
        entry here = {.section_index = section_index, .number = number};
        if (*next_entry < run->entry_count && place->section_index == section_index &&
            place->number == number) {
            here.difficulty = place->level ? (uint8_t)place->level->difficulty : place->difficulty;
            TRY(place_made(run, part, place));
            ++*next_entry;
        } else {
            size_t kept;
            TRY(production_find_kept(run, section_index, number, &kept));
            if (kept == run->old.kept_count)
                continue;
            here.difficulty = (uint8_t)run->old.copies.levels[kept]->difficulty;
            TRY(place_kept(run, kept));
        }
        TRY(warn_of_fall(run, &ramp, here));
    }
    return LVL_OK;
}

/* A shard holds only what it made: merging brings in the included levels. */
static lvl_status place_levels(production *run) {
    const lvl_recipe *recipe = run->recipe;
    const size_t inclusion_count = run->options.shard_count > 0 ? 0 : recipe->inclusion_count;
    size_t next_entry = 0;
    size_t next_inclusion = 0;
    size_t next_copy = run->old.kept_count;
    TRY(place_strays(run, 0));
    for (uint32_t index = 0; index <= recipe->section_count; index++) {
        for (; next_inclusion < inclusion_count &&
               recipe->inclusions[next_inclusion].before_section == index;
             next_inclusion++)
            for (size_t left = lvl_pack_size(recipe->inclusions[next_inclusion].pack); left > 0;
                 left--)
                TRY(place_included(run, &run->old.copies.levels[next_copy++]));
        if (index < recipe->section_count)
            TRY(place_section(run, index, &next_entry));
    }
    return LVL_OK;
}

/* Where the recipe has none, those of a kept pack stay. */
static lvl_status copy_top_keys(const production *run) {
    const lvl_pack *kept = run->options.keep;
    const char *title = run->recipe->title || !kept ? run->recipe->title : kept->title;
    const doc_node *meta = run->recipe->meta || !kept ? run->recipe->meta : kept->meta;
    lvl_pack *pack = run->pack;
    pack->title = title ? arena_string(&pack->memory, title, strlen(title)) : NULL;
    pack->meta = meta ? doc_copy(&pack->memory, meta) : NULL;
    return (title && !pack->title) || (meta && !pack->meta) ? LVL_ERROR_MEMORY : LVL_OK;
}

lvl_status production_finish(production *run) {
    TRY(sort_ramps(run));
    TRY(place_levels(run));
    return copy_top_keys(run);
}
