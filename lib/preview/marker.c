#include "preview/marker.h"

#include "base/file.h"
#include "base/pattern.h"
#include "os/os.h"
#include "pack/seen.h"
#include "preview/preview.h"

#include <stdlib.h>
#include <string.h>

#define SETTING_EXPRESSION "^(?:(\\w++)=)?+(?|\"([^\"]++)\"|'([^']++)'|([^\\s\"']\\S*+))(?=\\s|$)"

enum {
    SETTING_NAME = 1,
    SETTING_VALUE = 2,
};

typedef enum marker_key {
    KEY_ID,
    KEY_SELECT,
    KEY_VIEW,
    KEY_SVG,
    KEY_THEME,
    KEY_CELL,
    KEY_COLUMNS,
    KEY_RULERS,
    KEY_BARE,
    KEY_LEGEND,
    KEY_COUNT,
} marker_key;

static const char *const key_names[] = {[KEY_ID] = "id",
                                        [KEY_SELECT] = "select",
                                        [KEY_VIEW] = "view",
                                        [KEY_SVG] = "svg",
                                        [KEY_THEME] = "theme",
                                        [KEY_CELL] = "cell",
                                        [KEY_COLUMNS] = "columns",
                                        [KEY_RULERS] = "rulers",
                                        [KEY_BARE] = "bare",
                                        [KEY_LEGEND] = "legend",
                                        NULL};

static const char *const switch_names[] = {"false", "true", NULL};

typedef struct marker_reading {
    const char *line;
    arena *memory;
    marker *found;
    bool seen[KEY_COUNT];
    lvl_diagnostics *problems;
} marker_reading;

static position position_of(const marker_reading *input, span part) {
    const span before = {input->line, (size_t)(part.data - input->line)};
    return position_after((position){input->found->at.line, 1}, before);
}

static lvl_status read_word(const marker_reading *input, span text, const char *what,
                            const char *const *words, unsigned *index) {
    for (*index = 0; words[*index]; (*index)++)
        if (span_is_word(text, words[*index]))
            return LVL_OK;
    buffer known = {0};
    buffer_words(&known, words, "or");
    report(input->problems, LVL_SEVERITY_ERROR, position_of(input, text), "bad-marker",
           "a marker has no %s '" SPAN_FORMAT "'; use %s", what, SPAN_QUOTED(text),
           buffer_string(&known));
    buffer_free(&known);
    return LVL_ERROR_INVALID;
}

