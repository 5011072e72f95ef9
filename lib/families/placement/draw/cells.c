/* A snapshot's rock and sand as shapes. Cells of a kind are one path, so a heap costs bytes by its
 * rows and not by its grains. */
#include "families/placement/draw/snapshot.h"

enum {
    UNITS = SNAPSHOT_CELL_UNITS,
    CORNER_RADIUS = 3,
    /* Smaller cells are drawn flat, since grains and corners would only shimmer. */
    FEWEST_PIXELS_FOR_DETAIL = 6,
    HEAP_FADE = 42,
    GRAIN_SIZE = 8,
    DUST_SIZE = 4,
    LEDGE_FADE = 45,
};

/* The cells of one kind. */
typedef struct material {
    const snapshot *shot;
    char kind;
} material;

static bool holds(material stuff, int32_t x, int32_t y) {
    if (!area_holds(stuff.shot->window, (point){x, y}))
        return false;
    const char cell = *snapshot_cell(stuff.shot, (point){x, y});
    return (snapshot_cell_is_sand(cell) ? SNAPSHOT_SAND : cell) == stuff.kind;
}

static bool shows_detail(const snapshot *shot) {
    return snapshot_cell_pixels(shot) >= FEWEST_PIXELS_FOR_DETAIL;
}

static cell_area before_first_run(material stuff) {
    const cell_area window = stuff.shot->window;
    return (cell_area){window.left, window.top, window.left - 1, window.top};
}

/* Moves to the next unbroken stretch of a row, in reading order. False after the last. */
static bool next_run(material stuff, cell_area *run) {
    const cell_area window = stuff.shot->window;
    for (point at = {run->right + 1, run->top}; at.y <= window.bottom; at.y++) {
        for (; at.x <= window.right; at.x++) {
            if (!holds(stuff, at.x, at.y))
                continue;
            *run = area_between(at, at);
            while (holds(stuff, run->right + 1, at.y))
                run->right++;
            return true;
        }
        at.x = window.left;
    }
    return false;
}

/* Whether row `y` has a run that spans the same columns as `run`, and no more. */
static bool repeats_in_row(material stuff, cell_area run, int32_t y) {
    for (int32_t x = run.left - 1; x <= run.right + 1; x++)
        if (holds(stuff, x, y) != (x >= run.left && x <= run.right))
            return false;
    return true;
}

/* Rounds the corners that stick out, so that blocks which touch still make one body. */
static void trace_block(material stuff, cell_area block, panel *area) {
    const box bounds = snapshot_box(stuff.shot, block);
    const int32_t right = bounds.x + bounds.width;
    const int32_t bottom = bounds.y + bounds.height;
    const struct {
        point at;
        point arriving; /* the direction, going clockwise */
        bool is_joined;
    } corners[] = {
        {{bounds.x, bounds.y}, {0, -1}, holds(stuff, block.left, block.top - 1)},
        {{right, bounds.y}, {1, 0}, holds(stuff, block.right, block.top - 1)},
        {{right, bottom}, {0, 1}, holds(stuff, block.right, block.bottom + 1)},
        {{bounds.x, bottom}, {-1, 0}, holds(stuff, block.left, block.bottom + 1)},
    };
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const int32_t radius = corners[i].is_joined ? 0 : CORNER_RADIUS;
        const point at = corners[i].at;
        const point step = {corners[i].arriving.x * radius, corners[i].arriving.y * radius};
        (i == 0 ? path_move : path_line)(area, (point){at.x - step.x, at.y - step.y});
        if (radius > 0)
            path_curve(area, at, (point){at.x - step.y, at.y + step.x});
    }
    path_close(area);
}

void snapshot_draw_cells(const snapshot *shot, char kind, paint style, panel *area) {
    const material stuff = {shot, kind};
    panel_path(area, style);
    for (cell_area run = before_first_run(stuff); next_run(stuff, &run);) {
        if (repeats_in_row(stuff, run, run.top - 1))
            continue;
        cell_area block = run;
        while (repeats_in_row(stuff, run, block.bottom + 1))
            block.bottom++;
        if (shows_detail(shot))
            trace_block(stuff, block, area);
        else
            path_box(area, snapshot_box(shot, block));
    }
}

void snapshot_draw_dots(const snapshot *shot, char kind, ink colour, int32_t size, panel *area) {
    if (!shows_detail(shot)) {
        const uint8_t fade = (uint8_t)(100 - 100 * MIN(size, GRAIN_SIZE) / GRAIN_SIZE);
        snapshot_draw_cells(shot, kind, (paint){.fill = colour, .fade = fade}, area);
        return;
    }
    const material stuff = {shot, kind};
    panel_path(area, (paint){.stroke = colour, .stroke_width = size, .dot_pitch = UNITS});
    for (cell_area run = before_first_run(stuff); next_run(stuff, &run);) {
        const box bounds = snapshot_box(shot, run);
        path_move(area, (point){bounds.x + UNITS / 2, bounds.y + UNITS / 2});
        path_line(area, (point){bounds.x + bounds.width, bounds.y + UNITS / 2});
    }
}

void snapshot_draw_heap(const snapshot *shot, char kind, panel *area) {
    if (shows_detail(shot))
        snapshot_draw_cells(shot, kind, (paint){.fill = INK_SAND, .fade = HEAP_FADE}, area);
    snapshot_draw_dots(shot, kind, INK_SAND, GRAIN_SIZE, area);
}

void snapshot_draw_sand(const snapshot *shot, panel *area) {
    snapshot_draw_dots(shot, SNAPSHOT_DUST, INK_SAND, DUST_SIZE, area);
    snapshot_draw_heap(shot, SNAPSHOT_SAND, area);
}

/* A line of light along each stretch of `run` that has no rock above it. */
static void trace_ledges(material rock, cell_area run, panel *area) {
    for (cell_area ledge = run; ledge.left <= run.right; ledge.left = ledge.right + 2) {
        ledge.right = ledge.left - 1;
        while (ledge.right < run.right && !holds(rock, ledge.right + 1, run.top - 1))
            ledge.right++;
        if (area_is_empty(ledge))
            continue;
        const box bounds = snapshot_box(rock.shot, ledge);
        path_move(area, (point){bounds.x + CORNER_RADIUS, bounds.y + 2});
        path_line(area, (point){bounds.x + bounds.width - CORNER_RADIUS, bounds.y + 2});
    }
}

void snapshot_draw_rock(const snapshot *shot, panel *area) {
    snapshot_draw_cells(shot, SNAPSHOT_ROCK, (paint){.fill = INK_ROCK}, area);
    if (!shows_detail(shot))
        return;
    const material rock = {shot, SNAPSHOT_ROCK};
    panel_path(area, (paint){.stroke = INK_PIPE, .stroke_width = 1, .fade = LEDGE_FADE});
    for (cell_area run = before_first_run(rock); next_run(rock, &run);)
        trace_ledges(rock, run, area);
}
