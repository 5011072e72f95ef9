/* A level's keys in a pack, and the options that override them. */
#ifndef SAND_FORMATS_KEYS_H
#define SAND_FORMATS_KEYS_H

#include "families/sand/puzzle.h"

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

/* The hooks `read` and `write`. */
lvl_status sand_read(const doc_node *level, level_draft *draft);
void sand_write(const void *puzzle, doc_writer *writer);

/* Ends every reader: applies the overrides, gives a level without rules the default ones, and
 * hands the level to the draft. */
lvl_status sand_finish_draft(sand_puzzle puzzle, level_draft *draft);

/* The `check` of a --rules option, and the rule set that its value stands for. */
lvl_status sand_check_rules(const doc_node *node, lvl_diagnostics *problems);
lvl_status sand_rules_of_option(const option_value *value, arena *memory, sand_rules *rules);

#endif
