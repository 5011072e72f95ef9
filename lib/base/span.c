#include "base/span.h"

#include "base/numbers.h"

#include <string.h>

enum {
    LONGEST_QUOTE = 48,
    LONGEST_COMPARED_WORD = 32,
};

static const char *const wide_spaces[] = {"\u00A0", "\u2007", "\u202F", NULL};

size_t span_quoted_size(span text) {
    if (text.size <= LONGEST_QUOTE)
        return text.size;
    size_t size = LONGEST_QUOTE;
    while (size > 0 && utf8_is_continuation(text.data[size]))
        size--;
    return size;
}

static bool is_ascii_space(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

size_t span_leading_space(span text) {
    if (text.size == 0)
        return 0;
    if (utf8_is_ascii(text.data[0]))
        return is_ascii_space(text.data[0]) ? 1 : 0;
    for (const char *const *space = wide_spaces; *space; space++)
        if (span_starts_with(text, *space))
            return strlen(*space);
    return 0;
}

static size_t trailing_space(span text) {
    if (text.size == 0)
        return 0;
    size_t start = text.size - 1;
    while (start > 0 && utf8_is_continuation(text.data[start]))
        start--;
    const span last = span_slice(text, start, text.size);
    return span_leading_space(last) == last.size ? last.size : 0;
}

static bool is_visible_ascii(char c) {
    return c > ' ' && utf8_is_ascii(c);
}

span span_trim(span text) {
    if (text.size > 0 && is_visible_ascii(text.data[0]) &&
        is_visible_ascii(text.data[text.size - 1]))
        return text;
    for (size_t size = span_leading_space(text); size > 0; size = span_leading_space(text))
        text = span_slice(text, size, text.size);
    for (size_t size = trailing_space(text); size > 0; size = trailing_space(text))
        text.size -= size;
    return text;
}

bool span_equals(span a, span b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool span_starts_with(span text, const char *prefix) {
    const span wanted = span_of(prefix);
    return span_equals(span_slice(text, 0, wanted.size), wanted);
}

bool span_ends_with(span text, const char *suffix) {
    const span wanted = span_of(suffix);
    return text.size >= wanted.size &&
           span_equals(span_slice(text, text.size - wanted.size, text.size), wanted);
}

bool span_is_word(span text, const char *word) {
    for (size_t i = 0; i < text.size; i++)
        if (word[i] == '\0' || to_lower(text.data[i]) != to_lower(word[i]))
            return false;
    return word[text.size] == '\0';
}

static size_t leading_separator(span text, const char *separators) {
    if (text.size > 0 && text.data[0] != '\0' && strchr(separators, text.data[0]))
        return 1;
    return span_leading_space(text);
}

bool span_next_word(span *rest, const char *separators, span *word) {
    for (size_t size = leading_separator(*rest, separators); size > 0;
         size = leading_separator(*rest, separators))
        *rest = span_slice(*rest, size, rest->size);
    size_t end = 0;
    while (end < rest->size && !leading_separator(span_slice(*rest, end, rest->size), separators))
        end++;
    *word = span_slice(*rest, 0, end);
    *rest = span_slice(*rest, end, rest->size);
    return end > 0;
}

span span_next_line(span *rest, span *ending) {
    size_t size = 0;
    while (size < rest->size && rest->data[size] != '\n' && rest->data[size] != '\r')
        size++;
    const span line = span_slice(*rest, 0, size);
    const span after = span_slice(*rest, size, rest->size);
    *ending = span_slice(after, 0, span_starts_with(after, "\r\n") ? 2 : 1);
    *rest = span_slice(after, ending->size, after.size);
    return line;
}

static bool digits_to_unsigned(span digits, uint64_t *value) {
    uint64_t total = 0;
    for (size_t i = 0; i < digits.size; i++) {
        if (!is_digit(digits.data[i]) || __builtin_mul_overflow(total, 10U, &total) ||
            __builtin_add_overflow(total, (unsigned)(digits.data[i] - '0'), &total))
            return false;
    }
    *value = total;
    return digits.size > 0;
}

bool span_to_unsigned(span text, uint64_t *value) {
    const bool has_plus = text.size > 0 && text.data[0] == '+';
    return digits_to_unsigned(span_slice(text, has_plus ? 1 : 0, text.size), value);
}

bool span_to_integer(span text, int64_t *value) {
    const bool negative = text.size > 0 && text.data[0] == '-';
    uint64_t magnitude;
    const bool is_number = negative ? digits_to_unsigned(span_slice(text, 1, text.size), &magnitude)
                                    : span_to_unsigned(text, &magnitude);
    if (!is_number || magnitude > INT64_MAX)
        return false;
    *value = negative ? -(int64_t)magnitude : (int64_t)magnitude;
    return true;
}

size_t utf8_length(span text) {
    size_t length = 0;
    for (size_t i = 0; i < text.size; i++)
        length += !utf8_is_continuation(text.data[i]);
    return length;
}

position position_after(position start, span text) {
    if (start.column > 0)
        start.column += (uint32_t)utf8_length(text);
    return start;
}

span span_take(span *rest, size_t size, position *at) {
    const span taken = span_slice(*rest, 0, size);
    for (size_t i = 0; i < taken.size && at->column > 0; i++) {
        if (taken.data[i] == '\n')
            *at = (position){at->line + 1, 1};
        else
            at->column += !utf8_is_continuation(taken.data[i]);
    }
    *rest = span_slice(*rest, taken.size, rest->size);
    return taken;
}

static size_t edit_distance(span a, span b) {
    a = span_slice(a, 0, LONGEST_COMPARED_WORD);
    b = span_slice(b, 0, LONGEST_COMPARED_WORD);
    size_t row[LONGEST_COMPARED_WORD + 1];
    for (size_t j = 0; j <= b.size; j++)
        row[j] = j;
    for (size_t i = 1; i <= a.size; i++) {
        size_t diagonal = row[0];
        row[0] = i;
        for (size_t j = 1; j <= b.size; j++) {
            const size_t replace = diagonal + (to_lower(a.data[i - 1]) != to_lower(b.data[j - 1]));
            diagonal = row[j];
            row[j] = MIN(replace, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[b.size];
}

const char *nearest_word(span text, const char *const *words) {
    const char *nearest = NULL;
    /* A slip of the hand spoils about a third of a word at most. */
    size_t fewest = MIN(text.size, LONGEST_COMPARED_WORD) / 3 + 2;
    fewest = MIN(fewest, text.size);
    for (; *words; words++) {
        const size_t edits = edit_distance(text, span_of(*words));
        if (edits < fewest) {
            fewest = edits;
            nearest = *words;
        }
    }
    return nearest;
}
