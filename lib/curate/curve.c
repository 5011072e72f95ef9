/* A pack's efforts in its order: in words, and as a picture. */
#include "base/numbers.h"
#include "curate/stats.h"
#include "families/families.h"
#include "scene/svg.h"
#include "scene/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    NEIGHBOURS_ON_A_SIDE = 3,
    RATIO_THAT_STANDS_OUT = 2,
    MOST_NAMED = 20,
    WIDEST_COLUMN = 40,
};

static int compare_numbers(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, compare_numbers);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

/* 0 if that side has no value. */
static double median_beside(const double *values, size_t count, size_t index, bool is_after) {
    double nearest[NEIGHBOURS_ON_A_SIDE];
    size_t found = 0;
    const size_t reach = is_after ? count - index - 1 : index;
    for (size_t step = 1; step <= reach && found < NEIGHBOURS_ON_A_SIDE; step++) {
        nearest[found] = values[is_after ? index + step : index - step];
        found += nearest[found] > 0;
    }
    return found > 0 ? median(nearest, found) : 0;
}

bool find_surroundings(const double *values, size_t count, size_t index, double *lower,
                       double *higher) {
    const double before = median_beside(values, count, index, false);
    const double after = median_beside(values, count, index, true);
    *higher = MAX(before, after);
    *lower = before > 0 && after > 0 ? MIN(before, after) : *higher;
    return *higher > 0;
}

/* Stretches of like levels */

typedef bool likeness(const sort_item *a, const sort_item *b);

static bool have_one_family(const sort_item *a, const sort_item *b) {
    return a->level->family == b->level->family;
}

static bool have_one_size(const sort_item *a, const sort_item *b) {
    return have_one_family(a, b) && a->width == b->width && a->height == b->height;
}

/* Levels outside any world go by their family. */
static bool have_one_world(const sort_item *a, const sort_item *b) {
    if (a->level->world && b->level->world)
        return strcmp(a->level->world, b->level->world) == 0;
    return !a->level->world && !b->level->world && have_one_family(a, b);
}

static size_t end_of_stretch(const sort_item *levels, size_t count, size_t start,
                             likeness *are_alike) {
    size_t end = start + 1;
    while (end < count && are_alike(&levels[start], &levels[end]))
        end++;
    return end;
}

static const char *world_name(const sort_item *item) {
    return item->level->world ? item->level->world : item->level->family->name;
}

/* In words */

void append_cell(buffer *out, const char *text, size_t width) {
    const size_t start = out->size;
    buffer_printable(out, span_of(text));
    const size_t used =
        (size_t)utf8_width(span_slice(buffer_view(out), start, out->size), utf8_columns);
    buffer_repeat(out, ' ', width - MIN(used, width));
}

size_t widen_column(size_t width, const char *text) {
    return CLAMP((size_t)utf8_width(span_of(text), utf8_columns), width, WIDEST_COLUMN);
}

/* `efforts` is scratch. */
static void describe_worlds(const sort_item *levels, size_t count, double *efforts, buffer *out) {
    size_t width = strlen("effort by world");
    for (size_t i = 0; i < count; i++)
        width = widen_column(width, world_name(&levels[i]));
    buffer_format(out, "\n%-*s  levels    least  median     most\n", (int)width, "effort by world");
    for (size_t start = 0, end, rows = 0; start < count; start = end) {
        end = end_of_stretch(levels, count, start, have_one_world);
        size_t known = 0;
        for (size_t i = start; i < end; i++)
            if (levels[i].graded.effort > 0)
                efforts[known++] = (double)levels[i].graded.effort;
        /* A shuffle of families would have a row for each level. */
        if (!levels[start].level->world && rows++ >= MOST_NAMED)
            continue;
        append_cell(out, world_name(&levels[start]), width);
        buffer_format(out, "%8zu", end - start);
        if (known > 0) {
            const double middle = median(efforts, known);
            buffer_format(out, "%9.0f%8.0f%9.0f", efforts[0], middle, efforts[known - 1]);
        }
        buffer_char(out, '\n');
    }
}

