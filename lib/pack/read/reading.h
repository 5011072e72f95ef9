/* One file on its way into a pack. */
#ifndef PACK_READ_READING_H
#define PACK_READ_READING_H

#include "pack/level.h"

typedef struct family_overrides family_overrides;

typedef struct reading {
    level_sink sink; /* first, so that a format's sink leads back here */
    lvl_pack *pack;
    pack_file *file;
    const lvl_read_options *options;
    size_t first_level;

    lvl_diagnostics *problems;     /* the caller's, for wrong usage */
    lvl_diagnostics file_problems; /* faults of the whole file, which make it one invalid level */
    family_overrides *overrides;
    bool bad_setting; /* a failure is then the settings' fault, not this file's */

    /* While a family's format reads. */
    const family *owner;
    lvl_level *open_level;
    level_draft draft;
} reading;

/* The functions here and in the files beside it return LVL_ERROR_INVALID only for a fault of the
 * whole file. A fault of one level stays with that level. */

/* Appends a level to the pack. NULL if memory ran out. */
lvl_level *reading_add_level(reading *input, position at);

/* A draft for `owner` to fill in, with the caller's settings parsed as its options. */
lvl_status reading_start_draft(reading *input, const family *owner, lvl_level *level,
                               level_draft *draft);

/* Has one of a family's formats read the file: its tree if `root` is given, else its text. */
lvl_status reading_use_format(reading *input, const family *owner, const level_format *format,
                              const doc_node *root);

/* Tells the file's format, unless the options name it, and reads the file. */
lvl_status read_any_format(reading *input);

/* Whether a tree is meant as a pack or as a single level of one. */
bool is_pack_tree(const document *tree);
lvl_status read_pack_tree(reading *input, const doc_node *root);

#endif
