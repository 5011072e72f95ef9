/* No way of revising a file is trusted: each result is read back and compared before it is saved.
 */
#include "play/save.h"
#include "base/utf16.h"
#include "base/utf8.h"
#include "os/os.h"
#include "play/revise.h"
#include "run/write.h"

#include <string.h>

/* False for a level from standard input or the command line. */
static bool level_is_on_disk(const lvl_level *level) {
    const char *name = lvl_level_file(level);
    return name && strcmp(name, "stdin") != 0 && strcmp(name, "code") != 0 &&
           file_kind_of(name) == FILE_REGULAR;
}

/* The options that a pack was read with (or NULL), changed to keep every level. */
static lvl_read_options reread_options(const lvl_read_options *original) {
    lvl_read_options options = original ? *original : (lvl_read_options){0};
    options.select = NULL;
    options.large_from = 0;
    return options;
}

/* The pack's size if no level from `first` on has the id. */
static size_t pack_index_of(const lvl_pack *pack, size_t first, const char *id) {
    while (first < pack->size && strcmp(pack->levels[first]->id, id) != 0)
        first++;
    return first;
}

lvl_status reread_level(const lvl_level *level, const lvl_read_options *original, lvl_pack *pack,
                        const lvl_level **fresh, lvl_diagnostics *problems) {
    const lvl_read_options options = reread_options(original);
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

bool level_has_same_puzzle(const lvl_level *a, const lvl_level *b) {
    if (!a->puzzle || !b->puzzle || a->family != b->family)
        return false;
    buffer first = {0};
    buffer second = {0};
    level_write_puzzle(a, &first);
    level_write_puzzle(b, &second);
    const bool same =
        !first.failed && !second.failed && span_equals(buffer_view(&first), buffer_view(&second));
    buffer_free(&first);
    buffer_free(&second);
    return same;
}

typedef struct saving {
    const lvl_level *stored;
    const lvl_level *edited;
    lvl_read_options options;
    buffer original; /* the file as it is now */
    lvl_pack *before;
    buffer revised;
} saving;

static bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool same_trimmings(const lvl_level *a, const lvl_level *b) {
    return same_text(a->id, b->id) && same_text(a->title, b->title) &&
           a->states_expect == b->states_expect && a->expect == b->expect &&
           doc_equals(a->origin, b->origin) && doc_equals(a->meta, b->meta);
}

static bool is_untouched(const lvl_level *old, const lvl_level *now) {
    if (!same_trimmings(old, now) || old->difficulty != now->difficulty ||
        !old->answer != !now->answer)
        return false;
    if (old->puzzle)
        return level_has_same_puzzle(old, now);
    return !now->puzzle && doc_equals(old->node, now->node);
}

static bool only_the_edit_differs(const revision *job, const lvl_pack *after) {
    const lvl_pack *before = job->pack;
    if (after->size != before->size || !same_text(after->title, before->title) ||
        !doc_equals(after->meta, before->meta))
        return false;
    for (size_t i = 0; i < before->size; i++)
        if (i != job->index && !is_untouched(before->levels[i], after->levels[i]))
            return false;
    return is_untouched(job->edited, after->levels[job->index]);
}

static lvl_status read_bytes(const saving *state, const buffer *bytes, lvl_pack **pack) {
    *pack = lvl_pack_new();
    if (!*pack)
        return LVL_ERROR_MEMORY;
    return lvl_pack_add_bytes(*pack, lvl_level_file(state->stored), bytes->data, bytes->size,
                              &state->options, NULL);
}

/* LVL_ERROR_INVALID if the method does not suit the file. */
static lvl_status try_method(saving *state, const revision *job, revise_method *method) {
    buffer_clear(&state->revised);
    TRY(method(job, &state->revised));
    TRY(buffer_status(&state->revised));
    lvl_pack *after;
    lvl_status status = read_bytes(state, &state->revised, &after);
    if (status == LVL_OK && !only_the_edit_differs(job, after))
        status = LVL_ERROR_INVALID;
    lvl_pack_free(after);
    return status;
}

static lvl_status revise_file(saving *state, size_t index) {
    static revise_method *const methods[] = {revise_changed_keys, revise_all_keys, revise_lines,
                                             revise_whole_file};
    /* The file's own title and meta stand, should they have changed since it was first read. */
    lvl_level edited = *state->before->levels[index];
    edited.puzzle = state->edited->puzzle;
    edited.answer = state->edited->answer;
    edited.difficulty = state->edited->difficulty;
    const revision job = {buffer_view(&state->original), state->before, index, &edited,
                          state->options.setting_count > 0};
    lvl_status status = LVL_ERROR_INVALID;
    for (size_t i = 0; i < COUNT_OF(methods) && status != LVL_OK && status != LVL_ERROR_MEMORY; i++)
        status = try_method(state, &job, methods[i]);
    return status;
}

/* On any failure but one of memory, `why_not` is the reason. */
static lvl_status save_in_place(saving *state, const char **why_not) {
    const char *path = lvl_level_file(state->stored);
    *why_not = "the level came from no file";
    if (!level_is_on_disk(state->stored))
        return LVL_ERROR_FILE;

    *why_not = "the level has changed in its own file";
    TRY(file_read(path, &state->original, NULL));
    const char *encoding = utf16_encoding_of(buffer_view(&state->original));
    TRY(utf16_decode(&state->original, encoding));
    TRY(read_bytes(state, &state->original, &state->before));
    const size_t index = pack_index_of(state->before, 0, state->stored->id);
    if (index == state->before->size ||
        !level_has_same_puzzle(state->before->levels[index], state->stored))
        return LVL_ERROR_INVALID;

    *why_not = state->before->files[0]->tree.has_comments
                   ? "its own file is laid out in a way that would lose comments"
                   : "its own file cannot take the edit without losing something";
    TRY(revise_file(state, index));
    /* A file that was written afresh has lost its mark, and stays UTF-8. */
    if (span_starts_with(buffer_view(&state->revised), UTF8_BYTE_ORDER_MARK))
        TRY(utf16_encode(&state->revised, encoding));

    *why_not = "its own file cannot be written";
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
static void name_new_file(const lvl_level *stored, buffer *path) {
    const char *name = stored->file ? lvl_level_file(stored) : stored->family->name;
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
    lvl_level level = *state->edited;
    lvl_level *levels[] = {&level};
    buffer_clear(&state->revised);
    TRY(pack_write(&(lvl_pack){.levels = levels, .size = 1}, "yaml", &state->revised, problems));
    name_new_file(state->stored, path);
    TRY(buffer_status(path));
    state->options.format = NULL;
    return lvl_file_write(buffer_string(path), state->revised.data, state->revised.size, problems);
}

static lvl_status save_and_read_back(saving *state, buffer *path, lvl_pack *kept,
                                     save_result *result, lvl_diagnostics *problems) {
    const lvl_status in_place = save_in_place(state, &result->why_elsewhere);
    if (in_place == LVL_ERROR_MEMORY)
        return in_place;
    if (in_place != LVL_OK)
        TRY(save_alone(state, path, problems));
    const char *name = in_place == LVL_OK ? lvl_level_file(state->stored) : buffer_string(path);
    const size_t first = kept->size;
    TRY(lvl_pack_add_bytes(kept, name, state->revised.data, state->revised.size, &state->options,
                           problems));
    result->level = lvl_pack_level(kept, pack_index_of(kept, first, state->stored->id));
    return result->level && result->level->puzzle ? LVL_OK : LVL_ERROR_INTERNAL;
}

lvl_status save_level(const lvl_level *stored, const lvl_level *edited,
                      const lvl_read_options *reading, lvl_pack *kept, save_result *result,
                      lvl_diagnostics *problems) {
    saving state = {.stored = stored, .edited = edited, .options = reread_options(reading)};
    state.options.format = stored->file ? stored->file->format_name : NULL;
    buffer path = {0};
    const lvl_status status = save_and_read_back(&state, &path, kept, result, problems);
    buffer_free(&path);
    buffer_free(&state.original);
    buffer_free(&state.revised);
    lvl_pack_free(state.before);
    return status;
}
