/* The kernels in plain C. Loops of a fixed length let a compiler use whatever vectors it has. Sums
 * are unsigned, so that values past the limit wrap harmlessly. */
#include "families/sand/rules/engine/kernels.h"

#include <string.h>

static bool classify(const sand_grid *grid, size_t block) {
    const int32_t *values = grid->values + block * BLOCK_CELLS;
    for (size_t word = 0; word < BLOCK_WORDS; word++) {
        uint64_t sand = 0;
        for (size_t bit = 64; bit-- > 0;)
            sand = sand * 2 + (values[word * 64 + bit] > SAND_HALF_UNIT);
        grid_plane(grid, PLANE_SAND, block)[word] = sand;
        grid_plane(grid, PLANE_OPEN, block)[word] =
            grid_plane(grid, PLANE_PRESENT, block)[word] & ~sand;
    }
    int32_t beyond = 0;
    for (size_t i = 0; i < BLOCK_CELLS; i++)
        beyond |= (values[i] > grid->limit) | (values[i] < -grid->limit);
    return !beyond;
}

static void sum_stencils(const sand_grid *grid, const int32_t *cells,
                         uint32_t sums[restrict BLOCK_CELLS]) {
    memset(sums, 0, BLOCK_CELLS * sizeof *sums);
    const int32_t *row = cells - grid->reach;
    for (int32_t y = 0; y < grid->stencil_height; y++, row += grid->stride)
        for (int32_t x = 0; x < grid->stencil_width; x++)
            for (int32_t i = 0; i < BLOCK_CELLS; i++)
                sums[i] += (uint32_t)row[x + i];
}

static void find_spreads(const sand_grid *grid, size_t block) {
    const int32_t *values = grid->values + block * BLOCK_CELLS;
    const uint8_t *counts = grid->counts + block * BLOCK_CELLS;
    int32_t *spreads = grid->spreads + block * BLOCK_CELLS;
    uint32_t sums[BLOCK_CELLS];
    sum_stencils(grid, values, sums);
    for (size_t i = 0; i < BLOCK_CELLS; i++)
        spreads[i] = narrow_spread(values[i], (int32_t)sums[i], counts[i], grid->factor);
}

static bool pay_spreads(const sand_grid *grid, size_t block) {
    int32_t *values = grid->values + block * BLOCK_CELLS;
    const uint8_t *counts = grid->counts + block * BLOCK_CELLS;
    const int32_t *spreads = grid->spreads + block * BLOCK_CELLS;
    uint32_t gains[BLOCK_CELLS];
    sum_stencils(grid, spreads, gains);
    for (size_t i = 0; i < BLOCK_CELLS; i++)
        gains[i] = (gains[i] - (uint32_t)(spreads[i] * counts[i])) * (counts[i] > 0);
    uint32_t any_gain = 0;
    for (size_t i = 0; i < BLOCK_CELLS; i++) {
        values[i] += (int32_t)gains[i];
        any_gain |= gains[i];
    }
    return any_gain != 0;
}

static size_t match(const sand_grid *grid, const rule_program *program, size_t block,
                    match_word *found) {
    size_t count = 0;
    for (uint32_t r = 0; r < program->count; r++) {
        const compiled_rule *rule = &program->rules[r];
        uint64_t cells[BLOCK_WORDS];
        memset(cells, 0xFF, sizeof cells);
        for (const plane_test *test = rule->tests; test < rule->tests + rule->test_count; test++) {
            const uint64_t *words = grid->planes + block * BLOCK_WORDS + test->word;
            for (size_t i = 0; i < BLOCK_WORDS; i++)
                cells[i] &= words[i] >> test->shift | words[i + 1] << 1 << (63 - test->shift);
        }
        count = list_matches(cells, r, found, count);
    }
    return count;
}

const sand_kernels sand_portable_kernels = {classify, find_spreads, pay_spreads, match};
