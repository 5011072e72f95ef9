#include "curate/curve.h"

#include "base/numbers.h"
#include "families/families.h"
#include "scene/svg.h"

#include <inttypes.h>

/* In quarters of a pixel. */
enum {
    UNITS_TO_A_PIXEL = 4,
    PLOT_WIDTH = 3200,
    PLOT_HEIGHT = 1000,
    LEFT_MARGIN = 160,
    TOP_MARGIN = 140,
    RIGHT_MARGIN = 80,
    BOTTOM_MARGIN = 120,
    TEXT_HEIGHT = 48,
    LINE_WIDTH = 4,
    LARGEST_DOT = 16,
    SMALLEST_DOT = 5,
    ROOM_FOR_A_NAME = 200,
};

enum {
    GRADES_BETWEEN_LINES = 20,
    MOST_TICKS = 10,
    /* Of a larger pack, evenly spaced levels stand for the rest. */
    MOST_DOTS = 2000,
};

static const ink family_inks[] = {INK_BLUE, INK_YELLOW, INK_PURPLE, INK_GREEN};

typedef struct plot {
    panel *area;
    const sort_item *levels;
    size_t count;
    size_t stride;
} plot;

/* Level `index` has the stretch from this edge to the next. */
static int32_t edge_of(const plot *chart, size_t index) {
    return LEFT_MARGIN + (int32_t)((uint64_t)index * PLOT_WIDTH / chart->count);
}

static int32_t height_of(unsigned grade) {
    return TOP_MARGIN + PLOT_HEIGHT - (int32_t)grade * PLOT_HEIGHT / HIGHEST_GRADE;
}

static point place_of(const plot *chart, size_t index) {
    return (point){(edge_of(chart, index) + edge_of(chart, index + 1)) / 2,
                   height_of(chart->levels[index].grade)};
}

static void draw_line(panel *area, point from, point to, bool dashed) {
    panel_path(area, (paint){.stroke = INK_GRID, .stroke_width = LINE_WIDTH, .dashed = dashed});
    path_move(area, from);
    path_line(area, to);
}

/* 1, 2, 5, 10, 20 and so on. */
static size_t tick_spacing(size_t count) {
    static const size_t multiples[] = {1, 2, 5};
    for (size_t power = 1;; power *= 10)
        for (size_t i = 0; i < COUNT_OF(multiples); i++)
            if (count <= MOST_TICKS * multiples[i] * power)
                return multiples[i] * power;
}

static void draw_axes(const plot *chart) {
    for (unsigned grade = 0; grade <= HIGHEST_GRADE; grade += GRADES_BETWEEN_LINES) {
        const int32_t y = height_of(grade);
        draw_line(chart->area, (point){LEFT_MARGIN, y}, (point){LEFT_MARGIN + PLOT_WIDTH, y},
                  false);
        panel_text(chart->area, (point){LEFT_MARGIN / 2, y}, TEXT_HEIGHT, INK_MUTED, "%u", grade);
    }
    const size_t spacing = tick_spacing(chart->count);
    for (size_t number = spacing; number <= chart->count; number += spacing)
        panel_text(chart->area,
                   (point){place_of(chart, number - 1).x, height_of(0) + BOTTOM_MARGIN / 2},
                   TEXT_HEIGHT, INK_MUTED, "%zu", number);
}

static ink ink_of(const family *owner) {
    size_t index = 0;
    while (family_at(index) != owner)
        index++;
    return family_inks[index % COUNT_OF(family_inks)];
}

static void draw_grades(const plot *chart, size_t start, size_t end) {
    const ink colour = ink_of(chart->levels[start].level->family);
    const size_t first = (start + chart->stride - 1) / chart->stride * chart->stride;
    if (first >= end)
        return;
    panel_path(chart->area, (paint){.stroke = colour, .stroke_width = LINE_WIDTH, .fade = 50});
    path_move(chart->area, place_of(chart, first));
    for (size_t i = first + chart->stride; i < end; i += chart->stride)
        path_line(chart->area, place_of(chart, i));
    const int32_t radius = (int32_t)CLAMP(PLOT_WIDTH / chart->count / 2, SMALLEST_DOT, LARGEST_DOT);
    panel_path(chart->area, (paint){.fill = colour});
    for (size_t i = first; i < end; i += chart->stride)
        path_circle(chart->area, place_of(chart, i), radius);
}

/* Where the stretch of levels of one family from `start` ends; with `by_size`, of one size too. */
static size_t end_of_stretch(const plot *chart, size_t start, bool by_size) {
    const sort_item *first = &chart->levels[start];
    size_t end = start + 1;
    for (; end < chart->count; end++) {
        const sort_item *next = &chart->levels[end];
        if (next->level->family != first->level->family ||
            (by_size && (next->width != first->width || next->height != first->height)))
            break;
    }
    return end;
}

/* `row` is 0 for families and 1 for sizes. True if the stretch is wide enough to be named. */
static bool mark_stretch(const plot *chart, size_t start, size_t end, int32_t row, point *middle) {
    const int32_t left = edge_of(chart, start);
    const int32_t right = edge_of(chart, end);
    *middle = (point){(left + right) / 2, TEXT_HEIGHT * 3 / 4 + row * TEXT_HEIGHT * 5 / 4};
    if (right - left < ROOM_FOR_A_NAME)
        return false;
    if (start > 0)
        draw_line(chart->area, (point){left, middle->y}, (point){left, height_of(0)}, true);
    return true;
}

/* Grades compare only within a family and size, so both are named above the curve. */
static void draw_stretches(const plot *chart) {
    point middle;
    for (size_t start = 0, end; start < chart->count; start = end) {
        end = end_of_stretch(chart, start, true);
        const sort_item *first = &chart->levels[start];
        if (first->width > 0 && mark_stretch(chart, start, end, 1, &middle))
            panel_text(chart->area, middle, TEXT_HEIGHT, INK_MUTED, "%" PRIu32 "x%" PRIu32,
                       first->width, first->height);
    }
    for (size_t start = 0, end; start < chart->count; start = end) {
        end = end_of_stretch(chart, start, false);
        if (mark_stretch(chart, start, end, 0, &middle))
            panel_text(chart->area, middle, TEXT_HEIGHT, INK_TEXT, "%s",
                       chart->levels[start].level->family->name);
        draw_grades(chart, start, end);
    }
}

lvl_status curve_write(const sort_item *levels, size_t count, const char *title, buffer *out) {
    picture *drawing = picture_new(MEDIUM_SHAPES);
    TRY(picture_status(drawing));
    picture_set_heading(drawing, (heading){.name = title});
    const plot chart = {
        .area = picture_add_shape_panel(drawing, LEFT_MARGIN + PLOT_WIDTH + RIGHT_MARGIN,
                                        TOP_MARGIN + PLOT_HEIGHT + BOTTOM_MARGIN,
                                        (panel_scale){UNITS_TO_A_PIXEL, 1}),
        .levels = levels,
        .count = count,
        .stride = count / MOST_DOTS + 1,
    };
    draw_axes(&chart);
    draw_stretches(&chart);
    picture_describe(drawing, "The grades of %zu levels, in the pack's order.", count);
    picture_caption(
        drawing, "Each level's grade, in the pack's order. A level without a grade stands at 0.");
    const lvl_status status = picture_status(drawing);
    if (status == LVL_OK)
        svg_write(drawing, "Difficulty curve", (svg_style){.look = THEME_LIGHT}, out);
    picture_free(drawing);
    return status;
}
