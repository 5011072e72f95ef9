/* Choosing the parser. libyaml refuses or alters some valid JSON, so JSON has one of its own. Text
 * that only looks like JSON, such as a JavaScript console's, is left to libyaml. */
#include "doc/parse/parsers.h"
#include "doc/parse/spaces.h"

#include <string.h>

static bool is_before(const lvl_diagnostic *a, const lvl_diagnostic *b) {
    return a && b && (a->line < b->line || (a->line == b->line && a->column < b->column));
}

static bool is_syntax_error(const lvl_diagnostics *problems) {
    return problems->size > 0 && strcmp(problems->items[0].code, "syntax") == 0;
}

static lvl_status parse_either(const source *text, arena *memory, document *parsed,
                               lvl_diagnostics *as_json, lvl_diagnostics *as_yaml) {
    const lvl_status status = parse_json(text, memory, parsed, as_json);
    TRY(diagnostics_status(as_json));
    if (status != LVL_ERROR_INVALID || !is_syntax_error(as_json))
        return status;
    const lvl_status retried = parse_yaml(text, memory, parsed, as_yaml);
    /* The parser that got further knows better what was meant. */
    const bool yaml_knows =
        retried != LVL_ERROR_INVALID ||
        is_before(lvl_diagnostics_get(as_json, 0), lvl_diagnostics_get(as_yaml, 0));
    lvl_diagnostics_clear(yaml_knows ? as_json : as_yaml);
    return retried;
}

lvl_status doc_parse(const source *text, arena *memory, document *parsed,
                     lvl_diagnostics *problems) {
    *parsed = (document){0};
    if (!opens_with_bracket(text))
        return parse_yaml(text, memory, parsed, problems);
    lvl_diagnostics as_json = {0};
    lvl_diagnostics as_yaml = {0};
    const lvl_status status = parse_either(text, memory, parsed, &as_json, &as_yaml);
    diagnostics_append(problems, &as_json);
    diagnostics_append(problems, &as_yaml);
    lvl_diagnostics_clear(&as_json);
    lvl_diagnostics_clear(&as_yaml);
    return status;
}
