/* The one interface that a family fills in. It inherits reading and writing packs, the generate
 * loop, the reports, the renderers, the player and the conformance test.
 *
 * A `puzzle` is the family's own struct. It lives in an arena, points at nothing outside that arena
 * but static data, and never changes once made, so threads can share it. Every function here may
 * also fail with LVL_ERROR_MEMORY, and those that take a budget with LVL_ERROR_BUDGET; neither
 * needs a diagnostic. Hooks marked optional may be NULL. */
#ifndef FAMILY_H
#define FAMILY_H

#include "base/budget.h"
#include "base/numbers.h"
#include "base/random.h"
#include "doc/option.h"
#include "doc/read.h"
#include "doc/steps.h"
#include "scene/scene.h"

#include <lvlkit/game.h>

/* An answer in the family's own encoding. It may be empty: no plank at all can win. */
typedef struct solution {
    const uint8_t *bytes;
    size_t size;
} solution;

/* Reading and writing */

/* What a reader is given for one level, and what it fills in. */
typedef struct level_draft {
    arena *memory;
    lvl_diagnostics *problems;
    const option_value *overrides; /* by the family's read_options; only `given` ones apply */

    const void *puzzle;     /* left NULL, after an error, for an invalid level */
    const solution *answer; /* if the format stores one */
    const char *title;      /* if the format stores one */
    const char *id;         /* if the format stores one */
} level_draft;

/* Where a format puts the levels that it finds. */
typedef struct level_sink level_sink;
struct level_sink {
    /* Starts the next level, and so ends the one before. NULL if memory ran out. */
    level_draft *(*begin_level)(level_sink *sink, position at);
};

