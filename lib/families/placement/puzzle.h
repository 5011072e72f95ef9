/* The question that a placement puzzle asks: which slots get a plank, so that the sand meets the
 * goal? A family keeps a `placement` as the first member of its puzzle, which lets the functions
 * here that take a `const void *puzzle` serve as its hooks unchanged.
 *
 * A `solution` is one byte a plank: the slots from 0, ascending. */
#ifndef PLACEMENT_PUZZLE_H
#define PLACEMENT_PUZZLE_H

#include "families/placement/rules/path.h"
#include "families/placement/rules/slot_set.h"
#include "family/family.h"

enum {
    GOAL_LIMIT = 4096,
};

#define GOAL_UNBOUNDED UINT64_MAX

/* The area of a goal that names none. It holds every cell that sand can reach, and its sides still
 * fit in 32 bits. */
#define AREA_EVERYWHERE ((cell_area){-(1 << 29), -(1 << 29), 1 << 29, 1 << 29})

/* For a family's table of keys. */
#define PLACEMENT_KEYS "slots", "place", "goal"

typedef struct placement_goal {
    cell_area area;
    uint64_t min;
    uint64_t max;
    position at;
} placement_goal;

/* All zero for a level with no goal. */
typedef struct placement {
    const rock_path *slots;
    unsigned slot_count;
    unsigned place; /* may exceed slot_count */
    const placement_goal *goals;
    size_t goal_count;
    bool has_goal; /* an empty list is a goal too, which any placement meets */
} placement;

static inline bool goal_is_everywhere(const placement_goal *goal) {
    return goal->area.left == AREA_EVERYWHERE.left;
}

static inline bool goal_is_dry(const placement_goal *goal) {
    return goal->min == 0 && goal->max == 0;
}

/* What stands for goal `index` among glyphs. */
static inline char goal_letter(const placement_goal *goal, size_t index) {
    return goal_is_dry(goal) ? 'x' : (char)('A' + index % 26);
}

static inline const char *goal_noun(const placement_goal *goal) {
    if (goal->min > 0)
        return "cup";
    return goal_is_dry(goal) ? "dry place" : "area";
}

static inline bool goal_holds(const placement_goal *goal, uint64_t amount) {
    return amount >= goal->min && amount <= goal->max;
}

/* By how many cells `amount` falls outside the goal's bounds. */
static inline uint64_t goal_miss(const placement_goal *goal, uint64_t amount) {
    return saturating_add(goal->min - MIN(amount, goal->min), amount - MIN(amount, goal->max));
}

static inline unsigned placement_most_planks(const placement *task) {
    return MIN(task->place, task->slot_count);
}

/* The least area that holds every slot. */
static inline cell_area placement_slot_bounds(const placement *task) {
    cell_area bounds = AREA_NOWHERE;
    for (unsigned slot = 0; slot < task->slot_count; slot++)
        bounds = area_around(bounds, rock_path_bounds(&task->slots[slot]));
    return bounds;
}

/* A deep copy. */
lvl_status placement_copy(const placement *task, arena *memory, placement *twin);

bool placement_has_goal(const void *puzzle);

/* The slots of `answer` that exist; none for NULL. */
slot_set placement_filled(const placement *task, const solution *answer);
lvl_status placement_answer(const slot_set *filled, arena *memory, solution *answer);

/* Reading and writing (formats/keys.c) */

/* Reads `slots`, `place` and `goal` from a level's map, and refuses a forgotten key. */
lvl_status placement_read(const doc_node *level, arena *memory, placement *task,
                          lvl_diagnostics *problems);
void placement_write(const placement *task, doc_writer *writer);

lvl_status placement_read_solution(const void *puzzle, const doc_node *node, arena *memory,
                                   solution *answer, lvl_diagnostics *problems);
void placement_write_solution(const void *puzzle, solution answer, doc_writer *writer);
lvl_status placement_read_moves(const void *puzzle, span text, arena *memory, solution *moves,
                                lvl_diagnostics *problems);

/* For the format "data" */

/* As {left, top, right, bottom}. */
void placement_write_area(cell_area area, doc_writer *writer);

/* The straight runs of some paths, as a list of areas. */
void placement_put_runs(doc_writer *writer, const char *key, const rock_path *paths, size_t count);

/* `slots` and `place`, and unless `answer` is NULL, `goal` and `solution`. */
void placement_put_data(const placement *task, const solution *answer, doc_writer *writer);

/* Judging, and words for it (rules/judge.c). Each `fault` may be NULL. */

/* Whether every slot of `answer` (or NULL) exists, and there are planks enough. */
bool placement_allows(const placement *task, const solution *answer, buffer *fault);

/* Whether `amounts`, the sand cells in each goal's area, meet every goal. */
bool placement_is_met(const placement *task, const uint64_t *amounts, buffer *fault);

/* The sum of the goals' misses, which is 0 only for a win. */
uint64_t placement_miss(const placement *task, const uint64_t *amounts);

/* `solved` and `goals`, into an open map, for a level with a goal. */
void placement_put_outcome(const placement *task, const uint64_t *amounts, doc_writer *facts);

/* "no planks", "slot 2", "slots 2, 5 and 7". */
void placement_name_slots(const slot_set *slots, buffer *words);

/* "(3, 8) to (5, 9)", "(1, 4)". */
void placement_name_area(cell_area area, buffer *words);

/* "the cup (3, 8) to (5, 9)", "the dry place (1, 4)", "the whole level". */
void placement_name_goal(const placement_goal *goal, buffer *words);

/* "at least 4", "at most 2", "exactly 3", "2 to 5", "none". */
void placement_name_quota(const placement_goal *goal, buffer *words);

/* "the cup (3, 8) to (5, 9) gets 2 cells of sand but must hold at least 4". */
void placement_name_miss(const placement_goal *goal, uint64_t amount, buffer *words);

void placement_describe_difference(const void *puzzle, solution a, solution b, buffer *words);

/* Duplicates. Cells are taken relative to an origin, and the order of slots and of
 * goals plays no part. */

lvl_status placement_slot_signatures(const placement *task, point origin,
                                     uint64_t signatures[SLOT_LIMIT]);
lvl_status placement_signature(const placement *task, point origin, uint64_t *signature);
lvl_status placement_is_same(const placement *a, point a_origin, const placement *b, point b_origin,
                             bool *same);

/* For a generator's `essence`: where the planks of `answer` lie, and the goals. It is never 0. */
uint64_t placement_essence(const placement *task, solution answer, bool with_dry_places);

#endif
