/* A level is made solved, and scrambled last. Pipes grow from the pumps; the solver surveys them
 * for places where a second solution might hide; each place is mended where it lies; and the survey
 * is repeated until it finds none, which proves the level. */
#include "families/pipes/generator/generator.h"

#include "families/pipes/generator/scramble.h"
#include "families/pipes/generator/steer.h"

static lvl_status hand_over(const pipes_draft *draft, arena *memory, candidate *made) {
    const pipes_sketch *sketch = &draft->sketch;
    const size_t cells = (size_t)sketch->lattice->cell_count;
    pipes_board *board = pipes_blank_board(memory, &sketch->board);
    uint8_t *answer = ARENA_ARRAY(memory, uint8_t, cells);
    if (!board || !answer)
        return LVL_ERROR_MEMORY;
    pipes_copy_cells(board, &sketch->board);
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

static lvl_status make_with(candidate_request *request, pipes_drafter *drafter, arena *scratch,
                            candidate *made) {
    const pipes_plan *plan = request->plan;
    pipes_lattice *lattice = ARENA_NEW(scratch, pipes_lattice);
    if (!lattice)
        return LVL_ERROR_MEMORY;
    pipes_draft draft = {0};
    TRY(pipes_lattice_init(lattice, &plan->shape, scratch));
    TRY(pipes_sketch_init(&draft.sketch, plan, lattice, &request->random, scratch));
    TRY(pipes_mender_init(&drafter->mender, &draft.sketch, request->work, scratch));
    if (request->highest_grade == 0) {
        drafter->lean = pipes_usual_lean(plan, &request->random);
        TRY(pipes_draft_afresh(drafter, &draft));
    } else {
        pipes_draft other = {0};
        TRY(pipes_sketch_init(&other.sketch, plan, lattice, &request->random, scratch));
        TRY(pipes_steer(drafter, request, &draft, &other));
    }
    made->rejection = draft.rejection;
    return draft.rejection ? LVL_OK : hand_over(&draft, request->memory, made);
}

static lvl_status make(candidate_request *request, candidate *made) {
    arena scratch = {0};
    pipes_drafter drafter = {.must_be_unique = request->expect != LVL_EXPECT_SOLVABLE};
    const lvl_status status = make_with(request, &drafter, &scratch, made);
    pipes_mender_free(&drafter.mender);
    arena_free(&scratch);
    return status;
}

const generator pipes_generator = {
    .version = 1,
    .unpinned_versions = {1, 1},
    .options = {pipes_generator_options, PIPES_OPTION_COUNT},
    .attempts = 1000,
    .plan = pipes_make_plan,
    .make = make,
};
