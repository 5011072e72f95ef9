/* Choosing the parser. libyaml refuses or alters some valid JSON, so JSON has one of its own.
 *
 * A text that opens with a bracket or a JavaScript comment is JSON if it reads as JSON. Failing
 * that it is YAML, unless it has had such a comment, which YAML would take for data. If it is
 * neither, its first word tells which fault to report: a bare word is YAML's. */
#include "doc/parse/parsers.h"

lvl_status doc_parse(const source *text, arena *memory, document *parsed,
                     lvl_diagnostics *problems) {
    *parsed = (document){0};
    if (!opens_as_json(text))
        return parse_yaml(text, memory, parsed, problems);
    lvl_diagnostics as_json = {0};
    lvl_status status = parse_json(text, memory, parsed, &as_json);
    const bool may_be_yaml = status == LVL_ERROR_INVALID && !parsed->has_comments;
    const bool looks_like_yaml =
        is_ascii_letter(text->text.data[strspn(text->text.data, "[{ \t\n")]);
    if (may_be_yaml)
        status = parse_yaml(text, memory, parsed, looks_like_yaml ? problems : NULL);
    if (status == LVL_ERROR_INVALID && !(may_be_yaml && looks_like_yaml))
        diagnostics_append(problems, &as_json);
    lvl_diagnostics_clear(&as_json);
    return status;
}
