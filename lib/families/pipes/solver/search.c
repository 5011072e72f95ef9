/* Finding the solutions of one region, one after another, by search that learns from its dead ends.
 *
 * Each contradiction is traced back to a few facts, which are never tried together again. The
 * search then returns to the last choice that had a part in it, so that a mistake in one corner
 * does not make it try every arrangement of another. */
#include "families/pipes/solver/search.h"

#include "base/invariant.h"
#include "base/numbers.h"

enum {
    /* A region of this many edges outgrows the caches, and its steps cost double. */
    LARGE_REGION = 1 << 17,
    STEPS_PER_FACT = 5,
    STEPS_PER_RETRACTION = 2,
    STEPS_PER_EXPLANATION = 8,
    STEPS_PER_CONTRADICTION = 16,
    STEPS_TO_START_MATCHING = 6, /* for each edge */
    /* Reachability looks at the whole region, so it waits for this many times as much other work.
     */
    FLOOD_PATIENCE = 2,
};

static lvl_status allocate(pipes_search *search, size_t edges, arena *memory) {
    pipes_trail *trail = &search->trail;
    trail->holds = ARENA_ARRAY(memory, bool, 2 * edges);
    trail->settings = ARENA_ARRAY(memory, pipes_setting, edges);
    trail->facts = ARENA_ARRAY(memory, pipes_fact, edges);
    search->choices = ARENA_ARRAY(memory, pipes_choice, edges + 1);
    search->was_closed = ARENA_ARRAY(memory, bool, edges);
    search->blamed.facts = ARENA_ARRAY(memory, pipes_fact, edges);
    search->learnt.facts = ARENA_ARRAY(memory, pipes_fact, edges);
    search->causes.facts = ARENA_ARRAY(memory, pipes_fact, PIPES_MAX_CAUSES);
    search->is_marked = ARENA_ARRAY(memory, bool, edges);
    search->depth_is_seen = ARENA_ARRAY(memory, bool, edges + 1);
    const bool complete = trail->holds && trail->settings && trail->facts && search->choices &&
                          search->was_closed && search->blamed.facts && search->learnt.facts &&
                          search->causes.facts && search->is_marked && search->depth_is_seen;
    return complete ? LVL_OK : LVL_ERROR_MEMORY;
}

static uint64_t steps_between_floods(const pipes_problem *problem) {
    return FLOOD_PATIENCE * ((uint64_t)problem->node_count + (uint64_t)problem->edge_count);
}

lvl_status pipes_search_init(pipes_search *search, const pipes_problem *problem,
                             const pipes_search_limits *limits, arena *memory) {
    *search = (pipes_search){.problem = problem, .limits = limits, .memory = memory};
    TRY(allocate(search, (size_t)problem->edge_count, memory));
    TRY(pipes_units_init(&search->units, problem, memory));
    TRY(pipes_water_init(&search->water, problem, memory));
    if (problem->leaks)
        TRY(pipes_routes_init(&search->routes, &search->units, &search->water, memory));
    TRY(pipes_nogoods_init(&search->nogoods, problem->edge_count, limits->nogood_words, memory));
    TRY(pipes_agenda_init(&search->agenda, problem->edge_count, memory));
    for (int32_t edge = 0; edge < problem->edge_count; edge++) {
        if (pipes_units_need(&search->units, edge))
            pipes_agenda_add(&search->agenda, edge);
    }
    search->trail.steps = STEPS_PER_FACT * (uint64_t)problem->edge_count;
    search->steps_to_flood = search->trail.steps + steps_between_floods(problem);
    return LVL_OK;
}

void pipes_search_free(pipes_search *search) {
    pipes_nogoods_free(&search->nogoods);
}

