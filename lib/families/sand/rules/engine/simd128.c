/* The kernels for WebAssembly's vectors, four cells at a time. avx2.c explains the method. */
#include "families/sand/rules/engine/kernels.h"

#ifdef __wasm_simd128__

#include <math.h>
#include <wasm_simd128.h>

/* Inlined by force, so that a constant stencil size unrolls the loops. */
#define PART static inline __attribute__((always_inline))

enum {
    LANES = 4,
    USUAL_SIDE = 3,
};

_Static_assert(BLOCK_WORDS == 4, "match holds a block's words in two vectors");

PART v128_t load_counts(const uint8_t *counts) {
    return wasm_u32x4_extend_low_u16x8(wasm_u16x8_extend_low_u8x16(wasm_v128_load32_zero(counts)));
}

PART v128_t where_present(v128_t lanes, v128_t counts) {
    return wasm_v128_and(lanes, wasm_i32x4_gt(counts, wasm_i32x4_splat(0)));
}

PART v128_t sum_stencils(const int32_t *corner, size_t stride, int32_t width, int32_t height) {
    v128_t sums = wasm_i32x4_splat(0);
    for (int32_t y = 0; y < height; y++, corner += stride)
        for (int32_t x = 0; x < width; x++)
            sums = wasm_i32x4_add(sums, wasm_v128_load(corner + x));
    return sums;
}

static bool classify(const sand_grid *grid, size_t block) {
    const int32_t *values = grid->values + block * BLOCK_CELLS;
    v128_t largest = wasm_i32x4_splat(0);
    for (size_t word = 0; word < BLOCK_WORDS; word++) {
        uint64_t bits = 0;
#pragma GCC unroll 16
        for (size_t bit = 0; bit < 64; bit += LANES) {
            const v128_t value = wasm_v128_load(values + word * 64 + bit);
            const v128_t is_sand = wasm_i32x4_gt(value, wasm_i32x4_splat(SAND_HALF_UNIT));
            bits |= (uint64_t)wasm_i32x4_bitmask(is_sand) << bit;
            largest = wasm_i32x4_max(largest, wasm_i32x4_abs(value));
        }
        grid_plane(grid, PLANE_SAND, block)[word] = bits;
        grid_plane(grid, PLANE_OPEN, block)[word] =
            grid_plane(grid, PLANE_PRESENT, block)[word] & ~bits;
    }
    return !wasm_v128_any_true(wasm_i32x4_gt(largest, wasm_i32x4_splat(grid->limit)));
}

__attribute__((noinline)) static void redo_exactly(const sand_grid *grid, size_t first,
                                                   v128_t sums) {
    int32_t lanes[LANES];
    wasm_v128_store(lanes, sums);
    for (size_t i = first; i < first + LANES; i++)
        grid->spreads[i] =
            narrow_spread(grid->values[i], lanes[i - first], grid->counts[i], grid->factor);
}

PART void estimate_spreads(const sand_grid *grid, size_t block, int32_t width, int32_t height) {
    const size_t first = block * BLOCK_CELLS;
    const int32_t *values = grid->values + first;
    const int32_t *corners = values - grid->reach;
    const uint8_t *counts = grid->counts + first;
    int32_t *spreads = grid->spreads + first;
    const size_t stride = grid->stride;
    const v128_t factor = wasm_f32x4_splat((float)grid->factor);
    const v128_t safe = wasm_f32x4_splat((float)(0.5 - 0x1p-19 * MAX(fabs(grid->factor), 1)));
    /* Adding this leaves the nearest integer in the low bits. An estimate too large for that is
     * doubtful anyway. */
    const v128_t rounder = wasm_f32x4_splat(0x1.8p23F);

    for (size_t i = 0; i < BLOCK_CELLS; i += LANES) {
        const v128_t count = load_counts(counts + i);
        const v128_t sums = sum_stencils(corners + i, stride, width, height);
        const v128_t excess =
            wasm_i32x4_sub(wasm_i32x4_mul(wasm_v128_load(values + i), count), sums);
        const v128_t square = wasm_i32x4_dot_i16x8(count, count);
        const v128_t divisor =
            wasm_f32x4_convert_i32x4(wasm_i32x4_max(square, wasm_i32x4_splat(1)));
        const v128_t estimate =
            wasm_f32x4_mul(wasm_f32x4_convert_i32x4(where_present(excess, count)),
                           wasm_f32x4_div(factor, divisor));
        const v128_t shifted = wasm_f32x4_add(estimate, rounder);
        wasm_v128_store(spreads + i, wasm_i32x4_sub(shifted, rounder));

        const v128_t miss =
            wasm_f32x4_abs(wasm_f32x4_sub(estimate, wasm_f32x4_sub(shifted, rounder)));
        const v128_t error = wasm_f32x4_mul(wasm_f32x4_abs(estimate), wasm_f32x4_splat(0x1p-21F));
        if (wasm_v128_any_true(wasm_f32x4_ge(wasm_f32x4_add(miss, error), safe)))
            redo_exactly(grid, first + i, sums);
    }
}

