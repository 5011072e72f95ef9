#include "doc/parsed.h"

#include <inttypes.h>

void parse_bytes(parsed_text *parsed, span bytes) {
    *parsed = (parsed_text){0};
    buffer copy = {0};
    buffer_span(&copy, bytes);
    parsed->status = source_decode(&parsed->text, "sample", &copy, &parsed->problems);
    if (parsed->status == LVL_OK)
        parsed->status =
            doc_parse(&parsed->text, &parsed->memory, &parsed->tree, &parsed->problems);
}

void parse_text(parsed_text *parsed, const char *text) {
    parse_bytes(parsed, span_of(text));
}

const char *rewrite(parsed_text *parsed, doc_syntax syntax) {
    if (parsed->status != LVL_OK)
        return last_problem(parsed);
    buffer_clear(&parsed->written);
    doc_writer writer;
    doc_writer_start(&writer, &parsed->written, syntax);
    doc_write_node(&writer, parsed->tree.root, DOC_STACKED);
    return buffer_string(&parsed->written);
}

const char *last_problem(parsed_text *parsed) {
    buffer_clear(&parsed->written);
    const lvl_diagnostic *last = lvl_diagnostics_get(&parsed->problems, parsed->problems.size - 1);
    if (last)
        buffer_format(&parsed->written, "%s %" PRIu32 ":%" PRIu32, last->code, last->line,
                      last->column);
    return buffer_string(&parsed->written);
}

void parsed_free(parsed_text *parsed) {
    source_free(&parsed->text);
    arena_free(&parsed->memory);
    lvl_diagnostics_clear(&parsed->problems);
    buffer_free(&parsed->written);
}
