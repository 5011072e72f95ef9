/* A section of a recipe: a number of like levels of one family, and what is asked of them. */
#ifndef GENERATE_SECTION_H
#define GENERATE_SECTION_H

#include "generate/label.h"

/* Of grades, inclusive. {0, 0} is no band. */
typedef struct band {
    unsigned low;
    unsigned high;
} band;

enum {
    BAND_TEXT_SIZE = 24,
    RECIPE_MOST_LEVELS = 10000000,
};

/* "LOW-HIGH", or one grade. Anything else is LVL_ERROR_INVALID. */
lvl_status band_parse(span text, position at, band *grades, lvl_diagnostics *problems);
void band_format(band grades, char text[BAND_TEXT_SIZE]);

static inline bool band_is_set(band grades) {
    return grades.high > 0;
}

static inline bool band_holds(band grades, unsigned grade) {
    return grade >= grades.low && grade <= grades.high;
}

/* The share of `whole` that falls to level `number` (from 1) of `count`, widened by `margin` on
 * each side as far as `whole` allows. */
band band_step(band whole, uint32_t number, uint32_t count, uint64_t margin);

/* The values that a section's levels give one option in turn. Empty for an option that has one. */
typedef struct variation {
    option_value *values;
    uint32_t count;
} variation;

/* The fingerprints of a `reject` key, in the order given. */
typedef struct reject_list {
    const doc_node *node; /* NULL if there is none */
    uint64_t *fingerprints;
    size_t count;
} reject_list;

/* From among the keys of `map`, a section or a whole recipe. */
lvl_status reject_list_read(reject_list *list, const doc_node *map, arena *memory,
                            lvl_diagnostics *problems);
void reject_list_write(const reject_list *list, doc_writer *writer);

typedef struct section {
    labels names;
    const family *family;
    uint32_t version;      /* of the generator */
    bool version_is_open;  /* nothing chose it, so a journal may */
    option_value *values;  /* by the generator's table */
    variation *variations; /* likewise; NULL if there are none */
    uint32_t count;
    band grades;
    bool ramp;
    lvl_expectation expect;
    reject_list rejected;
    position at;
} section;

/* Levels whose options are all alike have the same step, and later levels never a lower one. */
uint32_t section_step(const section *part, uint32_t number);

/* The options of level `number`, from 1. NULL if memory ran out. */
option_value *section_values(const section *part, uint32_t number, arena *memory);

/* Sets the family that `name` names, which must have a generator, and its options to their
 * defaults. */
lvl_status section_start(section *part, const doc_node *name, arena *memory,
                         lvl_diagnostics *problems);

/* Reads a mapping of a recipe, whose files are relative to `path`. With no path it is a request,
 * and may lack a name. */
lvl_status section_read(section *part, const doc_node *map, const char *path, arena *memory,
                        lvl_diagnostics *problems);

/* Works out what follows from the fields that were given, and refuses options that its generator's
 * version lacks. */
lvl_status section_finish(section *part, arena *memory, lvl_diagnostics *problems);

lvl_status section_check_option_ages(const section *part, lvl_diagnostics *problems);

void section_write(const section *part, doc_writer *writer);

/* Refuses a version that this lvlkit does not have. */
lvl_status generator_check_version(const family *owner, uint32_t version, position at,
                                   lvl_diagnostics *problems);
lvl_status generator_read_version(const family *owner, const doc_node *node, uint32_t *version,
                                  lvl_diagnostics *problems);

#endif
