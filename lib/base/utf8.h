/* Characters in UTF-8. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/span.h"

#define UTF8_BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    UTF8_MAX_SIZE = 4,
    UTF8_REPLACEMENT = 0xFFFD,
};

/* Takes one character off the front of `rest`, which is not empty. A byte that starts no valid
 * character is taken alone, gives UTF8_REPLACEMENT, and makes the result false. */
bool utf8_next(span *rest, uint32_t *character);

bool utf8_is_all_ascii(span text);

/* In bytes, up to the first broken character. */
size_t utf8_valid_size(span text);

/* Returns the number of bytes written. */
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_SIZE]);

/* The room that one character takes. */
typedef int32_t utf8_metric(uint32_t character);

/* On a terminal: 2 for East Asian scripts and emoji, 0 for an accent, else 1. */
utf8_metric utf8_columns;

int64_t utf8_width(span text, utf8_metric *metric);

/* The offset of character number `index`, from 0, or the text's size if it has fewer. */
size_t utf8_offset(span text, size_t index);

/* Whether a terminal would act on the character or reorder the text around it, or XML bars it. */
bool utf8_is_control(uint32_t character);

/* Valid text in one letter case and with accents apart, as file systems compare names. For the
 * caller to free; NULL if memory ran out. */
char *utf8_fold(span text);

/* Of any script. */
bool utf8_is_space(uint32_t character);

#endif
