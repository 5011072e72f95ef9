#include "crosscheck/sand.h"

#include "base/random.h"
#include "crosscheck/subsets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_VALUE INT64_C(1000000000000000)
/* Keeps the sums of a diverging step inside 64 bits. */
#define LARGEST_SPREAD 0x1p56

typedef struct world {
    const sand_puzzle *puzzle;
    bool *is_wall;
    int64_t *old;
    int64_t *new;
    uint64_t step;
} world;

static int32_t index_of(const world *w, int32_t x, int32_t y) {
    return y * w->puzzle->board.width + x;
}

static bool is_present(const world *w, int32_t x, int32_t y) {
    return x >= 0 && x < w->puzzle->board.width && y >= 0 && y < w->puzzle->board.height &&
           !w->is_wall[index_of(w, x, y)];
}

static bool symbol_matches(const world *w, char symbol, int32_t x, int32_t y) {
    switch (symbol) {
    case '.':
        return is_present(w, x, y);
    case '#':
        return !is_present(w, x, y);
    case 'X':
        return is_present(w, x, y) && w->old[index_of(w, x, y)] > 50000;
    case 'O':
        return is_present(w, x, y) && w->old[index_of(w, x, y)] <= 50000;
    default:
        return true;
    }
}

static cell_area stencil_at(const world *w, int32_t x, int32_t y) {
    const int32_t across = w->puzzle->rules.width / 2;
    const int32_t down = w->puzzle->rules.height / 2;
    return (cell_area){x - across, y - down, x + across, y + down};
}

static bool rule_matches(const world *w, const sand_rule *rule, cell_area stencil) {
    const char *symbol = rule->condition;
    for (int32_t y = stencil.top; y <= stencil.bottom; y++)
        for (int32_t x = stencil.left; x <= stencil.right; x++)
            if (!symbol_matches(w, *symbol++, x, y))
                return false;
    return true;
}

static bool coin_is_heads(const world *w, int32_t x, int32_t y, uint32_t rule) {
    const sand_puzzle *puzzle = w->puzzle;
    const uint64_t row = w->step * (uint64_t)puzzle->board.height + (uint64_t)y;
    const uint64_t cell = row * (uint64_t)puzzle->board.width + (uint64_t)x;
    rng stream = {puzzle->seed + (cell * puzzle->rules.count + rule) * HASH_GOLDEN_RATIO};
    return rng_next(&stream) >> 63;
}

static void apply_rule(world *w, const sand_rule *rule, cell_area stencil, bool heads) {
    const sand_change *change = rule->apply;
    for (int32_t y = stencil.top; y <= stencil.bottom; y++)
        for (int32_t x = stencil.left; x <= stencil.right; x++, change++)
            if (is_present(w, x, y) && (heads || !change->needs_heads))
                w->new[index_of(w, x, y)] += change->amount;
}

/* False if the run diverges. */
static bool smooth_cell(world *w, int32_t centre, cell_area stencil) {
    int64_t sum = 0;
    int32_t n = 0;
    for (int32_t y = stencil.top; y <= stencil.bottom; y++) {
        for (int32_t x = stencil.left; x <= stencil.right; x++) {
            if (is_present(w, x, y)) {
                sum += w->old[index_of(w, x, y)];
                n++;
            }
        }
    }
    const double factor = w->puzzle->rules.smoothing_factor;
    const double exact = (((double)w->old[centre] - (double)sum / n) / n) * factor;
    if (fabs(exact) > LARGEST_SPREAD)
        return false;
    const double below = floor(exact);
    const int64_t spread = (int64_t)below + (exact >= below + 0.5 && exact > below);

    w->new[centre] -= spread *n;
    for (int32_t y = stencil.top; y <= stencil.bottom; y++)
        for (int32_t x = stencil.left; x <= stencil.right; x++)
            if (is_present(w, x, y))
                w->new[index_of(w, x, y)] += spread;
    return true;
}

/* False if the run diverges. */
static bool visit_cell(world *w, int32_t x, int32_t y) {
    const sand_rules *rules = &w->puzzle->rules;
    const cell_area stencil = stencil_at(w, x, y);
    for (uint32_t r = 0; r < rules->count; r++)
        if (rule_matches(w, &rules->items[r], stencil))
            apply_rule(w, &rules->items[r], stencil, coin_is_heads(w, x, y, r));
    return !rules->smooths || smooth_cell(w, index_of(w, x, y), stencil);
}