static void return_to(pipes_search *search, int32_t depth) {
    pipes_trail *trail = &search->trail;
    if (depth >= trail->depth)
        return;
    const int32_t size = search->choices[depth + 1].position;
    trail->steps += STEPS_PER_RETRACTION * (uint64_t)(trail->size - size);
    while (trail->size > size) {
        const pipes_fact fact = trail->facts[--trail->size];
        if (trail->size < search->watered)
            pipes_water_retract(&search->water, fact);
        if (trail->size < search->applied)
            pipes_units_retract(&search->units, fact);
        trail->holds[fact] = false;
        search->was_closed[pipes_edge_of(fact)] = !pipes_says_open(fact);
        pipes_agenda_add(&search->agenda, pipes_edge_of(fact));
    }
    search->applied = MIN(search->applied, size);
    search->watered = MIN(search->watered, size);
    search->matching.applied = MIN(search->matching.applied, size);
    search->routes.passed = (pipes_route_progress){0};
    trail->depth = depth;
}

static void choose(pipes_search *search, pipes_fact fact, bool is_second_way) {
    search->choices[++search->trail.depth] = (pipes_choice){search->trail.size, is_second_way};
    pipes_establish(&search->trail, fact, (pipes_reason){PIPES_CHOSEN, 0});
}

/* Nothing remains below the choice at `depth`. Takes the other way of the last choice that has one,
 * or returns false if none has. */
static bool take_other_way(pipes_search *search, int32_t depth) {
    while (depth > 0 && search->choices[depth].is_second_way)
        depth--;
    if (depth == 0)
        return false;
    const pipes_fact first_way = search->trail.facts[search->choices[depth].position];
    return_to(search, depth - 1);
    choose(search, pipes_contrary(first_way), true);
    search->floor = depth;
    return true;
}

static bool propagate(pipes_search *search) {
    pipes_trail *trail = &search->trail;
    while (search->applied < trail->size) {
        const pipes_fact fact = trail->facts[search->applied++];
        trail->steps += STEPS_PER_FACT;
        if (!pipes_units_apply(&search->units, trail, fact, &search->agenda, &search->blamed) ||
            !pipes_nogoods_apply(&search->nogoods, trail, fact, &search->blamed))
            return false;
    }
    while (search->watered < trail->size) {
        const pipes_fact fact = trail->facts[search->watered++];
        if (!pipes_water_apply(&search->water, trail, fact, &search->blamed))
            return false;
    }
    return true;
}

static bool water_reaches(pipes_search *search) {
    search->steps_to_flood = steps_between_floods(search->problem);
    if (search->problem->leaks)
        return pipes_routes_reach(&search->routes, &search->trail, &search->blamed);
    return pipes_water_reaches(&search->water, &search->trail, &search->blamed);
}

/* Only the edges of wet cells are chosen. Once all of those are set, the rest is dry. */
static int32_t most_urgent_edge(pipes_search *search) {
    const int32_t misfit = pipes_matching_misfit(&search->matching, &search->trail);
    if (misfit != PIPES_NO_EDGE)
        return misfit;
    while (search->agenda.size > 0) {
        const int32_t edge = pipes_agenda_take(&search->agenda);
        search->trail.steps += 2 + highest_bit((uint64_t)search->agenda.size + 1) / 2;
        if (!pipes_is_set(&search->trail, edge) && pipes_units_need(&search->units, edge))
            return edge;
    }
    return PIPES_NO_EDGE;
}

/* False on a contradiction. */
static bool next_edge(pipes_search *search, int32_t *edge) {
    if (search->problem->leaks)
        return pipes_routes_choose(&search->routes, &search->trail, edge, &search->blamed);
    *edge = most_urgent_edge(search);
    return true;
}

static pipes_fact_list causes_of(pipes_search *search, pipes_fact fact) {
    search->trail.steps += STEPS_PER_EXPLANATION;
    if (pipes_setting_of(&search->trail, fact)->reason.kind == PIPES_BY_NOGOOD)
        return pipes_nogoods_explain(&search->nogoods, &search->trail, fact);
    pipes_units_explain(&search->units, &search->trail, fact, &search->causes);
    return search->causes;
}

