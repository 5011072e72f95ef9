/* Measuring and wrapping text without a font or a locale, so that layout is the same everywhere. */
#ifndef SCENE_TEXT_H
#define SCENE_TEXT_H

#include "base/utf8.h"
#include "scene/scene.h"

/* In hundredths of the font's size, erring on the wide side of the usual sans-serif faces. */
int32_t text_advance(uint32_t character);

/* Takes a line that fits `room` off the front of `rest`. It ends at a line feed, else at a space,
 * else inside a word. False if nothing is left. */
bool text_next_line(span *rest, int64_t room, utf8_metric *metric, span *line);

/* Which of a ruler's columns or rows get a number, for both writers. */

enum {
    RULER_LABEL_SIZE = sizeof "-2147483648",
};

/* The number of column or row `index`, from 0. Returns its length. */
int32_t ruler_label(ruler axis, int32_t index, char label[RULER_LABEL_SIZE]);

int32_t ruler_longest_label(ruler axis);

/* Whether `index` gets a number, where numbers must stand `apart` columns or rows from each other.
 * The multiples of a round step do, and the first if there is room. */
bool ruler_is_labelled(ruler axis, int32_t index, int64_t apart);

#endif
