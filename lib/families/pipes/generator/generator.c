/* A level is made solved, and scrambled last. Pipes grow from the pumps; the solver surveys them
 * for places where a second solution might hide; each place is mended where it lies; and the survey
 * is repeated until it finds none, which proves the level. */
#include "families/pipes/generator/generator.h"

#include "families/pipes/generator/draft.h"

/* Working toward a band of grades and a technique: first by leaning the style, then by small
 * changes to the best board so far, keeping those that bring it nearer. */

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

/* The score tells apart boards of one grade, as at either end of the scale. A tie counts as nearer,
 * so that the search can cross level ground. */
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
    return miss < 0 ? a->assessment.score >= b->assessment.score
                    : a->assessment.score <= b->assessment.score;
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

/* Leaves in `best` the nearest that it came, with its grade, unless every draft was rejected.
 * `other` is a second draft to work in. */
static lvl_status steer(pipes_drafter *drafter, const candidate_request *request, pipes_draft *best,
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

/* Scrambling */

enum {
    /* All but a board with hardly anything to turn needs just one. */
    MAX_SCRAMBLES = 32,
};

static void turn_piece(const pipes_sketch *sketch, int32_t cell, unsigned turns, uint8_t *pieces) {
    const pipes_board *board = sketch->board;
    const unsigned sides = pipes_sides_at(sketch, cell);
    if (pipes_has_split(sketch, cell))
        pipes_put_piece(board, pieces, cell,
                        pipes_rotate_piece(pipes_piece_at(board, pieces, cell), turns, sides));
    else
        pieces[cell] = pipes_rotate(pieces[cell], turns, sides);
}

static void turn_everything(const pipes_sketch *sketch, uint8_t *pieces) {
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++) {
        const unsigned sides = pipes_sides_at(sketch, cell);
        const unsigned marks = sketch->board->marks[cell];
        unsigned turns = rng_below(sketch->random, sides);
        if (!(marks & (PIPES_LOCKED | PIPES_IN_SQUARE)))
            turn_piece(sketch, cell, turns, pieces);
        for (; marks & (PIPES_BIG | PIPES_BLOCK) && turns > 0; turns--)
            pipes_turn_square(sketch->board, cell, pieces);
    }
}

static bool has_wet_piece_out_of_place(const pipes_sketch *sketch, const uint8_t *pieces) {
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++) {
        const uint8_t joints = sketch->joints[cell];
        if (joints != 0 && (sketch->leaks ? pieces[cell] & joints : pieces[cell]) != joints)
            return true;
    }
    return false;
}

/* `pieces` starts as a copy of the sketch's. False if no wet piece can be put out of place. */
static bool scramble(const pipes_sketch *sketch, uint8_t *pieces) {
    for (unsigned try = 0; try < MAX_SCRAMBLES; try++) {
        turn_everything(sketch, pieces);
        if (has_wet_piece_out_of_place(sketch, pieces))
            return true;
    }
    return false;
}

/* Turns the piece one step, the way that chance prefers, if either way brings the par nearer. */
static bool turn_toward_par(const pipes_sketch *sketch, int32_t cell, uint8_t *pieces,
                            uint64_t *par) {
    const pipes_board *board = sketch->board;
    const uint8_t joints = pipes_wet_arms(sketch, cell);
    const unsigned before = pipes_par_of_cell(board, cell, pieces, board->pieces, joints);
    const unsigned wanted = *par < sketch->plan->par ? before + 1 : before - 1;
    const unsigned sides = pipes_sides_at(sketch, cell);
    unsigned turned = 0;
    const unsigned first = rng_below(sketch->random, 2) ? 1 : sides - 1;
    const unsigned tries[] = {first, 2 * sides - first, 2 * sides};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        for (; turned < tries[i]; turned++)
            pipes_turn_cell(board, cell, pieces);
        if (pipes_par_of_cell(board, cell, pieces, board->pieces, joints) == wanted) {
            *par = *par + wanted - before;
            return true;
        }
    }
    return false;
}

static uint64_t par_of(const pipes_sketch *sketch, const uint8_t *pieces) {
    const pipes_board *board = sketch->board;
    uint64_t par = 0;
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++)
        par += pipes_par_of_cell(board, cell, pieces, board->pieces, pipes_wet_arms(sketch, cell));
    return par;
}