/* Facts of earlier depths go into the nogood. Returns how many of this depth are newly marked. */
static int32_t mark_facts(pipes_search *search, pipes_fact_list list) {
    int32_t marked = 0;
    search->trail.steps += (uint64_t)list.size;
    for (int32_t i = 0; i < list.size; i++) {
        const int32_t edge = pipes_edge_of(list.facts[i]);
        const int32_t depth = search->trail.settings[edge].depth;
        INVARIANT(search->trail.holds[list.facts[i]]);
        if (search->is_marked[edge] || depth == 0)
            continue;
        search->is_marked[edge] = true;
        pipes_agenda_promote(&search->agenda, edge);
        if (depth == search->trail.depth)
            marked++;
        else
            search->learnt.facts[search->learnt.size++] = list.facts[i];
    }
    return marked;
}

static bool follows_from_the_rest(pipes_search *search, pipes_fact fact) {
    if (pipes_setting_of(&search->trail, fact)->reason.kind == PIPES_CHOSEN)
        return false;
    const pipes_fact_list causes = causes_of(search, fact);
    for (int32_t i = 0; i < causes.size; i++) {
        search->trail.steps += i % 4 == 3;
        const int32_t edge = pipes_edge_of(causes.facts[i]);
        if (!search->is_marked[edge] && search->trail.settings[edge].depth > 0)
            return false;
    }
    return true;
}

static void swap_facts(pipes_fact *facts, int32_t a, int32_t b) {
    const pipes_fact kept = facts[a];
    facts[a] = facts[b];
    facts[b] = kept;
}

static void shorten_and_unmark(pipes_search *search) {
    pipes_fact_list *learnt = &search->learnt;
    int32_t kept = 1;
    for (int32_t i = 1; i < learnt->size; i++) {
        if (!follows_from_the_rest(search, learnt->facts[i]))
            swap_facts(learnt->facts, kept++, i);
    }
    for (int32_t i = 1; i < learnt->size; i++)
        search->is_marked[pipes_edge_of(learnt->facts[i])] = false;
    learnt->size = kept;
}

static int32_t order_and_count_depths(pipes_search *search) {
    const pipes_fact_list *learnt = &search->learnt;
    int32_t spread = 0;
    for (int32_t i = 1; i < learnt->size; i++) {
        const int32_t depth = pipes_setting_of(&search->trail, learnt->facts[i])->depth;
        spread += !search->depth_is_seen[depth];
        search->depth_is_seen[depth] = true;
        if (depth > pipes_setting_of(&search->trail, learnt->facts[1])->depth)
            swap_facts(learnt->facts, 1, i);
    }
    for (int32_t i = 1; i < learnt->size; i++)
        search->depth_is_seen[pipes_setting_of(&search->trail, learnt->facts[i])->depth] = false;
    return spread;
}

/* Turns `blamed` into `learnt`, by replacing its latest fact by the causes of that until just one
 * is of this depth. That comes first, and the deepest of the rest second. Returns the number of
 * depths among the rest. */
static int32_t learn(pipes_search *search) {
    search->learnt.size = 1;
    int32_t of_this_depth = mark_facts(search, search->blamed);
    for (int32_t place = search->trail.size - 1;; place--) {
        const pipes_fact fact = search->trail.facts[place];
        if (!search->is_marked[pipes_edge_of(fact)])
            continue;
        search->is_marked[pipes_edge_of(fact)] = false;
        if (--of_this_depth == 0) {
            search->learnt.facts[0] = fact;
            break;
        }
        of_this_depth += mark_facts(search, causes_of(search, fact));
    }
    shorten_and_unmark(search);
    search->trail.steps += STEPS_PER_CONTRADICTION + pipes_agenda_age(&search->agenda);
    return order_and_count_depths(search);
}

static int32_t depth_of_blame(const pipes_search *search) {
    int32_t deepest = 0;
    for (int32_t i = 0; i < search->blamed.size; i++)
        deepest = MAX(deepest, pipes_setting_of(&search->trail, search->blamed.facts[i])->depth);
    return deepest;
}

