/* The library's WebAssembly module imports nothing, so it has no files and no clock. What it never
 * reaches, such as replacing a file, is not defined. */
#include "os/os.h"

int64_t clock_milliseconds(void) {
    return 0;
}

file_kind file_kind_of(const char *path) {
    (void)path;
    return FILE_ABSENT;
}

bool file_is_same(const char *a, const char *b) {
    (void)a, (void)b;
    return false;
}

lvl_status file_read(const char *path, buffer *bytes, lvl_diagnostics *problems) {
    (void)bytes;
    return report_failure(LVL_ERROR_FILE, problems, NOWHERE, "cannot-read",
                          "there are no files here, so give the content of '" SPAN_FORMAT
                          "' in its place",
                          SPAN_QUOTED(span_of(path)));
}

lvl_status file_read_stream(FILE *stream, const char *name, buffer *bytes,
                            lvl_diagnostics *problems) {
    (void)stream;
    return file_read(name, bytes, problems);
}

lvl_status file_write(const char *path, span start, FILE *rest, lvl_diagnostics *problems) {
    (void)path, (void)start, (void)rest, (void)problems;
    return LVL_ERROR_FILE;
}

bool file_append(const char *path, span bytes) {
    (void)path, (void)bytes;
    return false;
}

/* JavaScript hands the module UTF-8, so the C library's large tables of encodings stay out. */
lvl_status text_convert(buffer *text, const char *from, const char *to) {
    (void)from, (void)to;
    buffer_clear(text);
    return LVL_ERROR_INVALID;
}
