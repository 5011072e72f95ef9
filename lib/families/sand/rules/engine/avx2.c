/* The kernels for AVX2, eight cells at a time. Only these functions are compiled for it, and they
 * are handed out only where the processor has it. */
#include "families/sand/rules/engine/kernels.h"

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>
#include <math.h>

#define KERNEL static __attribute__((target("avx2")))
/* Inlined by force, so that a constant stencil size unrolls the loops. */
#define PART static inline __attribute__((target("avx2"), always_inline))

enum {
    LANES = 8,
    USUAL_SIDE = 3,
};

typedef struct stencil_shape {
    int32_t width;
    int32_t height;
} stencil_shape;

PART __m256i load(const void *address) {
    return _mm256_loadu_si256(address);
}

PART void store(void *address, __m256i lanes) {
    _mm256_storeu_si256(address, lanes);
}

PART __m256i load_counts(const uint8_t *counts) {
    return _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)counts));
}

PART __m256 magnitude(__m256 lanes) {
    return _mm256_andnot_ps(_mm256_set1_ps(-0.0F), lanes);
}

PART bool has_usual_shape(const sand_grid *grid) {
    return grid->stencil_width == USUAL_SIDE && grid->stencil_height == USUAL_SIDE;
}

/* The sums under the stencils whose top left corners are at `corner`. */
PART __m256i sum_stencils(const int32_t *corner, size_t stride, stencil_shape shape) {
    __m256i sums = _mm256_setzero_si256();
#pragma GCC unroll 3
    for (int32_t y = 0; y < shape.height; y++, corner += stride)
#pragma GCC unroll 3
        for (int32_t x = 0; x < shape.width; x++)
            sums = _mm256_add_epi32(sums, load(corner + x));
    return sums;
}

KERNEL bool classify(const sand_grid *grid, size_t block) {
    const int32_t *values = grid->values + block * BLOCK_CELLS;
    uint64_t *sand = grid_plane(grid, PLANE_SAND, block);
    uint64_t *open = grid_plane(grid, PLANE_OPEN, block);
    const uint64_t *present = grid_plane(grid, PLANE_PRESENT, block);
    __m256i largest = _mm256_setzero_si256();
    for (size_t word = 0; word < BLOCK_WORDS; word++) {
        uint64_t bits = 0;
#pragma GCC unroll 8
        for (size_t bit = 0; bit < 64; bit += LANES) {
            const __m256i value = load(values + word * 64 + bit);
            const __m256i is_sand = _mm256_cmpgt_epi32(value, _mm256_set1_epi32(SAND_HALF_UNIT));
            bits |= (uint64_t)_mm256_movemask_ps(_mm256_castsi256_ps(is_sand)) << bit;
            largest = _mm256_max_epi32(largest, _mm256_abs_epi32(value));
        }
        sand[word] = bits;
        open[word] = present[word] & ~bits;
    }
    return !_mm256_movemask_epi8(_mm256_cmpgt_epi32(largest, _mm256_set1_epi32(grid->limit)));
}

/* sand_spread and sand_round, for four cells. */
PART __m128i exact_spreads(__m128i values, __m128i sums, __m128i counts, double factor) {
    const __m256d count = _mm256_cvtepi32_pd(_mm_max_epi32(counts, _mm_set1_epi32(1)));
    const __m256d mean = _mm256_div_pd(_mm256_cvtepi32_pd(sums), count);
    const __m256d excess = _mm256_sub_pd(_mm256_cvtepi32_pd(values), mean);
    const __m256d spread = _mm256_mul_pd(_mm256_div_pd(excess, count), _mm256_set1_pd(factor));
    const __m256d below = _mm256_floor_pd(spread);
    const __m256d rounds_up =
        _mm256_cmp_pd(_mm256_sub_pd(spread, below), _mm256_set1_pd(0.5), _CMP_GE_OQ);
    const __m256d rounded = _mm256_add_pd(below, _mm256_and_pd(rounds_up, _mm256_set1_pd(1)));
    return _mm_sign_epi32(_mm256_cvttpd_epi32(rounded), counts);
}

/* For the rare cells that an estimate cannot settle. */
KERNEL __attribute__((noinline)) void redo_exactly(const sand_grid *grid, size_t first,
                                                   __m256i sums) {
    const __m256i values = load(grid->values + first);
    const __m256i counts = load_counts(grid->counts + first);
    const __m128i low = exact_spreads(_mm256_castsi256_si128(values), _mm256_castsi256_si128(sums),
                                      _mm256_castsi256_si128(counts), grid->factor);
    const __m128i high =
        exact_spreads(_mm256_extracti128_si256(values, 1), _mm256_extracti128_si256(sums, 1),
                      _mm256_extracti128_si256(counts, 1), grid->factor);
    store(grid->spreads + first, _mm256_set_m128i(high, low));
}

/* Two divisions of doubles would cost more than all the rest of a step. So this estimates the
 * spread as (n v - sum) x factor / n^2 in floats. Their four roundings are off by about 2^-22 of
 * the result at most, and the doubles' own by less than 2^-20 of the factor. An estimate further
 * than twice that from a half must round to the same integer as the doubles do. */