static lvl_status read_text(const marker_reading *input, span value, const char **text) {
    if (memchr(value.data, '\0', value.size))
        return report_error(input->problems, position_of(input, value), "bad-marker",
                            "the marker holds a NUL character");
    *text = arena_string(input->memory, value.data, value.size);
    return *text ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status read_pattern(const marker_reading *input, span value) {
    TRY(read_text(input, value, &input->found->select));
    pattern *compiled;
    lvl_diagnostics reasons = {0};
    lvl_status status = pattern_compile(&compiled, input->found->select, &reasons);
    if (status == LVL_ERROR_USAGE)
        status = reasons.size > 0
                     ? report_error(input->problems, position_of(input, value), "bad-marker", "%s",
                                    diagnostics_first_error(&reasons))
                     : LVL_ERROR_MEMORY;
    lvl_diagnostics_clear(&reasons);
    pattern_free(compiled);
    return status;
}

static lvl_status read_number(const marker_reading *input, span value, const char *what,
                              unsigned most, uint32_t *number) {
    uint64_t given;
    if (!span_to_unsigned(value, &given) || given < 1 || given > most)
        return report_error(input->problems, position_of(input, value), "bad-marker",
                            "%s from 1 to %u", what, most);
    *number = (uint32_t)given;
    return LVL_OK;
}

static lvl_status read_setting(marker_reading *input, span name, span value) {
    marker *found = input->found;
    unsigned key;
    TRY(read_word(input, name, "key", key_names, &key));
    if (input->seen[key])
        return report_error(input->problems, position_of(input, name), "bad-marker",
                            "the marker gives %s twice", key_names[key]);
    input->seen[key] = true;
    unsigned choice;
    switch (key) {
    case KEY_ID:
        return read_text(input, value, &found->id);
    case KEY_SELECT:
        return read_pattern(input, value);
    case KEY_LEGEND:
        return read_text(input, value, &found->legend);
    case KEY_SVG:
        return read_text(input, value, &found->svg);
    case KEY_VIEW:
        TRY(read_word(input, value, "view", preview_view_names, &choice));
        found->options.view = (lvl_view)choice;
        return LVL_OK;
    case KEY_THEME:
        TRY(read_word(input, value, "theme", preview_theme_names, &choice));
        found->options.theme = (lvl_theme)choice;
        return LVL_OK;
    case KEY_CELL:
        return read_number(input, value, "cell is a number of pixels", LVL_LARGEST_CELL,
                           &found->options.cell);
    case KEY_COLUMNS:
        return read_number(input, value, "columns is a number", LVL_MOST_COLUMNS,
                           &found->options.columns);
    default:
        TRY(read_word(input, value, "setting", switch_names, &choice));
        *(key == KEY_RULERS ? &found->options.rulers : &found->options.bare) = choice;
        return LVL_OK;
    }
}

static lvl_status read_settings(marker_reading *input, pattern *setting, span rest) {
    while ((rest = span_trim(rest)).size > 0) {
        bool matched;
        TRY(pattern_match(setting, rest, &matched));
        const span name = matched ? pattern_group(setting, SETTING_NAME) : (span){0};
        if (!matched || (!name.data && input->found->levels))
            return report_error(input->problems, position_of(input, rest), "bad-marker",
                                "expected key=value or the marker's end; put quotes around a "
                                "value that holds a space");
        const span value = pattern_group(setting, SETTING_VALUE);
        TRY(name.data ? read_setting(input, name, value)
                      : read_text(input, value, &input->found->levels));
        rest = span_slice(rest, pattern_group(setting, 0).size, rest.size);
    }
    return LVL_OK;
}

static bool ends_with(span text, const char *ending) {
    const size_t size = strlen(ending);
    return text.size >= size && span_is_word(span_slice(text, text.size - size, text.size), ending);
}

static lvl_status check_settings(const marker *found, lvl_diagnostics *problems) {
    if (!found->levels)
        return report_error(problems, found->at, "bad-marker",
                            "the marker names no file of levels");
    if (found->id && found->select)
        return report_error(problems, found->at, "bad-marker",
                            "a marker takes id or select, not both");
    if (found->svg && !ends_with(span_of(found->svg), ".svg"))
        return report_error(problems, found->at, "bad-marker",
                            "svg must name a file ending in .svg");
    if (!found->svg && found->options.view == LVL_VIEW_ANIMATION)
        return report_error(problems, found->at, "bad-marker",
                            "only an SVG can show an animation; add svg=FILE.svg");
    return LVL_OK;
}

/* Takes the comment's end off `rest`. */
static bool strip_end(span *rest, bool is_jsx) {
    if (is_jsx && !ends_with(*rest, "}"))
        return false;
    const span comment = is_jsx ? span_trim(span_slice(*rest, 0, rest->size - 1)) : *rest;
    const char *end = is_jsx ? "*/" : "-->";
    *rest = span_slice(comment, 0, comment.size - strlen(end));
    return ends_with(comment, end);
}

lvl_status marker_read(const marker_line *line, arena *memory, marker *found,
                       lvl_diagnostics *problems) {
    span rest = span_trim(line->rest);
    if (!strip_end(&rest, line->is_jsx))
        return report_error(problems, found->at, "bad-marker",
                            "a marker stands alone on one line, which ends with %s",
                            line->is_jsx ? "*/}" : "-->");
    marker_reading input = {
        .line = line->before.data, .memory = memory, .found = found, .problems = problems};
    pattern *setting;
    TRY(pattern_compile(&setting, SETTING_EXPRESSION, NULL));
    const lvl_status status = read_settings(&input, setting, rest);
    pattern_free(setting);
    TRY(status);
    found->options.format = found->svg ? LVL_PICTURE_SVG : LVL_PICTURE_ASCII;
    found->options.sheet = !found->id;
    return check_settings(found, problems);
}

lvl_status marker_check_svg_path(const marker *found, const char *document_path,
                                 lvl_diagnostics *problems) {
    buffer folder = {0};
    buffer path = {0};
    path_beside(&folder, document_path, span_of("."));
    buffer_format(&path, "%s/%s", buffer_string(&folder), found->svg);
    const bool is_safe = !path_is_absolute(span_of(found->svg)) &&
                         file_is_inside(buffer_string(&path), buffer_string(&folder));
    const lvl_status status = folder.failed ? LVL_ERROR_MEMORY : buffer_status(&path);
    buffer_free(&folder);
    buffer_free(&path);
    if (status != LVL_OK || is_safe)
        return status;
    return report_error(problems, found->at, "unsafe-path",
                        "svg must be a relative path that stays inside the document's folder, "
                        "symbolic links included");
}

typedef struct sheet_outcome {
    lvl_status status;
    lvl_diagnostics *problems;
} sheet_outcome;

void pack_cache_free(pack_cache *cache) {
    lvl_pack_free(cache->pack);
    lvl_legend_free(cache->legend);
    table_free(&cache->levels_by_id);
    buffer_free(&cache->path);
    *cache = (pack_cache){0};
}

static lvl_status read_legend(pack_cache *cache, const char *document_path, const char *name,
                              lvl_diagnostics *problems) {
    buffer path = {0};
    path_beside(&path, document_path, span_of(strcmp(name, "-") == 0 ? "./-" : name));
    const char *text = buffer_string(&path);
    const lvl_status status =
        path.failed ? LVL_ERROR_MEMORY : lvl_legend_read_file(&cache->legend, text, problems);
    buffer_free(&path);
    return status;
}

/* Takes over `path`. */
static lvl_status read_pack(pack_cache *cache, buffer path, const char *document_path,
                            const marker *found, lvl_diagnostics *problems) {
    pack_cache_free(cache);
    cache->path = path;
    TRY(buffer_status(&path));
    cache->is_selection = found->select != NULL;
    if (found->legend)
        TRY(read_legend(cache, document_path, found->legend, problems));
    const lvl_read_options options = {.select = found->select, .legend = cache->legend};
    TRY(lvl_pack_read_file(&cache->pack, buffer_string(&cache->path), &options, problems));
    for (size_t i = 0; i < cache->pack->size; i++) {
        const lvl_level *earlier;
        TRY(ids_find_or_add(&cache->levels_by_id, cache->pack->levels[i], &earlier));
    }
    return LVL_OK;
}

static lvl_status load_pack(pack_cache *cache, const char *document_path, const marker *found,
                            lvl_diagnostics *problems) {
    const char *name = found->levels;
    buffer path = {0};
    /* A lone "-" would be standard input. */
    path_beside(&path, document_path, span_of(strcmp(name, "-") == 0 ? "./-" : name));
    if (cache->pack && !cache->is_selection && !found->select && !cache->legend && !found->legend &&
        !path.failed && span_equals(buffer_view(&path), buffer_view(&cache->path))) {
        buffer_free(&path);
        return LVL_OK;
    }
    return read_pack(cache, path, document_path, found, problems);
}

static bool take_sheet_result(const lvl_result *result, void *context) {
    sheet_outcome *outcome = context;
    if (result->status != LVL_OK)
        diagnostics_append(outcome->problems, result->diagnostics);
    outcome->status = preview_weightier(outcome->status, result->status);
    return true;
}

static lvl_status draw_sheet(const lvl_pack *pack, const marker *found, lvl_text *content,
                             lvl_diagnostics *problems) {
    sheet_outcome outcome = {LVL_OK, problems};
    const lvl_run_options run = {.jobs = 1, .on_result = take_sheet_result, .context = &outcome};
    TRY(lvl_render_pack(content, pack, &found->options, &run, problems));
    return outcome.status;
}

lvl_status marker_draw(pack_cache *cache, const char *document_path, const marker *found,
                       lvl_text *content, buffer *description, lvl_diagnostics *problems) {
    TRY(load_pack(cache, document_path, found, problems));
    const lvl_pack *pack = cache->pack;
    if (pack->size == 0)
        return report_error(problems, found->at, "bad-marker", "%s holds no level%s", found->levels,
                            found->select ? " whose id matches" : "");
    if (!found->id) {
        buffer_span(description, pack->title ? span_of(pack->title) : path_stem(found->levels));
        return draw_sheet(pack, found, content, problems);
    }
    const lvl_level *level = ids_find(&cache->levels_by_id, found->id);
    if (!level) {
        /* A malformed file is one invalid level, whose diagnostics are the real cause. */
        if (pack->size == 1)
            lvl_level_diagnostics(pack->levels[0], problems);
        return report_error(problems, found->at, "bad-marker",
                            "%s has no level with the id '" SPAN_FORMAT "'", found->levels,
                            SPAN_QUOTED(span_of(found->id)));
    }
    preview_title(level, found->options.view, description);
    return lvl_render(content, level, &found->options, problems);
}
