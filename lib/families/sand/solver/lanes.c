#include "families/sand/solver/lanes.h"

#include "base/invariant.h"
#include "families/sand/rules/engine/grid.h"

#include <stdlib.h>
#include <string.h>

enum {
    LANE_WORDS = SAND_LANES / 64,
    MOST_CELLS = 1 << 16, /* each takes some hundreds of bytes */
    /* A cell's digits hold at least this many units, either way. Rules seldom pile up more. */
    MOST_UNITS = 15,

    UNITS_PER_TRIAL = 6,
    VISITS_PER_CHARGE = 32,
    TESTS_PER_UNIT = 2,
    DIGITS_PER_UNIT = 6,
    CELLS_SCANNED_PER_UNIT = 12,
    GRAINS_COUNTED_PER_UNIT = 4,
};

/* A rule set as one tree of tests, so that rules share the tests that they have in common and a
 * test that fails passes over every rule behind it. */

typedef struct tree_change {
    ptrdiff_t offset; /* in cells, from the centre */
    int64_t amount;   /* in the tree's unit */
    bool needs_heads;
} tree_change;

/* Each node is followed by those below it. */
typedef struct tree_node {
    /* Where the test looks, among the PLANE_COUNT planes of each cell, from the centre's first. */
    ptrdiff_t place;
    uint32_t depth;
    uint32_t end; /* the first node that is not below this one */

    /* Of the rule whose last test this is, if any. */
    const tree_change *changes;
    uint32_t change_count;
    uint32_t rule;
    bool tosses;
} tree_node;

typedef struct rule_tree {
    const tree_node *nodes;
    uint32_t count;
    int64_t unit; /* the largest amount that divides every value */
} rule_tree;

/* A rule's condition, with its symbols in the order in which the tree tests them. */
typedef struct ordered_rule {
    char symbols[STENCIL_AREA_LIMIT + 1];
    uint32_t number;
} ordered_rule;

typedef struct tree_builder {
    const sand_rules *rules;
    size_t stride;
    int32_t order[STENCIL_AREA_LIMIT];
    tree_node *nodes;
    uint32_t count;
    uint32_t path[STENCIL_AREA_LIMIT]; /* the nodes of the latest rule */
    uint32_t path_size;
} tree_builder;

static int64_t find_unit(const sand_rules *rules) {
    uint64_t unit = SAND_UNIT;
    for (uint32_t r = 0; r < rules->count; r++)
        for (int32_t i = 0; i < stencil_area(rules); i++)
            unit = common_divisor(unit, (uint64_t)llabs(rules->items[r].apply[i].amount));
    return (int64_t)unit;
}

/* The centre first, and then the symbols that most rules ask about. */
static void choose_order(tree_builder *builder) {
    const sand_rules *rules = builder->rules;
    uint32_t uses[STENCIL_AREA_LIMIT] = {0};
    for (int32_t i = 0; i < stencil_area(rules); i++) {
        for (uint32_t r = 0; r < rules->count; r++)
            uses[i] += rules->items[r].condition[i] != MATCH_ANY;
        if (i == stencil_centre(rules))
            uses[i] = UINT32_MAX;
        int32_t rank = i;
        for (; rank > 0 && uses[builder->order[rank - 1]] < uses[i]; rank--)
            builder->order[rank] = builder->order[rank - 1];
        builder->order[rank] = i;
    }
}

static int compare_rules(const void *first, const void *second) {
    const ordered_rule *a = first;
    const ordered_rule *b = second;
    const int order = strcmp(a->symbols, b->symbols);
    return order != 0 ? order : (int)a->number - (int)b->number;
}

/* Leaves the latest rule's path at `depth`. */
static void close_path(tree_builder *builder, uint32_t depth) {
    while (builder->path_size > depth)
        builder->nodes[builder->path[--builder->path_size]].end = builder->count;
}

