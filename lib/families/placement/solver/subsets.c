#include "families/placement/solver/subsets.h"

uint64_t placement_count_subsets(unsigned slots, unsigned planks) {
    uint64_t total = 1;
    uint64_t ways = 1;
    for (unsigned size = 1; size <= MIN(planks, slots) && total < UINT64_MAX; size++) {
        /* ways * (slots - size + 1) / size, divided first so that only the result can overflow. */
        const uint64_t common = common_divisor(ways, size);
        ways = saturating_multiply(ways / common, (slots - size + 1) / (size / common));
        total = saturating_add(total, ways);
    }
    return total;
}

void subset_walk_start(subset_walk *walk, const slot_set *slots, unsigned planks) {
    *walk = (subset_walk){0};
    FOR_EACH_SLOT(slot, slots)
    walk->members[walk->member_count++] = (uint8_t)slot;
    walk->largest = MIN(planks, walk->member_count);
}

/* Moves the last plank that can move, and closes the later ones up behind it. */
static void advance(subset_walk *walk) {
    unsigned fixed = walk->size;
    while (fixed > 0 && walk->chosen[fixed - 1] == walk->member_count - walk->size + fixed - 1)
        fixed--;
    if (fixed > 0) {
        walk->chosen[fixed - 1]++;
    } else if (walk->size < walk->largest) {
        walk->size++;
        walk->chosen[fixed++] = 0;
    } else {
        walk->finished = true;
        return;
    }
    for (unsigned i = fixed; i < walk->size; i++)
        walk->chosen[i] = (uint8_t)(walk->chosen[i - 1] + 1);
}

bool subset_walk_next(subset_walk *walk, slot_set *filled) {
    if (walk->finished)
        return false;
    for (unsigned i = 0; i < walk->size; i++)
        slot_set_add(filled, walk->members[walk->chosen[i]]);
    advance(walk);
    return true;
}
