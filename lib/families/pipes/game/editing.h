/* Pipes are edited as they stand when solved. A job's `copy` is that drawing, with room for
 * channels, and each edit ends by scrambling it into the level. */
#ifndef PIPES_GAME_EDITING_H
#define PIPES_GAME_EDITING_H

#include "families/pipes/game/game.h"
#include "family/editor.h"

/* Opens or closes one side. A piece that changes has one channel afterward. */
void pipes_set_arm(pipes_board *board, int32_t cell, unsigned side, bool is_open);

/* The same for both cells of a joint. There is a neighbour on that side. */
void pipes_set_joint(pipes_board *board, int32_t cell, unsigned side, bool is_joined);

/* The edit "fill" (fill.c). */
lvl_status pipes_fill(edit_job *job);

/* The terminal's hooks (keys.c). */
extern const char pipes_edit_help[];
void pipes_editor_press(const void *game, edit_cursor *cursor, uint32_t key, typed_edit *typed);
void pipes_editor_draw(const void *game, const edit_cursor *cursor, picture *drawing);

#endif
