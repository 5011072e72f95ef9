/* A family's formats other than the pack, such as another program's files. */
#ifndef FAMILY_FORMAT_H
#define FAMILY_FORMAT_H

#include "family/family.h"

/* A user's own spelling of levels, which a format of one family reads and writes by. */
struct lvl_legend {
    const family *owner;
    const level_format *format;
    const doc_node *tree;
    arena memory; /* unless it lies in another's */

    /* What the format makes of the tree. */
    const void *spelling;
    const char *const *endings; /* of files' names; one or more, then NULL */
    bool holds_one_level;
};

/* Where a format puts the levels that it finds. */
typedef struct level_sink level_sink;
struct level_sink {
    /* Starts the next level, and so ends the one before. NULL if memory ran out. */
    level_draft *(*begin_level)(level_sink *sink, position at);
    const lvl_legend *legend; /* for a format that needs one */
};

typedef struct level_content {
    const void *puzzle;
    const solution *answer; /* NULL if the level stores none */
    const char *title;      /* or NULL */
    position at;
    const char *id;
    const doc_node *meta; /* or NULL */

    /* For a format that needs a legend. */
    const lvl_legend *legend;
    span original; /* if the level was read by it, the file from the level's start on */
} level_content;

/* How much a text looks like a format. The likest format reads it, and the earlier wins a tie. */
enum {
    LIKENESS_NONE = 0,
    /* From here on, the format is named as a hint if a likelier one finds the file invalid. */
    LIKENESS_LIKELY = 50,
    LIKENESS_CERTAIN = 100,
    /* Even under a first line such as "World 1:", provided that the file is no pack. */
    LIKENESS_UNMISTAKABLE = 110,
};

/* A format other than the pack. A reader puts each error into the draft of the level that it spoils
 * and carries on. It may return LVL_ERROR_INVALID to stop. */
struct level_format {
    const char *name;

    /* A text format has these two. `likeness` runs on nearly every file that is no pack, so it
     * gives up early on what is not its own. */
    lvl_status (*likeness)(const source *text, unsigned *score);
    lvl_status (*read_text)(const source *text, level_sink *sink);

    /* For a text format that its content seldom gives away: whether the text would read as one, and
     * the read option that then settles it. Optional together. */
    bool (*could_be)(const source *text);
    const char *telling_option;

    /* In place of `likeness`, for a text format that needs a legend. It fills in the rest. */
    lvl_status (*read_legend)(lvl_legend *legend, arena *memory, lvl_diagnostics *problems);

    /* A format inside YAML or JSON has these two. */
    bool (*claims)(const doc_node *root);
    lvl_status (*read_tree)(const doc_node *root, level_sink *sink);

    char free_cell; /* what a base for the generator has, and a level may not; or 0 */
    bool holds_one_level;
    bool stores_solutions; /* `write` is then given an answer, solved for if need be */

    /* Writes level `index` of `count`, with what opens or closes the file. A rule that the format
     * cannot hold is an error that names it. Optional. */
    lvl_status (*write)(const level_content *level, size_t index, size_t count, buffer *out,
                        lvl_diagnostics *problems);
};

static inline bool format_holds_one_level(const level_format *format, const lvl_legend *legend) {
    return format->read_legend && legend ? legend->holds_one_level : format->holds_one_level;
}

#endif
