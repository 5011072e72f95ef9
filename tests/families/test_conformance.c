/* What every family owes, tried on the first levels of its shipped pack. */
#include "families/families.h"
#include "family/game.h"
#include "family/generator.h"
#include "family/grade.h"
#include "family/view.h"
#include "run/search.h"
#include "scene/ascii.h"
#include "scene/picture.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <lvlkit/crosscheck.h>
#include <lvlkit/generate.h>
#include <lvlkit/render.h>

#include <stdio.h>
#include <string.h>

enum {
    SAMPLE_SIZE = 2,
};

static const family *subject;
static lvl_text sample_text;
static lvl_pack *sample;

static lvl_status read_text(lvl_pack **pack, lvl_text text) {
    *pack = lvl_pack_new();
    return *pack ? lvl_pack_add_bytes(*pack, "sample", text.data, text.size, NULL, NULL)
                 : LVL_ERROR_MEMORY;
}

static void load_sample(int family_index) {
    subject = family_at((size_t)family_index);
    char path[64];
    snprintf(path, sizeof path, "levels/%s.yaml", subject->name);
    lvl_pack *shipped;
    ck_assert_ok(lvl_pack_read_file(&shipped, path, NULL, NULL));
    ck_assert_uint_ge(shipped->size, SAMPLE_SIZE);
    const lvl_pack first_levels = {.levels = shipped->levels, .size = SAMPLE_SIZE};
    ck_assert_ok(lvl_pack_write(&sample_text, &first_levels, "yaml", NULL));
    ck_assert_ok(read_text(&sample, sample_text));
    lvl_pack_free(shipped);
}

static void free_sample(void) {
    lvl_pack_free(sample);
    lvl_text_free(&sample_text);
}

static lvl_status rewrite_through_json(void *unused) {
    (void)unused;
    lvl_pack *again = NULL;
    lvl_text json = {0};
    lvl_text yaml = {0};
    lvl_status status = lvl_pack_write(&json, sample, "json", NULL);
    if (status == LVL_OK)
        status = read_text(&again, json);
    if (status == LVL_OK)
        status = lvl_pack_write(&yaml, again, "yaml", NULL);
    if (status == LVL_OK)
        ck_assert_msg(strcmp(yaml.data, sample_text.data) == 0, "%.1500s", yaml.data);
    lvl_text_free(&yaml);
    lvl_text_free(&json);
    lvl_pack_free(again);
    return status;
}

START_TEST(writing_and_reading_change_nothing) {
    load_sample(_i);
    fail_each_allocation(rewrite_through_json, NULL);
}
END_TEST

static bool assert_passes(const lvl_result *result, void *count) {
    ck_assert_msg(result->status == LVL_OK, "%s", result->report);
    ck_assert_int_eq(result->verdict, LVL_VERDICT_UNIQUE);
    ++*(size_t *)count;
    return true;
}

static lvl_status verify_sample(void *options) {
    size_t count = 0;
    lvl_run_options run = {0};
    run.jobs = 1;
    run.report = LVL_REPORT_JSON;
    run.on_result = assert_passes;
    run.context = &count;
    TRY(lvl_verify_pack(sample, options, &run));
    ck_assert_uint_eq(count, SAMPLE_SIZE);
    return LVL_OK;
}

START_TEST(a_failed_allocation_never_changes_a_verdict) {
    load_sample(_i);
    lvl_verify_options options = {0};
    options.strict = true;
    fail_each_allocation(verify_sample, &options);
}
END_TEST

START_TEST(the_second_engine_agrees) {
    load_sample(_i);
    ck_assert_int_eq(lvl_crosscheck(sample->levels[0], 0), LVL_VERDICT_UNIQUE);
}
END_TEST

START_TEST(a_small_budget_gives_unknown_and_nothing_else) {
    load_sample(_i);
    lvl_verify_options options = {0};
    options.budget = 1;
    ck_assert_int_eq(lvl_verify(sample->levels[0], &options, NULL), LVL_VERDICT_UNKNOWN);
    lvl_verdict verdict = LVL_VERDICT_UNKNOWN;
    for (; verdict == LVL_VERDICT_UNKNOWN; options.budget *= 2)
        verdict = lvl_verify(sample->levels[0], &options, NULL);
    ck_assert_int_eq(verdict, LVL_VERDICT_UNIQUE);
}
END_TEST

