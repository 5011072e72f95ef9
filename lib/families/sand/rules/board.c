#include "families/sand/rules/board.h"

#include "base/utf8.h"

#include <string.h>

lvl_status sand_board_new(int32_t width, int32_t height, arena *memory, sand_board *board) {
    *board = (sand_board){width, height, NULL};
    board->cells = ARENA_ARRAY(memory, char, sand_board_size(board));
    if (!board->cells)
        return LVL_ERROR_MEMORY;
    memset(board->cells, CELL_EMPTY, sand_board_size(board));
    return LVL_OK;
}

lvl_status sand_board_copy(const sand_board *board, arena *memory, sand_board *twin) {
    *twin = *board;
    twin->cells = arena_copy(memory, board->cells, sand_board_size(board), 1);
    return twin->cells ? LVL_OK : LVL_ERROR_MEMORY;
}

void sand_board_fill(sand_board *board, cell_area area, char cell) {
    for (int32_t y = area.top; y <= area.bottom; y++)
        memset(sand_board_cell(board, area.left, y), cell, (size_t)area_width(area));
}

bool sand_board_is_clear(const sand_board *board, cell_area area) {
    if (area.left < 0 || area.top < 0 || area.right >= board->width || area.bottom >= board->height)
        return false;
    for (int32_t y = area.top; y <= area.bottom; y++)
        for (int32_t x = area.left; x <= area.right; x++)
            if (*sand_board_cell(board, x, y) != CELL_EMPTY)
                return false;
    return true;
}

uint64_t sand_board_room(const sand_board *board, cell_area area) {
    const cell_area inside = area_shared(area, sand_board_area(board));
    uint64_t room = 0;
    for (int32_t y = inside.top; y <= inside.bottom; y++)
        for (int32_t x = inside.left; x <= inside.right; x++)
            room += *sand_board_cell(board, x, y) != CELL_WALL;
    return room;
}

static lvl_status check_cells(text_line row, lvl_diagnostics *problems) {
    for (size_t x = 0; x < row.text.size; x++) {
        if (sand_is_cell(row.text.data[x]))
            continue;
        const span rest = span_slice(row.text, x, row.text.size);
        const span symbol = span_slice(rest, 0, utf8_offset(rest, 1));
        return report_error(problems, position_after(row.at, span_slice(row.text, 0, x)),
                            "bad-cell",
                            "'" SPAN_FORMAT "' is no cell; use . for empty, # for a wall, o for "
                            "one unit of sand, or 2 to 9 for more",
                            SPAN_QUOTED(symbol));
    }
    return LVL_OK;
}

static lvl_status check_rows(text_lines rows, lvl_diagnostics *problems) {
    if (rows.count > SAND_SIDE_LIMIT)
        return report_error(problems, rows.items[SAND_SIDE_LIMIT].at, "limit",
                            "the board has %zu rows; the limit on a side is %d", rows.count,
                            SAND_SIDE_LIMIT);
    const size_t width = rows.items[0].text.size;
    for (size_t y = 0; y < rows.count; y++) {
        const text_line row = rows.items[y];
        TRY(check_cells(row, problems));
        if (row.text.size > SAND_SIDE_LIMIT)
            return report_error(problems, row.at, "limit",
                                "the row has %zu cells; the limit on a side is %d", row.text.size,
                                SAND_SIDE_LIMIT);
        if (row.text.size != width)
            return report_error(problems, row.at, "bad-board",
                                "this row is %zu wide, but the first is %zu", row.text.size, width);
    }
    return LVL_OK;
}

lvl_status sand_board_parse(text_lines rows, position at, arena *memory, sand_board *board,
                            lvl_diagnostics *problems) {
    if (rows.count == 0 || rows.items[0].text.size == 0)
        return report_error(problems, at, "bad-board", "the board has no cells");
    TRY(check_rows(rows, problems));
    TRY(sand_board_new((int32_t)rows.items[0].text.size, (int32_t)rows.count, memory, board));
    for (int32_t y = 0; y < board->height; y++)
        memcpy(sand_board_cell(board, 0, y), rows.items[y].text.data, (size_t)board->width);
    return LVL_OK;
}