static void find_spreads(const sand_grid *grid, size_t block) {
    if (grid->stencil_width == USUAL_SIDE && grid->stencil_height == USUAL_SIDE)
        estimate_spreads(grid, block, USUAL_SIDE, USUAL_SIDE);
    else
        estimate_spreads(grid, block, grid->stencil_width, grid->stencil_height);
}

PART bool add_gains(const sand_grid *grid, size_t block, int32_t width, int32_t height) {
    const size_t first = block * BLOCK_CELLS;
    int32_t *values = grid->values + first;
    const int32_t *spreads = grid->spreads + first;
    const int32_t *corners = spreads - grid->reach;
    const uint8_t *counts = grid->counts + first;
    const size_t stride = grid->stride;
    v128_t any_gain = wasm_i32x4_splat(0);
    for (size_t i = 0; i < BLOCK_CELLS; i += LANES) {
        const v128_t count = load_counts(counts + i);
        const v128_t paid = wasm_i32x4_mul(wasm_v128_load(spreads + i), count);
        const v128_t received = sum_stencils(corners + i, stride, width, height);
        const v128_t gain = where_present(wasm_i32x4_sub(received, paid), count);
        wasm_v128_store(values + i, wasm_i32x4_add(wasm_v128_load(values + i), gain));
        any_gain = wasm_v128_or(any_gain, gain);
    }
    return wasm_v128_any_true(any_gain);
}

static bool pay_spreads(const sand_grid *grid, size_t block) {
    if (grid->stencil_width == USUAL_SIDE && grid->stencil_height == USUAL_SIDE)
        return add_gains(grid, block, USUAL_SIDE, USUAL_SIDE);
    return add_gains(grid, block, grid->stencil_width, grid->stencil_height);
}

/* Two words of a plane, from `shift` bits in. */
PART v128_t shifted_words(const uint64_t *words, uint32_t shift) {
    const v128_t next = wasm_v128_load(words + 1);
    return wasm_v128_or(wasm_u64x2_shr(wasm_v128_load(words), shift),
                        wasm_i64x2_shl(wasm_i64x2_add(next, next), 63 - shift));
}

static size_t match(const sand_grid *grid, const rule_program *program, size_t block,
                    match_word *found) {
    const uint64_t *planes = grid->planes + block * BLOCK_WORDS;
    size_t count = 0;
    for (uint32_t r = 0; r < program->count; r++) {
        const compiled_rule *rule = &program->rules[r];
        v128_t front = wasm_i64x2_splat(-1);
        v128_t back = front;
        for (const plane_test *test = rule->tests; test < rule->tests + rule->test_count; test++) {
            front = wasm_v128_and(front, shifted_words(planes + test->word, (uint32_t)test->shift));
            back =
                wasm_v128_and(back, shifted_words(planes + test->word + 2, (uint32_t)test->shift));
        }
        if (!wasm_v128_any_true(wasm_v128_or(front, back)))
            continue;
        uint64_t words[BLOCK_WORDS];
        wasm_v128_store(words, front);
        wasm_v128_store(words + 2, back);
        count = list_matches(words, r, found, count);
    }
    return count;
}

const sand_kernels *sand_wide_kernels(void) {
    static const sand_kernels kernels = {classify, find_spreads, pay_spreads, match};
    return &kernels;
}

#endif
