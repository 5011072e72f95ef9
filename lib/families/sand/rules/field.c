#include "families/sand/rules/field.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CELLS_COUNTED_PER_UNIT = 16,
};

lvl_status sand_field_new(const sand_board *board, arena *memory, sand_field *field) {
    *field = (sand_field){
        .width = board->width,
        .height = board->height,
        .values = ARENA_ARRAY(memory, int64_t, sand_board_size(board)),
        .walls = ARENA_ARRAY(memory, bool, sand_board_size(board)),
    };
    return field->values && field->walls ? LVL_OK : LVL_ERROR_MEMORY;
}

static void build_wall(sand_field *field, cell_area area) {
    for (int32_t y = area.top; y <= area.bottom; y++)
        for (int32_t x = area.left; x <= area.right; x++)
            sand_field_put(field, sand_field_index(field, x, y), CELL_WALL);
}

void sand_field_start(sand_field *field, const sand_puzzle *puzzle, const slot_set *filled) {
    const size_t size = sand_field_size(field);
    for (size_t i = 0; i < size; i++)
        sand_field_put(field, i, puzzle->board.cells[i]);
    FOR_EACH_SLOT(slot, filled) {
        const rock_path *plank = &puzzle->task.slots[slot];
        for (uint32_t run = 0; run < rock_path_runs(plank); run++)
            build_wall(field, rock_path_run(plank, run));
    }
    field->step = 0;
    field->diverged = false;
}

void sand_field_assign(sand_field *field, const sand_field *other) {
    memcpy(field->values, other->values, sand_field_size(field) * sizeof *field->values);
    memcpy(field->walls, other->walls, sand_field_size(field) * sizeof *field->walls);
    field->step = other->step;
    field->diverged = other->diverged;
}

static cell_area on_field(const sand_field *field, cell_area area) {
    return area_shared(area, (cell_area){0, 0, field->width - 1, field->height - 1});
}

uint64_t sand_field_count(const sand_field *field, cell_area area) {
    const cell_area inside = on_field(field, area);
    uint64_t count = 0;
    for (int32_t y = inside.top; y <= inside.bottom; y++)
        for (int32_t x = inside.left; x <= inside.right; x++)
            count += sand_value_counts(field->values[sand_field_index(field, x, y)]);
    return count;
}

lvl_status sand_field_measure(const sand_field *field, const placement *task, budget *work,
                              uint64_t *amounts) {
    for (size_t i = 0; i < task->goal_count; i++) {
        const cell_area inside = on_field(field, task->goals[i].area);
        TRY(budget_spend(work, 1 + area_size(inside) / CELLS_COUNTED_PER_UNIT));
        amounts[i] = sand_field_count(field, inside);
    }
    return LVL_OK;
}

/* A spread this large is far past the limit on values, and a stencil of them still fits 64 bits. */
#define SPREAD_LIMIT 0x1p56

enum {
    SYMBOLS_APPLIED_PER_UNIT = 16,
};

/* What a cell's stencil covers. Each set has a bit for each symbol of a rule. */
typedef struct surroundings {
    uint64_t present;
    uint64_t sand;
    int64_t sum;
    size_t cells[STENCIL_AREA_LIMIT]; /* the indexes of those that are present */
} surroundings;

/* A condition as sets of the same kind. */
typedef struct demand {
    uint64_t present;
    uint64_t absent;
    uint64_t sand;
    uint64_t open;
} demand;

uint64_t sand_step_effort(const sand_rules *rules, size_t cells) {
    const uint64_t area = (uint64_t)stencil_area(rules);
    return (cells + area) * (2 + area / 3 + rules->count / 4);
}

uint64_t sand_step_cost(const sand_rules *rules, size_t cells) {
    const uint64_t if_all_match = (cells + 1) * rules->count * (4 + (uint64_t)stencil_area(rules));
    return MAX(sand_step_effort(rules, cells), if_all_match / SYMBOLS_APPLIED_PER_UNIT);
}

