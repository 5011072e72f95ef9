#include "families/pipes/generator/plan.h"

#include "base/numbers.h"

#include <inttypes.h>

enum {
    MAX_CELLS = PIPES_MAX_SIDE * PIPES_MAX_SIDE,
    MAX_EDGES = 2 * MAX_CELLS,
    CELLS_PER_DRAIN = 10,
    /* No proof costs less. */
    UNITS_PER_CELL = 2,
};

static const char *const grids[] = {"square", "hex", NULL};
static const char *const kinds[] = {"network", "drains", "inlet-outlet", NULL};

#define COUNT_OPTION(name, help, fallback, fewest, most)                                           \
    {                                                                                              \
        .info = {name, "N", help, fallback, NULL}, .kind = OPTION_INTEGER, .low = (fewest),        \
        .high = (most)                                                                             \
    }

const option pipes_generator_options[PIPES_OPTION_COUNT] = {
    [PIPES_OPTION_SIZE] = {.info = {"size", "WxH", "columns and rows", "7x7", NULL},
                           .kind = OPTION_SIZE,
                           .low = 2,
                           .high = PIPES_MAX_SIDE},
    [PIPES_OPTION_GRID] = {.info = {"grid", "GRID", "square or hex", "square", NULL},
                           .kind = OPTION_CHOICE,
                           .choices = grids},
    [PIPES_OPTION_KIND] = {.info = {"kind", "KIND", "network, drains or inlet-outlet", "network",
                                    NULL},
                           .kind = OPTION_CHOICE,
                           .choices = kinds},
    [PIPES_OPTION_WRAP] = {.info = {"wrap", NULL, "join each rim to the opposite one", NULL, NULL},
                           .kind = OPTION_SWITCH},
    [PIPES_OPTION_PUMPS] = COUNT_OPTION("pumps", "pumps", "1", 1, MAX_CELLS),
    [PIPES_OPTION_DRAINS] = COUNT_OPTION(
        "drains", "drains; a drains board has one for ten cells by default", NULL, 0, MAX_CELLS),
    [PIPES_OPTION_LOCKED] = COUNT_OPTION("locked", "pieces that cannot turn", "0", 0, MAX_CELLS),
    [PIPES_OPTION_WALLS] = COUNT_OPTION("walls", "walls between cells", "0", 0, MAX_EDGES),
    [PIPES_OPTION_BIGS] = COUNT_OPTION("bigs", "2x2 big pieces", "0", 0, MAX_CELLS),
    [PIPES_OPTION_BLOCKS] =
        COUNT_OPTION("blocks", "2x2 blocks that turn as one", "0", 0, MAX_CELLS),
};

#define refuse(problems, ...)                                                                      \
    report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "infeasible", __VA_ARGS__)

static int32_t default_drains(const pipes_plan *plan) {
    if (plan->shape.kind != PIPES_DRAINS)
        return plan->shape.kind == PIPES_INLET_OUTLET;
    const int32_t cells = pipes_cell_count(&plan->shape);
    const int32_t wanted = MAX(cells / CELLS_PER_DRAIN, plan->pumps);
    return MAX(1, MIN(wanted, cells - plan->pumps));
}

static pipes_plan read_options(const option_value *values) {
    const pipes_grid grid = (pipes_grid)values[PIPES_OPTION_GRID].number;
    pipes_plan plan = {
        .shape =
            {
                .width = values[PIPES_OPTION_SIZE].x,
                .height = values[PIPES_OPTION_SIZE].y,
                .grid = grid,
                .kind = (pipes_kind)values[PIPES_OPTION_KIND].number,
                .wrap = values[PIPES_OPTION_WRAP].number != 0,
                .spelling = grid == PIPES_HEX ? PIPES_AS_LAYOUT : PIPES_AS_CODE,
            },
        .pumps = (int32_t)values[PIPES_OPTION_PUMPS].number,
        .drains = (int32_t)values[PIPES_OPTION_DRAINS].number,
        .locks = (int32_t)values[PIPES_OPTION_LOCKED].number,
        .walls = (int32_t)values[PIPES_OPTION_WALLS].number,
        .bigs = (int32_t)values[PIPES_OPTION_BIGS].number,
        .blocks = (int32_t)values[PIPES_OPTION_BLOCKS].number,
    };
    if (!values[PIPES_OPTION_DRAINS].given)
        plan.drains = default_drains(&plan);
    return plan;
}

