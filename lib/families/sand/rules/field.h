/* A board in motion: the exact value of every cell, after some number of steps. */
#ifndef SAND_RULES_FIELD_H
#define SAND_RULES_FIELD_H

#include "base/hash.h"
#include "families/sand/puzzle.h"

/* A run in which a value passes this, either way, has diverged. */
#define SAND_VALUE_LIMIT INT64_C(1000000000000000)

typedef struct sand_field {
    int32_t width;
    int32_t height;
    int64_t *values; /* row by row from the top; 0 in walls */
    bool *walls;
    uint64_t step; /* how many have been run */
    bool diverged; /* in the latest step, which leaves the values meaningless */
} sand_field;

static inline size_t sand_field_size(const sand_field *field) {
    return (size_t)field->width * (size_t)field->height;
}

static inline size_t sand_field_index(const sand_field *field, int32_t x, int32_t y) {
    return (size_t)y * (size_t)field->width + (size_t)x;
}

static inline bool sand_value_counts(int64_t value) {
    return value > SAND_HALF_UNIT;
}

/* `cell` is as a board has it. */
static inline void sand_field_put(sand_field *field, size_t index, char cell) {
    field->walls[index] = cell == CELL_WALL;
    field->values[index] = (int64_t)sand_cell_units(cell) * SAND_UNIT;
}

/* Room for a board of this size. */
lvl_status sand_field_new(const sand_board *board, arena *memory, sand_field *field);

/* The level before its first step, with a plank in each `filled` slot. */
void sand_field_start(sand_field *field, const sand_puzzle *puzzle, const slot_set *filled);

/* Between fields of one size. */
void sand_field_assign(sand_field *field, const sand_field *other);

/* The cells of `area` that count as sand. It may reach off the board. */
uint64_t sand_field_count(const sand_field *field, cell_area area);

/* sand_field_count for each goal. */
lvl_status sand_field_measure(const sand_field *field, const placement *task, budget *work,
                              uint64_t *amounts);

/* The arithmetic that must be the same to the last bit everywhere: rounding, smoothing and coins.
 */

/* To the nearest integer, halves upward, for a value that fits. Adding a half first would itself
 * round, and get 0.49999999999999994 wrong. */
static inline int64_t sand_round(double value) {
    const int64_t whole = (int64_t)value;
    const double rest = value - (double)whole;
    return whole + (rest >= 0.5) - (rest < -0.5);
}

/* Before rounding, for a cell with `count` present cells under its stencil that add up to `sum`. */
static inline double sand_spread(int64_t value, int64_t sum, int32_t count, double factor) {
    return (((double)value - (double)sum / count) / count) * factor;
}

/* Coins are numbered by step, then cell, then rule. */
static inline bool sand_is_heads(uint64_t seed, uint64_t coin) {
    return hash_mix(seed + (coin + 1) * HASH_GOLDEN_RATIO) >> 63;
}

/* One step, cell by cell in 64 bits. It takes any rules and any values, where the engine takes only
 * those that fit its lanes, and it is the one place where a run can diverge. */

/* What a step of `cells` cells counts as effort, and the most that it costs, in budget units. */
uint64_t sand_step_effort(const sand_rules *rules, size_t cells);
uint64_t sand_step_cost(const sand_rules *rules, size_t cells);

/* `next` is room for as many values as the field has. The field has not diverged. */
void sand_step(sand_field *field, const sand_rules *rules, uint64_t seed, int64_t *next);

#endif
