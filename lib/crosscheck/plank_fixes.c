/* Every quota, number of planks, dry place, cell of rock and slot, within a small window. */
#include "crosscheck/fixes.h"
#include "families/cave/rules/pour.h"
#include "families/sand/rules/pour.h"

enum {
    ALLOW_GOAL = 1 << 0,
    ALLOW_SLOT = 1 << 1,
    ALLOW_ROCK = 1 << 2,

    SIDE = 8, /* of the window */
    CELLS = SIDE * SIDE,
    GOALS = 4,
    SLOTS = 8,
    AMOUNTS = 16, /* the last stands for no bound */
    SHIFTS = 5,   /* of a slot's end: from -2 to 2 */

    FIRST_PLACE = GOALS * AMOUNTS * AMOUNTS,
    FIRST_DRY = FIRST_PLACE + SLOTS + 1,
    FIRST_RESIZE = FIRST_DRY + CELLS * CELLS,
    FIRST_REMOVAL = FIRST_RESIZE + SLOTS * 2 * SHIFTS * SHIFTS,
    FIRST_ROCK = FIRST_REMOVAL + SLOTS,
    FIXES = FIRST_ROCK + CELLS,
};

/* A task that can be changed in place. */
typedef struct open_task {
    placement *task;
    placement_goal goals[GOALS * 2];
    rock_path slots[SLOTS];
    point ends[2];
    uint8_t planks[SLOTS];
    solution *intended;
    point corner; /* of the window */
} open_task;

static size_t fix_count(const void *puzzle) {
    (void)puzzle;
    return FIXES;
}

static point cell_at(point corner, unsigned index) {
    return (point){corner.x + (int32_t)(index % SIDE), corner.y + (int32_t)(index / SIDE)};
}

/* A cup stays a cup. */
static bool set_quota(open_task *open, unsigned number) {
    placement_goal *goal = &open->goals[number / AMOUNTS / AMOUNTS];
    const bool was_cup = goal->min > 0;
    goal->min = number / AMOUNTS % AMOUNTS;
    goal->max = number % AMOUNTS + 1 == AMOUNTS ? GOAL_UNBOUNDED : number % AMOUNTS;
    return goal < open->goals + open->task->goal_count && goal->min <= goal->max &&
           (goal->min > 0 || !was_cup);
}

static bool add_dry_place(open_task *open, unsigned number) {
    const point first = cell_at(open->corner, number / CELLS);
    const point last = cell_at(open->corner, number % CELLS);
    open->goals[open->task->goal_count++] = (placement_goal){.area = area_between(first, last)};
    return first.x <= last.x && first.y <= last.y;
}

static bool resize_slot(open_task *open, unsigned number) {
    const unsigned slot = number / (2 * SHIFTS * SHIFTS);
    const bool is_upright = number / (SHIFTS * SHIFTS) % 2;
    const int32_t start = (int32_t)(number / SHIFTS % SHIFTS) - SHIFTS / 2;
    const int32_t end = (int32_t)(number % SHIFTS) - SHIFTS / 2;
    if (slot >= open->task->slot_count || start == end)
        return false;
    const cell_area old = rock_path_bounds(&open->slots[slot]);
    point *ends = open->ends;
    ends[0] = (point){old.left + (is_upright ? 0 : start), old.top + (is_upright ? start : 0)};
    ends[1] = (point){old.right + (is_upright ? 0 : end), old.bottom + (is_upright ? end : 0)};
    open->slots[slot] = (rock_path){.points = ends, .count = 2};
    return (is_upright ? area_width(old) : area_height(old)) == 1 && ends[0].x <= ends[1].x &&
           ends[0].y <= ends[1].y;
}

/* The last slots go first, so that the others keep their numbers. */
static bool remove_slot(open_task *open, unsigned number) {
    const unsigned slot = SLOTS - 1 - number;
    if (slot >= open->task->slot_count)
        return false;
    for (unsigned later = slot + 1; later < open->task->slot_count; later++)
        open->slots[later - 1] = open->slots[later];
    open->task->slot_count--;
    for (size_t i = 0; i < open->intended->size; i++) {
        if (open->planks[i] == slot)
            return false;
        open->planks[i] = (uint8_t)(open->planks[i] - (open->planks[i] > slot));
    }
    return true;
}

