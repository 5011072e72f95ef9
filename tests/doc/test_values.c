#include "base/random.h"
#include "doc/number.h"
#include "doc/parsed.h"
#include "doc/read.h"
#include "support/suite.h"

#include <math.h>
#include <string.h>

/* Each text, and its rows as "text@line:column" or else its error. */
static const char *const boards[][2] = {
    {"b:\n  - .o\n  - \" ## \"", ".o@2:5 ##@3:7 "},
    {"b: |\n   .o\n\n    ##\n", ".o@2:4 ##@4:5 "},
    {"{\"b\": \".o\\n##\"}", ".o@1:8 ##@1:12 "},
    {"b:\n  - .o\n  # note\n  #####\n  - ..", ".o@2:5 ..@5:5 "},
    {"b:\n  - .o\n  - ##\n", "row-taken-for-comment 3:4"},
    {"b:\n  - #.#\n", "row-taken-for-comment 2:4"},
    {"b: [\n  #..#,\n  .oo.]", "row-taken-for-comment 3:3"},
    {"b:\n  .oo.\n  ####\nc: 1", "row-taken-for-comment 2:3"},
    {"b: |\n  .oo.\n####\n", "row-taken-for-comment 1:4"},
    {"b:\n  R . . .\n  G G .\n", "folded-rows 2:3"},
    {"b: >\n  R . . .\n  G G .\n", "folded-rows 1:4"},
};

START_TEST(no_row_is_lost_or_misplaced) {
    parsed_text parsed;
    parse_text(&parsed, boards[_i][0]);
    ck_assert_ok(parsed.status);
    text_lines rows = {0};
    doc_read_lines(doc_find(parsed.tree.root, "b"), "b", SKIP_BLANK_LINES, &parsed.memory, &rows,
                   &parsed.problems);
    last_problem(&parsed);
    for (const text_line *row = rows.items; row && row < rows.items + rows.count; row++)
        buffer_format(&parsed.written, SPAN_FORMAT "@%u:%u ", SPAN_QUOTED(row->text), row->at.line,
                      row->at.column);
    ck_assert_str_eq(buffer_string(&parsed.written), boards[_i][1]);
    parsed_free(&parsed);
}

START_TEST(keys_are_known_and_given_once) {
    static const char *const known[] = {"colours", "locked", NULL};
    static const char *const cases[][2] = {{"COLORS: 1\nLocked: 2", ""},
                                           {"colours: 1\nlokced: 2", "unknown-key 2:1"},
                                           {"colours: 1\nColors: 2", "repeated-key 2:1"},
                                           {"[1]", "wrong-type 1:1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        parsed_text parsed;
        parse_text(&parsed, cases[i][0]);
        doc_read_keys(parsed.tree.root, "a level", known, &parsed.problems);
        ck_assert_str_eq(last_problem(&parsed), cases[i][1]);
        parsed_free(&parsed);
    }
}

START_TEST(a_real_number_survives_writing) {
    rng random = {1};
    buffer text = {0};
    for (int i = 0; i < 2000; i++) {
        const double fraction = (double)(rng_next(&random) >> 11);
        const double value = ldexp(i % 2 ? fraction : -fraction, rng_between(&random, -150, 60));
        buffer_clear(&text);
        number_write_real(&text, value);
        decimal parts;
        ck_assert(decimal_split(buffer_view(&text), &parts));
        ck_assert_msg(decimal_value(&parts) == value, "%s", buffer_string(&text));
    }
    buffer_clear(&text);
    number_write_real(&text, 0.55);
    number_write_real(&text, -100);
    ck_assert_str_eq(buffer_string(&text), "0.55-100");
    buffer_free(&text);
}

START_TEST(an_excerpt_shows_only_the_part_around_the_column) {
    buffer line = {0};
    buffer_text(&line, "[");
    buffer_repeat(&line, ' ', 5000);
    buffer_text(&line, "}");
    parsed_text parsed;
    parse_bytes(&parsed, buffer_view(&line));
    source_annotate(&parsed.text, &parsed.problems, 0);
    const lvl_diagnostic *fault = lvl_diagnostics_get(&parsed.problems, 0);
    ck_assert_uint_lt(strlen(fault->excerpt), 120);
    ck_assert_int_eq(fault->excerpt[fault->excerpt_column - 1], '}');
    buffer_free(&line);
    parsed_free(&parsed);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, no_row_is_lost_or_misplaced, 0, COUNT_OF(boards));
    tcase_add_test(tests, keys_are_known_and_given_once);
    tcase_add_test(tests, a_real_number_survives_writing);
    tcase_add_test(tests, an_excerpt_shows_only_the_part_around_the_column);
}
