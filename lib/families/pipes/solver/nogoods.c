/* A nogood says nothing until all but one of its facts hold, so it watches just two that do not,
 * its first two, and is looked at only when one of those comes to hold. */
#include "base/invariant.h"
#include "base/numbers.h"
#include "families/pipes/solver/search.h"

#include <stdlib.h>
#include <string.h>

typedef struct nogood {
    int32_t size;
    int32_t spread;
    int32_t next_watcher[2];
    pipes_fact facts[]; /* at least two: a lone fact is there twice */
} nogood;

enum {
    HEADER_WORDS = sizeof(nogood) / sizeof(int32_t),
    NO_NOGOOD = 0,
    FIRST_NOGOOD = 1,
    FIRST_SIZE_LIMIT = 1 << 16,
    LARGEST_SIZE_LIMIT = 1 << 23,
    /* Nogoods over so few depths are the ones that stay useful. */
    LASTING_SPREAD = 3,
};

static nogood *nogood_at(pipes_nogoods *nogoods, int32_t index) {
    return (nogood *)(nogoods->words + index);
}

static size_t words_for(int32_t size) {
    return HEADER_WORDS + (size_t)MAX(size, 2);
}

lvl_status pipes_nogoods_init(pipes_nogoods *nogoods, int32_t edge_count, size_t size_limit,
                              arena *memory) {
    *nogoods = (pipes_nogoods){
        .size = FIRST_NOGOOD,
        .size_limit = size_limit > 0 ? size_limit : FIRST_SIZE_LIMIT + 4 * (size_t)edge_count,
        .first_watcher = ARENA_ARRAY(memory, int32_t, 2 * (size_t)edge_count),
        .edge_count = edge_count,
    };
    return nogoods->first_watcher ? LVL_OK : LVL_ERROR_MEMORY;
}

void pipes_nogoods_free(pipes_nogoods *nogoods) {
    free(nogoods->words);
}

static void watch(pipes_nogoods *nogoods, int32_t index, size_t which) {
    nogood *own = nogood_at(nogoods, index);
    own->next_watcher[which] = nogoods->first_watcher[own->facts[which]];
    nogoods->first_watcher[own->facts[which]] = index;
}

static void start_watching(pipes_nogoods *nogoods, int32_t index) {
    watch(nogoods, index, 0);
    if (nogood_at(nogoods, index)->size > 1)
        watch(nogoods, index, 1);
}

/* The reason that names the nogood, if it has established a fact that still holds. */
static pipes_reason *use_of(pipes_trail *trail, const nogood *own, int32_t index) {
    pipes_reason *reason = &trail->settings[pipes_edge_of(own->facts[0])].reason;
    const bool in_use = trail->holds[pipes_contrary(own->facts[0])] &&
                        reason->kind == PIPES_BY_NOGOOD && reason->index == index;
    return in_use ? reason : NULL;
}

/* Keeps the newest third, those in use, and lasting ones until they fill another third. */
static void forget_some(pipes_nogoods *nogoods, pipes_trail *trail) {
    memset(nogoods->first_watcher, 0, 2 * (size_t)nogoods->edge_count * sizeof(int32_t));
    const size_t third = nogoods->size / 3;
    size_t kept = FIRST_NOGOOD;
    for (size_t index = FIRST_NOGOOD, words; index < nogoods->size; index += words) {
        const nogood *own = nogood_at(nogoods, (int32_t)index);
        words = words_for(own->size);
        pipes_reason *use = use_of(trail, own, (int32_t)index);
        if (!use && index < 2 * third && (own->spread > LASTING_SPREAD || kept > third))
            continue;
        if (use)
            use->index = (int32_t)kept;
        memmove(nogoods->words + kept, own, words * sizeof(int32_t));
        start_watching(nogoods, (int32_t)kept);
        kept += words;
    }
    trail->steps += nogoods->size / 8 + (size_t)nogoods->edge_count / 16;
    nogoods->size = kept;
    nogoods->clearings++;
    if (nogoods->size_limit < LARGEST_SIZE_LIMIT)
        nogoods->size_limit += nogoods->size_limit / 32;
    nogoods->size_limit = MAX(nogoods->size_limit, kept + kept / 4);
}

lvl_status pipes_nogoods_add(pipes_nogoods *nogoods, pipes_trail *trail,
                             const pipes_fact_list *learnt, int32_t spread) {
    if (nogoods->size > nogoods->size_limit)
        forget_some(nogoods, trail);
    const size_t needed = nogoods->size + words_for(learnt->size);
    int32_t *words = array_grow(nogoods->words, &nogoods->capacity, needed, sizeof *words);
    if (!words)
        return LVL_ERROR_MEMORY;
    const int32_t index = (int32_t)nogoods->size;
    nogoods->words = words;
    nogoods->size = needed;

    nogood *own = nogood_at(nogoods, index);
    own->size = learnt->size;
    own->spread = spread;
    own->facts[1] = learnt->facts[0];
    memcpy(own->facts, learnt->facts, (size_t)learnt->size * sizeof(pipes_fact));
    start_watching(nogoods, index);
    pipes_establish(trail, pipes_contrary(own->facts[0]), (pipes_reason){PIPES_BY_NOGOOD, index});
    return LVL_OK;
}

static void swap_watches(nogood *own) {
    const pipes_fact fact = own->facts[0];
    const int32_t next = own->next_watcher[0];
    own->facts[0] = own->facts[1];
    own->next_watcher[0] = own->next_watcher[1];
    own->facts[1] = fact;
    own->next_watcher[1] = next;
}

/* Puts a fact that does not hold in the second place, if there is one. */
static bool find_other_watch(nogood *own, pipes_trail *trail) {
    int32_t i = 2;
    while (i < own->size && trail->holds[own->facts[i]])
        i++;
    trail->steps += (uint64_t)i / 8;
    if (i >= own->size)
        return false;
    const pipes_fact found = own->facts[i];
    own->facts[i] = own->facts[1];
    own->facts[1] = found;
    return true;
}

bool pipes_nogoods_apply(pipes_nogoods *nogoods, pipes_trail *trail, pipes_fact fact,
                         pipes_fact_list *blamed) {
    int32_t *link = &nogoods->first_watcher[fact];
    while (*link != NO_NOGOOD) {
        const int32_t index = *link;
        nogood *own = nogood_at(nogoods, index);
        trail->steps++;
        if (own->facts[0] == fact)
            swap_watches(own);
        const pipes_fact other = own->facts[0];
        if (!trail->holds[pipes_contrary(other)]) {
            if (find_other_watch(own, trail)) {
                *link = own->next_watcher[1];
                watch(nogoods, index, 1);
                continue;
            }
            if (trail->holds[other]) {
                blamed->size = own->size;
                memcpy(blamed->facts, own->facts, (size_t)own->size * sizeof(pipes_fact));
                return false;
            }
            pipes_establish(trail, pipes_contrary(other), (pipes_reason){PIPES_BY_NOGOOD, index});
        }
        link = &own->next_watcher[1];
    }
    return true;
}

pipes_fact_list pipes_nogoods_explain(pipes_nogoods *nogoods, const pipes_trail *trail,
                                      pipes_fact fact) {
    nogood *own = nogood_at(nogoods, pipes_setting_of(trail, fact)->reason.index);
    INVARIANT(own->facts[0] == pipes_contrary(fact));
    return (pipes_fact_list){own->facts + 1, own->size - 1};
}
