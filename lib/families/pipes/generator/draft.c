/* One whole sketch, from blank ground to a single solution. */
#include "families/pipes/generator/draft.h"

#include "families/pipes/generator/sketch.h"
#include "families/pipes/grade/grade.h"

enum {
    MIDDLE_LEAN = PIPES_MAX_LEAN / 2,
    CELLS_PER_TREE = 6,
    /* With less, mending would take away the very places that need them. */
    PATIENCE_FOR_LONG_LOOKS = 200,
    /* With fewer cells than this for each pump and drain, the pipes need the whole board. */
    CELLS_PER_TERMINAL = 5,
};

/* What sort of board to draw, within the plan. */
typedef struct board_style {
    pipes_growth growth;
    pipes_figures figures;
    unsigned useless_spares; /* in 100 */
    unsigned patience;       /* of the survey: with less, a player needs less trial and error */
} board_style;

/* A number at the easiest lean, the middle one and the hardest. */
typedef uint8_t range[3];

typedef struct ranges {
    range winding;
    range crowding;
    range useless_spares;
    range patience;
} ranges;

/* Long runs make a network easy, and short twigs make it hard. Among spares the wet pipes are
 * harder to trace the longer and closer they run, and the more of the spares could carry water. */
static const ranges ranges_by_kind[] = {
    [PIPES_NETWORK] = {{90, 10, 40}, {100, 100, 100}, {0, 0, 0}, {0, 8, 16}},
    [PIPES_DRAINS] = {{50, 70, 90}, {15, 40, 70}, {20, 6, 0}, {2, 16, 24}},
    [PIPES_INLET_OUTLET] = {{95, 100, 100}, {40, 60, 90}, {60, 25, 2}, {2, 16, 24}},
    [PIPES_LOOPS] = {.patience = {0, 8, 16}},
};

/* Closed curves follow from the rim alone. Ends and forks are what a player must think about. */
static const range rings = {50, 48, 42};
static const range cuts = {4, 22, 60};
static const range gaps = {60, 35, 5};

static unsigned value_at(const range values, unsigned lean) {
    const unsigned half = lean > MIDDLE_LEAN;
    const unsigned along = lean - half * MIDDLE_LEAN;
    return (values[half] * (MIDDLE_LEAN - along) + values[half + 1] * along) / MIDDLE_LEAN;
}

unsigned pipes_usual_lean(const pipes_plan *plan, rng *random) {
    if (plan->blank.kind == PIPES_NETWORK)
        return MIDDLE_LEAN;
    /* The hardest loops are the least pretty. */
    return rng_below(random, (plan->blank.kind == PIPES_LOOPS ? MIDDLE_LEAN : PIPES_MAX_LEAN) + 1);
}

/* Each pump has a tree of its own if that can have a drain, and room to be rewired. In a network
 * each tree also saves a joint, which may be needed for a wall. */
static int32_t tree_count(const pipes_plan *plan) {
    const int32_t cells = plan->ground.cell_count;
    const int32_t trees = CLAMP(cells / CELLS_PER_TREE, plan->ground.part_count, plan->pumps);
    if (plan->blank.kind != PIPES_NETWORK)
        return MIN(trees, plan->drains);
    const int32_t for_walls = cells + plan->walls - pipes_edges_to_share(plan);
    return MAX(trees, for_walls);
}

/* Walls need edges that no curve crosses. */
static pipes_figures figures_of(const pipes_plan *plan, unsigned lean) {
    const bool is_walled = plan->walls > plan->ground.edge_count / 3;
    return (pipes_figures){.rings = is_walled ? 0 : value_at(rings, lean),
                           .cuts = is_walled ? 0 : value_at(cuts, lean),
                           .gaps =
                               plan->ground.is_outlined || plan->locks > plan->ground.cell_count / 2
                                   ? 0
                                   : value_at(gaps, lean)};
}

