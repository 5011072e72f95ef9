/* The inner loops, each over one block. There is a set in plain C and one for AVX2. */
#ifndef SAND_AUTOMATON_ENGINE_KERNELS_H
#define SAND_AUTOMATON_ENGINE_KERNELS_H

#include "families/sand/rules/automaton/arithmetic.h"
#include "families/sand/rules/automaton/engine/program.h"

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

/* NULL where the processor or the compiler has no AVX2. */
const sand_kernels *sand_avx2_kernels(void);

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
