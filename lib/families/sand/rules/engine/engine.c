#include "families/sand/rules/engine/engine.h"

#include "families/sand/rules/engine/kernels.h"
#include "os/parallel.h"

enum {
    /* A match is weighed in changes. */
    WEIGHT_OF_MATCH = 1,
    WEIGHT_OF_COIN = 5,
    WEIGHT_PER_UNIT = 8,

    /* A thread must have this much to do in a step to be worth starting, in budget units. */
    WORK_PER_THREAD = 30000,
    /* More bands than threads, since some may be asleep. */
    BANDS_PER_THREAD = 4,
    BAND_LIMIT = 256,

    /* Effort is counted by these, and generators decide by it, so they never change. */
    CHANGES_PER_UNIT = 3,
    SLEEPING_BLOCKS_PER_UNIT = 4,
    CELLS_LOADED_PER_UNIT = 3,

    /* The budget is charged at least these, which tiny boards and odd stencils would escape. */
    LEAST_UNITS_PER_BLOCK = 14,
    LEAST_UNITS_PER_SMOOTHED_BLOCK = 56,
    LEAST_UNITS_PER_LOADED_BLOCK = 40,
};

static plane_test test_of(const sand_grid *grid, plane_kind kind, ptrdiff_t offset) {
    const ptrdiff_t shift = (offset % 64 + 64) % 64;
    const ptrdiff_t plane = grid_plane(grid, kind, 0) - grid->planes;
    return (plane_test){plane + (offset - shift) / 64, (uint64_t)shift};
}

static lvl_status compile_rule(const sand_rules *rules, uint32_t number, const sand_grid *grid,
                               arena *memory, compiled_rule *compiled) {
    const sand_rule *rule = &rules->items[number];
    plane_test tests[STENCIL_AREA_LIMIT];
    cell_change changes[STENCIL_AREA_LIMIT];
    *compiled = (compiled_rule){.number = number, .tosses = sand_rule_tosses(rules, rule)};
    for (int32_t i = 0; i < stencil_area(rules); i++) {
        const ptrdiff_t offset = stencil_offset(rules, i, grid->stride);
        if (rule->condition[i] != MATCH_ANY || i == stencil_centre(rules))
            tests[compiled->test_count++] = test_of(grid, plane_of(rule->condition[i]), offset);
        const int32_t amount = (int32_t)rule->apply[i].amount;
        if (amount != 0 && rule->condition[i] != MATCH_ABSENT)
            changes[compiled->change_count++] =
                (cell_change){offset, {rule->apply[i].needs_heads ? 0 : amount, amount}};
    }
    compiled->tests = arena_copy(memory, tests, compiled->test_count, sizeof *tests);
    compiled->changes = arena_copy(memory, changes, compiled->change_count, sizeof *changes);
    return compiled->tests && compiled->changes ? LVL_OK : LVL_ERROR_MEMORY;
}

/* The grid's limit is not negative, so every amount fits. */
static lvl_status compile_rules(const sand_rules *rules, const sand_grid *grid, arena *memory,
                                rule_program *program) {
    compiled_rule *compiled = ARENA_ARRAY(memory, compiled_rule, rules->count);
    if (!compiled)
        return LVL_ERROR_MEMORY;
    uint32_t count = 0;
    for (uint32_t number = 0; number < rules->count; number++) {
        if (rules->items[number].condition[stencil_centre(rules)] == MATCH_ABSENT)
            continue;
        TRY(compile_rule(rules, number, grid, memory, &compiled[count]));
        count += compiled[count].change_count > 0;
    }
    *program = (rule_program){compiled, count};
    return LVL_OK;
}

/* The two passes of a step over a band of blocks. Each writes only inside its band, so threads can
 * take one band each. */