/* Returns the node of the rule's last test, which is always a new one. */
static tree_node *add_tests(tree_builder *builder, const ordered_rule *rule) {
    ptrdiff_t places[STENCIL_AREA_LIMIT];
    uint32_t count = 0;
    for (int32_t i = 0; i < stencil_area(builder->rules); i++) {
        const ptrdiff_t offset = stencil_offset(builder->rules, builder->order[i], builder->stride);
        if (i == 0 || rule->symbols[i] != MATCH_ANY)
            places[count++] = offset * PLANE_COUNT + (ptrdiff_t)plane_of(rule->symbols[i]);
    }
    uint32_t shared = 0;
    while (shared + 1 < count && shared < builder->path_size &&
           builder->nodes[builder->path[shared]].place == places[shared])
        shared++;
    close_path(builder, shared);
    for (uint32_t depth = shared; depth < count; depth++) {
        builder->path[builder->path_size++] = builder->count;
        builder->nodes[builder->count++] = (tree_node){.place = places[depth], .depth = depth};
    }
    return &builder->nodes[builder->count - 1];
}

static lvl_status add_rule(tree_builder *builder, const ordered_rule *ordered, int64_t unit,
                           arena *memory) {
    const sand_rules *rules = builder->rules;
    const sand_rule *rule = &rules->items[ordered->number];
    tree_change changes[STENCIL_AREA_LIMIT];
    uint32_t count = 0;
    for (int32_t i = 0; i < stencil_area(rules); i++)
        if (rule->apply[i].amount != 0 && rule->condition[i] != MATCH_ABSENT)
            changes[count++] =
                (tree_change){stencil_offset(rules, i, builder->stride),
                              rule->apply[i].amount / unit, rule->apply[i].needs_heads};
    if (count == 0 || rule->condition[stencil_centre(rules)] == MATCH_ABSENT)
        return LVL_OK;
    tree_node *last = add_tests(builder, ordered);
    last->changes = arena_copy(memory, changes, count, sizeof *changes);
    last->change_count = count;
    last->rule = ordered->number;
    last->tosses = sand_rule_tosses(rules, rule);
    return last->changes ? LVL_OK : LVL_ERROR_MEMORY;
}

/* For cells in rows that are `stride` apart. */
static lvl_status rule_tree_build(const sand_rules *rules, size_t stride, arena *memory,
                                  rule_tree *tree) {
    const size_t area = (size_t)stencil_area(rules);
    tree_builder builder = {.rules = rules,
                            .stride = stride,
                            .nodes = ARENA_ARRAY(memory, tree_node, rules->count * area)};
    ordered_rule *ordered = ARENA_ARRAY(memory, ordered_rule, rules->count);
    if (!builder.nodes || !ordered)
        return LVL_ERROR_MEMORY;
    choose_order(&builder);
    for (uint32_t r = 0; r < rules->count; r++) {
        ordered[r].number = r;
        for (size_t i = 0; i < area; i++)
            ordered[r].symbols[i] = rules->items[r].condition[builder.order[i]];
    }
    qsort(ordered, rules->count, sizeof *ordered, compare_rules);

    const int64_t unit = find_unit(rules);
    for (uint32_t r = 0; r < rules->count; r++)
        TRY(add_rule(&builder, &ordered[r], unit, memory));
    close_path(&builder, 0);
    *tree = (rule_tree){builder.nodes, builder.count, unit};
    return LVL_OK;
}

/* A bit for each lane. */
typedef uint64_t lane_set __attribute__((vector_size(SAND_LANES / 8), aligned(sizeof(uint64_t))));

/* Cells are in one flat array, in which absent cells pad the rows and the ends. */
struct sand_lanes {
    const sand_puzzle *puzzle;
    rule_tree tree;
    size_t stride;
    size_t first_cell;
    size_t end_cell;
    size_t cell_count;
    uint32_t digit_count;
    bool only_sand_acts;
    ptrdiff_t stencil[STENCIL_AREA_LIMIT]; /* the offsets of its cells */

