#include "families/sand/generator/plan.h"
#include "families/sand/rules/pour.h"

#include <inttypes.h>

enum {
    LONGEST_TEST_POUR = 4000,
    DEPTH_PER_HOLLOW_ROW = 3,
    HOLLOWS_ACROSS = 6,
    NARROWEST_PATCH = 3,
    PATCH_DEPTH = 2,
};

#define refuse(problems, ...)                                                                      \
    report_failure(LVL_ERROR_INFEASIBLE, problems, NOWHERE, "bad-base", __VA_ARGS__)

/* Hollows */

static char cell_along(const sand_plan *plan, int32_t x, int32_t y) {
    return plan_cell(plan, &plan->base->board, x, y);
}

static bool is_ground(const sand_plan *plan, int32_t x, int32_t y) {
    return cell_along(plan, x, y) == CELL_EMPTY && cell_along(plan, x, y + 1) == CELL_WALL;
}

static bool is_walled(const sand_plan *plan, cell_area area, int32_t y) {
    return cell_along(plan, area.left - 1, y) == CELL_WALL &&
           cell_along(plan, area.right + 1, y) == CELL_WALL;
}

/* A stretch of ground and the space over it: up to the rim if it has walls, and else a little. */
static cell_area hollow_over(const sand_plan *plan, cell_area ground) {
    const int32_t deepest = MAX(plan_depth(plan) / DEPTH_PER_HOLLOW_ROW, PATCH_DEPTH);
    cell_area hollow = ground;
    while (area_height(hollow) < deepest) {
        const cell_area row = {hollow.left, hollow.top - 1, hollow.right, hollow.top - 1};
        if (!sand_board_is_clear(&plan->base->board, plan_turn(plan, row)) ||
            (area_height(hollow) >= PATCH_DEPTH && !is_walled(plan, hollow, row.top)))
            break;
        hollow.top--;
    }
    /* The foot of a V takes in the slopes beside it. */
    if (area_width(hollow) < NARROWEST_PATCH && !is_walled(plan, hollow, hollow.top)) {
        hollow.left = MAX(hollow.left - 1, 0);
        hollow.right = MIN(hollow.right + 1, plan_breadth(plan) - 1);
    }
    return plan_turn(plan, hollow);
}

/* Wide ground is cut into patches. A mere step of a slope holds nothing. */
static size_t add_hollows(const sand_plan *plan, cell_area ground, cell_area *hollows) {
    const int32_t width = area_width(ground);
    if (width < NARROWEST_PATCH && !is_walled(plan, ground, ground.top))
        return 0;
    const int32_t usual = MAX(plan_breadth(plan) / HOLLOWS_ACROSS, NARROWEST_PATCH);
    const int32_t count = MAX(width / usual, 1);
    for (int32_t i = 0; i < count; i++)
        hollows[i] =
            hollow_over(plan, (cell_area){ground.left + width * i / count, ground.top,
                                          ground.left + width * (i + 1) / count - 1, ground.top});
    return (size_t)count;
}

static lvl_status find_hollows(sand_plan *plan, arena *memory) {
    cell_area *hollows = ARENA_ARRAY(memory, cell_area, sand_board_size(&plan->base->board));
    if (!hollows)
        return LVL_ERROR_MEMORY;
    for (int32_t y = plan_depth(plan) - 1; y >= 0; y--) {
        for (int32_t x = 0; x < plan_breadth(plan); x++) {
            const int32_t left = x;
            while (is_ground(plan, x, y))
                x++;
            if (x > left)
                plan->hollow_count +=
                    add_hollows(plan, (cell_area){left, y, x - 1, y}, hollows + plan->hollow_count);
        }
    }
    plan->hollows = hollows;
    return LVL_OK;
}

/* A test pour */

/* The sum of every grain's distance downstream, which grows for as long as sand comes down. */
static int64_t descent_of(const sand_plan *plan, const sand_field *field) {
    int64_t descent = 0;
    for (int32_t y = 0; y < field->height; y++)
        for (int32_t x = 0; x < field->width; x++)
            descent += field->values[sand_field_index(field, x, y)] / SAND_HALF_UNIT *
                       (plan->flow.sideways ? x : y);
    return plan->flow.backward ? -descent : descent;
}

