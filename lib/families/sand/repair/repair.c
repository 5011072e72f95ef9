/* A sand level's physics, for the fixes that repair it. */
#include "families/placement/repair/repair.h"
#include "families/sand/rules/pour.h"
#include "families/sand/solver/solver.h"

static cell_area window(const void *puzzle) {
    return sand_board_area(&((const sand_puzzle *)puzzle)->board);
}

static lvl_status mark_sand(const void *puzzle, const slot_set *filled, budget *work, bool *marks,
                            bool *fails) {
    const sand_puzzle *level = puzzle;
    arena memory = {0};
    sand_pour pour;
    lvl_status status = sand_pour_new(level, 1, &memory, &pour);
    if (status == LVL_OK)
        status = sand_pour_run(&pour, filled, level->steps, work);
    for (size_t i = 0; status == LVL_OK && i < sand_field_size(&pour.field); i++)
        marks[i] = sand_value_counts(pour.field.values[i]);
    *fails = status != LVL_OK || pour.field.diverged;
    arena_free(&memory);
    return status;
}

static lvl_status mark_rock(const void *puzzle, budget *work, bool *marks) {
    const sand_board *board = &((const sand_puzzle *)puzzle)->board;
    for (size_t i = 0; i < sand_board_size(board); i++)
        marks[i] = board->cells[i] == CELL_WALL;
    return budget_spend(work, sand_board_size(board));
}

static lvl_status toggle_rock(void *fixed, point cell, arena *memory) {
    sand_puzzle *level = fixed;
    const sand_board shared = level->board;
    TRY(sand_board_copy(&shared, memory, &level->board));
    char *held = sand_board_cell(&level->board, cell.x, cell.y);
    *held = *held == CELL_WALL ? CELL_EMPTY : CELL_WALL;
    return LVL_OK;
}

static bool finish(void *fixed, const void *original) {
    const cell_area board = window(original);
    return area_equals(area_around(board, placement_slot_bounds(fixed)), board);
}

static const placement_physics physics = {
    .puzzle_size = sizeof(sand_puzzle),
    .solve = sand_solve,
    .window = window,
    .mark_sand = mark_sand,
    .mark_rock = mark_rock,
    .toggle_rock = toggle_rock,
    .finish = finish,
};

static lvl_status apply(const void *puzzle, fix_list fixes, arena *memory, const void **fixed,
                        bool *is_valid) {
    return placement_apply_fixes(&physics, puzzle, fixes, memory, fixed, is_valid);
}

const fix_rules sand_repair = PLACEMENT_REPAIR_RULES(&physics, apply);