    lane_set *planes; /* PLANE_COUNT for each cell, as they were before this step */
    /* For each cell, from the lowest: its value less the least that counts as sand, in the tree's
     * unit and in two's complement. So the last digit is clear just where it is sand. */
    lane_set *digits;
    lane_set *passed; /* the cell has counted as sand */
    bool *awake;      /* a rule matched here in the last step, or the stencil's contents changed */
    bool *may_match;  /* some rule's centre could, in some lane */
    bool *is_touched;
    uint32_t *visits;  /* the cells that are awake in this step */
    uint32_t *touched; /* and those that it has added to */
    size_t touched_count;

    lane_set running;
    uint64_t tests; /* work that is yet to be charged */
    uint64_t additions;
};

static bool is_any(lane_set set) {
    uint64_t any = 0;
    for (size_t i = 0; i < LANE_WORDS; i++)
        any |= set[i];
    return any != 0;
}

static bool has_lane(lane_set set, size_t lane) {
    return set[lane / 64] >> (lane % 64) & 1;
}

static lane_set only_lane(size_t lane) {
    lane_set set = {0};
    set[lane / 64] = UINT64_C(1) << (lane % 64);
    return set;
}

static size_t cell_at(const sand_lanes *lanes, int32_t x, int32_t y) {
    return lanes->first_cell + (size_t)y * lanes->stride + (size_t)x;
}

static lane_set *planes_at(const sand_lanes *lanes, size_t cell) {
    return &lanes->planes[cell * PLANE_COUNT];
}

static lane_set *digits_at(const sand_lanes *lanes, size_t cell) {
    return &lanes->digits[cell * lanes->digit_count];
}

bool sand_lanes_suit(const sand_puzzle *puzzle) {
    const sand_rules *rules = &puzzle->rules;
    for (uint32_t r = 0; r < rules->count; r++)
        for (int32_t i = 0; i < stencil_area(rules); i++)
            if (llabs(rules->items[r].apply[i].amount) > (int64_t)MOST_UNITS * SAND_UNIT)
                return false;
    return !rules->smooths && sand_board_size(&puzzle->board) <= MOST_CELLS;
}

lvl_status sand_lanes_new(const sand_puzzle *puzzle, arena *memory, sand_lanes **lanes) {
    const sand_rules *rules = &puzzle->rules;
    const size_t stride = (size_t)puzzle->board.width + (size_t)rules->width / 2;
    const size_t padding = (size_t)stencil_offset(rules, stencil_area(rules) - 1, stride);
    const size_t end = padding + stride * (size_t)puzzle->board.height;
    const size_t cells = end + padding;
    rule_tree tree;
    TRY(rule_tree_build(rules, stride, memory, &tree));
    const uint32_t digits = highest_bit(MOST_UNITS * (uint64_t)(SAND_UNIT / tree.unit)) + 2;
    sand_lanes made = {
        .puzzle = puzzle,
        .tree = tree,
        .stride = stride,
        .first_cell = padding,
        .end_cell = end,
        .cell_count = cells,
        .digit_count = digits,
        .only_sand_acts = sand_rules_act_only_on_sand(rules),
        .planes = ARENA_ARRAY(memory, lane_set, cells * PLANE_COUNT),
        .digits = ARENA_ARRAY(memory, lane_set, cells * digits),
        .passed = ARENA_ARRAY(memory, lane_set, cells),
        .awake = ARENA_ARRAY(memory, bool, cells),
        .may_match = ARENA_ARRAY(memory, bool, cells),
        .is_touched = ARENA_ARRAY(memory, bool, cells),
        .visits = ARENA_ARRAY(memory, uint32_t, cells),
        .touched = ARENA_ARRAY(memory, uint32_t, cells + 1),
    };
    if (!made.planes || !made.digits || !made.passed || !made.awake || !made.may_match ||
        !made.is_touched || !made.visits || !made.touched)
        return LVL_ERROR_MEMORY;
    for (int32_t i = 0; i < stencil_area(rules); i++)
        made.stencil[i] = stencil_offset(rules, i, stride);
    *lanes = arena_copy(memory, &made, 1, sizeof made);
    return *lanes ? LVL_OK : LVL_ERROR_MEMORY;
}

/* Starting */

