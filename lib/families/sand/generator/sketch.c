#include "families/sand/generator/sketch.h"

#include <string.h>

enum {
    COIN_SEEDS = 1000000,

    POURS_PER_SLOT = 3,
    TRIES_PER_POUR = 60,
    /* After this many tries a slot may be short, and lie right above or below another. */
    ROOMY_TRIES = 40,
    LONG_TRIES = 54,
    UPRIGHT_PERCENT = 10,
    LOOKS_PER_POUR = 128,
};

lvl_status sand_sketch_start(const sand_plan *plan, rng *random, arena *memory,
                             sand_sketch *sketch) {
    *sketch = (sand_sketch){.plan = plan, .puzzle = {.rules = plan->rules, .steps = plan->steps}};
    sand_puzzle *puzzle = &sketch->puzzle;
    puzzle->task.place = plan->place;
    if (plan->base) {
        puzzle->board = plan->base->board;
        puzzle->seed = plan->base->seed;
        return LVL_OK;
    }
    if (sand_rules_toss(&plan->rules))
        puzzle->seed = rng_below(random, COIN_SEEDS);
    return sand_board_new(plan->width, plan->height, memory, &puzzle->board);
}

bool sketch_meets_slot(const sand_sketch *sketch, cell_area area, unsigned except) {
    const placement *task = &sketch->puzzle.task;
    for (unsigned slot = 0; slot < task->slot_count; slot++)
        if (slot != except && areas_overlap(area, rock_path_bounds(&task->slots[slot])))
            return true;
    return false;
}

typedef struct slot_layer {
    sand_sketch *sketch;
    sand_pour *pour;
    rng *random;
    budget *work;
    rock_path *slots;
    bool *is_passed; /* by cell of the board */
    point *passed;   /* the same cells within the slot zone, along the flow */
    uint32_t passed_count;
    bool *is_barred; /* under only-slot, the cells that sand passed before the latest plank */
} slot_layer;

slot_set sketch_random_planks(unsigned slots, unsigned count, rng *random) {
    slot_set planks = {0};
    while (slot_set_size(&planks) < MIN(count, slots))
        slot_set_add(&planks, rng_below(random, slots));
    return planks;
}

static void list_passed(slot_layer *layer) {
    const sand_plan *plan = layer->sketch->plan;
    const cell_area zone = plan_slot_zone(plan);
    layer->passed_count = 0;
    for (point at = {.y = zone.top}; at.y <= zone.bottom; at.y++) {
        for (at.x = zone.left; at.x <= zone.right; at.x++) {
            const cell_area cell = plan_turn(plan, area_between(at, at));
            const size_t index = sand_field_index(&layer->pour->field, cell.left, cell.top);
            if (layer->is_passed[index] && !layer->is_barred[index])
                layer->passed[layer->passed_count++] = at;
        }
    }
}

static lvl_status trace_pour(slot_layer *layer, const slot_set *planks) {
    sand_field *field = &layer->pour->field;
    const uint32_t steps = layer->sketch->puzzle.steps;
    const size_t size = sand_field_size(field);
    memset(layer->is_passed, 0, size * sizeof *layer->is_passed);
    TRY(sand_pour_run(layer->pour, planks, 0, layer->work));
    while (field->step < steps && !field->diverged) {
        /* Every step at first, and ever more seldom in a long run. */
        const uint64_t next = MIN(field->step + 1 + field->step / LOOKS_PER_POUR, steps);
        TRY(sand_engine_run(layer->pour->engine, field, next, layer->work));
        for (size_t i = 0; i < size; i++)
            layer->is_passed[i] |= sand_value_counts(field->values[i]);
    }
    list_passed(layer);
    return LVL_OK;
}

/* Along the flow, through a cell that sand passed. */
static cell_area propose(slot_layer *layer, unsigned tries) {
    const sand_plan *plan = layer->sketch->plan;
    /* A chain starts high, to leave room for the links to come. */
    const unsigned links_left =
        plan->techniques.most == PLANK_ONLY_SLOT
            ? plan->place + 1 - MIN(layer->sketch->puzzle.task.slot_count, plan->place)
            : 1;
    const point at =
        layer->passed[rng_below(layer->random, MAX(layer->passed_count / links_left, 1))];
    const int32_t usual = plan_plank_length(plan);
    const bool is_plain = layer->sketch->is_plain;
    /* Upright and short planks seldom matter, which a player would soon learn. So only plain
     * sketches have the first, and others the second only where they are crowded. */
    const bool upright =
        plan->flow.spreads && is_plain && rng_percent(layer->random, UPRIGHT_PERCENT);
    const bool is_long = tries < (is_plain ? ROOMY_TRIES : LONG_TRIES) && !upright;
    const int32_t length = is_long ? rng_between(layer->random, usual, 2 * usual)
                                   : rng_between(layer->random, 2, usual);
    const int32_t before = rng_between(layer->random, 0, length - 1);
    const int32_t after = length - 1 - before;
    return upright ? (cell_area){at.x, at.y - before, at.x, at.y + after}
                   : (cell_area){at.x - before, at.y, at.x + after, at.y};
}

