#include "families/sand/generator/plan.h"

#include "families/sand/formats/formats.h"
#include "families/sand/rules/pour.h"

#include <inttypes.h>

enum {
    OPTION_OF_SIZE,
    OPTION_OF_SLOTS,
    OPTION_OF_PLACE,
    OPTION_OF_CUPS,
    OPTION_OF_DRY,
    OPTION_OF_RULES,
    OPTION_OF_STEPS,
    OPTION_OF_TERRAIN,
    OPTION_OF_MARGIN,
    OPTION_OF_BASE,
    OPTION_OF_TECHNIQUES,
};

enum {
    SMALLEST_SIDE = 8,
    SMALLEST_BASE_SIDE = 4,
    LARGEST_SIDE = 256,
    USUAL_SLOTS = 10,
    USUAL_PLACE = 3,
    USUAL_CHAIN = 2,
    CELLS_PER_SLOT = 6, /* when they are packed as closely as they can be */
    CELLS_PER_GOAL = 20,
    PLACEMENT_LIMIT = 2000000, /* bounds the table of outcomes */
    FIRST_FAIR_VERSION = 2,
    USUAL_MARGIN = 2,
    MOST_STRICT_ATTEMPTS = 8,
    /* Of a base, all is asked for at first, then less, then the least, and so on round. */
    DEGREES_OF_EASE = 3,
    ATTEMPTS_PER_DEGREE = 4,
    /* Fewer attempts are strict where the proofs of that many would cost more than this. */
    STRICT_PROOFS_COST = 400000000,
};

static const char *const terrain_names[] = {
    [TERRAIN_MIXED] = "mixed",     [TERRAIN_BINS] = "bins",     [TERRAIN_TERRACES] = "terraces",
    [TERRAIN_VALLEY] = "valley",   [TERRAIN_TOWERS] = "towers", [TERRAIN_FUNNEL] = "funnel",
    [TERRAIN_SHELVES] = "shelves", [TERRAIN_COUNT] = NULL,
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
    [OPTION_OF_TERRAIN] = {.info = {.name = "terrain",
                                    .value_name =
                                        "mixed|bins|terraces|valley|towers|funnel|shelves",
                                    .help = "the kind of scenery",
                                    .fallback = "mixed"},
                           .kind = OPTION_CHOICE,
                           .choices = terrain_names,
                           .since = FIRST_FAIR_VERSION},
    [OPTION_OF_MARGIN] =
        {.info = {.name = "margin",
                  .value_name = "N",
                  .help = "cells by which every wrong placement must miss; 2 where possible"},
         .kind = OPTION_INTEGER,
         .low = 1,
         .high = (int64_t)LARGEST_SIDE * LARGEST_SIDE,
         .since = FIRST_FAIR_VERSION},
    [OPTION_OF_BASE] = {.info = {.name = "base",
                                 .value_name = "FILE",
                                 .help = "add slots and goals to this board or level"},
                        .kind = OPTION_LEVEL,
                        .since = FIRST_FAIR_VERSION},
    PLANK_TECHNIQUE_OPTIONS(OPTION_OF_TECHNIQUES),
};

#define refuse(problems, ...)                                                                      \
    report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "infeasible", __VA_ARGS__)

static unsigned room_for_slots(const sand_plan *plan) {
    return plan->given.slot_count + (unsigned)area_size(plan_slot_zone(plan)) / CELLS_PER_SLOT;
}

static void settle_planks(const option_value *values, sand_plan *plan) {
    const option_value *slots = &values[OPTION_OF_SLOTS];
    const placement *given = &plan->given;
    const unsigned place =
        values[OPTION_OF_PLACE].given ? (unsigned)values[OPTION_OF_PLACE].number : given->place;
    const unsigned room = room_for_slots(plan);
    unsigned usual = MIN(MAX(room / 2, USUAL_PLACE), USUAL_SLOTS);
    if (plan->base)
        usual = MAX(MIN(usual, room), given->slot_count);
    plan->slots =
        slots->given ? (unsigned)slots->number : MIN(MAX(usual, MIN(2 * place, room)), SLOT_LIMIT);
    plan->place = place > 0 ? place : CLAMP((plan->slots + 1) / 3, 1, USUAL_PLACE);
    /* Under only-slot the planks form one chain, and a decoy fits only after its end. */
    if (plan->techniques.most == PLANK_ONLY_SLOT) {
        plan->place = place > 0 ? place : MIN(plan->place, USUAL_CHAIN);
        plan->slots =
            slots->given ? plan->slots : MAX(MIN(plan->slots, plan->place + 1), given->slot_count);
    }
    plan->may_have_fewer_slots = plan->base && !slots->given;
    plan->may_have_fewer_planks = plan->base && place == 0;
}