static lane_set sand_in(const sand_lanes *lanes, size_t cell) {
    return planes_at(lanes, cell)[PLANE_PRESENT] & ~digits_at(lanes, cell)[lanes->digit_count - 1];
}

static void note_sand(sand_lanes *lanes, size_t cell, lane_set sand) {
    lane_set *planes = planes_at(lanes, cell);
    planes[PLANE_SAND] = sand;
    planes[PLANE_OPEN] = planes[PLANE_PRESENT] & ~sand;
    lanes->passed[cell] |= sand;
    lanes->may_match[cell] = is_any(sand) || !lanes->only_sand_acts;
}

static void load_board(sand_lanes *lanes) {
    const sand_board *board = &lanes->puzzle->board;
    const int64_t grain = SAND_UNIT / lanes->tree.unit;
    const int64_t least_sand = SAND_HALF_UNIT / lanes->tree.unit + 1;
    const lane_set by_bit[] = {{0}, ~(lane_set){0}};
    for (int32_t y = 0; y < board->height; y++) {
        for (int32_t x = 0; x < board->width; x++) {
            const char typed = *sand_board_cell(board, x, y);
            const uint64_t value = (uint64_t)(sand_cell_units(typed) * grain - least_sand);
            const size_t cell = cell_at(lanes, x, y);
            planes_at(lanes, cell)[PLANE_PRESENT] = by_bit[typed != CELL_WALL];
            for (uint32_t i = 0; i < lanes->digit_count; i++)
                digits_at(lanes, cell)[i] = by_bit[value >> i & 1];
        }
    }
}

static lvl_status put_plank(sand_lanes *lanes, const rock_path *slot, lane_set filled,
                            budget *work) {
    for (uint32_t i = 0; i < rock_path_runs(slot); i++) {
        const cell_area run = rock_path_run(slot, i);
        TRY(budget_spend(work, 1 + area_size(run) / TESTS_PER_UNIT));
        for (int32_t y = run.top; y <= run.bottom; y++)
            for (int32_t x = run.left; x <= run.right; x++)
                planes_at(lanes, cell_at(lanes, x, y))[PLANE_PRESENT] &= ~filled;
    }
    return LVL_OK;
}

static lvl_status start(sand_lanes *lanes, const placement_trial *trials, size_t count,
                        budget *work) {
    const placement *task = &lanes->puzzle->task;
    TRY(budget_spend(work, count * (UNITS_PER_TRIAL + placement_most_planks(task) / 2) +
                               lanes->cell_count * (1 + lanes->digit_count / DIGITS_PER_UNIT)));
    load_board(lanes);
    lane_set filled[SLOT_LIMIT];
    memset(filled, 0, task->slot_count * sizeof *filled);
    lanes->running = (lane_set){0};
    for (size_t lane = 0; lane < count; lane++) {
        lanes->running |= only_lane(lane);
        FOR_EACH_SLOT(slot, &trials[lane].filled)
            filled[slot] |= only_lane(lane);
    }
    for (unsigned slot = 0; slot < task->slot_count; slot++)
        TRY(put_plank(lanes, &task->slots[slot], filled[slot], work));
    for (size_t cell = 0; cell < lanes->cell_count; cell++) {
        planes_at(lanes, cell)[PLANE_ABSENT] = ~planes_at(lanes, cell)[PLANE_PRESENT];
        lanes->passed[cell] = (lane_set){0};
        note_sand(lanes, cell, sand_in(lanes, cell));
        lanes->awake[cell] = true;
    }
    return LVL_OK;
}

/* A step */

/* Counts up or down at each binary digit of the amount. Lanes that overflow stop running. */
static void add(sand_lanes *lanes, size_t cell, int64_t amount, lane_set where) {
    const lane_set present = where & planes_at(lanes, cell)[PLANE_PRESENT];
    const lane_set downward = (lane_set){0} - (uint64_t)(amount < 0);
    const uint32_t sign = lanes->digit_count - 1;
    lane_set *digits = digits_at(lanes, cell);
    for (uint64_t rest = (uint64_t)llabs(amount); rest; rest &= rest - 1) {
        lane_set carry = present;
        for (uint32_t i = lowest_bit(rest); i < sign; i++) {
            const lane_set before = digits[i];
            digits[i] = before ^ carry;
            carry &= before ^ downward;
        }
        lanes->running &= ~carry | (digits[sign] ^ downward);
        digits[sign] ^= carry;
        lanes->additions++;
    }
    lanes->touched[lanes->touched_count] = (uint32_t)cell;
    lanes->touched_count += !lanes->is_touched[cell];
    lanes->is_touched[cell] = true;
}

