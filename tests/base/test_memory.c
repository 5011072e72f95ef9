#include "base/arena.h"
#include "base/random.h"
#include "base/table.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <stdalign.h>
#include <string.h>

enum {
    ITEM_COUNT = 300,
    HASH_COUNT = 7,
};

START_TEST(arena_items_are_zeroed_aligned_and_apart) {
    arena memory = {0};
    unsigned char *items[ITEM_COUNT];
    for (size_t i = 0; i < ITEM_COUNT; i++) {
        items[i] = arena_alloc(&memory, i * i + 1, 1);
        ck_assert_uint_eq((uintptr_t)items[i] % alignof(max_align_t), 0);
        ck_assert_uint_eq(items[i][i * i], 0);
        memset(items[i], (unsigned char)i, i * i + 1);
    }
    for (size_t i = 0; i < ITEM_COUNT; i++)
        ck_assert(items[i][0] == (unsigned char)i && items[i][i * i] == (unsigned char)i);
    ck_assert_ptr_null(arena_alloc(&memory, SIZE_MAX / 2, 4));
    arena_free(&memory);
}
END_TEST

static lvl_status fill_and_search_a_table(void *context) {
    const char *items = context;
    table filed = {0};
    lvl_status status = LVL_OK;
    for (size_t i = 0; i < ITEM_COUNT && status == LVL_OK; i++)
        status = table_add(&filed, i % HASH_COUNT, &items[i]);
    size_t found = 0;
    for (size_t hash = 0; hash < HASH_COUNT; hash++) {
        size_t cursor = 0;
        for (const char *item = table_next(&filed, hash, &cursor); item;
             item = table_next(&filed, hash, &cursor), found++)
            ck_assert_uint_eq((size_t)(item - items) % HASH_COUNT, hash);
    }
    ck_assert_uint_eq(found, status == LVL_OK ? ITEM_COUNT : filed.size);
    table_free(&filed);
    return status;
}

START_TEST(a_table_keeps_every_item_under_its_hash) {
    char items[ITEM_COUNT];
    fail_each_allocation(fill_and_search_a_table, items);
}
END_TEST

START_TEST(random_numbers_are_splitmix64) {
    rng random = {0};
    ck_assert_uint_eq(rng_next(&random), UINT64_C(0xE220A8397B1DCDAF));
    ck_assert_uint_eq(rng_next(&random), UINT64_C(0x6E789E6AA1B965F4));
}
END_TEST

START_TEST(shuffling_reaches_every_order) {
    rng random = {1};
    bool seen[3][3] = {{false}};
    for (int i = 0; i < 100; i++) {
        int items[] = {0, 1, 2};
        rng_shuffle(&random, items, 3, sizeof items[0]);
        seen[items[0]][items[1]] = true;
    }
    for (int first = 0; first < 3; first++)
        for (int second = 0; second < 3; second++)
            ck_assert(seen[first][second] == (first != second));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, arena_items_are_zeroed_aligned_and_apart);
    tcase_add_test(tests, a_table_keeps_every_item_under_its_hash);
    tcase_add_test(tests, random_numbers_are_splitmix64);
    tcase_add_test(tests, shuffling_reaches_every_order);
}
