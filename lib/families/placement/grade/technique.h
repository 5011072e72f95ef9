/* What singles out the next plank for a player who adds one at a time, and sees only where the sand
 * runs and how much each goal gets. Explanations, hints and the limits on technique all ask this.
 */
#ifndef PLACEMENT_GRADE_TECHNIQUE_H
#define PLACEMENT_GRADE_TECHNIQUE_H

#include "families/placement/solver/search.h"

/* From the easiest. */
typedef enum plank_technique {
    PLANK_ONLY_SLOT,  /* the sand reaches no other empty slot */
    PLANK_HELPS_MOST, /* it leaves a smaller miss than any other plank, and than none */
    PLANK_AIM, /* of those that leave the least miss, it brings the stream nearest to a cup */
    PLANK_LOOK_AHEAD, /* nothing singles it out */
    PLANK_TECHNIQUE_COUNT,
} plank_technique;

/* As options and reports spell them. NULL-terminated. */
extern const char *const plank_technique_names[PLANK_TECHNIQUE_COUNT + 1];

typedef struct reasoner {
    const placement_simulator *simulator;
    const placement *task;
    placement_trial *now;   /* with the planks so far */
    placement_trial *tries; /* room for one in each slot */
    budget *work;
} reasoner;

/* One more plank, and what sets it apart from the others that were tried. */
typedef struct plank_choice {
    plank_technique technique;
    unsigned slot;
    const placement_trial *trial; /* until the next tries; NULL if there was nothing to try */
} plank_choice;

/* Pours with `filled`. */
lvl_status reasoner_start(reasoner *player, const placement_simulator *simulator, slot_set filled,
                          budget *work, arena *memory);
lvl_status reasoner_pour(const reasoner *player, slot_set filled);

/* The empty slots that the sand reaches now. */
slot_set reasoner_reach(const reasoner *player);

/* Tries one more plank in each of `slots`, and gives the best. */
lvl_status reasoner_try(const reasoner *player, const slot_set *slots, plank_choice *best);

/* The next of the planks `to_come`, which complete a solution. There is at least one. */
lvl_status reasoner_choose(const reasoner *player, const slot_set *to_come, plank_choice *next);

/* Where following the plainest clue at each step leads. */
typedef struct clue_trail {
    plank_technique needed; /* the hardest step, or look-ahead if the clues do not win */
    slot_set planks;        /* at its end */
    slot_set easy_planks;   /* before the first step that was harder than `most` */
} clue_trail;

/* The order of the slots and goals plays no part. */
lvl_status placement_follow_clues(const placement_simulator *simulator, size_t most, budget *work,
                                  clue_trail *trail);

/* For a family's `find_technique`. */
lvl_status placement_find_technique(placement_opener *open, const void *puzzle, size_t most,
                                    budget *work, size_t *needed, buffer *stuck);

/* For generators */

/* Three rows of a table of options, from index `first` on. */
#define PLANK_TECHNIQUE_OPTIONS(first)                                                             \
    [first] = PLANK_TECHNIQUE_OPTION("min-technique", "only-slot",                                 \
                                     "a technique that a level must need, or a harder one"),       \
    PLANK_TECHNIQUE_OPTION("max-technique", "look-ahead",                                          \
                           "the hardest technique that a level may need"),                         \
    PLANK_TECHNIQUE_OPTION("teaches", NULL, "the hardest technique that each level must need")

#define PLANK_TECHNIQUE_OPTION(flag, usual, words)                                                 \
    {                                                                                              \
        .info = {.name = (flag),                                                                   \
                 .value_name = "only-slot|helps-most|aim|look-ahead",                              \
                 .help = (words),                                                                  \
                 .fallback = (usual)},                                                             \
        .kind = OPTION_CHOICE, .since = 2, .choices = plank_technique_names                        \
    }

enum {
    PLANK_TECHNIQUE_OPTION_COUNT = 3,
};

typedef struct technique_range {
    plank_technique least;
    plank_technique most;
} technique_range;

/* What the values of those rows ask for. */
technique_range technique_range_of(const option_value *values);

/* Refuses a range in which no level with these slots and planks can lie. */
lvl_status technique_range_check(technique_range range, unsigned slots, unsigned planks,
                                 lvl_diagnostics *problems);

/* Whether every level lies in it. */
static inline bool technique_range_is_open(technique_range range) {
    return range.least == PLANK_ONLY_SLOT && range.most == PLANK_LOOK_AHEAD;
}

/* Why a level is not in the range, for a candidate's rejection; NULL if it is. */
lvl_status technique_range_refuses(technique_range range, const placement_simulator *simulator,
                                   budget *work, const char **rejection);

#endif