START_TEST(a_level_duplicates_itself_and_no_other) {
    load_sample(_i);
    lvl_pack *twin;
    ck_assert_ok(read_text(&twin, sample_text));
    for (size_t i = 0; i < SAMPLE_SIZE; i++) {
        const void *a = sample->levels[0]->puzzle;
        const void *b = twin->levels[i]->puzzle;
        uint64_t signatures[2];
        bool same;
        ck_assert_ok(subject->signature(a, &signatures[0]));
        ck_assert_ok(subject->signature(b, &signatures[1]));
        ck_assert_ok(subject->is_duplicate(a, b, &same));
        ck_assert(same == (i == 0));
        ck_assert((signatures[0] == signatures[1]) == (i == 0));
    }
    lvl_pack_free(twin);
}
END_TEST

START_TEST(the_stored_grade_is_the_grade_and_has_its_reasons) {
    load_sample(_i);
    const lvl_level *level = sample->levels[0];
    budget work = budget_of(0);
    grading graded = {0};
    ck_assert_ok(subject->grade->rank(level->puzzle, *level->answer, subject->generator->version,
                                      &work, &graded));
    const unsigned grade = graded.grade;
    ck_assert_uint_eq(grade, lvl_level_difficulty(level));
    step_list steps = {0};
    ck_assert_ok(subject->grade->explain(level->puzzle, &work, &steps));
    ck_assert_ptr_nonnull(strchr(buffer_string(&steps.text), '\n'));
    ck_assert_uint_gt(steps.count, 0);
    steps_free(&steps);
}
END_TEST

static void draw_as_text(view_kind kind, const solution *answer, buffer *out) {
    budget work = budget_of(0);
    const view_request view = {.kind = kind, .answer = answer, .work = &work};
    picture *drawing = picture_new(MEDIUM_GLYPHS);
    ck_assert_ok(subject->view->draw(sample->levels[0]->puzzle, &view, drawing, NULL));
    ascii_write(drawing, (ascii_style){0}, out);
    picture_free(drawing);
}

START_TEST(the_solution_looks_different_from_the_start) {
    load_sample(_i);
    buffer start = {0};
    buffer solved = {0};
    draw_as_text(VIEW_START, NULL, &start);
    draw_as_text(VIEW_SOLUTION, sample->levels[0]->answer, &solved);
    ck_assert_uint_gt(start.size, 0);
    ck_assert_str_ne(buffer_string(&start), buffer_string(&solved));
    buffer_free(&start);
    buffer_free(&solved);
}
END_TEST

START_TEST(a_game_starts_open) {
    load_sample(_i);
    const lvl_level *level = sample->levels[0];
    const game_rules *rules = subject->game;
    void *game;
    ck_assert_ok(rules->start(level->puzzle, 1, &game));
    ck_assert_int_eq(rules->status(game), LVL_GAME_WAITING);
    rules->destroy(game);
}
END_TEST

/* Runs a hook that writes keys into an open map, and parses what it wrote. */
#define KEYS_WRITTEN_BY(call, memory, keys)                                                        \
    do {                                                                                           \
        buffer text = {0};                                                                         \
        doc_writer facts;                                                                          \
        doc_writer_start(&facts, &text, DOC_JSON_LINE);                                            \
        doc_begin_map(&facts, DOC_INLINE);                                                         \
        call;                                                                                      \
        doc_end(&facts);                                                                           \
        ck_assert_ok(doc_parse_written(&text, memory, keys, NULL));                                \
    } while (false)