/* What the bands of a step share. */
typedef struct step_plan {
    const sand_kernels *kernels;
    sand_grid grid;
    rule_program program;
    /* For numbering the coins. */
    uint64_t seed;
    uint64_t cells_before; /* in all earlier steps */
    uint32_t board_width;
    uint32_t coins_per_cell;
} step_plan;

typedef struct band {
    size_t first_block;
    size_t end_block;
} band;

/* What the rules did in a band. Neither figure's sum depends on how the board is cut. */
typedef struct band_work {
    uint64_t changes;
    uint64_t units; /* at least what its matches cost, with their coins and lost changes */
} band_work;

/* False if a value is past the grid's limit. */
static bool band_survey(const step_plan *plan, band part) {
    const sand_grid *grid = &plan->grid;
    for (size_t block = part.first_block; block < part.end_block; block++) {
        if (!grid->awake[block])
            continue;
        if (!plan->kernels->classify(grid, block))
            return false;
        for (size_t word = 0; word < BLOCK_WORDS; word++)
            grid->passed[block * BLOCK_WORDS + word] |= grid_plane(grid, PLANE_SAND, block)[word];
        if (grid->smooths)
            plan->kernels->find_spreads(grid, block);
    }
    return true;
}

static bool toss(const step_plan *plan, const compiled_rule *rule, size_t cell) {
    const uint32_t stride = (uint32_t)plan->grid.stride;
    const uint32_t padded = (uint32_t)(cell - plan->grid.first_block * BLOCK_CELLS);
    const uint32_t on_board = padded / stride * plan->board_width + padded % stride;
    return sand_is_heads(plan->seed,
                         (plan->cells_before + on_board) * plan->coins_per_cell + rule->number);
}

/* Makes those changes of a word's matches that fall in the band, and returns how many they are. */
static uint64_t apply(const step_plan *plan, band part, size_t block, match_word matches) {
    const compiled_rule *rule = &plan->program.rules[matches.rule];
    const size_t word_start = block * BLOCK_CELLS + matches.word * 64;
    const size_t band_start = part.first_block * BLOCK_CELLS;
    const size_t band_size = part.end_block * BLOCK_CELLS - band_start;
    int32_t *values = plan->grid.values;
    const uint8_t *counts = plan->grid.counts;
    bool *touched = plan->grid.touched;
    const cell_change *changes = rule->changes;
    const cell_change *changes_end = changes + rule->change_count;

    uint64_t made = 0;
    for (uint64_t rest = matches.cells; rest; rest &= rest - 1) {
        const size_t centre = word_start + lowest_bit(rest);
        const bool heads = rule->tosses && toss(plan, rule, centre);
        for (const cell_change *change = changes; change < changes_end; change++) {
            const size_t cell = centre + (size_t)change->offset;
            if (cell - band_start >= band_size || counts[cell] == 0)
                continue;
            values[cell] += change->amounts[heads];
            touched[cell / BLOCK_CELLS] = true;
            made++;
        }
    }
    return made;
}

static uint64_t weight_of(const step_plan *plan, match_word matches) {
    const compiled_rule *rule = &plan->program.rules[matches.rule];
    const uint64_t each =
        WEIGHT_OF_MATCH + rule->change_count + (rule->tosses ? WEIGHT_OF_COIN : 0);
    return each * bit_count(matches.cells);
}

/* `allowance` is a copy of the budget, so that a step of a large board can stop in the middle. */
static lvl_status band_update(const step_plan *plan, band part, budget allowance, band_work *done) {
    const sand_grid *grid = &plan->grid;
    /* A match just outside the band can change a cell inside it. */
    const size_t border = (grid->reach + BLOCK_CELLS - 1) / BLOCK_CELLS;
    const size_t first = MAX(part.first_block - border, grid->first_block);
    const size_t end = MIN(part.end_block + border, grid->end_block);
    match_word found[SAND_RULE_LIMIT * BLOCK_WORDS];
    *done = (band_work){0};
    for (size_t block = first; block < end; block++) {
        if (!grid->awake[block])
            continue;
        const bool is_inside = block >= part.first_block && block < part.end_block;
        if (grid->smooths && is_inside && plan->kernels->pay_spreads(grid, block))
            grid->touched[block] = true;
        const size_t count = plan->kernels->match(grid, &plan->program, block, found);
        uint64_t weight = 0;
        for (size_t i = 0; i < count; i++) {
            done->changes += apply(plan, part, block, found[i]);
            weight += weight_of(plan, found[i]);
        }
        const uint64_t units = is_inside ? weight / WEIGHT_PER_UNIT : 0;
        done->units += units;
        TRY(budget_spend(&allowance, units));
    }
    return LVL_OK;
}

