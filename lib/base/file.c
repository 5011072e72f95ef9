#include "base/file.h"

lvl_status file_check_size(size_t size, lvl_diagnostics *problems) {
    if (size <= FILE_SIZE_LIMIT)
        return LVL_OK;
    return report_error(problems, NOWHERE, "limit",
                        "the file is past the limit on a file's size, 1 GiB");
}

bool path_is_absolute(span path) {
    const bool has_drive = path.size > 2 && is_ascii_letter(path.data[0]) && path.data[1] == ':';
    const span rest = span_slice(path, has_drive ? 2 : 0, path.size);
    return span_starts_with(rest, "/") || span_starts_with(rest, "\\");
}

span path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    return (span){path, slash ? (size_t)(slash - path) + 1 : 0};
}

span path_stem(const char *path) {
    const char *name = path + path_folder(path).size;
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? (span){name, (size_t)(dot - name)} : span_of(name);
}

void path_beside(buffer *out, const char *neighbour, span path) {
    if (!path_is_absolute(path))
        buffer_span(out, path_folder(neighbour));
    buffer_span(out, path);
}
