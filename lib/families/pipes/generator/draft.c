#include "families/pipes/generator/draft.h"

#include "families/pipes/generator/fixtures.h"
#include "families/pipes/generator/rewire.h"
#include "families/pipes/generator/spares.h"
#include "families/pipes/generator/squares.h"
#include "families/pipes/generator/terminals.h"

enum {
    UNITS_PER_CELL = 4,
};

/* Mending can cut the pipes down to nearly nothing, and steering toward easy boards would favour
 * that. Where walls crowd the board, short pipes are all that fit. */
static bool is_too_short(pipes_sketch *sketch) {
    const pipes_board *board = &sketch->board;
    const int32_t cells = pipes_cell_count(board);
    if (board->kind == PIPES_NETWORK || sketch->plan->walls > cells / 2)
        return false;
    const int32_t corner_to_corner = board->width + board->height - 1;
    const int32_t least = board->kind == PIPES_DRAINS ? corner_to_corner * 2 / 3 : corner_to_corner;
    return (int32_t)pipes_list_downstream(sketch) < MIN(least, cells / 3);
}

static lvl_status complete(pipes_drafter *drafter, pipes_draft *draft) {
    pipes_sketch *sketch = &draft->sketch;
    bool is_unique = false;
    if (drafter->must_be_unique) {
        const unsigned patience = pipes_style_of(sketch->plan, drafter->lean).patience;
        TRY(pipes_mend(&drafter->mender, sketch, patience, &is_unique));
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
    else if (is_too_short(sketch))
        draft->rejection = "its pipes were too short";
    else
        draft->rejection = NULL;
    return LVL_OK;
}

lvl_status pipes_draft_afresh(pipes_drafter *drafter, pipes_draft *draft) {
    pipes_sketch *sketch = &draft->sketch;
    const pipes_plan *plan = sketch->plan;
    const pipes_style style = pipes_style_of(plan, drafter->lean);
    TRY(budget_spend(drafter->mender.work, UNITS_PER_CELL * (uint64_t)sketch->lattice->cell_count));
    pipes_sketch_clear(sketch);
    pipes_place_squares(sketch);
    pipes_grow(sketch, style.growth);
    if (!pipes_place_terminals(sketch)) {
        draft->rejection = "the pipes left no room for all the pumps and drains";
        return LVL_OK;
    }
    if (plan->shape.kind != PIPES_NETWORK) {
        for (int32_t cell = 0; cell < sketch->lattice->cell_count; cell++)
            pipes_scatter_spare(sketch, cell, style.useless_spares);
    }
    return complete(drafter, draft);
}

lvl_status pipes_draft_vary(pipes_drafter *drafter, pipes_draft *draft, unsigned changes) {
    pipes_sketch *sketch = &draft->sketch;
    const pipes_style style = pipes_style_of(sketch->plan, drafter->lean);
    for (; changes > 0; changes--) {
        const int32_t cell = rng_between(sketch->random, 0, sketch->lattice->cell_count - 1);
        if (sketch->joints[cell] == 0) {
            pipes_remove_lock(sketch, cell);
            pipes_scatter_spare(sketch, cell, style.useless_spares);
        } else if (sketch->board.kind != PIPES_INLET_OUTLET) {
            pipes_rewire_near(sketch, cell);
        }
    }
    return complete(drafter, draft);
}