/* The numbers that are asked for include the base's goals. */
static lvl_status settle_goals(const option_value *values, sand_plan *plan,
                               lvl_diagnostics *problems) {
    unsigned given_dry = 0;
    for (size_t i = 0; i < plan->given.goal_count; i++)
        given_dry += goal_is_dry(&plan->given.goals[i]);
    const unsigned given_cups = (unsigned)plan->given.goal_count - given_dry;
    const option_value *cups = &values[OPTION_OF_CUPS];
    const option_value *dry = &values[OPTION_OF_DRY];
    if ((cups->given && cups->number < given_cups) || (dry->given && dry->number < given_dry))
        return refuse(problems,
                      "the base keeps its goals, of which %u are cups and %u dry places; ask for "
                      "at least as many" FLAGS("--cups, --dry"),
                      given_cups, given_dry);
    plan->cups = MAX((unsigned)cups->number, given_cups) - given_cups;
    plan->dry = MAX((unsigned)dry->number, given_dry) - given_dry;
    /* A single chain of planks leads one stream to one place. */
    if (plan->techniques.most == PLANK_ONLY_SLOT) {
        plan->cups = cups->given ? plan->cups : given_cups == 0;
        plan->dry = dry->given ? plan->dry : 0;
    }
    plan->has_given_cup = given_cups > 0;
    plan->may_have_fewer_cups = plan->base && !cups->given;
    plan->may_have_fewer_dry = plan->base && !dry->given;
    return LVL_OK;
}

static lvl_status check_room(const sand_plan *plan, lvl_diagnostics *problems) {
    if (plan->slots < plan->given.slot_count)
        return refuse(problems,
                      "the base keeps its %u slots; ask for at least as many" FLAGS("--slots"),
                      plan->given.slot_count);
    if (plan->slots > room_for_slots(plan) || plan->slots == 0)
        return refuse(problems,
                      "a %dx%d board has room for %u slots, not %u; make it larger" FLAGS("%s"),
                      plan->width, plan->height, room_for_slots(plan), MAX(plan->slots, 1),
                      plan->base ? "--base" : "--size");
    if (plan->place > plan->slots)
        return refuse(
            problems,
            "%u planks cannot all be needed in %u slots; ask for more slots" FLAGS("--slots"),
            plan->place, plan->slots);
    const unsigned goals = (unsigned)(plan->width * plan->height / CELLS_PER_GOAL);
    if (plan->cups + plan->dry > goals && !plan->base)
        return refuse(problems,
                      "a %dx%d board has room for %u cups and dry places, not %u; make it "
                      "larger" FLAGS("--size"),
                      plan->width, plan->height, goals, plan->cups + plan->dry);
    if (plan->margin_is_demanded && plan->margin > (uint64_t)plan->width * (uint64_t)plan->height)
        return refuse(problems,
                      "no placement can miss by %" PRIu64 " cells on a %dx%d board; ask for a "
                      "smaller margin" FLAGS("--margin"),
                      plan->margin, plan->width, plan->height);
    return LVL_OK;
}

static lvl_status check_techniques(const sand_plan *plan, lvl_diagnostics *problems) {
    const technique_range range = plan->techniques;
    TRY(technique_range_check(range, plan->slots, plan->place, problems));
    if (range.least == PLANK_AIM && range.most == PLANK_AIM)
        return refuse(problems, "sand has no single stream to aim, so no level needs just aim; ask "
                                "for helps-most or look-ahead");
    const bool has_chains = plan->flow.spreads && sand_rules_act_only_on_sand(&plan->rules);
    if (range.most == PLANK_ONLY_SLOT && plan->slots > 1 && !has_chains)
        return refuse(problems, "only-slot takes rules that turn sand aside at a plank and act on "
                                "nothing else; allow helps-most" FLAGS("--max-technique"));
    return LVL_OK;
}

static lvl_status check_proof(sand_plan *plan, uint64_t budget_units, lvl_diagnostics *problems) {
    const uint64_t placements = placement_count_subsets(plan->slots, plan->place);
    if (placements > PLACEMENT_LIMIT)
        return refuse(problems,
                      "%u planks in %u slots make more than %d placements, too many to prove one "
                      "unique; ask for fewer" FLAGS("--slots, --place"),
                      plan->place, plan->slots, PLACEMENT_LIMIT);
    const sand_puzzle outline = {
        .board = {plan->width, plan->height, NULL}, .rules = plan->rules, .steps = plan->steps};
    const uint64_t cost = saturating_multiply(placements, sand_pour_cost(&outline));
    if (cost > budget_units)
        return refuse(problems,
                      "a proof runs %" PRIu64 " placements for %u steps, which needs a budget of "
                      "about %" PRIu64 " and not %" PRIu64 "; ask for less, or raise the "
                      "budget" FLAGS("--slots, --place, --size, --steps, --budget"),
                      placements, plan->steps, cost, budget_units);
    const unsigned most = plan->base ? DEGREES_OF_EASE * ATTEMPTS_PER_DEGREE : MOST_STRICT_ATTEMPTS;
    plan->strict_attempts = (unsigned)MIN(STRICT_PROOFS_COST / cost, most);
    return LVL_OK;
}

