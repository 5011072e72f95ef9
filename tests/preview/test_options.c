/* The render options through the public API, and with each allocation failing in turn. */
#include "base/hash.h"
#include "base/status.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <lvlkit/render.h>

#include <string.h>

#define CAVE "{id: c, family: cave, rocks: ['498,4 -> 502,4'], place: 1, goal: [{min: 1}], "
#define SAND "{id: s, family: sand, steps: 2, "
#define HEX "{id: h, family: hex, board: "

static const char before_text[] =
    "{lvlkit: 1, levels: [{id: p, family: pipes, code: '2x2:h11h'}, " CAVE
    "slots: ['499,2 -> 501,2']}, " SAND "board: [o.., ...]}, " HEX "['R B . . . . . . . .']}]}";
static const char after_text[] =
    "{lvlkit: 1, title: Book, levels: [{id: p, family: pipes, code: '2x2:h11h;w0'}, " CAVE
    "slots: ['499,3 -> 501,3']}, " SAND "board: [o.., '.#.']}, " HEX "['R G . . . . . . . .']}]}";

typedef struct trial {
    lvl_pack *pack;
    lvl_render_options options;
    uint64_t expected; /* the hash of all pages, or 0 until it is known */
    uint64_t hash;
    size_t pages;
} trial;

static lvl_pack *pack_of(const char *text) {
    lvl_pack *pack = lvl_pack_new();
    ck_assert_ok(lvl_pack_add_bytes(pack, "pack", text, strlen(text), NULL, NULL));
    for (size_t i = 0; i < lvl_pack_size(pack); i++)
        ck_assert(lvl_level_is_valid(lvl_pack_level(pack, i)));
    return pack;
}

static bool take_page(const char *path, const lvl_text *content, void *context) {
    trial *run = context;
    if (run->pages++ == 0) {
        ck_assert_str_eq(path, "book/page-0001.svg");
        ck_assert(strstr(content->data, "#112233"));
    }
    run->hash = hash_bytes(run->hash, content->data, content->size);
    return true;
}

static lvl_status write_book(void *context) {
    static const char colours[] = "board: '#123'";
    trial *run = context;
    lvl_palette *palette;
    TRY(lvl_palette_read_bytes(&palette, "own", colours, strlen(colours), NULL));
    run->options.palette = palette;
    run->hash = 0;
    run->pages = 0;
    const lvl_run_options how = {.jobs = 1, .context = run};
    const lvl_status status =
        lvl_render_files(run->pack, "book", take_page, &run->options, &how, NULL);
    lvl_palette_free(palette);
    if (status == LVL_OK && run->expected == 0)
        run->expected = run->hash;
    ck_assert(status != LVL_OK || run->hash == run->expected);
    return status;
}

START_TEST(a_failed_allocation_never_passes_for_a_book) {
    lvl_pack *before = pack_of(before_text);
    trial run = {.pack = pack_of(after_text),
                 .options = {.format = LVL_PICTURE_SVG,
                             .view = _i == 0 ? LVL_VIEW_START : LVL_VIEW_DIFF,
                             .before = _i == 0 ? NULL : before,
                             .answers = _i == 0,
                             .rulers = true,
                             .paper = "a5"}};
    ck_assert_ok(write_book(&run));
    ck_assert_uint_ge(run.pages, 2);
    fail_each_allocation(write_book, &run);
    lvl_pack_free(run.pack);
    lvl_pack_free(before);
}
END_TEST

START_TEST(one_level_finds_its_earlier_version_by_id) {
    lvl_pack *before = pack_of(before_text);
    lvl_pack *after = pack_of(after_text);
    const lvl_render_options options = {.view = LVL_VIEW_DIFF, .before = before};
    lvl_text text;
    ck_assert_ok(lvl_render(&text, lvl_pack_level(after, 2), &options, NULL));
    ck_assert(strstr(text.data, "1 cell, shown as @"));
    lvl_text_free(&text);
    lvl_pack_free(after);
    lvl_pack_free(before);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_failed_allocation_never_passes_for_a_book, 0, 2);
    tcase_add_test(tests, one_level_finds_its_earlier_version_by_id);
}
