/* Snapshots as whole pictures in either medium, with their captions. */
#ifndef PLACEMENT_DRAW_VIEWS_H
#define PLACEMENT_DRAW_VIEWS_H

#include "families/placement/draw/shapes.h"

/* One panel, in the picture's medium. */
panel *snapshot_draw(const snapshot *shot, picture *drawing);

/* The task in words below the picture, with how each goal fares once there are amounts. */
void snapshot_caption(const snapshot *shot, picture *drawing);

/* The same in a sentence or two for a player, with the physics and any limit on grains. */
void snapshot_name_task(const snapshot *shot, buffer *words);

/* The physics, and how many grains are left. */
void snapshot_caption_setting(const snapshot *shot, picture *drawing);

/* Two solutions side by side, captions included. The snapshots have one window. */
void snapshot_draw_difference(const snapshot *first, const snapshot *second,
                              bool crop_to_difference, picture *drawing);

/* A level as it starts, captions included, with what `other` lacks marked. */
void snapshot_draw_change(const snapshot *start, const snapshot *other, picture *drawing);

#endif
