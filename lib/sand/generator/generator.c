#include "sand/generator/generator.h"

#include "sand/generator/goals.h"

#include <stdlib.h>

enum {
    VERSION = 1,
    ATTEMPTS = 200,
    GOAL_DRAWS = 400,
    ROWS_SCANNED_PER_UNIT = 2,
};

typedef struct workbench {
    candidate_request *request;
    arena memory;
    sand_scene scene;
    sand_pour pour;
    outcome_table table;
    goal_choice best;
    unsigned grade;
    unsigned miss; /* how far that grade lies outside the band */
} workbench;

static unsigned band_miss(const candidate_request *request, unsigned grade) {
    if (grade < request->lowest_grade)
        return request->lowest_grade - grade;
    return request->highest_grade > 0 && grade > request->highest_grade
               ? grade - request->highest_grade
               : 0;
}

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

static lvl_status reject(candidate *made, const char *reason) {
    made->rejection = reason;
    return LVL_OK;
}

static lvl_status make_at(workbench *bench, candidate *made) {
    const sand_plan *plan = bench->request->plan;
    rng *random = &bench->request->random;
    budget *work = bench->request->work;
    TRY(scene_build(plan, random, &bench->memory, &bench->scene));
    TRY(sand_pour_new(&bench->scene.puzzle, 1, &bench->memory, &bench->pour));
    TRY(scene_lay_slots(&bench->scene, &bench->pour, random, work, &bench->memory));
    if (bench->scene.puzzle.task.slot_count < plan->slots)
        return reject(made, "the sand passed too few places for a slot");
    TRY(outcomes_choose_areas(&bench->table, &bench->scene, &bench->pour, random, work));
    TRY(outcomes_fill(&bench->table, &bench->pour, work, &bench->memory));
    if (bench->table.rows[0].failed)
        return reject(made, "the run diverged");
    TRY(choose_goal(bench));
    if (!bench->best.winner)
        return reject(made, "no goal had a single solution that needs every plank");
    return hand_over(bench, made);
}

static lvl_status make(candidate_request *request, candidate *made) {
    workbench bench = {.request = request};
    const lvl_status status = make_at(&bench, made);
    arena_free(&bench.memory);
    return status;
}

const generator sand_generator = {
    .version = VERSION,
    .options = {sand_generator_options, SAND_GENERATOR_OPTION_COUNT},
    .attempts = ATTEMPTS,
    .plan = sand_make_plan,
    .make = make,
};
