/* A family's table of options. One row gives a flag, its help, a recipe key and an origin key. */
#ifndef DOC_OPTION_H
#define DOC_OPTION_H

#include "doc/writer.h"

#include <lvlkit/family.h>

typedef enum option_kind {
    OPTION_SWITCH,  /* number: 0 or 1 */
    OPTION_INTEGER, /* number: from low to high */
    OPTION_SEED,    /* seed: any 64 bits */
    OPTION_SIZE,    /* x and y of "WxH", or of "N" for a square: each from low to high */
    OPTION_POINT,   /* x and y of "X,Y": each from low to high */
    OPTION_CHOICE,  /* number: an index into choices */
    /* The rest may name a file. */
    OPTION_DOCUMENT, /* one of choices, or else node: a file's tree, or a mapping in a recipe */
    OPTION_ROWS,     /* one of choices, or else node: a list of a file's lines, or of a recipe's */
    /* puzzle: a level of the family, from a file in any format or a mapping in a recipe. Reading
     * leaves the file's path or the mapping in node, and generate/base.c does the rest. */
    OPTION_LEVEL,
} option_kind;

typedef struct option {
    lvl_option_info info; /* its fallback is parsed like a user's text */
    option_kind kind;
    bool is_for_pictures; /* nothing else changes by it. Such rows come last. */
    uint32_t since;       /* the first generator version that has it; 0 for all */
    int64_t low;
    int64_t high;
    const char *const *choices; /* NULL-terminated */
    /* For OPTION_DOCUMENT and OPTION_ROWS. It runs when the tree is loaded, so that errors name the
     * right file. */
    lvl_status (*check)(const doc_node *node, lvl_diagnostics *problems);
} option;

typedef struct option_table {
    const option *rows;
    size_t count;
} option_table;

/* Values are arrays in the order of their table. Without a fallback, one not given is all zero. */
typedef struct option_value {
    bool given;
    int64_t number;
    uint64_t seed;
    int32_t x;
    int32_t y;
    const doc_node *node;
    const void *puzzle;
} option_value;

/* The row called `name` or its alias, in any letter case. NULL if there is none. */
const option *option_find(const option_table *rows, span name);

/* Every option at its fallback. */
lvl_status option_defaults(const option_table *rows, arena *memory, option_value **values);

/* From a flag's text. A bad value is LVL_ERROR_USAGE. */
lvl_status option_parse(const option *row, const char *text, arena *memory, option_value *value,
                        lvl_diagnostics *problems);

/* From a node of the file at `path`, which other files are relative to. A bad value is
 * LVL_ERROR_INVALID. */
lvl_status option_read(const option *row, const doc_node *node, const char *path, arena *memory,
                       option_value *value, lvl_diagnostics *problems);

/* The given values as a map that option_read takes back, in the order of the table. */
lvl_status option_values_to_node(const option_table *rows, const option_value *values,
                                 arena *memory, const doc_node **map);

#endif
