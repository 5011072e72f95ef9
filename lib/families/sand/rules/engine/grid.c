#include "families/sand/rules/engine/grid.h"

#include "base/invariant.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CACHE_LINE = 64,
    /* Rows this long are padded to whole vectors, so that the cell below is aligned too. */
    LONG_ROW = 128,
    ROW_ALIGNMENT = 8,
};

/* A cell with a value of up to L has a spread of up to L x factor + 1. It pays and is paid up to a
 * stencil of spreads, and each change of each rule can reach it once. */
static int32_t value_limit(const sand_rules *rules) {
    const double area = stencil_area(rules);
    double room = INT32_MAX - 2 * area;
    for (uint32_t r = 0; r < rules->count; r++)
        for (int32_t i = 0; i < stencil_area(rules); i++)
            room -= (double)llabs(rules->items[r].apply[i].amount);
    const double growth = rules->smooths ? 1 + 2 * area * MAX(fabs(rules->smoothing_factor), 1) : 1;
    return room / growth >= SAND_UNIT ? (int32_t)(room / growth) : -1;
}

static size_t round_up(size_t value, size_t step) {
    return (value + step - 1) / step * step;
}

static void *allocate_aligned(arena *memory, size_t size) {
    char *bytes = arena_alloc(memory, size + CACHE_LINE, 1);
    return bytes ? bytes + (round_up((uintptr_t)bytes, CACHE_LINE) - (uintptr_t)bytes) : NULL;
}

lvl_status sand_grid_new(const sand_board *board, const sand_rules *rules, arena *memory,
                         sand_grid *grid) {
    size_t stride = (size_t)board->width + (size_t)rules->width / 2;
    if (stride >= LONG_ROW)
        stride = round_up(stride, ROW_ALIGNMENT);
    const size_t reach = (size_t)(rules->height / 2) * stride + (size_t)rules->width / 2;
    /* Waking looks twice the reach away, and a shifted plane reads one word past its block. */
    const size_t padding = 2 * reach / BLOCK_CELLS + 2;
    const size_t used = round_up(stride * (size_t)board->height, BLOCK_CELLS) / BLOCK_CELLS;
    const size_t blocks = used + 2 * padding;
    const size_t cells = blocks * BLOCK_CELLS;
    *grid = (sand_grid){
        .stencil_width = rules->width,
        .stencil_height = rules->height,
        .smooths = rules->smooths,
        .factor = rules->smoothing_factor,
        .limit = value_limit(rules),
        .stride = stride,
        .reach = reach,
        .first_block = padding,
        .end_block = padding + used,
        .block_count = blocks,
        .values = allocate_aligned(memory, cells * sizeof(int32_t)),
        .spreads = allocate_aligned(memory, rules->smooths ? cells * sizeof(int32_t) : 0),
        .counts = allocate_aligned(memory, cells),
        .planes = allocate_aligned(memory, PLANE_COUNT * cells / 8),
        .passed = ARENA_ARRAY(memory, uint64_t, blocks * BLOCK_WORDS),
        .touched = ARENA_ARRAY(memory, bool, blocks),
        .awake = ARENA_ARRAY(memory, bool, blocks),
    };
    if (!grid->values || !grid->spreads || !grid->counts || !grid->planes || !grid->passed ||
        !grid->touched || !grid->awake)
        return LVL_ERROR_MEMORY;
    memset(grid_plane(grid, PLANE_ABSENT, 0), 0xFF, cells / 8);
    return LVL_OK;
}

bool sand_grid_fits(const sand_grid *grid, const sand_field *field) {
    const size_t size = sand_field_size(field);
    for (size_t i = 0; i < size; i++)
        if (llabs(field->values[i]) > grid->limit)
            return false;
    return true;
}

static size_t row_start(const sand_grid *grid, int32_t y) {
    return grid->first_block * BLOCK_CELLS + (size_t)y * grid->stride;
}

/* Counts not yet worked out are 1, so among all counts it is only those of absent cells that are
 * 0. */
