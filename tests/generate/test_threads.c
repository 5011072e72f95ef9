/* The generate loop: against its definition, through an interruption, and out of memory. */
#include "base/numbers.h"
#include "generate/candidates.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <lvlkit/edit.h>

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    SEED = 5,
    /* Boards this small are few, so many candidates are duplicates. */
    CROWDED_COUNT = 20,
};

static lvl_status new_recipe(lvl_recipe **recipe, uint64_t count, bool ramp) {
    static const lvl_setting small = {"size", "3x3"};
    lvl_request request = {0};
    request.family = "pipes";
    request.settings = &small;
    request.setting_count = 1;
    request.count = count;
    request.ramp = ramp;
    return lvl_recipe_new(recipe, &request, NULL);
}

static lvl_generate_options seeded_options(void) {
    lvl_generate_options options = {0};
    options.seed = SEED;
    return options;
}

static bool duplicates_one_of(const lvl_level *level, lvl_level *const *others, size_t count) {
    bool same = false;
    for (size_t i = 0; i < count && !same; i++)
        ck_assert_ok(level->family->is_duplicate(level->puzzle, others[i]->puzzle, &same));
    return same;
}

/* Returns the number of duplicates that came before the level. */
static size_t assert_is_first_fresh_candidate(const batch *levels, const lvl_pack *pack,
                                              uint32_t index) {
    size_t passed_over = 0;
    for (uint32_t attempt = 0;; attempt++) {
        attempts state;
        lvl_level *drawn;
        attempts_start(&state, levels, index + 1, attempt);
        ck_assert_ok(attempts_try_one(&state, &drawn));
        const bool is_fresh = drawn && !duplicates_one_of(drawn, pack->levels, index);
        ck_assert(!is_fresh || duplicates_one_of(drawn, &pack->levels[index], 1));
        passed_over += drawn && !is_fresh;
        level_free(drawn);
        if (is_fresh)
            return passed_over;
    }
}

START_TEST(a_level_is_its_first_candidate_that_duplicates_no_earlier_one) {
    lvl_recipe *recipe;
    ck_assert_ok(new_recipe(&recipe, CROWDED_COUNT, false));
    const lvl_generate_options options = seeded_options();
    lvl_run_options run = {0};
    run.jobs = 4;
    lvl_pack *pack;
    ck_assert_ok(lvl_generate(&pack, recipe, &options, &run, NULL));
    ck_assert_uint_eq(pack->size, CROWDED_COUNT);

    arena memory = {0};
    batch levels = {.part = recipe->sections,
                    .version = recipe->sections->version,
                    .seed = SEED,
                    .budget_units = LVL_DEFAULT_BUDGET};
    ck_assert_ok(batch_plan(&levels, &memory, &memory, NULL));
    size_t duplicates = 0;
    for (uint32_t i = 0; i < CROWDED_COUNT; i++)
        duplicates += assert_is_first_fresh_candidate(&levels, pack, i);
    ck_assert_uint_gt(duplicates, 0);
    arena_free(&memory);
    lvl_pack_free(pack);
    lvl_recipe_free(recipe);
}
END_TEST

START_TEST(the_steps_of_a_ramp_cover_its_band_in_order) {
    const band whole = {20, 59};
    for (uint32_t count = 1; count <= 100; count++) {
        band last = band_step(whole, 1, count, 0);
        ck_assert_uint_eq(last.low, whole.low);
        for (uint32_t number = 2; number <= count; number++) {
            const band step = band_step(whole, number, count, 0);
            ck_assert(step.low <= step.high && step.low >= last.high && step.low <= last.high + 1);
            last = step;
        }
        ck_assert_uint_eq(last.high, whole.high);
        const band widest = band_step(whole, count / 2 + 1, count, HIGHEST_GRADE);
        ck_assert(widest.low == whole.low && widest.high == whole.high);
    }
}
END_TEST

typedef struct watch {
    uint64_t stop_at; /* past the total for never */
    uint64_t first_seen;
} watch;

