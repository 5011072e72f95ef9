/* Levels in any format: they read or are refused with a reason, survive every format that takes
 * them, get one verdict from both engines, and can be drawn. */
#include "families/families.h"
#include "fuzz/target.h"
#include "pack/level.h"

#include <lvlkit/crosscheck.h>
#include <lvlkit/family.h>
#include <lvlkit/render.h>
#include <string.h>

static lvl_pack *read_pack(const char *format, const lvl_legend *legend, span text) {
    const lvl_read_options options = {.format = format, .legend = legend};
    lvl_pack *pack = lvl_pack_new();
    const lvl_status status = lvl_pack_add_bytes(pack, "f", text.data, text.size, &options, NULL);
    fuzz_require(status == LVL_OK, "malformed content gives invalid levels, not a failure", NULL);
    return pack;
}

static bool is_pack_format(const char *format) {
    return strcmp(format, "yaml") == 0 || strcmp(format, "json") == 0;
}

static bool is_same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static void check_same_level(const lvl_level *a, const lvl_level *b, const char *written) {
    bool plays_alike = false;
    fuzz_require(a->family->is_duplicate(a->puzzle, b->puzzle, &plays_alike) == LVL_OK &&
                     plays_alike,
                 "a level read back plays the same", written);
    fuzz_require(is_same_text(a->id, b->id) && is_same_text(a->title, b->title) &&
                     is_same_text(a->world, b->world) && is_same_text(a->intro, b->intro) &&
                     is_same_text(a->teaches, b->teaches) && a->expect == b->expect &&
                     a->difficulty == b->difficulty && !a->answer == !b->answer &&
                     !a->meta == !b->meta,
                 "a level read back has the same keys", written);
}

/* A pack holds all of a level. Any other format must at least hold what it has written. */
static void check_reading_back(const lvl_pack *pack, const char *format, const lvl_text *written) {
    lvl_pack *again =
        read_pack(format, pack->files[0]->legend, (span){written->data, written->size});
    fuzz_require(again->size == pack->size, "as many levels read back", written->data);
    for (size_t i = 0; i < pack->size; i++) {
        fuzz_require_because(lvl_level_is_valid(again->levels[i]), "what is written reads back",
                             &again->levels[i]->problems);
        if (is_pack_format(format) ||
            (strcmp(format, "legend") == 0 && strcmp(pack->files[0]->format_name, format) == 0))
            check_same_level(pack->levels[i], again->levels[i], written->data);
    }
    lvl_text rewritten = {0};
    const lvl_status status = lvl_pack_write(&rewritten, again, format, NULL);
    fuzz_require(status == LVL_OK && strcmp(rewritten.data, written->data) == 0,
                 "read, write, read changes nothing", written->data);
    lvl_text_free(&rewritten);
    lvl_pack_free(again);
}

/* The writer has said that the file alone does not hold the level. */
static bool needs_an_option(const lvl_diagnostics *problems) {
    for (size_t i = 0; i < lvl_diagnostics_size(problems); i++)
        if (strcmp(lvl_diagnostics_get(problems, i)->code, "needs-option") == 0)
            return true;
    return false;
}

static void check_writing(const lvl_pack *pack, const char *format, lvl_diagnostics *problems) {
    lvl_text written = {0};
    lvl_diagnostics_clear(problems);
    const lvl_status status = lvl_pack_write(&written, pack, format, problems);
    fuzz_check_diagnostics(problems, status != LVL_OK);
    if (status == LVL_OK && !format_is_data(format) && !needs_an_option(problems))
        check_reading_back(pack, format, &written);
    lvl_text_free(&written);
}

static void check_verifying(const lvl_level *level, lvl_diagnostics *problems) {
    const lvl_verify_options options = {.budget = FUZZ_BUDGET, .second_opinion = lvl_crosscheck};
    lvl_diagnostics_clear(problems);
    lvl_verify(level, &options, problems);
    for (size_t i = 0; i < lvl_diagnostics_size(problems); i++) {
        const char *code = lvl_diagnostics_get(problems, i)->code;
        fuzz_require_because(strcmp(code, "cross-check-failed") != 0 &&
                                 strcmp(code, "internal-error") != 0,
                             "the solver, the rules and the second engine agree", problems);
    }
}

