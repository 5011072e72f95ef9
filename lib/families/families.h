/* The table of families: the only place in the library that names them. */
#ifndef FAMILIES_H
#define FAMILIES_H

#include "family/family.h"

extern const family pipes_family;
extern const family cave_family;
extern const family hex_family;
extern const family sand_family;

typedef struct editor_rules editor_rules;

extern const editor_rules pipes_editor;
extern const editor_rules cave_editor;
extern const editor_rules hex_editor;
extern const editor_rules sand_editor;

/* NULL past the last. */
const family *family_at(size_t index);

/* NULL if its levels cannot be edited. An editor is no member of its family, so that a program that
 * only plays, as the page does, carries none. */
const editor_rules *family_editor(const family *owner);

/* In any letter case. NULL if there is none. */
const family *family_named(span name);

/* The same, where an unknown name is an error that lists the known ones. */
lvl_status family_read(const doc_node *node, const family **found, lvl_diagnostics *problems);

/* Every family's formats in turn. NULL past the last. */
const level_format *format_at(size_t index, const family **owner);

/* A family's format. NULL for an unknown name, and for those that hold every family. */
const level_format *format_named(const char *name, const family **owner);

/* Whether `name` is "yaml" or "json", and which. */
bool format_is_pack(const char *name, doc_syntax *syntax);

/* Whether `name` is "data", the format for games, which is only written. */
bool format_is_data(const char *name);

/* An unknown name is LVL_ERROR_USAGE, with a diagnostic that lists the known ones. */
lvl_status format_check_name(const char *name, lvl_diagnostics *problems);

/* The value of a key `teaches`, which may be absent. Any family's lesson will do, since verifying
 * says whether a level teaches it. */
lvl_status lesson_read(const doc_node *node, const char **lesson, lvl_diagnostics *problems);

#endif
