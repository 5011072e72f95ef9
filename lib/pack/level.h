/* A level and a pack, as the pack layer sees them. */
#ifndef PACK_LEVEL_H
#define PACK_LEVEL_H

#include "doc/deferred.h"
#include "family/view.h"

#include <stdio.h>

enum {
    PACK_FORMAT_VERSION = 1,
    HIGHEST_GRADE = 100,
};

typedef struct family_overrides family_overrides;

/* A file that levels were read from. It stays for the sake of their trees and diagnostics. */
typedef struct pack_file {
    source text;
    const char *format_name; /* NULL if it could not be told */
    document tree;           /* its root is NULL for a text format */
    bool is_included;        /* by a recipe, whose pack then has copies of its levels */
    bool is_companion;       /* no file of levels, but one that goes with them, such as a recipe */
    arena memory;
    /* The keys at the top of a pack, or NULL. */
    const char *title;
    const doc_node *meta;
    const doc_node *shard;

    const lvl_legend *legend;    /* the caller's, or NULL */
    family_overrides *overrides; /* the caller's settings, for each family that the file has */
    /* For a large pack, whose levels are shelved. */
    deferred_list deferred; /* each item's mark is the hash of its id */
    const doc_node *list;   /* with the items that stayed in the tree */
    size_t level_count;     /* before any were left out */
} pack_file;

struct lvl_level {
    const family *family; /* NULL if not known */
    const void *puzzle;   /* NULL if the level is invalid */
    const char *id;
    const char *title;   /* or NULL */
    const char *world;   /* or NULL */
    const char *intro;   /* or NULL */
    const char *teaches; /* one of some family's lessons, or NULL */
    bool states_expect;
    lvl_expectation expect;
    const solution *answer; /* the stored one, or NULL */
    unsigned difficulty;    /* or 0 */
    const doc_node *origin; /* or NULL */
    const doc_node *meta;   /* or NULL */

    const pack_file *file; /* NULL if generated */
    const doc_node *node;  /* its map in a pack file, or NULL */
    position at;
    position answer_at;
    const void *puzzle_with_bad_answer; /* of a level that is invalid for that alone, or NULL */
    const void *flawed_puzzle;          /* see level_draft */
    lvl_diagnostics problems;           /* what reading found */
    arena memory;                       /* the puzzle, and whatever else only this level needs */
};

typedef struct shelf shelf;

struct lvl_pack {
    lvl_level **levels; /* NULL for one that is shelved; see shelf.h */
    size_t size;
    size_t capacity;
    pack_file **files;
    size_t file_count;
    size_t file_capacity;
    const shelf *last_shelf;
    uint64_t shelved_bytes;
    bool is_known_valid; /* so that writing need not read the shelved levels twice */

    /* From the first file that has each. */
    const char *title;
    const doc_node *meta;
    span modeline; /* see document */
    const doc_node *schema;
    /* Which part of a run of lvl-gen this is. It is written only while set here. */
    const doc_node *shard;
    const lvl_legend *legend; /* to write by, in place of each level's file's; or NULL */
    arena memory;
};

/* By lvl_expectation, then NULL. */
extern const char *const expectation_names[];

/* All zero. NULL if memory ran out. */
lvl_level *level_new(void);
void level_free(lvl_level *level);

/* Makes a level that was read like one that was just generated: it needs its pack no more. */
lvl_status level_detach(lvl_level *level);

/* Takes over the level, and frees it on failure. */
lvl_status pack_append(lvl_pack *pack, lvl_level *level);

/* An edit, such as of a board's size, can leave a solution that no longer reads. That makes the
 * level invalid, and here it is valid again without the solution. */
void pack_forget_unreadable_solutions(lvl_pack *pack);

typedef struct grading grading;

/* By the generator version of the level's origin, or else by the newest. 0 in a family that has no
 * grades. */
lvl_status level_assess(const lvl_level *level, solution answer, budget *work, grading *found);
/* Only the grade of that. */
lvl_status level_grade(const lvl_level *level, solution answer, budget *work, unsigned *grade);

lvl_status level_draw(const lvl_level *level, const view_request *view, picture *drawing,
                      lvl_diagnostics *problems);

/* LVL_ERROR_INVALID, with their diagnostics, if any of the pack's levels are invalid. */
lvl_status pack_check_valid(const lvl_pack *pack, lvl_diagnostics *problems);

/* Appends the levels of what is left of `stream`, which goes by `name`. */
lvl_status pack_add_stream(lvl_pack *pack, const char *name, FILE *stream,
                           const lvl_read_options *options, lvl_diagnostics *problems);

/* Gives the level's file and an excerpt to the diagnostics from index `first` on. */
void level_annotate(const lvl_level *level, lvl_diagnostics *problems, size_t first);

/* LVL_ERROR_INVALID, with what reading found, unless the level is valid. */
lvl_status level_require_valid(const lvl_level *level, lvl_diagnostics *problems);

static inline bool level_has_goal(const lvl_level *level) {
    return !level->family->has_goal || level->family->has_goal(level->puzzle);
}

/* A valid level's board and rules, as JSON. */
void level_write_puzzle(const lvl_level *level, buffer *out);

/* A hash of that, which changes with the puzzle but not with its id, title, grade or solution. */
lvl_status level_fingerprint(const lvl_level *level, uint64_t *fingerprint);

/* Those of `world`, `intro` and `teaches` that it has, into an open map. */
void level_put_campaign_keys(const lvl_level *level, doc_writer *writer);

/* The level as a map, in the fixed order of keys. */
void level_write(const lvl_level *level, doc_writer *writer);

#endif