START_TEST(what_describes_a_level_is_well_formed) {
    load_sample(_i);
    const void *puzzle = sample->levels[0]->puzzle;
    const solution answer = *sample->levels[0]->answer;
    budget work = budget_of(0);
    arena memory = {0};
    const doc_node *keys;
    KEYS_WRITTEN_BY(subject->game->write_data(puzzle, &answer, &facts), &memory, &keys);
    ck_assert_uint_gt(keys->size, 0);
    lvl_status (*const describers[])(const void *, solution, budget *, doc_writer *) = {
        subject->put_input_counts, subject->grade->describe};
    for (size_t i = 0; i < COUNT_OF(describers); i++) {
        if (!describers[i])
            continue;
        KEYS_WRITTEN_BY(ck_assert_ok(describers[i](puzzle, answer, &work, &facts)), &memory, &keys);
        ck_assert_ok(doc_check_repeats(keys, NULL));
    }
    uint32_t width = 0;
    uint32_t height = 0;
    subject->measure(puzzle, &width, &height);
    ck_assert(width > 0 && height > 0);
    arena_free(&memory);
}
END_TEST

START_TEST(a_shipped_level_earns_no_complaint) {
    load_sample(_i);
    lvl_verify_options options = {0};
    options.strict = true;
    options.lint = true;
    options.max_technique = LVL_TECHNIQUE_LOOK_AHEAD;
    ck_assert_ok(verify_sample(&options));
}
END_TEST

START_TEST(a_solution_wins_as_moves_and_changes_a_simulation) {
    load_sample(_i);
    const lvl_level *level = sample->levels[0];
    budget work = budget_of(0);
    arena memory = {0};
    lvl_answer moves;
    solution again;
    bool wins = false;
    ck_assert_ok(subject->game->list_moves(level->puzzle, *level->answer, &memory, &moves));
    ck_assert_ok(subject->game->take_moves(level->puzzle, moves, &memory, &again, NULL));
    ck_assert_ok(subject->judge(level->puzzle, &again, &work, &wins, NULL));
    ck_assert(wins);

    const doc_node *endings[2];
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const simulation_request request = {
            .moves = i > 0 ? &again : NULL, .with_values = true, .work = &work, .jobs = 1};
        KEYS_WRITTEN_BY(
            ck_assert_ok(subject->view->simulate(level->puzzle, &request, &facts, NULL, NULL)),
            &memory, &endings[i]);
    }
    ck_assert(!doc_equals(endings[0], endings[1]));
    ck_assert_int_eq(
        subject->view->read_moves(level->puzzle, span_of("no move"), &memory, &again, NULL),
        LVL_ERROR_USAGE);
    arena_free(&memory);
}
END_TEST

START_TEST(every_view_is_drawn_or_refused_with_a_reason) {
    load_sample(_i);
    lvl_render_options options = {0};
    for (options.format = LVL_PICTURE_ASCII; options.format <= LVL_PICTURE_SVG; options.format++) {
        for (options.view = LVL_VIEW_START; options.view <= LVL_VIEW_RULES; options.view++) {
            lvl_diagnostics problems = {0};
            lvl_text text;
            const lvl_status status = lvl_render(&text, sample->levels[0], &options, &problems);
            const bool may_lack =
                options.view == LVL_VIEW_RULES ||
                (options.view == LVL_VIEW_ANIMATION && options.format == LVL_PICTURE_ASCII);
            ck_assert(status == LVL_OK ? text.size > 0
                                       : may_lack && diagnostics_first_error(&problems));
            lvl_text_free(&text);
            lvl_diagnostics_clear(&problems);
        }
    }
}
END_TEST

START_TEST(hints_win_the_game) {
    load_sample(_i);
    lvl_game *game;
    ck_assert_ok(lvl_game_new(&game, sample->levels[0], NULL, NULL));
    for (int moves = 0; moves < 1000 && lvl_game_status_of(game) != LVL_GAME_WON; moves++) {
        lvl_move move;
        lvl_data *state;
        ck_assert_ok(lvl_game_hint(NULL, &move, game));
        ck_assert_ok(lvl_game_move(game, &move, NULL));
        ck_assert_ok(lvl_game_tick(game, UINT32_MAX));
        ck_assert_ok(lvl_game_state(&state, game));
        ck_assert_uint_gt(lvl_data_size(state), 0);
        lvl_data_free(state);
    }
    ck_assert_int_eq(lvl_game_status_of(game), LVL_GAME_WON);
    lvl_game_free(game);
}
END_TEST

