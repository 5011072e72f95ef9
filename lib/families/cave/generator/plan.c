#include "families/cave/generator/plan.h"

#include "families/placement/solver/subsets.h"

#include <inttypes.h>

enum {
    LONGEST_SIDE = 512,
    USUAL_PLANKS = 3,
    USUAL_SLOTS_PER_PLANK = 4,
    USUAL_CELLS_PER_SLOT = 32,
    USUAL_WIDTH = 21,
    NARROWEST = 9,
    LONGEST_RUN = 6,
    FEWEST_CELLS_PER_SLOT = 6,
    FEWEST_GRAINS_PER_CUP = 2,
    HEAP_ROWS_AMONG_ROCKS = 4,
    /* The search passes over most placements, but in the levels made here never more than this many
     * for each unit that it spends. */
    MOST_PLACEMENTS_PER_UNIT = 1000000,
};

#define refuse(problems, ...)                                                                      \
    report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "infeasible", __VA_ARGS__)

const option cave_generator_options[CAVE_OPTION_COUNT] = {
    [CAVE_OPTION_SIZE] = {.info = {.name = "size",
                                   .value_name = "WxH",
                                   .help = "columns and rows (default: room for the rest)"},
                          .kind = OPTION_SIZE,
                          .low = 1,
                          .high = LONGEST_SIDE},
    [CAVE_OPTION_SLOTS] = {.info = {.name = "slots",
                                    .value_name = "N",
                                    .help = "places for a plank (default: 4 for each plank)"},
                           .kind = OPTION_INTEGER,
                           .high = SLOT_LIMIT},
    [CAVE_OPTION_PLACE] =
        {.info = {.name = "place",
                  .value_name = "N",
                  .help = "planks in the solution (default: 3, or fewer if slots or rows are few)"},
         .kind = OPTION_INTEGER,
         .high = SLOT_LIMIT},
    [CAVE_OPTION_CUPS] =
        {.info = {.name = "cups",
                  .value_name = "N",
                  .help = "cups to fill (default: 2, or what suits the planks and rows)"},
         .kind = OPTION_INTEGER,
         .high = MOST_CUPS},
    [CAVE_OPTION_DRY] = {.info = {.name = "dry",
                                  .value_name = "N",
                                  .help = "ledges to keep dry (default: 1, or 0 in a small cave)"},
                         .kind = OPTION_INTEGER,
                         .high = MOST_DRY_PLACES},
    [CAVE_OPTION_FLOOR] = {.info = {.name = "floor",
                                    .help = "lay a floor, so that no grain is lost"},
                           .kind = OPTION_SWITCH},
    [CAVE_OPTION_GRAINS] =
        {.info = {.name = "grains",
                  .value_name = "N",
                  .help = "grains to pour (default: endless, or with a floor a few to spare)"},
         .kind = OPTION_INTEGER,
         .high = INT32_MAX},
};

static int32_t square_root(uint64_t value) {
    int32_t root = 0;
    while ((uint64_t)(root + 1) * (uint64_t)(root + 1) <= value)
        root++;
    return root;
}

static unsigned count_or(const option_value *value, unsigned usual) {
    return value->given ? (unsigned)value->number : usual;
}

/* The rows that the heap on the floor takes from the route. Between walls it stands taller. */
static int32_t heap_rows(const cave_plan *plan, int32_t width) {
    if (!plan->has_floor || plan->grains == CAVE_ENDLESS)
        return 0;
    const int32_t free_height = square_root(plan->grains);
    const int32_t height = 2 * free_height <= width
                               ? free_height
                               : (int32_t)(plan->grains / (uint64_t)width) + width / 4;
    return CLAMP(height, HEAP_ROWS_AMONG_ROCKS, LONGEST_SIDE) - HEAP_ROWS_AMONG_ROCKS;
}

/* A count that is not given gives way to those that are. */
static void choose_counts(const option_value *values, cave_plan *plan) {
    const option_value *size = &values[CAVE_OPTION_SIZE];
    const option_value *slots = &values[CAVE_OPTION_SLOTS];
    const unsigned rows =
        size->given ? (unsigned)MAX(size->y - heap_rows(plan, size->x), 1) : LONGEST_SIDE;
    const unsigned cells = size->given ? (unsigned)(size->x * size->y) : rows * rows;
    const unsigned planks = MIN(rows / 5, count_or(slots, SLOT_LIMIT) / 3);
    plan->planks = count_or(&values[CAVE_OPTION_PLACE], CLAMP(planks, 1, USUAL_PLANKS));
    const unsigned usual_slots =
        MIN(USUAL_SLOTS_PER_PLANK * plan->planks, cells / USUAL_CELLS_PER_SLOT);
    plan->slots = count_or(slots, MIN(MAX(usual_slots, plan->planks + 1), SLOT_LIMIT));
    const bool is_roomy =
        rows >= 3 * plan->planks + 9 && plan->grains >= 12 * (uint64_t)plan->planks;
    const unsigned usual_cups = CLAMP((plan->planks + 2) / 3, 2, MOST_CUPS);
    plan->cups = count_or(&values[CAVE_OPTION_CUPS], plan->planks > 1 && is_roomy ? usual_cups : 1);
    plan->dry_places = count_or(&values[CAVE_OPTION_DRY], cells >= 250 && rows >= 12);
}