typedef struct level_content {
    const void *puzzle;
    const solution *answer; /* NULL if the level stores none */
    const char *title;      /* or NULL */
    position at;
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
typedef struct level_format {
    const char *name;

    /* A text format has these two. `likeness` runs on nearly every file that is no pack, so it
     * gives up early on what is not its own. */
    lvl_status (*likeness)(const source *text, unsigned *score);
    lvl_status (*read_text)(const source *text, level_sink *sink);

    /* A format inside YAML or JSON has these two. */
    bool (*claims)(const doc_node *root);
    lvl_status (*read_tree)(const doc_node *root, level_sink *sink);

    bool holds_one_level;
    bool stores_solutions; /* `write` is then given an answer, solved for if need be */

    /* Writes level `index` of `count`, with what opens or closes the file. A rule that the format
     * cannot hold is an error that names it. Optional. */
    lvl_status (*write)(const level_content *level, size_t index, size_t count, buffer *out,
                        lvl_diagnostics *problems);
} level_format;

/* Solving */

typedef struct search_request {
    uint64_t wanted; /* stop at this many solutions; at least 1 */
    size_t listed;   /* hand back up to this many of them */
    budget *work;
    unsigned jobs; /* threads that the search may use; nothing that it reports depends on them */
    arena *memory; /* for the solutions */
} search_request;

/* Starts zeroed. A search that returns LVL_OK with `count` below `wanted` has run to its end. After
 * LVL_ERROR_BUDGET it holds what was found until then. */
typedef struct search_result {
    uint64_t count;
    const solution *solutions; /* different from each other, in an order that never varies */
    size_t solution_count;
} search_result;

/* What is known of a level with a goal once it has been searched. */
typedef struct lint_request {
    lvl_verdict verdict;
    lvl_expectation expect;
    const search_result *found; /* up to two solutions */
    const solution *answer;     /* the stored one if it wins, else the solver's first, or NULL */
    const doc_node *node;       /* the level's map in a pack file, or NULL */
    position at;
    budget *work;
    unsigned jobs;
} lint_request;

/* Where the level's `key` stands, or else the level. */
static inline position lint_place(const lint_request *request, const char *key) {
    const doc_node *value = request->node ? doc_find(request->node, key) : NULL;
    return value ? value->at : request->at;
}

/* Generating */

typedef struct candidate_request {
    const void *plan;
    rng random;       /* the only source of chance */
    uint32_t attempt; /* from 0, so that defaults can give way after many */
    lvl_expectation expect;
    /* The band of grades to steer toward, or 0 and 0. The loop rejects what misses it. */
    unsigned lowest_grade;
    unsigned highest_grade;
    budget *work;
    arena *memory; /* for the candidate, which keeps it: scratch work goes elsewhere */
} candidate_request;

/* By how many grades `grade` misses the band that is asked for; 0 if none is. */
static inline unsigned band_miss(const candidate_request *request, unsigned grade) {
    if (request->highest_grade == 0)
        return 0;
    return MAX(grade, request->lowest_grade) - MIN(grade, request->highest_grade);
}

/* Starts zeroed. */
typedef struct candidate {
    const char *rejection; /* a literal such as "a second solution remained"; then nothing else */
    const void *puzzle;
    solution answer;
    /* The solver has run to its end on this very puzzle, however scrambled, and found one
     * solution. Otherwise the loop runs it. */
    bool proved_unique;
    unsigned grade;   /* what `grade` would give, if steering has already found it; else 0 */
    bool is_hopeless; /* with a rejection: so much was tried that no later candidate will do better
                       */
    /* A literal that says which default gave way, such as "its margin is below 3"; or NULL. */
    const char *concession;
} candidate;

enum {
    RECIPE_FORMATS = 2,
};

typedef struct generator {
    /* The newest. Any change to the levels or grades that a seed gives raises it, and every
     * version from 1 on goes on giving its bytes. */
    uint32_t version;
    /* What a recipe without pins gets, by its format: the newest when that format appeared. */
    uint32_t unpinned_versions[RECIPE_FORMATS];
    option_table options;
    /* Candidates to try for one level before the request counts as impossible. */
    uint32_t attempts;

    /* Checks the options together, once for a run. What plainly cannot be met, or be proved within
     * `budget_units`, is LVL_ERROR_INFEASIBLE with the reason. The plan outlives the candidates. */
    lvl_status (*plan)(const option_value *values, uint32_t version, uint64_t budget_units,
                       arena *memory, const void **plan, lvl_diagnostics *problems);
    lvl_status (*make)(candidate_request *request, candidate *made);

    /* A hash of what makes a level of this plan more than another with other decoys, or 0. No two
     * levels of a run share one. Optional. */
    uint64_t (*essence)(const void *plan, const void *puzzle, solution answer);
} generator;

/* Repairing */

typedef struct level_edit {
    uint16_t kind;     /* an index into the family's `kinds` */
    uint16_t form;     /* this and the next two are the family's own */
    int32_t target[2]; /* a repair changes each target of a form at most once */
    int32_t values[4];
    uint32_t cost; /* how much it gives away to the player, or alters the design */
} level_edit;

typedef struct edit_list {
    const level_edit *items;
    size_t count;
} edit_list;

/* Takes edits in groups. A failed allocation sticks, and the caller finds it. */
typedef struct edit_sink edit_sink;
struct edit_sink {
    void (*add)(edit_sink *sink, level_edit item);
    /* `reason` is copied, and may be NULL. */
    void (*end_group)(edit_sink *sink, const char *reason);
    bool is_partial; /* set by a family that leaves out edits which might serve */
};

/* Two opposite corners, inclusive. */
typedef struct protected_area {
    point first;
    point last;
} protected_area;

typedef struct edit_request {
    const void *context; /* that of the family's edit_rules */
    const void *puzzle;
    const solution *intended; /* which must win; NULL if any solution will do */
    const solution *wished;   /* the intended one even where it may give way, or NULL */
    unsigned kinds;           /* a bit for each that is allowed */
    const protected_area *areas;
    size_t area_count;
    budget *work;
    arena *scratch;
} edit_request;

/* Whether any cell from `first` to `last` is protected. */
static inline bool edit_is_protected(const edit_request *request, point first, point last) {
    for (size_t i = 0; i < request->area_count; i++) {
        const protected_area area = request->areas[i];
        if (first.x <= area.last.x && last.x >= area.first.x && first.y <= area.last.y &&
            last.y >= area.first.y)
            return true;
    }
    return false;
}

static inline bool edit_is_allowed(const edit_request *request, unsigned kind) {
    return request->kinds >> kind & 1;
}

/* A *narrowing* keeps the intended solution and only takes others away, as a lock does. Any other
 * edit is a *change*. A repair makes its changes first, and they keep a solution's encoding. */
typedef struct edit_rules {
    const void *context;      /* for hooks that several families share */
    const char *const *kinds; /* NULL-terminated; the next four have a bit for each */
    unsigned default_kinds;
    unsigned narrowing_kinds;
    unsigned changing_kinds;
    unsigned overruling_kinds; /* whose changes may cost the intended solution, if they must */

    /* The result shares what it can with `puzzle`. It need not be a valid level: further changes
     * may make it one. */
    lvl_status (*apply)(const void *puzzle, edit_list edits, arena *memory, const void **edited,
                        bool *is_valid);

    /* Solves the puzzle with the narrowings `made`. For some of the other solutions, and at least
     * one if there is any, it gives the group of all narrowings that rule that one out. Their
     * reason completes "without it, ...". Needed only with narrowing kinds. */
    lvl_status (*find_rivals)(const edit_request *request, edit_list made, edit_sink *groups);
    /* Swaps a repair's narrowings for ones that serve as well and give less away. Optional. */
    lvl_status (*soften)(const edit_request *request, level_edit *made, size_t count);

    /* One group of changes, such that every repair with further changes and at most `edits_left`
     * further edits has one of them. The puzzle may be invalid. */
    lvl_status (*list_changes)(const edit_request *request, size_t edits_left, edit_sink *group);
    /* Groups of changes that may each bring a valid puzzle nearer to one solution. */
    lvl_status (*suggest_changes)(const edit_request *request, edit_sink *groups);
    /* How far it is from one solution, to steer by: 0 only if it has just one. It may stop past
     * `most`. Optional: by default, the number of other solutions. */
    lvl_status (*count_faults)(const edit_request *request, uint64_t most, uint64_t *faults);

    /* The answer that the level shows as it stands. Optional: by default, the empty one. */
    solution (*standing_answer)(const void *puzzle);
    /* If `answer` stands on the board but for the `changes`, or if `must`, gives a puzzle that
     * plays the same and is not solved, or NULL if there is none. Else it gives `puzzle`.
     * Optional. */
    lvl_status (*scramble)(const void *puzzle, solution answer, edit_list changes, bool must,
                           uint64_t seed, arena *memory, const void **scrambled);

    /* What an edit did to `puzzle`, in the past tense; and where, as keys into an open map. */
    void (*say)(const void *puzzle, level_edit made, buffer *words);
    void (*write_place)(const void *puzzle, level_edit made, doc_writer *writer);
} edit_rules;

/* Drawing and playing */

typedef enum view_kind {
    VIEW_START,
    VIEW_SOLUTION,
    VIEW_DIFFERENCE, /* two solutions, with the cells that differ marked */
    VIEW_ANIMATION,  /* of shapes only */
    VIEW_RULES,
} view_kind;

typedef struct view_request {
    view_kind kind;
    const solution *answer; /* NULL at the start, and for a level with no goal */
    const solution *rival;  /* for VIEW_DIFFERENCE */
    bool crop_to_difference;
    const void *other; /* for VIEW_START: mark what differs from this puzzle, unless it is NULL */
    budget *work;
} view_request;

typedef struct simulation_request {
    const solution *moves; /* NULL to run the level as it stands */
    bool with_values;      /* --values */
    budget *work;
    unsigned jobs;
} simulation_request;

/* Keys are characters, and these. */
enum {
    GAME_KEY_LEFT = 0x110000,
    GAME_KEY_RIGHT,
    GAME_KEY_UP,
    GAME_KEY_DOWN,
};

/* (0, 0) for a key that is no arrow. */
static inline point game_arrow(uint32_t key) {
    return (point){(key == GAME_KEY_RIGHT) - (key == GAME_KEY_LEFT),
                   (key == GAME_KEY_DOWN) - (key == GAME_KEY_UP)};
}

typedef enum game_mode {
    GAME_PLAYING,
    GAME_EDITING,
} game_mode;

typedef enum game_effect {
    GAME_IGNORED,
    GAME_LOOKED,       /* the cursor or the like moved: nothing to undo */
    GAME_CHANGED,      /* a move or an edit */
    GAME_WANTS_RELOAD, /* read the level's files again, then call `reload` */
} game_effect;

typedef struct hint_request {
    const solution *answer; /* NULL if none is known */
    budget *work;
    /* The level's explanation, as far as a share of the budget goes. It is worked out once. */
    lvl_status (*reasoning)(void *context, const step_list **steps);
    void *context;
} hint_request;

/* A game in progress. Undoing and restarting are shared, and work on copies. */
typedef struct game_rules {
    /* The puzzle outlives the game. */
    lvl_status (*start)(const void *puzzle, game_mode mode, uint64_t seed, void **game);
    lvl_status (*copy)(const void *game, void **twin);
    void (*destroy)(void *game);

    /* A move that it refuses, with report_bad_move, leaves the position as it was. */
    lvl_status (*move)(void *game, lvl_move move, game_effect *effect, lvl_diagnostics *problems);
    lvl_game_status (*status)(const void *game);
    /* Called only while the game is moving. Optional for one that never is. */
    lvl_status (*tick)(void *game, uint32_t ticks);
    /* Its state, as keys into an open map. */
    lvl_status (*describe)(const void *game, doc_writer *state);
    /* Adds one step to `advice` for a game that is not won, and moves the cursor there. `move`
     * starts as none. */
    lvl_status (*hint)(void *game, const hint_request *request, step_list *advice, lvl_move *move);

    /* A solution as moves from the start, and back. The second leaves winning to `judge`. */
    lvl_status (*list_moves)(const void *puzzle, solution answer, arena *memory, lvl_answer *moves);
    lvl_status (*take_moves)(const void *puzzle, lvl_answer moves, arena *memory, solution *answer,
                             lvl_diagnostics *problems);

    /* The rest is for the terminal. Help, verdicts, repairing and saving are shared, and keep these
     * keys for themselves: u U h ? e w ! q n N and Escape. Enter arrives as '\n'. */
    const char *play_help; /* with two spaces between items: "arrows move  space turns" */
    const char *edit_help;

    /* The move that a key stands for while playing, or none. Optional. */
    lvl_move (*move_for_key)(const void *game, uint32_t key);
    /* Any other key. Like `move`, it may refuse. */
    lvl_status (*press)(void *game, uint32_t key, game_effect *effect, lvl_diagnostics *problems);
    /* Glyphs, with a focus, and the state in captions. */
    void (*draw)(const void *game, picture *drawing);
    /* The level as edited so far, checked as a reader would. */
    lvl_status (*edited)(const void *game, level_draft *draft);

    /* What the terminal plays with no goal, or with a NULL puzzle for no level. Optional. It needs
     * only the hooks that the terminal calls while playing. */
    const struct game_rules *free_play;
    /* Carries on under the rules of a fresh reading of the level, instead of starting again.
     * Optional. */
    lvl_status (*reload)(void **game, const void *puzzle);
} game_rules;

/* The message is for the player: return report_bad_move(problems, "this piece is locked"); */
#define report_bad_move(problems, ...)                                                             \
    report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-move", __VA_ARGS__)

typedef struct family {
    const char *name;

    /* Its own keys of a level, NULL-terminated. The caller has refused all others. */
    const char *const *keys;
    option_table read_options;
    const level_format *const *formats; /* NULL-terminated */

    /* `level` is the whole map, so that `solution` without `goal` can be refused. */
    lvl_status (*read)(const doc_node *level, level_draft *draft);
    /* Its keys, into an open map. */
    void (*write)(const void *puzzle, doc_writer *writer);

    /* Its keys in the format "data", into an open map. `answer` wins, or is NULL with no goal. */
    void (*write_data)(const void *puzzle, const solution *answer, doc_writer *writer);

    /* Refuses only what is not of the family's form. One that does not win is for `judge`. */
    lvl_status (*read_solution)(const void *puzzle, const doc_node *node, arena *memory,
                                solution *answer, lvl_diagnostics *problems);
    void (*write_solution)(const void *puzzle, solution answer, doc_writer *writer);

    /* The rules. They share no search code with the solver. */
    bool (*has_goal)(const void *puzzle);
    /* Whether `answer` wins, or with NULL, whether the level is solved as it stands. If not, and
     * `fault` is not NULL, it gets the move or cell where things go wrong. */
    lvl_status (*judge)(const void *puzzle, const solution *answer, budget *work, bool *wins,
                        buffer *fault);
    /* Warnings that only verifying gives. Optional. */
    void (*warn)(const void *puzzle, lvl_diagnostics *problems);
    /* Warnings that are given only on request: what is careless in a sound level, and why another
     * is not sound. Each says where, and what would mend it. Optional. */
    lvl_status (*lint)(const void *puzzle, const lint_request *request, lvl_diagnostics *problems);
    /* For a level with no solution: warns if its file may have meant one that has. Optional. */
    lvl_status (*doubt_reading)(const void *puzzle, position at, budget *work,
                                lvl_diagnostics *problems);

    lvl_status (*solve)(const void *puzzle, const search_request *request, search_result *result);
    /* Completes "two solutions differ ...", as in "at cells (3, 4) and (4, 4)". */
    void (*describe_difference)(const void *puzzle, solution a, solution b, buffer *words);
    /* More keys for lvl-solve about the first solution, into an open map. Optional. */
    lvl_status (*describe_solution)(const void *puzzle, solution answer, budget *work,
                                    doc_writer *facts);

    /* From 1 to 100, for a solvable level. It is the same for duplicates, and for any `answer`.
     * `version` is the generator's. */
    lvl_status (*grade)(const void *puzzle, solution answer, uint32_t version, budget *work,
                        unsigned *grade);
    /* More keys for lvl-solve about how hard a solvable level is, into an open map. Optional. */
    lvl_status (*describe_grade)(const void *puzzle, solution answer, budget *work,
                                 doc_writer *facts);
    /* Whether a solvable level needs a technique harder than `most`, which is not "any". If so,
     * `stuck` gets words that say which, and where. Optional. */
    lvl_status (*check_technique)(const void *puzzle, lvl_technique most, budget *work,
                                  buffer *stuck);
    /* A player's reasoning, for a level with a goal and any verdict. */
    lvl_status (*explain)(const void *puzzle, budget *work, step_list *steps);

    /* Duplicates have equal signatures, and other levels nearly never do. */
    lvl_status (*signature)(const void *puzzle, uint64_t *signature);
    lvl_status (*is_duplicate)(const void *a, const void *b, bool *same);
    /* For sorting and statistics: a board's sides, and the like. */
    void (*measure)(const void *puzzle, uint32_t *width, uint32_t *height);

    const generator *generator;
    const edit_rules *edits;

    /* The text of --play. What does not exist, or is too much, is LVL_ERROR_USAGE. */
    lvl_status (*read_moves)(const void *puzzle, span text, arena *memory, solution *moves,
                             lvl_diagnostics *problems);
    /* Writes the end state as keys into an open map, and as glyphs if `drawing` is not NULL. A run
     * that cannot go on is LVL_ERROR_INVALID, with a diagnostic. */
    lvl_status (*simulate)(const void *puzzle, const simulation_request *request, doc_writer *facts,
                           picture *drawing, lvl_diagnostics *problems);

    /* A view that the family lacks is LVL_ERROR_USAGE, with a diagnostic. */
    lvl_status (*draw)(const void *puzzle, const view_request *request, picture *drawing,
                       lvl_diagnostics *problems);

    const game_rules *game;
} family;

#endif