/* The effort that level `index` stands out from, or 0 if it does not. It must do so on both sides,
 * or every step from one world to the next would. */
static double find_contrast(const double *efforts, size_t count, size_t index, bool is_spike) {
    double lower;
    double higher;
    if (efforts[index] == 0 || !find_surroundings(efforts, count, index, &lower, &higher))
        return 0;
    if (is_spike)
        return efforts[index] >= RATIO_THAT_STANDS_OUT * higher ? higher : 0;
    return RATIO_THAT_STANDS_OUT * efforts[index] <= lower ? lower : 0;
}

static void name_outliers(const sort_item *levels, size_t count, const double *efforts,
                          bool are_spikes, buffer *out) {
    size_t named = 0;
    buffer_text(out, are_spikes ? "spikes: " : "dips: ");
    for (size_t start = 0, end; start < count; start = end) {
        end = end_of_stretch(levels, count, start, have_one_family);
        for (size_t i = start; i < end; i++) {
            const double usual = find_contrast(efforts + start, end - start, i - start, are_spikes);
            if (usual == 0 || named++ >= MOST_NAMED)
                continue;
            buffer_text(out, named > 1 ? ", " : "");
            buffer_printable(out, span_of(levels[i].level->id));
            buffer_format(out, " (%s%.0f beside %.0f)",
                          levels[i].level->teaches ? "a lesson, " : "", efforts[i], usual);
        }
    }
    if (named > MOST_NAMED)
        buffer_format(out, " and %zu more", named - MOST_NAMED);
    buffer_text(out, named > 0 ? "\n" : "none\n");
}

lvl_status curve_describe(const sort_item *levels, size_t count, buffer *out) {
    double *efforts = calloc(count + 1, sizeof *efforts);
    if (!efforts)
        return LVL_ERROR_MEMORY;
    describe_worlds(levels, count, efforts, out);
    for (size_t i = 0; i < count; i++)
        efforts[i] = (double)levels[i].graded.effort;
    buffer_char(out, '\n');
    name_outliers(levels, count, efforts, true, out);
    name_outliers(levels, count, efforts, false, out);
    free(efforts);
    return LVL_OK;
}

/* As a picture */

/* In quarters of a pixel. */
enum {
    UNITS_TO_A_PIXEL = 4,
    PLOT_WIDTH = 3400,
    PLOT_HEIGHT = 1200,
    LEFT_MARGIN = 200,
    RIGHT_MARGIN = 80,
    BOTTOM_MARGIN = 180,
    TEXT_HEIGHT = 48,
    BOLD_TEXT_WIDTH = TEXT_HEIGHT * 11 / 10,
    ROW_HEIGHT = 64,
    LINE_WIDTH = 4,
    LARGEST_DOT = 16,
    SMALLEST_DOT = 5,
    ROOM_FOR_A_SIZE = 200,
    LONGEST_NAME = 1000,
};

enum {
    MOST_TICKS = 10,
    MOST_ROWS_OF_NAMES = 6,
    FADE_OF_A_BORDER = 70,
    STEPS_IN_A_DOUBLING = 256,
    /* Of a larger pack, evenly spaced levels stand for the rest. */
    MOST_DOTS = 2000,
};

static const ink family_inks[] = {INK_BLUE, INK_YELLOW, INK_PURPLE, INK_GREEN};

typedef struct plot {
    panel *area;
    const sort_item *levels;
    size_t count;
    size_t stride;
    int32_t top;
    unsigned lowest; /* the axis runs between these powers of two */
    unsigned highest;
} plot;

/* Level `index` has the stretch from this edge to the next. */
static int32_t edge_of(const plot *chart, size_t index) {
    return LEFT_MARGIN + (int32_t)((uint64_t)index * PLOT_WIDTH / chart->count);
}

