#include "families/sand/grade/grade.h"

#include "doc/steps.h"
#include "families/sand/rules/pour.h"
#include "families/sand/solver/solver.h"

typedef enum plank_side {
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_ABOVE,
    SIDE_BELOW,
    SIDE_COUNT,
} plank_side;

static const struct {
    const char *word;
    const char *phrase;
} side_names[SIDE_COUNT] = {
    [SIDE_LEFT] = {"left", "to its left"},
    [SIDE_RIGHT] = {"right", "to its right"},
    [SIDE_ABOVE] = {"above", "above it"},
    [SIDE_BELOW] = {"below", "below it"},
};

/* The new sand on one side of the plank. */
typedef struct landing {
    unsigned cells;
    cell_area bounds;
    point last; /* in reading order */
} landing;

static plank_side side_of(cell_area plank, point cell) {
    if (cell.x < plank.left)
        return SIDE_LEFT;
    if (cell.x > plank.right)
        return SIDE_RIGHT;
    return cell.y < plank.bottom ? SIDE_ABOVE : SIDE_BELOW;
}

static void find_landings(const sand_field *with, const sand_field *without, cell_area plank,
                          landing landings[SIDE_COUNT]) {
    for (point at = {0, 0}; at.y < with->height; at.y++) {
        for (at.x = 0; at.x < with->width; at.x++) {
            const size_t cell = sand_field_index(with, at.x, at.y);
            if (!sand_value_counts(with->values[cell]) || sand_value_counts(without->values[cell]))
                continue;
            landing *side = &landings[side_of(plank, at)];
            side->bounds =
                area_around(side->cells++ > 0 ? side->bounds : AREA_NOWHERE, area_between(at, at));
            side->last = at;
        }
    }
}

static void tell_landings(const landing landings[SIDE_COUNT], step_list *steps) {
    size_t count = 0;
    size_t fullest = 0;
    for (size_t side = 0; side < SIDE_COUNT; side++) {
        count += landings[side].cells > 0;
        fullest = landings[side].cells > landings[fullest].cells ? side : fullest;
    }
    if (count == 0) {
        buffer_text(&steps->text, "It sends no sand to a new place. ");
        return;
    }
    buffer_text(&steps->text, "It puts sand into ");
    for (size_t side = 0, told = 0; side < SIDE_COUNT; side++) {
        const unsigned cells = landings[side].cells;
        if (cells == 0)
            continue;
        buffer_separator(&steps->text, told++, count, "and");
        buffer_format(&steps->text, "%u new cell%s %s at ", cells, cells == 1 ? "" : "s",
                      side_names[side].phrase);
        placement_name_area(landings[side].bounds, &steps->text);
    }
    buffer_text(&steps->text, ". ");
    step_add_word(steps, "side", side_names[fullest].word);
    step_add_item(steps, "lands", landings[fullest].last.x);
    step_add_item(steps, "lands", landings[fullest].last.y);
}

/* Adds to the open step the cells that end as sand only because of the plank in `slot`. */
static lvl_status compare_pours(const sand_puzzle *puzzle, const slot_set *filled, unsigned slot,
                                budget *work, arena *memory, step_list *steps) {
    slot_set planks[] = {*filled, *filled};
    slot_set_remove(&planks[1], slot);
    sand_pour pours[COUNT_OF(planks)];
    for (size_t i = 0; i < COUNT_OF(planks); i++) {
        TRY(sand_pour_new(puzzle, 1, memory, &pours[i]));
        TRY(sand_pour_run(&pours[i], &planks[i], puzzle->steps, work));
        if (pours[i].field.diverged)
            return LVL_OK;
    }
    landing landings[SIDE_COUNT] = {0};
    find_landings(&pours[0].field, &pours[1].field, rock_path_bounds(&puzzle->task.slots[slot]),
                  landings);
    tell_landings(landings, steps);
    return LVL_OK;
}

/* Fitted to what the generator makes, whose lure grows with the planks. */
static grade_scale second_scale(unsigned planks) {
    return (grade_scale){
        .ends = {{100, 100}, {68, 100}, {50, 99}, {25, 80}, {15, 65}, {10, 45}},
        .faint_lure = 100 + 580 * planks,
        .strong_lure = 1000 + 1250 * planks,
        .little_left = 150,
        .much_left = 750,
        .lure_eighths = 1,
    };
}