/* The view depends on the input, so that the fuzzer reaches them all at the cost of one. */
static void check_drawing(const lvl_level *level, size_t choice) {
    const lvl_render_options options = {
        .format = choice % 2 == 0 ? LVL_PICTURE_ASCII : LVL_PICTURE_SVG,
        .view = (lvl_view)(choice / 2 % (LVL_VIEW_RULES + 1)),
        .budget = FUZZ_BUDGET,
        .rulers = choice % 3 == 0,
    };
    lvl_text drawing = {0};
    const lvl_status status = lvl_render(&drawing, level, &options, NULL);
    fuzz_require(status != LVL_ERROR_INTERNAL, "drawing passes its own checks", NULL);
    lvl_text_free(&drawing);
}

static bool take_report(const lvl_result *result, void *context) {
    lvl_text text;
    lvl_diagnostics_write(&text, result->diagnostics, false);
    buffer_format(context, "%s%s", result->report, text.data);
    lvl_text_free(&text);
    return true;
}

static void describe(const lvl_pack *pack, buffer *out) {
    const lvl_run_options run = {
        .jobs = 1, .report = LVL_REPORT_JSON, .on_result = take_report, .context = out};
    lvl_text text;
    if (lvl_convert_pack(&text, pack, "yaml", &run, NULL) == LVL_OK)
        buffer_text(out, text.data);
    lvl_text_free(&text);
}

static void check_shelving(const lvl_pack *pack, const char *format, span input) {
    const lvl_read_options options = {.format = format, .large_from = 1};
    lvl_pack *shelved = lvl_pack_new();
    lvl_pack_add_bytes(shelved, "f", input.data, input.size, &options, NULL);
    buffer reports[2] = {0};
    describe(pack, &reports[0]);
    describe(shelved, &reports[1]);
    fuzz_require(span_equals(buffer_view(&reports[0]), buffer_view(&reports[1])),
                 "a shelved level reads the same", buffer_string(&reports[1]));
    buffer_free(&reports[0]);
    buffer_free(&reports[1]);
    lvl_pack_free(shelved);
}

static void check_levels(const char *format, const lvl_legend *legend, span input) {
    lvl_pack *pack = read_pack(format, legend, input);
    lvl_diagnostics *problems = lvl_diagnostics_new();
    if (!legend && (!format || is_pack_format(format)))
        check_shelving(pack, format, input);
    bool all_valid = pack->size > 0;
    for (size_t i = 0; i < pack->size; i++) {
        const lvl_level *level = pack->levels[i];
        lvl_diagnostics_clear(problems);
        lvl_level_diagnostics(level, problems);
        fuzz_check_diagnostics(problems, !lvl_level_is_valid(level));
        all_valid &= lvl_level_is_valid(level);
    }
    if (all_valid) {
        for (size_t i = 0; lvl_format_name(i); i++)
            check_writing(pack, lvl_format_name(i), problems);
        check_verifying(pack->levels[0], problems);
        check_drawing(pack->levels[0], input.size);
    }
    lvl_diagnostics_free(problems);
    lvl_pack_free(pack);
}

void fuzz_levels(const char *format, span input) {
    check_levels(format, NULL, input);
}

void fuzz_legend(span input) {
    const char *mark = input.size > 0 ? memchr(input.data, FUZZ_END_OF_LEGEND, input.size) : NULL;
    const size_t size = mark ? (size_t)(mark - input.data) : input.size;
    lvl_diagnostics *problems = lvl_diagnostics_new();
    lvl_legend *legend;
    const lvl_status status = lvl_legend_read_bytes(&legend, "l", input.data, size, problems);
    fuzz_check_diagnostics(problems, status != LVL_OK);
    if (status == LVL_OK)
        check_levels(NULL, legend, span_slice(input, size + 1, input.size));
    lvl_legend_free(legend);
    lvl_diagnostics_free(problems);
}
