#include "base/buffer.h"
#include "base/diagnostics.h"
#include "base/pattern.h"
#include "base/utf8.h"
#include "support/suite.h"

static void assert_span(span text, const char *expected) {
    ck_assert_msg(span_equals(text, span_of(expected)), "got '%.*s' for '%s'", (int)text.size,
                  text.data, expected);
}

START_TEST(trimming_takes_every_kind_of_space) {
    assert_span(span_trim(span_of("\u00A0 \ta b\u202F\n")), "a b");
    assert_span(span_trim(span_of(" \u00A0 ")), "");
    /* Its last byte is a no-break space's too. */
    assert_span(span_trim(span_of("\u00E0")), "\u00E0");
}
END_TEST

START_TEST(words_are_split_at_spaces_and_separators) {
    span rest = span_of(" 2,\u00A05 ,");
    span word;
    ck_assert(span_next_word(&rest, ",", &word));
    assert_span(word, "2");
    ck_assert(span_next_word(&rest, ",", &word));
    assert_span(word, "5");
    ck_assert(!span_next_word(&rest, ",", &word));
}
END_TEST

START_TEST(integers_are_whole_and_fit) {
    int64_t value;
    ck_assert(span_to_integer(span_of("-9223372036854775807"), &value));
    ck_assert_int_eq(value, -INT64_MAX);
    const char *const refused[] = {"", "-", "+", "-+1", "1.0", "1 ", "9223372036854775808"};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        ck_assert_msg(!span_to_integer(span_of(refused[i]), &value), "%s", refused[i]);
    uint64_t wide;
    ck_assert(span_to_unsigned(span_of("18446744073709551615"), &wide));
    ck_assert(!span_to_unsigned(span_of("18446744073709551616"), &wide));
}
END_TEST

START_TEST(the_nearest_word_is_fewest_edits_away) {
    const char *const words[] = {"sources", "locked", "blocks", NULL};
    ck_assert_str_eq(nearest_word(span_of("Lockd"), words), "locked");
    ck_assert_str_eq(nearest_word(span_of("soruces"), words), "sources");
    ck_assert_ptr_null(nearest_word(span_of("avoid"), (const char *const[]){"seed", NULL}));
    ck_assert_ptr_null(nearest_word(span_of("xy"), (const char *const[]){"id", NULL}));
}
END_TEST

START_TEST(every_character_survives_encoding) {
    for (uint32_t character = 0; character <= 0x10FFFF; character++) {
        char bytes[UTF8_MAX_SIZE];
        span rest = {bytes, utf8_encode(character, bytes)};
        uint32_t decoded;
        const bool valid = utf8_next(&rest, &decoded);
        const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
        if (is_surrogate ? valid : !valid || decoded != character || rest.size > 0)
            ck_abort_msg("U+%04X", (unsigned)character);
    }
}
END_TEST

START_TEST(printable_text_holds_no_control) {
    lvl_text safe;
    ck_assert_ok(lvl_text_printable(&safe, "\033[2J\n\xC2\x9B\xC0\xAF \u00E9"));
    ck_assert_str_eq(safe.data, "\\x1B[2J\\x0A\\u009B\\xC0\\xAF \u00E9");
    lvl_text_free(&safe);
}
END_TEST

START_TEST(formatting_grows_the_buffer) {
    buffer out = {0};
    buffer_integer(&out, INT64_MIN);
    buffer_format(&out, "%1000s", "end");
    ck_assert_uint_eq(out.size, 1020);
    ck_assert(span_starts_with(buffer_view(&out), "-9223372036854775808 "));
    ck_assert_str_eq(buffer_string(&out) + 1017, "end");
    buffer_free(&out);
}
END_TEST

START_TEST(the_caret_stands_under_its_column) {
    lvl_diagnostics problems = {0};
    report_warning(&problems, ((position){3, 4}), "some-code", "what is %s", "wrong");
    diagnostics_set_file(&problems, 0, "a.yaml");
    problems.items[0].excerpt = "\t\u6C34:x";
    problems.items[0].excerpt_column = 4;
    lvl_text text;
    ck_assert_ok(lvl_diagnostics_write(&text, &problems, false));
    ck_assert_str_eq(text.data, "a.yaml:3:4: warning: what is wrong [some-code]\n"
                                "   \u6C34:x\n"
                                "      ^\n");
    lvl_text_free(&text);
    lvl_diagnostics_clear(&problems);
}
END_TEST

START_TEST(patterns_give_their_groups) {
    pattern *size;
    ck_assert_int_eq(pattern_compile(&size, "(", NULL), LVL_ERROR_USAGE);
    ck_assert_ok(pattern_compile(&size, "(\\d+)(w)?:", NULL));
    bool found;
    ck_assert_ok(pattern_match(size, span_of("a 12:"), &found));
    ck_assert(found);
    assert_span(pattern_group(size, 1), "12");
    ck_assert_ptr_null(pattern_group(size, 2).data);
    pattern_free(size);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, trimming_takes_every_kind_of_space);
    tcase_add_test(tests, words_are_split_at_spaces_and_separators);
    tcase_add_test(tests, integers_are_whole_and_fit);
    tcase_add_test(tests, the_nearest_word_is_fewest_edits_away);
    tcase_add_test(tests, every_character_survives_encoding);
    tcase_add_test(tests, printable_text_holds_no_control);
    tcase_add_test(tests, formatting_grows_the_buffer);
    tcase_add_test(tests, the_caret_stands_under_its_column);
    tcase_add_test(tests, patterns_give_their_groups);
}
