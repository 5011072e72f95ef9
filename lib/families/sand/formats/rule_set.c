/* Rule sets in the playground's form: read, written, and shipped. */
#include "families/sand/rules/field.h"

#include <math.h>
#include <string.h>

enum {
    AMOUNT_LIMIT = 1000000, /* in units, either way */
};

static const sand_change named_changes[] = {
    {0, false, "*"},
    {SAND_HALF_UNIT, false, "+"},
    {-SAND_HALF_UNIT, false, "-"},
    {SAND_HALF_UNIT, true, "+R"},
    {-SAND_HALF_UNIT, true, "-R"},
};

typedef struct rule_reader {
    const sand_rules *rules;
    uint32_t number; /* of the rule at hand, from 1 */
    arena *memory;
    lvl_diagnostics *problems;
} rule_reader;

static span symbol_text(const doc_node *node) {
    return doc_is_scalar(node) ? span_trim(doc_span(node)) : span_of("[...]");
}

static lvl_status refuse_symbol(const rule_reader *reader, const doc_node *list, int32_t index,
                                const char *part, const char *allowed) {
    const doc_node *node = &list->items[index];
    const span text = symbol_text(node);
    const int32_t width = reader->rules->width;
    return report_error(reader->problems, node->at, "bad-symbol",
                        "rule %u: '" SPAN_FORMAT "' at position %d of its %s (row %d, column %d) "
                        "is not %s%s",
                        reader->number, SPAN_QUOTED(text), index + 1, part, index / width + 1,
                        index % width + 1, allowed,
                        text.size == 0 ? "; put symbols in quotes" : "");
}

static lvl_status check_length(const rule_reader *reader, const doc_node *list, const char *part) {
    const sand_rules *rules = reader->rules;
    if (list->kind != DOC_LIST)
        return report_error(reader->problems, list->at, "bad-rule",
                            "rule %u: its %s must be a list of %d symbols", reader->number, part,
                            stencil_area(rules));
    if (list->size != (uint32_t)stencil_area(rules))
        return report_error(reader->problems, list->at, "bad-rule",
                            "rule %u: its %s has %u symbol%s, but a %dx%d stencil needs %d",
                            reader->number, part, list->size, list->size == 1 ? "" : "s",
                            rules->width, rules->height, stencil_area(rules));
    return LVL_OK;
}

