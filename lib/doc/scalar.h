/* What a bare scalar means, by YAML 1.2's core schema, and numbers in any locale. */
#ifndef DOC_SCALAR_H
#define DOC_SCALAR_H

#include "doc/node.h"

typedef enum scalar_type {
    SCALAR_TEXT,
    SCALAR_NULL,
    SCALAR_FALSE,
    SCALAR_TRUE,
    SCALAR_NUMBER,
} scalar_type;

scalar_type scalar_type_of(const doc_node *scalar);

/* The parts of a number such as -1.5e+3. Each may be empty, but not both `whole` and `fraction`. */
typedef struct decimal {
    bool negative;
    span whole;
    bool has_point;
    span fraction;
    span exponent; /* from its letter on */
} decimal;

bool decimal_split(span text, decimal *parts);

/* Correctly rounded; infinite if it is too large. */
double decimal_value(const decimal *parts);

/* A SCALAR_NUMBER in the one spelling that JSON allows, with every digit kept. */
void scalar_write_json_number(buffer *out, span text);

/* The shortest text that reads back as the same finite number. */
void scalar_write_real(buffer *out, double value);

#endif