static lvl_status learn_and_jump(pipes_search *search, int32_t depth) {
    INVARIANT(depth > search->floor);
    return_to(search, depth);
    const int32_t spread = learn(search);
    const pipes_fact_list *learnt = &search->learnt;
    const int32_t target =
        learnt->size > 1 ? pipes_setting_of(&search->trail, learnt->facts[1])->depth : 0;
    const int32_t allowed = MAX(target, search->floor);
    return_to(search, depth - allowed > search->limits->longest_jump ? depth - 1 : allowed);
    INVARIANT(search->trail.depth >= target && target < depth);
    search->contradictions++;
    return pipes_nogoods_add(&search->nogoods, &search->trail, learnt, spread);
}

/* Starting afresh with what has been learnt escapes bad early choices. The intervals follow the
 * ruler sequence 1 2 1 4 1 2 1 8, and are never short beside the work that a restart undoes. */
static void restart_if_due(pipes_search *search) {
    const uint64_t interval = search->limits->first_restart << lowest_bit(search->restarts + 1);
    if (search->contradictions < interval + (uint64_t)(search->trail.depth - search->floor))
        return;
    search->contradictions = 0;
    search->restarts++;
    return_to(search, search->floor);
}

/* Easy regions are done before the matching is first due. It misleads where shapes matter more than
 * numbers, so it takes turns with the plain search, and each turn is longer than the last. */
static lvl_status switch_matching_if_due(pipes_search *search) {
    pipes_matching *matching = &search->matching;
    const uint64_t edges = (uint64_t)search->problem->edge_count;
    if (search->turn_steps == 0) {
        if (search->contradictions < search->limits->before_matching || search->problem->leaks)
            return LVL_OK;
        search->turn_steps = search->limits->first_turn * edges;
        search->trail.steps += STEPS_TO_START_MATCHING * edges;
        TRY(pipes_matching_start(matching, search->problem, search->memory));
    }
    if (!matching->pairing.problem || search->steps_to_switch > 0)
        return LVL_OK;
    matching->is_in_use = !matching->is_in_use;
    search->steps_to_switch = search->turn_steps;
    search->turn_steps += search->turn_steps / 2;
    return_to(search, search->floor);
    return LVL_OK;
}

static bool should_open(const pipes_search *search, int32_t edge) {
    const pipes_matching *matching = &search->matching;
    if (search->problem->leaks)
        return true;
    return matching->is_in_use ? matching->pairing.is_matched[edge] : !search->was_closed[edge];
}

static lvl_status charge(pipes_search *search, budget *work) {
    const uint64_t steps = search->trail.steps;
    search->trail.steps = 0;
    search->steps_to_flood -= MIN(search->steps_to_flood, steps);
    search->steps_to_switch -= MIN(search->steps_to_switch, steps);
    return budget_spend(work, search->problem->edge_count >= LARGE_REGION ? 2 * steps : steps);
}

/* Makes choices until there is a solution, or a contradiction in `blamed`. */
static lvl_status descend(pipes_search *search, budget *work) {
    for (;;) {
        TRY(charge(search, work));
        if (!propagate(search) || (search->steps_to_flood == 0 && !water_reaches(search)))
            return LVL_OK;
        TRY(switch_matching_if_due(search));
        if (!pipes_matching_is_current(&search->matching, &search->trail)) {
            if (!pipes_matching_mend(&search->matching, &search->trail, &search->blamed))
                return LVL_OK;
            continue;
        }
        restart_if_due(search);
        int32_t edge;
        if (!next_edge(search, &edge))
            return LVL_OK;
        if (edge == PIPES_NO_EDGE) {
            search->at_solution = water_reaches(search);
            return LVL_OK;
        }
        choose(search, pipes_fact_that(edge, should_open(search, edge)), false);
    }
}

lvl_status pipes_search_next(pipes_search *search, budget *work, bool *found) {
    *found = false;
    if (search->at_solution && !take_other_way(search, search->trail.depth))
        return LVL_OK;
    search->at_solution = false;
    for (;;) {
        TRY(descend(search, work));
        if (search->at_solution) {
            *found = true;
            return LVL_OK;
        }
        const int32_t depth = depth_of_blame(search);
        if (depth > search->floor)
            TRY(learn_and_jump(search, depth));
        else if (!take_other_way(search, depth))
            return LVL_OK;
    }
}
