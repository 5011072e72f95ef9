#include "families/sand/rules/automaton/engine/program.h"

static plane_test test_of(const sand_grid *grid, plane_kind kind, ptrdiff_t offset) {
    const ptrdiff_t shift = (offset % 64 + 64) % 64;
    const ptrdiff_t plane = grid_plane(grid, kind, 0) - grid->planes;
    return (plane_test){plane + (offset - shift) / 64, (uint64_t)shift};
}

static lvl_status compile_rule(const sand_rules *rules, uint32_t number, const sand_grid *grid,
                               arena *memory, compiled_rule *compiled) {
    const sand_rule *rule = &rules->items[number];
    plane_test tests[STENCIL_AREA_LIMIT];
    cell_change changes[STENCIL_AREA_LIMIT];
    *compiled = (compiled_rule){.number = number, .tosses = sand_rule_tosses(rules, rule)};
    for (int32_t i = 0; i < stencil_area(rules); i++) {
        const ptrdiff_t offset = stencil_offset(rules, i, grid->stride);
        if (rule->condition[i] != MATCH_ANY || i == stencil_centre(rules))
            tests[compiled->test_count++] = test_of(grid, plane_of(rule->condition[i]), offset);
        const int32_t amount = (int32_t)rule->apply[i].amount;
        if (amount != 0 && rule->condition[i] != MATCH_ABSENT)
            changes[compiled->change_count++] =
                (cell_change){offset, {rule->apply[i].needs_heads ? 0 : amount, amount}};
    }
    compiled->tests = arena_copy(memory, tests, compiled->test_count, sizeof *tests);
    compiled->changes = arena_copy(memory, changes, compiled->change_count, sizeof *changes);
    return compiled->tests && compiled->changes ? LVL_OK : LVL_ERROR_MEMORY;
}

lvl_status sand_compile(const sand_rules *rules, const sand_grid *grid, arena *memory,
                        rule_program *program) {
    compiled_rule *compiled = ARENA_ARRAY(memory, compiled_rule, rules->count);
    if (!compiled)
        return LVL_ERROR_MEMORY;
    uint32_t count = 0;
    for (uint32_t number = 0; number < rules->count; number++) {
        if (rules->items[number].condition[stencil_centre(rules)] == MATCH_ABSENT)
            continue;
        TRY(compile_rule(rules, number, grid, memory, &compiled[count]));
        count += compiled[count].change_count > 0;
    }
    *program = (rule_program){compiled, count};
    return LVL_OK;
}
