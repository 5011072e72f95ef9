/* The inner loops, each over one block. There is a set in plain C, one for AVX2 and one for
 * WebAssembly. */
#ifndef SAND_RULES_ENGINE_KERNELS_H
#define SAND_RULES_ENGINE_KERNELS_H

#include "families/sand/rules/engine/grid.h"

/* Rules compiled for one grid: each symbol that matters becomes an offset. */

/* Where to read a plane so that each cell's bit tells of one of its neighbours. */
typedef struct plane_test {
    ptrdiff_t word; /* from the block's place in the first plane */
    uint64_t shift; /* 0 to 63 */
} plane_test;

typedef struct cell_change {
    ptrdiff_t offset;
    int32_t amounts[2]; /* on tails, and on heads */
} cell_change;

typedef struct compiled_rule {
    const plane_test *tests; /* at least one, for the centre to be present */
    const cell_change *changes;
    uint32_t test_count;
    uint32_t change_count;
    uint32_t number; /* in the rule set, for its coin */
    bool tosses;
} compiled_rule;

/* Without the rules that can have no effect. */
typedef struct rule_program {
    const compiled_rule *rules;
    uint32_t count;
} rule_program;

/* The cells of one word of a block at which one rule matches. */
typedef struct match_word {
    uint64_t cells;
    uint32_t rule; /* in the program */
    uint32_t word;
} match_word;

typedef struct sand_kernels {
    /* Fills the sand and open planes. False if a value is past the grid's limit, in which case no
     * spread of this survey is of any use. */
    bool (*classify)(const sand_grid *grid, size_t block);
    void (*find_spreads)(const sand_grid *grid, size_t block);
    /* Each cell pays its spread to each neighbour. False if no value changed. */
    bool (*pay_spreads)(const sand_grid *grid, size_t block);
    /* Lists the words that have a match, and returns how many they are. `found` has room for every
     * word of every rule. */
    size_t (*match)(const sand_grid *grid, const rule_program *program, size_t block,
                    match_word *found);
} sand_kernels;

extern const sand_kernels sand_portable_kernels;

/* NULL where the processor or the compiler has neither kind of vectors. */
const sand_kernels *sand_wide_kernels(void);

/* The clamp only keeps values past the grid's limit from overflowing. */
static inline int32_t narrow_spread(int32_t value, int32_t sum, int32_t count, double factor) {
    /* So it is in absent cells and in empty air, which spares most divisions. */
    if (count == 0 || (int64_t)value * count == sum)
        return 0;
    const double spread = sand_spread(value, sum, count, factor);
    return (int32_t)sand_round(CLAMP(spread, INT32_MIN, INT32_MAX));
}

/* Adds a rule's words to the list without a branch, which could not be predicted. */
static inline size_t list_matches(const uint64_t cells[BLOCK_WORDS], uint32_t rule,
                                  match_word *found, size_t count) {
    for (uint32_t word = 0; word < BLOCK_WORDS; word++) {
        found[count] = (match_word){cells[word], rule, word};
        count += cells[word] != 0;
    }
    return count;
}

#endif
