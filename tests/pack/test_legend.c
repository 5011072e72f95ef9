/* Legends through the public interface. */
#include "base/status.h"
#include "support/allocation.h"
#include "support/suite.h"

#include <lvlkit/pack.h>

#include <string.h>

static const char legend_text[] = "lvlkit-legend: 1\n"
                                  "header: ['{id}: {width}x{height}', 'par {moves}']\n"
                                  "cell: '{piece}{turn}'\n"
                                  "between: ' '\n"
                                  "endings: [.lvl]\n"
                                  "pieces: {e: 1, x: 5+10}\n";
static const char level_text[] = "first: 3x1\npar 2\ne0 e1 x3\n";

static lvl_status write_again(const lvl_legend *legend, lvl_pack *pack) {
    TRY(lvl_pack_add_bytes(pack, "level", level_text, strlen(level_text),
                           &(lvl_read_options){.legend = legend}, NULL));
    lvl_text text;
    TRY(lvl_pack_write(&text, pack, "legend", NULL));
    ck_assert_str_eq(text.data, level_text);
    ck_assert_str_eq(lvl_level_id(lvl_pack_level(pack, 0)), "first");
    ck_assert_str_eq(lvl_legend_ending(legend, 0), ".lvl");
    ck_assert_ptr_null(lvl_legend_ending(legend, 1));
    lvl_text_free(&text);
    return LVL_OK;
}

static lvl_status read_and_write(void *context) {
    (void)context;
    lvl_legend *legend;
    TRY(lvl_legend_read_bytes(&legend, "legend", legend_text, strlen(legend_text), NULL));
    lvl_pack *pack = lvl_pack_new();
    const lvl_status status = pack ? write_again(legend, pack) : LVL_ERROR_MEMORY;
    lvl_pack_free(pack);
    lvl_legend_free(legend);
    return status;
}

START_TEST(a_level_is_written_as_it_was_read_or_memory_is_blamed) {
    ck_assert_ok(read_and_write(NULL));
    fail_each_allocation(read_and_write, NULL);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_level_is_written_as_it_was_read_or_memory_is_blamed);
}
