/* A level is made solved, and scrambled last. Pipes grow from the pumps; the solver surveys them
 * for places where a second solution might hide; each place is mended where it lies; and the survey
 * is repeated until it finds none, which proves the level. */
#include "families/pipes/generator/generator.h"

#include "families/pipes/generator/scramble.h"
#include "families/pipes/generator/steer.h"

enum {
    TRIALS_OF_A_BASE = 40,
};

static lvl_status hand_over(const pipes_draft *draft, arena *memory, candidate *made) {
    const pipes_sketch *sketch = &draft->sketch;
    const size_t cells = (size_t)sketch->lattice->cell_count;
    pipes_board *board = pipes_blank_board(memory, sketch->board);
    uint8_t *answer = ARENA_ARRAY(memory, uint8_t, cells);
    if (!board || !answer)
        return LVL_ERROR_MEMORY;
    pipes_copy_cells(board, sketch->board);
    if (!pipes_scramble(sketch, board->pieces)) {
        made->rejection = "no piece could be turned out of place";
        return LVL_OK;
    }
    for (size_t cell = 0; cell < cells; cell++)
        answer[cell] = sketch->joints[cell] != 0 ? sketch->joints[cell] : board->pieces[cell];
    made->puzzle = board;
    made->answer = (solution){answer, cells};
    made->proved_unique = draft->proved_unique;
    made->grade = draft->grade;
    return LVL_OK;
}

/* Free the drafter's mender whatever this returns. */
static lvl_status start_drafting(candidate_request *request, pipes_drafter *drafter,
                                 pipes_draft *draft, arena *scratch) {
    const pipes_plan *plan = request->plan;
    *drafter = (pipes_drafter){.must_be_unique = request->expect != LVL_EXPECT_SOLVABLE,
                               .most = plan->most};
    *draft = (pipes_draft){0};
    TRY(pipes_sketch_init(&draft->sketch, plan, &request->random, scratch));
    if (request->highest_grade == 0)
        drafter->lean = pipes_usual_lean(plan, &request->random);
    return pipes_mender_init(&drafter->mender, &draft->sketch, request->work, scratch);
}

static lvl_status make_with(candidate_request *request, pipes_drafter *drafter, arena *scratch,
                            candidate *made) {
    const pipes_plan *plan = request->plan;
    pipes_draft draft;
    TRY(start_drafting(request, drafter, &draft, scratch));
    if (request->highest_grade == 0 && plan->least == PIPES_FIT) {
        TRY(pipes_draft_afresh(drafter, &draft));
    } else {
        pipes_draft other = {0};
        TRY(pipes_sketch_init(&other.sketch, plan, &request->random, scratch));
        TRY(pipes_steer(drafter, request, &draft, &other));
    }
    made->rejection = draft.rejection;
    return draft.rejection ? LVL_OK : hand_over(&draft, request->memory, made);
}

static lvl_status make(candidate_request *request, candidate *made) {
    arena scratch = {0};
    pipes_drafter drafter;
    const lvl_status status = make_with(request, &drafter, &scratch, made);
    pipes_mender_free(&drafter.mender);
    arena_free(&scratch);
    return status;
}

/* The last survey's doubt in a cell that can change the least. */
static int32_t firmest_doubt(const pipes_ground *ground, const pipes_doubts *doubts) {
    for (size_t i = 0; i < doubts->count; i++) {
        const int32_t cell = doubts->items[i].side.cell;
        if (pipes_optional_sides(ground, cell) == 0)
            return cell;
    }
    return doubts->items[0].side.cell;
}

static lvl_status draft_until_mended(candidate_request *request, pipes_drafter *drafter,
                                     arena *scratch, lvl_diagnostics *problems) {
    const pipes_plan *plan = request->plan;
    pipes_draft draft;
    TRY(start_drafting(request, drafter, &draft, scratch));
    for (unsigned trial = 0; trial < TRIALS_OF_A_BASE; trial++) {
        TRY(pipes_draft_afresh(drafter, &draft));
        if (drafter->mender.doubts.count == 0)
            return LVL_OK;
    }
    return pipes_refuse(
        problems,
        "the base cannot be completed: however the free cells were filled, %s at " PIPES_CELL_FORMAT
        "; change the drawing there, or allow more locks" FLAGS("--locked"),
        plan->most < PIPES_GUESS ? "a harder technique was needed"
                                 : "the pieces could also face another way",
        PIPES_CELL_PLACE(&plan->blank, firmest_doubt(&plan->ground, &drafter->mender.doubts)));
}

/* A rejected candidate cannot say where it failed, and a designer needs to know. */
static lvl_status try_base(const pipes_plan *plan, uint64_t budget_units,
                           lvl_diagnostics *problems) {
    arena scratch = {0};
    budget work = budget_of(budget_units);
    candidate_request request = {.plan = plan, .work = &work};
    pipes_drafter drafter;
    const lvl_status status = draft_until_mended(&request, &drafter, &scratch, problems);
    pipes_mender_free(&drafter.mender);
    arena_free(&scratch);
    return status == LVL_ERROR_BUDGET ? LVL_OK : status;
}

static lvl_status make_plan(const option_value *values, uint32_t version, uint64_t budget_units,
                            arena *memory, const void **made, lvl_diagnostics *problems) {
    pipes_plan *plan = ARENA_NEW(memory, pipes_plan);
    if (!plan)
        return LVL_ERROR_MEMORY;
    TRY(pipes_plan_init(plan, values, version, budget_units, memory, problems));
    if (plan->ground.required)
        TRY(try_base(plan, budget_units, problems));
    *made = plan;
    return LVL_OK;
}

/* Levels from one base differ in their solved pipes, and not just in pumps or locks. Among spares
 * they differ in where the pipes start and end. */
static uint64_t essence(const void *plan, const void *puzzle, solution answer) {
    const pipes_board *board = puzzle;
    if (!((const pipes_plan *)plan)->ground.required)
        return 0;
    if (!pipes_has_spares(board->kind))
        return hash_bytes(0, answer.bytes, answer.size) | 1;
    uint64_t hash = 0;
    for (size_t cell = 0; cell < answer.size; cell++)
        hash = hash_combine(hash, board->marks[cell] & (PIPES_PUMP | PIPES_DRAIN));
    return hash | 1;
}

const generator pipes_generator = {
    .version = PIPES_NEWEST_VERSION,
    .unpinned_versions = {1, 2},
    .options = {pipes_generator_options, PIPES_OPTION_COUNT},
    .attempts = 1000,
    .plan = make_plan,
    .make = make,
    .essence = essence,
};
