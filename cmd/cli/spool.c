#include "cli/cli.h"

#include <limits.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MOST_IN_MEMORY = 4 << 20,
};

/* Not tmpfile, which ignores TMPDIR. */
static FILE *open_nameless_file(void) {
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/lvlkit-XXXXXX", folder && folder[0] ? folder : "/tmp");
    const int descriptor = mkstemp(path);
    if (descriptor < 0)
        return NULL;
    unlink(path);
    FILE *file = fdopen(descriptor, "w+b");
    if (!file)
        close(descriptor);
    return file;
}

/* Without room for a temporary file, the text stays where it is. */
static void move_to_disk(cli_spool *spool) {
    spool->has_tried_disk = true;
    FILE *file = fflush(spool->stream) == 0 && !ferror(spool->stream) ? open_nameless_file() : NULL;
    if (!file)
        return;
    fwrite(spool->text, 1, spool->size, file);
    fclose(spool->stream);
    free(spool->text);
    spool->text = NULL;
    spool->stream = file;
    spool->is_on_disk = true;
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
