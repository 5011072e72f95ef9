/* Files, encodings and the clock on POSIX. The helpers that return an int return 0 or an errno
 * value. */
#include "os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define DESCRIPTOR_FOLDER "/dev/fd"

enum {
    CHUNK_SIZE = 64 * 1024,
    MOST_LINKS = 40,
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 07777,
};

int64_t clock_milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* Asking about files */

file_kind file_kind_of(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0)
        return FILE_ABSENT;
    return S_ISREG(facts.st_mode) ? FILE_REGULAR : FILE_OTHER;
}

bool file_is_link(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode);
}

bool file_is_writable(const char *path) {
    return access(path, W_OK) == 0;
}

bool file_is_same(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool file_is_inside(const char *path, const char *folder) {
    char existing[PATH_MAX];
    if ((size_t)snprintf(existing, sizeof existing, "%s", path) >= sizeof existing)
        return false;
    for (struct stat facts; lstat(existing, &facts) != 0;) {
        char *slash = strrchr(existing, '/');
        /* A part that is yet to be made must not climb back up, by either kind of slash. */
        if (errno != ENOENT || !slash || strcmp(slash, "/..") == 0 || strstr(slash, "..\\"))
            return false;
        *slash = '\0';
    }
    char inner[PATH_MAX];
    char outer[PATH_MAX];
    if (!realpath(existing, inner) || !realpath(folder, outer))
        return false;
    const size_t size = strlen(outer) - (outer[strlen(outer) - 1] == '/');
    return strncmp(inner, outer, size) == 0 && (inner[size] == '/' || inner[size] == '\0');
}

/* Reading */

static lvl_status report_file_error(const char *path, const char *code, const char *verb, int error,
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

static int read_all(int descriptor, buffer *bytes) {
    struct stat facts;
    if (fstat(descriptor, &facts) != 0)
        return errno;
    const bool size_known = S_ISREG(facts.st_mode) && facts.st_size > 0;
    if (size_known && (uint64_t)facts.st_size > FILE_SIZE_LIMIT)
        return EFBIG;
    /* Asking for a byte too many tells in one call that the file has not grown. */
    size_t wanted = size_known ? (size_t)facts.st_size + 1 : CHUNK_SIZE;
    for (;; wanted = CHUNK_SIZE) {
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

__attribute__((weak)) void lvl_on_file_read(const char *path) {
    (void)path;
}

lvl_status file_read(const char *path, buffer *bytes, lvl_diagnostics *problems) {
    lvl_on_file_read(path);
    const bool is_stdin = strcmp(path, "-") == 0;
    const int descriptor = is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    const int error = descriptor < 0 ? errno : read_all(descriptor, bytes);
    if (descriptor >= 0 && !is_stdin)
        close(descriptor);
    if (error == EFBIG)
        return file_check_size(SIZE_MAX, problems);
    return error ? report_file_error(path, "cannot-read", "read", error, problems) : LVL_OK;
}

lvl_status file_read_stream(FILE *stream, const char *name, buffer *bytes,
                            lvl_diagnostics *problems) {
    char chunk[BUFSIZ];
    for (size_t got; !bytes->failed && (got = fread(chunk, 1, sizeof chunk, stream)) > 0;) {
        buffer_span(bytes, (span){chunk, got});
        TRY(file_check_size(bytes->size, problems));
    }
    return ferror(stream) ? report_file_error(name, "cannot-read", "read", EIO, problems)
                          : buffer_status(bytes);
}

bool file_holds(const char *path, FILE *content) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    rewind(content);
    bool same = true;
    char chunks[2][CHUNK_SIZE];
    for (size_t size = CHUNK_SIZE; same && size == CHUNK_SIZE;) {
        size = fread(chunks[0], 1, CHUNK_SIZE, file);
        same =
            fread(chunks[1], 1, CHUNK_SIZE, content) == size && !memcmp(chunks[0], chunks[1], size);
    }
    fclose(file);
    return same;
}

bool file_holds_lines(const char *path, span text) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t matched = 0;
    int byte;
    while ((byte = getc_unlocked(file)) != EOF) {
        if (matched < text.size && byte == (unsigned char)text.data[matched])
            matched++;
        else if (byte != '\r')
            break;
    }
    fclose(file);
    return byte == EOF && matched == text.size;
}

/* Writing */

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
    char chunk[CHUNK_SIZE];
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

/* Returns the signals that were held off before. */
static sigset_t hold_interrupts(void) {
    sigset_t interrupts;
    sigset_t before;
    sigemptyset(&interrupts);
    sigaddset(&interrupts, SIGINT);
    sigaddset(&interrupts, SIGTERM);
    sigaddset(&interrupts, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &interrupts, &before);
    return before;
}

static int replace(const char *target, const struct stat *old, content text) {
    if (old && access(target, W_OK) != 0)
        return errno;
    buffer name = {0};
    buffer_span(&name, path_folder(target));
    buffer_format(&name, ".lvlkit-%ld", (long)getpid());
    const sigset_t before = hold_interrupts();
    int error = create(&name, ".tmp", old, text);
    if (!error && rename(buffer_string(&name), target) != 0) {
        error = errno;
        unlink(buffer_string(&name));
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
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
    return error ? report_file_error(path, "cannot-write", "write", error, problems) : LVL_OK;
}

lvl_status lvl_file_write(const char *path, const char *data, size_t size,
                          lvl_diagnostics *problems) {
    return file_write(path, (span){data, size}, NULL, problems);
}

bool file_would_be_replaced(const char *path) {
    if (file_kind_of(path) != FILE_REGULAR)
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
    const sigset_t before = hold_interrupts();
    const int error = old && fstat(fileno(old), &facts) == 0
                          ? create(name, "", &facts, (content){.rest = old})
                          : errno;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (old)
        fclose(old);
    return error ? report_file_error(path, "cannot-write", "back up", error, problems) : LVL_OK;
}

bool file_append(const char *path, span bytes) {
    return write_directly(path, (content){.start = bytes}) == 0;
}

void file_remove(const char *path) {
    unlink(path);
}

lvl_status text_convert(buffer *text, const char *from, const char *to) {
    TRY(buffer_status(text));
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return LVL_ERROR_MEMORY;
    buffer converted = {0};
    size_t room = 2 * text->size; /* no character grows more, either way */
    char *out = buffer_extend(&converted, room);
    char *in = text->data;
    size_t left = text->size;
    if (out) {
        iconv(converter, &in, &left, &out, &room);
        converted.size -= room;
    }
    iconv_close(converter);
    buffer_free(text);
    *text = converted;
    TRY(buffer_status(text));
    return left == 0 ? LVL_OK : LVL_ERROR_INVALID;
}
