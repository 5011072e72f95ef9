#include "families/pipes/generator/steer.h"

enum {
    MAX_STEPS = 160,
    MAX_STEPS_TO_A_TECHNIQUE = 1000,
    PATIENT_ATTEMPTS = 80,
    FRESH_STEPS = 6,
    /* Small changes cannot reach every board, so now and then it draws afresh again. */
    FRESH_INTERVAL = 8,
    /* They cannot move a path at all, only its spares. */
    FRESH_INTERVAL_OF_PATHS = 2,
    LEAN_STEP = 12,
    CELLS_PER_CHANGE = 48,
    /* A technique that is one too easy counts as missing the band by this much. */
    MISS_PER_TECHNIQUE = 100,
};

static bool is_too_easy(const pipes_draft *draft) {
    return !draft->rejection && draft->assessment.technique < draft->sketch.plan->least;
}

/* How far above its aim a level is, or if negative, below it. */
static int miss_of(const candidate_request *request, const pipes_draft *draft) {
    const int shortfall = (int)draft->sketch.plan->least - (int)draft->assessment.technique;
    if (shortfall > 0)
        return -MISS_PER_TECHNIQUE * shortfall;
    if (request->highest_grade == 0)
        return 0;
    return (int)draft->grade -
           (int)CLAMP(draft->grade, request->lowest_grade, request->highest_grade);
}

/* Effort tells apart boards of one grade, as at either end of the scale. A tie counts as nearer, so
 * that the search can cross level ground. */
static bool is_nearer(const candidate_request *request, const pipes_draft *a,
                      const pipes_draft *b) {
    if (a->rejection || b->rejection)
        return b->rejection != NULL;
    const int miss = miss_of(request, a);
    const int other_miss = miss_of(request, b);
    if (miss != other_miss)
        return miss * miss <= other_miss * other_miss;
    /* When the last way forward at the crux is gone, it takes a harder technique. */
    if (is_too_easy(a))
        return a->assessment.crux.tightness >= b->assessment.crux.tightness;
    return miss < 0 ? a->assessment.effort >= b->assessment.effort
                    : a->assessment.effort <= b->assessment.effort;
}

/* Where nearly every board needs a look-ahead, no small change finds one of the easy tier. */
static bool needs_easing(const candidate_request *request, const pipes_draft *draft) {
    const pipes_plan *plan = draft->sketch.plan;
    return draft->assessment.technique >= PIPES_LOOK_AHEAD && plan->least < PIPES_LOOK_AHEAD &&
           request->highest_grade > 0 &&
           request->highest_grade <=
               pipes_scale_split(&plan->blank, draft->assessment.side, plan->version);
}

static lvl_status draw_afresh(pipes_drafter *drafter, const candidate_request *request,
                              pipes_draft *draft) {
    TRY(pipes_draft_afresh(drafter, draft));
    if (draft->rejection)
        return LVL_OK;
    const int step = miss_of(request, draft) < 0 ? LEAN_STEP : -LEAN_STEP;
    drafter->lean = (unsigned)CLAMP((int)drafter->lean + step, 0, PIPES_MAX_LEAN);
    if (needs_easing(request, draft))
        drafter->most = PIPES_DEAD_END;
    return LVL_OK;
}

static lvl_status vary(pipes_drafter *drafter, const pipes_draft *best, pipes_draft *draft) {
    const uint32_t most = 2 + (uint32_t)best->sketch.ground->cell_count / CELLS_PER_CHANGE;
    pipes_sketch_copy(&draft->sketch, &best->sketch);
    if (is_too_easy(best) && best->assessment.crux.tightness > 0)
        return pipes_draft_vary_near(drafter, draft, best->assessment.crux.cell);
    return pipes_draft_vary(drafter, draft, 1 + rng_below(draft->sketch.random, most));
}

/* A technique that many long climbs have not reached is probably not to be had, so the remaining
 * attempts are short, and the request is refused soon. */
static unsigned most_steps(const candidate_request *request, const pipes_draft *best) {
    if (!is_too_easy(best))
        return MAX_STEPS;
    return request->attempt < PATIENT_ATTEMPTS ? MAX_STEPS_TO_A_TECHNIQUE : FRESH_STEPS;
}

lvl_status pipes_steer(pipes_drafter *drafter, const candidate_request *request, pipes_draft *best,
                       pipes_draft *other) {
    const bool is_path = best->sketch.board->kind == PIPES_INLET_OUTLET;
    const unsigned interval = is_path ? FRESH_INTERVAL_OF_PATHS : FRESH_INTERVAL;
    drafter->must_be_graded = true;
    if (request->highest_grade > 0)
        drafter->lean = (request->lowest_grade + request->highest_grade) / 2;
    TRY(draw_afresh(drafter, request, best));
    for (unsigned step = 1; step < most_steps(request, best); step++) {
        if (best->rejection ? step == FRESH_STEPS : miss_of(request, best) == 0)
            break;
        if (step < FRESH_STEPS || step % interval == 0)
            TRY(draw_afresh(drafter, request, other));
        else
            TRY(vary(drafter, best, other));
        if (is_nearer(request, other, best)) {
            const pipes_draft beaten = *best;
            *best = *other;
            *other = beaten;
        }
    }
    if (is_too_easy(best))
        best->rejection = "it needed too easy a technique";
    return LVL_OK;
}
