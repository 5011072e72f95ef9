/* One file on its way into a pack. */
#ifndef PACK_READ_READING_H
#define PACK_READ_READING_H

#include "doc/parse/parse.h"
#include "family/format.h"
#include "pack/level.h"

typedef struct reading {
    level_sink sink; /* first, so that a format's sink leads back here */
    lvl_pack *pack;
    pack_file *file;
    const lvl_read_options *options;
    size_t first_level;

    lvl_diagnostics *problems;     /* the caller's, for wrong usage */
    lvl_diagnostics file_problems; /* faults of the whole file, which make it one invalid level */
    bool bad_setting;              /* a failure is then the settings' fault, not this file's */
    uint32_t deferred_families;    /* as bits, by their place in the table */

    /* While a family's format reads. */
    const family *owner;
    lvl_level *open_level;
    level_draft draft;
} reading;

/* The functions here and in the files beside it return LVL_ERROR_INVALID only for a fault of the
 * whole file. A fault of one level stays with that level. */

/* Appends a level to the pack. NULL if memory ran out. */
lvl_level *reading_add_level(reading *input, position at);

/* Parses the caller's settings as the options of `owner`, unless the file has them already. */
lvl_status reading_parse_overrides(reading *input, const family *owner);

/* A draft for `owner` to fill in. The level's file has its overrides. */
level_draft level_start_draft(lvl_level *level, const family *owner);

/* Gives level `index` of the file's `count` its default id, and its diagnostics their excerpts. */
lvl_status level_finish_reading(lvl_level *level, size_t index, size_t count);

/* Has one of a family's formats read the file: its tree if `root` is given, else its text. */
lvl_status reading_use_format(reading *input, const family *owner, const level_format *format,
                              const doc_node *root);

/* Tells the file's format, unless the options name it, and reads the file. */
lvl_status read_any_format(reading *input);

/* Refuses a tree that is a recipe, game data, a play log or a palette. */
lvl_status companion_check_tree(reading *input);

/* Whether a search of folders passes over the file, whose reading ended with `status`. */
bool companion_is_passed_over(const reading *input, lvl_status status);

/* Whether a tree is meant as a pack or as a single level of one. */
bool is_pack_tree(const document *tree);
lvl_status read_pack_tree(reading *input, const doc_node *root);

/* The level in an item of a pack's list, or in a line of a tool's JSON report. */
const doc_node *pack_item_level(const doc_node *item);

/* Fills a new level that knows its file. Its faults are no failure. */
lvl_status read_level_node(const doc_node *node, lvl_level *level);

/* The family and id that a level's node gives, or NULL. */
const family *level_node_family(const doc_node *node);
const char *level_node_id(const doc_node *node);

void append_default_id(buffer *out, const pack_file *file, size_t index, size_t count);

/* Before the file is parsed. */
void shelving_prepare(reading *input);

/* Adds the levels that parsing deferred, if any, to the pack. */
lvl_status shelving_add_levels(reading *input);

#endif