/* All lanes share a coin, since it depends only on the step, the cell and the rule. */
static bool toss(const sand_lanes *lanes, uint64_t step, size_t cell, uint32_t rule) {
    const sand_puzzle *puzzle = lanes->puzzle;
    const uint32_t padded = (uint32_t)(cell - lanes->first_cell);
    const uint32_t stride = (uint32_t)lanes->stride;
    const uint32_t on_board = padded / stride * (uint32_t)puzzle->board.width + padded % stride;
    const uint64_t cells_before = step * sand_board_size(&puzzle->board) + on_board;
    return sand_is_heads(puzzle->seed, cells_before * puzzle->rules.count + rule);
}

static void apply(sand_lanes *lanes, uint64_t step, size_t cell, const tree_node *node,
                  lane_set where) {
    const bool heads = node->tosses && toss(lanes, step, cell, node->rule);
    for (uint32_t i = 0; i < node->change_count; i++) {
        const tree_change *change = &node->changes[i];
        if (heads || !change->needs_heads)
            add(lanes, cell + (size_t)change->offset, change->amount, where);
    }
    lanes->tests += node->change_count;
    lanes->awake[cell] = true;
}

static void visit(sand_lanes *lanes, uint64_t step, size_t cell) {
    const lane_set *planes = planes_at(lanes, cell);
    const rule_tree tree = lanes->tree;
    lane_set matched[STENCIL_AREA_LIMIT + 1]; /* by depth */
    matched[0] = lanes->running;
    uint64_t tests = 0;
    for (uint32_t i = 0; i < tree.count; tests++) {
        const tree_node *node = &tree.nodes[i];
        const lane_set passing = matched[node->depth] & planes[node->place];
        if (!is_any(passing)) {
            i = node->end;
            continue;
        }
        matched[node->depth + 1] = passing;
        if (node->change_count > 0)
            apply(lanes, step, cell, node, passing);
        i++;
    }
    lanes->tests += tests;
}

static void wake_around(sand_lanes *lanes, size_t cell) {
    bool *centre = &lanes->awake[cell];
    const int32_t area = stencil_area(&lanes->puzzle->rules);
    for (int32_t i = 0; i < area; i++)
        centre[lanes->stencil[i]] = true;
}

/* Brings the planes up to date with the digits. */
static void finish_step(sand_lanes *lanes) {
    for (size_t i = 0; i < lanes->touched_count; i++) {
        const size_t cell = lanes->touched[i];
        const lane_set sand = sand_in(lanes, cell);
        lanes->is_touched[cell] = false;
        if (is_any(sand ^ planes_at(lanes, cell)[PLANE_SAND])) {
            note_sand(lanes, cell, sand);
            wake_around(lanes, cell);
        }
    }
    lanes->touched_count = 0;
}

/* Lists the cells that are awake, and puts them to sleep. */
static size_t list_visits(sand_lanes *lanes) {
    const bool *awake = lanes->awake;
    const bool *may_match = lanes->may_match;
    uint32_t *visits = lanes->visits;
    size_t count = 0;
    for (size_t cell = lanes->first_cell; cell < lanes->end_cell; cell++) {
        visits[count] = (uint32_t)cell;
        count += awake[cell] & may_match[cell];
    }
    memset(lanes->awake, 0, lanes->cell_count * sizeof *lanes->awake);
    return count;
}

static lvl_status charge(sand_lanes *lanes, budget *work) {
    const uint64_t units = 1 + lanes->tests / TESTS_PER_UNIT +
                           lanes->additions * (lanes->digit_count + 2) / DIGITS_PER_UNIT;
    lanes->tests = lanes->additions = 0;
    return budget_spend(work, units);
}

