/* What lvl-pack does. */
#ifndef PACK_ACTIONS_H
#define PACK_ACTIONS_H

#include "cli/cli.h"

#include <lvlkit/edit.h>

typedef struct pack_flags {
    const char *format;
    const char *sort_keys;
    bool renumber;
    const char *title;
    bool additions_only;
    const char *picture_folder;
    cli_texts play_logs;
} pack_flags;

void curate_pack(cli *run, lvl_edit_action action, const pack_flags *given);
void show_stats(cli *run, const pack_flags *given);
void show_diff(cli *run, const pack_flags *given);

/* Prints how `after` differs, and raises the outcome if it may not. True if the packs are the same.
 */
bool compare_packs(cli *run, const lvl_pack *before, const lvl_pack *after,
                   const lvl_survey_options *options);

#endif
