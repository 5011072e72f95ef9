/* A level's keys in a pack, the options that override them, and its other formats. */
#ifndef SAND_FORMATS_FORMATS_H
#define SAND_FORMATS_FORMATS_H

#include "families/sand/puzzle.h"
#include "family/family.h"

enum {
    SAND_READ_RULES,
    SAND_READ_STEPS,
    SAND_READ_SEED,
    SAND_READ_AT,
    SAND_READ_OPTION_COUNT,
};

#define SAND_RULES_HELP "a rule file, or heap, fall, scatter, water, liquid or mud"

extern const char *const sand_keys[];
extern const option sand_read_options[SAND_READ_OPTION_COUNT];

lvl_status sand_read(const doc_node *level, level_draft *draft);
void sand_write(const void *puzzle, doc_writer *writer);
void sand_write_data(const void *puzzle, const solution *answer, doc_writer *writer);

/* Ends every reader: applies the overrides, gives a level without rules the default ones, and
 * hands the level to the draft. */
lvl_status sand_finish_draft(sand_puzzle puzzle, level_draft *draft);

/* A shipped set by its name, or a set in full. A NULL node leaves `rules` alone. */
lvl_status sand_read_rules(const doc_node *node, arena *memory, sand_rules *rules,
                           lvl_diagnostics *problems);

/* The `check` of a --rules option, and the rule set that its value stands for. */
lvl_status sand_check_rules(const doc_node *node, lvl_diagnostics *problems);
lvl_status sand_rules_of_option(const option_value *value, arena *memory, sand_rules *rules);

/* The files that hold half a level: a board as text, and a rule set as the playground's JSON.
 * NULL-terminated. */
extern const level_format *const sand_formats[];

#endif
