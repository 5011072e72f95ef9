/* Everything here is one sum: the weight of the cells that some runs cover, each counted once. With
 * a weight of 1 a cell, two shapes are equal exactly when each weighs as much as both together.
 * With scrambled weights the sum is a signature.
 *
 * A cell weighs w(x) * w(y), where w(i) = scale(i + 1) - scale(i), so the weight of a run is a
 * difference whatever its length. Overlapping runs of one direction are merged. What the level
 * runs and the upright ones share is found by a sweep down the rows, with the upright runs that
 * cross the current row in a Fenwick tree. Sums wrap modulo 2^64. */
#include "placement/shape.h"

#include "base/hash.h"

#include <stdlib.h>

typedef uint64_t scale(int32_t coordinate);

/* The cells from `start` up to `end` of one row or column. */
typedef struct stretch {
    int32_t line;
    int32_t start;
    int32_t end;
} stretch;

typedef struct stretches {
    stretch *items;
    size_t count;
} stretches;

/* Where an upright run enters or leaves the sweep. */
typedef struct crossing {
    int32_t y;
    uint32_t column; /* its index among the upright runs */
    uint64_t change;
} crossing;

static uint64_t plain_scale(int32_t coordinate) {
    return (uint64_t)(int64_t)coordinate;
}

static uint64_t scrambled_scale(int32_t coordinate) {
    return hash_mix((uint64_t)(int64_t)coordinate + HASH_GOLDEN_RATIO);
}

/* Another, so that a shape and its transpose differ. */
static uint64_t other_scrambled_scale(int32_t coordinate) {
    return hash_mix(scrambled_scale(coordinate));
}

static int compare_stretches(const void *first, const void *second) {
    const stretch *a = first;
    const stretch *b = second;
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    return (a->start > b->start) - (a->start < b->start);
}

static int compare_crossings(const void *first, const void *second) {
    const crossing *a = first;
    const crossing *b = second;
    return (a->y > b->y) - (a->y < b->y);
}

static void merge(stretches *runs) {
    qsort(runs->items, runs->count, sizeof *runs->items, compare_stretches);
    size_t kept = 0;
    for (size_t i = 0; i < runs->count; i++) {
        stretch *last = kept > 0 ? &runs->items[kept - 1] : NULL;
        if (last && last->line == runs->items[i].line && runs->items[i].start <= last->end)
            last->end = MAX(last->end, runs->items[i].end);
        else
            runs->items[kept++] = runs->items[i];
    }
    runs->count = kept;
}

static void gather(rock_shape shape, stretches *rows, stretches *columns) {
    for (size_t i = 0; i < shape.count; i++) {
        for (uint32_t j = 0; j < rock_path_runs(&shape.paths[i]); j++) {
            const cell_area run = rock_path_run(&shape.paths[i], j);
            const int32_t x = run.left - shape.origin.x;
            const int32_t y = run.top - shape.origin.y;
            if (run.top == run.bottom)
                rows->items[rows->count++] = (stretch){y, x, x + area_width(run)};
            else
                columns->items[columns->count++] = (stretch){x, y, y + area_height(run)};
        }
    }
}

static uint64_t weigh_runs(stretches runs, scale *along, scale *across) {
    uint64_t weight = 0;
    for (size_t i = 0; i < runs.count; i++) {
        const stretch run = runs.items[i];
        weight += (along(run.end) - along(run.start)) * (across(run.line + 1) - across(run.line));
    }
    return weight;
}

/* The weight in the tree of the upright runs left of `x`. */
static uint64_t weight_left_of(const uint64_t *tree, stretches columns, int32_t x) {
    size_t low = 0;
    for (size_t high = columns.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (columns.items[middle].line < x)
            low = middle + 1;
        else
            high = middle;
    }
    uint64_t weight = 0;
    for (size_t node = low; node > 0; node &= node - 1)
        weight += tree[node];
    return weight;
}

static lvl_status weigh_shared(stretches rows, stretches columns, scale *of_x, scale *of_y,
                               arena *scratch, uint64_t *weight) {
    *weight = 0;
    if (rows.count == 0 || columns.count == 0)
        return LVL_OK;
    const size_t count = 2 * columns.count;
    crossing *crossings = ARENA_ARRAY(scratch, crossing, count);
    uint64_t *tree = ARENA_ARRAY(scratch, uint64_t, columns.count + 1);
    if (!crossings || !tree)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < columns.count; i++) {
        const stretch run = columns.items[i];
        const uint64_t change = of_x(run.line + 1) - of_x(run.line);
        crossings[2 * i] = (crossing){run.start, (uint32_t)i, change};
        crossings[2 * i + 1] = (crossing){run.end, (uint32_t)i, 0 - change};
    }
    qsort(crossings, count, sizeof *crossings, compare_crossings);

    size_t next = 0;
    for (size_t i = 0; i < rows.count; i++) {
        const stretch run = rows.items[i];
        for (; next < count && crossings[next].y <= run.line; next++)
            for (size_t node = crossings[next].column + 1U; node <= columns.count;
                 node += node & (0 - node))
                tree[node] += crossings[next].change;
        const uint64_t crossed =
            weight_left_of(tree, columns, run.end) - weight_left_of(tree, columns, run.start);
        *weight += crossed * (of_y(run.line + 1) - of_y(run.line));
    }
    return LVL_OK;
}

static lvl_status weigh_in(arena *scratch, const rock_shape *shapes, size_t count, scale *of_x,
                           scale *of_y, uint64_t *weight) {
    size_t runs = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < shapes[i].count; j++)
            runs += rock_path_runs(&shapes[i].paths[j]);
    stretches rows = {ARENA_ARRAY(scratch, stretch, runs), 0};
    stretches columns = {ARENA_ARRAY(scratch, stretch, runs), 0};
    if (!rows.items || !columns.items)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        gather(shapes[i], &rows, &columns);
    merge(&rows);
    merge(&columns);
    uint64_t shared;
    TRY(weigh_shared(rows, columns, of_x, of_y, scratch, &shared));
    *weight = weigh_runs(rows, of_x, of_y) + weigh_runs(columns, of_y, of_x) - shared;
    return LVL_OK;
}

static lvl_status weigh(const rock_shape *shapes, size_t count, scale *of_x, scale *of_y,
                        uint64_t *weight) {
    arena scratch = {0};
    const lvl_status status = weigh_in(&scratch, shapes, count, of_x, of_y, weight);
    arena_free(&scratch);
    return status;
}

lvl_status rock_shape_signature(rock_shape shape, uint64_t *signature) {
    return weigh(&shape, 1, scrambled_scale, other_scrambled_scale, signature);
}

lvl_status rock_shape_equals(rock_shape a, rock_shape b, bool *same) {
    const rock_shape both[] = {a, b};
    uint64_t cells_of_a;
    uint64_t cells_of_b;
    uint64_t cells_of_both;
    TRY(weigh(&a, 1, plain_scale, plain_scale, &cells_of_a));
    TRY(weigh(&b, 1, plain_scale, plain_scale, &cells_of_b));
    TRY(weigh(both, COUNT_OF(both), plain_scale, plain_scale, &cells_of_both));
    *same = cells_of_a == cells_of_both && cells_of_b == cells_of_both;
    return LVL_OK;
}
