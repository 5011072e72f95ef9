#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READ_CHUNK_SIZE = 64 * 1024,
};

lvl_status file_report_error(const char *path, const char *code, const char *verb, int error,
                             lvl_diagnostics *problems) {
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

/* For a pipe that memory cannot hold, where the limit may be the real cause. */
static bool is_past_limit(int descriptor, size_t size) {
    char chunk[BUFSIZ];
    for (ssize_t got; size <= FILE_SIZE_LIMIT && (got = read(descriptor, chunk, sizeof chunk)) > 0;)
        size += (size_t)got;
    return size > FILE_SIZE_LIMIT;
}

/* 0, or an errno value. */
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
            return is_past_limit(descriptor, bytes->size) ? EFBIG : ENOMEM;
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

lvl_status file_read(const char *path, buffer *bytes, lvl_diagnostics *problems) {
    const bool is_stdin = strcmp(path, "-") == 0;
    const int descriptor = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    const int error = descriptor < 0 ? errno : read_all(descriptor, bytes);
    if (descriptor >= 0 && !is_stdin)
        close(descriptor);
    if (error == EFBIG)
        return file_check_size(SIZE_MAX, problems);
    return error ? file_report_error(path, "cannot-read", "read", error, problems) : LVL_OK;
}

lvl_status file_read_stream(FILE *stream, const char *name, buffer *bytes,
                            lvl_diagnostics *problems) {
    char chunk[BUFSIZ];
    for (size_t got; !bytes->failed && (got = fread(chunk, 1, sizeof chunk, stream)) > 0;) {
        buffer_span(bytes, (span){chunk, got});
        TRY(file_check_size(bytes->size, problems));
    }
    return ferror(stream) ? file_report_error(name, "cannot-read", "read", EIO, problems)
                          : buffer_status(bytes);
}

bool file_is_same(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}