static bool change_task(open_task *open, unsigned number) {
    if (number < FIRST_PLACE)
        return set_quota(open, number);
    if (number < FIRST_DRY) {
        open->task->place = number - FIRST_PLACE;
        return true;
    }
    if (number < FIRST_RESIZE)
        return add_dry_place(open, number - FIRST_DRY);
    return number < FIRST_REMOVAL ? resize_slot(open, number - FIRST_RESIZE)
                                  : remove_slot(open, number - FIRST_REMOVAL);
}

static bool is_allowed(size_t number, unsigned kinds) {
    if (number >= FIRST_ROCK)
        return kinds & ALLOW_ROCK;
    return kinds & (number >= FIRST_RESIZE ? ALLOW_SLOT : ALLOW_GOAL);
}

/* `task` is in a shallow copy of the puzzle. */
static lvl_status fix_task(plain_draft *draft, placement *task, point corner, size_t number,
                           arena *memory) {
    open_task *open = ARENA_NEW(memory, open_task);
    if (!open)
        return LVL_ERROR_MEMORY;
    if (task->goal_count >= COUNT_OF(open->goals) || task->slot_count > SLOTS)
        return LVL_ERROR_USAGE;
    *open = (open_task){task, .intended = &draft->intended, .corner = corner};
    for (size_t i = 0; i < task->goal_count; i++)
        open->goals[i] = task->goals[i];
    for (size_t i = 0; i < task->slot_count; i++)
        open->slots[i] = task->slots[i];
    for (size_t i = 0; i < draft->intended.size; i++)
        open->planks[i] = draft->intended.bytes[i];
    task->goals = open->goals;
    task->slots = open->slots;
    draft->intended.bytes = draft->intended.bytes ? open->planks : NULL;
    draft->puzzle = change_task(open, (unsigned)number) ? task : NULL;
    return LVL_OK;
}

static lvl_status fix_cave(plain_draft *draft, size_t number, unsigned kinds, arena *memory) {
    const cave *old = draft->puzzle;
    draft->puzzle = NULL;
    if (!is_allowed(number, kinds))
        return LVL_OK;
    cave *level = arena_copy(memory, old, 1, sizeof *old);
    if (!level)
        return LVL_ERROR_MEMORY;
    draft->puzzle = level;
    const point corner = {old->source.x - SIDE / 2, old->source.y};
    if (number < FIRST_ROCK)
        TRY(fix_task(draft, &level->task, corner, number, memory));
    else
        TRY(cave_toggle_rock(level, cell_at(corner, (unsigned)number - FIRST_ROCK), memory));
    cave_find_lowest_row(level);
    return LVL_OK;
}

static lvl_status fix_sand(plain_draft *draft, size_t number, unsigned kinds, arena *memory) {
    const sand_puzzle *old = draft->puzzle;
    draft->puzzle = NULL;
    if (!is_allowed(number, kinds))
        return LVL_OK;
    sand_puzzle *level = arena_copy(memory, old, 1, sizeof *old);
    if (!level)
        return LVL_ERROR_MEMORY;
    if (number < FIRST_ROCK)
        return fix_task(draft, &level->task, (point){0, 0}, number, memory);
    const point cell = cell_at((point){0, 0}, (unsigned)number - FIRST_ROCK);
    if (!area_holds(sand_board_area(&old->board), cell))
        return LVL_OK;
    TRY(sand_board_copy(&old->board, memory, &level->board));
    char *held = sand_board_cell(&level->board, cell.x, cell.y);
    *held = *held == CELL_WALL ? CELL_EMPTY : CELL_WALL;
    draft->puzzle = level;
    return LVL_OK;
}

static bool is_fit_cave(const void *puzzle, const void *original) {
    const cave *level = puzzle;
    budget work = budget_of(0);
    bool is_solved;
    return (!level->has_floor || level->lowest_row == ((const cave *)original)->lowest_row) &&
           cave_judge(puzzle, NULL, &work, &is_solved, NULL) == LVL_OK && !is_solved;
}

static bool is_fit_sand(const void *puzzle, const void *original) {
    const cell_area board = sand_board_area(&((const sand_puzzle *)original)->board);
    budget work = budget_of(0);
    bool is_solved;
    return area_equals(area_around(board, placement_slot_bounds(puzzle)), board) &&
           sand_judge(puzzle, NULL, &work, &is_solved, NULL) == LVL_OK && !is_solved;
}

const plain_editor cave_plain_editor = {fix_count, fix_cave, is_fit_cave};
const plain_editor sand_plain_editor = {fix_count, fix_sand, is_fit_sand};
