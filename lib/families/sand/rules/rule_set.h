/* A rule set: the physics of a level, as its designer wrote it. */
#ifndef SAND_RULES_RULE_SET_H
#define SAND_RULES_RULE_SET_H

#include "doc/read.h"
#include "doc/writer.h"

enum {
    SAND_UNIT = 100000,
    SAND_HALF_UNIT = SAND_UNIT / 2, /* a cell above this counts as sand */
    STENCIL_SIDE_LIMIT = 7,
    STENCIL_AREA_LIMIT = STENCIL_SIDE_LIMIT * STENCIL_SIDE_LIMIT,
    SAND_RULE_LIMIT = 256,
};

#define SAND_RULES_KIND "StencilReplaceRule"
#define SAND_DEFAULT_SMOOTHING 0.55

/* Each is its own symbol. */
enum {
    MATCH_ANY = '*',
    MATCH_PRESENT = '.',
    MATCH_ABSENT = '#',
    MATCH_SAND = 'X',
    MATCH_OPEN = 'O',
};

typedef struct sand_change {
    int64_t amount;
    bool needs_heads;
    const char *symbol; /* as typed */
} sand_change;

/* Both arrays cover the stencil, row by row from the top. */
typedef struct sand_rule {
    const char *condition;
    const sand_change *apply;
    position at;
} sand_rule;

typedef struct sand_rules {
    const char *name; /* of the shipped set, if a level gave only that; else NULL */
    int32_t width;
    int32_t height;
    bool smooths;
    double smoothing_factor;
    const sand_rule *items;
    uint32_t count;
} sand_rules;

static inline int32_t stencil_area(const sand_rules *rules) {
    return rules->width * rules->height;
}

static inline int32_t stencil_centre(const sand_rules *rules) {
    return stencil_area(rules) / 2;
}

/* How far symbol `index` lies from the centre, among cells in rows that are `stride` apart. */
static inline ptrdiff_t stencil_offset(const sand_rules *rules, int32_t index, size_t stride) {
    const ptrdiff_t down = index / rules->width - rules->height / 2;
    return down * (ptrdiff_t)stride + index % rules->width - rules->width / 2;
}

/* Reading and writing, always in full (formats/rule_set.c) */

lvl_status sand_rules_read(const doc_node *node, arena *memory, sand_rules *rules,
                           lvl_diagnostics *problems);
void sand_rules_write(const sand_rules *rules, doc_writer *writer);

/* The sets that ship with the toolchain */

/* NULL-terminated. The first is the default. */
extern const char *const sand_shipped_names[];

lvl_status sand_rules_shipped(size_t index, arena *memory, sand_rules *rules);

/* Copying and comparing */

/* A deep copy, which belongs to no file and so has no positions. */
lvl_status sand_rules_copy(const sand_rules *rules, arena *memory, sand_rules *twin);

/* Whatever their names, and however their amounts are spelt. */
bool sand_rules_equal(const sand_rules *a, const sand_rules *b);
uint64_t sand_rules_signature(const sand_rules *rules);

bool sand_rule_tosses(const sand_rules *rules, const sand_rule *rule);
bool sand_rules_toss(const sand_rules *rules);

/* Whether nothing happens at a cell that does not count as sand. */
bool sand_rules_act_only_on_sand(const sand_rules *rules);

/* An amount in units, with its sign: "+1", "-0.25". */
void sand_format_amount(int64_t amount, buffer *out);

/* Warnings about rules that are legal but rarely meant. */
void sand_rules_lint(const sand_rules *rules, lvl_diagnostics *problems);

#endif
