#include "families/sand/rules/automaton/rule_set.h"

/* Numbers too are written as text, which is how the playground exports them. */
static void write_rule(const sand_rules *rules, const sand_rule *rule, doc_writer *writer) {
    doc_begin_list(writer, DOC_STACKED);
    doc_begin_list(writer, DOC_INLINE);
    for (int32_t i = 0; i < stencil_area(rules); i++)
        doc_write_text(writer, (span){&rule->condition[i], 1});
    doc_end(writer);
    doc_begin_list(writer, DOC_INLINE);
    for (int32_t i = 0; i < stencil_area(rules); i++)
        doc_write_text(writer, span_of(rule->apply[i].symbol));
    doc_end(writer);
    doc_end(writer);
}

static void write_settings(const sand_rules *rules, doc_writer *writer) {
    doc_begin_map(writer, DOC_STACKED);
    doc_write_key(writer, "stencil_size");
    doc_begin_map(writer, DOC_INLINE);
    doc_put_integer(writer, "x", rules->width);
    doc_put_integer(writer, "y", rules->height);
    doc_end(writer);
    doc_put_bool(writer, "smoothing_enabled", rules->smooths);
    doc_write_key(writer, "smoothing_factor");
    doc_write_real(writer, rules->smoothing_factor);
    doc_write_key(writer, "definition");
    doc_begin_list(writer, DOC_STACKED);
    for (uint32_t i = 0; i < rules->count; i++)
        write_rule(rules, &rules->items[i], writer);
    doc_end(writer);
    doc_end(writer);
}

void sand_rules_write(const sand_rules *rules, doc_writer *writer) {
    doc_begin_map(writer, DOC_STACKED);
    doc_put_word(writer, "name", SAND_RULES_KIND);
    doc_write_key(writer, "settings");
    write_settings(rules, writer);
    doc_end(writer);
}
