/* The pictures of sand: a field at one step, shaded by value, and a rule set. */
#ifndef SAND_DRAW_DRAW_H
#define SAND_DRAW_DRAW_H

#include "families/placement/draw/views.h"
#include "families/sand/rules/field.h"
#include "scene/scene.h"

/* With the amount in each goal. A field that has diverged shows only its walls. */
lvl_status sand_snapshot_new(const sand_puzzle *puzzle, const sand_field *field,
                             const slot_set *filled, budget *work, arena *memory, snapshot *shot);

/* The field's sand as shapes, in finer shades than the snapshot holds. A still picture is of the
 * snapshot's own moment, and gives the units of a full cell as a digit. A puzzle shows no values
 * below zero, which mean nothing to a player. */
void sand_draw_shades(const sand_field *field, const snapshot *shot, bool is_still, panel *area,
                      picture *drawing);

/* Explains the marks that are not sand, if the picture has any. */
void sand_caption_traces(const snapshot *shot, picture *drawing);

/* What a picture of the level at `step` does not show: its rules, its steps, and how much its silos
 * hold. */
lvl_status sand_caption_run(const sand_puzzle *puzzle, const snapshot *shot, uint32_t step,
                            picture *drawing);

/* Each rule's condition beside its apply. */
void sand_draw_rules(const sand_rules *rules, picture *drawing);

#endif
