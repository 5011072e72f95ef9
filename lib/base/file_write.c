/* Writing a file whole or not at all. The helpers return 0 or an errno value. */
#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

#define DESCRIPTOR_FOLDER "/dev/fd"

enum {
    COPY_CHUNK_SIZE = 64 * 1024,
    MOST_LINKS = 40,
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 07777,
};

typedef struct content {
    span start;
    FILE *rest; /* or NULL */
} content;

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

static int write_content(int descriptor, content text) {
    int error = write_all(descriptor, text.start);
    char chunk[COPY_CHUNK_SIZE];
    for (size_t got; !error && text.rest && (got = fread(chunk, 1, sizeof chunk, text.rest)) > 0;)
        error = write_all(descriptor, (span){chunk, got});
    return !error && text.rest && ferror(text.rest) ? EIO : error;
}

static int close_after(int descriptor, int error) {
    return close(descriptor) != 0 && !error ? errno : error;
}

/* N for this process's /dev/fd/N under any name of that folder, else -1. */
static int own_descriptor(const char *path) {
    const span folder = path_folder(path);
    uint64_t number;
    if (!span_to_unsigned(span_of(path + folder.size), &number) || number > INT_MAX)
        return -1;
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%.*s.", (int)folder.size, folder.data);
    return file_is_same(name, DESCRIPTOR_FOLDER) ? (int)number : -1;
}

/* Whether the path stands for an open file, of this process or as a link in /proc of another. */
static bool is_descriptor(const char *path) {
    struct stat folder;
    struct stat entry;
    return own_descriptor(path) >= 0 ||
           (lstat(path, &entry) == 0 && S_ISLNK(entry.st_mode) &&
            stat("/proc/self", &folder) == 0 && entry.st_dev == folder.st_dev);
}

/* Renaming onto a link would replace the link and leave the file behind it stale. */
static int follow_links(const char *path, buffer *target) {
    buffer_text(target, path);
    for (int links = 0; links < MOST_LINKS && !target->failed; links++) {
        char link[PATH_MAX];
        const ssize_t size = readlink(buffer_string(target), link, sizeof link);
        if (size < 0 || is_descriptor(buffer_string(target)))
            return 0;
        buffer next = {0};
        path_beside(&next, buffer_string(target), (span){link, (size_t)size});
        buffer_free(target);
        *target = next;
    }
    return target->failed ? ENOMEM : ELOOP;
}

/* One of this process's own descriptors is not opened again, so that it keeps its offset. */
static int write_directly(const char *target, content text) {
    if (own_descriptor(target) >= 0)
        return write_content(own_descriptor(target), text);
    const int descriptor = open(target, O_WRONLY | O_APPEND | O_CLOEXEC);
    return descriptor < 0 ? errno : close_after(descriptor, write_content(descriptor, text));
}

/* Only root may give a file away, and others only to a group of their own. */
static int inherit(int descriptor, const struct stat *old) {
    const bool has_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                           fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    const mode_t mode = old->st_mode & (has_group ? PERMISSION_BITS : PERMISSION_BITS & ~S_ISGID);
    return fchmod(descriptor, mode) != 0 && errno != EPERM ? errno : 0;
}

static int fill(int descriptor, const struct stat *old, content text) {
    int error = old ? inherit(descriptor, old) : 0;
    if (!error)
        error = write_content(descriptor, text);
    if (!error && fsync(descriptor) != 0 && errno != EINVAL)
        error = errno;
    return close_after(descriptor, error);
}

/* Under `name` and `ending`, with a number between them if that is taken. Not mkstemp: its files
 * ignore the umask, which a library cannot read without changing it. */
static int create(buffer *name, const char *ending, const struct stat *old, content text) {
    const size_t stem_size = name->size;
    for (unsigned number = 1;; number++) {
        name->size = stem_size;
        if (number > 1)
            buffer_format(name, ".%u", number);
        buffer_text(name, ending);
        if (name->failed)
            return ENOMEM;
        const int descriptor =
            open(buffer_string(name), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (descriptor < 0 && errno == EEXIST)
            continue;
        const int error = descriptor < 0 ? errno : fill(descriptor, old, text);
        if (error && descriptor >= 0)
            unlink(buffer_string(name));
        return error;
    }
}

static int replace(const char *target, const struct stat *old, content text) {
    if (old && access(target, W_OK) != 0)
        return errno;
    buffer name = {0};
    buffer_span(&name, path_folder(target));
    buffer_format(&name, ".lvlkit-%ld", (long)getpid());
    int error = create(&name, ".tmp", old, text);
    if (!error && rename(buffer_string(&name), target) != 0) {
        error = errno;
        unlink(buffer_string(&name));
    }
    buffer_free(&name);
    return error;
}

static int write_target(const char *target, content text) {
    struct stat old;
    const bool exists = stat(target, &old) == 0;
    if (exists && (!S_ISREG(old.st_mode) || is_descriptor(target)))
        return write_directly(target, text);
    return replace(target, exists ? &old : NULL, text);
}

lvl_status file_write(const char *path, span start, FILE *rest, lvl_diagnostics *problems) {
    buffer target = {0};
    int error = follow_links(path, &target);
    if (!error)
        error = write_target(buffer_string(&target), (content){start, rest});
    buffer_free(&target);
    return error ? file_report_error(path, "cannot-write", "write", error, problems) : LVL_OK;
}

lvl_status lvl_file_write(const char *path, const char *data, size_t size,
                          lvl_diagnostics *problems) {
    return file_write(path, (span){data, size}, NULL, problems);
}

bool file_would_be_replaced(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISREG(facts.st_mode))
        return false;
    buffer target = {0};
    const bool is_open = follow_links(path, &target) == 0 && is_descriptor(buffer_string(&target));
    buffer_free(&target);
    return !is_open;
}

lvl_status file_back_up(const char *path, buffer *name, lvl_diagnostics *problems) {
    buffer_format(name, "%s.bak", path);
    struct stat facts;
    FILE *old = fopen(path, "rb");
    const int error = old && fstat(fileno(old), &facts) == 0
                          ? create(name, "", &facts, (content){.rest = old})
                          : errno;
    if (old)
        fclose(old);
    return error ? file_report_error(path, "cannot-write", "back up", error, problems) : LVL_OK;
}
