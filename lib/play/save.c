#include "play/save.h"
#include "base/utf8.h"
#include "doc/utf16.h"
#include "os/os.h"
#include "play/draft.h"
#include "play/revise.h"

#include <string.h>

/* False for a level from standard input or the command line. */
static bool level_is_on_disk(const lvl_level *level) {
    const char *name = level ? lvl_level_file(level) : NULL;
    return name && strcmp(name, "stdin") != 0 && strcmp(name, "code") != 0 &&
           file_kind_of(name) == FILE_REGULAR;
}

/* The pack's size if no level from `first` on has the id. */
static size_t pack_index_of(const lvl_pack *pack, size_t first, const char *id) {
    while (first < pack->size && strcmp(pack->levels[first]->id, id) != 0)
        first++;
    return first;
}

lvl_status reread_level(const lvl_level *level, const lvl_read_options *original, lvl_pack *pack,
                        const lvl_level **fresh, lvl_diagnostics *problems) {
    const lvl_read_options options = revision_reading(original);
    const source *text = &level->file->text;
    const size_t first = pack->size;
    /* With no file of its own, a level may still take its rules from one that the options name. */
    TRY(level_is_on_disk(level) ? lvl_pack_add_file(pack, text->name, &options, problems)
                                : lvl_pack_add_bytes(pack, text->name, text->text.data,
                                                     text->text.size, &options, problems));
    const lvl_level *found = lvl_pack_level(pack, pack_index_of(pack, first, level->id));
    if (found && found->puzzle && found->family == level->family) {
        *fresh = found;
        return LVL_OK;
    }
    /* A malformed file is one level, under the file's own name. */
    if (found || pack->size == first + 1)
        lvl_level_diagnostics(found ? found : pack->levels[first], problems);
    return report_error(problems, NOWHERE, "no-such-level", "%s no longer holds the level",
                        text->name);
}

typedef struct saving {
    const save_request *request;
    lvl_read_options options;
    lvl_level finished;
    buffer original; /* the file as it is now */
    lvl_pack *before;
    buffer revised;
    size_t index; /* of the level in that */
    arena memory;
} saving;

/* A new level's id is its family's name, with the first number that is free. */
static lvl_status name_new_level(saving *state, lvl_level *level) {
    buffer id = {0};
    size_t number = state->before->size;
    do {
        buffer_clear(&id);
        buffer_format(&id, "%s-%zu", level->family->name, ++number);
    } while (!id.failed &&
             pack_index_of(state->before, 0, buffer_string(&id)) < state->before->size);
    level->id = id.failed ? NULL : arena_string(&state->memory, id.data, id.size);
    buffer_free(&id);
    return level->id ? LVL_OK : LVL_ERROR_MEMORY;
}

/* The file's own words and meta stand, should they have changed since it was first read. */
static lvl_status plan_revision(saving *state, revision *plan) {
    const lvl_pack *pack = state->before;
    const bool is_new = state->request->is_new;
    planned_level *levels = ARENA_ARRAY(&state->memory, planned_level, pack->size + 1);
    if (!levels)
        return LVL_ERROR_MEMORY;
    *plan = (revision){buffer_view(&state->original),
                       pack,
                       &state->options,
                       pack->title,
                       levels,
                       pack->size + is_new};
    for (size_t i = 0; i < pack->size; i++)
        levels[i] = (planned_level){draft_as_level(pack->levels[i]), i};
    lvl_level *level = &levels[state->index].level;
    if (is_new) {
        levels[state->index] = (planned_level){state->finished, NO_SOURCE};
        return name_new_level(state, level);
    }
    level->puzzle = state->finished.puzzle;
    level->answer = state->finished.answer;
    level->difficulty = state->finished.difficulty;
    level->origin = state->finished.origin;
    return LVL_OK;
}

static lvl_status find_level_again(saving *state, const char *path) {
    const lvl_level *stored = state->request->stored;
    state->before = lvl_pack_new();
    if (!state->before)
        return LVL_ERROR_MEMORY;
    const lvl_pack *pack = state->before;
    TRY(lvl_pack_add_bytes(state->before, path, state->original.data, state->original.size,
                           &state->options, NULL));
    pack_forget_unreadable_solutions(state->before);
    state->index = state->request->is_new ? pack->size : pack_index_of(pack, 0, stored->id);
    if (state->request->is_new)
        return pack->files[0]->format_name ? LVL_OK : LVL_ERROR_INVALID;
    const bool is_as_it_was =
        state->index < pack->size && draft_has_same_puzzle(pack->levels[state->index], stored);
    return is_as_it_was ? LVL_OK : LVL_ERROR_INVALID;
}

