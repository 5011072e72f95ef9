/* Cups and dry places as shapes: a tinted area with an outline. */
#include "families/placement/draw/snapshot.h"

enum {
    AREA_RADIUS = 2,
    AREA_FADE = 85,
    OUTLINE_FADE = 25,
};

void snapshot_tint_goals(const snapshot *shot, panel *area) {
    box bounds;
    for (size_t i = 0; i < shot->task->goal_count; i++)
        if (snapshot_goal_box(shot, i, &bounds))
            panel_box(area, bounds, AREA_RADIUS,
                      (paint){.fill = goal_ink(&shot->task->goals[i]), .fade = AREA_FADE});
}

void snapshot_outline_goals(const snapshot *shot, panel *area) {
    box bounds;
    for (size_t i = 0; i < shot->task->goal_count; i++) {
        const placement_goal *goal = &shot->task->goals[i];
        const paint outline = {
            .stroke = goal_ink(goal), .fade = OUTLINE_FADE, .dashed = goal_is_dry(goal)};
        if (snapshot_goal_box(shot, i, &bounds))
            panel_box(area, bounds, AREA_RADIUS, outline);
    }
}
