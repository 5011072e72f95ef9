/* A file of levels being edited, with one history for the levels and the pack. */
#ifndef PLAY_EDITOR_H
#define PLAY_EDITOR_H

#include "play/draft.h"

typedef struct pack_editor pack_editor;

/* `reading` may be NULL, and what it points to outlives the editor. A file with no level that can
 * be edited is LVL_ERROR_INVALID, with its diagnostics. */
lvl_status editor_open(pack_editor **editor, const char *name, span bytes,
                       const lvl_read_options *reading, lvl_diagnostics *problems);

/* A YAML pack with no level yet, or else with only this one, which outlives the editor. */
lvl_status editor_new(pack_editor **editor, const char *name, const lvl_level *level);

void editor_free(pack_editor *editor);

size_t editor_size(const pack_editor *editor);

/* Valid until the next edit. NULL past the end. It may be one that cannot be edited. */
const lvl_level *editor_level(const pack_editor *editor, size_t index);

/* Changing it. After any failure the editor is as it was. */

typedef struct edit_outcome {
    bool changed;
    size_t level; /* the one to show now; editor_size if there is none */
} edit_outcome;

/* With `joins` the edit is part of the same step to undo as the one before. */
lvl_status editor_apply(pack_editor *editor, const edit_command *edit, bool joins,
                        edit_outcome *outcome, lvl_diagnostics *problems);

/* The edit "replace", for a caller that has the other level at hand. */
lvl_status editor_replace(pack_editor *editor, size_t index, const lvl_level *other,
                          lvl_diagnostics *problems);

edit_outcome editor_undo(pack_editor *editor);
edit_outcome editor_redo(pack_editor *editor);

/* Describing it, in the shapes of lib/js/studio.d.ts and into an open map */

void editor_put_outline(const pack_editor *editor, doc_writer *writer);
void editor_put_outcome(const pack_editor *editor, edit_outcome outcome, doc_writer *writer);

/* Keeping it */

typedef struct editor_saving {
    /* NULL if the file takes the changes. Else it completes "since", and the bytes are a new file.
     */
    const char *why_elsewhere;
    bool keeps_format; /* if not, that file is a YAML pack */
} editor_saving;

lvl_status editor_save(const pack_editor *editor, buffer *bytes, editor_saving *result,
                       lvl_diagnostics *problems);
void editor_mark_saved(pack_editor *editor);

/* Every level that could be read, as a JSON pack. */
lvl_status editor_write_pack(const pack_editor *editor, buffer *out, lvl_diagnostics *problems);

/* All that differs from the opened file, and back into an editor that has just opened it. */
void editor_write_changes(const pack_editor *editor, doc_writer *writer);
lvl_status editor_restore(pack_editor *editor, const doc_node *changes, lvl_diagnostics *problems);

#endif
