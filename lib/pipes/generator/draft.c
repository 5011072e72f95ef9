#include "pipes/generator/draft.h"

#include "pipes/generator/fixtures.h"
#include "pipes/generator/grow.h"
#include "pipes/generator/rewire.h"
#include "pipes/generator/spares.h"
#include "pipes/generator/squares.h"
#include "pipes/generator/terminals.h"

enum {
    UNITS_PER_CELL = 4,
    /* With fewer cells than this for each pump and drain, the pipes need the whole board. */
    CELLS_PER_TERMINAL = 5,
    CELLS_PER_TREE = 6,
};

typedef struct style {
    unsigned winding;
    unsigned crowding;
    unsigned blanks;
    unsigned patience;
} style;

static style style_of(const pipes_plan *plan, unsigned lean) {
    (void)lean;
    if (plan->shape.kind == PIPES_NETWORK)
        return (style){10, 100, 0, 8};
    if (plan->shape.kind == PIPES_INLET_OUTLET)
        return (style){100, 60, 5, 24};
    const bool is_crowded =
        (plan->pumps + plan->drains) * CELLS_PER_TERMINAL > pipes_cell_count(&plan->shape);
    return (style){70, is_crowded ? 100 : 40, 3, 24};
}

/* Each pump has a tree of its own if that can have a drain, and room to be rewired. In a network
 * each tree also saves a joint, which may be needed for a wall. */
static int32_t tree_count(const pipes_plan *plan) {
    const int32_t cells = pipes_cell_count(&plan->shape);
    const int32_t trees = CLAMP(cells / CELLS_PER_TREE, 1, plan->pumps);
    if (plan->shape.kind != PIPES_NETWORK)
        return MIN(trees, plan->drains);
    const int32_t for_walls = cells + plan->walls - pipes_edges_to_share(plan);
    return MAX(trees, for_walls);
}

static lvl_status complete(pipes_drafter *drafter, pipes_draft *draft) {
    pipes_sketch *sketch = &draft->sketch;
    bool is_unique = false;
    if (drafter->must_be_unique) {
        const unsigned patience = style_of(sketch->plan, drafter->lean).patience;
        TRY(pipes_repair(&drafter->repairer, sketch, patience, &is_unique));
    }
    /* Where there are spares, the solver's search is left to confirm that it is up to the board. */
    draft->proved_unique =
        is_unique && pipes_has_all_fixtures(sketch) && sketch->board.kind == PIPES_NETWORK;
    if (sketch->board.kind != PIPES_NETWORK)
        pipes_fit_wet_pieces(sketch);
    pipes_add_other_fixtures(sketch);
    if (drafter->must_be_unique && !is_unique)
        draft->rejection = "a second solution remained";
    else if (!pipes_has_all_fixtures(sketch))
        draft->rejection = "the pipes left no room for all the locks and walls";
    else
        draft->rejection = NULL;
    return LVL_OK;
}

lvl_status pipes_draft_afresh(pipes_drafter *drafter, pipes_draft *draft) {
    pipes_sketch *sketch = &draft->sketch;
    const pipes_plan *plan = sketch->plan;
    const style chosen = style_of(plan, drafter->lean);
    const bool has_spares = plan->shape.kind != PIPES_NETWORK;
    TRY(budget_spend(drafter->repairer.work,
                     UNITS_PER_CELL * (uint64_t)sketch->lattice->cell_count));
    pipes_sketch_clear(sketch);
    pipes_place_squares(sketch);
    const pipes_growth growth = {
        .trees = tree_count(plan),
        .winding = chosen.winding,
        .crowding = chosen.crowding,
        .joins_blocks = plan->walls > sketch->lattice->cell_count / 2,
    };
    pipes_grow(sketch, growth);
    if (!pipes_place_terminals(sketch)) {
        draft->rejection = "the pipes left no room for all the pumps and drains";
        return LVL_OK;
    }
    if (has_spares)
        pipes_scatter_spares(sketch, chosen.blanks);
    return complete(drafter, draft);
}

lvl_status pipes_draft_vary(pipes_drafter *drafter, pipes_draft *draft, unsigned changes) {
    pipes_sketch *sketch = &draft->sketch;
    for (; changes > 0; changes--) {
        const int32_t cell = rng_between(sketch->random, 0, sketch->lattice->cell_count - 1);
        if (sketch->joints[cell] == 0)
            sketch->board.pieces[cell] = pipes_random_spare(sketch);
        else if (sketch->board.kind != PIPES_INLET_OUTLET)
            pipes_rewire_near(sketch, cell);
    }
    return complete(drafter, draft);
}