static bool has_left_its_place(const sand_field *field, const sand_board *board) {
    for (size_t i = 0; i < sand_field_size(field); i++)
        if (board->cells[i] == CELL_EMPTY && sand_value_counts(field->values[i]))
            return true;
    return false;
}

typedef struct base_pour {
    bool moves;
    uint32_t last_descent; /* the step */
} base_pour;

static lvl_status pour_base(const sand_plan *plan, budget *work, arena *memory, base_pour *seen,
                            lvl_diagnostics *problems) {
    const sand_puzzle test = {.board = plan->base->board, .rules = plan->rules};
    const uint32_t patience = (uint32_t)plan_depth(plan);
    sand_pour pour;
    TRY(sand_pour_new(&test, 1, memory, &pour));
    TRY(sand_pour_run(&pour, &(slot_set){0}, 0, work));
    int64_t furthest = descent_of(plan, &pour.field);
    for (uint32_t step = 1; step <= MIN(seen->last_descent + patience, LONGEST_TEST_POUR); step++) {
        TRY(sand_engine_run(pour.engine, &pour.field, step, work));
        if (pour.field.diverged)
            return refuse(problems, "the base yields no puzzle, since it diverges at step %u",
                          step);
        seen->moves = seen->moves || has_left_its_place(&pour.field, &test.board);
        const int64_t descent = descent_of(plan, &pour.field);
        seen->last_descent = descent > furthest ? step : seen->last_descent;
        furthest = MAX(furthest, descent);
    }
    return LVL_OK;
}

/* Refusals */

static lvl_status check_sand(const sand_board *board, const base_pour *seen,
                             lvl_diagnostics *problems) {
    for (point at = {0, 0}; at.y < board->height; at.y++) {
        for (at.x = 0; at.x < board->width; at.x++) {
            if (sand_cell_units(*sand_board_cell(board, at.x, at.y)) == 0)
                continue;
            if (seen->moves)
                return LVL_OK;
            return refuse(problems,
                          "the base's sand, from (%d, %d) on, never leaves its place, so no plank "
                          "can steer it; open a way for it, or lift it off the ground",
                          at.x, at.y);
        }
    }
    return refuse(problems,
                  "the base has no sand from (0, 0) to (%d, %d); draw some with o, or "
                  "with 2 to 9 for more",
                  board->width - 1, board->height - 1);
}

static lvl_status check_goals(const sand_puzzle *base, lvl_diagnostics *problems) {
    if (base->task.goal_count > MOST_GIVEN_GOALS)
        return refuse(problems, "the base has %zu goals, and the limit is %d",
                      base->task.goal_count, MOST_GIVEN_GOALS);
    for (size_t i = 0; i < base->task.goal_count; i++) {
        const placement_goal *goal = &base->task.goals[i];
        const uint64_t most = MIN(sand_board_room(&base->board, goal->area), goal->max);
        if (goal->min <= most)
            continue;
        buffer name = {0};
        placement_name_goal(goal, &name);
        const lvl_status status = refuse(problems,
                                         "in the base, %s must hold at least %" PRIu64
                                         " but can hold only %" PRIu64 "; lower its 'min'",
                                         buffer_string(&name), goal->min, most);
        buffer_free(&name);
        return status;
    }
    return LVL_OK;
}

lvl_status base_study(sand_plan *plan, arena *memory, lvl_diagnostics *problems) {
    TRY(check_goals(plan->base, problems));
    arena scratch = {0};
    base_pour seen = {0};
    budget work = budget_of(0);
    const lvl_status status = pour_base(plan, &work, &scratch, &seen, problems);
    arena_free(&scratch);
    TRY(status);
    TRY(check_sand(&plan->base->board, &seen, problems));
    /* Planks make the way longer, and can bring two streams into one. */
    if (plan->steps == 0)
        plan->steps = plan_steps_after(plan, 2 * seen.last_descent);
    return find_hollows(plan, memory);
}
