/* A board in motion: the exact value of every cell, after some number of steps. */
#ifndef SAND_AUTOMATON_FIELD_H
#define SAND_AUTOMATON_FIELD_H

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

#endif
