#include "families/cave/generator/plan.h"

#include <inttypes.h>
#include <string.h>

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
    USUAL_MARGIN = 3,
    LARGEST_MARGIN = 25,
    COLUMNS_OF_TERRAIN = 6,
    DRY_PLACES_FOR_RIVALS = 4,
    STEPS_PER_PLANK = 2,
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
    [CAVE_OPTION_MARGIN] =
        {.info = {.name = "margin",
                  .value_name = "N",
                  .help = "grains by which every wrong placement misses (default: 3 if possible)"},
         .kind = OPTION_INTEGER,
         .since = 2,
         .low = 1,
         .high = LARGEST_MARGIN},
    [CAVE_OPTION_TERRAIN] = {.info = {.name = "terrain",
                                      .value_name = "mixed|ragged|hollows|shafts|overhangs|box",
                                      .help = "the kind of scenery (default: mixed)"},
                             .kind = OPTION_CHOICE,
                             .since = 2,
                             .choices = cave_terrain_names},
    [CAVE_OPTION_BASE] = {.info = {.name = "base",
                                   .value_name = "FILE",
                                   .help = "add slots and goals to this cave"},
                          .kind = OPTION_LEVEL,
                          .since = 2},
    [CAVE_OPTION_ADD_ROCK] = {.info = {.name = "add-rock",
                                       .help = "let the base gain cups and ledges of rock"},
                              .kind = OPTION_SWITCH,
                              .since = 2},
    PLANK_TECHNIQUE_OPTIONS(CAVE_OPTION_TECHNIQUES),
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
    /* Under only-slot a decoy fits only below the last plank, and no second route can branch off.
     */
    const bool is_one_way = plan->techniques.most == PLANK_ONLY_SLOT;
    const unsigned usual_slots =
        is_one_way ? 0 : MIN(USUAL_SLOTS_PER_PLANK * plan->planks, cells / USUAL_CELLS_PER_SLOT);
    plan->slots = count_or(slots, MIN(MAX(usual_slots, plan->planks + 1), SLOT_LIMIT));
    const bool is_roomy =
        rows >= 3 * plan->planks + 9 && plan->grains >= 12 * (uint64_t)plan->planks;
    const unsigned usual_cups = CLAMP((plan->planks + 2) / 3, 2, MOST_CUPS);
    plan->cups = count_or(&values[CAVE_OPTION_CUPS], plan->planks > 1 && is_roomy ? usual_cups : 1);
    plan->dry_places =
        count_or(&values[CAVE_OPTION_DRY], cells >= 250 && rows >= 12 && !is_one_way);
}

static void choose_size(const option_value *size, cave_plan *plan) {
    const int32_t cells = (int32_t)(USUAL_CELLS_PER_SLOT * (plan->slots + 3 * plan->dry_places));
    /* With few planks the sand spreads little, so slots need rows more than columns. */
    const int32_t spread = (int32_t)(15 + 4 * plan->planks + 2 * plan->cups);
    const int32_t open_width = MIN(spread, MAX(square_root((uint64_t)cells), USUAL_WIDTH));
    const int32_t width = open_width + (plan->style.varies_parts ? COLUMNS_OF_TERRAIN : 0) +
                          4 * MAX(plan_heap_rows(plan) - 2, 0);
    /* Slots that keep apart take about three rows each in one stream, and a row each in many. */
    const int32_t slot_rows =
        plan->style.hides_planks
            ? (int32_t)MAX(3 * plan->slots / MAX(plan->planks, 1), plan->slots) + 10
            : 0;
    const int32_t rows = MAX(MAX(2 * plan_least_rows(plan) + 2, cells / open_width), slot_rows);
    const int32_t heap_width = 2 * heap_rows(plan, LONGEST_SIDE) + 2 * HEAP_ROWS_AMONG_ROCKS;
    plan->width = size->given ? size->x : MIN(MAX(width, heap_width) | 1, LONGEST_SIDE);
    const int32_t heap = heap_rows(plan, plan->width);
    plan->height = size->given ? size->y : MIN(rows + heap, LONGEST_SIDE);
    plan->route_rows = MIN(MAX(plan->height - heap, plan_least_rows(plan) + 2), plan->height);
}

