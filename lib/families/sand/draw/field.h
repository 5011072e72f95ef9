/* A field at one step, shaded by value. */
#ifndef SAND_DRAW_FIELD_H
#define SAND_DRAW_FIELD_H

#include "families/placement/draw/snapshot.h"
#include "families/sand/rules/automaton/field.h"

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

#endif
