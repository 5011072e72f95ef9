#include "pack/read/reading.h"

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

static lvl_status parse_overrides(reading *input, family_overrides *parsed) {
    const option_table *rows = &parsed->owner->read_options;
    arena *memory = &input->file->memory;
    TRY(option_defaults(rows, memory, &parsed->values));
    for (size_t i = 0; i < input->options->setting_count; i++) {
        const lvl_setting *setting = &input->options->settings[i];
        const option *row = option_find(rows, span_of(setting->name));
        if (row)
            TRY(option_parse(row, setting->value, memory, &parsed->values[row - rows->rows],
                             input->problems));
    }
    return LVL_OK;
}

static lvl_status find_overrides(reading *input, const family *owner, const option_value **values) {
    family_overrides *found = input->overrides;
    while (found && found->owner != owner)
        found = found->next;
    if (!found) {
        found = ARENA_NEW(&input->file->memory, family_overrides);
        if (!found)
            return LVL_ERROR_MEMORY;
        *found = (family_overrides){.owner = owner, .next = input->overrides};
        const lvl_status status = parse_overrides(input, found);
        if (status != LVL_OK) {
            input->bad_setting = true;
            return status;
        }
        input->overrides = found;
    }
    *values = found->values;
    return LVL_OK;
}

lvl_status reading_start_draft(reading *input, const family *owner, lvl_level *level,
                               level_draft *draft) {
    level->family = owner;
    *draft = (level_draft){.memory = &level->memory, .problems = &level->problems};
    return find_overrides(input, owner, &draft->overrides);
}

static void close_level(reading *input) {
    lvl_level *level = input->open_level;
    if (!level)
        return;
    level->puzzle = input->draft.puzzle;
    level->answer = input->draft.answer;
    level->title = input->draft.title;
    level->id = input->draft.id;
    input->open_level = NULL;
}

static level_draft *begin_level(level_sink *sink, position at) {
    reading *input = (reading *)sink;
    close_level(input);
    lvl_level *level = reading_add_level(input, at);
    if (!level || reading_start_draft(input, input->owner, level, &input->draft) != LVL_OK)
        return NULL;
    input->open_level = level;
    return &input->draft;
}

lvl_status reading_use_format(reading *input, const family *owner, const level_format *format,
                              const doc_node *root) {
    /* Parsed now, since begin_level has no way to tell of a bad setting. */
    const option_value *overrides;
    TRY(find_overrides(input, owner, &overrides));

    input->file->format_name = format->name;
    input->owner = owner;
    input->sink.begin_level = begin_level;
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
