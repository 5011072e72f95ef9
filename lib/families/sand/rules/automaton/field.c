#include "families/sand/rules/automaton/field.h"

#include <string.h>

enum {
    CELLS_COUNTED_PER_UNIT = 16,
};

lvl_status sand_field_new(const sand_board *board, arena *memory, sand_field *field) {
    *field = (sand_field){
        .width = board->width,
        .height = board->height,
        .values = ARENA_ARRAY(memory, int64_t, sand_board_size(board)),
        .walls = ARENA_ARRAY(memory, bool, sand_board_size(board)),
    };
    return field->values && field->walls ? LVL_OK : LVL_ERROR_MEMORY;
}

static void build_wall(sand_field *field, cell_area area) {
    for (int32_t y = area.top; y <= area.bottom; y++)
        for (int32_t x = area.left; x <= area.right; x++)
            sand_field_put(field, sand_field_index(field, x, y), CELL_WALL);
}

void sand_field_start(sand_field *field, const sand_puzzle *puzzle, const slot_set *filled) {
    const size_t size = sand_field_size(field);
    for (size_t i = 0; i < size; i++)
        sand_field_put(field, i, puzzle->board.cells[i]);
    FOR_EACH_SLOT(slot, filled) {
        const rock_path *plank = &puzzle->task.slots[slot];
        for (uint32_t run = 0; run < rock_path_runs(plank); run++)
            build_wall(field, rock_path_run(plank, run));
    }
    field->step = 0;
    field->diverged = false;
}

void sand_field_assign(sand_field *field, const sand_field *other) {
    memcpy(field->values, other->values, sand_field_size(field) * sizeof *field->values);
    memcpy(field->walls, other->walls, sand_field_size(field) * sizeof *field->walls);
    field->step = other->step;
    field->diverged = other->diverged;
}

static cell_area on_field(const sand_field *field, cell_area area) {
    return area_shared(area, (cell_area){0, 0, field->width - 1, field->height - 1});
}

uint64_t sand_field_count(const sand_field *field, cell_area area) {
    const cell_area inside = on_field(field, area);
    uint64_t count = 0;
    for (int32_t y = inside.top; y <= inside.bottom; y++)
        for (int32_t x = inside.left; x <= inside.right; x++)
            count += sand_value_counts(field->values[sand_field_index(field, x, y)]);
    return count;
}

lvl_status sand_field_measure(const sand_field *field, const placement *task, budget *work,
                              uint64_t *amounts) {
    for (size_t i = 0; i < task->goal_count; i++) {
        const cell_area inside = on_field(field, task->goals[i].area);
        TRY(budget_spend(work, 1 + area_size(inside) / CELLS_COUNTED_PER_UNIT));
        amounts[i] = sand_field_count(field, inside);
    }
    return LVL_OK;
}
