/* POSIX's files and signals under Node; host.ts is the other side. WASI's own calls on paths know
 * neither permissions nor drive letters, so only its calls on open descriptors are used. */
#include "cli/internal.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <wasi/libc.h>

/* A negative result is an errno value. Texts come back in memory from malloc: each ends in a NUL,
 * and the result is their number. */
#define HOST(name) __attribute__((import_module("host"), import_name(#name))) int host_##name

typedef struct host_facts {
    uint64_t device, inode, size, mode, owner, group;
} host_facts;

HOST(open)(const char *path, int flags, bool is_private);
HOST(stat)(const char *path, bool follows_link, host_facts *facts);
HOST(fstat)(int descriptor, host_facts *facts);
HOST(access)(const char *path, int mode);
HOST(mkdir)(const char *path);
HOST(unlink)(const char *path);
HOST(rename)(const char *from, const char *to);
HOST(fchmod)(int descriptor, mode_t mode);
HOST(fchown)(int descriptor, uid_t owner, gid_t group);
HOST(readlink)(const char *path, char **text);
HOST(realpath)(const char *path, char **text);
HOST(list)(const char *folder, char **names);
HOST(expand)(const char *typed, bool has_wildcards, char **paths);
HOST(getpid)(void);
HOST(hold)(bool holds_interrupts);

static int checked(int result) {
    if (result >= 0)
        return result;
    errno = -result;
    return -1;
}

static char *next_text(char *text) {
    return text + strlen(text) + 1;
}

/* Paths on the command line */

const char *cli_path(const char *typed) {
    char *path;
    return host_expand(typed, false, &path) == 1 ? path : NULL;
}

bool cli_add_paths(cli_texts *list, const char *typed) {
    char *path;
    int count = host_expand(typed, true, &path);
    for (; count > 0 && cli_texts_add(list, path); count--)
        path = next_text(path);
    return count == 0;
}

/* Files. Every caller leaves the permissions of a new file or folder to the umask. */

int __wasilibc_open_nomode(const char *path, int oflag) {
    return checked(host_open(path, oflag, false));
}

int open(const char *path, int flags, ...) {
    return __wasilibc_open_nomode(path, flags);
}

int mkstemp(char *path) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz";
    char *ending = path + strlen(path) - strlen("XXXXXX");
    for (int result = -EEXIST, tries = 0;; tries++) {
        if (result != -EEXIST)
            return checked(result);
        unsigned number = (unsigned)(getpid() + tries);
        for (char *letter = ending; *letter; number /= sizeof letters - 1)
            *letter++ = letters[number % (sizeof letters - 1)];
        result = host_open(path, O_RDWR | O_CREAT | O_EXCL, true);
    }
}

static int fill_in(int result, const host_facts *found, struct stat *facts) {
    *facts = (struct stat){.st_dev = found->device,
                           .st_ino = found->inode,
                           .st_size = (off_t)found->size,
                           .st_mode = (mode_t)found->mode,
                           .st_uid = (uid_t)found->owner,
                           .st_gid = (gid_t)found->group};
    return checked(result);
}

int stat(const char *path, struct stat *facts) {
    host_facts found = {0};
    return fill_in(host_stat(path, true, &found), &found, facts);
}

int lstat(const char *path, struct stat *facts) {
    host_facts found = {0};
    return fill_in(host_stat(path, false, &found), &found, facts);
}

int fstat(int descriptor, struct stat *facts) {
    host_facts found = {0};
    return fill_in(host_fstat(descriptor, &found), &found, facts);
}

int access(const char *path, int mode) {
    return checked(host_access(path, mode));
}

int mkdir(const char *path, mode_t mode) {
    (void)mode;
    return checked(host_mkdir(path));
}

int unlink(const char *path) {
    return checked(host_unlink(path));
}

int remove(const char *path) {
    return unlink(path);
}

int rename(const char *from, const char *to) {
    return checked(host_rename(from, to));
}