/* Each doubling is one step up, so that the first world shows beside the last. */
static int32_t height_of(const plot *chart, uint64_t effort) {
    const unsigned power = highest_bit(effort);
    const uint64_t steps = (power - chart->lowest) * (uint64_t)STEPS_IN_A_DOUBLING +
                           (effort * STEPS_IN_A_DOUBLING >> power) - STEPS_IN_A_DOUBLING;
    const uint64_t whole = (chart->highest - chart->lowest) * (uint64_t)STEPS_IN_A_DOUBLING;
    return chart->top + PLOT_HEIGHT - (int32_t)(steps * PLOT_HEIGHT / whole);
}

static void fit_axis(plot *chart) {
    uint64_t least = UINT64_MAX;
    uint64_t most = 1;
    for (size_t i = 0; i < chart->count; i++) {
        const uint64_t effort = chart->levels[i].graded.effort;
        least = effort > 0 ? MIN(least, effort) : least;
        most = MAX(most, effort);
    }
    chart->lowest = highest_bit(MIN(least, most));
    chart->highest = highest_bit(most) + 1;
}

static int32_t middle_of(const plot *chart, size_t start, size_t end) {
    return (edge_of(chart, start) + edge_of(chart, end)) / 2;
}

static point place_of(const plot *chart, size_t index) {
    return (point){middle_of(chart, index, index + 1),
                   height_of(chart, chart->levels[index].graded.effort)};
}

static void draw_line(panel *area, point from, point to, ink colour, uint8_t fade) {
    panel_path(area, (paint){.stroke = colour, .stroke_width = LINE_WIDTH, .fade = fade});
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
    for (unsigned power = chart->lowest; power <= chart->highest; power++) {
        const uint64_t effort = UINT64_C(1) << power;
        const int32_t y = height_of(chart, effort);
        draw_line(chart->area, (point){LEFT_MARGIN, y}, (point){LEFT_MARGIN + PLOT_WIDTH, y},
                  INK_GRID, 0);
        panel_text(chart->area, (point){LEFT_MARGIN / 2, y}, TEXT_HEIGHT, INK_MUTED, "%" PRIu64,
                   effort);
    }
    const int32_t below = chart->top + PLOT_HEIGHT + ROW_HEIGHT;
    const size_t spacing = tick_spacing(chart->count);
    for (size_t number = spacing; number <= chart->count; number += spacing)
        panel_text(chart->area, (point){middle_of(chart, number - 1, number), below}, TEXT_HEIGHT,
                   INK_MUTED, "%zu", number);
    for (size_t start = 0, end; start < chart->count; start = end) {
        end = end_of_stretch(chart->levels, chart->count, start, have_one_size);
        const sort_item *first = &chart->levels[start];
        if (first->width > 0 && edge_of(chart, end) - edge_of(chart, start) >= ROOM_FOR_A_SIZE)
            panel_text(chart->area, (point){middle_of(chart, start, end), below + ROW_HEIGHT},
                       TEXT_HEIGHT, INK_MUTED, "%" PRIu32 "x%" PRIu32, first->width, first->height);
    }
}

static ink ink_of(const family *owner) {
    size_t index = 0;
    while (family_at(index) != owner)
        index++;
    return family_inks[index % COUNT_OF(family_inks)];
}

/* A line through levels of one family, with a dot for each and a ring where a lesson starts. */
static void draw_efforts(const plot *chart, size_t start, size_t end) {
    const ink colour = ink_of(chart->levels[start].level->family);
    const int32_t radius = (int32_t)CLAMP(PLOT_WIDTH / chart->count / 2, SMALLEST_DOT, LARGEST_DOT);
    const size_t first = (start + chart->stride - 1) / chart->stride * chart->stride;
    size_t drawn = 0;
    for (size_t i = first; i < end; i += chart->stride) {
        if (chart->levels[i].graded.effort == 0)
            continue;
        if (drawn++ > 0) {
            path_line(chart->area, place_of(chart, i));
            continue;
        }
        panel_path(chart->area, (paint){.stroke = colour, .stroke_width = LINE_WIDTH, .fade = 50});
        path_move(chart->area, place_of(chart, i));
    }
    for (size_t i = first; i < end; i += chart->stride) {
        if (chart->levels[i].graded.effort == 0)
            continue;
        panel_circle(chart->area, place_of(chart, i), radius, (paint){.fill = colour});
        const char *lesson = chart->levels[i].level->teaches;
        const char *before = i > 0 ? chart->levels[i - 1].level->teaches : NULL;
        if (lesson && (!before || strcmp(before, lesson) != 0))
            panel_circle(chart->area, place_of(chart, i), radius + 3 * LINE_WIDTH,
                         (paint){.stroke = INK_TEXT, .stroke_width = LINE_WIDTH});
    }
}

