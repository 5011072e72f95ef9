#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READ_CHUNK_SIZE = 64 * 1024,
    MOST_TEMPORARY_NAMES = 1000,
    MOST_LINKS = 40,
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 07777,
};

static lvl_status report_system_error(const char *path, const char *code, const char *verb,
                                      int error, lvl_diagnostics *problems) {
    if (error == ENOMEM)
        return LVL_ERROR_MEMORY;
    char reason[128];
    if (strerror_r(error, reason, sizeof reason) != 0)
        snprintf(reason, sizeof reason, "error %d", error);
    const size_t first = lvl_diagnostics_size(problems);
    report(problems, LVL_SEVERITY_ERROR, NOWHERE, code, "cannot %s the file: %s", verb, reason);
    diagnostics_set_file(problems, first, path);
    return LVL_ERROR_FILE;
}

/* These helpers return 0 or an errno value. */

static int read_all(int descriptor, buffer *bytes) {
    struct stat facts;
    if (fstat(descriptor, &facts) != 0)
        return errno;
    const bool size_known = S_ISREG(facts.st_mode) && facts.st_size > 0;
    if (size_known && (uint64_t)facts.st_size > FILE_SIZE_LIMIT)
        return EFBIG;
    /* Asking for a byte too many tells in one call that the file has not grown. */
    size_t wanted = size_known ? (size_t)facts.st_size + 1 : READ_CHUNK_SIZE;
    for (;; wanted = READ_CHUNK_SIZE) {
        char *room = buffer_extend(bytes, wanted);
        if (!room)
            return ENOMEM;
        const ssize_t got = read(descriptor, room, wanted);
        bytes->size -= wanted - (got > 0 ? (size_t)got : 0);
        if (got < 0 && errno != EINTR)
            return errno;
        if (bytes->size > FILE_SIZE_LIMIT)
            return EFBIG;
        if (got == 0 || (size_known && bytes->size == (size_t)facts.st_size))
            return 0;
    }
}

lvl_status file_check_size(size_t size, lvl_diagnostics *problems) {
    if (size <= FILE_SIZE_LIMIT)
        return LVL_OK;
    return report_error(problems, NOWHERE, "limit",
                        "the file is past the limit on a file's size, 1 GiB");
}

lvl_status file_read(const char *path, buffer *bytes, lvl_diagnostics *problems) {
    const bool is_stdin = strcmp(path, "-") == 0;
    const int descriptor = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    const int error = descriptor < 0 ? errno : read_all(descriptor, bytes);
    if (descriptor >= 0 && !is_stdin)
        close(descriptor);
    if (error == EFBIG)
        return file_check_size(SIZE_MAX, problems);
    return error ? report_system_error(path, "cannot-read", "read", error, problems) : LVL_OK;
}

static int write_all(int descriptor, span bytes) {
    while (bytes.size > 0) {
        const ssize_t written = write(descriptor, bytes.data, bytes.size);
        if (written < 0 && errno != EINTR)
            return errno;
        if (written > 0)
            bytes = span_slice(bytes, (size_t)written, bytes.size);
    }
    return 0;
}

static int close_after(int descriptor, int error) {
    return close(descriptor) != 0 && !error ? errno : error;
}

static int write_directly(const char *path, span bytes) {
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    return descriptor < 0 ? errno : close_after(descriptor, write_all(descriptor, bytes));
}

/* Renaming onto a link would replace the link and leave the file behind it stale. */
static int follow_links(const char *path, buffer *target) {
    buffer_text(target, path);
    for (int links = 0; links < MOST_LINKS && !target->failed; links++) {
        char content[PATH_MAX];
        const ssize_t size = readlink(buffer_string(target), content, sizeof content);
        if (size < 0)
            return 0;
        buffer next = {0};
        path_beside(&next, buffer_string(target), (span){content, (size_t)size});
        buffer_free(target);
        *target = next;
    }
    return target->failed ? ENOMEM : ELOOP;
}

/* Not mkstemp: its files ignore the umask, which a library cannot read without changing it. */
static int create_beside(const char *target, buffer *name, int *descriptor) {
    for (int attempt = 0; attempt < MOST_TEMPORARY_NAMES; attempt++) {
        buffer_clear(name);
        buffer_span(name, path_folder(target));
        buffer_format(name, ".lvlkit-%ld-%d.tmp", (long)getpid(), attempt);
        if (name->failed)
            return ENOMEM;
        *descriptor =
            open(buffer_string(name), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (*descriptor >= 0)
            return 0;
        if (errno != EEXIST)
            return errno;
    }
    return EEXIST;
}

static int fill(int descriptor, const struct stat *old, span bytes) {
    if (old && fchmod(descriptor, old->st_mode & PERMISSION_BITS) != 0 && errno != EPERM)
        return errno;
    const int error = write_all(descriptor, bytes);
    if (error)
        return error;
    return fsync(descriptor) != 0 && errno != EINVAL ? errno : 0;
}

static int replace(const char *target, const struct stat *old, span bytes) {
    if (old && access(target, W_OK) != 0)
        return errno;
    buffer name = {0};
    int descriptor = -1;
    int error = create_beside(target, &name, &descriptor);
    if (!error) {
        error = close_after(descriptor, fill(descriptor, old, bytes));
        if (!error && rename(buffer_string(&name), target) != 0)
            error = errno;
        if (error)
            unlink(buffer_string(&name));
    }
    buffer_free(&name);
    return error;
}

static int write_file(const char *path, span bytes) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return write_directly(path, bytes);
    buffer target = {0};
    int error = follow_links(path, &target);
    if (!error)
        error = replace(buffer_string(&target), exists ? &old : NULL, bytes);
    buffer_free(&target);
    return error;
}

lvl_status lvl_file_write(const char *path, const char *data, size_t size,
                          lvl_diagnostics *problems) {
    const int error = write_file(path, (span){data, size});
    return error ? report_system_error(path, "cannot-write", "write", error, problems) : LVL_OK;
}

bool file_is_same(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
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
    if (!span_starts_with(path, "/"))
        buffer_span(out, path_folder(neighbour));
    buffer_span(out, path);
}
