#include "families/sand/generator/generator.h"

#include "families/sand/generator/goals.h"

#include <stdlib.h>

enum {
    VERSION = 1,
    ATTEMPTS = 40,
    /* A candidate is the best of several scenes. It stops at a good one, or after this much work.
     */
    MOST_SCENES = 12,
    PATIENCE = 25000000,
    GOOD_APPEAL = 1380,
    GOAL_DRAWS = 400,
    ROWS_SCANNED_PER_UNIT = 2,
};

typedef struct workbench {
    candidate_request *request;
    const char *rejection;
    arena memory;
    sand_scene scene;
    sand_pour pour;
    outcome_table table;
    goal_choice best;
    unsigned grade;
    unsigned miss; /* how far that grade lies outside the band */
} workbench;

/* Keeps the goal that comes nearest to the band, and of those in it the most appealing. */
static lvl_status choose_goal(workbench *bench) {
    candidate_request *request = bench->request;
    for (unsigned i = 0; i < GOAL_DRAWS; i++) {
        TRY(budget_spend(request->work, bench->table.row_count / ROWS_SCANNED_PER_UNIT));
        goal_choice choice;
        if (!goals_draw(&bench->table, request->plan, &request->random, &choice) ||
            (bench->miss == 0 && choice.appeal <= bench->best.appeal))
            continue;
        unsigned grade = 0;
        TRY(goals_grade(&bench->table, &bench->scene.puzzle.task, &choice, request->work, &grade));
        const unsigned miss = band_miss(request, grade);
        if (!bench->best.winner || miss <= bench->miss) {
            bench->best = choice;
            bench->grade = grade;
            bench->miss = miss;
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

static lvl_status hand_over(workbench *bench, candidate *made) {
    arena *memory = bench->request->memory;
    goal_choice *choice = &bench->best;
    qsort(choice->goals, choice->cups, sizeof *choice->goals, compare_goals);
    qsort(choice->goals + choice->cups, choice->count - choice->cups, sizeof *choice->goals,
          compare_goals);
    placement *task = &bench->scene.puzzle.task;
    task->goals = choice->goals;
    task->goal_count = choice->count;
    task->has_goal = true;

    sand_puzzle *puzzle = ARENA_NEW(memory, sand_puzzle);
    if (!puzzle)
        return LVL_ERROR_MEMORY;
    TRY(sand_puzzle_copy(&bench->scene.puzzle, memory, puzzle));
    made->puzzle = puzzle;
    made->grade = bench->grade;
    return placement_answer(&choice->winner->planks, memory, &made->answer);
}

static lvl_status reject(workbench *bench, const char *reason) {
    bench->rejection = reason;
    return LVL_OK;
}

static lvl_status try_scene(workbench *bench) {
    const sand_plan *plan = bench->request->plan;
    rng *random = &bench->request->random;
    budget *work = bench->request->work;
    TRY(scene_build(plan, random, &bench->memory, &bench->scene));
    TRY(sand_pour_new(&bench->scene.puzzle, 1, &bench->memory, &bench->pour));
    TRY(scene_lay_slots(&bench->scene, &bench->pour, random, work, &bench->memory));
    if (bench->scene.puzzle.task.slot_count < plan->slots)
        return reject(bench, "the sand passed too few places for a slot");
    TRY(outcomes_choose_areas(&bench->table, &bench->scene, &bench->pour, random, work));
    TRY(outcomes_fill(&bench->table, &bench->pour, work, &bench->memory));
    if (bench->table.rows[0].failed)
        return reject(bench, "the run diverged");
    TRY(choose_goal(bench));
    if (!bench->best.winner)
        return reject(bench, "no goal had a single solution that needs every plank");
    return LVL_OK;
}

static bool is_better(const workbench *a, const workbench *b) {
    if (!a->best.winner || !b->best.winner)
        return !b->best.winner;
    return a->miss != b->miss ? a->miss < b->miss : a->best.appeal > b->best.appeal;
}

static lvl_status find_best_scene(candidate_request *request, workbench *kept) {
    const uint64_t budget_before = request->work->left;
    for (unsigned i = 0; i < MOST_SCENES && budget_before - request->work->left < PATIENCE; i++) {
        workbench bench = {.request = request};
        const lvl_status status = try_scene(&bench);
        if (status == LVL_OK && is_better(&bench, kept)) {
            arena_free(&kept->memory);
            *kept = bench;
        } else {
            arena_free(&bench.memory);
        }
        /* A small budget may run out in the search for something better. */
        if (status != LVL_OK)
            return status == LVL_ERROR_BUDGET && kept->best.winner ? LVL_OK : status;
        if (kept->miss == 0 && kept->best.appeal >= GOOD_APPEAL)
            break;
    }
    return LVL_OK;
}

static lvl_status make(candidate_request *request, candidate *made) {
    workbench kept = {0};
    lvl_status status = find_best_scene(request, &kept);
    made->rejection = kept.rejection;
    if (status == LVL_OK && !kept.rejection)
        status = hand_over(&kept, made);
    arena_free(&kept.memory);
    return status;
}

const generator sand_generator = {
    .version = VERSION,
    .options = {sand_generator_options, SAND_GENERATOR_OPTION_COUNT},
    .attempts = ATTEMPTS,
    .plan = sand_make_plan,
    .make = make,
};