static lvl_status generate_one(lvl_pack **pack, uint32_t version, const lvl_run_options *run) {
    lvl_request request = {0};
    request.family = subject->name;
    request.generator = version;
    lvl_recipe *recipe;
    ck_assert_ok(lvl_recipe_new(&recipe, &request, NULL));
    const lvl_status status = lvl_generate(pack, recipe, NULL, run, NULL);
    lvl_recipe_free(recipe);
    return status;
}

START_TEST(every_version_of_the_generator_makes_a_level_that_keeps_its_grade) {
    load_sample(_i);
    for (uint32_t version = 1; version <= subject->generator->version; version++) {
        lvl_pack *pack;
        ck_assert_ok(generate_one(&pack, version, NULL));
        const lvl_level *level = lvl_pack_level(pack, 0);
        ck_assert_uint_eq(lvl_level_generator(level), version);
        ck_assert_int_eq(lvl_verify(level, NULL, NULL), LVL_VERDICT_UNIQUE);
        budget work = budget_of(0);
        unsigned grade = 0;
        ck_assert_ok(level_grade(level, *level->answer, &work, &grade));
        ck_assert_uint_eq(grade, level->difficulty);
        lvl_pack_free(pack);
    }
    for (size_t i = 0; i < RECIPE_FORMATS; i++)
        ck_assert_uint_le(subject->generator->unpinned_versions[i], subject->generator->version);
}
END_TEST

static bool cancels_at_zero(void *asks_left) {
    return (*(int *)asks_left)-- <= 0;
}

/* A cancelled search must end as cancelled, and never as a verdict or a rejected candidate. */
START_TEST(work_can_be_cancelled_whenever_it_asks) {
    load_sample(_i);
    int asks_left;
    lvl_run_options run = {0};
    run.jobs = 1;
    run.should_cancel = cancels_at_zero;
    run.context = &asks_left;
    for (int asks = 0; asks < 12; asks++) {
        lvl_verdict verdict;
        asks_left = asks;
        lvl_status status = lvl_verify_level(&verdict, sample->levels[0], NULL, &run, NULL);
        ck_assert_int_eq(status, asks_left < 0 ? LVL_ERROR_CANCELLED : LVL_OK);
        ck_assert(asks > 0 || status == LVL_ERROR_CANCELLED);

        lvl_pack *pack;
        asks_left = asks;
        status = generate_one(&pack, 0, &run);
        ck_assert_int_eq(status, asks_left < 0 ? LVL_ERROR_CANCELLED : LVL_OK);
        lvl_pack_free(pack);
    }
}
END_TEST

void add_tests(TCase *tests) {
    int families = 0;
    while (family_at((size_t)families))
        families++;
    tcase_add_checked_fixture(tests, NULL, free_sample);
    tcase_add_loop_test(tests, writing_and_reading_change_nothing, 0, families);
    tcase_add_loop_test(tests, a_failed_allocation_never_changes_a_verdict, 0, families);
    tcase_add_loop_test(tests, what_describes_a_level_is_well_formed, 0, families);
    tcase_add_loop_test(tests, a_shipped_level_earns_no_complaint, 0, families);
    tcase_add_loop_test(tests, a_solution_wins_as_moves_and_changes_a_simulation, 0, families);
    tcase_add_loop_test(tests, every_view_is_drawn_or_refused_with_a_reason, 0, families);
    tcase_add_loop_test(tests, hints_win_the_game, 0, families);
    tcase_add_loop_test(tests, every_version_of_the_generator_makes_a_level_that_keeps_its_grade, 0,
                        families);
    tcase_add_loop_test(tests, work_can_be_cancelled_whenever_it_asks, 0, families);
    tcase_add_loop_test(tests, the_second_engine_agrees, 0, families);
    tcase_add_loop_test(tests, a_small_budget_gives_unknown_and_nothing_else, 0, families);
    tcase_add_loop_test(tests, a_level_duplicates_itself_and_no_other, 0, families);
    tcase_add_loop_test(tests, the_stored_grade_is_the_grade_and_has_its_reasons, 0, families);
    tcase_add_loop_test(tests, the_solution_looks_different_from_the_start, 0, families);
    tcase_add_loop_test(tests, a_game_starts_open, 0, families);
}
