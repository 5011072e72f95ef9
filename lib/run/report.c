#include "run/report.h"

#include "families/families.h"

static void put_count_or_null(doc_writer *writer, const char *key, uint32_t count) {
    doc_write_key(writer, key);
    if (count > 0)
        doc_write_unsigned(writer, count);
    else
        doc_write_null(writer);
}

void report_begin_json(doc_writer *writer, buffer *out, const lvl_level *level) {
    doc_writer_start(writer, out, DOC_JSON_LINE);
    doc_begin_map(writer, DOC_INLINE);
    doc_put_text_or_null(writer, "file", lvl_level_file(level));
    put_count_or_null(writer, "line", level->at.line);
    doc_put_text_or_null(writer, "id", level->id);
    doc_put_text_or_null(writer, "family", lvl_level_family(level));
    doc_put_text_or_null(writer, "format", lvl_level_format(level));
}

const char *report_foreign_format(const lvl_level *level) {
    const char *name = lvl_level_format(level);
    doc_syntax syntax;
    return name && !format_is_pack(name, &syntax) ? name : NULL;
}

static void put_message(doc_writer *writer, const lvl_diagnostic *item) {
    buffer message = {0};
    diagnostic_append_message(&message, item);
    doc_put_text(writer, "message", buffer_view(&message));
    writer->out->failed |= message.failed;
    buffer_free(&message);
}

void report_end_json(doc_writer *writer, const lvl_diagnostics *problems) {
    doc_write_key(writer, "diagnostics");
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = 0; i < lvl_diagnostics_size(problems); i++) {
        const lvl_diagnostic *item = &problems->items[i];
        doc_begin_map(writer, DOC_INLINE);
        doc_put_word(writer, "severity", severity_name(item->severity));
        doc_put_word(writer, "code", item->code);
        put_count_or_null(writer, "line", item->line);
        put_count_or_null(writer, "column", item->column);
        put_message(writer, item);
        doc_end(writer);
    }
    doc_end(writer);
    doc_end(writer);
}
