/* Stretches of UTF-8 text that someone else owns, and places in a file. Nothing here depends on
 * the locale. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include "base/numbers.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct span {
    const char *data;
    size_t size;
} span;

/* From 1, and 0 where there is none. Columns count characters. */
typedef struct position {
    uint32_t line;
    uint32_t column;
} position;

#define NOWHERE ((position){0, 0})

/* For messages: printf("'" SPAN_FORMAT "'", SPAN_QUOTED(word)) shows at most the start of it. */
#define SPAN_FORMAT "%.*s%s"
#define SPAN_QUOTED(text)                                                                          \
    (int)span_quoted_size(text), (text).data, span_quoted_size(text) < (text).size ? "..." : ""

size_t span_quoted_size(span text);

static inline span span_of(const char *text) {
    return (span){text, strlen(text)};
}

/* The bytes from `start` up to `end`, each clamped to the text. */
static inline span span_slice(span text, size_t start, size_t end) {
    end = MIN(end, text.size);
    start = MIN(start, end);
    return (span){start > 0 ? text.data + start : text.data, end - start};
}

/* Without the spaces, tabs, line ends and no-break spaces at either end. */
span span_trim(span text);

/* The size in bytes of the space, tab, line end or no-break space that `text` starts with, or 0. */
size_t span_leading_space(span text);

bool span_equals(span a, span b);
bool span_starts_with(span text, const char *prefix);
bool span_ends_with(span text, const char *suffix);

/* Equal but for the case of ASCII letters. */
bool span_is_word(span text, const char *word);

/* Takes the next run of characters other than white space and `separators` off the front of
 * `rest`. False if none is left. */
bool span_next_word(span *rest, const char *separators, span *word);

/* Takes a line off the front of `rest`, and its `ending` of any kind, which is empty at the end. */
span span_next_line(span *rest, span *ending);

/* A whole decimal integer with an optional sign. False if it is not one, or does not fit. */
bool span_to_integer(span text, int64_t *value);
bool span_to_unsigned(span text, uint64_t *value);

/* `start` moved right past `text`, which holds no line end. Nowhere stays nowhere. */
position position_after(position start, span text);

/* Takes up to `size` bytes off the front of `rest`, and moves `at` past them, line feeds and all.
 */
span span_take(span *rest, size_t size, position *at);

/* Of a NULL-terminated list, the word that `text` may be a slip for, or NULL if none is near. */
const char *nearest_word(span text, const char *const *words);

static inline bool utf8_is_ascii(char byte) {
    return (unsigned char)byte < 0x80;
}

static inline bool utf8_is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* In characters. */
size_t utf8_length(span text);

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

/* From 0 to 15, or -1. */
static inline int hex_digit_value(char c) {
    if (is_digit(c))
        return c - '0';
    c = to_lower(c);
    return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

static inline bool is_ascii_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

#endif