static demand demand_of(const sand_rule *rule) {
    demand wanted = {0};
    for (size_t i = 0; rule->condition[i]; i++) {
        const char symbol = rule->condition[i];
        const uint64_t bit = UINT64_C(1) << i;
        wanted.present |= symbol != MATCH_ANY && symbol != MATCH_ABSENT ? bit : 0;
        wanted.absent |= symbol == MATCH_ABSENT ? bit : 0;
        wanted.sand |= symbol == MATCH_SAND ? bit : 0;
        wanted.open |= symbol == MATCH_OPEN ? bit : 0;
    }
    return wanted;
}

static bool is_met(const demand *wanted, const surroundings *seen) {
    return ((wanted->present & ~seen->present) | (wanted->absent & seen->present) |
            (wanted->sand & ~seen->sand) | (wanted->open & seen->sand)) == 0;
}

static void look_around(const sand_field *field, const sand_rules *rules, point centre,
                        surroundings *seen) {
    seen->present = seen->sand = 0;
    seen->sum = 0;
    const point corner = {centre.x - rules->width / 2, centre.y - rules->height / 2};
    const int32_t right = MIN(corner.x + rules->width, field->width);
    const int32_t bottom = MIN(corner.y + rules->height, field->height);
    for (int32_t y = MAX(corner.y, 0); y < bottom; y++) {
        for (int32_t x = MAX(corner.x, 0); x < right; x++) {
            const int32_t symbol = (y - corner.y) * rules->width + (x - corner.x);
            const size_t cell = sand_field_index(field, x, y);
            seen->cells[symbol] = cell;
            seen->present |= (uint64_t)!field->walls[cell] << symbol;
            seen->sand |= (uint64_t)sand_value_counts(field->values[cell]) << symbol;
            seen->sum += field->values[cell];
        }
    }
}

/* False if the run diverges. */
static bool smooth(const sand_field *field, double factor, size_t cell, const surroundings *seen,
                   int64_t *next) {
    const int32_t count = (int32_t)bit_count(seen->present);
    const double exact = sand_spread(field->values[cell], seen->sum, count, factor);
    if (fabs(exact) > SPREAD_LIMIT)
        return false;
    const int64_t spread = sand_round(exact);
    next[cell] -= spread * count;
    for (uint64_t rest = spread != 0 ? seen->present : 0; rest; rest &= rest - 1)
        next[seen->cells[lowest_bit(rest)]] += spread;
    return true;
}

static void apply(const sand_rule *rule, const surroundings *seen, bool heads, int64_t *next) {
    for (uint64_t rest = seen->present; rest; rest &= rest - 1) {
        const unsigned symbol = lowest_bit(rest);
        if (heads || !rule->apply[symbol].needs_heads)
            next[seen->cells[symbol]] += rule->apply[symbol].amount;
    }
}

/* False if the run diverges. */
static bool add_changes(const sand_field *field, const sand_rules *rules, uint64_t seed,
                        int64_t *next) {
    demand demands[SAND_RULE_LIMIT];
    const bool only_sand_acts = sand_rules_act_only_on_sand(rules);
    for (uint32_t r = 0; r < rules->count; r++)
        demands[r] = demand_of(&rules->items[r]);

    surroundings seen = {0};
    for (int32_t y = 0; y < field->height; y++) {
        for (int32_t x = 0; x < field->width; x++) {
            const size_t cell = sand_field_index(field, x, y);
            if (field->walls[cell] || (only_sand_acts && !sand_value_counts(field->values[cell])))
                continue;
            look_around(field, rules, (point){x, y}, &seen);
            if (rules->smooths && !smooth(field, rules->smoothing_factor, cell, &seen, next))
                return false;
            const uint64_t coins = (field->step * sand_field_size(field) + cell) * rules->count;
            for (uint32_t r = 0; r < rules->count; r++)
                if (is_met(&demands[r], &seen))
                    apply(&rules->items[r], &seen, sand_is_heads(seed, coins + r), next);
        }
    }
    return true;
}

void sand_step(sand_field *field, const sand_rules *rules, uint64_t seed, int64_t *next) {
    const size_t size = sand_field_size(field);
    memcpy(next, field->values, size * sizeof *next);
    field->diverged = !add_changes(field, rules, seed, next);
    for (size_t i = 0; i < size && !field->diverged; i++) {
        field->values[i] = next[i];
        field->diverged = llabs(next[i]) > SAND_VALUE_LIMIT;
    }
    field->step++;
}
