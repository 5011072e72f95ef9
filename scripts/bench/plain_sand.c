/* The baseline for sand: the plain loop, cell by cell, over the first level of a pack. It prints
 * the sand cells at the end, so that the row can check that both sides did the same work. */
#include "crosscheck/sand.h"
#include "pack/level.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool run(const lvl_level *level) {
    if (!level->puzzle || strcmp(level->family->name, "sand") != 0)
        return false;
    const sand_puzzle *puzzle = level->puzzle;
    const size_t size = sand_board_size(&puzzle->board);
    int64_t *values = calloc(size, sizeof *values);
    uint32_t diverged_at = 0;
    const bool ran = values && plain_sand_run(puzzle, NULL, &(budget){.left = UINT64_MAX}, values,
                                              &diverged_at) == LVL_OK;
    size_t filled = 0;
    for (size_t i = 0; ran && i < size; i++)
        filled += values[i] > SAND_HALF_UNIT;
    printf("%zu\n", filled);
    free(values);
    return ran && diverged_at == 0;
}

int main(int argc, char **argv) {
    lvl_pack *pack;
    if (argc != 2 || lvl_pack_read_file(&pack, argv[1], NULL, NULL) != LVL_OK) {
        fputs("usage: plain_sand PACK\n", stderr);
        return EXIT_FAILURE;
    }
    const bool ran = lvl_pack_size(pack) > 0 && run(lvl_pack_level(pack, 0));
    lvl_pack_free(pack);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
