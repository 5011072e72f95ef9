/* Numbers as YAML and JSON spell them, in any locale. */
#ifndef DOC_NUMBER_H
#define DOC_NUMBER_H

#include "base/buffer.h"

/* Whether YAML 1.2 takes it for a finite number: 12, -1.5e+3, 0x1F or 0o17. A NUL follows it. */
bool number_is_spelled(span text);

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

/* Such a number in the one spelling that JSON allows, with every digit kept. */
void number_write_json(buffer *out, span text);

/* And in one that YAML 1.1 takes for a number too, where 1e-07 would be text. */
void number_write_yaml(buffer *out, span text);

/* Spelled alike, but for how an exponent is put. */
bool numbers_equal(span a, span b);

/* YAML's spelling of its own or JavaScript's infinity or not-a-number. NULL for other text. */
const char *number_spell_unbounded(span text, bool is_json);

/* The shortest text that reads back as the same finite number. */
void number_write_real(buffer *out, double value);

#endif