/* Each name starts above its world, in the lowest row that has room for it there. Returns the
 * number of rows, and only counts them while the chart has no area. */
static int32_t name_worlds(const plot *chart) {
    int32_t ends[MOST_ROWS_OF_NAMES] = {0};
    int32_t rows = 1;
    for (size_t start = 0, end; start < chart->count; start = end) {
        end = end_of_stretch(chart->levels, chart->count, start, have_one_world);
        span rest = span_trim(span_of(world_name(&chart->levels[start])));
        span name = span_of("");
        text_next_line(&rest, LONGEST_NAME * 100 / BOLD_TEXT_WIDTH, text_advance, &name);
        const int32_t width = (int32_t)(utf8_width(name, text_advance) * BOLD_TEXT_WIDTH / 100);
        const int32_t edge = edge_of(chart, start);
        const int32_t left = MIN(edge, LEFT_MARGIN + PLOT_WIDTH + RIGHT_MARGIN - width);
        int32_t row = 0;
        while (row < MOST_ROWS_OF_NAMES && ends[row] > left)
            row++;
        if (row == MOST_ROWS_OF_NAMES)
            continue;
        ends[row] = left + width + TEXT_HEIGHT / 2;
        rows = MAX(rows, row + 1);
        if (!chart->area)
            continue;
        const int32_t y = chart->top - (row + 1) * ROW_HEIGHT + ROW_HEIGHT / 4;
        draw_line(chart->area, (point){edge, y + TEXT_HEIGHT / 2},
                  (point){edge, chart->top + PLOT_HEIGHT}, INK_MUTED, FADE_OF_A_BORDER);
        panel_text(chart->area, (point){left + width / 2, y}, TEXT_HEIGHT, INK_TEXT, "%.*s%s",
                   (int)name.size, name.data, rest.size > 0 ? "..." : "");
    }
    return rows;
}

lvl_status curve_draw(const sort_item *levels, size_t count, const char *title, buffer *out) {
    picture *drawing = picture_new(MEDIUM_SHAPES);
    TRY(picture_status(drawing));
    picture_set_heading(drawing, (heading){.name = title});
    plot chart = {.levels = levels, .count = count, .stride = count / MOST_DOTS + 1};
    fit_axis(&chart);
    chart.top = name_worlds(&chart) * ROW_HEIGHT + ROW_HEIGHT / 2;
    chart.area = picture_add_shape_panel(drawing, LEFT_MARGIN + PLOT_WIDTH + RIGHT_MARGIN,
                                         chart.top + PLOT_HEIGHT + BOTTOM_MARGIN,
                                         (panel_scale){UNITS_TO_A_PIXEL, 1});
    draw_axes(&chart);
    name_worlds(&chart);
    for (size_t start = 0, end; start < count; start = end) {
        end = end_of_stretch(levels, count, start, have_one_family);
        draw_efforts(&chart, start, end);
    }
    picture_describe(drawing, "The effort of %zu levels, in the pack's order.", count);
    picture_caption(drawing,
                    "Each level's effort, in the pack's order. A ring marks a new lesson.");
    const lvl_status status = picture_status(drawing);
    if (status == LVL_OK)
        svg_write(drawing, "Effort curve", (svg_style){.look = THEME_LIGHT}, out);
    picture_free(drawing);
    return status;
}
