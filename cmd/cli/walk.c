/* Finding the level files under a folder. */
#include "cli/internal.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct walk {
    cli *run;
    cli_visit_fn *visit;
    void *context;
    char path[PATH_MAX]; /* its size also bounds the depth of the recursion */
} walk;

/* The folders on the way down, so that a link back to one of them is not followed. */
typedef struct ancestor {
    const struct stat *facts;
    const struct ancestor *parent;
} ancestor;

static bool is_level_file(const char *path) {
    static const char *const endings[] = {".yaml", ".yml", ".json", ".txt", ".csv", NULL};
    for (const char *const *ending = endings; *ending; ending++)
        if (cli_has_ending(path, *ending))
            return true;
    return false;
}

/* A glob may match the whole path or any tail of it, such as the name alone. */
static bool matches_a_tail(const char *glob, const char *path) {
    for (const char *tail = path; tail; tail = strchr(tail, '/')) {
        if (fnmatch(glob, tail, 0) == 0)
            return true;
        if (*tail == '/' && fnmatch(glob, ++tail, 0) == 0)
            return true;
    }
    return false;
}

static bool is_excluded(const cli *run, const char *path, bool is_folder) {
    for (size_t i = 0; i < run->excluded.count; i++) {
        const char *glob = run->excluded.items[i];
        if (matches_a_tail(glob, path))
            return true;
        char with_slash[PATH_MAX + 1];
        if (is_folder && cli_has_ending(glob, "/") &&
            snprintf(with_slash, sizeof with_slash, "%s/", path) > 0 &&
            matches_a_tail(glob, with_slash))
            return true;
    }
    return false;
}

static bool is_among(const ancestor *above, const struct stat *facts) {
    for (; above; above = above->parent)
        if (above->facts->st_dev == facts->st_dev && above->facts->st_ino == facts->st_ino)
            return true;
    return false;
}

static int is_real_entry(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

/* Not alphasort, whose order depends on the locale. */
static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool walk_folder(walk *search, const ancestor *folder);

static bool walk_entry(walk *search, const ancestor *above) {
    struct stat facts;
    const bool exists = stat(search->path, &facts) == 0;
    const bool is_folder = exists && S_ISDIR(facts.st_mode);
    if (is_excluded(search->run, search->path, is_folder))
        return true;
    if (is_folder)
        return is_among(above, &facts) || walk_folder(search, &(ancestor){&facts, above});
    /* A dangling link is visited, so that it is reported. */
    const bool in_folder = above != NULL;
    if (in_folder && (!is_level_file(search->path) || (exists && !S_ISREG(facts.st_mode))))
        return true;
    return search->visit(search->run, search->path, in_folder, search->context);
}

static bool walk_name(walk *search, const char *name, const ancestor *above) {
    const size_t size = strlen(search->path);
    const size_t room = sizeof search->path - size;
    const char *slash = size == 0 || search->path[size - 1] == '/' ? "" : "/";
    bool go_on = true;
    if ((size_t)snprintf(search->path + size, room, "%s%s", slash, name) < room)
        go_on = walk_entry(search, above);
    else
        cli_fail_to_read(search->run, search->path, "the path is too long: %s", search->path);
    search->path[size] = '\0';
    return go_on;
}

static bool walk_folder(walk *search, const ancestor *folder) {
    struct dirent **entries;
    const int count = scandir(search->path, &entries, is_real_entry, by_name);
    if (count < 0) {
        cli_fail_to_read(search->run, search->path, "cannot read the folder %s: %s", search->path,
                         strerror(errno));
        return true;
    }
    bool go_on = true;
    for (int i = 0; i < count; i++) {
        go_on = go_on && walk_name(search, entries[i]->d_name, folder);
        free(entries[i]);
    }
    free(entries);
    return go_on;
}

bool cli_walk(cli *run, const char *path, cli_visit_fn *visit, void *context) {
    if (strcmp(path, "-") == 0)
        return visit(run, path, false, context);
    walk search = {.run = run, .visit = visit, .context = context};
    return walk_name(&search, path, NULL);
}
