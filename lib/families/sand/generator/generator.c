#include "families/sand/generator/generator.h"

#include "families/sand/generator/goals.h"

#include <stdlib.h>

enum {
    VERSION = 1,
    ATTEMPTS = 40,
    /* A candidate is the best of several layouts. It stops at a good one, or after this much work.
     */
    MOST_LAYOUTS = 12,
    PATIENCE = 25000000,
    GOOD_QUALITY = 1380,
    GOAL_DRAWS = 400,
    ROWS_SCANNED_PER_UNIT = 2,
};

typedef struct level_sketch {
    candidate_request *request;
    const char *rejection;
    arena memory;
    sand_layout layout;
    sand_pour pour;
    outcome_table table;
    goal_choice best;
    unsigned grade;
    unsigned miss; /* how far that grade lies outside the band */
} level_sketch;

/* Keeps the goal that comes nearest to the band, and of those in it the best. */
static lvl_status choose_goal(level_sketch *sketch) {
    candidate_request *request = sketch->request;
    for (unsigned i = 0; i < GOAL_DRAWS; i++) {
        TRY(budget_spend(request->work, sketch->table.row_count / ROWS_SCANNED_PER_UNIT));
        goal_choice choice;
        if (!goals_draw(&sketch->table, request->plan, &request->random, &choice) ||
            (sketch->miss == 0 && choice.quality <= sketch->best.quality))
            continue;
        unsigned grade = 0;
        TRY(goals_grade(&sketch->table, &sketch->layout.puzzle.task, &choice, request->work,
                        &grade));
        const unsigned miss = band_miss(request, grade);
        if (!sketch->best.winner || miss <= sketch->miss) {
            sketch->best = choice;
            sketch->grade = grade;
            sketch->miss = miss;
        }
    }
    return LVL_OK;
}

/* No two goals start in the same cell. */
static int compare_goals(const void *first, const void *second) {
    const cell_area a = ((const placement_goal *)first)->area;
    const cell_area b = ((const placement_goal *)second)->area;
    return a.left != b.left ? a.left - b.left : a.top - b.top;
}

static lvl_status hand_over(level_sketch *sketch, candidate *made) {
    arena *memory = sketch->request->memory;
    goal_choice *choice = &sketch->best;
    qsort(choice->goals, choice->cups, sizeof *choice->goals, compare_goals);
    qsort(choice->goals + choice->cups, choice->count - choice->cups, sizeof *choice->goals,
          compare_goals);
    placement *task = &sketch->layout.puzzle.task;
    task->goals = choice->goals;
    task->goal_count = choice->count;
    task->has_goal = true;

    sand_puzzle *puzzle = ARENA_NEW(memory, sand_puzzle);
    if (!puzzle)
        return LVL_ERROR_MEMORY;
    TRY(sand_puzzle_copy(&sketch->layout.puzzle, memory, puzzle));
    made->puzzle = puzzle;
    made->grade = sketch->grade;
    return placement_answer(&choice->winner->planks, memory, &made->answer);
}

static lvl_status reject(level_sketch *sketch, const char *reason) {
    sketch->rejection = reason;
    return LVL_OK;
}

static lvl_status try_layout(level_sketch *sketch) {
    const sand_plan *plan = sketch->request->plan;
    rng *random = &sketch->request->random;
    budget *work = sketch->request->work;
    TRY(layout_build(plan, random, &sketch->memory, &sketch->layout));
    TRY(sand_pour_new(&sketch->layout.puzzle, 1, &sketch->memory, &sketch->pour));
    TRY(layout_lay_slots(&sketch->layout, &sketch->pour, random, work, &sketch->memory));
    if (sketch->layout.puzzle.task.slot_count < plan->slots)
        return reject(sketch, "the sand passed too few places for a slot");
    TRY(outcomes_choose_areas(&sketch->table, &sketch->layout, &sketch->pour, random, work));
    TRY(outcomes_fill(&sketch->table, &sketch->pour, work, &sketch->memory));
    if (sketch->table.rows[0].failed)
        return reject(sketch, "the run diverged");
    TRY(choose_goal(sketch));
    if (!sketch->best.winner)
        return reject(sketch, "no goal had a single solution that needs every plank");
    return LVL_OK;
}

static bool is_better(const level_sketch *a, const level_sketch *b) {
    if (!a->best.winner || !b->best.winner)
        return !b->best.winner;
    return a->miss != b->miss ? a->miss < b->miss : a->best.quality > b->best.quality;
}

static lvl_status find_best_layout(candidate_request *request, level_sketch *kept) {
    const uint64_t budget_before = request->work->left;
    for (unsigned i = 0; i < MOST_LAYOUTS && budget_before - request->work->left < PATIENCE; i++) {
        level_sketch sketch = {.request = request};
        const lvl_status status = try_layout(&sketch);
        if (status == LVL_OK && is_better(&sketch, kept)) {
            arena_free(&kept->memory);
            *kept = sketch;
        } else {
            arena_free(&sketch.memory);
        }
        /* A small budget may run out in the search for something better. */
        if (status != LVL_OK)
            return status == LVL_ERROR_BUDGET && kept->best.winner ? LVL_OK : status;
        if (kept->miss == 0 && kept->best.quality >= GOOD_QUALITY)
            break;
    }
    return LVL_OK;
}

static lvl_status make(candidate_request *request, candidate *made) {
    level_sketch kept = {0};
    lvl_status status = find_best_layout(request, &kept);
    made->rejection = kept.rejection;
    if (status == LVL_OK && !kept.rejection)
        status = hand_over(&kept, made);
    arena_free(&kept.memory);
    return status;
}

const generator sand_generator = {
    .version = VERSION,
    .unpinned_versions = {1, 1},
    .options = {sand_generator_options, SAND_GENERATOR_OPTION_COUNT},
    .attempts = ATTEMPTS,
    .plan = sand_make_plan,
    .make = make,
};
