#include "doc/option.h"

#include "doc/number.h"
#include "doc/read.h"
#include "os/os.h"

#include <inttypes.h>
#include <string.h>

const option *option_find(const option_table *rows, span name) {
    for (size_t i = 0; i < rows->count; i++) {
        const lvl_option_info *info = &rows->rows[i].info;
        if (doc_is_keyword(name, info->name) || (info->alias && doc_is_keyword(name, info->alias)))
            return &rows->rows[i];
    }
    return NULL;
}

static bool parse_bounded(const option *row, span text, int32_t *value) {
    int64_t number;
    if (!span_to_integer(span_trim(text), &number) || number < row->low || number > row->high)
        return false;
    *value = (int32_t)number;
    return true;
}

static bool parse_pair(const option *row, span text, const char *separator, option_value *value) {
    const char *found = strstr(text.data, separator);
    if (!found)
        return false;
    const size_t split = (size_t)(found - text.data);
    return parse_bounded(row, span_slice(text, 0, split), &value->x) &&
           parse_bounded(row, span_slice(text, split + strlen(separator), text.size), &value->y);
}

static bool parse_size(const option *row, span text, option_value *value) {
    if (parse_bounded(row, text, &value->x)) {
        value->y = value->x;
        return true;
    }
    return parse_pair(row, text, "x", value) || parse_pair(row, text, "X", value) ||
           parse_pair(row, text, "\u00D7", value);
}

static lvl_status read_pair(const option *row, const doc_node *node, option_value *value,
                            lvl_diagnostics *problems) {
    span text = span_of("");
    TRY(doc_read_text(node, row->info.name, &text, problems));
    const bool is_size = row->kind == OPTION_SIZE;
    if (is_size ? parse_size(row, text, value) : parse_pair(row, text, ",", value))
        return LVL_OK;
    return report_error(
        problems, node->at, "bad-value",
        "%s must be %s, each from %" PRId64 " to %" PRId64 ", not '" SPAN_FORMAT "'",
        row->info.name, is_size ? "WxH" : "X,Y", row->low, row->high, SPAN_QUOTED(text));
}

/* Every line as it stands, since leading spaces and blank lines are a part of a picture. */
static lvl_status split_rows(source *text, arena *memory, const doc_node **root) {
    doc_node *list = ARENA_NEW(memory, doc_node);
    doc_node *rows = ARENA_ARRAY(memory, doc_node, text->line_count);
    if (!list || !rows)
        return LVL_ERROR_MEMORY;
    *list = (doc_node){.kind = DOC_LIST, .at = {1, 1}, .items = rows};
    for (const char *rest = buffer_string(&text->text); *rest; list->size++) {
        const size_t size = strcspn(rest, "\n");
        const char *row = arena_string(memory, rest, size);
        if (!row)
            return LVL_ERROR_MEMORY;
        rows[list->size] = (doc_node){
            .kind = DOC_QUOTED, .at = {list->size + 1, 1}, .size = (uint32_t)size, .text = row};
        rest += rest[size] ? size + 1 : size;
    }
    *root = list;
    return LVL_OK;
}

