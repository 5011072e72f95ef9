#include "families/sand/random_level.h"

#include "crosscheck/sand.h"
#include "families/sand/rules/field.h"
#include "support/suite.h"

#include <string.h>

static sand_change random_change(rng *random, int64_t largest) {
    const int64_t sign = rng_percent(random, 50) ? 1 : -1;
    if (rng_percent(random, 60))
        return (sand_change){sign * SAND_HALF_UNIT, rng_percent(random, 40), "+"};
    return (sand_change){sign * (int64_t)(rng_next(random) % (uint64_t)largest), false, "1"};
}

static sand_rule random_rule(rng *random, uint32_t area, int64_t largest, arena *memory) {
    char *condition = ARENA_ARRAY(memory, char, area + 1);
    sand_change *apply = ARENA_ARRAY(memory, sand_change, area);
    for (uint32_t i = 0; i < area; i++) {
        condition[i] = MATCH_ANY;
        apply[i].symbol = "*";
    }
    for (uint32_t left = rng_below(random, 5); left > 0; left--) {
        const uint32_t index = rng_below(random, area);
        condition[index] = "XXOOO.#"[rng_below(random, 7)];
    }
    for (uint32_t left = rng_below(random, 4); left > 0; left--) {
        const uint32_t index = rng_below(random, area);
        apply[index] = random_change(random, largest);
    }
    return (sand_rule){condition, apply, NOWHERE};
}

sand_rules random_rules(rng *random, point stencil, int64_t largest, arena *memory) {
    /* Most of these put many spreads exactly on a half. */
    static const double factors[] = {0.55, 0.5, 1, 0.3, 0.25, 1.5, 0.02, 0, -0.125, 0.81};
    sand_rules rules = {.width = stencil.x, .height = stencil.y};
    rules.smooths = rng_percent(random, 65);
    rules.smoothing_factor = factors[rng_below(random, COUNT_OF(factors))];
    rules.count = rng_below(random, 6);
    sand_rule *items = ARENA_ARRAY(memory, sand_rule, rules.count);
    for (uint32_t i = 0; i < rules.count; i++)
        items[i] = random_rule(random, (uint32_t)stencil_area(&rules), largest, memory);
    rules.items = items;
    return rules;
}

sand_board random_board(rng *random, point size, arena *memory) {
    sand_board board;
    ck_assert_ok(sand_board_new(size.x, size.y, memory, &board));
    for (size_t i = 0; i < sand_board_size(&board); i++)
        board.cells[i] = "......ooo39#"[rng_below(random, 12)];
    return board;
}

static point random_cell(rng *random, const sand_board *board) {
    const int32_t x = rng_between(random, 0, board->width - 1);
    return (point){x, rng_between(random, 0, board->height - 1)};
}

void add_random_task(rng *random, sand_puzzle *puzzle, arena *memory) {
    const unsigned slot_count = rng_below(random, 7);
    rock_path *slots = ARENA_ARRAY(memory, rock_path, slot_count);
    for (unsigned i = 0; i < slot_count; i++) {
        const point from = random_cell(random, &puzzle->board);
        const point to = {random_cell(random, &puzzle->board).x, from.y};
        ck_assert_ok(rock_path_between(from, to, memory, &slots[i]));
    }
    const size_t goal_count = 1 + rng_below(random, 2);
    placement_goal *goals = ARENA_ARRAY(memory, placement_goal, goal_count);
    for (size_t i = 0; i < goal_count; i++) {
        const point corner = random_cell(random, &puzzle->board);
        goals[i].area = area_grown(area_between(corner, corner), 2);
        goals[i].min = rng_below(random, 8);
        goals[i].max = goals[i].min + rng_below(random, 8);
    }
    puzzle->task = (placement){slots, slot_count, rng_below(random, 4), goals, goal_count, true};
}

static sand_field start_field(const sand_puzzle *puzzle, arena *memory) {
    sand_field field;
    ck_assert_ok(sand_field_new(&puzzle->board, memory, &field));
    sand_field_start(&field, puzzle, &(slot_set){0});
    return field;
}

sand_field run_on_engine(const sand_puzzle *puzzle, sand_engine_options options, budget *work,
                         arena *memory) {
    sand_field field = start_field(puzzle, memory);
    sand_engine *engine;
    ck_assert_ok(sand_engine_new(puzzle, options, memory, &engine));
    ck_assert_ok(sand_engine_run(engine, &field, puzzle->steps, work));
    return field;
}

static sand_field run_exactly(const sand_puzzle *puzzle, arena *memory) {
    sand_field field = start_field(puzzle, memory);
    int64_t *next = ARENA_ARRAY(memory, int64_t, sand_field_size(&field));
    while (field.step < puzzle->steps && !field.diverged)
        sand_step(&field, &puzzle->rules, puzzle->seed, next);
    return field;
}

uint32_t assert_runs_agree(const sand_puzzle *puzzle) {
    arena memory = {0};
    const size_t size = sand_board_size(&puzzle->board);
    int64_t *plain = ARENA_ARRAY(&memory, int64_t, size);
    uint32_t diverged_at;
    budget work[] = {budget_of(0), budget_of(0), budget_of(0)};
    ck_assert_ok(plain_sand_run(puzzle, NULL, &work[0], plain, &diverged_at));

    const sand_field fields[] = {
        run_on_engine(puzzle, (sand_engine_options){.portable = false}, &work[1], &memory),
        run_on_engine(puzzle, (sand_engine_options){.portable = true}, &work[2], &memory),
        run_exactly(puzzle, &memory),
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        ck_assert_uint_eq(fields[i].diverged ? fields[i].step : 0, diverged_at);
        ck_assert_msg(diverged_at > 0 || memcmp(fields[i].values, plain, size * sizeof *plain) == 0,
                      "run %zu differs on the level with seed %llu", i,
                      (unsigned long long)puzzle->seed);
    }
    /* Or a verdict would depend on the processor. */
    ck_assert_uint_eq(work[1].left, work[2].left);
    arena_free(&memory);
    return diverged_at;
}