static board_style style_of(const pipes_plan *plan, unsigned lean) {
    const ranges *own = &ranges_by_kind[plan->blank.kind];
    const int32_t cells = plan->ground.cell_count;
    const bool needs_whole_board =
        plan->blank.kind == PIPES_DRAINS &&
        (plan->ground.required || (plan->pumps + plan->drains) * CELLS_PER_TERMINAL > cells);
    return (board_style){
        .growth =
            {
                .trees = tree_count(plan),
                .winding = value_at(own->winding, lean),
                .crowding = needs_whole_board ? PIPES_ALWAYS : value_at(own->crowding, lean),
                .joins_blocks = plan->walls > cells / 2,
            },
        .figures = figures_of(plan, lean),
        .useless_spares = value_at(own->useless_spares, lean),
        .patience = plan->least >= PIPES_LONG_LOOK ? PATIENCE_FOR_LONG_LOOKS
                                                   : value_at(own->patience, lean),
    };
}

/* Drafting */

enum {
    UNITS_PER_CELL = 4,
    LONGEST_WALK = 6,
    GROWTHS_FOR_CROSSINGS = 60,
    LEAKING_PIECES = 60, /* percent get an arm on a random side, which may be a joint already */
    CHANGES_FOR_A_DOUBT = 200,
};

static const char FEW_CROSSINGS[] = "too few crossovers were wet in both channels";

/* Mending can cut the pipes down to nearly nothing, and steering toward easy boards would favour
 * that. Where walls crowd the board, short pipes are all that fit. */
static bool is_too_short(pipes_sketch *sketch) {
    const pipes_board *board = sketch->board;
    const int32_t cells = sketch->ground->cell_count;
    if (!pipes_has_spares(board->kind) || sketch->plan->walls > cells / 2)
        return false;
    const int32_t corner_to_corner = board->width + board->height - 1;
    const int32_t least = board->kind == PIPES_DRAINS ? corner_to_corner * 2 / 3 : corner_to_corner;
    return (int32_t)pipes_list_downstream(sketch) < MIN(least, cells / 3);
}

/* Leaves a rejection if it cannot. `is_assessed` says whether the draft's assessment is fresh. */
static lvl_status remove_doubts(pipes_drafter *drafter, pipes_draft *draft, bool *is_assessed) {
    pipes_sketch *sketch = &draft->sketch;
    if (drafter->most < PIPES_GUESS) {
        TRY(pipes_ease(&drafter->mender, sketch, drafter->most, is_assessed, &draft->assessment));
        draft->rejection = *is_assessed ? NULL : "it needed too hard a technique";
    } else if (drafter->must_be_unique) {
        const unsigned patience = style_of(sketch->plan, drafter->lean).patience;
        TRY(pipes_mend(&drafter->mender, sketch, patience, &draft->proved_unique));
        draft->rejection = draft->proved_unique ? NULL : "a second solution remained";
    }
    return LVL_OK;
}

static lvl_status grade(pipes_drafter *drafter, pipes_draft *draft, bool is_assessed) {
    const pipes_sketch *sketch = &draft->sketch;
    const uint32_t version = sketch->plan->version;
    if (!is_assessed)
        TRY(pipes_assess(sketch->board, version, drafter->mender.work, &draft->assessment));
    draft->grade = pipes_grade_of(sketch->board, draft->assessment, version);
    if (draft->assessment.technique > drafter->most)
        draft->rejection = "it needed too hard a technique";
    return LVL_OK;
}

/* Mending and steering can take away the doubt that a wall or lock was there for. */
static lvl_status check_lesson(pipes_drafter *drafter, pipes_draft *draft) {
    const pipes_sketch *sketch = &draft->sketch;
    arena scratch = {0};
    search_result found = {0};
    const lvl_status status = pipes_solve_without(sketch->board, sketch->plan->lesson,
                                                  drafter->mender.work, &scratch, &found);
    arena_free(&scratch);
    if (found.count < 2)
        draft->rejection = "it did not teach its lesson";
    return status;
}

