/* A POSIX shell hands over paths as they are meant. cmd/node/posix.c stands in for this file. */
#include "cli/internal.h"

const char *cli_path(const char *typed) {
    return typed;
}

bool cli_add_paths(cli_texts *list, const char *typed) {
    return cli_texts_add(list, typed);
}
