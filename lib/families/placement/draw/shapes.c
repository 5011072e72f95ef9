/* A snapshot's rock and sand as shapes. Cells of a kind are one path, so a heap costs bytes by its
 * rows and not by its grains. */
#include "families/placement/draw/shapes.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    UNITS = SNAPSHOT_CELL_UNITS,
    CORNER_RADIUS = 3,
    /* Smaller cells are drawn flat, since grains and corners would only shimmer. */
    FEWEST_PIXELS_FOR_DETAIL = 6,
    HEAP_FADE = 42,
    WATER_FADE = 10,
    WALL_WIDTH = 2,
    GRAIN_SIZE = 8,
    DUST_SIZE = 4,
    LEDGE_FADE = 45,

    AREA_RADIUS = 2,
    AREA_FADE = 85,
    OUTLINE_FADE = 25,

    USUAL_HEIGHT = 8,
    LEAST_PIXELS = 16,
    RINGS = 7,
    /* Only the first goals' badges keep clear of things, which bounds the work. */
    MOST_PLACED_BADGES = 64,
    /* For each square unit that a label would cover. A unit of distance costs 1. */
    COST_OUTSIDE = 10000,
    COST_OF_MISLEADING = 1000,
    COST_OF_HIDING = 20,
    ROCK_PER_HIDDEN_SLOT = 100,

    NUMBER_HEIGHT = 6,
    NUMBER_RADIUS = 4,
    PLANK_RADIUS = 2,
    NAIL_INSET = 4,
    NAIL_FADE = 45,
    OPEN_SLOT_FADE = 25,
    UNUSED_SLOT_FADE = 62,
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

/* The cells that hold `kind`, for a family that shades its sand more finely: as one body, as a dot
 * `size` across in each, or as a heap of grains. */
static void snapshot_draw_cells(const snapshot *shot, char kind, paint style, panel *area) {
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
    if (shot->setting.is_water) {
        snapshot_draw_cells(shot, kind, (paint){.fill = INK_WATER, .fade = WATER_FADE}, area);
        return;
    }
    if (shows_detail(shot))
        snapshot_draw_cells(shot, kind, (paint){.fill = INK_SAND, .fade = HEAP_FADE}, area);
    snapshot_draw_dots(shot, kind, INK_SAND, GRAIN_SIZE, area);
}

