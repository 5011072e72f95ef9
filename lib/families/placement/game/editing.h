/* What the editors of caves and sand share: slots, goals, planks and the brush's line. A family's
 * `begin` makes a shallow copy of its puzzle, so lists are replaced and never changed. */
#ifndef PLACEMENT_GAME_EDITING_H
#define PLACEMENT_GAME_EDITING_H

#include "families/placement/game/game.h"
#include "family/editor.h"

/* A family's own keys go before this, and must be others. */
#define PLACEMENT_EDIT_HELP                                                                        \
    "s slot  c cup  d dry place  x removes  + - quota  [ ] planks  Enter pours"

#define PLACEMENT_IF_WON_UNPLAYED                                                                  \
    "the level is won with no plank; try the planks that you mean, or ask for more sand, and "     \
    "then repair"

#define PLACEMENT_PLACE_SETTING                                                                    \
    {                                                                                              \
        {.info = {.name = "place", .help = "planks that the player may place"},                    \
         .kind = OPTION_INTEGER,                                                                   \
         .high = SLOT_LIMIT},                                                                      \
            placement_spell_place, placement_set_place                                             \
    }

extern const edit_kind placement_edit_kinds[];
extern const lvl_setting placement_simpler_fills[];

void placement_spell_place(const void *puzzle, buffer *text);
lvl_status placement_set_place(edit_job *job, const option_value *value);

/* Calls `paint_cell` for each cell of the line through the edit's cells. The line takes no diagonal
 * step, since sand would slip through one. */
lvl_status placement_brush(edit_job *job, lvl_status (*paint_cell)(edit_job *job, point cell));

/* Drops the slots that leave `board`, and cuts the goals down to it. */
lvl_status placement_crop(edit_job *job, cell_area board);

lvl_status placement_finish_edit(edit_job *job);
lvl_status placement_place_difference(const void *puzzle, solution a, solution b, arena *scratch,
                                      doc_writer *places);
lvl_status placement_place_note(const void *puzzle, const lvl_diagnostic *note, budget *work,
                                doc_writer *places);

void placement_editor_press(const void *game, edit_cursor *cursor, uint32_t key, typed_edit *typed);
void placement_editor_draw(const void *game, const edit_cursor *cursor, picture *drawing);

#endif
