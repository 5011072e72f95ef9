#include "doc/steps.h"

#include <stdlib.h>

typedef enum fact_kind {
    FACT_CELL,
    FACT_PLACE,
    FACT_NUMBER,
    FACT_WORD,
    FACT_ITEM,
    FACT_PAIR,
} fact_kind;

struct step_fact {
    fact_kind kind;
    const char *key; /* NULL for a cell or place */
    union {
        int64_t number;
        int32_t place[2];
        const char *word;
    };
};

void step_begin(step_list *steps, const char *technique) {
    step_entry *items = array_grow(steps->items, &steps->capacity, steps->count + 1, sizeof *items);
    if (!items) {
        steps->text.failed = true;
        return;
    }
    steps->items = items;
    items[steps->count++] = (step_entry){.technique = technique,
                                         .subject = STEP_NO_PART,
                                         .settles = STEP_NO_PART,
                                         .text_start = steps->text.size,
                                         .first_fact = steps->fact_count};
}

static void add_fact(step_list *steps, step_fact fact) {
    step_fact *facts =
        array_grow(steps->facts, &steps->fact_capacity, steps->fact_count + 1, sizeof *facts);
    if (!facts) {
        steps->text.failed = true;
        return;
    }
    steps->facts = facts;
    facts[steps->fact_count++] = fact;
}

void step_add_cell(step_list *steps, int32_t cell) {
    add_fact(steps, (step_fact){.kind = FACT_CELL, .number = cell});
    if (steps->count > 0 && steps->items[steps->count - 1].subject == STEP_NO_PART)
        steps->items[steps->count - 1].subject = cell;
}

void step_add_place(step_list *steps, int32_t first, int32_t second) {
    add_fact(steps, (step_fact){.kind = FACT_PLACE, .place = {first, second}});
}

void step_add_number(step_list *steps, const char *key, int64_t value) {
    add_fact(steps, (step_fact){.kind = FACT_NUMBER, .key = key, .number = value});
}

void step_add_word(step_list *steps, const char *key, const char *word) {
    add_fact(steps, (step_fact){.kind = FACT_WORD, .key = key, .word = word});
}

void step_add_item(step_list *steps, const char *key, int64_t value) {
    add_fact(steps, (step_fact){.kind = FACT_ITEM, .key = key, .number = value});
}

void step_add_pair(step_list *steps, const char *key, int32_t first, int32_t second) {
    add_fact(steps, (step_fact){.kind = FACT_PAIR, .key = key, .place = {first, second}});
}

void step_settles(step_list *steps, int32_t part) {
    if (steps->count > 0)
        steps->items[steps->count - 1].settles = part;
}

static size_t end_of_facts(const step_list *steps, size_t index) {
    return index + 1 < steps->count ? steps->items[index + 1].first_fact : steps->fact_count;
}

void step_begin_like(step_list *steps, const step_list *others, size_t index) {
    step_begin(steps, others->items[index].technique);
    for (size_t i = others->items[index].first_fact; i < end_of_facts(others, index); i++)
        add_fact(steps, others->facts[i]);
}

span step_text(const step_list *steps, size_t index) {
    const size_t end = index + 1 < steps->count ? steps->items[index + 1].text_start : SIZE_MAX;
    return span_trim(span_slice(buffer_view(&steps->text), steps->items[index].text_start, end));
}

static const step_fact *find_fact(const step_list *steps, size_t index, fact_kind kind,
                                  const char *key) {
    for (size_t i = steps->items[index].first_fact; i < end_of_facts(steps, index); i++)
        if (steps->facts[i].kind == kind && strcmp(steps->facts[i].key, key) == 0)
            return &steps->facts[i];
    return NULL;
}

const char *step_word(const step_list *steps, size_t index, const char *key) {
    const step_fact *fact = find_fact(steps, index, FACT_WORD, key);
    return fact ? fact->word : NULL;
}

int64_t step_number(const step_list *steps, size_t index, const char *key) {
    const step_fact *fact = find_fact(steps, index, FACT_NUMBER, key);
    return fact ? fact->number : 0;
}

bool step_has_cell(const step_list *steps, size_t index, int32_t cell) {
    if (index >= steps->count)
        return false;
    for (size_t i = steps->items[index].first_fact; i < end_of_facts(steps, index); i++)
        if (steps->facts[i].kind == FACT_CELL && steps->facts[i].number == cell)
            return true;
    return false;
}

static void write_item(const step_fact *fact, doc_writer *writer) {
    if (fact->kind == FACT_CELL || fact->kind == FACT_ITEM) {
        doc_write_integer(writer, fact->number);
        return;
    }
    doc_begin_list(writer, DOC_INLINE);
    doc_write_integer(writer, fact->place[0]);
    doc_write_integer(writer, fact->place[1]);
    doc_end(writer);
}

static void write_cells(const step_fact *facts, size_t first, size_t end, doc_writer *writer) {
    doc_write_key(writer, "cells");
    doc_begin_list(writer, DOC_INLINE);
    for (size_t i = first; i < end; i++)
        if (facts[i].kind == FACT_CELL || facts[i].kind == FACT_PLACE)
            write_item(&facts[i], writer);
    doc_end(writer);
}

static bool share_a_list(const step_fact *a, const step_fact *b) {
    return a->kind == b->kind && strcmp(a->key, b->key) == 0;
}

static void write_fields(const step_fact *facts, size_t first, size_t end, doc_writer *writer) {
    for (size_t i = first; i < end; i++) {
        const step_fact *fact = &facts[i];
        if (fact->kind == FACT_NUMBER) {
            doc_put_integer(writer, fact->key, fact->number);
        } else if (fact->kind == FACT_WORD) {
            doc_put_word(writer, fact->key, fact->word);
        } else if (fact->kind == FACT_ITEM || fact->kind == FACT_PAIR) {
            doc_write_key(writer, fact->key);
            doc_begin_list(writer, DOC_INLINE);
            write_item(fact, writer);
            while (i + 1 < end && share_a_list(fact, &facts[i + 1]))
                write_item(&facts[++i], writer);
            doc_end(writer);
        }
    }
}

void step_write(const step_list *steps, size_t index, doc_writer *writer) {
    const size_t first = steps->items[index].first_fact;
    const size_t end = end_of_facts(steps, index);
    doc_put_word(writer, "technique", steps->items[index].technique);
    write_cells(steps->facts, first, end, writer);
    doc_put_text(writer, "text", step_text(steps, index));
    write_fields(steps->facts, first, end, writer);
}

void steps_free(step_list *steps) {
    buffer_free(&steps->text);
    free(steps->items);
    free(steps->facts);
    *steps = (step_list){0};
}
