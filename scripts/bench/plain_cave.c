/* The baseline for caves: pours each file onto a floor, grain by grain. It prints the grains at
 * rest, so that the row can check that both sides did the same work. */
#include "crosscheck/cave.h"
#include "pack/level.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool pour(const lvl_level *level) {
    if (!level->puzzle || strcmp(level->family->name, "cave") != 0)
        return false;
    cave floored = *(const cave *)level->puzzle;
    floored.has_floor = true;
    const bool filled[SLOT_LIMIT] = {0};
    plain_pour outcome;
    if (cave_plain_pour(&floored, filled, &(budget){.left = UINT64_MAX}, &outcome) != LVL_OK)
        return false;
    printf("%" PRIu64 "\n", outcome.resting);
    return true;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        lvl_pack *pack = NULL;
        const bool poured = lvl_pack_read_file(&pack, argv[i], NULL, NULL) == LVL_OK &&
                            lvl_pack_size(pack) == 1 && pour(lvl_pack_level(pack, 0));
        lvl_pack_free(pack);
        if (!poured) {
            fprintf(stderr, "plain_cave: cannot pour %s\n", argv[i]);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
