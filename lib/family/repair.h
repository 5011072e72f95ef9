/* The optional part of a family that lists the fixes by which a level can be made unique. The
 * manual and the reports call a fix an edit; in the code that word is the editor's. */
#ifndef FAMILY_REPAIR_H
#define FAMILY_REPAIR_H

#include "base/numbers.h"
#include "family/family.h"

typedef struct level_fix {
    uint16_t kind;     /* an index into the family's `kinds` */
    uint16_t form;     /* this and the next two are the family's own */
    int32_t target[2]; /* a repair changes each target of a form at most once */
    int32_t values[4];
    uint32_t cost; /* how much it gives away to the player, or alters the design */
} level_fix;

typedef struct fix_list {
    const level_fix *items;
    size_t count;
} fix_list;

/* Takes fixes in groups. A failed allocation sticks, and the caller finds it. */
typedef struct fix_sink fix_sink;
struct fix_sink {
    void (*add)(fix_sink *sink, level_fix item);
    /* `reason` is copied, and may be NULL. */
    void (*end_group)(fix_sink *sink, const char *reason);
    bool is_partial; /* set by a family that leaves out fixes which might serve */
};

/* Two opposite corners, inclusive. */
typedef struct protected_area {
    point first;
    point last;
} protected_area;

typedef struct fix_request {
    const void *context; /* that of the family's fix_rules */
    const void *puzzle;
    const solution *intended; /* which must win; NULL if any solution will do */
    const solution *wished;   /* the intended one even where it may give way, or NULL */
    unsigned kinds;           /* a bit for each that is allowed */
    const protected_area *areas;
    size_t area_count;
    const lvl_legend *legend; /* which must be able to spell every fix; or NULL */
    budget *work;
    arena *scratch;
} fix_request;

/* Whether any cell from `first` to `last` is protected. */
static inline bool fix_is_protected(const fix_request *request, point first, point last) {
    for (size_t i = 0; i < request->area_count; i++) {
        const protected_area area = request->areas[i];
        if (first.x <= area.last.x && last.x >= area.first.x && first.y <= area.last.y &&
            last.y >= area.first.y)
            return true;
    }
    return false;
}

static inline bool fix_is_allowed(const fix_request *request, unsigned kind) {
    return request->kinds >> kind & 1;
}

/* A *narrowing* keeps the intended solution and only takes others away, as a lock does. Any other
 * fix is a *change*. A repair makes its changes first, and they keep a solution's encoding. */
struct fix_rules {
    const void *context;      /* for hooks that several families share */
    const char *const *kinds; /* NULL-terminated; the next four have a bit for each */
    unsigned default_kinds;
    unsigned narrowing_kinds;
    unsigned changing_kinds;
    unsigned overruling_kinds; /* whose changes may cost the intended solution, if they must */

    /* The least area that holds every place of the request's puzzle which a fix may touch. */
    protected_area (*board_area)(const fix_request *request);

    /* The default kinds for levels that a legend must spell. Optional. */
    unsigned (*kinds_for_legend)(const lvl_legend *legend);

    /* The result shares what it can with `puzzle`. It need not be a valid level: further changes
     * may make it one. */
    lvl_status (*apply)(const void *puzzle, fix_list fixes, arena *memory, const void **fixed,
                        bool *is_valid);

    /* Solves the puzzle with the narrowings `made`. For some of the other solutions, and at least
     * one if there is any, it gives the group of all narrowings that rule that one out. Their
     * reason completes "without it, ...". Needed only with narrowing kinds. */
    lvl_status (*find_rivals)(const fix_request *request, fix_list made, fix_sink *groups);
    /* Swaps a repair's narrowings for ones that serve as well and give less away. Optional. */
    lvl_status (*soften)(const fix_request *request, level_fix *made, size_t count);

    /* One group of changes, such that every repair with further changes and at most `fixes_left`
     * further fixes has one of them. The puzzle may be invalid. */
    lvl_status (*list_changes)(const fix_request *request, size_t fixes_left, fix_sink *group);
    /* Groups of changes that may each bring a valid puzzle nearer to one solution. */
    lvl_status (*suggest_changes)(const fix_request *request, fix_sink *groups);
    /* How far it is from one solution, to steer by: 0 only if it has just one. It may stop past
     * `most`. Optional: by default, the number of other solutions. */
    lvl_status (*count_faults)(const fix_request *request, uint64_t most, uint64_t *faults);

    /* The next two are for a board that always shows some answer, as turned pieces do, and are
     * optional together. Other levels start from the empty answer. */
    solution (*standing_answer)(const void *puzzle);
    /* If `answer` stands on the board but for the `changes`, or if `must`, gives a puzzle that
     * plays the same and is not solved, or NULL if there is none. Else it gives `puzzle`. With a
     * legend, what counts is the board as that would spell it. */
    lvl_status (*scramble)(const void *puzzle, solution answer, fix_list changes, bool must,
                           const lvl_legend *legend, uint64_t seed, arena *memory,
                           const void **scrambled);

    /* What a fix did to `puzzle`, in the past tense; and where, as keys into an open map. */
    void (*say)(const void *puzzle, level_fix made, buffer *words);
    void (*write_place)(const void *puzzle, level_fix made, doc_writer *writer);
};

#endif