int fchmod(int descriptor, mode_t mode) {
    return checked(host_fchmod(descriptor, mode));
}

int fchown(int descriptor, uid_t owner, gid_t group) {
    return checked(host_fchown(descriptor, owner, group));
}

/* Frees `text`, and returns its size. */
static int copy_out(int result, char *text, char *room, size_t room_size) {
    if (result >= 0)
        result = snprintf(room, room_size, "%s", text);
    free(text);
    return checked(result >= (int)room_size ? -ENAMETOOLONG : result);
}

ssize_t readlink(const char *path, char *target, size_t room) {
    char *text = NULL;
    const int result = host_readlink(path, &text);
    return copy_out(result, text, target, room);
}

char *realpath(const char *path, char *resolved) {
    char *text = NULL;
    const int result = host_realpath(path, &text);
    return copy_out(result, text, resolved, PATH_MAX) < 0 ? NULL : resolved;
}

/* Node lists neither "." nor "..", and the host sorts by bytes, which is all that is asked for. */
int scandir(const char *folder, struct dirent ***entries, int (*keep)(const struct dirent *),
            int (*compare)(const struct dirent **, const struct dirent **)) {
    (void)keep, (void)compare;
    char *names = NULL;
    const int count = checked(host_list(folder, &names));
    *entries = count < 0 ? NULL : calloc((size_t)count + 1, sizeof(struct dirent *));
    int made = 0;
    for (char *name = names; *entries && made < count; name = next_text(name)) {
        struct dirent *entry = malloc(sizeof *entry + strlen(name) + 1);
        if (!entry)
            break;
        memcpy(entry->d_name, name, strlen(name) + 1);
        (*entries)[made++] = entry;
    }
    free(names);
    if (*entries && made == count)
        return count;
    while (made > 0)
        free((*entries)[--made]);
    free(*entries);
    return -1;
}

/* The process. A set of signals is either empty or holds the interrupts. */

pid_t getpid(void) {
    return host_getpid();
}

/* V8 collects its garbage whenever the memory grows, so it grows seldom. Unused pages are free. */
void *sbrk(intptr_t increment) {
    static size_t used; /* in pages, like the other sizes */
    const size_t size = __builtin_wasm_memory_size(0);
    if (used == 0)
        used = size;
    const size_t wanted = used + (size_t)increment / PAGESIZE;
    if (increment < 0 || (wanted > size && __builtin_wasm_memory_grow(0, wanted) == SIZE_MAX &&
                          __builtin_wasm_memory_grow(0, wanted - size) == SIZE_MAX)) {
        errno = ENOMEM;
        return (void *)-1; /* NOLINT(performance-no-int-to-ptr) */
    }
    const size_t start = used * PAGESIZE;
    used = wanted;
    return (void *)start; /* NOLINT(performance-no-int-to-ptr) */
}

int sigemptyset(sigset_t *set) {
    *set = false;
    return 0;
}

int sigaddset(sigset_t *set, int signal_number) {
    (void)signal_number;
    *set = true;
    return 0;
}

int pthread_sigmask(int how, const sigset_t *set, sigset_t *before) {
    static bool is_holding;
    if (before)
        *before = is_holding;
    is_holding = *set || (how == SIG_BLOCK && is_holding);
    return host_hold(is_holding);
}

/* CaDiCaL reads no compressed file here, and cannot throw. */

FILE *popen(const char *command, const char *mode) {
    (void)command, (void)mode;
    return NULL;
}

int pclose(FILE *stream) {
    return fclose(stream);
}

_Noreturn void *allocate_exception(size_t size) __asm__("__cxa_allocate_exception");
_Noreturn void throw_exception(void *exception, void *type,
                               void *destructor) __asm__("__cxa_throw");

void *allocate_exception(size_t size) {
    (void)size;
    abort();
}

void throw_exception(void *exception, void *type, void *destructor) {
    (void)exception, (void)type, (void)destructor;
    abort();
}
