#include "families/sand/rules/automaton/engine/band.h"

enum {
    /* A match is weighed in changes. */
    WEIGHT_OF_MATCH = 1,
    WEIGHT_OF_COIN = 5,
    WEIGHT_PER_UNIT = 8,
};

bool sand_band_survey(const step_plan *plan, band part) {
    const sand_grid *grid = &plan->grid;
    for (size_t block = part.first_block; block < part.end_block; block++) {
        if (!grid->awake[block])
            continue;
        if (!plan->kernels->classify(grid, block))
            return false;
        for (size_t word = 0; word < BLOCK_WORDS; word++)
            grid->passed[block * BLOCK_WORDS + word] |= grid_plane(grid, PLANE_SAND, block)[word];
        if (grid->smooths)
            plan->kernels->find_spreads(grid, block);
    }
    return true;
}

static bool toss(const step_plan *plan, const compiled_rule *rule, size_t cell) {
    const uint32_t stride = (uint32_t)plan->grid.stride;
    const uint32_t padded = (uint32_t)(cell - plan->grid.first_block * BLOCK_CELLS);
    const uint32_t on_board = padded / stride * plan->board_width + padded % stride;
    return sand_is_heads(plan->seed,
                         (plan->cells_before + on_board) * plan->coins_per_cell + rule->number);
}

/* Makes those changes of a word's matches that fall in the band, and returns how many they are. */
static uint64_t apply(const step_plan *plan, band part, size_t block, match_word matches) {
    const compiled_rule *rule = &plan->program.rules[matches.rule];
    const size_t word_start = block * BLOCK_CELLS + matches.word * 64;
    const size_t band_start = part.first_block * BLOCK_CELLS;
    const size_t band_size = part.end_block * BLOCK_CELLS - band_start;
    int32_t *values = plan->grid.values;
    const uint8_t *counts = plan->grid.counts;
    bool *touched = plan->grid.touched;
    const cell_change *changes = rule->changes;
    const cell_change *changes_end = changes + rule->change_count;

    uint64_t made = 0;
    for (uint64_t rest = matches.cells; rest; rest &= rest - 1) {
        const size_t centre = word_start + lowest_bit(rest);
        const bool heads = rule->tosses && toss(plan, rule, centre);
        for (const cell_change *change = changes; change < changes_end; change++) {
            const size_t cell = centre + (size_t)change->offset;
            if (cell - band_start >= band_size || counts[cell] == 0)
                continue;
            values[cell] += change->amounts[heads];
            touched[cell / BLOCK_CELLS] = true;
            made++;
        }
    }
    return made;
}

static uint64_t weight_of(const step_plan *plan, match_word matches) {
    const compiled_rule *rule = &plan->program.rules[matches.rule];
    const uint64_t each =
        WEIGHT_OF_MATCH + rule->change_count + (rule->tosses ? WEIGHT_OF_COIN : 0);
    return each * bit_count(matches.cells);
}

lvl_status sand_band_update(const step_plan *plan, band part, budget allowance, band_work *done) {
    const sand_grid *grid = &plan->grid;
    /* A match just outside the band can change a cell inside it. */
    const size_t border = (grid->reach + BLOCK_CELLS - 1) / BLOCK_CELLS;
    const size_t first = MAX(part.first_block - border, grid->first_block);
    const size_t end = MIN(part.end_block + border, grid->end_block);
    match_word found[SAND_RULE_LIMIT * BLOCK_WORDS];
    *done = (band_work){0};
    for (size_t block = first; block < end; block++) {
        if (!grid->awake[block])
            continue;
        const bool is_inside = block >= part.first_block && block < part.end_block;
        if (grid->smooths && is_inside && plan->kernels->pay_spreads(grid, block))
            grid->touched[block] = true;
        const size_t count = plan->kernels->match(grid, &plan->program, block, found);
        uint64_t weight = 0;
        for (size_t i = 0; i < count; i++) {
            done->changes += apply(plan, part, block, found[i]);
            weight += weight_of(plan, found[i]);
        }
        const uint64_t units = is_inside ? weight / WEIGHT_PER_UNIT : 0;
        done->units += units;
        TRY(budget_spend(&allowance, units));
    }
    return LVL_OK;
}
