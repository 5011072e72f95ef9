/* Counts the solutions of each sand level of a pack, with the solver or by running each placement
 * alone on the engine. */
#include "families/placement/solver/search.h"
#include "families/sand/solver/solver.h"
#include "pack/level.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool count(const lvl_level *level, bool runs_alone) {
    placement_simulator simulator;
    if (!level->puzzle || strcmp(level->family->name, "sand") != 0 ||
        sand_simulator_open(level->puzzle, (sand_simulator_options){0}, &simulator) != LVL_OK)
        return false;
    if (runs_alone)
        simulator.batch_size = 1;
    arena memory = {0};
    budget work = budget_of(0);
    const search_request request = {.wanted = 2, .work = &work, .memory = &memory};
    search_result found = {0};
    const lvl_status status = placement_search_whole(&simulator, &request, &found);
    printf("%" PRIu64 "\n", found.count);
    placement_close(&simulator);
    arena_free(&memory);
    return status == LVL_OK;
}

int main(int argc, char **argv) {
    lvl_pack *pack;
    if (argc != 3 || lvl_pack_read_file(&pack, argv[2], NULL, NULL) != LVL_OK) {
        fputs("usage: sand_search together|alone PACK\n", stderr);
        return EXIT_FAILURE;
    }
    bool counted = true;
    for (size_t i = 0; i < lvl_pack_size(pack) && counted; i++)
        counted = count(lvl_pack_level(pack, i), strcmp(argv[1], "alone") == 0);
    lvl_pack_free(pack);
    return counted ? EXIT_SUCCESS : EXIT_FAILURE;
}