static void count_neighbours(sand_grid *grid, size_t block) {
    uint8_t *counts = grid->counts + block * BLOCK_CELLS;
    const uint8_t *row = counts - grid->reach;
    uint8_t sums[BLOCK_CELLS] = {0};
    for (int32_t y = 0; y < grid->stencil_height; y++, row += grid->stride)
        for (int32_t x = 0; x < grid->stencil_width; x++)
            for (int32_t i = 0; i < BLOCK_CELLS; i++)
                sums[i] = (uint8_t)(sums[i] + (row[x + i] != 0));
    for (size_t i = 0; i < BLOCK_CELLS; i++)
        counts[i] = (uint8_t)(counts[i] * sums[i]);
}

static void note_presence(sand_grid *grid, size_t block) {
    const uint8_t *counts = grid->counts + block * BLOCK_CELLS;
    for (size_t word = 0; word < BLOCK_WORDS; word++) {
        uint64_t present = 0;
        for (size_t bit = 0; bit < 64; bit++)
            present |= (uint64_t)(counts[word * 64 + bit] != 0) << bit;
        grid_plane(grid, PLANE_PRESENT, block)[word] = present;
        grid_plane(grid, PLANE_ABSENT, block)[word] = ~present;
        grid->passed[block * BLOCK_WORDS + word] = 0;
    }
}

void sand_grid_load(sand_grid *grid, const sand_field *field) {
    const size_t width = (size_t)field->width;
    for (int32_t y = 0; y < field->height; y++) {
        const int64_t *wide = &field->values[sand_field_index(field, 0, y)];
        const bool *walls = &field->walls[sand_field_index(field, 0, y)];
        int32_t *values = &grid->values[row_start(grid, y)];
        uint8_t *counts = &grid->counts[row_start(grid, y)];
        for (size_t x = 0; x < width; x++) {
            values[x] = (int32_t)wide[x];
            counts[x] = !walls[x];
        }
    }
    for (size_t block = grid->first_block; block < grid->end_block; block++) {
        note_presence(grid, block);
        if (grid->smooths)
            count_neighbours(grid, block);
        grid->awake[block] = true;
        grid->touched[block] = false;
    }
}

void sand_grid_store(const sand_grid *grid, sand_field *field) {
    const size_t width = (size_t)field->width;
    for (int32_t y = 0; y < field->height; y++) {
        int64_t *wide = &field->values[sand_field_index(field, 0, y)];
        const int32_t *values = &grid->values[row_start(grid, y)];
        for (size_t x = 0; x < width; x++) {
            INVARIANT(values[x] == 0 || !field->walls[sand_field_index(field, 0, y) + x]);
            wide[x] = values[x];
        }
    }
}

bool sand_grid_has_passed(const sand_grid *grid, cell_area area) {
    for (int32_t y = area.top; y <= area.bottom; y++) {
        for (int32_t x = area.left; x <= area.right; x++) {
            const size_t cell = row_start(grid, y) + (size_t)x;
            if (grid->passed[cell / 64] >> (cell % 64) & 1)
                return true;
        }
    }
    return false;
}

/* What a cell gains depends on its neighbours' neighbours. If none of them changed and no coin was
 * involved, it gains what it did in the last step, which for an untouched block is nothing. */
static void wake_around(sand_grid *grid, size_t block) {
    const size_t sideways = (size_t)grid->stencil_width - 1;
    size_t start = block * BLOCK_CELLS - 2 * grid->reach;
    for (int32_t row = 0; row < 2 * grid->stencil_height - 1; row++, start += grid->stride) {
        const size_t last = start + BLOCK_CELLS - 1 + 2 * sideways;
        /* The stretch is a little longer than a block, so it meets at most three. */
        grid->awake[start / BLOCK_CELLS] = true;
        grid->awake[(start + last) / 2 / BLOCK_CELLS] = true;
        grid->awake[last / BLOCK_CELLS] = true;
    }
}

size_t sand_grid_wake(sand_grid *grid) {
    memset(grid->awake, 0, grid->block_count * sizeof *grid->awake);
    for (size_t block = grid->first_block; block < grid->end_block; block++) {
        if (grid->touched[block])
            wake_around(grid, block);
        grid->touched[block] = false;
    }
    size_t count = 0;
    for (size_t block = grid->first_block; block < grid->end_block; block++)
        count += grid->awake[block];
    return count;
}
