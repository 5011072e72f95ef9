#include "families/placement/puzzle.h"

#include "base/hash.h"

lvl_status placement_copy(const placement *task, arena *memory, placement *twin) {
    rock_path *slots = ARENA_ARRAY(memory, rock_path, task->slot_count);
    const placement_goal *goals = arena_copy(memory, task->goals, task->goal_count, sizeof *goals);
    if (!slots || !goals)
        return LVL_ERROR_MEMORY;
    for (unsigned i = 0; i < task->slot_count; i++)
        TRY(rock_path_copy(&task->slots[i], memory, &slots[i]));
    *twin = *task;
    twin->slots = slots;
    twin->goals = goals;
    return LVL_OK;
}

bool placement_has_goal(const void *puzzle) {
    const placement *task = puzzle;
    return task->has_goal;
}

slot_set placement_filled(const placement *task, const solution *answer) {
    slot_set filled = {0};
    for (size_t i = 0; answer && i < answer->size; i++)
        if (answer->bytes[i] < task->slot_count)
            slot_set_add(&filled, answer->bytes[i]);
    return filled;
}

lvl_status placement_answer(const slot_set *filled, arena *memory, solution *answer) {
    uint8_t *bytes = ARENA_ARRAY(memory, uint8_t, slot_set_size(filled));
    if (!bytes)
        return LVL_ERROR_MEMORY;
    size_t size = 0;
    FOR_EACH_SLOT(slot, filled)
        bytes[size++] = (uint8_t)slot;
    *answer = (solution){bytes, size};
    return LVL_OK;
}

static rock_shape slot_shape(const placement *task, unsigned slot, point origin) {
    return (rock_shape){&task->slots[slot], 1, origin};
}

static placement_goal goal_from(placement_goal goal, point origin) {
    if (!goal_is_everywhere(&goal))
        goal.area = area_from(goal.area, origin);
    return goal;
}

static uint64_t hash_area(uint64_t hash, cell_area area) {
    const int32_t sides[] = {area.left, area.top, area.right, area.bottom};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        hash = hash_combine(hash, (uint32_t)sides[i]);
    return hash;
}

lvl_status placement_slot_signatures(const placement *task, point origin,
                                     uint64_t signatures[SLOT_LIMIT]) {
    for (unsigned slot = 0; slot < task->slot_count; slot++) {
        TRY(rock_shape_signature(slot_shape(task, slot, origin), &signatures[slot]));
        signatures[slot] = hash_mix(signatures[slot]);
    }
    return LVL_OK;
}

lvl_status placement_signature(const placement *task, point origin, uint64_t *signature) {
    uint64_t of_slot[SLOT_LIMIT];
    TRY(placement_slot_signatures(task, origin, of_slot));
    /* A sum is the same in any order. */
    uint64_t sum = 0;
    for (unsigned slot = 0; slot < task->slot_count; slot++)
        sum += of_slot[slot];
    for (size_t i = 0; i < task->goal_count; i++)
        sum += hash_area(hash_combine(task->goals[i].min, task->goals[i].max),
                         goal_from(task->goals[i], origin).area);
    *signature = hash_combine(hash_combine(sum, placement_most_planks(task)), task->has_goal);
    return LVL_OK;
}

static bool goal_equals(placement_goal a, placement_goal b) {
    return a.min == b.min && a.max == b.max && area_equals(a.area, b.area);
}

static bool have_same_goals(const placement *a, point a_origin, const placement *b,
                            point b_origin) {
    bool paired[GOAL_LIMIT] = {0};
    for (size_t i = 0; i < a->goal_count; i++) {
        const placement_goal goal = goal_from(a->goals[i], a_origin);
        size_t j = 0;
        while (j < b->goal_count &&
               (paired[j] || !goal_equals(goal, goal_from(b->goals[j], b_origin))))
            j++;
        if (j == b->goal_count)
            return false;
        paired[j] = true;
    }
    return true;
}

lvl_status placement_is_same(const placement *a, point a_origin, const placement *b, point b_origin,
                             bool *same) {
    *same = a->has_goal == b->has_goal && a->slot_count == b->slot_count &&
            a->goal_count == b->goal_count &&
            placement_most_planks(a) == placement_most_planks(b) &&
            have_same_goals(a, a_origin, b, b_origin);
    if (!*same)
        return LVL_OK;
    uint64_t of_a[SLOT_LIMIT];
    uint64_t of_b[SLOT_LIMIT];
    TRY(placement_slot_signatures(a, a_origin, of_a));
    TRY(placement_slot_signatures(b, b_origin, of_b));
    slot_set unpaired = slot_set_first(b->slot_count);
    for (unsigned slot = 0; slot < a->slot_count && *same; slot++) {
        *same = false;
        FOR_EACH_SLOT(other, &unpaired) {
            if (of_a[slot] == of_b[other])
                TRY(rock_shape_equals(slot_shape(a, slot, a_origin), slot_shape(b, other, b_origin),
                                      same));
            if (*same) {
                slot_set_remove(&unpaired, other);
                break;
            }
        }
    }
    return LVL_OK;
}

uint64_t placement_essence(const placement *task, solution answer, bool with_dry_places) {
    uint64_t sum = 0;
    for (size_t i = 0; i < answer.size; i++)
        sum += hash_area(1, rock_path_bounds(&task->slots[answer.bytes[i]]));
    for (size_t i = 0; i < task->goal_count; i++)
        if (with_dry_places || task->goals[i].min > 0)
            sum += hash_area(0, task->goals[i].area);
    return sum | 1;
}
