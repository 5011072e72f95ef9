/* Everything here is one sum: the weight of the cells that some runs cover, each counted once. With
 * a weight of 1 a cell, two shapes are equal exactly when each weighs as much as both together.
 * With scrambled weights the sum is a signature.
 *
 * A cell weighs w(x) * w(y), where w(i) = scale(i + 1) - scale(i), so the weight of a run is a
 * difference whatever its length. Overlapping runs of one direction are merged. What the level
 * runs and the upright ones share is found by a sweep down the rows, with the upright runs that
 * cross the current row in a Fenwick tree. Sums wrap modulo 2^64. */
#include "base/hash.h"
#include "families/placement/rules/path.h"

#include <stdlib.h>

typedef uint64_t scale(int32_t coordinate);

typedef struct run_list {
    const cell_area *items;
    size_t count;
} run_list;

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

static bool is_upright(cell_area run) {
    return run.top != run.bottom;
}

/* Level runs by row and then column, and after them upright ones by column and then row. */
static int compare_runs(const void *first, const void *second) {
    const cell_area a = *(const cell_area *)first;
    const cell_area b = *(const cell_area *)second;
    if (is_upright(a) != is_upright(b))
        return is_upright(a) ? 1 : -1;
    const int by_row = (a.top > b.top) - (a.top < b.top);
    const int by_column = (a.left > b.left) - (a.left < b.left);
    return is_upright(a) ? 2 * by_column + by_row : 2 * by_row + by_column;
}

static int compare_crossings(const void *first, const void *second) {
    const crossing *a = first;
    const crossing *b = second;
    return (a->y > b->y) - (a->y < b->y);
}

/* `next` sorts after `run`. */
static bool continues(cell_area run, cell_area next) {
    if (is_upright(run))
        return next.left == run.left && next.top <= run.bottom + 1;
    return !is_upright(next) && next.top == run.top && next.left <= run.right + 1;
}

size_t runs_merge(cell_area *runs, size_t count) {
    if (count == 0)
        return 0;
    qsort(runs, count, sizeof *runs, compare_runs);
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        if (continues(runs[kept - 1], runs[i]))
            runs[kept - 1] = area_around(runs[kept - 1], runs[i]);
        else
            runs[kept++] = runs[i];
    }
    return kept;
}

/* Returns how many. With NULL for `runs` it only counts. */
static size_t gather(rock_shape shape, cell_area *runs) {
    size_t count = 0;
    for (size_t i = 0; i < shape.count; i++) {
        const rock_path *path = &shape.paths[i];
        for (uint32_t j = 0; j < rock_path_runs(path) && !path->is_repeat; j++, count++)
            if (runs)
                runs[count] = area_from(rock_path_run(path, j), shape.origin);
    }
    return count;
}

static uint64_t weight_between(scale *of, int32_t first, int32_t last) {
    return of(last + 1) - of(first);
}

/* The weight in the tree of the upright runs left of `x`. */
static uint64_t weight_left_of(const uint64_t *tree, run_list columns, int32_t x) {
    size_t low = 0;
    for (size_t high = columns.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (columns.items[middle].left < x)
            low = middle + 1;
        else
            high = middle;
    }
    uint64_t weight = 0;
    for (size_t node = low; node > 0; node &= node - 1)
        weight += tree[node];
    return weight;
}

static lvl_status weigh_shared(run_list rows, run_list columns, scale *of_x, scale *of_y,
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
        const cell_area run = columns.items[i];
        const uint64_t change = weight_between(of_x, run.left, run.right);
        crossings[2 * i] = (crossing){run.top, (uint32_t)i, change};
        crossings[2 * i + 1] = (crossing){run.bottom + 1, (uint32_t)i, 0 - change};
    }
    qsort(crossings, count, sizeof *crossings, compare_crossings);

    size_t next = 0;
    for (size_t i = 0; i < rows.count; i++) {
        const cell_area run = rows.items[i];
        for (; next < count && crossings[next].y <= run.top; next++)
            for (size_t node = crossings[next].column + 1U; node <= columns.count;
                 node += node & (0 - node))
                tree[node] += crossings[next].change;
        const uint64_t crossed =
            weight_left_of(tree, columns, run.right + 1) - weight_left_of(tree, columns, run.left);
        *weight += crossed * weight_between(of_y, run.top, run.bottom);
    }
    return LVL_OK;
}

static lvl_status weigh_in(arena *scratch, const rock_shape *shapes, size_t count, scale *of_x,
                           scale *of_y, uint64_t *weight) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += gather(shapes[i], NULL);
    cell_area *runs = ARENA_ARRAY(scratch, cell_area, total);
    if (!runs)
        return LVL_ERROR_MEMORY;
    for (size_t i = 0, done = 0; i < count; i++)
        done += gather(shapes[i], runs + done);
    total = runs_merge(runs, total);

    size_t level = 0;
    *weight = 0;
    for (size_t i = 0; i < total; i++) {
        level += !is_upright(runs[i]);
        *weight += weight_between(of_x, runs[i].left, runs[i].right) *
                   weight_between(of_y, runs[i].top, runs[i].bottom);
    }
    uint64_t shared;
    TRY(weigh_shared((run_list){runs, level}, (run_list){runs + level, total - level}, of_x, of_y,
                     scratch, &shared));
    *weight -= shared;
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
