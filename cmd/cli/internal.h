/* What the files of cli/ share with each other. */
#ifndef CLI_INTERNAL_H
#define CLI_INTERNAL_H

#include "cli/cli.h"

/* `common` is the table of the shared flags that this tool takes. */
void cli_print_help(const cli *run, const cli_flag *common);

/* Whether the tool takes the families' options as flags, and which of them. */
bool cli_family_flags(const cli_tool *tool, lvl_option_use *use);

bool cli_texts_add(cli_texts *list, const char *text);

/* A path from the command line, with '/' between its parts. NULL if memory ran out. */
const char *cli_path(const char *typed);

/* Adds that, or each path that its wildcards match where no shell has expanded them. */
bool cli_add_paths(cli_texts *list, const char *typed);

/* cli_fail for an input, of which `on_unread` is told. */
void cli_fail_to_read(cli *run, const char *path, const char *format, ...) CLI_PRINTF_LIKE(3, 4);

/* Checks the ending of -o against the tool's, and lets it stand for --json in a report's name. */
bool cli_follow_ending(cli *run);

/* Keeps errno, unless an earlier write has failed. */
void cli_note_output_error(cli *run);
void cli_flush_output(cli *run);
void cli_close_output(cli *run);

/* A run that reads its -o stops at the next cli_check, which asks here, and not after its work. */
void cli_watch_output(const cli *run);
bool cli_spares_inputs(cli *run);

bool cli_replace(cli *run, const char *path, FILE *content, lvl_backup backup);

#endif
