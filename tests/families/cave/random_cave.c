#include "families/cave/random_cave.h"

#include "families/cave/formats/formats.h"
#include "families/cave/rules/pour.h"
#include "support/suite.h"

static point random_cell(rng *random, point spout, int32_t reach) {
    const int32_t y = rng_between(random, -1, reach);
    const int32_t x = rng_between(random, -y / 2 - 2, y / 2 + 2);
    return (point){spout.x + x, spout.y + y};
}

static const rock_path *random_paths(rng *random, point spout, int32_t reach, size_t count,
                                     arena *memory) {
    rock_path *paths = ARENA_ARRAY(memory, rock_path, count);
    for (size_t i = 0; i < count; i++) {
        const uint32_t corners = 1 + rng_below(random, 3);
        point *points = ARENA_ARRAY(memory, point, corners);
        points[0] = random_cell(random, spout, reach);
        for (uint32_t j = 1; j < corners; j++) {
            const int32_t longest = rng_percent(random, 4) ? 3 * reach : 5;
            points[j] = points[j - 1];
            if (rng_percent(random, 75))
                points[j].x += rng_between(random, -longest, longest);
            else
                points[j].y -= rng_between(random, -3, longest);
        }
        paths[i] = (rock_path){.points = points, .count = corners};
    }
    return paths;
}

static void set_quotas(cave *level, placement_goal *goals, rng *random, arena *memory) {
    slot_set filled = {0};
    for (unsigned i = 0; i < level->task.place && level->task.slot_count > 0; i++)
        slot_set_add(&filled, rng_below(random, level->task.slot_count));
    budget work = budget_of(0);
    cave_pour pour;
    const uint64_t *amounts;
    ck_assert_ok(pour_all(&pour, level, &filled, &work));
    ck_assert_ok(pour_amounts(&pour, memory, &amounts, &work));
    pour_free(&pour);
    for (size_t i = 0; i < level->task.goal_count; i++) {
        goals[i].min = rng_percent(random, 70) ? amounts[i] + rng_percent(random, 10) : 0;
        goals[i].max = rng_percent(random, 50) ? amounts[i] + rng_below(random, 2) : GOAL_UNBOUNDED;
    }
}

cave *random_cave(rng *random, arena *memory) {
    cave *level = ARENA_NEW(memory, cave);
    /* A few are wider than a word of the solver's planes. */
    const int32_t reach = rng_percent(random, 4) ? 45 : rng_between(random, 2, 12);
    level->source = random_cell(random, (point){0, -20}, 40);
    level->has_floor = rng_percent(random, 50);
    level->grains = rng_percent(random, 50) ? CAVE_ENDLESS : rng_below(random, 80);
    level->rock_count = rng_below(random, 7);
    level->rocks = random_paths(random, level->source, reach, level->rock_count, memory);

    placement *task = &level->task;
    task->slot_count = rng_below(random, reach > 12 ? 5 : 8);
    task->slots = random_paths(random, level->source, reach, task->slot_count, memory);
    task->place = rng_below(random, 5);
    task->has_goal = true;
    task->goal_count = rng_below(random, 4);
    placement_goal *goals = ARENA_ARRAY(memory, placement_goal, task->goal_count);
    for (size_t i = 0; i < task->goal_count; i++) {
        const point corner = random_cell(random, level->source, reach + 4);
        const point opposite = random_cell(random, level->source, reach + 4);
        goals[i].area = rng_percent(random, 20) ? AREA_EVERYWHERE : area_between(corner, opposite);
    }
    task->goals = goals;
    cave_find_lowest_row(level);
    set_quotas(level, goals, random, memory);
    return level;
}

const cave *cave_from_text(const char *text, arena *memory) {
    buffer bytes = {0};
    source decoded;
    document parsed;
    const option_value overrides[CAVE_READ_OPTION_COUNT] = {0};
    level_draft draft = {.memory = memory, .overrides = overrides};
    buffer_text(&bytes, text);
    ck_assert_ok(source_decode(&decoded, "test", &bytes, NULL));
    ck_assert_ok(doc_parse(&decoded, memory, &parsed, NULL));
    cave_read(parsed.root, &draft);
    source_free(&decoded);
    return draft.puzzle;
}
