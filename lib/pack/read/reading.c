#include "pack/read/reading.h"

#include "base/file.h"
#include "families/families.h"

/* Parsed when a family's first level is met, since families may give one name two meanings. */
struct family_overrides {
    const family *owner;
    option_value *values;
    family_overrides *next;
};

lvl_level *reading_add_level(reading *input, position at) {
    lvl_level *level = level_new();
    if (!level)
        return NULL;
    level->file = input->file;
    level->at = at;
    level->answer_at = at;
    return pack_append(input->pack, level) == LVL_OK ? level : NULL;
}

static lvl_status is_known_to(const family *owner, const lvl_setting *setting, bool *is_known) {
    const option *row = option_find(&owner->read_options, span_of(setting->name));
    arena scratch = {0};
    option_value value;
    const lvl_status status =
        row ? option_parse(row, setting->value, &scratch, &value, NULL) : LVL_ERROR_USAGE;
    arena_free(&scratch);
    /* A file with a fault in it is still meant for this family. */
    *is_known = status == LVL_OK || status == LVL_ERROR_INVALID;
    return only_memory_fails(status);
}

static lvl_status is_for_another_family(const family *owner, const lvl_setting *setting,
                                        bool *is_theirs) {
    *is_theirs = false;
    for (size_t i = 0; family_at(i) && !*is_theirs; i++)
        if (family_at(i) != owner)
            TRY(is_known_to(family_at(i), setting, is_theirs));
    bool is_ours = false;
    if (*is_theirs)
        TRY(is_known_to(owner, setting, &is_ours));
    *is_theirs &= !is_ours;
    return LVL_OK;
}

static lvl_status parse_overrides(reading *input, family_overrides *parsed) {
    const option_table *rows = &parsed->owner->read_options;
    const lvl_read_options *options = input->options;
    arena *memory = &input->file->memory;
    TRY(option_defaults(rows, memory, &parsed->values));
    for (size_t i = 0; i < options->setting_count; i++) {
        const lvl_setting *setting = &options->settings[i];
        const option *row = option_find(rows, span_of(setting->name));
        bool is_theirs = false;
        if (row && options->settings_used)
            TRY(is_for_another_family(parsed->owner, setting, &is_theirs));
        if (!row || is_theirs)
            continue;
        TRY(option_parse(row, setting->value, memory, &parsed->values[row - rows->rows],
                         input->problems));
        if (options->settings_used)
            options->settings_used[i] = true;
    }
    return LVL_OK;
}

static const family_overrides *find_overrides(const pack_file *file, const family *owner) {
    const family_overrides *found = file->overrides;
    while (found && found->owner != owner)
        found = found->next;
    return found;
}

lvl_status reading_parse_overrides(reading *input, const family *owner) {
    pack_file *file = input->file;
    if (find_overrides(file, owner))
        return LVL_OK;
    family_overrides *parsed = ARENA_NEW(&file->memory, family_overrides);
    if (!parsed)
        return LVL_ERROR_MEMORY;
    *parsed = (family_overrides){.owner = owner, .next = file->overrides};
    const lvl_status status = parse_overrides(input, parsed);
    input->bad_setting = status != LVL_OK;
    if (status == LVL_OK)
        file->overrides = parsed;
    return status;
}

level_draft level_start_draft(lvl_level *level, const family *owner) {
    level->family = owner;
    return (level_draft){.memory = &level->memory,
                         .problems = &level->problems,
                         .overrides = find_overrides(level->file, owner)->values};
}

void append_default_id(buffer *out, const pack_file *file, size_t index, size_t count) {
    buffer_span(out, path_stem(file->text.name));
    if (count > 1) {
        buffer_char(out, '-');
        buffer_unsigned(out, index + 1);
    }
}

lvl_status level_finish_reading(lvl_level *level, size_t index, size_t count) {
    if (!level->id) {
        buffer id = {0};
        append_default_id(&id, level->file, index, count);
        level->id = id.failed ? NULL : arena_string(&level->memory, id.data, id.size);
        buffer_free(&id);
    }
    if (diagnostics_count(&level->problems, LVL_SEVERITY_ERROR) > 0)
        level->puzzle = NULL;
    level_annotate(level, &level->problems, 0);
    return level->id ? diagnostics_status(&level->problems) : LVL_ERROR_MEMORY;
}

static void close_level(reading *input) {
    lvl_level *level = input->open_level;
    if (!level)
        return;
    level->puzzle = input->draft.puzzle;
    level->answer = input->draft.answer;
    level->title = input->draft.title;
    level->id = input->draft.id;
    level->meta = input->draft.meta;
    input->open_level = NULL;
}

static level_draft *begin_level(level_sink *sink, position at) {
    reading *input = (reading *)sink;
    close_level(input);
    lvl_level *level = reading_add_level(input, at);
    if (!level)
        return NULL;
    input->draft = level_start_draft(level, input->owner);
    input->open_level = level;
    return &input->draft;
}

lvl_status reading_use_format(reading *input, const family *owner, const level_format *format,
                              const doc_node *root) {
    TRY(reading_parse_overrides(input, owner));

    input->file->format_name = format->name;
    input->owner = owner;
    input->sink = (level_sink){begin_level, input->options->legend};
    const lvl_status status = root ? format->read_tree(root, &input->sink)
                                   : format->read_text(&input->file->text, &input->sink);
    close_level(input);
    if (status != LVL_OK && status != LVL_ERROR_INVALID)
        return status;
    if (input->pack->size == input->first_level)
        return report_error(&input->file_problems, NOWHERE, "empty-file",
                            "the file holds no level in the %s format", format->name);
    return LVL_OK;
}
