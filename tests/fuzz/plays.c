/* Play logs: they are counted or refused with a reason, and their table is safe on a terminal. */
#include "fuzz/folder.h"
#include "fuzz/target.h"

#include <lvlkit/edit.h>

#include <string.h>

void fuzz_plays(span input) {
    static const char codes[] = "2x2:h301\n2x2:h11h\n";
    lvl_pack *pack = lvl_pack_new();
    lvl_pack_add_bytes(pack, "p", codes, strlen(codes), NULL, NULL);
    const scratch_file log = folder_put("log.json", input);
    const char *const paths[] = {log.path};
    lvl_run_options run = {0};
    run.jobs = 1;
    lvl_diagnostics *problems = lvl_diagnostics_new();
    lvl_text table;
    const lvl_status status = lvl_pack_play_stats(&table, pack, paths, 1, NULL, &run, problems);
    fuzz_check_diagnostics(problems, status != LVL_OK);
    for (size_t i = 0; i < table.size; i++)
        fuzz_require((uint8_t)table.data[i] >= ' ' || table.data[i] == '\n',
                     "the table holds no control character", table.data);
    lvl_text_free(&table);
    lvl_diagnostics_free(problems);
    lvl_pack_free(pack);
}
