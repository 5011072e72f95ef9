#include "families/pipes/generator/steer.h"

#include "families/pipes/grade/grade.h"
#include "families/pipes/grade/scale.h"

enum {
    MAX_STEPS = 160,
    FRESH_STEPS = 6,
    /* Small changes cannot reach every board, so now and then it draws afresh again. */
    FRESH_INTERVAL = 8,
    /* They cannot move a path at all, only its spares. */
    FRESH_INTERVAL_OF_PATHS = 2,
    LEAN_STEP = 12,
    CELLS_PER_CHANGE = 48,
};

/* How far above the band a grade is, or if negative, below it. */
static int miss_of(const candidate_request *request, unsigned grade) {
    return (int)grade - (int)CLAMP(grade, request->lowest_grade, request->highest_grade);
}

static lvl_status grade(pipes_draft *draft, budget *work) {
    if (draft->rejection)
        return LVL_OK;
    TRY(pipes_effort(&draft->sketch.board, work, &draft->effort));
    draft->grade = pipes_grade_of_effort(&draft->sketch.board, draft->effort);
    return LVL_OK;
}

/* Effort tells apart boards of one grade, as at either end of the scale. A tie counts as nearer, so
 * that the search can cross level ground. */
static bool is_nearer(const candidate_request *request, const pipes_draft *a,
                      const pipes_draft *b) {
    if (a->rejection || b->rejection)
        return b->rejection != NULL;
    const int miss = miss_of(request, a->grade);
    const int other_miss = miss_of(request, b->grade);
    if (miss != other_miss)
        return miss * miss <= other_miss * other_miss;
    return miss < 0 ? a->effort >= b->effort : a->effort <= b->effort;
}

static lvl_status draw_afresh(pipes_drafter *drafter, const candidate_request *request,
                              pipes_draft *draft) {
    TRY(pipes_draft_afresh(drafter, draft));
    TRY(grade(draft, request->work));
    if (!draft->rejection) {
        const int step = miss_of(request, draft->grade) < 0 ? LEAN_STEP : -LEAN_STEP;
        drafter->lean = (unsigned)CLAMP((int)drafter->lean + step, 0, PIPES_MAX_LEAN);
    }
    return LVL_OK;
}

static lvl_status vary(pipes_drafter *drafter, const pipes_draft *best, pipes_draft *draft,
                       budget *work) {
    const uint32_t most = 2 + (uint32_t)best->sketch.lattice->cell_count / CELLS_PER_CHANGE;
    pipes_sketch_copy(&draft->sketch, &best->sketch);
    TRY(pipes_draft_vary(drafter, draft, 1 + rng_below(draft->sketch.random, most)));
    return grade(draft, work);
}

lvl_status pipes_steer(pipes_drafter *drafter, const candidate_request *request, pipes_draft *best,
                       pipes_draft *other) {
    const bool is_path = best->sketch.board.kind == PIPES_INLET_OUTLET;
    const unsigned interval = is_path ? FRESH_INTERVAL_OF_PATHS : FRESH_INTERVAL;
    drafter->lean = (request->lowest_grade + request->highest_grade) / 2;
    TRY(draw_afresh(drafter, request, best));
    for (unsigned step = 1; step < MAX_STEPS; step++) {
        if (best->rejection ? step == FRESH_STEPS : miss_of(request, best->grade) == 0)
            break;
        if (step < FRESH_STEPS || step % interval == 0)
            TRY(draw_afresh(drafter, request, other));
        else
            TRY(vary(drafter, best, other, request->work));
        if (is_nearer(request, other, best)) {
            const pipes_draft beaten = *best;
            *best = *other;
            *other = beaten;
        }
    }
    return LVL_OK;
}
