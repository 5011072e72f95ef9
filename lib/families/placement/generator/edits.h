/* The edits that repair a placement puzzle. A family describes its physics, and gets its edit_rules
 * from PLACEMENT_EDIT_RULES. */
#ifndef PLACEMENT_GENERATOR_EDITS_H
#define PLACEMENT_GENERATOR_EDITS_H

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
    lvl_status (*toggle_rock)(void *edited, point cell, arena *memory);
    /* Completes an edited copy. False if the edits did more than they say, as by moving a floor, or
     * left no valid level. */
    bool (*finish)(void *edited, const void *original);
} placement_physics;

enum {
    PLACEMENT_EDIT_GOAL,
    PLACEMENT_EDIT_SLOT,
    PLACEMENT_EDIT_ROCK,
};

typedef enum placement_edit_form {
    PLACEMENT_NEW_QUOTA,    /* of goal target[0]: values are min and max, or QUOTA_STAYS */
    PLACEMENT_NEW_PLACE,    /* values[0] */
    PLACEMENT_DRY_PLACE,    /* values are its area */
    PLACEMENT_REMOVED_SLOT, /* target[0] */
    PLACEMENT_RESIZED_SLOT, /* target[0]: values are its area */
    PLACEMENT_ADDED_ROCK,   /* at the target */
    PLACEMENT_REMOVED_ROCK,
} placement_edit_form;

enum {
    QUOTA_STAYS = -1,
};

typedef enum quota_bounds {
    QUOTA_MIN,
    QUOTA_MAX,
    QUOTA_BOTH,
} quota_bounds;

extern const char *const placement_edit_kinds[];

/* `apply` wraps placement_apply_edits. */
#define PLACEMENT_EDIT_RULES(physics, apply_edits)                                                 \
    {                                                                                              \
        .context = (physics), .kinds = placement_edit_kinds,                                       \
        .default_kinds = 1U << PLACEMENT_EDIT_GOAL | 1U << PLACEMENT_EDIT_SLOT,                    \
        .narrowing_kinds = 1U << PLACEMENT_EDIT_GOAL | 1U << PLACEMENT_EDIT_SLOT,                  \
        .changing_kinds =                                                                          \
            1U << PLACEMENT_EDIT_GOAL | 1U << PLACEMENT_EDIT_SLOT | 1U << PLACEMENT_EDIT_ROCK,     \
        .apply = (apply_edits), .find_rivals = placement_find_rivals, .soften = placement_soften,  \
        .list_changes = placement_list_changes, .suggest_changes = placement_suggest_changes,      \
        .say = placement_say_edit, .write_place = placement_write_edit,                            \
    }

static inline cell_area edit_area(level_edit made) {
    return (cell_area){made.values[0], made.values[1], made.values[2], made.values[3]};
}

static inline level_edit edit_with_area(level_edit made, cell_area area) {
    return (level_edit){made.kind,
                        made.form,
                        {made.target[0], made.target[1]},
                        {area.left, area.top, area.right, area.bottom},
                        made.cost};
}

static inline bool area_is_protected(const edit_request *request, cell_area area) {
    return edit_is_protected(request, (point){area.left, area.top},
                             (point){area.right, area.bottom});
}

/* Applying and telling (edits.c) */

lvl_status placement_apply_edits(const placement_physics *physics, const void *puzzle,
                                 edit_list edits, arena *memory, const void **edited,
                                 bool *is_valid);
void placement_say_edit(const void *puzzle, level_edit made, buffer *words);
void placement_write_edit(const void *puzzle, level_edit made, doc_writer *writer);

bool placement_may_edit_goal(const edit_request *request, const placement_goal *goal);

/* The edit that moves these bounds of a goal to `amount`. */
level_edit placement_fit_quota(size_t goal, uint64_t amount, quota_bounds bounds, uint32_t cost);

/* Hooks (narrowings.c and changes.c) */

lvl_status placement_find_rivals(const edit_request *request, edit_list made, edit_sink *groups);
lvl_status placement_soften(const edit_request *request, level_edit *made, size_t count);
lvl_status placement_list_changes(const edit_request *request, size_t edits_left, edit_sink *group);
lvl_status placement_suggest_changes(const edit_request *request, edit_sink *groups);

#endif
