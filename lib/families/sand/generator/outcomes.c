#include "families/sand/generator/outcomes.h"

#include "families/placement/solver/subsets.h"

enum {
    SAMPLE_POURS = 24,
    AREAS_PER_POUR = 2,
    TRIES_PER_POUR = 24,
    BREADTH_PER_AREA_COLUMN = 8,
    DEPTH_PER_AREA_ROW = 6,
};

static bool is_listed(const outcome_table *table, cell_area area) {
    for (unsigned i = 0; i < table->area_count; i++)
        if (area_equals(table->areas[i], area))
            return true;
    return false;
}

/* Along the flow, between the silos and the bins. */
static cell_area propose_area(const sand_layout *layout, bool broad, rng *random) {
    const sand_plan *plan = layout->plan;
    const cell_area zone = layout_slot_zone(plan);
    const int32_t usual = MAX(layout_breadth(plan) / BREADTH_PER_AREA_COLUMN, 2);
    const int32_t width = rng_between(random, usual, broad ? area_width(zone) : 2 * usual);
    const int32_t tallest = MAX(layout_depth(plan) / DEPTH_PER_AREA_ROW, 2);
    const int32_t height = rng_between(random, 2, broad ? 2 * tallest : tallest);
    const int32_t left = rng_between(random, 0, area_width(zone) - width);
    const int32_t bottom = rng_between(random, zone.top, zone.bottom + 1);
    return (cell_area){left, MAX(bottom - height + 1, zone.top - 1), left + width - 1, bottom};
}

/* The fullest of some random areas, or none. Only a broad one may hold slots and ledges. */
static cell_area find_full_area(const outcome_table *table, const sand_layout *layout,
                                const sand_field *field, bool broad, rng *random) {
    cell_area best = AREA_NOWHERE;
    uint64_t most = 0;
    for (unsigned i = 0; i < (broad ? 2 : TRIES_PER_POUR); i++) {
        const cell_area area = layout_turn(layout->plan, propose_area(layout, broad, random));
        const bool is_free = layout_is_clear(layout, area) && !layout_meets_slot(layout, area);
        if ((!broad && !is_free) || is_listed(table, area))
            continue;
        const uint64_t amount = sand_field_count(field, area);
        best = amount > most ? area : best;
        most = MAX(most, amount);
    }
    return best;
}

lvl_status outcomes_choose_areas(outcome_table *table, const sand_layout *layout, sand_pour *pour,
                                 rng *random, budget *work) {
    *table = (outcome_table){.area_count = layout->bin_count, .bin_count = layout->bin_count};
    for (unsigned i = 0; i < layout->bin_count; i++)
        table->areas[i] = layout->bins[i];
    /* Sand that never spreads stays on the plank that it meets. With more planks than goals, one
     * cup must then take in several. */
    const sand_plan *plan = layout->plan;
    const bool needs_broad = !plan->flow.spreads && plan->place > plan->cups + plan->dry;
    for (unsigned i = 0; i < SAMPLE_POURS; i++) {
        const slot_set planks = layout_random_planks(layout, plan->place, random);
        TRY(sand_pour_run(pour, &planks, layout->puzzle.steps, work));
        for (unsigned k = 0; k < AREAS_PER_POUR && table->area_count < AREA_LIMIT; k++) {
            const cell_area area =
                find_full_area(table, layout, &pour->field, needs_broad && k == 0, random);
            if (!area_is_empty(area))
                table->areas[table->area_count++] = area;
        }
    }
    return LVL_OK;
}

static uint64_t ways_to_fill_exactly(unsigned slots, unsigned planks) {
    return placement_count_subsets(slots, planks) - placement_count_subsets(slots, planks - 1);
}

/* Sets of one size are ranked by the combinatorial number system. */
static size_t row_of(const outcome_table *table, const slot_set *planks) {
    uint64_t rank = 0;
    unsigned size = 0;
    FOR_EACH_SLOT(slot, planks)
    rank += ways_to_fill_exactly(slot, ++size);
    return size > 0 ? (size_t)(rank + placement_count_subsets(table->slot_count, size - 1)) : 0;
}

const outcome *outcomes_find(const outcome_table *table, const slot_set *planks) {
    return &table->rows[row_of(table, planks)];
}

static void record(outcome_table *table, const slot_set *planks, const sand_field *field) {
    outcome *row = &table->rows[row_of(table, planks)];
    row->planks = *planks;
    row->failed = field->diverged;
    for (unsigned i = 0; i < table->area_count && !row->failed; i++) {
        row->amounts[i] = (uint16_t)sand_field_count(field, table->areas[i]);
        table->ever_wet |= (uint64_t)(row->amounts[i] > 0) << i;
    }
}

lvl_status outcomes_fill(outcome_table *table, sand_pour *pour, budget *work, arena *memory) {
    const placement *task = &pour->puzzle->task;
    table->slot_count = task->slot_count;
    table->row_count = (size_t)placement_count_subsets(task->slot_count, task->place);
    table->first_full_row = (size_t)placement_count_subsets(task->slot_count, task->place - 1);
    table->rows = ARENA_ARRAY(memory, outcome, table->row_count);
    if (!table->rows)
        return LVL_ERROR_MEMORY;
    const slot_set slots = slot_set_first(task->slot_count);
    subset_walk walk;
    subset_walk_start(&walk, &slots, task->place);
    for (slot_set planks = {0}; subset_walk_next(&walk, &planks); planks = (slot_set){0}) {
        TRY(sand_pour_run(pour, &planks, pour->puzzle->steps, work));
        record(table, &planks, &pour->field);
    }
    return LVL_OK;
}
