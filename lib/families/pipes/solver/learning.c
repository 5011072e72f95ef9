#include "families/pipes/solver/learning.h"

static pipes_fact_list causes_of(pipes_search *search, pipes_fact fact) {
    search->trail.steps += 4;
    if (pipes_setting_of(&search->trail, fact)->reason.kind == PIPES_BY_NOGOOD)
        return pipes_nogoods_explain(&search->nogoods, &search->trail, fact);
    pipes_units_explain(&search->units, &search->trail, fact, &search->causes);
    return search->causes;
}

/* Facts of earlier depths go into the nogood. Returns how many of this depth are newly marked. */
static int32_t mark_facts(pipes_search *search, pipes_fact_list list) {
    int32_t marked = 0;
    search->trail.steps += (uint64_t)list.size / 2;
    for (int32_t i = 0; i < list.size; i++) {
        const int32_t edge = pipes_edge_of(list.facts[i]);
        const int32_t depth = search->trail.settings[edge].depth;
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

/* Replaces the latest blamed fact by its causes, again and again, until one of this depth is left.
 */
int32_t pipes_learn(pipes_search *search) {
    search->learnt.size = 1;
    int32_t of_this_depth = mark_facts(search, search->blamed);
    for (int32_t position = search->trail.size - 1;; position--) {
        const pipes_fact fact = search->trail.facts[position];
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
    pipes_agenda_age(&search->agenda);
    return order_and_count_depths(search);
}
