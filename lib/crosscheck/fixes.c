#include "crosscheck/fixes.h"

#include "pack/level.h"

#include <lvlkit/crosscheck.h>

typedef struct plain_repair {
    const family *owner;
    const plain_editor *editor;
    const void *original;
    unsigned kinds;
} plain_repair;

static lvl_status is_repaired(const plain_repair *task, plain_draft draft, bool *repaired) {
    budget work = budget_of(0);
    *repaired = task->editor->is_fit(draft.puzzle, task->original);
    if (*repaired && draft.intended.bytes)
        TRY(task->owner->judge(draft.puzzle, &draft.intended, &work, repaired, NULL));
    const lvl_level level = {.family = task->owner, .puzzle = draft.puzzle};
    *repaired = *repaired && lvl_crosscheck(&level, 0) == LVL_VERDICT_UNIQUE;
    return LVL_OK;
}

/* It recurses once for each fix. */
static lvl_status try_sets(const plain_repair *task, plain_draft draft, size_t first, size_t most,
                           bool *can) {
    lvl_status status = is_repaired(task, draft, can);
    const size_t count = most > 0 ? task->editor->fix_count(task->original) : 0;
    for (size_t number = first; status == LVL_OK && !*can && number < count; number++) {
        arena memory = {0};
        plain_draft fixed = draft;
        status = task->editor->fix(&fixed, number, task->kinds, &memory);
        if (status == LVL_OK && fixed.puzzle)
            status = try_sets(task, fixed, number + 1, most - 1, can);
        arena_free(&memory);
    }
    return status;
}

lvl_status plain_can_repair(const family *owner, const plain_editor *editor, plain_draft level,
                            unsigned kinds, size_t most, bool *can) {
    return try_sets(&(plain_repair){owner, editor, level.puzzle, kinds}, level, 0, most, can);
}