static lvl_status run_steps(sand_lanes *lanes, budget *work) {
    const uint64_t area = (uint64_t)stencil_area(&lanes->puzzle->rules);
    size_t count = list_visits(lanes);
    for (uint64_t step = 0; step < lanes->puzzle->steps && count > 0; step++) {
        for (size_t first = 0; first < count; first += VISITS_PER_CHARGE) {
            for (size_t i = first; i < MIN(first + VISITS_PER_CHARGE, count); i++)
                visit(lanes, step, lanes->visits[i]);
            TRY(charge(lanes, work));
        }
        TRY(budget_spend(work, 2 + (lanes->cell_count + lanes->touched_count * area) /
                                       CELLS_SCANNED_PER_UNIT));
        finish_step(lanes);
        count = list_visits(lanes);
    }
    return LVL_OK;
}

/* Reading the results */

/* Adds 1 to that goal's amount in each of the lanes, and returns how many they are. */
static uint64_t count_grain(lane_set where, placement_trial *trials, size_t goal) {
    uint64_t count = 0;
    for (size_t word = 0; word < LANE_WORDS; word++)
        for (uint64_t rest = where[word]; rest; rest &= rest - 1, count++)
            trials[word * 64 + lowest_bit(rest)].amounts[goal]++;
    return count;
}

static lvl_status measure_goal(const sand_lanes *lanes, placement_trial *trials, size_t goal,
                               budget *work) {
    const sand_puzzle *puzzle = lanes->puzzle;
    const cell_area area =
        area_shared(puzzle->task.goals[goal].area, sand_board_area(&puzzle->board));
    uint64_t grains = 0;
    for (int32_t y = area.top; y <= area.bottom; y++) {
        for (int32_t x = area.left; x <= area.right; x++) {
            const size_t cell = cell_at(lanes, x, y);
            const lane_set sand = planes_at(lanes, cell)[PLANE_SAND];
            INVARIANT(!is_any(sand ^ sand_in(lanes, cell)));
            grains += 1 + count_grain(sand & lanes->running, trials, goal);
        }
    }
    return budget_spend(work, 1 + grains / GRAINS_COUNTED_PER_UNIT);
}

static lvl_status find_idle_lanes(const sand_lanes *lanes, const rock_path *slot, budget *work,
                                  lane_set *idle) {
    *idle = lanes->running;
    for (uint32_t i = 0; i < rock_path_runs(slot); i++) {
        const cell_area near = sand_cells_near(lanes->puzzle, rock_path_run(slot, i));
        TRY(budget_spend(work, 1 + area_size(near) / TESTS_PER_UNIT));
        for (int32_t y = near.top; y <= near.bottom; y++)
            for (int32_t x = near.left; x <= near.right; x++)
                *idle &= ~lanes->passed[cell_at(lanes, x, y)];
    }
    return LVL_OK;
}

lvl_status sand_lanes_run(sand_lanes *lanes, placement_trial *trials, size_t count, bool finds_idle,
                          budget *work) {
    INVARIANT(count <= SAND_LANES);
    const placement *task = &lanes->puzzle->task;
    TRY(start(lanes, trials, count, work));
    TRY(run_steps(lanes, work));
    for (size_t goal = 0; goal < task->goal_count; goal++)
        TRY(measure_goal(lanes, trials, goal, work));
    for (unsigned slot = 0; finds_idle && slot < task->slot_count; slot++) {
        lane_set idle;
        TRY(find_idle_lanes(lanes, &task->slots[slot], work, &idle));
        TRY(budget_spend(work, count / GRAINS_COUNTED_PER_UNIT));
        for (size_t lane = 0; lane < count; lane++)
            if (has_lane(idle, lane) && !slot_set_has(&trials[lane].filled, slot))
                slot_set_add(&trials[lane].idle, slot);
    }
    for (size_t lane = 0; lane < count; lane++)
        trials[lane].failed = !has_lane(lanes->running, lane);
    return LVL_OK;
}
