#include "cli/spool.h"

#include <stdlib.h>

enum {
    MOST_IN_MEMORY = 1 << 20,
};

/* Without room for a temporary file, the text stays where it is. */
static void move_to_disk(cli_spool *spool) {
    spool->has_tried_disk = true;
    FILE *file = fflush(spool->stream) == 0 && !ferror(spool->stream) ? tmpfile() : NULL;
    if (!file)
        return;
    fwrite(spool->text, 1, spool->size, file);
    cli_spool_free(spool);
    *spool = (cli_spool){.stream = file, .has_tried_disk = true, .is_on_disk = true};
}

FILE *cli_spool_stream(cli_spool *spool) {
    if (!spool->stream)
        spool->stream = open_memstream(&spool->text, &spool->size);
    else if (!spool->has_tried_disk && ftell(spool->stream) > MOST_IN_MEMORY)
        move_to_disk(spool);
    return spool->stream;
}

FILE *cli_spool_rewind(cli_spool *spool) {
    if (!cli_spool_stream(spool) || fflush(spool->stream) != 0 || ferror(spool->stream))
        return NULL;
    if (spool->is_on_disk) {
        rewind(spool->stream);
    } else {
        const bool is_whole = fclose(spool->stream) == 0 && spool->text;
        spool->stream = is_whole ? fmemopen(spool->text, spool->size, "r") : NULL;
    }
    return spool->stream;
}

void cli_spool_free(cli_spool *spool) {
    if (spool->stream)
        fclose(spool->stream);
    free(spool->text);
    *spool = (cli_spool){0};
}
