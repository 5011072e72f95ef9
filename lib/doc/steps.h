/* Reasoning as data: steps that a game can highlight and translate, each with its words.
 *
 *     step_begin(steps, "fit");
 *     step_add_cell(steps, 12);
 *     step_add_number(steps, "piece", 5);
 *     buffer_text(&steps->text, "The straight at (2, 2) opens north and south.\n");
 *
 * All that is added, in any order, belongs to the step begun last. A failed allocation sticks in
 * `text`, so a writer checks once, at the end. */
#ifndef DOC_STEPS_H
#define DOC_STEPS_H

#include "doc/writer.h"

enum {
    STEP_NO_PART = -1,
};

typedef struct step_entry {
    const char *technique;
    int32_t subject; /* its first cell's number, or STEP_NO_PART */
    int32_t settles; /* see step_settles */
    size_t text_start;
    size_t first_fact;
} step_entry;

typedef struct step_fact step_fact;

/* Starts as {0}. */
typedef struct step_list {
    buffer text; /* the explanation: each step's words, in lines that end with '\n' */
    step_entry *items;
    size_t count;
    size_t capacity;
    step_fact *facts;
    size_t fact_count;
    size_t fact_capacity;
} step_list;

/* Techniques, keys and words are static text, in lower case with hyphens between words. */
void step_begin(step_list *steps, const char *technique);

/* For `cells`: a cell by its number, or by the two coordinates that its family uses. */
void step_add_cell(step_list *steps, int32_t cell);
void step_add_place(step_list *steps, int32_t first, int32_t second);

/* Further fields. Items or pairs that are added one after another under one key form a list. */
void step_add_number(step_list *steps, const char *key, int64_t value);
void step_add_word(step_list *steps, const char *key, const char *word);
void step_add_item(step_list *steps, const char *key, int64_t value);
void step_add_pair(step_list *steps, const char *key, int32_t first, int32_t second);

/* Notes, for hints, that the step decides this cell, slot or move of the solution, from 0. */
void step_settles(step_list *steps, int32_t part);

/* Begins a step with the technique, cells and fields of one in another list, but no text. */
void step_begin_like(step_list *steps, const step_list *others, size_t index);

/* Without the line end and indentation. */
span step_text(const step_list *steps, size_t index);

/* What was added to a step. A key that it lacks gives NULL, or 0. */
const char *step_word(const step_list *steps, size_t index, const char *key);
int64_t step_number(const step_list *steps, size_t index, const char *key);
bool step_has_cell(const step_list *steps, size_t index, int32_t cell);

/* `technique`, `cells`, `text` and the further fields, into an open map. */
void step_write(const step_list *steps, size_t index, doc_writer *writer);

static inline lvl_status steps_status(const step_list *steps) {
    return buffer_status(&steps->text);
}

void steps_free(step_list *steps);

#endif
