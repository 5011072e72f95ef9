#include "fuzz/folder.h"

#include "fuzz/target.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char folder[PATH_MAX / 2];

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk) {
    (void)facts;
    (void)kind;
    (void)walk;
    return remove(path);
}

static void remove_folder(void) {
    nftw(folder, remove_entry, 1, FTW_DEPTH | FTW_PHYS);
}

static void make_folder(void) {
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/lvlkit-fuzz-XXXXXX", parent ? parent : "/tmp");
    fuzz_require(mkdtemp(folder) && atexit(remove_folder) == 0, "a folder can be made", folder);
}

scratch_file folder_put(const char *name, span content) {
    if (folder[0] == '\0')
        make_folder();
    scratch_file file;
    snprintf(file.path, sizeof file.path, "%s/%s", folder, name);
    FILE *out = fopen(file.path, "wb");
    fuzz_require(out && fwrite(content.data, 1, content.size, out) == content.size &&
                     fclose(out) == 0,
                 "a file can be written", file.path);
    return file;
}

bool folder_confines(span text) {
    const span closing = span_of("<!-- /lvlkit -->");
    for (size_t i = 0; i < text.size; i++) {
        if (span_equals(span_slice(text, i, i + closing.size), closing))
            i += closing.size - 1;
        else if (text.data[i] == '/' || text.data[i] == '\\')
            return false;
    }
    return true;
}