/* What the base has counts toward what is asked for, and sets the defaults. */
static void choose_for_base(const option_value *values, cave_plan *plan) {
    const cave_base *base = plan->base;
    const placement *given = &base->level->task;
    const bool may_grow = plan->may_add_rock && !plan->has_floor;
    option_value known[CAVE_OPTION_COUNT];
    memcpy(known, values, sizeof known);
    known[CAVE_OPTION_SIZE] = (option_value){
        .given = !may_grow, .x = area_width(base->bounds), .y = area_height(base->bounds)};
    if (!values[CAVE_OPTION_PLACE].given && given->place > 0)
        known[CAVE_OPTION_PLACE] =
            (option_value){.given = true, .number = MIN(given->place, SLOT_LIMIT)};
    choose_counts(known, plan);
    if (!values[CAVE_OPTION_SLOTS].given)
        plan->slots = MIN(MAX(plan->slots, given->slot_count + plan->planks), SLOT_LIMIT);
    if (!values[CAVE_OPTION_CUPS].given && base->cup_count > 0)
        plan->cups = base->cup_count;
    else if (!values[CAVE_OPTION_CUPS].given && !plan->may_add_rock)
        plan->cups =
            (unsigned)CLAMP(base->hollow_count / (given->slot_count > 0 ? 1 : 2), 1, plan->cups);
    const unsigned given_dry = (unsigned)given->goal_count - base->cup_count;
    plan->dry_places -= MIN(plan->dry_places, given_dry);
    if (given->slot_count > 0)
        plan->most_dry_places =
            values[CAVE_OPTION_DRY].given ? plan->dry_places : DRY_PLACES_FOR_RIVALS;

    choose_size(&known[CAVE_OPTION_SIZE], plan);
    plan->width = MAX(plan->width, area_width(base->bounds));
    plan->height = MAX(plan->height, area_height(base->bounds));
    plan->route_rows = plan->may_add_rock ? plan->height : base->lowest_rim - base->bounds.top;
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
    if (plan->style.margin > 1 && plan->grains < plan->style.margin)
        return refuse(problems, "a margin of %u takes at least as many grains", plan->style.margin);
    if (plan->grains < FEWEST_GRAINS_PER_CUP * plan->cups)
        return refuse(problems, "each cup takes at least %d grains; give more grains or fewer cups",
                      FEWEST_GRAINS_PER_CUP);
    if (placement_count_subsets(plan->slots, plan->planks) / MOST_PLACEMENTS_PER_UNIT >
        budget_units)
        return refuse(problems,
                      "%u planks among %u slots are too many to prove within the budget; ask for "
                      "fewer, or give a larger budget" FLAGS("--budget"),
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

static lvl_status check_base(const cave_plan *plan, lvl_diagnostics *problems) {
    const cave_base *base = plan->base;
    const point spout = base->level->source;
    if (plan->slots < base->level->task.slot_count || plan->cups < base->cup_count)
        return refuse_base(
            problems,
            "the base has %u slots and %u cups, and they all stay; ask for at least as many",
            base->level->task.slot_count, base->cup_count);
    if (!plan->may_add_rock && plan->cups - base->cup_count > base->hollow_count)
        return refuse_base(
            problems,
            "the base has too few hollows for its cups: a hollow has rock below and on both sides, "
            "and sand from (%d, %d) can reach %zu; draw one, or let rock be added" FLAGS(
                "--add-rock"),
            spout.x, spout.y, base->hollow_count);
    const int32_t rows = plan->may_add_rock ? plan->height : plan->route_rows + 1;
    if (plan->slots > base->level->task.slot_count && rows < plan_least_rows(plan))
        return refuse_base(problems,
                           "%u planks need %d rows, and from the source at (%d, %d) the base has "
                           "only %d for them; ask for fewer",
                           plan->planks, plan_least_rows(plan), spout.x, spout.y, rows);
    return LVL_OK;
}

static lvl_status check_plan(const cave_plan *plan, uint64_t budget_units,
                             lvl_diagnostics *problems) {
    TRY(check_counts(plan, budget_units, problems));
    TRY(technique_range_check(plan->techniques, plan->slots, plan->planks, problems));
    return plan->base ? check_base(plan, problems) : check_room(plan, problems);
}

static cave_plan plan_in_style(const option_value *values, const cave_base *base,
                               cave_style style) {
    const option_value *grains = &values[CAVE_OPTION_GRAINS];
    cave_plan plan = {
        .style = style,
        .base = base,
        .may_add_rock = !base || values[CAVE_OPTION_ADD_ROCK].number != 0,
        .techniques = technique_range_of(&values[CAVE_OPTION_TECHNIQUES]),
        .has_floor = values[CAVE_OPTION_FLOOR].number != 0 || (base && base->level->has_floor),
        .grains = base ? base->level->grains : CAVE_ENDLESS,
    };
    if (grains->given)
        plan.grains = (uint64_t)grains->number;
    if (base) {
        choose_for_base(values, &plan);
    } else {
        choose_counts(values, &plan);
        choose_size(&values[CAVE_OPTION_SIZE], &plan);
    }
    choose_runs(&plan);
    return plan;
}

static bool plans_agree(const cave_plan *a, const cave_plan *b) {
    const cave_style x = a->style;
    const cave_style y = b->style;
    return x.margin == y.margin && x.terrain == y.terrain && x.hides_planks == y.hides_planks &&
           x.varies_parts == y.varies_parts && a->planks == b->planks &&
           a->dry_places == b->dry_places &&
           (x.dry_places_matter == y.dry_places_matter || a->dry_places == 0);
}

/* From what is asked by default, down to what version 1 asks. */
static const cave_style styles[MOST_PLANS] = {
    {.margin = USUAL_MARGIN,
     .terrain = TERRAIN_MIXED,
     .dry_places_matter = true,
     .hides_planks = true,
     .varies_parts = true},
    {.margin = USUAL_MARGIN,
     .terrain = TERRAIN_MIXED,
     .dry_places_matter = true,
     .varies_parts = true},
    {.margin = USUAL_MARGIN,
     .terrain = TERRAIN_BOX,
     .dry_places_matter = true,
     .varies_parts = true},
    {.margin = USUAL_MARGIN, .terrain = TERRAIN_BOX, .varies_parts = true},
    {.margin = 2, .terrain = TERRAIN_BOX, .dry_places_matter = true, .varies_parts = true},
    {.margin = 2, .terrain = TERRAIN_BOX, .varies_parts = true},
    {.margin = 1, .terrain = TERRAIN_BOX},
};

/* What the user has named never gives way, and with a margin, nor does a dry place's mattering. */
static cave_plan ease_plan(const option_value *values, const cave_base *base, size_t step) {
    cave_style style = styles[step];
    const option_value *margin = &values[CAVE_OPTION_MARGIN];
    const option_value *terrain = &values[CAVE_OPTION_TERRAIN];
    const bool has_room_for_dry = style.dry_places_matter;
    style.margin = count_or(margin, style.margin);
    style.dry_places_matter |= margin->given;
    if (terrain->given && terrain->number != TERRAIN_MIXED)
        style.terrain = (cave_terrain)terrain->number;
    if (base)
        style.terrain = TERRAIN_BOX;
    style.varies_parts |= base || style.margin > 1 || style.terrain != TERRAIN_BOX;
    cave_plan plan = plan_in_style(values, base, style);
    /* A base has no terrain to give up, and may have no route for the usual number of planks. */
    if (base && base->level->task.place == 0 && !values[CAVE_OPTION_PLACE].given)
        plan.planks -= MIN(plan.planks - 1, (unsigned)step / STEPS_PER_PLANK);
    if (!has_room_for_dry && !values[CAVE_OPTION_DRY].given)
        plan.dry_places = 0;
    return plan;
}

/* A plan that plainly cannot be met is passed over, and the reason is given only for the last. */
static lvl_status list_plans(const option_value *values, const cave_base *base,
                             uint64_t budget_units, cave_plans *plans, lvl_diagnostics *problems) {
    if (plans->version == 1) {
        plans->items[plans->count++] = plan_in_style(values, base, styles[MOST_PLANS - 1]);
        return check_plan(plans->items, budget_units, problems);
    }
    for (size_t i = 0; i < MOST_PLANS; i++) {
        const cave_plan plan = ease_plan(values, base, i);
        if (i + 1 == MOST_PLANS)
            TRY(check_plan(&plan, budget_units, problems));
        bool is_new = i == 0 || check_plan(&plan, budget_units, NULL) == LVL_OK;
        for (size_t j = 0; j < plans->count; j++)
            is_new &= !plans_agree(&plan, &plans->items[j]);
        if (is_new)
            plans->items[plans->count++] = plan;
    }
    return LVL_OK;
}

static lvl_status check_options_go_together(const option_value *values, lvl_diagnostics *problems) {
    const bool has_base = values[CAVE_OPTION_BASE].given;
    if (has_base && (values[CAVE_OPTION_SIZE].given || values[CAVE_OPTION_TERRAIN].given))
        return refuse(problems, "a base has its own size and terrain; leave those out");
    if (!has_base && values[CAVE_OPTION_ADD_ROCK].number != 0)
        return refuse(problems, "rock can only be added to a base; give one" FLAGS("--base"));
    return LVL_OK;
}

lvl_status cave_make_plan(const option_value *values, uint32_t version, uint64_t budget_units,
                          arena *memory, const void **plan, lvl_diagnostics *problems) {
    cave_plans *plans = ARENA_NEW(memory, cave_plans);
    if (!plans)
        return LVL_ERROR_MEMORY;
    plans->version = version;
    *plan = plans;
    TRY(check_options_go_together(values, problems));
    const cave_base *base = NULL;
    if (values[CAVE_OPTION_BASE].given)
        TRY(cave_study_base(values[CAVE_OPTION_BASE].puzzle, memory, &base, problems));
    return list_plans(values, base, budget_units, plans, problems);
}
