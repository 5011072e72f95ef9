#include "families/sand/rules/automaton/engine/engine.h"

#include "base/parallel.h"
#include "families/sand/rules/automaton/engine/band.h"
#include "families/sand/rules/automaton/step.h"

enum {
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
    const sand_kernels *wide_kernels = options.portable ? NULL : sand_avx2_kernels();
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
        TRY(sand_compile(&puzzle->rules, &made->plan.grid, memory, &made->plan.program));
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
    engine->fits[index] = sand_band_survey(&engine->plan, band_at(engine, index));
    return LVL_OK;
}

static lvl_status update_band(void *context, size_t index) {
    sand_engine *engine = context;
    return sand_band_update(&engine->plan, band_at(engine, index), *engine->work,
                            &engine->done[index]);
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