sand_grading sand_grading_of(uint32_t version, const placement *task) {
    return version == 1 ? (sand_grading){placement_first_scale, false}
                        : (sand_grading){second_scale(placement_most_planks(task)), true};
}

lvl_status sand_grade(const void *puzzle, solution answer, uint32_t version, budget *work,
                      grading *found) {
    (void)answer;
    const sand_grading way = sand_grading_of(version, puzzle);
    placement_simulator simulator;
    TRY(sand_simulator_open(puzzle, (sand_simulator_options){.finds_idle = way.sees_reach},
                            &simulator));
    const lvl_status status = placement_grade(&simulator, &way.scale, work, found);
    placement_close(&simulator);
    return status;
}

static lvl_status tell_route(void *context, const slot_set *filled, unsigned slot, budget *work,
                             step_list *steps) {
    arena memory = {0};
    const lvl_status status =
        compare_pours(sand_simulator_puzzle(context), filled, slot, work, &memory, steps);
    arena_free(&memory);
    return status;
}

static lvl_status mark_stream(void *context, const slot_set *filled, cell_area window, budget *work,
                              bool *marks) {
    const sand_puzzle *puzzle = sand_simulator_puzzle(context);
    arena memory = {0};
    sand_pour pour;
    lvl_status status = sand_pour_new(puzzle, 1, &memory, &pour);
    if (status == LVL_OK)
        status = sand_pour_run(&pour, filled, puzzle->steps, work);
    for (point at = {.y = window.top}; at.y <= window.bottom && status == LVL_OK; at.y++)
        for (at.x = window.left; at.x <= window.right; at.x++)
            *marks++ = sand_engine_has_passed(pour.engine, &pour.field, area_between(at, at));
    arena_free(&memory);
    return status;
}

lvl_status sand_open_simulator(const void *puzzle, budget *work, placement_simulator *simulator) {
    (void)work;
    const sand_simulator_options options = {
        .finds_idle = sand_rules_act_only_on_sand(&((const sand_puzzle *)puzzle)->rules)};
    TRY(sand_simulator_open(puzzle, options, simulator));
    simulator->tell_route = tell_route;
    simulator->mark_stream = mark_stream;
    return LVL_OK;
}

static lvl_status describe(const void *puzzle, solution answer, budget *work, doc_writer *facts) {
    (void)answer;
    return placement_describe(sand_open_simulator, puzzle, work, facts);
}

static lvl_status find_technique(const void *puzzle, size_t most, budget *work, size_t *needed,
                                 buffer *stuck) {
    return placement_find_technique(sand_open_simulator, puzzle, most, work, needed, stuck);
}

static lvl_status explain(const void *puzzle, budget *work, step_list *steps) {
    return placement_explain(sand_open_simulator, sand_solve, puzzle, work, steps);
}

static lvl_status count_room(void *context, cell_area area, budget *work, uint64_t *cells) {
    const sand_board *board = &sand_simulator_puzzle(context)->board;
    TRY(budget_spend(work, 1 + area_size(area_shared(area, sand_board_area(board))) / 16));
    *cells = sand_board_room(board, area);
    return LVL_OK;
}

lvl_status sand_lint(const void *puzzle, const lint_request *request, lvl_diagnostics *problems) {
    if (!request->is_asked_for) {
        sand_rules_lint(&((const sand_puzzle *)puzzle)->rules, problems);
        return LVL_OK;
    }
    const sand_simulator_options options = {.jobs = request->jobs, .finds_idle = true};
    placement_simulator simulator;
    TRY(sand_simulator_open(puzzle, options, &simulator));
    simulator.room = count_room;
    const lvl_status status = placement_lint(&simulator, request, problems);
    placement_close(&simulator);
    TRY(status);
    return sand_lint_steadiness(puzzle, request, problems);
}

const grade_rules sand_grade_rules = {
    .rank = sand_grade,
    .describe = describe,
    .techniques = plank_technique_names,
    .find_technique = find_technique,
    .explain = explain,
};
