#include "families/sand/generator/plan.h"

#include "families/placement/solver/subsets.h"
#include "families/sand/formats/keys.h"
#include "families/sand/generator/layout.h"
#include "families/sand/rules/automaton/pour.h"

#include <inttypes.h>

enum {
    OPTION_OF_SIZE,
    OPTION_OF_SLOTS,
    OPTION_OF_PLACE,
    OPTION_OF_CUPS,
    OPTION_OF_DRY,
    OPTION_OF_RULES,
    OPTION_OF_STEPS,
};

enum {
    SMALLEST_SIDE = 8,
    LARGEST_SIDE = 256,
    USUAL_SLOTS = 10,
    USUAL_PLACE = 3,
    CELLS_PER_SLOT = 6, /* when they are packed as closely as they can be */
    CELLS_PER_GOAL = 20,
    PLACEMENT_LIMIT = 2000000, /* bounds the table of outcomes */
};

const option sand_generator_options[SAND_GENERATOR_OPTION_COUNT] = {
    [OPTION_OF_SIZE] = {.info = {.name = "size",
                                 .value_name = "WxH",
                                 .help = "the board's columns and rows",
                                 .fallback = "24x18"},
                        .kind = OPTION_SIZE,
                        .low = SMALLEST_SIDE,
                        .high = LARGEST_SIDE},
    [OPTION_OF_SLOTS] = {.info = {.name = "slots",
                                  .value_name = "N",
                                  .help = "places for a plank; 10, or fewer on a small board"},
                         .kind = OPTION_INTEGER,
                         .low = 1,
                         .high = SLOT_LIMIT},
    [OPTION_OF_PLACE] = {.info = {.name = "place",
                                  .value_name = "N",
                                  .help = "planks to place; 3, or fewer with few slots"},
                         .kind = OPTION_INTEGER,
                         .low = 1,
                         .high = SLOT_LIMIT},
    [OPTION_OF_CUPS] = {.info = {.name = "cups",
                                 .value_name = "N",
                                 .help = "areas that must fill",
                                 .fallback = "2"},
                        .kind = OPTION_INTEGER,
                        .low = 1,
                        .high = MOST_GOALS_OF_A_KIND},
    [OPTION_OF_DRY] = {.info = {.name = "dry",
                                .value_name = "N",
                                .help = "areas that must stay dry",
                                .fallback = "1"},
                       .kind = OPTION_INTEGER,
                       .high = MOST_GOALS_OF_A_KIND},
    [OPTION_OF_RULES] = {.info = {.name = "rules",
                                  .value_name = "FILE-or-NAME",
                                  .help = SAND_RULES_HELP,
                                  .fallback = "heap"},
                         .kind = OPTION_DOCUMENT,
                         .choices = sand_shipped_names,
                         .check = sand_check_rules},
    [OPTION_OF_STEPS] = {.info = {.name = "steps",
                                  .value_name = "N",
                                  .help = "steps to run; by default, enough to pour it all"},
                         .kind = OPTION_INTEGER,
                         .low = 1,
                         .high = SAND_STEP_LIMIT},
};

#define refuse(problems, ...)                                                                      \
    report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "infeasible", __VA_ARGS__)

static unsigned room_for_slots(const sand_plan *plan) {
    const cell_area zone = layout_slot_zone(plan);
    return (unsigned)(area_width(zone) * area_height(zone) / CELLS_PER_SLOT);
}

static void settle_counts(const option_value *values, sand_plan *plan) {
    const option_value *slots = &values[OPTION_OF_SLOTS];
    const option_value *place = &values[OPTION_OF_PLACE];
    const unsigned room = room_for_slots(plan);
    const unsigned usual = MIN(MAX(room / 2, USUAL_PLACE), USUAL_SLOTS);
    plan->slots =
        slots->given ? (unsigned)slots->number : MAX(usual, MIN(2 * (unsigned)place->number, room));
    plan->place =
        place->given ? (unsigned)place->number : CLAMP((plan->slots + 1) / 3, 1, USUAL_PLACE);
    plan->steps = values[OPTION_OF_STEPS].given ? (uint32_t)values[OPTION_OF_STEPS].number
                                                : layout_usual_steps(plan);
}

static lvl_status check_room(const sand_plan *plan, lvl_diagnostics *problems) {
    if (plan->place > plan->slots)
        return refuse(problems, "%u planks cannot all be needed in %u slots; raise --slots",
                      plan->place, plan->slots);
    if (plan->slots > room_for_slots(plan))
        return refuse(problems, "a %dx%d board has room for %u slots, not %u; raise --size",
                      plan->width, plan->height, room_for_slots(plan), plan->slots);
    const unsigned goals = (unsigned)(plan->width * plan->height / CELLS_PER_GOAL);
    if (plan->cups + plan->dry > goals)
        return refuse(problems,
                      "a %dx%d board has room for %u cups and dry places, not %u; raise --size",
                      plan->width, plan->height, goals, plan->cups + plan->dry);
    return LVL_OK;
}

static lvl_status check_proof(const sand_plan *plan, uint64_t budget_units,
                              lvl_diagnostics *problems) {
    const uint64_t placements = placement_count_subsets(plan->slots, plan->place);
    if (placements > PLACEMENT_LIMIT)
        return refuse(problems,
                      "%u planks in %u slots make more than %d placements, too many to prove one "
                      "unique; lower --slots or --place",
                      plan->place, plan->slots, PLACEMENT_LIMIT);
    const sand_puzzle outline = {
        .board = {plan->width, plan->height, NULL}, .rules = plan->rules, .steps = plan->steps};
    const uint64_t cost = saturating_multiply(placements, sand_pour_cost(&outline));
    if (cost > budget_units)
        return refuse(problems,
                      "a proof runs %" PRIu64 " placements for %u steps, which needs a budget of "
                      "about %" PRIu64 " and not %" PRIu64 "; lower --slots, --place, --size or "
                      "--steps, or raise --budget",
                      placements, plan->steps, cost, budget_units);
    return LVL_OK;
}

static lvl_status check_flow(const sand_flow *flow, lvl_diagnostics *problems) {
    if (flow->diverges)
        return refuse(problems, "these rules yield no puzzle, since a test pour diverges; look at "
                                "them with lvl-verify and lvl-sim");
    if (!flow->moves)
        return refuse(problems, "these rules yield no puzzle, since they move no sand into an "
                                "empty cell; look at them with lvl-render --view rules");
    return LVL_OK;
}

lvl_status sand_make_plan(const option_value *values, uint32_t version, uint64_t budget_units,
                          arena *memory, const void **plan, lvl_diagnostics *problems) {
    (void)version;
    sand_plan *made = ARENA_NEW(memory, sand_plan);
    if (!made)
        return LVL_ERROR_MEMORY;
    *made = (sand_plan){.width = values[OPTION_OF_SIZE].x,
                        .height = values[OPTION_OF_SIZE].y,
                        .cups = (unsigned)values[OPTION_OF_CUPS].number,
                        .dry = (unsigned)values[OPTION_OF_DRY].number};
    TRY(sand_rules_of_option(&values[OPTION_OF_RULES], memory, &made->rules));
    /* A generated level holds its rules in full. */
    made->rules.name = NULL;
    TRY(sand_find_flow(&made->rules, &made->flow));
    TRY(check_flow(&made->flow, problems));
    settle_counts(values, made);
    TRY(check_room(made, problems));
    TRY(check_proof(made, budget_units, problems));
    *plan = made;
    return LVL_OK;
}