static lvl_status complete(pipes_drafter *drafter, pipes_draft *draft) {
    pipes_sketch *sketch = &draft->sketch;
    const bool has_spares = pipes_has_spares(sketch->board->kind);
    bool is_assessed = false;
    *draft = (pipes_draft){.sketch = *sketch};
    TRY(remove_doubts(drafter, draft, &is_assessed));
    const bool is_final = pipes_has_all_fixtures(sketch);
    /* Where there are spares, the solver's search is left to confirm that it is up to the board. */
    draft->proved_unique &= is_final && !has_spares;
    if (!pipes_fit_pieces(sketch))
        draft->rejection = "the legend could not spell its pieces";
    pipes_add_other_fixtures(sketch);
    if (!draft->rejection && !pipes_has_all_fixtures(sketch))
        draft->rejection = "the pipes left no room for all the locks and walls";
    else if (!draft->rejection && is_too_short(sketch))
        draft->rejection = "its pipes were too short";
    else if (!draft->rejection && sketch->woven && has_spares &&
             pipes_count_crossings(sketch) < drafter->least_crossings)
        draft->rejection = FEW_CROSSINGS;
    if (!draft->rejection && pipes_teaches_fixtures(sketch->plan))
        TRY(check_lesson(drafter, draft));
    if (draft->rejection || !(drafter->must_be_graded || is_assessed))
        return LVL_OK;
    return grade(drafter, draft, is_assessed && is_final);
}

/* These return why not, if they cannot. */

static const char *grow_trees(pipes_sketch *sketch, const board_style *style) {
    if (!pipes_place_squares(sketch))
        return "the outline left no room for all the big pieces and blocks";
    const bool has_grown = pipes_grow(sketch, style->growth);
    if (sketch->woven && pipes_has_spares(sketch->board->kind))
        pipes_release_splits(sketch);
    if (!has_grown || !pipes_place_terminals(sketch))
        return "the pipes left no room for all the pumps and drains";
    return NULL;
}

/* Among spares, cutting the trees back leaves many a channel dry. So they grow through more
 * crossovers than are wanted, again and again until the right number come through. */
static const char *weave_trees(pipes_drafter *drafter, pipes_sketch *sketch,
                               const board_style *style) {
    static const char no_room[] = "there was no room for all the crossovers and double bends";
    const pipes_plan *plan = sketch->plan;
    if (!pipes_has_spares(plan->blank.kind)) {
        pipes_lay_splits(sketch, plan->crossovers, plan->double_bends);
        return sketch->splits == plan->crossovers + plan->double_bends ? grow_trees(sketch, style)
                                                                       : no_room;
    }
    const int32_t least = drafter->least_crossings;
    const int32_t aim = (least + plan->crossovers + 1) / 2;
    int32_t laid = plan->crossovers;
    for (unsigned growth = 0; growth < GROWTHS_FOR_CROSSINGS; growth++) {
        drafter->growths++;
        pipes_sketch_clear(sketch);
        pipes_lay_splits(sketch, laid, 0);
        if (grow_trees(sketch, style))
            continue;
        /* Mending will cost some, so at first it holds out for more than the least. */
        const int32_t wanted = growth < GROWTHS_FOR_CROSSINGS / 2 ? (aim + least) / 2 : least;
        const int32_t crossings = pipes_count_crossings(sketch);
        if (crossings >= wanted && crossings <= plan->crossovers)
            return pipes_add_decoys(sketch) ? NULL : no_room;
        laid = MAX(sketch->splits + aim - crossings, 1);
    }
    return FEW_CROSSINGS;
}

static void scatter_spares(pipes_sketch *sketch, const board_style *style) {
    for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++) {
        pipes_scatter_spare(sketch, cell, style->useless_spares);
        if (!sketch->leaks)
            continue;
        sketch->leaks[cell] = 0;
        if (rng_percent(sketch->random, LEAKING_PIECES))
            sketch->leaks[cell] = (uint8_t)(1U << pipes_random_side(sketch, cell).direction);
    }
}

static const char *lay_pipes(pipes_drafter *drafter, pipes_sketch *sketch,
                             const board_style *style) {
    if (sketch->board->kind == PIPES_LOOPS) {
        pipes_draw_loops(sketch, style->figures);
        return NULL;
    }
    const char *fault =
        sketch->woven ? weave_trees(drafter, sketch, style) : grow_trees(sketch, style);
    if (!fault && pipes_has_spares(sketch->board->kind))
        scatter_spares(sketch, style);
    return fault;
}