static void choose_size(const option_value *size, cave_plan *plan) {
    const int32_t cells = (int32_t)(USUAL_CELLS_PER_SLOT * (plan->slots + 3 * plan->dry_places));
    /* With few planks the sand spreads little, so slots need rows more than columns. */
    const int32_t spread = (int32_t)(15 + 4 * plan->planks + 2 * plan->cups);
    const int32_t width = MIN(spread, MAX(square_root((uint64_t)cells), USUAL_WIDTH));
    const int32_t rows = MAX(2 * plan_least_rows(plan) + 2, cells / width);
    const int32_t heap_width = 2 * heap_rows(plan, LONGEST_SIDE) + 2 * HEAP_ROWS_AMONG_ROCKS;
    plan->width = size->given ? size->x : MIN(MAX(width, heap_width) | 1, LONGEST_SIDE);
    const int32_t heap = heap_rows(plan, plan->width);
    plan->height = size->given ? size->y : MIN(rows + heap, LONGEST_SIDE);
    plan->route_rows = MIN(MAX(plan->height - heap, plan_least_rows(plan) + 2), plan->height);
}

/* Runs are shorter where the cave is narrow or crowded. */
static void choose_runs(cave_plan *plan) {
    const int32_t cells = MIN(plan->width, 2 * plan->height) * plan->height;
    const int32_t cells_per_slot = cells / (int32_t)MAX(plan->slots + 2 * plan->dry_places, 1);
    plan->longest_run = CLAMP(MIN(plan->width / 4 + 1, cells_per_slot / 5), 3, LONGEST_RUN);
    plan->shortest_run = plan->longest_run > 3 ? 3 : 2;
}

static lvl_status check_counts(const cave_plan *plan, uint64_t budget_units,
                               lvl_diagnostics *problems) {
    if (plan->planks == 0 || plan->cups == 0)
        return refuse(problems, "a cave needs at least one plank to place and one cup to fill");
    if (plan->planks > plan->slots)
        return refuse(problems, "%u planks need at least as many slots, not %u", plan->planks,
                      plan->slots);
    if (plan->grains < FEWEST_GRAINS_PER_CUP * plan->cups)
        return refuse(problems, "each cup takes at least %d grains; give more grains or fewer cups",
                      FEWEST_GRAINS_PER_CUP);
    if (placement_count_subsets(plan->slots, plan->planks) / MOST_PLACEMENTS_PER_UNIT >
        budget_units)
        return refuse(problems,
                      "%u planks among %u slots are too many to prove within the budget; ask for "
                      "fewer, or give a larger --budget",
                      plan->planks, plan->slots);
    return LVL_OK;
}

static lvl_status check_room(const cave_plan *plan, lvl_diagnostics *problems) {
    if (plan->width < NARROWEST || plan->height < plan_least_rows(plan))
        return refuse(problems, "these planks and cups need a size of at least %dx%d", NARROWEST,
                      plan_least_rows(plan));
    const int32_t most = (plan->width - 2) * (plan->height - 2) / FEWEST_CELLS_PER_SLOT;
    if (plan->slots + plan->cups + plan->dry_places > (unsigned)most)
        return refuse(problems, "%dx%d has no room for %u slots beside its cups and dry places",
                      plan->width, plan->height, plan->slots);
    const uint64_t rows = (uint64_t)plan->height + 1;
    if (plan->has_floor && plan->grains != CAVE_ENDLESS && plan->grains >= rows * rows)
        return refuse(problems,
                      "on a floor, %" PRIu64 " grains fill the whole cave, so no cup would need a "
                      "plank; give fewer grains or more rows",
                      plan->grains);
    return LVL_OK;
}

lvl_status cave_make_plan(const option_value *values, uint32_t version, uint64_t budget_units,
                          arena *memory, const void **plan, lvl_diagnostics *problems) {
    (void)version;
    cave_plan *made = ARENA_NEW(memory, cave_plan);
    if (!made)
        return LVL_ERROR_MEMORY;
    const option_value *grains = &values[CAVE_OPTION_GRAINS];
    made->has_floor = values[CAVE_OPTION_FLOOR].number != 0;
    made->grains = grains->given ? (uint64_t)grains->number : CAVE_ENDLESS;
    choose_counts(values, made);
    choose_size(&values[CAVE_OPTION_SIZE], made);
    choose_runs(made);
    *plan = made;
    TRY(check_counts(made, budget_units, problems));
    return check_room(made, problems);
}
