/* Random trees of awkward scalars read back as they were written, in every syntax. */
#include "base/random.h"
#include "doc/parsed.h"
#include "support/suite.h"

static const char *const fragments[] = {
    "a", "no", "null", "~", "1", ".5", "e3", "-", "--",     "...",    " ",      ":",       "#", ",",
    "[", "}",  "<<",   "*", "?", "\n", "\t", "'", "\\",     "\"",     "\x01",   "\u00E9",  "!", "%",
    "|", "&",  "+",    "/", "_", "\r", "@",  ">", "\u00A0", "\u2028", "\uFEFF", "\xC2\x85"};

static void draw_text(rng *random, buffer *text) {
    buffer_clear(text);
    const uint32_t count = rng_percent(random, 1) ? 700 : rng_below(random, 4);
    for (uint32_t i = 0; i < count; i++)
        buffer_text(text, fragments[rng_below(random, COUNT_OF(fragments))]);
}

static doc_node draw_scalar(rng *random, arena *memory, bool may_be_plain) {
    buffer text = {0};
    draw_text(random, &text);
    const doc_node node = {.kind = may_be_plain && rng_percent(random, 50) ? DOC_PLAIN : DOC_QUOTED,
                           .size = (uint32_t)text.size,
                           .text = arena_string(memory, text.data, text.size)};
    buffer_free(&text);
    return node;
}

static doc_node draw_tree(rng *random, arena *memory, bool is_for_yaml, unsigned depth) {
    static const char *const tags[] = {"!mine", "tag:yaml.org,2002:set", "tag:a.example,2026:b c"};
    doc_node node = draw_scalar(random, memory, is_for_yaml);
    if (depth == 0 || (depth < 4 && rng_percent(random, 50))) {
        const bool is_map = rng_percent(random, 50);
        node = (doc_node){.kind = is_map ? DOC_MAP : DOC_LIST, .size = rng_below(random, 4)};
        const size_t count = is_map ? 2 * node.size : node.size;
        doc_node *items = ARENA_ARRAY(memory, doc_node, count);
        for (size_t i = 0; i < count; i++)
            items[i] = is_map && i % 2 == 0 ? draw_scalar(random, memory, false)
                                            : draw_tree(random, memory, is_for_yaml, depth + 1);
        node.items = items;
    }
    if (is_for_yaml && depth > 0 && node.size > 0 && rng_percent(random, 10))
        node.tag = tags[rng_below(random, COUNT_OF(tags))];
    return node;
}

START_TEST(a_tree_survives_writing) {
    const doc_syntax syntax = (doc_syntax)_i;
    for (uint64_t seed = 0; seed < 2000; seed++) {
        rng random = {seed};
        parsed_text drawn = {0};
        const doc_node root = draw_tree(&random, &drawn.memory, syntax == DOC_YAML, 0);
        drawn.tree.root = doc_copy(&drawn.memory, &root);
        const char *text = rewrite(&drawn, syntax);

        parsed_text parsed;
        parse_text(&parsed, text);
        ck_assert_msg(parsed.status == LVL_OK, "%s in %.900s", last_problem(&parsed), text);
        ck_assert_msg(doc_equals(parsed.tree.root, &root), "%.900s", text);
        parsed_free(&parsed);
        parsed_free(&drawn);
    }
}

START_TEST(yaml_has_an_item_a_line) {
    parsed_text parsed;
    parse_text(&parsed, "{a: [{b: 1, c: {d: []}}, [[x]]], 'on': {}}");
    ck_assert_str_eq(rewrite(&parsed, DOC_YAML), "a:\n"
                                                 "  - b: 1\n"
                                                 "    c:\n"
                                                 "      d: []\n"
                                                 "  - - [x]\n"
                                                 "\"on\": {}\n");
    parsed_free(&parsed);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_tree_survives_writing, DOC_YAML, DOC_JSON_LINE + 1);
    tcase_add_test(tests, yaml_has_an_item_a_line);
}
