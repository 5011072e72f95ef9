#include "base/numbers.h"
#include "base/utf8.h"
#include "families/pipes/generator/ground.h"

#include <float.h>
#include <math.h>

/* Each shape fills the square from -1 to 1, with y downward. */
typedef bool shape_test(double x, double y);

static bool is_in_circle(double x, double y) {
    return x * x + y * y <= 1;
}

static bool is_in_ring(double x, double y) {
    const double hole = 0.4;
    return is_in_circle(x, y) && !is_in_circle(x / hole, y / hole);
}

static bool is_in_hexagon(double x, double y) {
    return fabs(x) + fabs(y) / 2 <= 1;
}

static bool is_in_triangle(double x, double y) {
    const double tip = 0.05;
    return fabs(x) <= (y + 1) / 2 + tip;
}

static bool is_in_diamond(double x, double y) {
    const double tip = 0.03;
    return fabs(x) + fabs(y) <= 1 + tip;
}

/* Two lobes, and a point that starts below their middles. */
static bool is_in_heart(double x, double y) {
    const double lobe_middle = -0.42;
    const double lobe_height = 0.6;
    const double shoulder = -0.05;
    const double tip = 0.03;
    return is_in_circle(2 * fabs(x) - 1, (y - lobe_middle) / lobe_height) ||
           (y >= lobe_middle && fabs(x) <= MIN(0.89 * (1 - y) / (1 - shoulder), 0.89) + tip);
}

static bool is_in_cross(double x, double y) {
    const double arm = 0.4;
    return MIN(fabs(x), fabs(y)) <= arm;
}

const char *const pipes_shape_names[] = {"circle",  "ring",  "hexagon", "triangle",
                                         "diamond", "heart", "cross",   NULL};

static shape_test *const shape_tests[] = {is_in_circle,  is_in_ring,  is_in_hexagon, is_in_triangle,
                                          is_in_diamond, is_in_heart, is_in_cross};

/* Rows of text */

static bool is_outside(uint32_t character) {
    const uint32_t no_break_space = 0xA0;
    return character == ' ' || character == '.' || character == no_break_space;
}

/* Spaces at the end of a row, and rows of them at the end, cannot be seen and do not count. */
static span row_text(const doc_node *rows, size_t row) {
    span text = doc_span(&rows->items[row]);
    while (text.size > 0 && (text.data[text.size - 1] == ' ' || text.data[text.size - 1] == '\t'))
        text.size--;
    return text;
}

static void measure_text(const doc_node *rows, size_t *width, size_t *height) {
    *width = *height = 0;
    for (size_t row = 0; row < rows->size; row++) {
        const size_t length = utf8_length(row_text(rows, row));
        *width = MAX(*width, length);
        *height = length > 0 ? row + 1 : *height;
    }
}

lvl_status pipes_check_shape_rows(const doc_node *rows, lvl_diagnostics *problems) {
    size_t width;
    size_t height;
    measure_text(rows, &width, &height);
    if (MAX(width, height) > PIPES_MAX_SIDE)
        return report_error(problems, rows->at, "bad-value",
                            "a shape has at most %d rows of %d characters, not %zu of %zu",
                            PIPES_MAX_SIDE, PIPES_MAX_SIDE, height, width);
    bool has_inside = false;
    for (size_t row = 0; row < height; row++) {
        for (span rest = row_text(rows, row); rest.size > 0;) {
            uint32_t character;
            utf8_next(&rest, &character);
            if (character == '\t')
                return report_error(problems, rows->items[row].at, "bad-value",
                                    "a tab has no width of its own in a shape; use spaces");
            has_inside |= !is_outside(character);
        }
    }
    if (!has_inside)
        return report_error(problems, rows->at, "bad-value",
                            "the shape is empty: a space or '.' is outside, and all else inside");
    return LVL_OK;
}

lvl_status pipes_outline_init(pipes_outline *outline, const option_value *value, size_t least_side,
                              arena *memory) {
    *outline = (pipes_outline){.name = (unsigned)value->number};
    if (!value->node)
        return LVL_OK;
    size_t width;
    size_t height;
    measure_text(value->node, &width, &height);
    width = MAX(width, least_side);
    outline->columns = (int32_t)width;
    outline->rows = (int32_t)MAX(height, least_side);
    outline->inside = ARENA_ARRAY(memory, bool, width *(size_t)outline->rows);
    if (!outline->inside)
        return LVL_ERROR_MEMORY;
    for (size_t row = 0; row < height; row++) {
        bool *inside = outline->inside + row * width;
        for (span rest = row_text(value->node, row); rest.size > 0;) {
            uint32_t character;
            utf8_next(&rest, &character);
            *inside++ = !is_outside(character);
        }
    }
    return LVL_OK;
}

