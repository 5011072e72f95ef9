#include "families/families.h"
#include "family/editor.h"
#include "family/format.h"
#include "family/grade.h"

#include "family/generator.h"
#include <string.h>

#include <lvlkit/family.h>

static const family *const families[] = {
    &pipes_family,
    &cave_family,
    &hex_family,
    &sand_family,
};

static const char *const common_formats[] = {"yaml", "json", "data"};

const family *family_at(size_t index) {
    return index < COUNT_OF(families) ? families[index] : NULL;
}

const editor_rules *family_editor(const family *owner) {
    static const editor_rules *const editors[] = {&pipes_editor, &cave_editor, &hex_editor,
                                                  &sand_editor};
    for (size_t i = 0; i < COUNT_OF(editors); i++)
        if (strcmp(editors[i]->family_name, owner->name) == 0)
            return editors[i];
    return NULL;
}

const char *lvl_family_name(size_t index) {
    return family_at(index) ? family_at(index)->name : NULL;
}

const family *family_named(span name) {
    for (size_t i = 0; family_at(i); i++)
        if (span_is_word(name, family_at(i)->name))
            return family_at(i);
    return NULL;
}

lvl_status family_read(const doc_node *node, const family **found, lvl_diagnostics *problems) {
    const char *names[COUNT_OF(families) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(families); i++)
        names[i] = lvl_family_name(i);
    size_t index = 0;
    TRY(doc_read_choice(node, "family", names, &index, problems));
    *found = family_at(index);
    return LVL_OK;
}

const lvl_option_info *lvl_family_option(const char *family_name, lvl_option_use use,
                                         size_t index) {
    const family *owner = family_named(span_of(family_name));
    if (!owner || (use == LVL_OPTIONS_FOR_GENERATING && !owner->generator))
        return NULL;
    const option_table *options =
        use == LVL_OPTIONS_FOR_GENERATING ? &owner->generator->options : &owner->read_options;
    const option *row = index < options->count ? &options->rows[index] : NULL;
    return row && (!row->is_for_pictures || use == LVL_OPTIONS_FOR_DRAWING) ? &row->info : NULL;
}

const level_format *format_at(size_t index, const family **owner) {
    for (size_t i = 0; (*owner = family_at(i)); i++)
        for (const level_format *const *format = (*owner)->formats; format && *format; format++)
            if (index-- == 0)
                return *format;
    return NULL;
}

const char *lvl_format_name(size_t index) {
    if (index < COUNT_OF(common_formats))
        return common_formats[index];
    const family *owner;
    const level_format *format = format_at(index - COUNT_OF(common_formats), &owner);
    return format ? format->name : NULL;
}

const level_format *format_named(const char *name, const family **owner) {
    const level_format *format;
    for (size_t i = 0; (format = format_at(i, owner)); i++)
        if (span_is_word(span_of(name), format->name))
            break;
    return format;
}

bool format_is_pack(const char *name, doc_syntax *syntax) {
    *syntax = span_is_word(span_of(name), "json") ? DOC_JSON : DOC_YAML;
    return *syntax == DOC_JSON || span_is_word(span_of(name), "yaml");
}

bool format_is_data(const char *name) {
    return span_is_word(span_of(name), "data");
}

lvl_status format_check_name(const char *name, lvl_diagnostics *problems) {
    size_t count = 0;
    for (; lvl_format_name(count); count++)
        if (span_is_word(span_of(name), lvl_format_name(count)))
            return LVL_OK;
    buffer known = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_separator(&known, i, count, "or");
        buffer_text(&known, lvl_format_name(i));
    }
    report(problems, LVL_SEVERITY_ERROR, NOWHERE, "unknown-format", "'%s' is no format; use %s",
           name, buffer_string(&known));
    buffer_free(&known);
    return LVL_ERROR_USAGE;
}

enum {
    MOST_LESSONS = 32,
};

/* `names` and `more` end with NULL, and `more` may be NULL. */
static void add_lessons(const char *names[MOST_LESSONS + 1], const char *const *more) {
    for (; more && *more; more++) {
        size_t index = 0;
        while (names[index] && strcmp(names[index], *more) != 0)
            index++;
        if (index < MOST_LESSONS)
            names[index] = *more;
    }
}

lvl_status lesson_read(const doc_node *node, const char **lesson, lvl_diagnostics *problems) {
    if (!node)
        return LVL_OK;
    const char *names[MOST_LESSONS + 1] = {0};
    for (size_t i = 0; family_at(i); i++) {
        const grade_rules *rules = family_at(i)->grade;
        add_lessons(names, rules ? rules->features : NULL);
        add_lessons(names, rules ? rules->techniques : NULL);
    }
    size_t index = 0;
    TRY(doc_read_choice(node, "teaches", names, &index, problems));
    *lesson = names[index];
    return LVL_OK;
}