PART void estimate_spreads(const sand_grid *grid, size_t block, stencil_shape shape) {
    const size_t first = block * BLOCK_CELLS;
    const int32_t *values = grid->values + first;
    const int32_t *corners = values - grid->reach;
    const uint8_t *counts = grid->counts + first;
    int32_t *spreads = grid->spreads + first;
    const size_t stride = grid->stride;
    const __m256 factor = _mm256_set1_ps((float)grid->factor);
    const __m256 safe = _mm256_set1_ps((float)(0.5 - 0x1p-19 * MAX(fabs(grid->factor), 1)));

    for (size_t i = 0; i < BLOCK_CELLS; i += LANES) {
        const __m256i count = load_counts(counts + i);
        const __m256i sums = sum_stencils(corners + i, stride, shape);
        const __m256i excess = _mm256_sub_epi32(_mm256_mullo_epi32(load(values + i), count), sums);
        /* An absent cell's count of 0 turns its excess to 0, and its divisor is taken as 1. */
        const __m256i square = _mm256_madd_epi16(count, count);
        const __m256 divisor = _mm256_cvtepi32_ps(_mm256_max_epi32(square, _mm256_set1_epi32(1)));
        const __m256 estimate = _mm256_mul_ps(_mm256_cvtepi32_ps(_mm256_sign_epi32(excess, count)),
                                              _mm256_div_ps(factor, divisor));
        const __m256i rounded = _mm256_cvtps_epi32(estimate);
        store(spreads + i, rounded);

        const __m256 miss = magnitude(_mm256_sub_ps(estimate, _mm256_cvtepi32_ps(rounded)));
        const __m256 error = _mm256_mul_ps(magnitude(estimate), _mm256_set1_ps(0x1p-21F));
        const int doubtful =
            _mm256_movemask_ps(_mm256_cmp_ps(_mm256_add_ps(miss, error), safe, _CMP_GE_OQ));
        if (__builtin_expect(doubtful != 0, false))
            redo_exactly(grid, first + i, sums);
    }
}

KERNEL void find_spreads(const sand_grid *grid, size_t block) {
    if (has_usual_shape(grid))
        estimate_spreads(grid, block, (stencil_shape){USUAL_SIDE, USUAL_SIDE});
    else
        estimate_spreads(grid, block, (stencil_shape){grid->stencil_width, grid->stencil_height});
}

PART bool add_gains(const sand_grid *grid, size_t block, stencil_shape shape) {
    const size_t first = block * BLOCK_CELLS;
    int32_t *values = grid->values + first;
    const int32_t *spreads = grid->spreads + first;
    const int32_t *corners = spreads - grid->reach;
    const uint8_t *counts = grid->counts + first;
    const size_t stride = grid->stride;
    __m256i any_gain = _mm256_setzero_si256();
    for (size_t i = 0; i < BLOCK_CELLS; i += LANES) {
        const __m256i count = load_counts(counts + i);
        const __m256i paid = _mm256_mullo_epi32(load(spreads + i), count);
        const __m256i received = sum_stencils(corners + i, stride, shape);
        const __m256i gain = _mm256_sign_epi32(_mm256_sub_epi32(received, paid), count);
        store(values + i, _mm256_add_epi32(load(values + i), gain));
        any_gain = _mm256_or_si256(any_gain, gain);
    }
    return !_mm256_testz_si256(any_gain, any_gain);
}

KERNEL bool pay_spreads(const sand_grid *grid, size_t block) {
    if (has_usual_shape(grid))
        return add_gains(grid, block, (stencil_shape){USUAL_SIDE, USUAL_SIDE});
    return add_gains(grid, block, (stencil_shape){grid->stencil_width, grid->stencil_height});
}

KERNEL size_t match(const sand_grid *grid, const rule_program *program, size_t block,
                    match_word *found) {
    const uint64_t *planes = grid->planes + block * BLOCK_WORDS;
    size_t count = 0;
    for (uint32_t r = 0; r < program->count; r++) {
        const compiled_rule *rule = &program->rules[r];
        __m256i cells = _mm256_set1_epi64x(-1);
        for (const plane_test *test = rule->tests; test < rule->tests + rule->test_count; test++) {
            const __m256i down = _mm256_set1_epi64x((int64_t)test->shift);
            const __m256i up = _mm256_sub_epi64(_mm256_set1_epi64x(64), down);
            const __m256i low = _mm256_srlv_epi64(load(planes + test->word), down);
            const __m256i high = _mm256_sllv_epi64(load(planes + test->word + 1), up);
            cells = _mm256_and_si256(cells, _mm256_or_si256(low, high));
        }
        if (_mm256_testz_si256(cells, cells))
            continue;
        uint64_t words[BLOCK_WORDS];
        store(words, cells);
        count = list_matches(words, r, found, count);
    }
    return count;
}

const sand_kernels *sand_wide_kernels(void) {
    static const sand_kernels kernels = {classify, find_spreads, pay_spreads, match};
    return __builtin_cpu_supports("avx2") ? &kernels : NULL;
}

#elif !defined(__wasm_simd128__)

const sand_kernels *sand_wide_kernels(void) {
    return NULL;
}

#endif
