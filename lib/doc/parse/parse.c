/* Choosing the parser. libyaml refuses or alters some valid JSON, so JSON has one of its own.
 *
 * A text that opens with a bracket or a JavaScript comment is JSON if it reads as JSON. Failing
 * that it is YAML, unless it has had such a comment, which YAML would take for data. If it is
 * neither, its first word tells which fault to report: a bare word is YAML's. */
#include "doc/parse/parse.h"

#include "doc/parse/builder.h"

static lvl_status parse_as_yaml(const source *text, deferred_list *list, arena *memory,
                                document *parsed, lvl_diagnostics *problems) {
    deferred_list_free(list);
    const lvl_status status = parse_yaml(text, list, memory, parsed, problems);
    if (!list || !list->needs_context)
        return status;
    deferred_list_free(list);
    return parse_yaml(text, NULL, memory, parsed, problems);
}

static lvl_status parse_either(const source *text, deferred_list *list, arena *memory,
                               document *parsed, lvl_diagnostics *problems) {
    if (!doc_opens_as_json(text))
        return parse_as_yaml(text, list, memory, parsed, problems);
    lvl_diagnostics as_json = {0};
    lvl_status status = parse_json(text, list, memory, parsed, &as_json);
    const bool may_be_yaml =
        status == LVL_ERROR_INVALID && !parsed->has_comments && !parsed->is_json_lines;
    const bool looks_like_yaml =
        is_ascii_letter(text->text.data[strspn(text->text.data, "[{ \t\n")]);
    if (may_be_yaml)
        status = parse_as_yaml(text, list, memory, parsed, looks_like_yaml ? problems : NULL);
    if (status == LVL_ERROR_INVALID && !(may_be_yaml && looks_like_yaml))
        diagnostics_append(problems, &as_json);
    lvl_diagnostics_clear(&as_json);
    return status;
}

static span find_modeline(const source *text) {
    span rest = buffer_view(&text->text);
    if (!span_starts_with(rest, "#"))
        return (span){0};
    span ending;
    const span line = span_next_line(&rest, &ending);
    const span words = span_trim(span_slice(line, 1, line.size));
    return span_starts_with(words, "yaml-language-server:") ? line : (span){0};
}

static lvl_status take_schema(arena *memory, document *parsed) {
    const doc_node *old = parsed->root;
    const doc_node *schema = doc_find_text(old, "$schema");
    if (!schema || !doc_is_scalar(schema))
        return LVL_OK;
    doc_node *root = arena_copy(memory, old, 1, sizeof *root);
    doc_node *items = arena_copy(memory, old->items, 2 * (size_t)old->size, sizeof *items);
    if (!root || !items)
        return LVL_ERROR_MEMORY;
    const size_t after = (size_t)(schema - old->items) + 1;
    memmove(items + after - 2, items + after, (2 * (size_t)old->size - after) * sizeof *items);
    root->items = items;
    root->size--;
    parsed->root = root;
    parsed->schema = schema;
    return LVL_OK;
}

lvl_status doc_parse_deferring(const source *text, deferred_list *list, arena *memory,
                               document *parsed, lvl_diagnostics *problems) {
    *parsed = (document){.modeline = find_modeline(text)};
    TRY(parse_either(text, list, memory, parsed, problems));
    return take_schema(memory, parsed);
}

lvl_status doc_parse(const source *text, arena *memory, document *parsed,
                     lvl_diagnostics *problems) {
    return doc_parse_deferring(text, NULL, memory, parsed, problems);
}

lvl_status doc_parse_item(const source *text, const deferred_list *list, const deferred_item *item,
                          arena *memory, const doc_node **node) {
    const lvl_status status = list->is_json
                                  ? parse_json_item(text, item, memory, node)
                                  : parse_yaml_item(text, &list->anchors, item, memory, node);
    return status == LVL_ERROR_INVALID ? LVL_ERROR_INTERNAL : status;
}

lvl_status doc_parse_written(buffer *text, arena *memory, const doc_node **root,
                             lvl_diagnostics *problems) {
    if (text->failed) {
        buffer_free(text);
        return LVL_ERROR_MEMORY;
    }
    source decoded;
    document tree = {0};
    lvl_status status = source_decode(&decoded, "", text, problems);
    if (status == LVL_OK)
        status = doc_parse(&decoded, memory, &tree, problems);
    source_free(&decoded);
    *root = tree.root;
    return status;
}
