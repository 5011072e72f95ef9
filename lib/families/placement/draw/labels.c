/* Badges for the goals' quotas, and tags for the slots of a large picture. They keep a size that
 * can be read. Each goes to the nearest place that hides no sand and lies in no other goal's area,
 * with a line to its subject if that is some way off. */
#include "families/placement/draw/snapshot.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    UNITS = SNAPSHOT_CELL_UNITS,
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
};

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

/* Returns how far the labels reach below the window. */
static int32_t lay_out(const snapshot *shot, panel *area) {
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

void snapshot_draw_labels(const snapshot *shot, panel *area) {
    lay_out(shot, area);
}

int32_t snapshot_label_strip(const snapshot *shot) {
    return lay_out(shot, NULL);
}