struct sand_engine {
    const sand_puzzle *puzzle;
    arena *memory;
    unsigned jobs;
    uint64_t block_cost;
    step_plan plan;
    int64_t *wide_values;  /* room for sand_step, once it is needed */
    bool has_stepped_wide; /* in the latest run */

    /* Of the step at hand. */
    size_t band_count;
    bool fits[BAND_LIMIT];
    const budget *work;
    band_work done[BAND_LIMIT];
};

static uint64_t block_cost(const sand_rules *rules) {
    uint64_t tests = 0;
    for (uint32_t r = 0; r < rules->count; r++)
        for (int32_t i = 0; i < stencil_area(rules); i++)
            tests += rules->items[r].condition[i] != MATCH_ANY;
    const uint64_t smoothing = rules->smooths ? 4 * (uint64_t)stencil_area(rules) : 0;
    return 8 + (rules->count + tests) / 5 + smoothing;
}

uint64_t sand_engine_step_cost(const sand_board *board, const sand_rules *rules) {
    const uint64_t cells = (uint64_t)(board->width + rules->width / 2) * (uint64_t)board->height;
    /* Allows for a change at one cell in four. */
    return (cells / BLOCK_CELLS + 1) * block_cost(rules) + cells / 4 / CHANGES_PER_UNIT;
}

lvl_status sand_engine_new(const sand_puzzle *puzzle, sand_engine_options options, arena *memory,
                           sand_engine **engine) {
    sand_engine *made = ARENA_NEW(memory, sand_engine);
    if (!made)
        return LVL_ERROR_MEMORY;
    const sand_kernels *wide_kernels = options.portable ? NULL : sand_wide_kernels();
    made->puzzle = puzzle;
    made->memory = memory;
    made->jobs = MAX(options.jobs, 1);
    made->block_cost = block_cost(&puzzle->rules);
    made->plan = (step_plan){
        .kernels = wide_kernels ? wide_kernels : &sand_portable_kernels,
        .seed = puzzle->seed,
        .board_width = (uint32_t)puzzle->board.width,
        .coins_per_cell = puzzle->rules.count,
    };
    TRY(sand_grid_new(&puzzle->board, &puzzle->rules, memory, &made->plan.grid));
    if (made->plan.grid.limit >= 0)
        TRY(compile_rules(&puzzle->rules, &made->plan.grid, memory, &made->plan.program));
    *engine = made;
    return LVL_OK;
}

static band band_at(const sand_engine *engine, size_t index) {
    const sand_grid *grid = &engine->plan.grid;
    const size_t blocks = grid->end_block - grid->first_block;
    return (band){grid->first_block + blocks * index / engine->band_count,
                  grid->first_block + blocks * (index + 1) / engine->band_count};
}

static lvl_status survey_band(void *context, size_t index) {
    sand_engine *engine = context;
    engine->fits[index] = band_survey(&engine->plan, band_at(engine, index));
    return LVL_OK;
}

static lvl_status update_band(void *context, size_t index) {
    sand_engine *engine = context;
    return band_update(&engine->plan, band_at(engine, index), *engine->work, &engine->done[index]);
}

static lvl_status spend_at_least(budget *work, uint64_t effort, uint64_t least) {
    TRY(budget_spend(work, effort));
    return least > effort ? budget_surcharge(work, least - effort) : LVL_OK;
}

