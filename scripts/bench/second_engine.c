/* Reads a pack, and has only the second engine decide it. Fails unless every level is unique. */
#include <lvlkit/crosscheck.h>
#include <stdio.h>

int main(int argc, char **argv) {
    lvl_pack *pack;
    if (argc != 2 || lvl_pack_read_file(&pack, argv[1], NULL, NULL) != LVL_OK) {
        fputs("usage: second_engine PACK\n", stderr);
        return 2;
    }
    size_t unique = 0;
    for (size_t i = 0; i < lvl_pack_size(pack); i++)
        unique += lvl_crosscheck(lvl_pack_level(pack, i), 0) == LVL_VERDICT_UNIQUE;
    const bool all_unique = unique == lvl_pack_size(pack);
    lvl_pack_free(pack);
    return all_unique ? 0 : 1;
}