void pipes_outline_size_board(const pipes_outline *outline, pipes_board *board) {
    const pipes_point unit = pipes_tiling_of(board)->unit_size;
    const int32_t least = pipes_least_drawn_side(board);
    board->width = outline->columns;
    board->height = CLAMP((int32_t)(outline->rows * unit.x / unit.y + 0.5), least, PIPES_MAX_SIDE);
}

/* Laying it on a board */

typedef struct frame {
    pipes_point low;
    pipes_point high;
} frame;

/* Some boards that wrap are cut on the slant, and their outline slants with them. */
static pipes_point upright_centre(const pipes_board *board, int32_t cell) {
    const pipes_tiling *tiling = pipes_tiling_of(board);
    pipes_point centre = pipes_centre_of(board, cell);
    if (board->wrap && tiling->is_staggered && tiling->seam == PIPES_SEAM_PLAIN)
        centre.x -= centre.y / tiling->unit_size.y * tiling->unit_size.x / 2;
    return centre;
}

/* It lies half a cell beyond the outermost centres of the usable cells. */
static frame frame_of(const pipes_board *board, const pipes_ground *ground) {
    frame area = {{DBL_MAX, DBL_MAX}, {-DBL_MAX, -DBL_MAX}};
    for (int32_t cell = 0; cell < pipes_cell_count(board); cell++) {
        if (ground->usable[cell] == 0)
            continue;
        const pipes_point centre = upright_centre(board, cell);
        area.low = (pipes_point){MIN(area.low.x, centre.x), MIN(area.low.y, centre.y)};
        area.high = (pipes_point){MAX(area.high.x, centre.x), MAX(area.high.y, centre.y)};
    }
    const pipes_tiling *tiling = pipes_tiling_of(board);
    const double margin = sqrt(tiling->unit_size.x * tiling->unit_size.y / tiling->tile_count) / 2;
    return (frame){{area.low.x - margin, area.low.y - margin},
                   {area.high.x + margin, area.high.y + margin}};
}

static bool is_inside(const pipes_outline *outline, const frame *area, pipes_point centre) {
    const double across = (centre.x - area->low.x) / (area->high.x - area->low.x);
    const double down = (centre.y - area->low.y) / (area->high.y - area->low.y);
    if (!outline->inside) {
        /* A centre right on the rim is inside, on both sides alike, however it was rounded. */
        const double scale = 1 - 1e-9;
        return shape_tests[outline->name]((2 * across - 1) * scale, (2 * down - 1) * scale);
    }
    const int32_t column = CLAMP((int32_t)(across * outline->columns), 0, outline->columns - 1);
    const int32_t row = CLAMP((int32_t)(down * outline->rows), 0, outline->rows - 1);
    return outline->inside[row * outline->columns + column];
}

/* A slanting rim cuts off crumbs that the designer never drew. A named shape has only one part, and
 * otherwise a crumb is less than a unit. */
static lvl_status sweep_crumbs(const pipes_outline *outline, const pipes_board *board,
                               pipes_ground *ground, arena *memory) {
    TRY(pipes_ground_measure(ground, memory));
    int32_t largest = 0;
    for (int32_t part = 1; part < ground->part_count; part++) {
        if (pipes_part_size(ground, part) > pipes_part_size(ground, largest))
            largest = part;
    }
    for (int32_t part = 0; part < ground->part_count; part++) {
        const bool is_crumb = !outline->inside || pipes_part_size(ground, part) <
                                                      (int32_t)pipes_tiling_of(board)->tile_count;
        if (part == largest || !is_crumb)
            continue;
        for (int32_t i = pipes_part_start(ground, part); i < ground->part_ends[part]; i++)
            pipes_ground_bar(ground, ground->part_cells[i], UINT8_MAX);
    }
    return LVL_OK;
}

lvl_status pipes_outline_apply(const pipes_outline *outline, const pipes_board *board,
                               pipes_ground *ground, arena *memory, lvl_diagnostics *problems) {
    const frame area = frame_of(board, ground);
    const int32_t cells = pipes_cell_count(board);
    ground->is_outlined = true;
    for (int32_t cell = 0; cell < cells; cell++) {
        if (ground->usable[cell] != 0 && !is_inside(outline, &area, upright_centre(board, cell)))
            pipes_ground_bar(ground, cell, UINT8_MAX);
    }
    const bool is_cell_for_cell = outline->inside && !ground->twins &&
                                  board->width == outline->columns &&
                                  cells == outline->columns * outline->rows;
    for (int32_t cell = 0; is_cell_for_cell && cell < cells; cell++) {
        if (ground->usable[cell] == 0 && is_inside(outline, &area, upright_centre(board, cell)))
            return pipes_refuse(problems,
                                "the shape's cell at " PIPES_CELL_FORMAT
                                " is a part of its own, with no side on another cell, so no pipe "
                                "can run there",
                                PIPES_CELL_PLACE(board, cell));
    }
    return sweep_crumbs(outline, board, ground, memory);
}
