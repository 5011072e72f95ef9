/* Prints the verdict on each level of a file. */
#include <lvlkit/verify.h>

#include <stdio.h>

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("usage: verify FILE\n", stderr);
        return 2;
    }
    lvl_diagnostics *problems = lvl_diagnostics_new();
    lvl_pack *pack;
    const lvl_status status = lvl_pack_read_file(&pack, argv[1], NULL, problems);
    for (size_t i = 0; i < lvl_pack_size(pack); i++) {
        const lvl_level *level = lvl_pack_level(pack, i);
        puts(lvl_verdict_name(lvl_verify(level, NULL, problems)));
    }
    lvl_pack_free(pack);

    lvl_text text;
    if (lvl_diagnostics_write(&text, problems, false) == LVL_OK)
        fputs(text.data, stderr);
    lvl_text_free(&text);
    lvl_diagnostics_free(problems);
    return status == LVL_OK ? 0 : 2;
}
