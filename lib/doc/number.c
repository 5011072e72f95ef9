#include "doc/number.h"

#include "base/numbers.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* No double's rounding depends on more, beyond whether the rest is all zero. */
    MOST_SIGNIFICANT_DIGITS = 780,
    EXPONENT_TEXT_SIZE = 32,
    LARGEST_EXPONENT = 2000000000,
    LOWEST_SPELLED_OUT_EXPONENT = -7,
    HIGHEST_SPELLED_OUT_EXPONENT = 20,
    LONGEST_RADIX_NUMBER = 18,
};

static span take_digits(span *rest) {
    size_t size = 0;
    while (size < rest->size && is_digit(rest->data[size]))
        size++;
    const span digits = span_slice(*rest, 0, size);
    *rest = span_slice(*rest, size, rest->size);
    return digits;
}

static bool take(span *rest, char wanted) {
    if (rest->size == 0 || to_lower(rest->data[0]) != wanted)
        return false;
    *rest = span_slice(*rest, 1, rest->size);
    return true;
}

/* Whether it was a minus. */
static bool take_sign(span *rest) {
    return !take(rest, '+') && take(rest, '-');
}

bool decimal_split(span text, decimal *parts) {
    *parts = (decimal){0};
    parts->negative = take_sign(&text);
    parts->whole = take_digits(&text);
    parts->has_point = take(&text, '.');
    parts->fraction = take_digits(&text);
    parts->exponent = text;
    if (take(&text, 'e')) {
        take_sign(&text);
        if (take_digits(&text).size == 0)
            return false;
    }
    return text.size == 0 && parts->whole.size + parts->fraction.size > 0;
}

static int64_t exponent_of(const decimal *parts) {
    const span text = span_slice(parts->exponent, 1, parts->exponent.size);
    int64_t exponent = 0;
    if (text.size > 0 && !span_to_integer(text, &exponent))
        exponent = text.data[0] == '-' ? INT64_MIN : INT64_MAX;
    return CLAMP(exponent, -LARGEST_EXPONENT, LARGEST_EXPONENT);
}

/* strtod is given no decimal point, since that is the one part that depends on the locale. */
double decimal_value(const decimal *parts) {
    char text[MOST_SIGNIFICANT_DIGITS + EXPONENT_TEXT_SIZE] = "0";
    size_t size = 1;
    int64_t exponent = exponent_of(parts) - (int64_t)parts->fraction.size;
    for (size_t i = 0; i < parts->whole.size + parts->fraction.size; i++) {
        const char *digit = i < parts->whole.size ? &parts->whole.data[i]
                                                  : &parts->fraction.data[i - parts->whole.size];
        if (size == MOST_SIGNIFICANT_DIGITS) {
            exponent++;
            if (*digit != '0')
                text[size - 1] = '1';
        } else if (size > 1 || *digit != '0') {
            text[size++] = *digit;
        }
    }
    snprintf(text + size, EXPONENT_TEXT_SIZE, "e%" PRId64, exponent);
    const double magnitude = strtod(text, NULL);
    return parts->negative ? -magnitude : magnitude;
}

/* 0x1F or 0o17. The text has a NUL after it. */
static bool read_radix_number(span text, uint64_t *value) {
    const bool is_hex = span_starts_with(text, "0x");
    if ((!is_hex && !span_starts_with(text, "0o")) || text.size == 2 ||
        text.size > LONGEST_RADIX_NUMBER ||
        strspn(text.data + 2, is_hex ? "0123456789abcdefABCDEF" : "01234567") != text.size - 2)
        return false;
    *value = strtoull(text.data + 2, NULL, is_hex ? 16 : 8);
    return true;
}

bool number_is_spelled(span text) {
    decimal parts;
    uint64_t value;
    return decimal_split(text, &parts) || read_radix_number(text, &value);
}

static void write_digits_or_zero(buffer *out, span digits) {
    buffer_span(out, digits.size > 0 ? digits : span_of("0"));
}