void snapshot_draw_sand(const snapshot *shot, panel *area) {
    snapshot_draw_dots(shot, SNAPSHOT_DUST, snapshot_ink(shot), DUST_SIZE, area);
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

static void snapshot_draw_rock(const snapshot *shot, panel *area) {
    snapshot_draw_cells(shot, SNAPSHOT_ROCK, (paint){.fill = INK_ROCK}, area);
    if (!shows_detail(shot))
        return;
    const material rock = {shot, SNAPSHOT_ROCK};
    panel_path(area, (paint){.stroke = INK_PIPE, .stroke_width = 1, .fade = LEDGE_FADE});
    for (cell_area run = before_first_run(rock); next_run(rock, &run);)
        trace_ledges(rock, run, area);
}

/* Cups and dry places as shapes: a tinted area with an outline. */

/* False if the goal has no area in the window. */
static bool snapshot_goal_box(const snapshot *shot, size_t index, box *bounds) {
    const placement_goal *goal = &shot->task->goals[index];
    const cell_area shown = area_shared(goal->area, shot->window);
    if (goal_is_everywhere(goal) || area_is_empty(shown))
        return false;
    *bounds = snapshot_box(shot, shown);
    return true;
}

static void snapshot_tint_goals(const snapshot *shot, panel *area) {
    box bounds;
    for (size_t i = 0; i < shot->task->goal_count; i++)
        if (snapshot_goal_box(shot, i, &bounds))
            panel_box(area, bounds, AREA_RADIUS,
                      (paint){.fill = goal_ink(&shot->task->goals[i]), .fade = AREA_FADE});
}

static void snapshot_outline_goals(const snapshot *shot, panel *area) {
    box bounds;
    for (size_t i = 0; i < shot->task->goal_count; i++) {
        const placement_goal *goal = &shot->task->goals[i];
        const paint outline = {
            .stroke = goal_ink(goal), .fade = OUTLINE_FADE, .dashed = goal_is_dry(goal)};
        if (snapshot_goal_box(shot, i, &bounds))
            panel_box(area, bounds, AREA_RADIUS, outline);
    }
}

/* Badges for the goals' quotas, and tags for the slots of a large picture. They keep a size that
 * can be read. Each goes to the nearest place that hides no sand and lies in no other goal's area,
 * with a line to its subject if that is some way off. */

typedef struct label {
    box subject;
    size_t goal; /* or SIZE_MAX */
    char text[2 * sizeof "18446744073709551615"];
    ink ground;
} label;

typedef struct labeller {
    const snapshot *shot;
    panel *area; /* NULL while only measuring */
    int32_t height;
    box room; /* the window, and a strip below it */
    box placed[MOST_PLACED_BADGES + SLOT_LIMIT];
    size_t placed_count;
    int32_t lowest;
} labeller;

static int64_t overlap(box a, box b) {
    const int64_t width = MIN(a.x + a.width, b.x + b.width) - MAX(a.x, b.x);
    const int64_t height = MIN(a.y + a.height, b.y + b.height) - MAX(a.y, b.y);
    return width > 0 && height > 0 ? width * height : 0;
}

/* The source counts as sand. */
static void measure_cover(const snapshot *shot, box place, int64_t *sand, int64_t *rock) {
    const cell_area from_corner = {place.x / UNITS, place.y / UNITS,
                                   (place.x + place.width) / UNITS,
                                   (place.y + place.height) / UNITS};
    const cell_area cells = area_shared(
        area_from(from_corner, (point){-shot->window.left, -shot->window.top}), shot->window);
    for (point at = {.y = cells.top}; at.y <= cells.bottom; at.y++) {
        for (at.x = cells.left; at.x <= cells.right; at.x++) {
            const char cell = *snapshot_cell(shot, at);
            if (cell != SNAPSHOT_AIR)
                *(cell == SNAPSHOT_ROCK ? rock : sand) +=
                    overlap(place, snapshot_box(shot, area_between(at, at)));
        }
    }
}

static int64_t cost_of(const labeller *labels, const label *item, box place) {
    const snapshot *shot = labels->shot;
    int64_t misleading = 0;
    int64_t rock = 0;
    measure_cover(shot, place, &misleading, &rock);
    /* Rock still shows around a label that is less than a cell high. */
    int64_t hidden = labels->height > UNITS ? rock / ROCK_PER_HIDDEN_SLOT : 0;
    for (size_t i = 0; i < MIN(shot->task->goal_count, MOST_PLACED_BADGES); i++) {
        box other;
        if (i != item->goal && snapshot_goal_box(shot, i, &other) &&
            overlap(other, item->subject) < overlap(item->subject, item->subject))
            misleading += overlap(place, other);
    }
    for (size_t i = 0; i < labels->placed_count; i++)
        misleading += overlap(place, labels->placed[i]);
    for (unsigned slot = 0; slot < shot->task->slot_count; slot++) {
        const cell_area run = area_shared(rock_path_run(&shot->task->slots[slot], 0), shot->window);
        hidden += area_is_empty(run) ? 0 : overlap(place, snapshot_box(shot, run));
    }
    return COST_OUTSIDE * (overlap(place, place) - overlap(place, labels->room)) +
           COST_OF_MISLEADING * misleading + COST_OF_HIDING * hidden;
}

/* Of the nearest point of `b` from the nearest of `a`, along the axes. */
static int32_t gap_between(box a, box b) {
    return MAX(MAX(a.x - b.x - b.width, b.x - a.x - a.width), 0) +
           MAX(MAX(a.y - b.y - b.height, b.y - a.y - a.height), 0);
}

/* `side` is -1, 0 or 1: before the subject, in its middle, or after it. */
static int32_t start_beside(int32_t start, int32_t length, int32_t own_length, int32_t side,
                            int32_t gap) {
    if (side == 0)
        return start + (length - own_length) / 2;
    return side < 0 ? start - gap - own_length : start + length + gap;
}

static box find_place(const labeller *labels, const label *item, int32_t width) {
    static const point sides[] = {{0, 1}, {0, 0},  {0, -1}, {1, 0},  {-1, 0},
                                  {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const box subject = item->subject;
    const box room = labels->room;
    /* The strip is always free of sand. */
    box best = {
        CLAMP(start_beside(subject.x, subject.width, width, 0, 0), 0, MAX(room.width - width, 0)),
        room.height - labels->height, width, labels->height};
    int64_t lowest = cost_of(labels, item, best) + gap_between(best, subject) + 1;
    for (int32_t ring = 0; ring < RINGS && lowest > ring * labels->height; ring++) {
        const int32_t gap = 1 + ring * labels->height;
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            const box place = {
                start_beside(subject.x, subject.width, width, sides[i].x, gap),
                start_beside(subject.y, subject.height, labels->height, sides[i].y, gap), width,
                labels->height};
            /* A badge on top of its area would hide how large that is, unless it fits inside. */
            if (overlap(place, subject) > 0 &&
                (width > subject.width || labels->height > subject.height))
                continue;
            const int64_t cost = cost_of(labels, item, place) + MAX(gap_between(place, subject), 1);
            best = cost < lowest ? place : best;
            lowest = MIN(cost, lowest);
        }
    }
    return best;
}

static void draw_label(const labeller *labels, const label *item, box place) {
    const point centre = box_centre(place);
    const box subject = item->subject;
    if (gap_between(place, subject) > 1) {
        panel_path(labels->area,
                   (paint){.stroke = item->ground, .stroke_width = labels->height / USUAL_HEIGHT});
        path_move(labels->area, centre);
        path_line(labels->area, (point){CLAMP(centre.x, subject.x, subject.x + subject.width),
                                        CLAMP(centre.y, subject.y, subject.y + subject.height)});
    }
    panel_box(labels->area, place, labels->height / 2, (paint){.fill = item->ground});
    panel_text(labels->area, centre, labels->height * 3 / 4, INK_ON_SOLID, "%s", item->text);
}

static void add_label(labeller *labels, const label *item) {
    const int32_t width = ((int32_t)strlen(item->text) + 1) * labels->height / 2;
    const point centre = box_centre(item->subject);
    box place = {centre.x - width / 2, centre.y - labels->height / 2, width, labels->height};
    if (item->goal < MOST_PLACED_BADGES || item->goal == SIZE_MAX) {
        place = find_place(labels, item, width);
        labels->placed[labels->placed_count++] = place;
        labels->lowest = MAX(labels->lowest, place.y + place.height);
    }
    if (labels->area)
        draw_label(labels, item, place);
}

static int format_quota(const placement_goal *goal, char *text, size_t room) {
    if (goal_is_dry(goal))
        return snprintf(text, room, "dry");
    if (goal->max == GOAL_UNBOUNDED)
        return snprintf(text, room, "%" PRIu64 "+", goal->min);
    if (goal->min == goal->max)
        return snprintf(text, room, "=%" PRIu64, goal->min);
    return snprintf(text, room, "%" PRIu64 "-%" PRIu64, goal->min, goal->max);
}

static void label_goals(labeller *labels) {
    const placement *task = labels->shot->task;
    for (size_t i = 0; i < task->goal_count; i++) {
        label badge = {.goal = i, .ground = goal_ink(&task->goals[i])};
        format_quota(&task->goals[i], badge.text, sizeof badge.text);
        if (snapshot_goal_box(labels->shot, i, &badge.subject))
            add_label(labels, &badge);
    }
}

static void label_slots(labeller *labels) {
    const snapshot *shot = labels->shot;
    for (unsigned slot = 0; slot < shot->task->slot_count; slot++) {
        const cell_area cells =
            area_shared(rock_path_bounds(&shot->task->slots[slot]), shot->window);
        if (area_is_empty(cells))
            continue;
        const bool is_filled = slot_set_has(&shot->filled, slot);
        label tag = {.subject = snapshot_box(shot, cells),
                     .goal = SIZE_MAX,
                     .ground = is_filled ? INK_PLANK : INK_SLOT};
        snprintf(tag.text, sizeof tag.text, "%u", slot + 1);
        add_label(labels, &tag);
    }
}

/* Draws the labels unless `area` is NULL, and returns how far they reach below the window. */
static int32_t place_labels(const snapshot *shot, panel *area) {
    const int32_t pixels = snapshot_cell_pixels(shot);
    const box whole = snapshot_box(shot, shot->window);
    labeller labels = {
        .shot = shot, .area = area, .height = MAX(USUAL_HEIGHT, LEAST_PIXELS * UNITS / pixels)};
    labels.room = (box){0, 0, whole.width, whole.height + 1 + labels.height};
    label_goals(&labels);
    if (pixels < FEWEST_PIXELS_FOR_NUMBERS)
        label_slots(&labels);
    return MAX(labels.lowest - whole.height, 0);
}

/* A snapshot as shapes: its layers in order, and its sources and slots. */

panel *snapshot_begin_shapes(const snapshot *shot, picture *drawing) {
    const box whole = snapshot_box(shot, shot->window);
    const int32_t strip = picture_is_bare(drawing) ? 0 : place_labels(shot, NULL);
    panel *area = picture_add_shape_panel(drawing, whole.width, whole.height + strip,
                                          (panel_scale){UNITS, snapshot_cell_pixels(shot)});
    panel_rulers(area, (ruler){shot->window.left, area_width(shot->window), UNITS / 2, UNITS},
                 (ruler){shot->window.top, area_height(shot->window), UNITS / 2, UNITS});
    snapshot_tint_goals(shot, area);
    return area;
}

static void draw_sources(const snapshot *shot, panel *area) {
    panel_path(area, (paint){.fill = INK_SOURCE, .stroke = INK_SOURCE, .stroke_width = 2});
    for (point at = {.y = shot->window.top}; at.y <= shot->window.bottom; at.y++) {
        for (at.x = shot->window.left; at.x <= shot->window.right; at.x++) {
            if (*snapshot_cell(shot, at) != SNAPSHOT_SOURCE)
                continue;
            /* A funnel. */
            static const point outline[] = {{11, -1}, {6, 5}, {6, 8}, {4, 8}, {4, 5}};
            const box cell = snapshot_box(shot, area_between(at, at));
            path_move(area, (point){cell.x - 1, cell.y - 1});
            for (size_t i = 0; i < COUNT_OF(outline); i++)
                path_line(area, (point){cell.x + outline[i].x, cell.y + outline[i].y});
            path_close(area);
        }
    }
}

static void draw_plank(box bounds, panel *area) {
    panel_box(area, bounds, PLANK_RADIUS, (paint){.fill = INK_PLANK});
    if (bounds.width == bounds.height)
        return;
    const point centre = box_centre(bounds);
    const point reach = bounds.width > bounds.height ? (point){bounds.width / 2 - NAIL_INSET, 0}
                                                     : (point){0, bounds.height / 2 - NAIL_INSET};
    panel_path(area, (paint){.fill = INK_ON_SOLID, .fade = NAIL_FADE});
    path_circle(area, (point){centre.x - reach.x, centre.y - reach.y}, 1);
    path_circle(area, (point){centre.x + reach.x, centre.y + reach.y}, 1);
}

/* After the pour, an empty slot steps back. */
static void draw_empty_slot(const snapshot *shot, box bounds, panel *area) {
    const uint8_t fade = shot->amounts ? UNUSED_SLOT_FADE : OPEN_SLOT_FADE;
    const bool is_tiny = snapshot_cell_pixels(shot) < FEWEST_PIXELS_FOR_NUMBERS / 2;
    panel_box(area, box_inset(bounds, 1), PLANK_RADIUS,
              (paint){.fill = is_tiny ? INK_SLOT : INK_TILE, .stroke = INK_SLOT, .fade = fade});
}

static void draw_slot(const snapshot *shot, unsigned slot, panel *area) {
    const rock_path *path = &shot->task->slots[slot];
    const bool filled = slot_set_has(&shot->filled, slot);
    box first = {0};
    for (uint32_t i = 0; i < rock_path_runs(path); i++) {
        const cell_area run = area_shared(rock_path_run(path, i), shot->window);
        if (area_is_empty(run))
            continue;
        const box bounds = snapshot_box(shot, run);
        if (filled)
            draw_plank(bounds, area);
        else
            draw_empty_slot(shot, bounds, area);
        if (slot_set_has(&shot->marked, slot))
            panel_box(area, box_inset(bounds, -1), PLANK_RADIUS + 1,
                      (paint){.stroke = INK_HIGHLIGHT, .stroke_width = 2});
        first = first.width > 0 ? first : bounds;
    }
    if (first.width == 0 || snapshot_cell_pixels(shot) < FEWEST_PIXELS_FOR_NUMBERS)
        return;
    const point centre = box_centre(first);
    /* The number stays legible on sand. */
    if (!filled && shot->amounts && !panel_is_bare(area))
        panel_circle(area, centre, NUMBER_RADIUS, (paint){.fill = INK_TILE});
    panel_text(area, centre, NUMBER_HEIGHT, filled ? INK_ON_SOLID : INK_SLOT, "%u", slot + 1);
}

void snapshot_finish_shapes(const snapshot *shot, panel *area) {
    snapshot_outline_goals(shot, area);
    snapshot_draw_rock(shot, area);
    if (shot->setting.is_walled)
        panel_box(area, box_inset(snapshot_box(shot, shot->window), -WALL_WIDTH / 2), 1,
                  (paint){.stroke = INK_ROCK, .stroke_width = WALL_WIDTH});
    draw_sources(shot, area);
    for (unsigned slot = 0; slot < shot->task->slot_count; slot++)
        if (!slot_set_has(&shot->filled, slot))
            draw_slot(shot, slot, area);
    for (unsigned slot = 0; slot < shot->task->slot_count; slot++)
        if (slot_set_has(&shot->filled, slot))
            draw_slot(shot, slot, area);
    if (!panel_is_bare(area))
        place_labels(shot, area);
}
