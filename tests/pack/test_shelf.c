/* A pack whose levels are shelved gives the same results as one that has them all in memory. */
#include "generate/production.h"
#include "pack/shelf.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <lvlkit/edit.h>
#include <lvlkit/file.h>
#include <lvlkit/render.h>

#include <stdlib.h>
#include <unistd.h>

#define NO_BREAK "\xC2\xA0"
#define ONE "family: pipes, code: '3x2:h51000'"
#define TWO "\"family\": \"pipes\", \"code\": \"2x2:h301\""

typedef struct sample {
    const char *text;
    bool is_shelved;
} sample;

static const sample samples[] = {
    {"lvlkit: 1\nlevels:\n  - {" ONE "}\n  # twin\n  - {id: b, " ONE "}\n  - {id: b, " TWO "}\n",
     true},
    {"levels:\n- id: \u00E9\n  family: pipes\n  code: 2x2:h3z1\n-\n  family: Pipes\n  lockd: 1\n"
     "- 7\n-\n- [a]\n- {id: [], " ONE "}\nlvlkit: 1\ntitle: last\n",
     true},
    {"lvlkit: 1\nmeta: &top {a: 1}\nlevels:\n  - &base\n    family: pipes\n    code: 2x2:h11h\n"
     "    meta: &own [*top, !t x]\n  - <<: *base\n    title: |2+\n       kept\n\n  - {" ONE
     ", meta: *own}\n"
     "  - *base\n",
     true},
    {"lvlkit: 1\nlevels:\n  - family: sand\n    board:\n      - .o.\n      #.#\n"
     "  -" NO_BREAK "family:\thex\n    title: 'a" NO_BREAK "b'\n    board: [R]\n",
     true},
    {"{\"levels\": [{" TWO "}, /* \u00E9 */ {" TWO ", \"id\": null,\n\"x\": 1}, 3], \"lvlkit\": 1}",
     true},
    {"{lvlkit: 1, levels: [{" ONE "}, {title: two words,\n" TWO "}]}", true},
    {"{" TWO "}\n{\"level\": {\"id\": \"a\", " TWO "}, \"diagnostics\": []}\n{\"id\": \"a\"}\n",
     true},
    {"lvlkit: 1\nlevels:\n  - {" ONE ", meta: &a 1}\n  - {" TWO ", meta: [*a, &a 2, *a]}\n", false},
    {"%TAG !t! tag:x,\n---\nlvlkit: 1\nlevels:\n  - {" ONE ", meta: !t!y 1}\n", false},
    {"lvlkit: 1\nlevels: &all\n  - {" ONE "}\nmeta: *all\n", false},
    {"lvlkit: 1\nlevels:\n  - {" ONE "}\n  - {" TWO "}\n  - [late\n", false},
    {"levels:\n  - {" ONE "}\n  - {" TWO "}\nlvlkit: 2\n", false},
};

static lvl_status read_text(lvl_pack **pack, const char *text, const char *select, bool shelved) {
    const lvl_read_options options = {.select = select, .large_from = shelved};
    *pack = lvl_pack_new();
    return *pack ? lvl_pack_add_bytes(*pack, "f", text, strlen(text), &options, NULL)
                 : LVL_ERROR_MEMORY;
}

static bool take_text(const char *data, size_t size, void *context) {
    buffer_span(context, (span){data, size});
    return true;
}

static bool take_result(const lvl_result *result, void *context) {
    lvl_text problems;
    if (lvl_diagnostics_write(&problems, result->diagnostics, false) == LVL_OK)
        buffer_format(context, "%s%s", result->report, problems.data);
    lvl_text_free(&problems);
    return true;
}

static lvl_status append(buffer *out, lvl_status status, lvl_text *text) {
    buffer_format(out, "%s %s", lvl_status_message(status), text->data ? text->data : "");
    lvl_text_free(text);
    return only_memory_fails(status);
}

static lvl_status use_lightly(const lvl_pack *pack, const lvl_pack *other, unsigned jobs,
                              buffer *out) {
    const lvl_run_options run = {
        .jobs = jobs, .report = LVL_REPORT_JSON, .on_result = take_result, .context = out};
    TRY(lvl_verify_pack(pack, &(lvl_verify_options){.lint = true}, &run));
    lvl_text text;
    TRY(append(out, lvl_convert_pack(&text, pack, "json", &run, NULL), &text));
    TRY(append(out, lvl_convert_pack(&text, pack, "suido", &run, NULL), &text));
    TRY(append(out, lvl_pack_write(&text, pack, "yaml", NULL), &text));
    TRY(append(out, lvl_pack_diff(&text, pack, other, NULL, &run, NULL), &text));
    return append(out, lvl_pack_diff(&text, other, pack, NULL, &run, NULL), &text);
}