/* False if the run diverges. */
static bool take_step(world *w) {
    const sand_board *board = &w->puzzle->board;
    memcpy(w->old, w->new, sand_board_size(board) * sizeof *w->old);
    for (int32_t y = 0; y < board->height; y++)
        for (int32_t x = 0; x < board->width; x++)
            if (is_present(w, x, y) && !visit_cell(w, x, y))
                return false;
    for (size_t i = 0; i < sand_board_size(board); i++)
        if (llabs(w->new[i]) > LARGEST_VALUE)
            return false;
    return true;
}

static void set_up(world *w, const bool *filled) {
    const sand_puzzle *puzzle = w->puzzle;
    for (int32_t y = 0; y < puzzle->board.height; y++) {
        for (int32_t x = 0; x < puzzle->board.width; x++) {
            const char cell = *sand_board_cell(&puzzle->board, x, y);
            bool is_wall = cell == CELL_WALL;
            for (unsigned slot = 0; filled && slot < puzzle->task.slot_count; slot++)
                is_wall |=
                    filled[slot] && rock_path_holds(&puzzle->task.slots[slot], (point){x, y});
            w->is_wall[index_of(w, x, y)] = is_wall;
            w->new[index_of(w, x, y)] = is_wall ? 0 : (int64_t)sand_cell_units(cell) * 100000;
        }
    }
}

static lvl_status run_world(world *w, const bool *filled, budget *work, uint32_t *diverged_at) {
    const sand_puzzle *puzzle = w->puzzle;
    const uint64_t cells = sand_board_size(&puzzle->board);
    const uint64_t area = (uint64_t)stencil_area(&puzzle->rules);
    const uint64_t visits = puzzle->rules.count + (puzzle->rules.smooths ? 1 : 0);
    TRY(budget_spend(work, cells * (1 + puzzle->task.slot_count / 4)));
    set_up(w, filled);
    *diverged_at = 0;
    for (w->step = 0; w->step < puzzle->steps && *diverged_at == 0; w->step++) {
        TRY(budget_spend(work, cells * (1 + visits * area / 6)));
        if (!take_step(w))
            *diverged_at = (uint32_t)w->step + 1;
    }
    return LVL_OK;
}

lvl_status plain_sand_run(const sand_puzzle *puzzle, const bool *filled, budget *work,
                          int64_t *values, uint32_t *diverged_at) {
    const size_t cells = sand_board_size(&puzzle->board);
    world w = {puzzle, calloc(cells, sizeof(bool)), calloc(cells, sizeof(int64_t)), NULL, 0};
    w.new = values;
    const lvl_status status =
        w.is_wall && w.old ? run_world(&w, filled, work, diverged_at) : LVL_ERROR_MEMORY;
    free(w.is_wall);
    free(w.old);
    return status;
}

typedef struct referee {
    const sand_puzzle *puzzle;
    int64_t *values;
} referee;

static uint64_t sand_in(const referee *judge, cell_area area) {
    const sand_board *board = &judge->puzzle->board;
    const int64_t *value = judge->values;
    uint64_t count = 0;
    for (int32_t y = 0; y < board->height; y++)
        for (int32_t x = 0; x < board->width; x++, value++)
            count += *value > 50000 && area_holds(area, (point){x, y});
    return count;
}

static lvl_status judge_placement(void *context, const bool *filled, budget *work, bool *wins) {
    const referee *judge = context;
    const placement *task = &judge->puzzle->task;
    uint32_t diverged_at;
    TRY(plain_sand_run(judge->puzzle, filled, work, judge->values, &diverged_at));
    *wins = diverged_at == 0;
    for (size_t i = 0; i < task->goal_count && *wins; i++) {
        TRY(budget_spend(work, 1 + sand_board_size(&judge->puzzle->board) / 8));
        const uint64_t count = sand_in(judge, task->goals[i].area);
        *wins = count >= task->goals[i].min && count <= task->goals[i].max;
    }
    return LVL_OK;
}

lvl_status plain_sand_count(const void *puzzle, uint64_t wanted, budget *work, uint64_t *count) {
    const sand_puzzle *level = puzzle;
    referee judge = {level, calloc(sand_board_size(&level->board), sizeof(int64_t))};
    *count = 0;
    if (!judge.values)
        return LVL_ERROR_MEMORY;
    const lvl_status status =
        count_winning_subsets(&level->task, judge_placement, &judge, wanted, work, count);
    free(judge.values);
    return status;
}