void number_write_json(buffer *out, span text) {
    uint64_t value;
    if (read_radix_number(text, &value)) {
        buffer_unsigned(out, value);
        return;
    }
    decimal parts;
    decimal_split(text, &parts);
    while (take(&parts.whole, '0')) {
    }
    buffer_text(out, parts.negative ? "-" : "");
    write_digits_or_zero(out, parts.whole);
    if (parts.has_point) {
        buffer_char(out, '.');
        write_digits_or_zero(out, parts.fraction);
    }
    buffer_span(out, parts.exponent);
}

void number_write_yaml(buffer *out, span text) {
    decimal parts;
    if (!decimal_split(text, &parts) || parts.exponent.size == 0) {
        buffer_span(out, text);
        return;
    }
    buffer_span(out, span_slice(text, 0, text.size - parts.exponent.size));
    buffer_text(out, parts.has_point ? "e" : ".0e");
    buffer_text(out, is_digit(parts.exponent.data[1]) ? "+" : "");
    buffer_span(out, span_slice(parts.exponent, 1, parts.exponent.size));
}

bool numbers_equal(span a, span b) {
    decimal first;
    decimal second;
    return span_equals(a, b) ||
           (decimal_split(a, &first) && decimal_split(b, &second) && first.exponent.size > 0 &&
            second.exponent.size > 0 && decimal_value(&first) == decimal_value(&second));
}

const char *number_spell_unbounded(span text, bool is_json) {
    const bool negative = take_sign(&text);
    if (span_is_word(text, is_json ? "Infinity" : ".inf"))
        return negative ? "-.inf" : ".inf";
    return span_is_word(text, is_json ? "NaN" : ".nan") ? ".nan" : NULL;
}

/* The number is `digits` with a point after the first, times ten to the `exponent`. */
typedef struct scientific {
    char digits[DBL_DECIMAL_DIG];
    size_t count;
    int64_t exponent;
} scientific;

static bool round_to_digits(double magnitude, int count, scientific *rounded) {
    char text[DBL_DECIMAL_DIG + EXPONENT_TEXT_SIZE];
    snprintf(text, sizeof text, "%.*e", count - 1, magnitude);
    const char *exponent = text;
    for (rounded->count = 0; *exponent != 'e' && *exponent != '\0'; exponent++)
        if (is_digit(*exponent))
            rounded->digits[rounded->count++] = *exponent;
    const span digits = {rounded->digits, rounded->count};
    const decimal parts = {.whole = span_slice(digits, 0, 1),
                           .fraction = span_slice(digits, 1, digits.size),
                           .exponent = span_of(exponent)};
    rounded->exponent = exponent_of(&parts);
    return decimal_value(&parts) == magnitude;
}

void number_write_real(buffer *out, double value) {
    scientific number = {0};
    for (int count = 1; count <= DBL_DECIMAL_DIG; count++)
        if (round_to_digits(fabs(value), count, &number))
            break;
    const span digits = {number.digits, number.count};
    buffer_text(out, value < 0 ? "-" : "");
    if (number.exponent < LOWEST_SPELLED_OUT_EXPONENT ||
        number.exponent > HIGHEST_SPELLED_OUT_EXPONENT) {
        buffer_format(out, "%c.", number.digits[0]);
        write_digits_or_zero(out, span_slice(digits, 1, digits.size));
        buffer_format(out, "e%+" PRId64, number.exponent);
    } else if (number.exponent < 0) {
        buffer_text(out, "0.");
        buffer_repeat(out, '0', (size_t)(-number.exponent - 1));
        buffer_span(out, digits);
    } else {
        const size_t whole = (size_t)number.exponent + 1;
        buffer_span(out, span_slice(digits, 0, whole));
        buffer_repeat(out, '0', whole - MIN(whole, digits.size));
        buffer_text(out, digits.size > whole ? "." : "");
        buffer_span(out, span_slice(digits, whole, digits.size));
    }
}
