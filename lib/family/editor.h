/* The optional part of a family whose levels are edited. The family needs its `game` part too.
 *
 * An edit is data, as a move is, and the page and the terminal send the same ones. Its result is
 * written and read again, so the family's reader is the only judge of what is valid. */
#ifndef FAMILY_EDITOR_H
#define FAMILY_EDITOR_H

#include "base/random.h"
#include "family/format.h"
#include "family/game.h"

/* lib/js/studio.d.ts lists the kinds, and what each one takes. */
typedef struct edit_command {
    const char *kind;
    size_t level;
    const point *cells; /* a cell that goes by one number has it as `x` */
    size_t cell_count;
    bool has_number;
    int64_t number;
    const char *key;          /* of a setting, or NULL */
    const char *value;        /* or NULL */
    const lvl_legend *legend; /* for an edit that chooses pieces itself; or NULL */
} edit_command;

/* Whether a switch is on after the edit: as its value says, or else toggled. */
static inline bool edit_switches_on(const edit_command *edit, bool is_on) {
    return edit->value ? span_is_word(span_of(edit->value), "true") : !is_on;
}

/* A puzzle that may break its family's rules, and the solution that its designer means. */
typedef struct design {
    const void *puzzle;
    const solution *answer; /* or NULL */
} design;

typedef struct edit_job {
    design level; /* `apply` replaces it, and the result may share memory with it */
    const edit_command *edit;
    void *copy; /* the family's own: the puzzle that its edits change */
    arena *memory;
    lvl_diagnostics *problems;
} edit_job;

/* The message is for the designer. */
#define report_bad_edit(problems, ...)                                                             \
    report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-edit", __VA_ARGS__)

/* Tables of these end with a row without a name. */
typedef struct edit_kind {
    const char *name;
    lvl_status (*make)(edit_job *job);
    size_t least_cells;
} edit_kind;

/* Tables of these end with a row without `set`. */
typedef struct level_setting {
    option row; /* one of kind OPTION_DOCUMENT is any text, which `set` finds in the edit */
    void (*spell)(const void *puzzle, buffer *text);
    lvl_status (*set)(edit_job *job, const option_value *value);
} level_setting;

/* Where the terminal's user points. It starts zeroed. */
typedef struct edit_cursor {
    bool is_placed;
    point at;
    point anchor;     /* where a shape that is being drawn began */
    uint32_t pending; /* the key that began it, or 0 */
    bool pours;       /* as for `show` */
} edit_cursor;

/* An edit with room for what it points to. */
typedef struct typed_edit {
    edit_command edit; /* it has no kind if the key made none */
    point cells[2];
    char value[80];
} typed_edit;

typedef struct editor_rules {
    const char *family_name;
    const char *blank; /* a new level's keys, as YAML */

    /* An edit is `begin`, then one of the kinds or settings, then `finish`. Any may refuse. */
    lvl_status (*begin)(edit_job *job);
    const edit_kind *kinds[2]; /* the second table is optional */
    const level_setting *settings;
    lvl_status (*finish)(edit_job *job);

    /* For a family that is drawn solved: makes the puzzle stand as its answer has it, and gives it
     * an answer if it has none. Optional. */
    lvl_status (*stand_solved)(design *level, arena *memory);
    /* A game, only to be described and drawn, in which the answer has been played. */
    lvl_status (*show)(design level, bool pours, void **game);
    /* Most of a level's `data` may be its ground, such as the corners of each cell, which a stroke
     * leaves alone. A view then leaves that out if its caller has it. Optional together. */
    uint64_t (*hash_ground)(const void *puzzle);
    void (*write_groundless_data)(const void *puzzle, const solution *answer, doc_writer *writer);
    /* More keys of a view, into an open map. Optional. */
    void (*describe)(const void *puzzle, doc_writer *view);
    /* Makes an edit felt in the game's `free_play`, which carries on; or is LVL_ERROR_USAGE if
     * that must start again. Optional. */
    lvl_status (*follow)(void **game, const void *puzzle, const edit_command *edit);

    /* These two write any of the lists `cells`, `slots`, `goals` and `moves` into an open map. The
     * note is about this very puzzle, so its position may be that of one of its parts. */
    lvl_status (*place_difference)(const void *puzzle, solution a, solution b, arena *scratch,
                                   doc_writer *places);
    lvl_status (*place_note)(const void *puzzle, const lvl_diagnostic *note, budget *work,
                             doc_writer *places);

    /* Into an open map: the generator's options for a level like this, or with `as_base`, for one
     * that builds on it. */
    void (*write_options)(const void *puzzle, bool as_base, doc_writer *options);
    /* Further options to try in turn, if the base cannot be completed. They end with one without a
     * name. Optional. */
    const lvl_setting *simpler_fills;
    /* In place of a base: an edit that fills all but its cells, by the seed that is its number. The
     * result need not be unique, since it is repaired. Optional. */
    const char *fill_edit;

    /* What to do before repairing a level that is won with no move. Optional. */
    const char *if_won_unplayed;

    /* For the terminal, with a game from `show`. Key 0 only brings the cursor onto the board. */
    const char *help;
    void (*press)(const void *game, edit_cursor *cursor, uint32_t key, typed_edit *typed);
    void (*draw)(const void *game, const edit_cursor *cursor, picture *drawing);
} editor_rules;

/* Makes `typed` an edit of this kind at the cell. */
static inline edit_command *type_edit(typed_edit *typed, const char *kind, point cell) {
    typed->cells[0] = cell;
    typed->edit = (edit_command){.kind = kind, .cells = typed->cells, .cell_count = 1};
    return &typed->edit;
}

/* Makes it a new value for a setting. The caller spells that in `typed->value`. */
static inline void type_setting(typed_edit *typed, const char *key) {
    typed->edit = (edit_command){.kind = "set", .key = key, .value = typed->value};
}

#endif