static lvl_status check_rules(const pipes_plan *plan, lvl_diagnostics *problems) {
    const pipes_board *shape = &plan->shape;
    const bool has_squares = plan->bigs + plan->blocks > 0;
    if (shape->wrap && MIN(shape->width, shape->height) < 3)
        return refuse(problems, "a board that wraps needs sides of at least 3");
    if (shape->grid == PIPES_HEX && (has_squares || plan->walls > 0))
        return refuse(problems, "a hex board cannot have walls, big pieces or blocks");
    if (shape->kind != PIPES_NETWORK && has_squares)
        return refuse(problems, "only a network can have big pieces or blocks");
    if (shape->kind == PIPES_INLET_OUTLET && (plan->pumps != 1 || plan->drains != 1))
        return refuse(problems, "an inlet-outlet board has exactly one pump and one drain");
    if (shape->kind == PIPES_DRAINS && plan->drains == 0)
        return refuse(problems, "a drains board needs at least one drain");
    return LVL_OK;
}

static lvl_status check_room(const pipes_plan *plan, const char *what, int32_t count, int32_t most,
                             lvl_diagnostics *problems) {
    if (count <= most)
        return LVL_OK;
    return refuse(problems,
                  "too many %s: with the other options, a %" PRId32 "x%" PRId32
                  " board has room for at most %" PRId32 ", not %" PRId32,
                  what, plan->shape.width, plan->shape.height, MAX(most, 0), count);
}

int32_t pipes_edges_to_share(const pipes_plan *plan) {
    const pipes_board *shape = &plan->shape;
    const int32_t rim = shape->wrap ? 0 : shape->width + shape->height;
    const int32_t per_cell = (int32_t)pipes_side_count(shape, 0) / 2;
    return per_cell * pipes_cell_count(shape) - rim - plan->bigs - plan->blocks;
}

static int32_t most_walls(const pipes_plan *plan) {
    const pipes_board *shape = &plan->shape;
    const int32_t cells = pipes_cell_count(shape);
    const int32_t wet = shape->kind == PIPES_NETWORK ? cells : plan->pumps + plan->drains;
    const int32_t joints = MAX(wet - plan->pumps, (wet + 1) / 2);
    return pipes_edges_to_share(plan) - joints;
}

static lvl_status check_counts(const pipes_plan *plan, lvl_diagnostics *problems) {
    const pipes_board *shape = &plan->shape;
    const int32_t cells = pipes_cell_count(shape);
    const int32_t squares = plan->bigs + plan->blocks;
    TRY(check_room(plan, "big pieces and blocks", squares,
                   MIN((shape->width / 2) * (shape->height / 2), (cells - 1) / PIPES_SQUARE_CELLS),
                   problems));
    const int32_t singles = cells - PIPES_SQUARE_CELLS * squares;
    TRY(check_room(plan, "pumps and drains", plan->pumps + plan->drains, singles, problems));
    /* Something must be left to turn. */
    TRY(check_room(plan, "locked pieces", plan->locks, singles - (squares == 0), problems));
    return check_room(plan, "walls", plan->walls, most_walls(plan), problems);
}

lvl_status pipes_make_plan(const option_value *values, uint32_t version, uint64_t budget_units,
                           arena *memory, const void **made, lvl_diagnostics *problems) {
    (void)version;
    const pipes_plan plan = read_options(values);
    TRY(check_rules(&plan, problems));
    TRY(check_counts(&plan, problems));
    if (budget_of(budget_units).left < UNITS_PER_CELL * (uint64_t)pipes_cell_count(&plan.shape))
        return refuse(problems, "the budget is too small to prove a board of this size");
    *made = arena_copy(memory, &plan, 1, sizeof plan);
    return *made ? LVL_OK : LVL_ERROR_MEMORY;
}