static void change(const pipes_drafter *drafter, pipes_sketch *sketch, int32_t cell) {
    if (sketch->joints[cell] == 0 && pipes_has_spares(sketch->board->kind)) {
        pipes_remove_lock(sketch, cell);
        pipes_scatter_spare(sketch, cell, style_of(sketch->plan, drafter->lean).useless_spares);
    } else if (sketch->board->kind != PIPES_INLET_OUTLET) {
        pipes_change_near(sketch, cell);
    }
}

/* Bars the rival solution with a wall or lock, as the lesson asks, at a place where it differs. */
static bool bar_rival(pipes_sketch *sketch, const uint8_t *rival) {
    const int32_t cells = sketch->lattice->cell_count;
    const int32_t start = pipes_random_cell(sketch);
    for (int32_t i = 0; i < cells; i++) {
        const int32_t cell = (start + i) % cells;
        const unsigned strays = sketch->joints[cell] ? rival[cell] & ~sketch->joints[cell] : 0;
        if (strays != 0 &&
            (sketch->plan->lesson == PIPES_TEACHES_WALLS
                 ? pipes_add_wall(sketch, (pipes_side){cell, (uint8_t)lowest_bit(strays)})
                 : pipes_add_lock(sketch, cell)))
            return true;
    }
    return false;
}

/* A small board seldom has a second solution by chance, so it is changed until it has one for a
 * wall or lock to bar. */
static lvl_status plant_doubts(pipes_drafter *drafter, pipes_sketch *sketch) {
    bool is_planted = false;
    for (unsigned try = 0; try < CHANGES_FOR_A_DOUBT && !is_planted; try++) {
        pipes_fit_wet_pieces(sketch);
        arena scratch = {0};
        search_result found = {0};
        const lvl_status status = pipes_solve_without(sketch->board, sketch->plan->lesson,
                                                      drafter->mender.work, &scratch, &found);
        for (size_t i = 0; i < found.solution_count && !is_planted; i++)
            is_planted = bar_rival(sketch, found.solutions[i].bytes);
        arena_free(&scratch);
        TRY(status);
        if (!is_planted)
            change(drafter, sketch, pipes_random_cell(sketch));
    }
    return LVL_OK;
}

lvl_status pipes_draft_afresh(pipes_drafter *drafter, pipes_draft *draft) {
    pipes_sketch *sketch = &draft->sketch;
    const board_style style = style_of(sketch->plan, drafter->lean);
    TRY(budget_spend(drafter->mender.work, UNITS_PER_CELL * (uint64_t)sketch->lattice->cell_count));
    pipes_sketch_clear(sketch);
    drafter->growths = 0;
    draft->rejection = lay_pipes(drafter, sketch, &style);
    TRY(budget_spend(drafter->mender.work,
                     drafter->growths * UNITS_PER_CELL * (uint64_t)sketch->lattice->cell_count));
    if (!draft->rejection && pipes_teaches_fixtures(sketch->plan))
        TRY(plant_doubts(drafter, sketch));
    return draft->rejection ? LVL_OK : complete(drafter, draft);
}

lvl_status pipes_draft_vary(pipes_drafter *drafter, pipes_draft *draft, unsigned changes) {
    for (; changes > 0; changes--)
        change(drafter, &draft->sketch, pipes_random_cell(&draft->sketch));
    return complete(drafter, draft);
}

lvl_status pipes_draft_vary_near(pipes_drafter *drafter, pipes_draft *draft, int32_t cell) {
    pipes_sketch *sketch = &draft->sketch;
    for (unsigned steps = rng_below(sketch->random, LONGEST_WALK + 1); steps > 0; steps--)
        cell = pipes_step(sketch->lattice, cell, pipes_random_side(sketch, cell).direction);
    change(drafter, sketch, cell);
    return complete(drafter, draft);
}
