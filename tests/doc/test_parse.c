#include "doc/parsed.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <string.h>

#define NO_BREAK "\xC2\xA0"

/* Each text, and its tree as one line of JSON or else its error. */
static const char *const readings[][2] = {
    {"\xEF\xBB\xBF"
     "a: 1\r\nb: 2\rc: 3",
     "{\"a\": 1, \"b\": 2, \"c\": 3}\n"},
    {"---\na: [007, 0x1F, .5, +1., ~, True, yes]\n---\n",
     "{\"a\": [7, 31, 0.5, 1.0, null, true, \"yes\"]}\n"},
    {"a: !!str 5", "{\"a\": \"5\"}\n"},
    {"\t{\"a\"\n:\t\"\\ud83d\\udeb0 \\ud800 \x7F\"}", "{\"a\": \"\U0001F6B0 \uFFFD \\u007f\"}\n"},
    {"\t{\n\ta: 'b'\n\t}", "{\"a\": \"b\"}\n"},
    {"{ a: 'b', c: [ 1, 2, ] }", "{\"a\": \"b\", \"c\": [1, 2]}\n"},
    {"a:\n\t\n" NO_BREAK NO_BREAK "-\tx" NO_BREAK "y" NO_BREAK "\nb:" NO_BREAK "'\tz'",
     "{\"a\": [\"x\\u00a0y\"], \"b\": \"\\tz\"}\n"},
    {"a: |\n" NO_BREAK NO_BREAK "x\n" NO_BREAK NO_BREAK "y\n", "{\"a\": \"x\\ny\\n\"}\n"},
    {"a: &a {x: 1, y: 2}\nb: {y: 3, <<: [*a, {z: 4, x: 5}]}",
     "{\"a\": {\"x\": 1, \"y\": 2}, \"b\": {\"y\": 3, \"x\": 1, \"z\": 4}}\n"},
    {"a: &x !t 'b:" NO_BREAK "c d'\ne: |\n  f" NO_BREAK "g\n\n   \th i\nj: >\n  k\n  l\tm\n",
     "{\"a\": \"b:\\u00a0c d\", \"e\": \"f\\u00a0g\\n\\n \\th i\\n\", \"j\": \"k l\\tm\\n\"}\n"},
    {"// top\n{\"a\": [1, // one\n 2], /* \n */ b: '//'}", "{\"a\": [1, 2], \"b\": \"//\"}\n"},
    {"{a: 3x2:h5, b: &b two words, c: *b} # YAML",
     "{\"a\": \"3x2:h5\", \"b\": \"two words\", \"c\": \"two words\"}\n"},
    {"{a: [1, // one\n 2], b: two words}", "syntax 2:13"},
    {"{a: two words,\n b: [}", "syntax 2:6"},
    {"# top\n{\"a\": [1, // one\n 2]}", "syntax 2:11"},
    {"a: [1, 2 // two\n  ]", "syntax 1:8"},
    {"a: [1, /* one */ 2]", "syntax 1:8"},
    {"a: [b // c, http://d\n  ]\ne: f // g\n",
     "{\"a\": [\"b // c\", \"http://d\"], \"e\": \"f // g\"}\n"},
    {"", "empty-file 0:0"},
    {"a: 1\nb: caf\xE9", "bad-encoding 2:7"},
    {"a:\n\t- b", "syntax 2:1"},
    {"a: \"\u2028\"\nb: [", "syntax 2:5"},
    {"a: &a [*a]", "syntax 1:8"},
    {"a: 1\n---\nb: 2", "syntax 3:1"},
    {"? [a]\n: b", "syntax 1:3"},
    {"{\"a\": 1,\n \"b\": \"c", "syntax 2:9"},
    {"{\"a\": 1}\n{\"a\": 2}", "[{\"a\": 1}, {\"a\": 2}]\n"},
    {"{\n\"a\": 1}\n{\"a\": 2}", "syntax 3:1"},
    {"a: &a [1,1,1,1,1,1,1,1]\nb: &b [*a,*a,*a,*a,*a,*a,*a,*a]\nc: &c [*b,*b,*b,*b,*b,*b,*b,*b]\n"
     "d: &d [*c,*c,*c,*c,*c,*c,*c,*c]",
     "limit 4:23"},
};

START_TEST(a_text_reads_as_expected) {
    parsed_text parsed;
    parse_text(&parsed, readings[_i][0]);
    ck_assert_str_eq(rewrite(&parsed, DOC_JSON_LINE), readings[_i][1]);
    parsed_free(&parsed);
}

START_TEST(utf16_reads_in_both_byte_orders) {
    static const char little[] = "\xFF\xFE[\0\"\0\x3D\xD8\xB0\xDE\"\0]\0";
    static const char big[] = "\xFE\xFF\0[\0\"\xD8\x3D\xDE\xB0\0\"\0]";
    parsed_text parsed;
    parse_bytes(&parsed, (span){_i ? big : little, sizeof big - 1});
    ck_assert_str_eq(rewrite(&parsed, DOC_JSON_LINE), "[\"\U0001F6B0\"]\n");
    parsed_free(&parsed);
}

static lvl_status parse_nested(const char *opening, size_t levels) {
    buffer text = {0};
    buffer_text(&text, opening);
    buffer_repeat(&text, '[', levels);
    buffer_repeat(&text, ']', levels);
    parsed_text parsed;
    parse_bytes(&parsed, buffer_view(&text));
    buffer_free(&text);
    parsed_free(&parsed);
    return parsed.status;
}

START_TEST(nesting_stops_at_its_limit) {
    const char *opening = _i ? "--- " : "";
    ck_assert_ok(parse_nested(opening, DOC_NESTING_LIMIT));
    ck_assert_int_eq(parse_nested(opening, DOC_NESTING_LIMIT + 1), LVL_ERROR_INVALID);
}

START_TEST(only_real_comments_count) {
    static const char *const texts[] = {"a: '#'\nb: |\n  #\nc: d#e", "a: 1 # one", "# top\na: 1",
                                        "a: | # header\n  b"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        parsed_text parsed;
        parse_text(&parsed, texts[i]);
        ck_assert_int_eq(parsed.tree.has_comments, i > 0);
        parsed_free(&parsed);
    }
}

static lvl_status parse_whole_or_not_at_all(void *text) {
    parsed_text parsed;
    parse_text(&parsed, *(const char **)text);
    if (parsed.status == LVL_OK)
        ck_assert_str_eq(doc_find(doc_find(parsed.tree.root, "b"), "x")->text, "y\tz");
    parsed_free(&parsed);
    return parsed.status;
}

START_TEST(any_allocation_may_fail) {
    const char *text = _i ? "a: &a !t {x: 'y\tz'}\nb: {<<: *a}" : "{\"b\": {\"x\": \"y\\tz\"}}";
    fail_each_allocation(parse_whole_or_not_at_all, (void *)&text);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_text_reads_as_expected, 0, COUNT_OF(readings));
    tcase_add_loop_test(tests, utf16_reads_in_both_byte_orders, 0, 2);
    tcase_add_loop_test(tests, nesting_stops_at_its_limit, 0, 2);
    tcase_add_test(tests, only_real_comments_count);
    tcase_add_loop_test(tests, any_allocation_may_fail, 0, 2);
}
