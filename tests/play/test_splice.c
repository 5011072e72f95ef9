#include "play/splice.h"
#include "support/suite.h"

#include <string.h>

typedef struct example {
    const char *file;
    position key;
    bool is_block;
    const char *entry;
    const char *expected; /* NULL if the layout is refused */
} example;

static const example examples[] = {
    {"a: 1\nk: old  # why\nb: 2\n", {2, 1}, false, "k: new\n", "a: 1\nk: new  # why\nb: 2\n"},
    {"\xEF\xBB\xBF- a: 1\r\n  k: old",
     {2, 3},
     false,
     "k:\n  - 1\n",
     "\xEF\xBB\xBF- a: 1\r\n  k:\r\n    - 1\r\n"},
    /* Comments stay, wherever they stand, and '#' in quotes is none. */
    {"k:\n- \"# \\\" #\" # top\n# middle\n- 'it''s # so'\n- it's # last\n\n# next\nb: 2\n",
     {1, 1},
     false,
     "k:\n  - x\n",
     "k:\n  - x # top\n# middle\n # last\n\n# next\nb: 2\n"},
    {"- k: | # rows\n    ##\n    . #\n  # next\n  b: 2\n",
     {1, 3},
     true,
     "k: []\n",
     "- k: [] # rows\n  # next\n  b: 2\n"},
    {"- k: [1,\n    2\n  ]\n- k: 3\n", {1, 3}, false, "k: 4\n", "- k: 4\n- k: 3\n"},
    {"- k: 1\n  b: 2\n", {1, 3}, false, "", "- \n  b: 2\n"},
    {"- {a: 1, k: 2}\n", {1, 10}, false, "k: 3\n", NULL},
};

static void decode(source *text, const char *file) {
    buffer bytes = {0};
    buffer_text(&bytes, file);
    ck_assert_ok(source_decode(text, "file", &bytes, NULL));
}

START_TEST(an_entry_is_replaced_and_all_else_stays) {
    const example *given = &examples[_i];
    source text;
    decode(&text, given->file);
    buffer out = {0};
    arena memory = {0};
    file_bytes file;
    ck_assert_ok(file_bytes_init(&file, span_of(given->file), &text, &memory));
    splice lines = splice_begin(&file, file.all, 1, &out);
    const lvl_status status =
        splice_replace_entry(&lines, given->key, given->is_block, span_of(given->entry));
    ck_assert_int_eq(status, given->expected ? LVL_OK : LVL_ERROR_INVALID);
    splice_finish(&lines);
    ck_assert_str_eq(buffer_string(&out), given->expected ? given->expected : given->file);
    arena_free(&memory);
    buffer_free(&out);
    source_free(&text);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_entry_is_replaced_and_all_else_stays, 0, COUNT_OF(examples));
}