/* One step of the grid, unless its values no longer fit. */
static lvl_status step_grid(sand_engine *engine, size_t awake, budget *work, bool *fits) {
    const uint64_t cost = awake * engine->block_cost;
    const sand_grid *grid = &engine->plan.grid;
    const uint64_t least = grid->smooths ? LEAST_UNITS_PER_SMOOTHED_BLOCK : LEAST_UNITS_PER_BLOCK;
    TRY(spend_at_least(work, cost + grid->block_count / SLEEPING_BLOCKS_PER_UNIT, awake * least));
    const unsigned threads = (unsigned)CLAMP(cost / WORK_PER_THREAD, 1, engine->jobs);
    engine->band_count = threads > 1 ? MIN(threads * BANDS_PER_THREAD, BAND_LIMIT) : 1;

    TRY(parallel_for(engine->band_count, threads, survey_band, engine));
    *fits = true;
    for (size_t i = 0; i < engine->band_count; i++)
        *fits = *fits && engine->fits[i];
    if (!*fits)
        return LVL_OK;

    engine->work = work;
    const lvl_status status = parallel_for(engine->band_count, threads, update_band, engine);
    if (status != LVL_OK)
        return status == LVL_ERROR_BUDGET ? budget_surcharge(work, work->left + 1) : status;
    band_work total = {0};
    for (size_t i = 0; i < engine->band_count; i++) {
        total.changes += engine->done[i].changes;
        total.units += engine->done[i].units;
    }
    return spend_at_least(work, total.changes / CHANGES_PER_UNIT, total.units);
}

/* Runs on in the grid for as long as the values fit. */
static lvl_status run_narrow(sand_engine *engine, sand_field *field, uint64_t last_step,
                             budget *work) {
    sand_grid *grid = &engine->plan.grid;
    size_t awake = grid->end_block - grid->first_block;
    TRY(spend_at_least(work, sand_field_size(field) / CELLS_LOADED_PER_UNIT,
                       awake * LEAST_UNITS_PER_LOADED_BLOCK));
    sand_grid_load(grid, field);
    while (field->step < last_step) {
        engine->plan.cells_before = field->step * sand_field_size(field);
        bool fits;
        TRY(step_grid(engine, awake, work, &fits));
        if (!fits)
            break;
        awake = sand_grid_wake(grid);
        field->step = awake > 0 ? field->step + 1 : last_step;
    }
    sand_grid_store(grid, field);
    return LVL_OK;
}

static lvl_status step_wide(sand_engine *engine, sand_field *field, budget *work) {
    const sand_puzzle *puzzle = engine->puzzle;
    TRY(spend_at_least(work, sand_step_effort(&puzzle->rules, sand_field_size(field)),
                       sand_step_cost(&puzzle->rules, sand_field_size(field))));
    if (!engine->wide_values)
        engine->wide_values = ARENA_ARRAY(engine->memory, int64_t, sand_field_size(field));
    if (!engine->wide_values)
        return LVL_ERROR_MEMORY;
    engine->has_stepped_wide = true;
    sand_step(field, &puzzle->rules, puzzle->seed, engine->wide_values);
    return LVL_OK;
}

lvl_status sand_engine_run(sand_engine *engine, sand_field *field, uint64_t last_step,
                           budget *work) {
    engine->has_stepped_wide = false;
    while (field->step < last_step && !field->diverged) {
        if (sand_grid_fits(&engine->plan.grid, field))
            TRY(run_narrow(engine, field, last_step, work));
        else
            TRY(step_wide(engine, field, work));
    }
    return LVL_OK;
}

bool sand_engine_has_passed(const sand_engine *engine, const sand_field *field, cell_area area) {
    return engine->has_stepped_wide || sand_field_count(field, area) > 0 ||
           sand_grid_has_passed(&engine->plan.grid, area);
}