static lvl_status check_flow(const sand_flow *flow, lvl_diagnostics *problems) {
    if (flow->diverges)
        return refuse(problems, "these rules yield no puzzle, since a test pour diverges; verify "
                                "and simulate them to see why" FLAGS("lvl-verify, lvl-sim"));
    if (!flow->moves)
        return refuse(problems,
                      "these rules yield no puzzle, since they move no sand into an "
                      "empty cell; draw them to see why" FLAGS("lvl-render --view rules"));
    return LVL_OK;
}

/* A bare board has the default rules, which others may replace. A level keeps its own. */
static lvl_status adopt_base(const option_value *values, sand_plan *plan,
                             lvl_diagnostics *problems) {
    const sand_puzzle *base = values[OPTION_OF_BASE].puzzle;
    if (values[OPTION_OF_SIZE].given || values[OPTION_OF_TERRAIN].given)
        return report_failure(LVL_ERROR_USAGE, problems, NOWHERE, "bad-base",
                              "a base has a size and terrain of its own, so ask for "
                              "neither" FLAGS("--size, --terrain"));
    if (!values[OPTION_OF_RULES].given)
        plan->rules = base->rules;
    else if (base->rules.name != sand_shipped_names[0] &&
             !sand_rules_equal(&base->rules, &plan->rules))
        return report_failure(
            LVL_ERROR_USAGE, problems, NOWHERE, "bad-base",
            "the base keeps its own rules, so ask for no others" FLAGS("--rules"));
    plan->base = base;
    plan->given = base->task;
    plan->width = base->board.width;
    plan->height = base->board.height;
    if (plan->steps == 0)
        plan->steps = base->steps;
    if (MIN(plan->width, plan->height) < SMALLEST_BASE_SIDE ||
        MAX(plan->width, plan->height) > LARGEST_SIDE)
        return report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "bad-base",
                              "the base is %dx%d, and its sides must be from %d to %d", plan->width,
                              plan->height, SMALLEST_BASE_SIDE, LARGEST_SIDE);
    return LVL_OK;
}

lvl_status sand_make_plan(const option_value *values, uint32_t version, uint64_t budget_units,
                          arena *memory, const void **plan, lvl_diagnostics *problems) {
    sand_plan *made = ARENA_NEW(memory, sand_plan);
    if (!made)
        return LVL_ERROR_MEMORY;
    const bool is_fair = version >= FIRST_FAIR_VERSION;
    const option_value *margin = &values[OPTION_OF_MARGIN];
    *made = (sand_plan){
        .version = version,
        .width = values[OPTION_OF_SIZE].x,
        .height = values[OPTION_OF_SIZE].y,
        .steps = (uint32_t)values[OPTION_OF_STEPS].number,
        .terrain = is_fair ? (sand_terrain)values[OPTION_OF_TERRAIN].number : TERRAIN_BINS,
        .techniques = technique_range_of(&values[OPTION_OF_TECHNIQUES]),
        .is_fair = is_fair,
        .margin = margin->given ? (uint64_t)margin->number : USUAL_MARGIN,
        .margin_is_demanded = margin->given,
    };
    TRY(sand_rules_of_option(&values[OPTION_OF_RULES], memory, &made->rules));
    if (values[OPTION_OF_BASE].given)
        TRY(adopt_base(values, made, problems));
    /* A generated level holds its rules in full. */
    made->rules.name = NULL;
    TRY(sand_find_flow(&made->rules, &made->flow));
    TRY(check_flow(&made->flow, problems));
    if (made->base)
        TRY(base_study(made, memory, problems));
    else if (made->steps == 0)
        made->steps = plan_usual_steps(made);
    settle_planks(values, made);
    TRY(settle_goals(values, made, problems));
    TRY(check_room(made, problems));
    TRY(check_techniques(made, problems));
    TRY(check_proof(made, budget_units, problems));
    *plan = made;
    return LVL_OK;
}

/* `count` less `less`, but not below `least` unless it was so before. */
static unsigned eased(unsigned count, unsigned less, unsigned least) {
    return count > least + less ? count - less : MIN(count, least);
}

sand_plan sand_plan_for_attempt(const sand_plan *plan, uint32_t attempt) {
    const unsigned ease = attempt / ATTEMPTS_PER_DEGREE % DEGREES_OF_EASE;
    sand_plan made = *plan;
    if (plan->may_have_fewer_planks)
        made.place = eased(plan->place, ease, 1);
    if (plan->may_have_fewer_slots)
        made.slots = eased(plan->slots, ease * plan->slots / DEGREES_OF_EASE,
                           MAX(plan->given.slot_count, made.place + 1));
    if (plan->may_have_fewer_cups)
        made.cups = eased(plan->cups, ease, plan->has_given_cup ? 0 : 1);
    if (plan->may_have_fewer_dry)
        made.dry = eased(plan->dry, ease / 2, 0);
    return made;
}