static lvl_status keep_path(const char *path, arena *memory, option_value *value) {
    const doc_node node = {.kind = DOC_QUOTED, .size = (uint32_t)strlen(path), .text = path};
    value->node = doc_copy(memory, &node);
    return value->node ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status load_document(const option *row, const char *path, arena *memory,
                                option_value *value, lvl_diagnostics *problems) {
    if (row->kind == OPTION_LEVEL)
        return keep_path(path, memory, value);
    const size_t first = lvl_diagnostics_size(problems);
    source text;
    document parsed = {0};
    lvl_status status = source_load(&text, path, problems);
    if (status == LVL_OK && row->kind == OPTION_ROWS)
        status = split_rows(&text, memory, &parsed.root);
    else if (status == LVL_OK)
        status = doc_parse(&text, memory, &parsed, problems);
    if (status == LVL_OK && row->check)
        status = row->check(parsed.root, problems);
    source_annotate(&text, problems, first);
    source_free(&text);
    value->node = parsed.root;
    return status;
}

static lvl_status read_choice(const option *row, const doc_node *node, option_value *value,
                              lvl_diagnostics *problems) {
    size_t index = 0;
    TRY(doc_read_choice(node, row->info.name, row->choices, &index, problems));
    value->number = (int64_t)index;
    return LVL_OK;
}

static lvl_status check_rows(const option *row, const doc_node *list, lvl_diagnostics *problems) {
    TRY(doc_read_list(list, row->info.name, UINT32_MAX, problems));
    span text;
    for (size_t i = 0; i < list->size; i++)
        TRY(doc_read_text(&list->items[i], "a row", &text, problems));
    return LVL_OK;
}

static lvl_status read_document(const option *row, const doc_node *node, const char *path,
                                arena *memory, option_value *value, lvl_diagnostics *problems) {
    if (!doc_is_scalar(node)) {
        if (row->kind == OPTION_ROWS)
            TRY(check_rows(row, node, problems));
        if (row->check)
            TRY(row->check(node, problems));
        value->node = doc_copy(memory, node);
        return value->node ? LVL_OK : LVL_ERROR_MEMORY;
    }
    if (row->choices && read_choice(row, node, value, NULL) == LVL_OK)
        return LVL_OK;
    buffer file = {0};
    path_beside(&file, path ? path : "", doc_span(node));
    const char *name = buffer_string(&file);
    lvl_status status = buffer_status(&file);
    /* A bare word that names no file is more likely a misspelt choice. */
    if (status == LVL_OK && row->choices && !strpbrk(node->text, "./") && !file_is_same(name, name))
        status = read_choice(row, node, value, problems);
    else if (status == LVL_OK)
        status = load_document(row, name, memory, value, problems);
    buffer_free(&file);
    return status;
}

lvl_status option_read(const option *row, const doc_node *node, const char *path, arena *memory,
                       option_value *value, lvl_diagnostics *problems) {
    *value = (option_value){.given = true};
    const char *name = row->info.name;
    bool is_on = false;
    switch (row->kind) {
    case OPTION_SWITCH:
        TRY(doc_read_bool(node, name, &is_on, problems));
        value->number = is_on;
        return LVL_OK;
    case OPTION_INTEGER:
        return doc_read_integer(node, name, row->low, row->high, &value->number, problems);
    case OPTION_SEED:
        return doc_read_unsigned(node, name, &value->seed, problems);
    case OPTION_SIZE:
    case OPTION_POINT:
        return read_pair(row, node, value, problems);
    case OPTION_CHOICE:
        return read_choice(row, node, value, problems);
    case OPTION_DOCUMENT:
    case OPTION_ROWS:
    case OPTION_LEVEL:
        break;
    }
    return read_document(row, node, path, memory, value, problems);
}

lvl_status option_parse(const option *row, const char *text, arena *memory, option_value *value,
                        lvl_diagnostics *problems) {
    if (!text)
        text = row->kind == OPTION_SWITCH ? "true" : "";
    const doc_node node = {.kind = DOC_QUOTED, .size = (uint32_t)strlen(text), .text = text};
    const lvl_status status = option_read(row, &node, NULL, memory, value, problems);
    /* A fault inside a file is that file's, not the command line's. */
    const bool names_file = row->kind >= OPTION_DOCUMENT && file_is_same(text, text);
    return status == LVL_ERROR_INVALID && !names_file ? LVL_ERROR_USAGE : status;
}

lvl_status option_defaults(const option_table *rows, arena *memory, option_value **values) {
    *values = ARENA_ARRAY(memory, option_value, rows->count);
    if (!*values)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < rows->count; i++) {
        const option *row = &rows->rows[i];
        if (row->info.fallback)
            TRY(option_parse(row, row->info.fallback, memory, &(*values)[i], NULL));
        (*values)[i].given = false;
    }
    return LVL_OK;
}

static void spell_value(const option *row, const option_value *value, buffer *text) {
    switch (row->kind) {
    case OPTION_SWITCH:
        buffer_text(text, value->number ? "true" : "false");
        break;
    case OPTION_INTEGER:
        buffer_integer(text, value->number);
        break;
    case OPTION_SEED:
        buffer_unsigned(text, value->seed);
        break;
    case OPTION_SIZE:
    case OPTION_POINT:
        buffer_format(text, "%" PRId32 "%c%" PRId32, value->x, row->kind == OPTION_SIZE ? 'x' : ',',
                      value->y);
        break;
    case OPTION_CHOICE:
    case OPTION_DOCUMENT:
    case OPTION_ROWS:
    case OPTION_LEVEL:
        buffer_text(text, row->choices[value->number]);
        break;
    }
}

static lvl_status value_to_node(const option *row, const option_value *value, arena *memory,
                                doc_node *node) {
    if (value->node) {
        *node = *value->node;
        return LVL_OK;
    }
    buffer text = {0};
    spell_value(row, value, &text);
    *node = (doc_node){.kind = DOC_PLAIN, .size = (uint32_t)text.size};
    node->text = text.failed ? NULL : arena_string(memory, text.data, text.size);
    buffer_free(&text);
    if (!node->text)
        return LVL_ERROR_MEMORY;
    /* As JSON would have it, so that a pack keeps its bytes on a trip through JSON. */
    if (scalar_type_of(node) == SCALAR_TEXT)
        node->kind = DOC_QUOTED;
    return LVL_OK;
}

lvl_status option_values_to_node(const option_table *rows, const option_value *values,
                                 arena *memory, const doc_node **map) {
    doc_node *made = ARENA_NEW(memory, doc_node);
    doc_node *pair = ARENA_ARRAY(memory, doc_node, 2 * rows->count);
    if (!made || !pair)
        return LVL_ERROR_MEMORY;
    *made = (doc_node){.kind = DOC_MAP, .items = pair};
    for (size_t i = 0; i < rows->count; i++) {
        if (!values[i].given)
            continue;
        const char *name = rows->rows[i].info.name;
        pair[0] = (doc_node){.kind = DOC_PLAIN, .size = (uint32_t)strlen(name), .text = name};
        TRY(value_to_node(&rows->rows[i], &values[i], memory, &pair[1]));
        pair += 2;
        made->size++;
    }
    *map = made;
    return LVL_OK;
}
