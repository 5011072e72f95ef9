/* Cups and dry places as shapes: a tinted area, with a badge for its quota. */
#include "families/placement/draw/snapshot.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    UNITS = SNAPSHOT_CELL_UNITS,
    AREA_RADIUS = 2,
    AREA_FADE = 85,
    OUTLINE_FADE = 25,
    BADGE_HEIGHT = 8,
    QUOTA_HEIGHT = 6,
    UNITS_PER_CHARACTER = 4,
    /* Only the first goals' badges keep clear of things, which bounds the work. */
    MOST_PLACED_BADGES = 32,
    OUTSIDE_COST = 1000,
};

typedef struct placed_badges {
    box bounds[MOST_PLACED_BADGES];
    size_t count;
} placed_badges;

static bool goal_box(const snapshot *shot, size_t index, box *bounds) {
    const placement_goal *goal = &shot->task->goals[index];
    const cell_area shown = area_shared(goal->area, shot->window);
    if (goal_is_everywhere(goal) || area_is_empty(shown))
        return false;
    *bounds = snapshot_box(shot, shown);
    return true;
}

static ink goal_ink(const placement_goal *goal) {
    return goal_is_dry(goal) ? INK_LOSS : INK_GOAL;
}

void snapshot_tint_goals(const snapshot *shot, panel *area) {
    box bounds;
    for (size_t i = 0; i < shot->task->goal_count; i++)
        if (goal_box(shot, i, &bounds))
            panel_box(area, bounds, AREA_RADIUS,
                      (paint){.fill = goal_ink(&shot->task->goals[i]), .fade = AREA_FADE});
}

void snapshot_outline_goals(const snapshot *shot, panel *area) {
    box bounds;
    for (size_t i = 0; i < shot->task->goal_count; i++) {
        const placement_goal *goal = &shot->task->goals[i];
        const paint outline = {
            .stroke = goal_ink(goal), .fade = OUTLINE_FADE, .dashed = goal_is_dry(goal)};
        if (goal_box(shot, i, &bounds))
            panel_box(area, bounds, AREA_RADIUS, outline);
    }
}

static int64_t overlap(box a, box b) {
    const int64_t width = MIN(a.x + a.width, b.x + b.width) - MAX(a.x, b.x);
    const int64_t height = MIN(a.y + a.height, b.y + b.height) - MAX(a.y, b.y);
    return width > 0 && height > 0 ? width * height : 0;
}

/* How much a badge there would hide. Sand does not count, so the badge stays put in every view. */
static int64_t cost_of(const snapshot *shot, box badge, const placed_badges *placed) {
    const box whole = snapshot_box(shot, shot->window);
    int64_t cost = OUTSIDE_COST * (overlap(badge, badge) - overlap(badge, whole));
    for (size_t i = 0; i < placed->count; i++)
        cost += overlap(badge, placed->bounds[i]);
    for (unsigned slot = 0; slot < shot->task->slot_count; slot++) {
        const cell_area cells = rock_path_run(&shot->task->slots[slot], 0);
        cost += overlap(badge, snapshot_box(shot, cells));
    }
    const point middle = {shot->window.left + (badge.x + badge.width / 2) / UNITS,
                          shot->window.top + (badge.y + badge.height / 2) / UNITS};
    if (area_holds(shot->window, middle) && *snapshot_cell(shot, middle) == SNAPSHOT_SOURCE)
        cost += overlap(badge, badge);
    return cost;
}

/* On the rim of its area, where it hides the least. */
static box place_badge(const snapshot *shot, box goal, int32_t width, placed_badges *placed) {
    const int32_t middle = goal.x + (goal.width - width) / 2;
    const int32_t level = goal.y + (goal.height - BADGE_HEIGHT) / 2;
    const point corners[] = {
        {middle, goal.y + goal.height + 1},
        {middle, goal.y - BADGE_HEIGHT},
        {goal.x + goal.width, level},
        {goal.x - width, level},
        {middle, level},
    };
    box best = {middle, level, width, BADGE_HEIGHT};
    if (placed->count == MOST_PLACED_BADGES)
        return best;
    int64_t lowest = INT64_MAX;
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const box badge = {corners[i].x, corners[i].y, width, BADGE_HEIGHT};
        const int64_t cost = cost_of(shot, badge, placed);
        if (cost < lowest) {
            lowest = cost;
            best = badge;
        }
    }
    placed->bounds[placed->count++] = best;
    return best;
}

static int32_t format_quota(const placement_goal *goal, char *text, size_t room) {
    if (goal_is_dry(goal))
        return snprintf(text, room, "dry");
    if (goal->max == GOAL_UNBOUNDED)
        return snprintf(text, room, "%" PRIu64 "+", goal->min);
    if (goal->min == goal->max)
        return snprintf(text, room, "=%" PRIu64, goal->min);
    return snprintf(text, room, "%" PRIu64 "-%" PRIu64, goal->min, goal->max);
}

void snapshot_label_goals(const snapshot *shot, panel *area) {
    placed_badges placed = {0};
    for (size_t i = 0; i < shot->task->goal_count; i++) {
        const placement_goal *goal = &shot->task->goals[i];
        box bounds;
        if (!goal_box(shot, i, &bounds))
            continue;
        char text[2 * sizeof "18446744073709551615"];
        const int32_t size = format_quota(goal, text, sizeof text);
        const box badge = place_badge(shot, bounds, (size + 1) * UNITS_PER_CHARACTER, &placed);
        panel_box(area, badge, BADGE_HEIGHT / 2, (paint){.fill = goal_ink(goal)});
        panel_text(area, box_centre(badge), QUOTA_HEIGHT, INK_ON_SOLID, "%s", text);
    }
}
