/* The fixes that repair a placement puzzle. A family describes its physics, and gets its `repair`
 * part from PLACEMENT_REPAIR_RULES. */
#ifndef PLACEMENT_REPAIR_REPAIR_H
#define PLACEMENT_REPAIR_REPAIR_H

#include "families/placement/puzzle.h"
#include "family/repair.h"

typedef struct placement_physics {
    size_t puzzle_size;
    lvl_status (*solve)(const void *puzzle, const search_request *request, search_result *result);

    /* It holds every cell in which sand can be. The next two mark its cells, row by row. */
    cell_area (*window)(const void *puzzle);
    /* `fails` if the run cannot be finished. */
    lvl_status (*mark_sand)(const void *puzzle, const slot_set *filled, budget *work, bool *marks,
                            bool *fails);
    lvl_status (*mark_rock)(const void *puzzle, budget *work, bool *marks);

    /* On a shallow copy of a puzzle. */
    lvl_status (*toggle_rock)(void *fixed, point cell, arena *memory);
    /* Completes a fixed copy. False if the fixes did more than they say, as by moving a floor, or
     * left no valid level. */
    bool (*finish)(void *fixed, const void *original);
} placement_physics;

enum {
    PLACEMENT_FIX_GOAL,
    PLACEMENT_FIX_SLOT,
    PLACEMENT_FIX_ROCK,
};

typedef enum placement_fix_form {
    PLACEMENT_NEW_QUOTA,    /* of goal target[0]: values are min and max, or QUOTA_STAYS */
    PLACEMENT_NEW_PLACE,    /* values[0] */
    PLACEMENT_DRY_PLACE,    /* values are its area */
    PLACEMENT_REMOVED_SLOT, /* target[0] */
    PLACEMENT_RESIZED_SLOT, /* target[0]: values are its area */
    PLACEMENT_ADDED_ROCK,   /* at the target */
    PLACEMENT_REMOVED_ROCK,
} placement_fix_form;

enum {
    QUOTA_STAYS = -1,
};

typedef enum quota_bounds {
    QUOTA_MIN,
    QUOTA_MAX,
    QUOTA_BOTH,
} quota_bounds;

extern const char *const placement_fix_kinds[];

/* `apply` wraps placement_apply_fixes. */
#define PLACEMENT_REPAIR_RULES(physics, apply_fixes)                                               \
    {                                                                                              \
        .context = (physics), .kinds = placement_fix_kinds,                                        \
        .default_kinds = 1U << PLACEMENT_FIX_GOAL | 1U << PLACEMENT_FIX_SLOT,                      \
        .narrowing_kinds = 1U << PLACEMENT_FIX_GOAL | 1U << PLACEMENT_FIX_SLOT,                    \
        .changing_kinds =                                                                          \
            1U << PLACEMENT_FIX_GOAL | 1U << PLACEMENT_FIX_SLOT | 1U << PLACEMENT_FIX_ROCK,        \
        .board_area = placement_board_area, .apply = (apply_fixes),                                \
        .find_rivals = placement_find_rivals, .soften = placement_soften,                          \
        .list_changes = placement_list_changes, .suggest_changes = placement_suggest_changes,      \
        .say = placement_say_fix, .write_place = placement_write_fix,                              \
    }

static inline cell_area fix_area(level_fix made) {
    return (cell_area){made.values[0], made.values[1], made.values[2], made.values[3]};
}

static inline level_fix fix_with_area(level_fix made, cell_area area) {
    return (level_fix){made.kind,
                       made.form,
                       {made.target[0], made.target[1]},
                       {area.left, area.top, area.right, area.bottom},
                       made.cost};
}

static inline bool area_is_protected(const fix_request *request, cell_area area) {
    return fix_is_protected(request, (point){area.left, area.top},
                            (point){area.right, area.bottom});
}

/* Applying and telling (repair.c) */

protected_area placement_board_area(const fix_request *request);
lvl_status placement_apply_fixes(const placement_physics *physics, const void *puzzle,
                                 fix_list fixes, arena *memory, const void **fixed, bool *is_valid);
void placement_say_fix(const void *puzzle, level_fix made, buffer *words);
void placement_write_fix(const void *puzzle, level_fix made, doc_writer *writer);

bool placement_may_fix_goal(const fix_request *request, const placement_goal *goal);

/* The fix that moves these bounds of a goal to `amount`. */
level_fix placement_fit_quota(size_t goal, uint64_t amount, quota_bounds bounds, uint32_t cost);

/* Hooks (narrowings.c and changes.c) */

lvl_status placement_find_rivals(const fix_request *request, fix_list made, fix_sink *groups);
lvl_status placement_soften(const fix_request *request, level_fix *made, size_t count);
lvl_status placement_list_changes(const fix_request *request, size_t fixes_left, fix_sink *group);
lvl_status placement_suggest_changes(const fix_request *request, fix_sink *groups);

/* Where a placement's sand ends up, so that the amount in any area takes four look-ups. */

typedef struct placement_census {
    cell_area window; /* empty if the level is too large, and then every run fails */
    bool *marks;      /* its cells, row by row */
    uint32_t *sums;   /* of the marks above and left of each corner */
    bool fails;       /* the run could not be finished */
} placement_census;

/* Room for the request's puzzle. */
lvl_status census_new(const fix_request *request, placement_census *census);

lvl_status census_take(const fix_request *request, const slot_set *filled,
                       placement_census *census);

/* Counts afresh after the marks have changed. */
void census_add_up(placement_census *census);

uint32_t census_count(const placement_census *census, cell_area area);

static inline size_t census_size(const placement_census *census) {
    return area_is_empty(census->window)
               ? 0
               : (size_t)area_width(census->window) * (size_t)area_height(census->window);
}

/* The cell is in the window. */
static inline bool *census_mark(const placement_census *census, point cell) {
    const cell_area window = census->window;
    return &census->marks[(size_t)(cell.y - window.top) * (size_t)area_width(window) +
                          (size_t)(cell.x - window.left)];
}

#endif