/* False if the pipes have too few turns in them. */
static bool scramble_to_par(const pipes_sketch *sketch, uint8_t *pieces) {
    const pipes_board *board = sketch->board;
    size_t count = 0;
    uint64_t par = par_of(sketch, pieces);
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++)
        if (!(board->marks[cell] & PIPES_LOCKED) && pipes_corner_of(board, cell) == cell)
            sketch->list[count++] = cell;
    for (bool has_turned = true; has_turned && par != sketch->plan->par;) {
        has_turned = false;
        for (size_t i = 0; i < count && par != sketch->plan->par; i++)
            has_turned |= turn_toward_par(
                sketch, pipes_draw_from(sketch->random, sketch->list, i, count), pieces, &par);
    }
    return par == sketch->plan->par;
}

/* Candidates */

enum {
    TRIALS_OF_A_BASE = 40,
    ATTEMPTS_PER_STEP = 150,
};

static lvl_status hand_over(const pipes_draft *draft, arena *memory, candidate *made) {
    const pipes_sketch *sketch = &draft->sketch;
    const size_t size = pipes_pieces_size(sketch->board);
    pipes_board *board = pipes_blank_board(memory, sketch->board);
    uint8_t *answer = arena_copy(memory, sketch->board->pieces, size, 1);
    if (!board || !answer)
        return LVL_ERROR_MEMORY;
    pipes_copy_cells(board, sketch->board);
    if (!scramble(sketch, board->pieces)) {
        made->rejection = "no piece could be turned out of place";
        return LVL_OK;
    }
    if (sketch->plan->par > 0 && !scramble_to_par(sketch, board->pieces)) {
        made->rejection = "its pipes had too few turns in them for that par";
        return LVL_OK;
    }
    const pipes_legend *legend = sketch->plan->legend;
    if (legend &&
        !(pipes_spell_out(legend, board) && has_wet_piece_out_of_place(sketch, board->pieces))) {
        made->rejection = "the legend could not spell its pieces";
        return LVL_OK;
    }
    if (legend && sketch->plan->par > 0 && par_of(sketch, board->pieces) != sketch->plan->par) {
        made->rejection = "the legend could not spell the facings that give that par";
        return LVL_OK;
    }
    for (int32_t cell = 0; pipes_has_spares(board->kind) && cell < sketch->lattice->cell_count;
         cell++)
        if (sketch->joints[cell] == 0 && !pipes_has_split(sketch, cell))
            answer[cell] = board->pieces[cell];
    if (sketch->woven && 2 * pipes_count_crossings(sketch) <= sketch->plan->crossovers &&
        sketch->plan->crossovers > 0)
        made->concession = "no more than half of its crossovers are wet in both channels";
    made->puzzle = board;
    made->answer = (solution){answer, size};
    made->proved_unique = draft->proved_unique;
    made->grade = draft->grade;
    return LVL_OK;
}

/* More than half, but that gives way on a board too crowded for it. */
static int32_t least_crossings(const pipes_plan *plan, uint32_t attempt) {
    const int32_t most_of_them = (plan->crossovers + 2) / 2;
    const int32_t given_up = (int32_t)(attempt / ATTEMPTS_PER_STEP) * MAX(most_of_them / 4, 1);
    return MIN(MAX(most_of_them - given_up, plan->lesson == PIPES_TEACHES_CHANNELS),
               plan->crossovers);
}

/* Free the drafter's mender whatever this returns. */
static lvl_status start_drafting(candidate_request *request, pipes_drafter *drafter,
                                 pipes_draft *draft, arena *scratch) {
    const pipes_plan *plan = request->plan;
    /* A second solution could have a lower par, and would make any wall or lock seem to matter. */
    *drafter = (pipes_drafter){.must_be_unique = request->expect != LVL_EXPECT_SOLVABLE ||
                                                 plan->par > 0 || pipes_teaches_fixtures(plan),
                               .most = plan->most,
                               .least_crossings = least_crossings(plan, request->attempt)};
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
        TRY(steer(drafter, request, &draft, &other));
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
    .unpinned_versions = {1, 2, 2},
    .options = {pipes_generator_options, PIPES_OPTION_COUNT},
    .attempts = 1000,
    .plan = make_plan,
    .make = make,
    .essence = essence,
};