static bool watch_progress(uint64_t done, uint64_t total, void *context) {
    watch *seen = context;
    ck_assert_uint_eq(total, CROWDED_COUNT);
    seen->first_seen = MIN(seen->first_seen, done);
    return done != seen->stop_at;
}

START_TEST(a_cancelled_run_goes_on_to_the_same_bytes) {
    lvl_recipe *recipe;
    ck_assert_ok(new_recipe(&recipe, CROWDED_COUNT, true));
    lvl_generate_options options = seeded_options();
    lvl_text unbroken;
    ck_assert_ok(lvl_generate_text(&unbroken, recipe, &options, NULL, NULL));

    char path[] = "/tmp/lvlkit-journal-XXXXXX";
    ck_assert_int_eq(close(mkstemp(path)), 0);
    ck_assert_int_eq(remove(path), 0);
    options.journal = path;
    const watch runs[] = {{7, 0}, {15, 7}, {UINT64_MAX, 15}};
    lvl_text text;
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        watch seen = {runs[i].stop_at, UINT64_MAX};
        const lvl_run_options run = {.jobs = 3, .on_progress = watch_progress, .context = &seen};
        ck_assert_int_eq(lvl_generate_text(&text, recipe, &options, &run, NULL),
                         seen.stop_at < CROWDED_COUNT ? LVL_ERROR_CANCELLED : LVL_OK);
        ck_assert_uint_eq(seen.first_seen, runs[i].first_seen);
        options.seed++; /* as a fresh one would be; the journal's counts */
    }
    ck_assert_str_eq(text.data, unbroken.data);
    ck_assert_int_eq(remove(path), 0);
    lvl_text_free(&text);
    lvl_text_free(&unbroken);
    lvl_recipe_free(recipe);
}
END_TEST

static const lvl_run_options one_thread = {.jobs = 1};

static lvl_status add_shard(lvl_pack *pack, const lvl_recipe *recipe, uint32_t index) {
    lvl_generate_options options = seeded_options();
    options.shard_index = index;
    options.shard_count = 2;
    lvl_text text;
    TRY(lvl_generate_text(&text, recipe, &options, &one_thread, NULL));
    const lvl_status status = lvl_pack_add_bytes(pack, "shard", text.data, text.size, NULL, NULL);
    lvl_text_free(&text);
    return status;
}

static lvl_status merge_shards(lvl_pack *pack, const lvl_recipe *recipe, const char *expected) {
    TRY(add_shard(pack, recipe, 2));
    TRY(add_shard(pack, recipe, 1));
    TRY(lvl_pack_edit(pack, NULL, &one_thread, NULL));
    lvl_text text;
    TRY(lvl_pack_write(&text, pack, NULL, NULL));
    ck_assert_str_eq(text.data, expected);
    lvl_text_free(&text);
    return LVL_OK;
}

static lvl_status shard_and_merge(void *expected) {
    lvl_recipe *recipe;
    TRY(new_recipe(&recipe, 3, false));
    lvl_pack *pack = lvl_pack_new();
    const lvl_status status = pack ? merge_shards(pack, recipe, expected) : LVL_ERROR_MEMORY;
    lvl_pack_free(pack);
    lvl_recipe_free(recipe);
    return status;
}

START_TEST(any_allocation_may_fail) {
    lvl_recipe *recipe;
    ck_assert_ok(new_recipe(&recipe, 3, false));
    const lvl_generate_options options = seeded_options();
    lvl_text whole;
    ck_assert_ok(lvl_generate_text(&whole, recipe, &options, NULL, NULL));
    fail_each_allocation(shard_and_merge, whole.data);
    lvl_text_free(&whole);
    lvl_recipe_free(recipe);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_level_is_its_first_candidate_that_duplicates_no_earlier_one);
    tcase_add_test(tests, the_steps_of_a_ramp_cover_its_band_in_order);
    tcase_add_test(tests, a_cancelled_run_goes_on_to_the_same_bytes);
    tcase_add_test(tests, any_allocation_may_fail);
}