/* A plank there would be a mere lid on a bin, or a plug under the sand. */
static bool is_lid_or_plug(const sand_sketch *sketch, cell_area slot) {
    const cell_area with_below = {slot.left, slot.top, slot.right, slot.bottom + 1};
    for (unsigned i = 0; i < sketch->bin_count; i++)
        if (areas_overlap(plan_turn(sketch->plan, with_below), sketch->bins[i]))
            return true;
    for (int32_t x = slot.left; x <= slot.right; x++)
        if (sand_cell_units(plan_cell(sketch->plan, &sketch->puzzle.board, x, slot.top - 1)) > 0)
            return true;
    return false;
}

static bool has_room(const sand_sketch *sketch, cell_area slot, bool roomy) {
    const cell_area zone = plan_slot_zone(sketch->plan);
    const cell_area with_gap = {slot.left - 1, slot.top - roomy, slot.right + 1,
                                slot.bottom + roomy};
    /* In the top row a plank can jam the silo above it. */
    const int32_t top = zone.top + (roomy && !sketch->is_plain);
    return slot.top >= top && slot.bottom <= zone.bottom &&
           sand_board_is_clear(&sketch->puzzle.board, plan_turn(sketch->plan, slot)) &&
           !is_lid_or_plug(sketch, slot) &&
           !sketch_meets_slot(sketch, plan_turn(sketch->plan, with_gap), SLOT_LIMIT);
}

static bool is_near_barred_cell(const slot_layer *layer, cell_area slot) {
    const cell_area near = sand_cells_near(&layer->sketch->puzzle, slot);
    for (int32_t y = near.top; y <= near.bottom; y++)
        for (int32_t x = near.left; x <= near.right; x++)
            if (layer->is_barred[sand_field_index(&layer->pour->field, x, y)])
                return true;
    return false;
}

/* Each of the first slots lies where sand comes only because of a plank in the one before, and the
 * rest where it comes only because of them all. So it never reaches two at a step. */
static lvl_status trace_chain(slot_layer *layer) {
    const placement *task = &layer->sketch->puzzle.task;
    const unsigned links = MIN(task->slot_count, task->place);
    if (links > 0) {
        const slot_set before = slot_set_first(links - 1);
        TRY(trace_pour(layer, &before));
        for (size_t i = 0; i < sand_field_size(&layer->pour->field); i++)
            layer->is_barred[i] |= layer->is_passed[i];
    }
    const slot_set planks = slot_set_first(links);
    return trace_pour(layer, &planks);
}

static lvl_status try_to_add_slot(slot_layer *layer, arena *memory) {
    placement *task = &layer->sketch->puzzle.task;
    if (layer->sketch->plan->techniques.most == PLANK_ONLY_SLOT) {
        TRY(trace_chain(layer));
    } else {
        /* One plank short of the most, so that the new slot could be filled too. The first slots
         * thus form a chain, each catching what the ones before it turned aside. */
        const slot_set planks =
            sketch_random_planks(task->slot_count, task->place - 1, layer->random);
        TRY(trace_pour(layer, &planks));
    }
    for (unsigned i = 0; i < TRIES_PER_POUR && layer->passed_count > 0; i++) {
        const cell_area along = propose(layer, i);
        const cell_area slot = plan_turn(layer->sketch->plan, along);
        if (!has_room(layer->sketch, along, i < ROOMY_TRIES) || is_near_barred_cell(layer, slot))
            continue;
        return rock_path_between((point){slot.left, slot.top}, (point){slot.right, slot.bottom},
                                 memory, &layer->slots[task->slot_count++]);
    }
    return LVL_OK;
}

lvl_status sketch_lay_slots(sand_sketch *sketch, sand_pour *pour, rng *random, budget *work,
                            arena *memory) {
    const size_t size = sand_board_size(&sketch->puzzle.board);
    const unsigned wanted = sketch->plan->slots;
    slot_layer layer = {sketch,
                        pour,
                        random,
                        work,
                        .slots = ARENA_ARRAY(memory, rock_path, wanted),
                        .is_passed = ARENA_ARRAY(memory, bool, size),
                        .passed = ARENA_ARRAY(memory, point, size),
                        .is_barred = ARENA_ARRAY(memory, bool, size)};
    if (!layer.slots || !layer.is_passed || !layer.passed || !layer.is_barred)
        return LVL_ERROR_MEMORY;
    placement *task = &sketch->puzzle.task;
    task->slots = layer.slots;
    const placement *given = &sketch->plan->given;
    for (; task->slot_count < given->slot_count; task->slot_count++)
        layer.slots[task->slot_count] = given->slots[task->slot_count];
    for (unsigned pours = 0; task->slot_count < wanted; pours++) {
        if (pours > POURS_PER_SLOT * task->slot_count)
            return LVL_OK;
        TRY(try_to_add_slot(&layer, memory));
    }
    rock_paths_sort(layer.slots + given->slot_count, wanted - given->slot_count);
    return LVL_OK;
}