static lvl_status read_condition(const rule_reader *reader, const doc_node *list, sand_rule *rule) {
    TRY(check_length(reader, list, "condition"));
    char symbols[STENCIL_AREA_LIMIT];
    for (int32_t i = 0; i < stencil_area(reader->rules); i++) {
        const span text = symbol_text(&list->items[i]);
        if (text.size != 1 || text.data[0] == '\0' || !strchr("*.#XO", text.data[0]))
            return refuse_symbol(reader, list, i, "condition", "one of * . # X O");
        symbols[i] = text.data[0];
    }
    rule->condition = arena_string(reader->memory, symbols, list->size);
    return rule->condition ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status read_change(const rule_reader *reader, const doc_node *list, int32_t index,
                              sand_change *change) {
    const span text = symbol_text(&list->items[index]);
    for (size_t i = 0; i < COUNT_OF(named_changes); i++) {
        if (span_equals(text, span_of(named_changes[i].symbol))) {
            *change = named_changes[i];
            return LVL_OK;
        }
    }
    double units = 0;
    const lvl_status status = doc_read_real(&list->items[index], "amount", &units, NULL);
    if (status == LVL_ERROR_MEMORY)
        return status;
    if (status != LVL_OK || fabs(units) > AMOUNT_LIMIT)
        return refuse_symbol(reader, list, index, "apply",
                             "one of * + - +R -R, or a number from -1000000 to 1000000");
    change->amount = sand_round(units * SAND_UNIT);
    change->symbol = arena_string(reader->memory, text.data, text.size);
    return change->symbol ? LVL_OK : LVL_ERROR_MEMORY;
}

static lvl_status read_apply(const rule_reader *reader, const doc_node *list, sand_rule *rule) {
    TRY(check_length(reader, list, "apply"));
    sand_change *changes = ARENA_ARRAY(reader->memory, sand_change, list->size);
    if (!changes)
        return LVL_ERROR_MEMORY;
    for (int32_t i = 0; i < stencil_area(reader->rules); i++)
        TRY(read_change(reader, list, i, &changes[i]));
    rule->apply = changes;
    return LVL_OK;
}

static lvl_status read_definition(const doc_node *list, arena *memory, sand_rules *rules,
                                  lvl_diagnostics *problems) {
    TRY(doc_read_list(list, "definition", SAND_RULE_LIMIT, problems));
    sand_rule *items = ARENA_ARRAY(memory, sand_rule, list->size);
    if (!items)
        return LVL_ERROR_MEMORY;
    for (uint32_t i = 0; i < list->size; i++) {
        const rule_reader reader = {rules, i + 1, memory, problems};
        const doc_node *pair = &list->items[i];
        if (pair->kind != DOC_LIST || pair->size != 2)
            return report_error(problems, pair->at, "bad-rule",
                                "rule %u must be a list of two lists: a condition and an apply",
                                reader.number);
        items[i].at = pair->at;
        TRY(read_condition(&reader, &pair->items[0], &items[i]));
        TRY(read_apply(&reader, &pair->items[1], &items[i]));
    }
    rules->items = items;
    rules->count = list->size;
    return LVL_OK;
}

static lvl_status read_side(const doc_node *size, const char *key, int32_t *side,
                            lvl_diagnostics *problems) {
    const doc_node *node;
    int64_t value = 0;
    TRY(doc_require(size, key, "stencil_size", &node, problems));
    TRY(doc_read_integer(node, "a stencil's side", 1, STENCIL_SIDE_LIMIT, &value, problems));
    if (value % 2 == 0)
        return report_error(problems, node->at, "bad-stencil",
                            "a stencil needs a centre, so its side must be 1, 3, 5 or 7");
    *side = (int32_t)value;
    return LVL_OK;
}

static lvl_status read_settings(const doc_node *settings, arena *memory, sand_rules *rules,
                                lvl_diagnostics *problems) {
    static const char *const keys[] = {"stencil_size", "smoothing_enabled", "smoothing_factor",
                                       "definition", NULL};
    static const char *const size_keys[] = {"x", "y", NULL};
    TRY(doc_read_keys(settings, "settings", keys, problems));

    const doc_node *node;
    TRY(doc_require(settings, "stencil_size", "settings", &node, problems));
    TRY(doc_read_keys(node, "stencil_size", size_keys, problems));
    TRY(read_side(node, "x", &rules->width, problems));
    TRY(read_side(node, "y", &rules->height, problems));

    TRY(doc_require(settings, "smoothing_enabled", "settings", &node, problems));
    TRY(doc_read_bool(node, "smoothing_enabled", &rules->smooths, problems));
    TRY(doc_read_real(doc_find(settings, "smoothing_factor"), "smoothing_factor",
                      &rules->smoothing_factor, problems));

    TRY(doc_require(settings, "definition", "settings", &node, problems));
    return read_definition(node, memory, rules, problems);
}

lvl_status sand_rules_read(const doc_node *node, arena *memory, sand_rules *rules,
                           lvl_diagnostics *problems) {
    static const char *const keys[] = {"name", "settings", NULL};
    static const char *const kinds[] = {SAND_RULES_KIND, NULL};
    *rules = (sand_rules){.smoothing_factor = SAND_DEFAULT_SMOOTHING};
    TRY(doc_read_keys(node, "a rule set", keys, problems));

    const doc_node *value;
    size_t kind = 0;
    TRY(doc_require(node, "name", "a rule set", &value, problems));
    TRY(doc_read_choice(value, "a rule set's name", kinds, &kind, problems));
    TRY(doc_require(node, "settings", "a rule set", &value, problems));
    return read_settings(value, memory, rules, problems);
}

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

/* The files of levels/rules, built in. Levels refer to them by name, so they never change. */

static const char heap[] = {
#include "rules/heap.inc"
};
static const char fall[] = {
#include "rules/fall.inc"
};
static const char scatter[] = {
#include "rules/scatter.inc"
};
static const char water[] = {
#include "rules/water.inc"
};
static const char mud[] = {
#include "rules/mud.inc"
};
static const char liquid[] = {
#include "rules/liquid.inc"
};

const char *const sand_shipped_names[] = {"heap", "fall",   "scatter", "water",
                                          "mud",  "liquid", NULL};

static const span shipped_texts[] = {
    {heap, sizeof heap},   {fall, sizeof fall}, {scatter, sizeof scatter},
    {water, sizeof water}, {mud, sizeof mud},   {liquid, sizeof liquid},
};

_Static_assert(COUNT_OF(sand_shipped_names) == COUNT_OF(shipped_texts) + 1, "a text for each name");

static lvl_status read_text(const source *text, arena *scratch, arena *memory, sand_rules *rules) {
    document parsed;
    sand_rules in_file;
    TRY(doc_parse(text, scratch, &parsed, NULL));
    TRY(sand_rules_read(parsed.root, scratch, &in_file, NULL));
    return sand_rules_copy(&in_file, memory, rules);
}

lvl_status sand_rules_shipped(size_t index, arena *memory, sand_rules *rules) {
    buffer bytes = {0};
    buffer_span(&bytes, shipped_texts[index]);
    TRY(buffer_status(&bytes));
    source text;
    arena scratch = {0};
    lvl_status status = source_decode(&text, sand_shipped_names[index], &bytes, NULL);
    if (status == LVL_OK)
        status = read_text(&text, &scratch, memory, rules);
    rules->name = sand_shipped_names[index];
    arena_free(&scratch);
    source_free(&text);
    return status;
}