/* On any failure but one of memory, `why_not` is the reason. */
static lvl_status save_in_place(saving *state, const char **why_not) {
    *why_not = "the level came from no file";
    if (!level_is_on_disk(state->request->stored))
        return LVL_ERROR_FILE;

    *why_not = "the level has changed in its own file";
    const char *path = lvl_level_file(state->request->stored);
    TRY(file_read(path, &state->original, NULL));
    const char *encoding = utf16_encoding_of(buffer_view(&state->original));
    TRY(utf16_decode(&state->original, encoding));
    TRY(find_level_again(state, path));

    revision plan;
    TRY(plan_revision(state, &plan));
    TRY(revise_file(&plan, &state->revised, why_not));
    *why_not = "its own file cannot be written";
    /* A file that was written afresh has lost its mark, and stays UTF-8. */
    if (span_starts_with(buffer_view(&state->revised), UTF8_BYTE_ORDER_MARK))
        TRY(utf16_encode(&state->revised, encoding));
    if (!file_is_writable(path))
        return LVL_ERROR_FILE;
    TRY(lvl_file_write(path, state->revised.data, state->revised.size, NULL));
    *why_not = NULL;
    return LVL_OK;
}

static bool is_taken(const char *path) {
    return file_kind_of(path) != FILE_ABSENT || file_is_link(path);
}

/* "world.edited.yaml", then "world.edited-2.yaml": beside the level's file if that is allowed. */
static void name_new_file(const save_request *request, buffer *path) {
    const lvl_level *stored = request->stored;
    const char *name =
        stored && stored->file ? lvl_level_file(stored) : request->edited->family->name;
    buffer_span(path, path_folder(name));
    if (!level_is_on_disk(stored) || !file_is_writable(buffer_string(path)))
        buffer_clear(path);
    buffer_span(path, path_stem(name));
    const size_t stem_size = path->size;
    buffer_text(path, ".edited.yaml");
    for (unsigned number = 2; !path->failed && is_taken(buffer_string(path)); number++) {
        path->size = stem_size;
        buffer_format(path, ".edited-%u.yaml", number);
    }
}

static lvl_status save_alone(saving *state, buffer *path, lvl_diagnostics *problems) {
    const planned_level alone = {state->finished, NO_SOURCE};
    const revision plan = {.pack = &(lvl_pack){0}, .levels = &alone, .count = 1};
    TRY(revision_write(&plan, "yaml", &state->revised, problems));
    name_new_file(state->request, path);
    TRY(buffer_status(path));
    state->options.format = NULL;
    state->index = 0;
    return lvl_file_write(buffer_string(path), state->revised.data, state->revised.size, problems);
}

static lvl_status save_and_read_back(saving *state, buffer *path, lvl_pack *kept,
                                     save_result *result, lvl_diagnostics *problems) {
    const save_request *request = state->request;
    TRY(draft_finish(request->edited, request->is_new ? NULL : request->stored,
                     request->budget_units, &state->memory, &state->finished));
    const lvl_status in_place = save_in_place(state, &result->why_elsewhere);
    if (in_place == LVL_ERROR_MEMORY)
        return in_place;
    if (in_place != LVL_OK)
        TRY(save_alone(state, path, problems));
    const char *name = in_place == LVL_OK ? lvl_level_file(request->stored) : buffer_string(path);
    const size_t first = kept->size;
    TRY(lvl_pack_add_bytes(kept, name, state->revised.data, state->revised.size, &state->options,
                           problems));
    result->level = lvl_pack_level(kept, first + state->index);
    return result->level && result->level->puzzle ? LVL_OK : LVL_ERROR_INTERNAL;
}

lvl_status save_level(const save_request *request, lvl_pack *kept, save_result *result,
                      lvl_diagnostics *problems) {
    saving state = {.request = request, .options = revision_reading(request->reading)};
    state.options.format = request->stored ? lvl_level_format(request->stored) : NULL;
    buffer path = {0};
    const lvl_status status = save_and_read_back(&state, &path, kept, result, problems);
    buffer_free(&path);
    buffer_free(&state.original);
    buffer_free(&state.revised);
    lvl_pack_free(state.before);
    arena_free(&state.memory);
    return status;
}