static void describe(const sample *given, const char *select, bool shelved, buffer *out) {
    lvl_pack *pack;
    lvl_pack *other;
    ck_assert_ok(read_text(&pack, given->text, select, shelved));
    ck_assert_ok(read_text(&other, samples[4].text, NULL, shelved));
    ck_assert_ok(use_lightly(pack, other, 2, out));
    if (!select)
        ck_assert_int_eq(pack->levels[0] == NULL, shelved && given->is_shelved);

    lvl_text text;
    ck_assert_ok(append(out, lvl_render_pack(&text, pack, NULL, NULL, NULL), &text));
    ck_assert_ok(lvl_pack_edit(other, NULL, NULL, NULL));
    lvl_pack_free(pack);
    lvl_pack_free(other);
}

START_TEST(a_shelved_pack_gives_the_same_results) {
    static const char *const selections[] = {NULL, "[b23]"};
    for (size_t i = 0; i < COUNT_OF(selections); i++) {
        buffer results[2] = {0};
        describe(&samples[_i], selections[i], false, &results[0]);
        describe(&samples[_i], selections[i], true, &results[1]);
        ck_assert_msg(span_equals(buffer_view(&results[0]), buffer_view(&results[1])), "%.900s",
                      buffer_string(&results[1]));
        buffer_free(&results[0]);
        buffer_free(&results[1]);
    }
}

static lvl_status read_and_use(void *context) {
    lvl_pack *pack;
    buffer out = {0};
    lvl_status status = read_text(&pack, context, "f", true);
    if (status == LVL_OK)
        status = use_lightly(pack, pack, 1, &out);
    lvl_pack_free(pack);
    buffer_free(&out);
    return status;
}

START_TEST(any_allocation_may_fail) {
    char text[] = "lvlkit: 1\nlevels:\n  - {" ONE ", meta: &a [1]}\n  - {" ONE ", meta: *a}\n";
    fail_each_allocation(read_and_use, text);
}

static const char recipe_text[] =
    "lvlkit-recipe: 2\nseed: 3\nsections:\n"
    "  - {name: crowded, family: pipes, size: 3x3, count: 20, ramp: true, title: '{n} {size}'}\n"
    "  - {name: loose, family: pipes, grid: hex, count: 2, expect: solvable, meta: {n: "
    "'{number}'}}\n"
    "  - {name: cave, family: cave, count: 2}\n"
    "  - {name: hex, family: hex, moves: 1, count: 2}\n"
    "  - {name: sand, family: sand, size: 12x10, place: 1, cups: 1, count: 2}\n";

START_TEST(a_run_that_shelves_its_levels_writes_the_same_bytes) {
    char path[] = "/tmp/lvlkit-shelf-XXXXXX";
    close(mkstemp(path));
    ck_assert_ok(lvl_file_write(path, recipe_text, strlen(recipe_text), NULL));
    lvl_recipe *recipe;
    ck_assert_ok(lvl_recipe_read_file(&recipe, path, NULL));
    unlink(path);

    buffer pieces = {0};
    const lvl_generate_options options = {
        .format = _i ? "json" : "yaml", .shard_index = _i, .shard_count = 2 * _i};
    const lvl_run_options run = {.jobs = 2, .on_text = take_text, .context = &pieces};
    lvl_text whole;
    lvl_text empty;
    ck_assert_ok(generate_text(&whole, recipe, &options, NULL, UINT64_MAX, NULL));
    ck_assert_ok(generate_text(&empty, recipe, &options, &run, 0, NULL));
    ck_assert_uint_eq(empty.size, 0);
    ck_assert(span_equals(buffer_view(&pieces), (span){whole.data, whole.size}));
    lvl_text_free(&whole);
    lvl_text_free(&empty);
    buffer_free(&pieces);
    lvl_recipe_free(recipe);
}

static lvl_status generate_shelved(void *recipe) {
    const lvl_run_options run = {.jobs = 1};
    lvl_text text;
    const lvl_status status = generate_text(&text, recipe, NULL, &run, 0, NULL);
    lvl_text_free(&text);
    return status;
}

START_TEST(any_allocation_of_a_run_may_fail) {
    const lvl_request request = {.family = "pipes",
                                 .settings = &(lvl_setting){"size", "3x3"},
                                 .setting_count = 1,
                                 .count = 2};
    lvl_recipe *recipe;
    ck_assert_ok(lvl_recipe_new(&recipe, &request, NULL));
    fail_each_allocation(generate_shelved, recipe);
    lvl_recipe_free(recipe);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_shelved_pack_gives_the_same_results, 0, COUNT_OF(samples));
    tcase_add_test(tests, any_allocation_may_fail);
    tcase_add_loop_test(tests, a_run_that_shelves_its_levels_writes_the_same_bytes, 0, 2);
    tcase_add_test(tests, any_allocation_of_a_run_may_fail);
}
