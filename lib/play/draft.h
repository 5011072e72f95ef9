/* A draft is one level being edited: a level of no pack, which may be invalid. It never changes.
 * An edit makes another, and the caller frees each with level_free. Functions that only look at a
 * draft take a level of a pack as well, provided that draft_puzzle gives it one. */
#ifndef PLAY_DRAFT_H
#define PLAY_DRAFT_H

#include "family/editor.h"
#include "pack/level.h"
#include "repair/repair.h"
#include "run/search.h"

/* For a search that a designer waits for. */
#define DRAFT_BUDGET UINT64_C(300000000)

/* Even if the level is invalid, so long as it is well formed. Else NULL. */
static inline const void *draft_puzzle(const lvl_level *level) {
    return level->puzzle ? level->puzzle : level->flawed_puzzle;
}

/* A shallow copy that the writers take, whether or not it is valid. */
static inline lvl_level draft_as_level(const lvl_level *level) {
    lvl_level whole = *level;
    whole.puzzle = draft_puzzle(level);
    return whole;
}

/* Whether both have the same board and rules, cell for cell. False if memory ran out. */
bool draft_has_same_puzzle(const lvl_level *a, const lvl_level *b);

/* Refuses a level that cannot be edited. */
lvl_status draft_require_editor(const lvl_level *level, lvl_diagnostics *problems);

/* Making drafts (draft.c) */

lvl_status draft_new(const family *owner, lvl_level **draft, lvl_diagnostics *problems);

/* As a line of JSON, and back from any text that holds one level. */
void draft_write(const lvl_level *level, buffer *out);
lvl_status draft_read(span text, lvl_level **draft, lvl_diagnostics *problems);

/* A draft of its own with all that `model` points to. The reader judges it afresh. */
lvl_status draft_copy(const lvl_level *model, lvl_level **draft, lvl_diagnostics *problems);

/* `edited` is NULL if the edit changes nothing. One that is refused is LVL_ERROR_USAGE. */
lvl_status draft_apply(const lvl_level *level, const edit_command *edit, lvl_level **edited,
                       lvl_diagnostics *problems);

/* The level to save for a draft of `stored`, which is NULL for a new one. It gets a solution and a
 * grade, unless `stored` lacks them. The result is shallow, and the rest of it is in `memory`. */
lvl_status draft_finish(const lvl_level *draft, const lvl_level *stored, uint64_t budget_units,
                        arena *memory, lvl_level *finished);

/* Looking at drafts */

/* The level as its designer sees it, and a game for `describe` and the editor's `draw`, which the
 * caller destroys. `answer` is one to show, or NULL. */
lvl_status draft_show(const lvl_level *level, const solution *answer, bool pours, arena *memory,
                      design *shown, void **game);

/* A View of lib/js/studio.d.ts, into an open map. It also has the number of its `ground`, or 0, and
 * leaves that ground out of its data if it is the known one. */
lvl_status draft_put_view(const lvl_level *level, const solution *answer, bool pours,
                          uint64_t known_ground, doc_writer *view);

/* A Field of the same, whose value is `text` or NULL. */
void draft_write_field(const option *row, const char *text, doc_writer *writer);

/* The solver's help (advice.c). Each `budget_units` of 0 is DRAFT_BUDGET. */

/* Up to two solutions, in `memory`. The drawing comes first if it wins. */
lvl_status draft_decide(const lvl_level *level, uint64_t budget_units, arena *memory,
                        finding *result, lvl_diagnostics *problems);

typedef struct analysis_request {
    bool grades;
    bool lints;
    uint64_t budget_units;
} analysis_request;

/* An Analysis of lib/js/studio.d.ts, into an open map. */
lvl_status draft_put_analysis(const lvl_level *level, const analysis_request *request,
                              doc_writer *writer, lvl_diagnostics *problems);

typedef struct advice_request {
    const lvl_legend *legend; /* that must be able to spell the result, or NULL */
    uint64_t budget_units;
    uint64_t seed;
    const char *allow; /* for a repair; NULL tries the family's usual edits, and then all */
} advice_request;

/* `repaired` is NULL if the level needs nothing. The result is in `memory`. */
lvl_status draft_repair(const lvl_level *level, const advice_request *request, arena *memory,
                        repair_result *result, lvl_level **repaired, lvl_diagnostics *problems);

/* A unique level around what is drawn. The cells of `fill` stay blank. */
lvl_status draft_fill(const lvl_level *level, const advice_request *request, edit_command fill,
                      lvl_level **filled, lvl_diagnostics *problems);

/* Another level by the options of this one's origin, or else of its size and rules. */
lvl_status draft_draw_again(const lvl_level *level, const advice_request *request,
                            lvl_level **drawn, lvl_diagnostics *problems);

#endif
